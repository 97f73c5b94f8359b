//! Declares the types inside a type when they are first asked for, merging their parts.

use smallvec::SmallVec;
use whet_base::{FxHashMap, Name};
use whet_syntax::ast::{MemberKind, TypeDeclId, TypeDeclKind};
use whet_syntax::outline::TypeOutline;

use crate::drafts::are_parts;
use crate::{Symbols, Syntax, TypeDefId, UnitId};

#[derive(Default)]
pub(crate) struct NestedTypes {
    all: Vec<TypeDefId>,
    /// Indices into `all`.
    by_name: FxHashMap<Name, SmallVec<[usize; 2]>>,
}

impl Symbols {
    /// The types declared directly inside this one, in source order.
    pub fn nested_types(&self, def: TypeDefId) -> &[TypeDefId] {
        &self.nested(def).all
    }

    /// The type, if there is one, and then those that it is nested in.
    pub fn self_and_outers(&self, innermost: impl Into<Option<TypeDefId>>) -> impl Iterator<Item = TypeDefId> {
        std::iter::successors(innermost.into(), |&def| self[def].outer)
    }

    pub(crate) fn nested_types_named(&self, def: TypeDefId, name: Name) -> impl Iterator<Item = TypeDefId> {
        let nested = self.nested(def);
        nested.by_name.get(&name).into_iter().flatten().map(|&index| nested.all[index])
    }

    fn nested(&self, def: TypeDefId) -> &NestedTypes {
        self[def].cells.nested.acyclic(|| {
            let mut by_name: FxHashMap<Name, SmallVec<[usize; 2]>> = FxHashMap::default();
            let mut drafts: Vec<(TypeOutline, Vec<Syntax<TypeDeclId>>)> = Vec::new();
            for &part in self.declarations(def) {
                let tree = self.tree(part.scope.file);
                for &member in &tree[part.node].members {
                    let MemberKind::Type(node) = tree[member].kind else { continue };
                    if matches!(tree[node].kind, TypeDeclKind::Extension) {
                        continue;
                    }
                    let outline = TypeOutline::of(&tree[node]);
                    let namesakes = by_name.entry(tree[node].name.name).or_default();
                    match namesakes.iter().copied().find(|&earlier| are_parts(&drafts[earlier].0, &outline)) {
                        Some(earlier) => {
                            let (merged, parts) = &mut drafts[earlier];
                            merged.modifiers = merged.modifiers.union(outline.modifiers);
                            parts.push(part.scope.at(node));
                        }
                        None => {
                            namesakes.push(drafts.len());
                            drafts.push((outline, vec![part.scope.at(node)]));
                        }
                    }
                }
            }
            let define = |(outline, mut parts): (TypeOutline, Vec<Syntax<TypeDeclId>>)| {
                let nested = self.push_type(self.type_header(&outline, Some(def)));
                parts.iter_mut().for_each(|part| part.scope.ty = Some(nested));
                self[nested].cells.declarations.set(parts);
                nested
            };
            NestedTypes { all: drafts.into_iter().map(define).collect(), by_name }
        })
    }

    /// Every type that the unit declares, nested ones included, in source order.
    pub fn types_of(&self, unit: UnitId) -> Vec<TypeDefId> {
        self.with_nested_types(self.top_level_types.iter().copied().filter(|&def| self[def].unit == unit))
    }

    pub(crate) fn with_nested_types(&self, outermost: impl DoubleEndedIterator<Item = TypeDefId>) -> Vec<TypeDefId> {
        let mut pending: Vec<_> = outermost.rev().collect();
        let mut types = Vec::new();
        while let Some(def) = pending.pop() {
            types.push(def);
            pending.extend(self.nested_types(def).iter().rev());
        }
        types
    }
}
