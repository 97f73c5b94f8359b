//! The members of a file that are parsed only when their name is looked up.
//!
//! Invariant: a deferred member adds nothing to its type but itself and its accessors. Fields, nested types and all
//! that implicit members depend on are therefore known without parsing one.

use std::borrow::Cow;
use std::ops::Range;

use whet_base::Name;

use crate::ast::{FunctionKind, MemberId, MemberKind, Modifier, PropertyDecl, TypeDecl, TypeDeclKind};
use crate::{SyntaxTree, names};

/// It holds no pointers to its members' names, so that a constant one needs no relocation at start-up.
#[derive(Clone, Debug, Default)]
pub struct Deferral {
    /// In source order.
    pub members: Cow<'static, [DeferredMember]>,
    /// Their names, run together.
    pub names: Cow<'static, str>,
}

#[derive(Clone, Debug)]
pub struct DeferredMember {
    /// Where the name of its type starts.
    pub owner: u32,
    pub source: Range<u32>,
    /// A range of [`Deferral::names`].
    pub name: Range<u32>,
}

impl Deferral {
    /// All that can be deferred in a whole tree without errors.
    pub fn of(tree: &SyntaxTree) -> Deferral {
        let mut deferral = Deferral::default();
        for (_, owner) in tree.type_decls().filter(|(_, owner)| may_defer_members(owner)) {
            for &member in &owner.members {
                let Some(name) = deferrable_name(tree, owner, member) else { continue };
                let (span, start) = (tree[member].span, deferral.names.len() as u32);
                deferral.names.to_mut().push_str(name.as_str());
                let (source, name) = (span.start..span.end, start..deferral.names.len() as u32);
                deferral.members.to_mut().push(DeferredMember { owner: owner.name.span.start, source, name });
            }
        }
        deferral.members.to_mut().sort_by_key(|member| member.source.start);
        deferral
    }

    /// The index and the name of each deferred member of a type.
    pub fn members_of(&self, owner: &TypeDecl) -> impl Iterator<Item = (usize, &str)> {
        let own = self.members.iter().enumerate().filter(|(_, member)| member.owner == owner.name.span.start);
        own.map(|(index, member)| (index, &self.names[offsets(&member.name)]))
    }

    pub(crate) fn source(&self, index: usize) -> Range<usize> {
        offsets(&self.members[index].source)
    }

    /// What is left of a text of this length.
    pub(crate) fn remainder(&self, length: usize) -> Vec<Range<usize>> {
        let sources = || (0..self.members.len()).map(|index| self.source(index));
        let starts = [0].into_iter().chain(sources().map(|source| source.end));
        starts.zip(sources().map(|source| source.start).chain([length])).map(|(start, end)| start..end).collect()
    }
}

fn offsets(range: &Range<u32>) -> Range<usize> {
    range.start as usize..range.end as usize
}

/// What a record declares decides what it is given, and any member may capture a primary constructor's parameter.
fn may_defer_members(owner: &TypeDecl) -> bool {
    !owner.is_record && owner.parameters.is_none()
}

fn deferrable_name(tree: &SyntaxTree, owner: &TypeDecl, member: MemberId) -> Option<Name> {
    let is_only_code = |property: &PropertyDecl| {
        let is_abstract = matches!(owner.kind, TypeDeclKind::Interface) && !property.modifiers.has(Modifier::Static)
            || property.modifiers.has(Modifier::Abstract);
        let has_bodies = property.accessors.iter().all(|&accessor| tree[accessor].body.is_some());
        let is_special = property.modifiers.has(Modifier::Partial) || property.modifiers.has(Modifier::Required);
        (is_abstract || has_bodies) && !property.uses_field && !is_special
    };
    match &tree[member].kind {
        &MemberKind::Function(function) => {
            let name = names::of_function(&tree[function]);
            let is_special = matches!(tree[function].kind, FunctionKind::Finalizer)
                || name == names::static_constructor()
                || tree[function].modifiers.has(Modifier::Partial);
            (!is_special).then_some(name)
        }
        MemberKind::Property(property) => is_only_code(property).then_some(property.name.name),
        MemberKind::Indexer(property) => is_only_code(property).then(names::indexer),
        _ => None,
    }
}
