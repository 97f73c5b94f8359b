//! What files declare outside any type.

use whet_base::{Diagnostic, FileId, Span};
use whet_symbols::Symbols;

/// Errors in `using` directives go to [`Symbols::report`].
pub fn check_files(symbols: &Symbols, files: &[FileId]) -> Vec<Diagnostic> {
    let mut diagnostics = Vec::new();
    let mut has_statements = false;
    for &file in files {
        symbols.namespace_scopes(file).for_each(|scope| symbols.resolve_usings(scope));
        let tree = symbols.tree(file);
        let inner = || tree.namespaces().map(|(_, namespace)| &namespace.body);
        for alias in inner().chain([&tree.root]).flat_map(|body| &body.extern_aliases) {
            diagnostics.push(Diagnostic::error(
                430,
                alias.span,
                format!("no reference has the alias `{}`", alias.name),
            ));
        }
        for using in inner().flat_map(|body| &body.usings).filter(|using| using.is_global) {
            diagnostics.push(Diagnostic::error(8914, using.span, "a `global using` cannot be inside a namespace"));
        }
        if let Some(statements) =
            tree.top_level.filter(|_| std::mem::replace(&mut has_statements, tree.top_level.is_some()))
        {
            let start = Span { end: tree[statements].span.start, ..tree[statements].span };
            diagnostics.push(Diagnostic::error(
                8802,
                start,
                "only one file of a program can have top-level statements",
            ));
        }
    }
    diagnostics
}
