//! Fields and constants (§15.4, §15.5), and the layout of structs.

use whet_base::Span;
use whet_symbols::Modifier::*;
use whet_symbols::{FieldId, FieldKind, Member, ModifierSet, RefKind, Special, TypeDefId, TypeId, TypeKind};
use whet_syntax::ast::MemberKind;

use crate::Checker;
use crate::modifiers::ACCESS;

impl Checker<'_> {
    pub fn field(&mut self, id: FieldId) {
        let (symbols, member) = (self.symbols, Member::Field(id));
        let (field, ty) = (&symbols[id], symbols.declared_field_type(id));
        let is_instance = !field.is_static();
        if matches!(field.kind, FieldKind::PrimaryParameter(_)) {
            return;
        }
        self.field_offset(id);
        if symbols.is_ref_like(ty) && !(is_instance && self.ty.is_ref_like()) {
            let message = format!("only an instance field of a ref struct can hold `{}`", symbols.display(ty));
            self.error(8345, field.span, message);
        }
        if self.ty.is_record && is_instance && symbols.is_pointer(ty) {
            self.error(8908, field.span, "a record cannot hold a pointer, because it could not compare it");
        }
        if self.ty.kind == TypeKind::Enum && field.name.as_str() == "value__" {
            self.error(76, field.span, "the name `value__` is reserved in an enum");
        }
        let Some(MemberKind::Field(node)) = field.syntax.map(|syntax| &symbols.node(syntax).kind) else { return };
        let (own, what): (&[_], _) = match field.kind {
            FieldKind::Const => (&[Const, Static, New], "a constant"),
            FieldKind::FixedBuffer { .. } => (&[Fixed, New, Unsafe], "a fixed-size buffer"),
            _ => (&[Static, New, Readonly, Volatile, Unsafe, Required], "a field"),
        };
        if !self.allow(&node.modifiers, ACCESS.union(ModifierSet::of(own)), what)
            || !self.fits_type(member, field.header)
        {
            return;
        }
        let is_buffer = matches!(field.kind, FieldKind::FixedBuffer { .. });
        let is_ref = field.ref_kind != RefKind::None;
        let is_known = ty != TypeId::ERROR;
        let rules = [
            (ty == TypeId::VOID, 670, "cannot be of type `void`"),
            (symbols.is_static_class(ty), 723, "cannot have a static class as its type"),
            (is_instance && self.ty.is_interface(), 525, "is an instance field, which an interface cannot have"),
            (
                is_instance && self.ty.is_readonly() && !field.is_readonly(),
                8340,
                "must be `readonly`, because its struct is",
            ),
            (field.is_const() && node.modifiers.has(Static), 504, "is a constant, so it is not marked `static`"),
            (field.is_const() && field.initializer.is_none(), 145, "is a constant, so it needs a value"),
            (field.is_const() && is_known && !self.can_be_constant(ty), 283, "has a type that no constant can have"),
            (is_ref && field.is_volatile(), 106, "is a `ref` field, so it cannot be volatile"),
            (is_ref && is_buffer, 9049, "is a fixed-size buffer, so it cannot be a `ref` field"),
            (is_buffer && self.buffer_size(id).is_some_and(|size| size > i32::MAX.into()), 1664, "is 2 GB or larger"),
            (field.is_volatile() && field.is_readonly(), 678, "cannot be both volatile and readonly"),
            (field.is_volatile() && is_known && !self.can_be_volatile(ty), 677, "has a type that cannot be volatile"),
            (
                is_ref && !(is_instance && self.ty.is_ref_like()),
                9059,
                "is a `ref` field, which only a ref struct's instances have",
            ),
            (is_ref && symbols.is_ref_like(ty) && !self.is_core(), 9050, "cannot refer to a ref struct"),
            (
                is_buffer && self.ty.kind != TypeKind::Struct,
                1642,
                "is a fixed-size buffer, which only a struct can have",
            ),
            (
                is_buffer && is_known && !ty.special().is_some_and(Special::is_primitive),
                1663,
                "must hold a primitive type",
            ),
            (
                is_buffer && !self.is_unsafe(field.modifiers),
                214,
                "is a fixed-size buffer, so it needs an `unsafe` context",
            ),
        ];
        if !self.first_broken(member, field.span, &rules) {
            self.member_type(member, ty, (52, "type"), field.span);
            self.required(member, (!field.is_readonly()).then_some(field.accessibility), field.span);
        }
    }

    fn buffer_size(&self, id: FieldId) -> Option<i128> {
        let length = self.symbols[id].constant.get()?.as_ref()?.as_integer()?;
        Some(length * i128::from(self.symbols.declared_field_type(id).special()?.size()?))
    }

    fn can_be_constant(&self, ty: TypeId) -> bool {
        let symbols = self.symbols;
        ty.special().is_some()
            || symbols.is_enum(ty)
            || symbols.is_reference_type(ty) && symbols.as_type_param(ty).is_none()
    }

    fn can_be_volatile(&self, ty: TypeId) -> bool {
        let symbols = self.symbols;
        let is_word = |special: Special| {
            special.size().is_some_and(|size| size <= 4) || matches!(special, Special::NInt | Special::NUInt)
        };
        symbols.is_reference_type(ty)
            || symbols.is_pointer(ty)
            || symbols.enum_underlying(ty).unwrap_or(ty).special().is_some_and(is_word)
    }

    /// The rules for any type in a member's signature. `role` is the error and the words for one that is too hidden.
    pub fn member_type(&mut self, member: Member, ty: TypeId, role: (u16, &str), span: Span) {
        let symbols = self.symbols;
        if ty.special().is_some() || ty == TypeId::VOID {
            return;
        }
        self.diagnostics.extend(symbols.type_constraint_errors(ty, span));
        if member.as_method().is_some_and(|method| symbols[method].kind == whet_symbols::MethodKind::LocalFunction) {
            return;
        }
        self.obsolete_types(member, ty, span);
        if self.explicit_interface(member).is_none() {
            self.exposes(member, ty, role.0, role.1);
        }
        if self.has_pointer(ty) && !self.is_unsafe(symbols.header(member).modifiers) {
            self.error(214, span, "a pointer type needs an `unsafe` context");
        }
    }

    fn has_pointer(&self, ty: TypeId) -> bool {
        self.symbols.is_pointer(ty) || self.symbols[ty].parts().into_iter().any(|part| self.has_pointer(part))
    }

    fn is_unsafe(&self, member: ModifierSet) -> bool {
        let mut enclosing = self.symbols.self_and_outers(self.def);
        member.has(Unsafe) || enclosing.any(|def| self.symbols[def].modifiers.has(Unsafe))
    }

    pub fn struct_layout(&mut self) {
        let symbols = self.symbols;
        if self.ty.kind != TypeKind::Struct || self.ty.ty.special().is_some() {
            return;
        }
        let fields = symbols.instance_fields(self.def);
        for &field in fields.iter().filter(|&&field| symbols[field].ref_kind == RefKind::None) {
            if self.embeds(symbols.declared_field_type(field), self.ty.ty, &mut Vec::new()) {
                let message = format!("`{}` would contain itself through this member, so it has no size", self.name());
                self.error(523, symbols[field].span, message);
            }
        }
        if fields.iter().any(|&field| symbols[field].initializer.is_some())
            && symbols.constructors(self.def).next().is_none()
        {
            let rules = [(true, 8983, "has field initialisers, so it must declare a constructor")];
            self.first_broken(Member::Type(self.def), symbols.type_span(self.def), &rules);
        }
    }

    /// Whether a value of `ty` has within it `target`, if that is a type parameter, or else any instance of its struct.
    /// `open` holds the questions already asked, since their answers would have ended the search.
    fn embeds(&self, ty: TypeId, target: TypeId, open: &mut Vec<(TypeDefId, TypeId)>) -> bool {
        let symbols = self.symbols;
        let Some(def) = symbols.def_of(ty) else { return ty == target };
        if symbols.def_of(target) == Some(def) {
            return true;
        }
        if symbols[def].kind != TypeKind::Struct || ty.special().is_some() {
            return false;
        }
        let mut pairs = symbols[def].type_args.iter().zip(symbols.type_args(ty).as_slice());
        pairs.any(|(&param, &argument)| self.embeds(argument, target, open) && self.fields_embed(def, param, open))
            || symbols[def].unit == self.ty.unit && self.fields_embed(def, target, open)
    }

    fn fields_embed(&self, def: TypeDefId, target: TypeId, open: &mut Vec<(TypeDefId, TypeId)>) -> bool {
        let symbols = self.symbols;
        if open.contains(&(def, target)) {
            return false;
        }
        open.push((def, target));
        let mut fields =
            symbols.instance_fields(def).into_iter().filter(|&field| symbols[field].ref_kind == RefKind::None);
        let found = fields.any(|field| self.embeds(symbols.declared_field_type(field), target, open));
        if found {
            open.retain(|&question| question != (def, target));
        }
        found
    }
}
