//! What native code relies on: imported methods, callbacks, and layouts that attributes dictate.

use whet_base::Diagnostic;
use whet_symbols::{AttributeArgument, FieldId, FieldKind, Member, MethodBody, MethodId, MethodKind, RefKind, TypeId};

use crate::Checker;
use crate::attribute_arguments::integer;

impl Checker<'_> {
    /// Nothing else could give an extern method its code.
    pub fn external(&mut self, id: MethodId) {
        let (symbols, member) = (self.symbols, Member::Method(id));
        let method = &symbols[id];
        let import = ["DllImport", "LibraryImport"].into_iter().find_map(|name| symbols.find_attribute(member, name));
        match import {
            _ if self.is_core() => {}
            None if method.body == MethodBody::Extern => {
                let message =
                    format!("`{}` is extern, but no attribute says where its code is", symbols.display_member(member));
                self.diagnostics.push(Diagnostic::warning(626, method.span, message).help("add `[DllImport]`"));
            }
            Some(import) if method.body != MethodBody::Extern || !method.is_static() => {
                self.error(601, import.span, "an imported method must be `static` and `extern`");
            }
            Some(import) if method.is_generic() || self.ty.is_generic() => {
                self.error(7042, import.span, "an imported method cannot be generic, or in a generic type");
            }
            _ => {}
        }
    }

    /// A method that is marked `[UnmanagedCallersOnly]`.
    pub fn native_callback(&mut self, id: MethodId) {
        let (symbols, member) = (self.symbols, Member::Method(id));
        let Some(attribute) = self.standard_on(member, "UnmanagedCallersOnly") else { return };
        let (method, signature) = (&symbols[id], symbols.signature(id));
        let passed = || {
            let params = signature.params.iter().map(|param| (param.ref_kind, param.ty));
            params.chain([(signature.return_ref, signature.return_type)])
        };
        let is_managed = |ty| !matches!(ty, TypeId::VOID | TypeId::ERROR) && !symbols.is_unmanaged(ty);
        let is_convention = |item: &AttributeArgument| {
            matches!(item, &AttributeArgument::TypeOf(ty)
                if symbols.def_of(ty).is_some_and(|def| symbols[def].name.as_str().starts_with("CallConv")))
        };
        let mut settings = attribute.value.get().into_iter().flatten().flat_map(|value| &value.assignments);
        let has_unknown_convention = settings
            .any(|(_, it)| matches!(it, AttributeArgument::Array { items, .. } if !items.iter().all(is_convention)));
        let is_plain = matches!(method.kind, MethodKind::Ordinary | MethodKind::LocalFunction) && !method.is_virtual();
        let rules = [
            (has_unknown_convention, 8893, "names a type that is not a calling convention"),
            (!is_plain || !method.is_static(), 8896, "is for native callers, so it must be a static method"),
            (method.is_generic() || self.ty.is_generic(), 8895, "is for native callers, so it cannot be generic"),
            (passed().any(|(kind, _)| kind != RefKind::None), 8977, "is for native callers, who have no references"),
            (passed().any(|(_, ty)| is_managed(ty)), 8894, "is for native callers, so its types must be unmanaged"),
        ];
        self.first_broken(member, attribute.span, &rules);
    }

    pub fn field_offset(&mut self, id: FieldId) {
        let (symbols, member) = (self.symbols, Member::Field(id));
        let is_static = symbols[id].is_static();
        match self.standard_on(member, "FieldOffset") {
            Some(offset) => {
                let is_automatic = self.standard_on(Member::Type(self.def), "StructLayout").is_none()
                    || self.has_layout("Sequential")
                    || self.has_layout("Auto");
                let rules = [
                    (is_static, 637, "is static, so it has no offset"),
                    (is_automatic, 636, "can have an offset only in a type with `LayoutKind.Explicit`"),
                ];
                self.first_broken(member, offset.span, &rules);
            }
            None if !is_static && self.has_layout("Explicit") => {
                let (written, attribute) = match symbols[id].kind {
                    FieldKind::PropertyBacking(property) => (Member::Property(property), "[field: FieldOffset]"),
                    FieldKind::EventBacking(event) => (Member::Event(event), "[field: FieldOffset]"),
                    _ => (member, "[FieldOffset]"),
                };
                let problem = format!("needs a `{attribute}`, because the layout is explicit");
                self.first_broken(written, symbols[id].span, &[(true, 625, &problem)]);
            }
            None => {}
        }
    }

    fn has_layout(&self, kind: &str) -> bool {
        let layout = self.standard_on(Member::Type(self.def), "StructLayout");
        layout.is_some_and(|it| self.symbols.argument_words(it, 0).iter().any(|word| word.as_str() == kind))
    }

    pub fn inline_array(&mut self) {
        let (symbols, member) = (self.symbols, Member::Type(self.def));
        let Some(inline) = self.standard_on(member, "InlineArray") else { return };
        let fields = symbols.instance_fields(self.def);
        let is_unfit = |&field: &FieldId| {
            let field = &symbols[field];
            field.is_readonly()
                || field.is_volatile()
                || field.is_required()
                || matches!(field.kind, FieldKind::FixedBuffer { .. })
        };
        let is_empty = integer(inline, 0).is_some_and(|length| length <= 0);
        self.first_broken(member, inline.span, &[(is_empty, 9167, "must have a length of at least 1")]);
        let rules = [
            (self.ty.is_record, 9259, "is a record, so it cannot be an inline array"),
            (fields.len() != 1, 9169, "is an inline array, so it must have exactly one instance field"),
            (self.has_layout("Explicit"), 9168, "is an inline array, so its layout cannot be explicit"),
            (
                fields.iter().any(is_unfit),
                9180,
                "is an inline array, so its field cannot be required, readonly, volatile or fixed",
            ),
        ];
        self.first_broken(member, symbols.type_span(self.def), &rules);
    }
}
