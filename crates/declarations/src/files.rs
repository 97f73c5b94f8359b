//! What files declare outside any type, and what is wrong wherever in a file it stands.

use whet_base::{Diagnostic, FileId, FxHashSet, Span};
use whet_symbols::Symbols;
use whet_syntax::SyntaxTree;
use whet_syntax::ast::{ExprKind, SimpleName, TypeSyntaxKind};

/// Errors in `using` directives go to [`Symbols::report`].
pub fn check_files(symbols: &Symbols, files: &[FileId]) -> Vec<Diagnostic> {
    let mut diagnostics = Vec::new();
    let mut has_statements = false;
    for &file in files {
        symbols.namespace_scopes(file).for_each(|scope| symbols.resolve_usings(scope));
        let tree = symbols.tree(file);
        unbound_names(tree, &mut diagnostics);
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

/// `List<>` can only be the whole operand of `typeof` or `nameof`, or qualify it.
fn unbound_names(tree: &SyntaxTree, diagnostics: &mut Vec<Diagnostic>) {
    let omitted: Vec<_> = tree.types().filter(|(_, ty)| matches!(ty.kind, TypeSyntaxKind::Omitted)).collect();
    if omitted.is_empty() {
        return;
    }
    let mut allowed = FxHashSet::default();
    for (_, expr) in tree.exprs() {
        let names = operand_names(tree, &expr.kind);
        let arguments = || names.iter().flat_map(|name| &name.type_arguments).copied();
        if arguments().all(|argument| matches!(tree[argument].kind, TypeSyntaxKind::Omitted)) {
            allowed.extend(arguments());
        }
    }
    for (_, ty) in omitted.into_iter().filter(|(id, _)| !allowed.contains(id)) {
        let error = Diagnostic::error(7003, ty.span, "a type argument is missing here");
        diagnostics.push(error.help("only `typeof` and `nameof` can leave them out, and must leave out all"));
    }
}

/// The parts of the dotted name in a `typeof` or `nameof`.
fn operand_names<'a>(tree: &'a SyntaxTree, kind: &ExprKind) -> Vec<&'a SimpleName> {
    let is_nameof = |callee: &ExprKind| matches!(callee, ExprKind::Name(name) if name.is_keyword("nameof"));
    match kind {
        ExprKind::TypeOf(ty) => {
            let left = |kind: &&TypeSyntaxKind| match kind {
                TypeSyntaxKind::Qualified { left, .. } => Some(&tree[*left].kind),
                _ => None,
            };
            std::iter::successors(Some(&tree[*ty].kind), left).filter_map(whet_symbols::last_name).collect()
        }
        ExprKind::Call { callee, arguments } if is_nameof(&tree[*callee].kind) => {
            let receiver = |kind: &&ExprKind| {
                if let ExprKind::Member { receiver, .. } = kind { Some(&tree[*receiver].kind) } else { None }
            };
            let parts = std::iter::successors(arguments.first().map(|argument| &tree[argument.value].kind), receiver);
            parts
                .filter_map(|kind| match kind {
                    ExprKind::Name(name) | ExprKind::Member { name, .. } => Some(name),
                    ExprKind::AliasQualified { name, .. } => Some(&**name),
                    _ => None,
                })
                .collect()
        }
        _ => Vec::new(),
    }
}
