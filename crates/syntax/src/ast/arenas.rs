//! Where the nodes of a tree are kept.
//!
//! Invariant: the nodes of deferred members are numbered after those that were parsed at first, so finding one of the
//! first costs no more than the check of its index.

use std::ops::{Index, IndexMut};
use std::sync::{Mutex, OnceLock, PoisonError};

use super::*;
use crate::deferral::Deferral;
use crate::parser::parse_member;

/// The nodes of one sort that one run of the parser makes.
#[derive(Debug)]
pub(crate) struct Arena<T> {
    /// The number of the first.
    first: usize,
    pub nodes: Vec<T>,
}

impl<T> Default for Arena<T> {
    fn default() -> Arena<T> {
        Arena { first: 0, nodes: Vec::new() }
    }
}

impl<T> Arena<T> {
    /// Frees the room to grow. `shrink_to_fit` would not: mimalloc keeps a block that stays half full.
    fn fitted(mut self) -> Arena<T> {
        let mut nodes = Vec::with_capacity(self.nodes.len());
        nodes.append(&mut self.nodes);
        Arena { first: self.first, nodes }
    }
}

/// The deferred members of a tree.
#[derive(Debug)]
pub(crate) struct Late {
    deferral: Deferral,
    members: Box<[OnceLock<MemberId>]>,
    nodes: LateNodes,
    /// Held while a member is parsed, so that its nodes get the numbers that the parser gave them.
    parsing: Mutex<()>,
}

impl Late {
    pub fn new(deferral: Deferral) -> Late {
        let members = deferral.members.iter().map(|_| OnceLock::new()).collect();
        Late { deferral, members, nodes: LateNodes::default(), parsing: Mutex::new(()) }
    }
}

impl SyntaxTree {
    pub fn deferral(&self) -> &Deferral {
        &self.late.deferral
    }

    /// The deferred member with this index, parsed from the file's text if need be.
    pub fn deferred_member(&self, index: usize, text: &str) -> MemberId {
        *self.late.members[index].get_or_init(|| {
            let _parsing = self.late.parsing.lock().unwrap_or_else(PoisonError::into_inner);
            let (member, nodes) = parse_member(self, text, self.deferral().source(index), self.continuation());
            self.late.nodes.append(nodes);
            member
        })
    }
}

macro_rules! arenas {
    ($($field:ident: $id:ident => $node:ident,)+) => {
        #[derive(Debug, Default)]
        pub(crate) struct Nodes {
            $(pub $field: Arena<$node>,)+
        }

        #[derive(Debug, Default)]
        struct LateNodes {
            $($field: OnceLock<Box<boxcar::Vec<$node>>>,)+
        }

        impl Nodes {
            pub(crate) fn fitted(self) -> Nodes {
                Nodes { $($field: self.$field.fitted(),)+ }
            }
        }

        impl LateNodes {
            fn append(&self, nodes: Nodes) {
                $(for node in nodes.$field.nodes {
                    self.$field.get_or_init(Box::default).push(node);
                })+
            }
        }

        impl SyntaxTree {
            /// Empty arenas, whose numbers follow those of this tree.
            fn continuation(&self) -> Nodes {
                Nodes { $($field: Arena { first: self.$field().len(), nodes: Vec::new() },)+ }
            }

            $(
                /// Every node of this sort that has been parsed, in no particular order.
                pub fn $field(&self) -> impl ExactSizeIterator<Item = ($id, &$node)> {
                    let count = self.nodes.$field.nodes.len() + self.late.nodes.$field.get().map_or(0, |it| it.count());
                    (0..count).map($id::new).map(|id| (id, &self[id]))
                }
            )+
        }

        $(
            impl $node {
                pub(crate) fn add_to(self, nodes: &mut Nodes) -> $id {
                    nodes.$field.nodes.push(self);
                    $id::new(nodes.$field.first + nodes.$field.nodes.len() - 1)
                }
            }

            impl Index<$id> for Nodes {
                type Output = $node;

                #[inline]
                fn index(&self, id: $id) -> &$node {
                    &self.$field.nodes[id.index() - self.$field.first]
                }
            }

            impl IndexMut<$id> for Nodes {
                fn index_mut(&mut self, id: $id) -> &mut $node {
                    &mut self.$field.nodes[id.index() - self.$field.first]
                }
            }

            impl Index<$id> for SyntaxTree {
                type Output = $node;

                #[inline]
                fn index(&self, id: $id) -> &$node {
                    let first = &self.nodes.$field.nodes;
                    first.get(id.index()).unwrap_or_else(|| late(&self.late.nodes.$field, id.index() - first.len()))
                }
            }
        )+
    };
}

#[inline(never)]
fn late<T>(nodes: &OnceLock<Box<boxcar::Vec<T>>>, index: usize) -> &T {
    &nodes.get().expect("the node is of this tree")[index]
}

arenas! {
    exprs: ExprId => Expr,
    stmts: StmtId => Stmt,
    patterns: PatternId => Pattern,
    types: TypeSyntaxId => TypeSyntax,
    namespaces: NamespaceDeclId => NamespaceDecl,
    type_decls: TypeDeclId => TypeDecl,
    members: MemberId => Member,
    functions: FunctionId => Function,
}
