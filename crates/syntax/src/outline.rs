//! The names that a file declares outside any type.
//!
//! Invariant: an outline is plain data that can be a constant, so the library's are made when whet is built.

use std::borrow::Cow;

use whet_base::Name;

use crate::SyntaxTree;
use crate::ast::{
    FunctionKind, MemberKind, Modifier, ModifierSet, NamespaceBody, NamespaceMember, TypeDecl, TypeDeclKind, Variance,
};
use crate::deferral::Deferral;

/// A file that is parsed only if one of its types is needed.
#[derive(Clone, Debug)]
pub struct OutlinedFile {
    pub path: Cow<'static, str>,
    pub text: Cow<'static, str>,
    pub outline: Outline,
    pub deferral: Deferral,
}

#[derive(Clone, Debug, Default)]
pub struct Outline {
    /// Qualified names.
    pub namespaces: Cow<'static, [&'static str]>,
    /// In source order.
    pub types: Cow<'static, [TypeOutline]>,
}

#[derive(Clone, Debug)]
pub struct TypeOutline {
    /// An index into `Outline::namespaces`.
    pub namespace: Option<usize>,
    pub name: &'static str,
    pub kind: TypeKind,
    pub is_record: bool,
    pub modifiers: ModifierSet,
    pub type_parameters: Cow<'static, [(&'static str, Variance)]>,
    /// The names of its extension members, with [`ANY_OPERATOR`] for operators.
    pub extension_members: Cow<'static, [&'static str]>,
}

pub const ANY_OPERATOR: &str = "op_";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TypeKind {
    Class,
    Struct,
    Interface,
    Enum,
    Delegate,
}

impl Outline {
    pub fn of(tree: &SyntaxTree) -> Outline {
        let mut outline = Outline::default();
        outline.add(tree, &tree.root, None);
        outline
    }

    fn add(&mut self, tree: &SyntaxTree, body: &NamespaceBody, namespace: Option<usize>) {
        for &member in &body.members {
            match member {
                NamespaceMember::Namespace(inner) => {
                    let parts = tree[inner].name.iter().map(|part| part.name.as_str());
                    let parts: Vec<_> =
                        namespace.map(|outer| self.namespaces[outer]).into_iter().chain(parts).collect();
                    self.namespaces.to_mut().push(Name::new(&parts.join(".")).as_str());
                    self.add(tree, &tree[inner].body, Some(self.namespaces.len() - 1));
                }
                NamespaceMember::Type(ty) => {
                    let extension_members = extension_members(tree, &tree[ty]).into();
                    self.types.to_mut().push(TypeOutline {
                        namespace,
                        extension_members,
                        ..TypeOutline::of(&tree[ty])
                    });
                }
            }
        }
    }
}

impl TypeOutline {
    /// The header of a declaration, without its place or its members.
    pub fn of(declaration: &TypeDecl) -> TypeOutline {
        let parameters = declaration.type_parameters.iter();
        TypeOutline {
            namespace: None,
            name: declaration.name.name.as_str(),
            kind: match declaration.kind {
                TypeDeclKind::Class | TypeDeclKind::Extension => TypeKind::Class,
                TypeDeclKind::Struct => TypeKind::Struct,
                TypeDeclKind::Interface => TypeKind::Interface,
                TypeDeclKind::Enum => TypeKind::Enum,
                TypeDeclKind::Delegate { .. } => TypeKind::Delegate,
            },
            is_record: declaration.is_record,
            modifiers: declaration.modifiers.set,
            type_parameters: parameters.map(|parameter| (parameter.name.name.as_str(), parameter.variance)).collect(),
            extension_members: Cow::Borrowed(&[]),
        }
    }
}

fn extension_members(tree: &SyntaxTree, declaration: &TypeDecl) -> Vec<&'static str> {
    let mut names = Vec::new();
    for &member in &declaration.members {
        match tree[member].kind {
            MemberKind::Function(function) => {
                let function = &tree[function];
                if function.parameters.first().is_some_and(|first| first.modifiers.has(Modifier::This)) {
                    names.push(function.name.name.as_str());
                }
            }
            MemberKind::Type(block) if matches!(tree[block].kind, TypeDeclKind::Extension) => {
                names.extend(tree[block].members.iter().filter_map(|&member| match &tree[member].kind {
                    MemberKind::Function(function) => Some(match tree[*function].kind {
                        FunctionKind::Method => tree[*function].name.name.as_str(),
                        _ => ANY_OPERATOR,
                    }),
                    MemberKind::Property(property) => Some(property.name.name.as_str()),
                    _ => None,
                }));
            }
            _ => {}
        }
    }
    names.sort_unstable();
    names.dedup();
    names
}
