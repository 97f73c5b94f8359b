//! The header of a type: its modifiers, its parts, and what only some kinds of type may have.

use whet_symbols::Modifier::*;
use whet_symbols::{Accessibility, Member, ModifierSet, Syntax, TypeKind, Variance};
use whet_syntax::ast::TypeDeclId;

use crate::Checker;
use crate::modifiers::ACCESS;

impl Checker<'_> {
    pub fn type_header(&mut self) {
        let (symbols, ty) = (self.symbols, self.ty);
        let parts = symbols.declarations(self.def);
        for &part in parts {
            self.part(part, parts[0]);
            let node = symbols.node(part);
            self.type_parameters(part.scope, &ty.type_params, &node.type_parameters, &node.constraints);
        }
        let has = |modifier| ty.modifiers.has(modifier);
        let is_class = ty.kind == TypeKind::Class;
        let inherited = ty.outer.map_or(&[][..], |outer| symbols[outer].type_args.as_slice());
        let is_in_variant = inherited
            .iter()
            .filter_map(|&ty| symbols.as_type_param(ty))
            .any(|param| symbols[param].variance != Variance::None);
        let written_name = parts.first().map_or("", |&part| symbols.sources.text(symbols.node(part).name.span));
        let reserved = match written_name {
            "required" => Some(9029),
            "file" => Some(9056),
            "scoped" => Some(9062),
            "extension" => Some(9306),
            _ => None,
        };
        let rules = [
            (
                is_class && has(Abstract) && (has(Sealed) || has(Static)),
                418,
                "is abstract, so it cannot be sealed or static",
            ),
            (is_class && has(Static) && has(Sealed), 441, "cannot be both static and sealed"),
            (
                ty.outer.is_none() && (has(Private) || has(Protected)),
                1527,
                "is in a namespace, so it must be public or internal",
            ),
            (
                is_in_variant && !matches!(ty.kind, TypeKind::Interface | TypeKind::Delegate),
                8427,
                "cannot be declared in a variant interface",
            ),
            (reserved.is_some(), reserved.unwrap_or_default(), "has a name that is reserved"),
            (has(File) && ty.outer.is_some(), 9054, "is nested, so it cannot be file-local"),
            (
                has(File) && Accessibility::written(ty.modifiers).is_some(),
                9052,
                "is file-local, so it has no accessibility",
            ),
        ];
        let member = Member::Type(self.def);
        self.first_broken(member, symbols.type_span(self.def), &rules);
        if let Some(outer) = ty.outer {
            let mut outer = Checker::new(symbols, outer);
            outer.fits_type(member, symbols.header(member));
            self.diagnostics.append(&mut outer.diagnostics);
        }
        self.struct_layout();
    }

    fn part(&mut self, part: Syntax<TypeDeclId>, first: Syntax<TypeDeclId>) {
        let (symbols, ty) = (self.symbols, self.ty);
        let node = symbols.node(part);
        let (own, what): (&[_], _) = match ty.kind {
            TypeKind::Class if ty.is_record => (&[Abstract, Sealed, Unsafe, Partial], "a record"),
            TypeKind::Class => (&[Abstract, Sealed, Static, Unsafe, Partial], "a class"),
            TypeKind::Struct if ty.is_record => (&[Readonly, Unsafe, Partial], "a record struct"),
            TypeKind::Struct => (&[Readonly, Ref, Unsafe, Partial], "a struct"),
            TypeKind::Interface => (&[Unsafe, Partial], "an interface"),
            TypeKind::Enum => (&[], "an enum"),
            TypeKind::Delegate => (&[Unsafe], "a delegate"),
        };
        let placed = ModifierSet::of(if ty.outer.is_some() { &[File, New] } else { &[File] });
        self.allow(&node.modifiers, ACCESS.union(placed).union(ModifierSet::of(own)), what);

        let parts = symbols.declarations(self.def);
        let earlier = || parts.iter().take_while(|&&other| other != part).map(|&it| symbols.node(it));
        let access = Accessibility::written(node.modifiers.set);
        let differs = |other| access.zip(Accessibility::written(other)).is_some_and(|(a, b)| a != b);
        let names =
            |part| symbols.node::<TypeDeclId>(part).type_parameters.iter().map(|it| (it.name.name, it.variance));
        let has_parameters = node.parameters.is_some() && ty.kind != TypeKind::Delegate;
        let rules = [
            (
                ty.modifiers.has(Partial) && !node.modifiers.has(Partial),
                260,
                "has other parts, so this one must be `partial`",
            ),
            (
                has_parameters && earlier().any(|it| it.parameters.is_some()),
                8863,
                "has a parameter list in another part",
            ),
            (has_parameters && ty.is_interface(), 9122, "is an interface, so it takes no parameters"),
            (has_parameters && ty.is_static(), 710, "is static, so it cannot have a constructor"),
        ];
        self.first_broken(Member::Type(self.def), node.name.span, &rules);
        let rules = [
            (earlier().any(|other| differs(other.modifiers.set)), 262, "has parts that differ in accessibility"),
            (!names(part).eq(names(first)), 264, "has parts whose type parameters differ"),
        ];
        self.first_broken(Member::Type(self.def), symbols.type_span(self.def), &rules);
        if let Some((span, _)) = node.base_arguments.as_ref().filter(|_| !has_parameters || ty.kind != TypeKind::Class)
        {
            self.error(8861, *span, "only a class with a parameter list can pass arguments to its base");
        }
    }
}
