//! The syntax tree. Types, names and modifiers are shown as they were written; the rest is drawn.

mod expressions;
mod statements;

use whet_base::{Sources, Span};
use whet_syntax::ast::*;

use super::excerpt;
use crate::model::Node;

pub struct Builder<'a> {
    pub tree: &'a SyntaxTree,
    pub sources: &'a Sources,
}

impl Builder<'_> {
    pub fn file(&self) -> Node {
        let node = self.imports(Node::new("File"), &self.tree.root).children(self.attributes(&self.tree.attributes));
        node.children(self.tree.top_level.map(|main| self.function(main)))
            .children(self.namespace_members(&self.tree.root))
    }

    fn imports(&self, node: Node, body: &NamespaceBody) -> Node {
        let aliases = body.extern_aliases.iter().map(|alias| Node::new("ExternAlias").says(alias.name).at(alias.span));
        node.children(aliases).children(body.usings.iter().map(|using| self.written("Using", using.span)))
    }

    fn namespace_members(&self, body: &NamespaceBody) -> impl Iterator<Item = Node> {
        body.members.iter().map(|member| match *member {
            NamespaceMember::Type(ty) => self.type_declaration(ty),
            NamespaceMember::Namespace(namespace) => {
                let NamespaceDecl { span, name, body, .. } = &self.tree[namespace];
                let name = name.iter().map(|part| part.name.as_str()).collect::<Vec<_>>().join(".");
                self.imports(Node::new("Namespace").says(name), body).children(self.namespace_members(body)).at(*span)
            }
        })
    }

    fn type_declaration(&self, id: TypeDeclId) -> Node {
        let it = &self.tree[id];
        let node = match it.kind {
            TypeDeclKind::Class => Node::new("Class"),
            TypeDeclKind::Struct => Node::new("Struct"),
            TypeDeclKind::Interface => Node::new("Interface"),
            TypeDeclKind::Enum => Node::new("Enum"),
            TypeDeclKind::Delegate { returns } => Node::new("Delegate").child(self.ref_type(returns).role("returns")),
            TypeDeclKind::Extension => Node::new("Extension"),
        };
        self.headed(node, &it.attributes, &it.modifiers)
            .says_if(it.is_record, "record")
            .says(it.name.name)
            .children(self.generics(&it.type_parameters, &it.constraints))
            .children(it.parameters.iter().flatten().map(|parameter| self.parameter(parameter)))
            .children_as("base", it.bases.iter().map(|&base| self.ty(base)))
            .children_as("base argument", it.base_arguments.iter().flat_map(|(_, arguments)| self.arguments(arguments)))
            .children(it.members.iter().map(|&member| self.member(member)))
            .at(it.span)
    }

    fn member(&self, id: MemberId) -> Node {
        let field = |kind, it: &FieldDecl| {
            let node = self.headed(Node::new(kind), &it.attributes, &it.modifiers);
            node.child(self.ref_type(RefType { ref_kind: it.ref_kind, ty: it.ty }))
                .children(self.declarators(&it.declarators))
        };
        let node = match &self.tree[id].kind {
            MemberKind::Type(ty) => self.type_declaration(*ty),
            MemberKind::Function(function) => self.function(*function),
            MemberKind::Field(it) => field("Field", it),
            MemberKind::EventField(it) => field("Event", it),
            MemberKind::Property(it) => self.property("Property", it),
            MemberKind::Indexer(it) => self.property("Indexer", it),
            MemberKind::Event(it) => self.property("Event", it),
            MemberKind::EnumMember { attributes, name, value } => Node::new("EnumMember")
                .says(name.name)
                .children(self.attributes(attributes))
                .children(self.exprs(value)),
        };
        node.at(self.tree[id].span)
    }

    fn property(&self, kind: &'static str, it: &PropertyDecl) -> Node {
        self.headed(Node::new(kind), &it.attributes, &it.modifiers)
            .says(it.name.name)
            .child(self.ref_type(RefType { ref_kind: it.ref_kind, ty: it.ty }))
            .children_as("interface", it.explicit_interface.map(|ty| self.ty(ty)))
            .children(it.parameters.iter().map(|parameter| self.parameter(parameter)))
            .children(it.accessors.iter().map(|&accessor| self.function(accessor)))
            .children_as("initializer", self.exprs(&it.initializer))
    }

    pub fn function(&self, id: FunctionId) -> Node {
        let it = &self.tree[id];
        let head = |kind| self.headed(Node::new(kind), &it.attributes, &it.modifiers);
        let named = |kind| head(kind).says(it.name.name);
        let node = match &it.kind {
            FunctionKind::Method => named("Method"),
            FunctionKind::Constructor(_) => named("Constructor"),
            FunctionKind::Finalizer => named("Finalizer"),
            FunctionKind::Operator { is_checked, .. } => named("Operator").says_if(*is_checked, "checked"),
            FunctionKind::Conversion { is_explicit, is_checked } => head("Conversion")
                .says(if *is_explicit { "explicit" } else { "implicit" })
                .says_if(*is_checked, "checked"),
            FunctionKind::Accessor(_) => named("Accessor"),
            FunctionKind::Local => named("LocalFunction"),
            FunctionKind::Lambda => head("Lambda"),
            FunctionKind::AnonymousMethod { .. } => head("AnonymousMethod"),
            FunctionKind::TopLevel => head("TopLevel"),
        };
        let initializer = match &it.kind {
            FunctionKind::Constructor(Some(call)) => Some(
                Node::new(if call.is_base { "Base" } else { "This" })
                    .children(self.arguments(&call.arguments))
                    .at(call.span),
            ),
            _ => None,
        };
        let body = it.body.map(|body| match body {
            Body::Block(block) => self.stmt(block),
            Body::Expr(value) => self.expr(value).role("body"),
        });
        node.children_as("returns", it.returns.map(|returns| self.ref_type(returns)))
            .children_as("interface", it.explicit_interface.map(|ty| self.ty(ty)))
            .children(self.generics(&it.type_parameters, &it.constraints))
            .children(it.parameters.iter().map(|parameter| self.parameter(parameter)))
            .children_as("initializer", initializer)
            .children(body)
            .at(it.span)
    }

    fn parameter(&self, it: &Parameter) -> Node {
        let node = self
            .headed(Node::new("Parameter"), &it.attributes, &it.modifiers)
            .says(it.ref_kind.text())
            .says(it.name.name);
        node.children(it.ty.map(|ty| self.ty(ty))).children_as("default", self.exprs(&it.default)).at(it.span)
    }

    fn generics(&self, parameters: &[TypeParameter], clauses: &[ConstraintClause]) -> impl Iterator<Item = Node> {
        let parameter = |it: &TypeParameter| {
            let node = Node::new("TypeParameter")
                .says_if(it.variance == Variance::In, "in")
                .says_if(it.variance == Variance::Out, "out");
            node.says(it.name.name).children(self.attributes(&it.attributes)).at(it.name.span)
        };
        parameters.iter().map(parameter).chain(clauses.iter().map(|clause| self.written("Constraints", clause.span)))
    }

    fn headed(&self, node: Node, attributes: &[Attribute], modifiers: &Modifiers) -> Node {
        modifiers
            .written
            .iter()
            .fold(node, |node, (modifier, _)| node.says(modifier.text()))
            .children(self.attributes(attributes))
    }

    fn attributes(&self, attributes: &[Attribute]) -> impl Iterator<Item = Node> {
        attributes.iter().map(|attribute| self.written("Attribute", attribute.span))
    }

    fn declarators(&self, declarators: &[Declarator]) -> impl Iterator<Item = Node> {
        declarators.iter().map(|it| {
            let node = Node::new("Variable").says(it.name.name).children_as("size", self.exprs(&it.buffer_size));
            node.children(self.exprs(&it.initializer)).at(it.span)
        })
    }

    fn ty(&self, id: TypeSyntaxId) -> Node {
        self.written("Type", self.tree[id].span)
    }

    fn ref_type(&self, RefType { ref_kind, ty }: RefType) -> Node {
        let span = self.tree[ty].span;
        Node::new("Type").says(ref_kind.text()).says(excerpt(self.sources, span)).at(span)
    }

    fn written(&self, kind: &'static str, span: Span) -> Node {
        Node::new(kind).says(excerpt(self.sources, span)).at(span)
    }
}
