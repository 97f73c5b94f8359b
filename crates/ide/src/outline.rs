//! The declarations of a file as a tree, and a search among those of all files. Both read syntax alone.

use whet_base::{FileId, Span};
use whet_symbols::Modifier;
use whet_syntax::SyntaxTree;
use whet_syntax::ast::{self, FunctionKind, Ident, MemberKind, NamespaceBody, NamespaceMember, StmtKind, TypeDeclId};
use whet_syntax::outline::TypeOutline;

use crate::{Kind, Snapshot};

const MOST_MATCHES: usize = 256;

pub struct Symbol {
    pub name: String,
    pub kind: Kind,
    /// The whole declaration, which holds `name_span`.
    pub span: Span,
    pub name_span: Span,
    pub children: Vec<Symbol>,
}

impl Snapshot {
    pub fn outline(&self, file: FileId) -> Vec<Symbol> {
        let tree = self.symbols.whole_tree(file);
        let statements = match tree.top_level.and_then(|main| tree[main].body) {
            Some(ast::Body::Block(block)) => {
                if let StmtKind::Block(all) = &tree[block].kind {
                    &all[..]
                } else {
                    &[]
                }
            }
            _ => &[],
        };
        let functions = statements.iter().filter_map(|&statement| match tree[statement].kind {
            StmtKind::LocalFunction(it) => symbol(tree[it].name, Kind::Method, tree[it].span),
            _ => None,
        });
        functions.chain(namespace(tree, &tree.root)).collect()
    }

    /// The types and members whose names have the letters of `query` in order, each with the name of what holds it.
    /// Those that start with it come first, and then the shortest.
    pub fn search(&self, query: &str) -> Vec<(Symbol, String)> {
        let query = query.to_lowercase();
        let outlines = self.files().into_iter().flat_map(|file| self.outline(file));
        let mut pending: Vec<(Symbol, String)> = outlines.map(|symbol| (symbol, String::new())).collect();
        let mut found = Vec::new();
        while let Some((mut symbol, container)) = pending.pop() {
            pending.extend(symbol.children.drain(..).map(|child| (child, symbol.name.clone())));
            let name = symbol.name.to_lowercase();
            let mut letters = name.chars();
            if symbol.kind != Kind::Namespace && query.chars().all(|wanted| letters.any(|it| it == wanted)) {
                found.push(((!name.starts_with(&query), name.len(), symbol.span), (symbol, container)));
            }
        }
        found.sort_by_key(|&(rank, _)| rank);
        found.into_iter().take(MOST_MATCHES).map(|(_, found)| found).collect()
    }
}

fn symbol(name: Ident, kind: Kind, span: Span) -> Option<Symbol> {
    let span = Span { start: span.start.min(name.span.start), end: span.end.max(name.span.end), ..span };
    (!name.is_missing()).then(|| Symbol {
        name: name.name.to_string(),
        kind,
        span,
        name_span: name.span,
        children: Vec::new(),
    })
}

fn namespace(tree: &SyntaxTree, body: &NamespaceBody) -> Vec<Symbol> {
    let declared = |&member: &NamespaceMember| match member {
        NamespaceMember::Type(ty) => type_symbol(tree, ty),
        NamespaceMember::Namespace(inner) => {
            let ast::NamespaceDecl { span, name, body, .. } = &tree[inner];
            let whole = Ident { span: name.first()?.span.to(name.last()?.span), ..name[0] };
            let name = name.iter().map(|part| part.name.as_str()).collect::<Vec<_>>().join(".");
            Some(Symbol { name, children: namespace(tree, body), ..symbol(whole, Kind::Namespace, *span)? })
        }
    };
    body.members.iter().filter_map(declared).collect()
}

fn type_symbol(tree: &SyntaxTree, id: TypeDeclId) -> Option<Symbol> {
    let declaration = &tree[id];
    let positional = declaration.parameters.iter().flatten().filter(|_| declaration.is_record);
    let positional = positional.filter_map(|it| symbol(it.name, Kind::Property, it.span));
    let children = positional.chain(declaration.members.iter().flat_map(|&it| members(tree, &tree[it]))).collect();
    Some(Symbol { children, ..symbol(declaration.name, TypeOutline::of(declaration).kind.into(), declaration.span)? })
}

fn members(tree: &SyntaxTree, member: &ast::Member) -> Vec<Symbol> {
    let each = |field: &ast::FieldDecl, kind| {
        field.declarators.iter().filter_map(|it| symbol(it.name, kind, member.span)).collect()
    };
    let one = match &member.kind {
        MemberKind::Field(field) if field.modifiers.has(Modifier::Const) => return each(field, Kind::Constant),
        MemberKind::Field(field) => return each(field, Kind::Field),
        MemberKind::EventField(field) => return each(field, Kind::Event),
        MemberKind::Type(ty) => type_symbol(tree, *ty),
        MemberKind::Property(it) | MemberKind::Indexer(it) => symbol(it.name, Kind::Property, member.span),
        MemberKind::Event(it) => symbol(it.name, Kind::Event, member.span),
        MemberKind::EnumMember { name, .. } => symbol(*name, Kind::EnumMember, member.span),
        MemberKind::Function(function) => {
            let kind = match tree[*function].kind {
                FunctionKind::Constructor(_) => Kind::Constructor,
                FunctionKind::Operator { .. } | FunctionKind::Conversion { .. } => Kind::Operator,
                _ => Kind::Method,
            };
            symbol(tree[*function].name, kind, member.span)
        }
    };
    one.into_iter().collect()
}
