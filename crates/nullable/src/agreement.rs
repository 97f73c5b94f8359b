//! Checks that two sets of annotations agree: those of a value and its place, or of a member and the one it stands for.

use whet_base::{Diagnostic, Span};
use whet_symbols::{Member, MethodId, MethodKind, RefKind, Type, TypeDefId, TypeId, Variance, WellKnown};

use crate::Checker;
use crate::shape::{Contract, Mark, Shape};

impl Checker<'_> {
    /// Whether null could pass from a part of `from` to one of `to` that excludes it. With `is_exact`, null that is
    /// stored through `to` counts as well.
    pub(crate) fn parts_disagree(&self, ty: TypeId, from: &Shape, to: &Shape, is_exact: bool) -> bool {
        let symbols = self.symbols;
        let is_copied =
            symbols.as_well_known(ty) == Some(WellKnown::ReadOnlySpan) || symbols.tuple_elements(ty).is_some();
        let variance = |index: usize| match symbols[ty] {
            Type::Named { def, .. } if !is_copied => {
                symbols.as_type_param(symbols[def].type_args[index]).map_or(Variance::None, |it| symbols[it].variance)
            }
            _ => Variance::Out,
        };
        symbols[ty].parts().into_iter().enumerate().any(|(index, part)| {
            let (from, to, variance) = (from.part(index), to.part(index), variance(index));
            let is_class = symbols.is_reference_type(part) && symbols.as_type_param(part).is_none();
            let leaks = |from: &Shape, to: &Shape| is_class && (from.mark, to.mark) == (Mark::Nullable, Mark::NotNull);
            match variance {
                Variance::In => is_exact && leaks(&to, &from),
                _ if leaks(&from, &to) || self.parts_disagree(part, &from, &to, is_exact) => true,
                _ => is_exact && variance == Variance::None && leaks(&to, &from),
            }
        })
    }

    /// The warnings for methods that promise less than those that they override or implement.
    pub(crate) fn check_signatures(&self, def: TypeDefId) -> Vec<Diagnostic> {
        let symbols = self.symbols;

        let mut warnings = Vec::new();
        for method in symbols.methods(def).filter(|&method| symbols[method].is_override()) {
            let base = symbols.overridden_method(method);
            warnings.extend(base.and_then(|base| self.check_signature(method, base.def, [8764, 8765])));
        }
        let interfaces = symbols.with_their_interfaces(symbols.declared_interfaces(symbols[def].ty).iter().copied());
        for &interface in interfaces.iter().filter(|_| !symbols[def].is_interface()) {
            for method in symbols.def_of(interface).into_iter().flat_map(|def| symbols.methods(def)) {
                let found = symbols.map_in_class(def, symbols.method_in(method, interface)).map(|found| found.def);
                let Some(own) = found.filter(|&found| symbols[found].owner == def) else { continue };
                let numbers = if symbols[own].explicit_interface.is_some() { [8768, 8769] } else { [8766, 8767] };
                warnings.extend(self.check_signature(own, method, numbers));
            }
        }
        warnings
    }

    fn check_signature(&self, own: MethodId, other: MethodId, [result, parameter]: [u16; 2]) -> Option<Diagnostic> {
        let symbols = self.symbols;
        let is_class = |ty| symbols.is_reference_type(ty) && symbols.as_type_param(ty).is_none();
        let returned = |method| {
            let (member, ty) = (symbols.associated_member(method), symbols.signature(method).return_type);
            let shape = self.declared(symbols.header(member).span, ty).filter(|_| is_class(ty));
            Contract::of(shape.unwrap_or_default()).with(symbols.attributes(member)).output.mark
        };
        let warning = |number, problem: &str| {
            let (name, other_name) =
                (symbols.display_member(Member::Method(own)), symbols.display_member(Member::Method(other)));
            Diagnostic::warning(number, symbols[own].span, format!("`{name}` {problem}, unlike `{other_name}`"))
        };
        if (returned(own), returned(other)) == (Mark::Nullable, Mark::NotNull) {
            return Some(warning(result, "may return null"));
        }
        let accepted = |method: MethodId| {
            symbols.signature(method).params.iter().map(|param| {
                let shape = self.declared(param.span, param.ty).filter(|_| param.ref_kind != RefKind::Out);
                Contract::of(shape.unwrap_or_default()).with(param.attributes.iter()).input.mark
            })
        };
        let mut params = symbols.signature(own).params.iter().zip(accepted(own).zip(accepted(other)));
        let (param, _) =
            params.find(|(param, marks)| is_class(param.ty) && *marks == (Mark::NotNull, Mark::Nullable))?;
        (symbols[own].kind == MethodKind::Ordinary)
            .then(|| warning(parameter, &format!("does not allow null for `{}`", param.name)))
    }

    /// The warnings for each `?` on a reference type where annotations are off. Every body must have been bound.
    pub fn check_annotations(&self) -> Vec<Diagnostic> {
        let is_ignored = |&span: &Span| !crate::notes::annotates(self.symbols.tree(span.file), span);
        let warning = |span| {
            Diagnostic::warning(8632, span, "this `?` means nothing, because nullable annotations are off here")
                .help("put `#nullable enable` at the top of the file")
        };
        self.symbols.reference_annotations().into_iter().filter(is_ignored).map(warning).collect()
    }
}
