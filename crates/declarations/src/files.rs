//! What files declare outside any type, and what is wrong wherever in a file it stands.

use whet_base::{Diagnostic, FileId, FxHashSet, Span};
use whet_symbols::{Modifier, Symbols, UnitId};
use whet_syntax::SyntaxTree;
use whet_syntax::ast::{ExprKind, MemberKind, SimpleName, StmtKind, TypeSyntaxId, TypeSyntaxKind};

/// Errors in `using` directives go to [`Symbols::report`].
pub fn check_files(symbols: &Symbols, files: &[FileId]) -> Vec<Diagnostic> {
    let mut diagnostics = Vec::new();
    let mut with_statements = FxHashSet::default();
    for &file in files {
        symbols.namespace_scopes(file).for_each(|scope| symbols.resolve_usings(scope));
        let (tree, unit) = (symbols.tree(file), symbols.unit_of(file));
        if unit != UnitId::LIBRARY && !symbols[unit].allows_unsafe {
            diagnostics.extend(unsafe_code(tree).map(|span| {
                Diagnostic::error(227, span, "this project does not allow `unsafe` code")
                    .help("set `<AllowUnsafeBlocks>true</AllowUnsafeBlocks>` in it")
            }));
        }
        unbound_names(tree, &mut diagnostics);
        let inner = || tree.namespaces().map(|(_, namespace)| &namespace.body);
        let aliases = inner().chain([&tree.root]).flat_map(|body| &body.extern_aliases);
        for alias in aliases.filter(|alias| symbols.extern_alias(file, alias.name).is_none()) {
            let message = format!("no reference has the alias `{}`", alias.name);
            diagnostics.push(Diagnostic::error(430, alias.span, message));
        }
        for using in inner().flat_map(|body| &body.usings).filter(|using| using.is_global) {
            diagnostics.push(Diagnostic::error(8914, using.span, "a `global using` cannot be inside a namespace"));
        }
        let usings = inner().chain([&tree.root]).flat_map(|body| &body.usings);
        for using in usings.filter(|using| !using.is_unsafe && is_pointer(tree, using.target)) {
            let error = Diagnostic::error(214, tree[using.target].span, "a pointer type needs an `unsafe` context");
            diagnostics.push(error.help("write `using unsafe`"));
        }
        if let Some(statements) = tree.top_level.filter(|_| !with_statements.insert(unit)) {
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

fn is_pointer(tree: &SyntaxTree, ty: TypeSyntaxId) -> bool {
    match tree[ty].kind {
        TypeSyntaxKind::Array { element, .. } => is_pointer(tree, element),
        ref kind => matches!(kind, TypeSyntaxKind::Pointer(_) | TypeSyntaxKind::FunctionPointer(_)),
    }
}

/// Each `unsafe` modifier and statement.
fn unsafe_code(tree: &SyntaxTree) -> impl Iterator<Item = Span> {
    let members = tree.members().filter_map(|(_, member)| match &member.kind {
        MemberKind::Field(node) | MemberKind::EventField(node) => Some(&node.modifiers),
        MemberKind::Property(node) | MemberKind::Indexer(node) | MemberKind::Event(node) => Some(&node.modifiers),
        MemberKind::EnumMember { .. } | MemberKind::Type(_) | MemberKind::Function(_) => None,
    });
    let types = tree.type_decls().map(|(_, ty)| &ty.modifiers);
    let modifiers = members.chain(types).chain(tree.functions().map(|(_, function)| &function.modifiers));
    let blocks = tree.stmts().filter(|(_, statement)| matches!(statement.kind, StmtKind::Unsafe(_)));
    let keywords = blocks.map(|(_, block)| Span { end: block.span.start + "unsafe".len() as u32, ..block.span });
    modifiers.filter_map(|modifiers| modifiers.span_of(Modifier::Unsafe)).chain(keywords)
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
