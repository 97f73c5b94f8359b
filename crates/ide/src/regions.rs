//! Which scope holds each place of a file, and which code there is to bind.

use std::cmp::Reverse;

use whet_base::{FileId, Span};
use whet_binder::{Code, Entity, Survey};
use whet_symbols::{MethodBody, MethodId, MethodKind, Modifier, Scope, Symbols, TypeDefId};
use whet_syntax::SyntaxTree;
use whet_syntax::ast::{self, ExprId, MemberKind};

pub(crate) struct Regions<'a> {
    symbols: &'a Symbols,
    pub tree: &'a SyntaxTree,
    pub types: Vec<TypeDefId>,
    /// In order of their starts, so that one comes after those around it.
    scopes: Vec<(Span, Scope)>,
}

impl<'a> Regions<'a> {
    pub fn of(symbols: &'a Symbols, file: FileId) -> Regions<'a> {
        let (tree, types) = (symbols.whole_tree(file), symbols.types_in(file));
        let to_end =
            |it: &ast::NamespaceDecl| if it.is_file_scoped { Span { end: u32::MAX, ..it.span } } else { it.span };
        let mut namespaces: Vec<Span> = tree.namespaces().map(|(_, it)| to_end(it)).collect();
        namespaces.sort();
        let mut scopes: Vec<_> = namespaces.into_iter().zip(symbols.namespace_scopes(file).skip(1)).collect();
        for &def in &types {
            scopes.extend(symbols.declarations(def).iter().map(|&part| (symbols.node(part).span, part.scope)));
            scopes.extend(symbols.extension_blocks(def).iter().map(|&block| {
                let syntax = symbols[block].syntax;
                (symbols.node(syntax).span, Scope { extension: Some(block), ..syntax.scope })
            }));
            scopes.extend(symbols.methods(def).flat_map(|method| regions_of(symbols, method)));
        }
        let mut regions = Regions { symbols, tree, types, scopes: Vec::new() };
        regions.add(scopes);
        regions
    }

    fn add(&mut self, scopes: impl IntoIterator<Item = (Span, Scope)>) {
        self.scopes.extend(scopes.into_iter().filter(|(span, _)| span.file == self.tree.file));
        self.scopes.sort_by_key(|(span, _)| (span.start, Reverse(span.end)));
    }

    pub fn scope_at(&self, place: Span) -> Scope {
        let earlier = &self.scopes[..self.scopes.partition_point(|(span, _)| span.start <= place.start)];
        let innermost = earlier.iter().rfind(|(span, _)| span.contains(place));
        innermost.map_or_else(|| self.symbols.file_scope(self.tree.file), |&(_, scope)| scope)
    }

    /// Binds the code that holds a place, or else all of the file.
    pub fn survey(&mut self, place: Option<Span>) -> Survey {
        self.bind(place, Survey::default())
    }

    /// Also finds what could be written for a name, or called by a call.
    pub fn survey_about(&mut self, focus: Span) -> Survey {
        self.bind(Some(focus), Survey::about(focus))
    }

    /// The local functions that it meets become regions.
    fn bind(&mut self, focus: Option<Span>, mut survey: Survey) -> Survey {
        let symbols = self.symbols;
        let is_wanted = |span: Span| focus.is_none_or(|focus| span.contains(focus));
        self.bodies(focus).into_iter().for_each(|method| survey.add(symbols, Code::Body(method)));
        let local_functions = survey.mentions.iter().filter_map(|(&span, entity)| match *entity {
            Entity::Method(it) if symbols[it.def].kind == MethodKind::LocalFunction && symbols[it.def].span == span => {
                Some(it.def)
            }
            _ => None,
        });
        self.add(local_functions.flat_map(|method| regions_of(symbols, method)));
        for expr in constants(self.tree).filter(|&expr| is_wanted(self.tree[expr].span)) {
            survey.add(symbols, Code::Expression(self.scope_at(self.tree[expr].span), expr));
        }
        for written in attributes(self.tree).filter(|it| is_wanted(it.span)) {
            survey.add(symbols, Code::Attribute(&self.attribute(written)));
        }
        survey
    }

    pub fn attribute(&self, written: &ast::Attribute) -> whet_symbols::Attribute {
        self.symbols.declare_attributes(self.scope_at(written.span), std::slice::from_ref(written)).swap_remove(0)
    }

    /// What is in no method may be an initialiser, which is bound with a constructor.
    fn bodies(&self, focus: Option<Span>) -> Vec<MethodId> {
        let (symbols, scope) = (self.symbols, focus.map(|focus| self.scope_at(focus)));
        let is_wanted = |&method: &MethodId| {
            let is_constructor = symbols[method].is_any_constructor();
            match scope {
                Some(Scope { method: Some(around), .. }) => method == around,
                Some(scope) => is_constructor && scope.ty == Some(symbols[method].owner),
                None => is_constructor || symbols.body_span(method).file == self.tree.file,
            }
        };
        let all = self.types.iter().flat_map(|&def| symbols.methods(def));
        all.filter(|&method| whet_binder::has_body(symbols, method)).filter(is_wanted).collect()
    }
}

fn regions_of(symbols: &Symbols, method: MethodId) -> impl Iterator<Item = (Span, Scope)> {
    let body = if let MethodBody::Syntax(syntax) = symbols[method].body { Some(syntax) } else { None };
    let parts = body.or(symbols[method].syntax).into_iter().chain(symbols[method].definition);
    parts.map(move |part| (symbols.node(part).span, part.scope.in_method(method)))
}

fn parameters(tree: &SyntaxTree) -> impl Iterator<Item = &ast::Parameter> {
    let of_indexers = tree.members().flat_map(|(_, member)| match &member.kind {
        MemberKind::Indexer(indexer) => &indexer.parameters[..],
        _ => &[],
    });
    let of_types = tree.type_decls().flat_map(|(_, it)| it.parameters.iter().flatten());
    tree.functions().flat_map(|(_, it)| &it.parameters).chain(of_types).chain(of_indexers)
}

/// The expressions that no body holds, apart from those in attributes.
fn constants(tree: &SyntaxTree) -> impl Iterator<Item = ExprId> {
    let of_member = |member: &ast::Member| -> Vec<ExprId> {
        match &member.kind {
            MemberKind::EnumMember { value, .. } => value.iter().copied().collect(),
            MemberKind::Field(field) => {
                let is_const = field.modifiers.has(Modifier::Const);
                field
                    .declarators
                    .iter()
                    .filter_map(|it| it.initializer.filter(|_| is_const).or(it.buffer_size))
                    .collect()
            }
            _ => Vec::new(),
        }
    };
    tree.members().flat_map(move |(_, member)| of_member(member)).chain(parameters(tree).filter_map(|it| it.default))
}

pub(crate) fn attributes(tree: &SyntaxTree) -> impl Iterator<Item = &ast::Attribute> {
    let of_members = tree.members().flat_map(|(_, member)| member.kind.attributes());
    let of_types = tree.type_decls().flat_map(|(_, it)| &it.attributes);
    let of_functions = tree.functions().flat_map(|(_, it)| &it.attributes);
    let of_parameters = parameters(tree).flat_map(|it| &it.attributes);
    let of_type_parameters = type_parameters(tree).flat_map(|it| &it.attributes);
    let of_declarations = of_members.chain(of_types).chain(of_functions);
    tree.attributes.iter().chain(of_declarations).chain(of_parameters).chain(of_type_parameters)
}

pub(crate) fn type_parameters(tree: &SyntaxTree) -> impl Iterator<Item = &ast::TypeParameter> {
    let of_types = tree.type_decls().flat_map(|(_, it)| &it.type_parameters);
    tree.functions().flat_map(|(_, it)| &it.type_parameters).chain(of_types)
}
