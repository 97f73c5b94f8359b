//! Ref safety.

pub(crate) fn check(_: &whet_symbols::Symbols, _: &whet_bound::Body) -> Vec<whet_base::Diagnostic> {
    Vec::new()
}
