//! The methods that a library offers to C.

use whet_base::{Diagnostic, FxHashMap, Name};
use whet_symbols::{Member, MethodId, MethodRef, RefKind, Symbols, TypeDefId};

use super::header::is_identifier;
use super::marshalling::How;
use crate::Instantiator;
use crate::attributes::setting;

#[derive(Clone, Copy, Debug)]
pub struct Export {
    pub name: Name,
    pub method: MethodId,
}

/// As under Native AOT, those whose `[UnmanagedCallersOnly]` names an `EntryPoint`.
pub fn find_exports(symbols: &Symbols, types: &[TypeDefId], diagnostics: &mut Vec<Diagnostic>) -> Vec<Export> {
    let (mut exports, mut earlier) = (Vec::new(), FxHashMap::default());
    for method in types.iter().flat_map(|&def| symbols.methods(def)) {
        let attribute = symbols.find_attribute(Member::Method(method), "UnmanagedCallersOnly");
        let Some(name) = attribute.and_then(|it| setting(symbols, it, "EntryPoint")?.as_text()) else { continue };
        let export = *exports.push_mut(Export { name: Name::new(&name), method });
        diagnostics.extend(misuse(symbols, export));
        if let Some(other) = earlier.insert(name, method) {
            let error =
                Diagnostic::unsupported(symbols[method].span, format_args!("exporting `{}` twice", export.name));
            diagnostics.push(error.secondary(symbols[other].span, "this has the same `EntryPoint`"));
        }
    }
    exports
}

fn misuse(symbols: &Symbols, Export { name, method }: Export) -> Option<Diagnostic> {
    let (declared, signature) = (&symbols[method], symbols.signature(method));
    let (number, rule) = match () {
        _ if !is_identifier(name.as_str()) || name.as_str() == "main" || name.as_str().starts_with("whet_") => {
            let error =
                Diagnostic::unsupported(declared.span, format_args!("exporting a method as {:?}", name.as_str()));
            return Some(
                error.help("give `EntryPoint` an identifier of C, other than `main` and those that start with `whet_`"),
            );
        }
        _ if !declared.is_static() => (8896, "must be static"),
        _ if declared.is_generic() || symbols[declared.owner].is_generic() => {
            (8895, "cannot be generic, or in a generic type")
        }
        _ if signature.return_ref != RefKind::None
            || signature.params.iter().any(|it| it.ref_kind != RefKind::None) =>
        {
            (8977, "cannot have `ref`, `in` or `out` in its signature")
        }
        _ => return None,
    };
    Some(Diagnostic::error(number, declared.span, format!("a method with `[UnmanagedCallersOnly]` {rule}")))
}

impl Instantiator<'_> {
    /// Makes it a library, which has no `Main`.
    pub fn exporting(self, exports: Vec<Export>) -> Self {
        Self { exports, ..self }
    }

    pub(crate) fn is_exported(&self, method: MethodRef) -> bool {
        self.exports.iter().any(|export| export.method == method.def)
    }

    /// Checks that C can pass each of an export's values as it is.
    pub(crate) fn check_export(&self, export: Export) -> Result<(), Diagnostic> {
        let (symbols, method) = (self.symbols, self.symbols.method_ref(export.method));
        let converted = self.native_signature(method).map_or_else(Some, |signature| {
            let mut forms = signature.params.iter().chain([&signature.result]);
            forms.find(|form| !matches!(form.how, How::Same | How::Resized(_))).map(|form| form.ty)
        });
        let Some(ty) = converted else { return Ok(()) };
        let (span, shown) = (symbols[export.method].span, symbols.display(ty));
        Err(if self.layout(ty).references.is_empty() {
            Diagnostic::unsupported(span, format_args!("exporting a method that passes `{shown}` by value"))
                .help("give its `bool` and `char` fields an integer type, or pass a pointer to it")
        } else {
            Diagnostic::error(8894, span, format!("a method with `[UnmanagedCallersOnly]` cannot pass `{shown}`"))
                .help("use numbers, pointers, and structs of them")
        })
    }
}
