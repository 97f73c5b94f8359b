//! Types.
//!
//! A reference to a string or an array is described as an array whose place and length are found through it, as in
//! Fortran, so that a debugger prints the contents with no script of ours. gdb cannot take such a type as an element of
//! another array. There it is a C++ reference to the object instead.

use std::collections::VecDeque;

use whet_abi::WORD;
use whet_base::FxHashMap;
use whet_ir::{DebugInfo, DebugType, DebugTypeId, ScalarKind};

use super::{Node, Nodes, text};
use crate::syntax::list;

/// How many pointers are followed from a variable. A generic class can lead to ever larger ones.
const DISTANCE_LIMIT: u32 = 6;

pub struct Types<'a> {
    info: &'a dyn DebugInfo,
    known: FxHashMap<Use, Node>,
    /// The nearest come first.
    pending: VecDeque<(Use, Node, u32)>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Use {
    ty: DebugTypeId,
    in_array: bool,
}

impl<'a> Types<'a> {
    pub fn new(info: &'a dyn DebugInfo) -> Self {
        Types { info, known: FxHashMap::default(), pending: VecDeque::new() }
    }

    /// The type of a variable.
    pub(super) fn node(&mut self, ty: DebugTypeId, nodes: &mut Nodes) -> Node {
        self.request(ty, false, 0, nodes)
    }

    pub(super) fn finish(mut self, nodes: &mut Nodes) {
        while let Some((used, node, distance)) = self.pending.pop_front() {
            let contents = self.contents(used, distance, nodes);
            nodes.define(node, contents);
        }
    }

    fn request(&mut self, ty: DebugTypeId, in_array: bool, distance: u32, nodes: &mut Nodes) -> Node {
        *self.known.entry(Use { ty, in_array }).or_insert_with_key(|&used| {
            let (node, place) = (nodes.reserve(), self.pending.partition_point(|it| it.2 <= distance));
            self.pending.insert(place, (used, node, distance));
            node
        })
    }

    fn contents(&mut self, Use { ty, in_array }: Use, distance: u32, nodes: &mut Nodes) -> String {
        let word = WORD * 8;
        match self.info.ty(ty) {
            DebugType::Scalar { name, size, kind } => {
                // gdb knows the encoding of text by this name.
                let name = if kind == ScalarKind::Utf16 { "char16_t" } else { &name };
                format!("!DIBasicType(name: {}, size: {}, encoding: DW_ATE_{})", text(name), size * 8, encoding(kind))
            }
            DebugType::Enum { name, size, underlying, members } => {
                let member = |(name, value): &(String, i128)| {
                    format!(
                        "!DIEnumerator(name: {}, value: {value}, isUnsigned: {})",
                        text(name),
                        *value > i64::MAX.into()
                    )
                };
                let base = self.request(underlying, false, distance, nodes);
                composite("enumeration", &name, size, &list(members.iter().map(member)), &format!(", baseType: {base}"))
            }
            DebugType::Record { name, size, fields } => {
                let member = |(name, ty, offset): &(String, DebugTypeId, u32)| {
                    let (ty, offset) = (self.request(*ty, in_array, distance, nodes), u64::from(*offset) * 8);
                    format!(
                        "!DIDerivedType(tag: DW_TAG_member, name: {}, baseType: {ty}, offset: {offset})",
                        text(name)
                    )
                };
                composite("structure", &name, size, &list(fields.iter().map(member)), "")
            }
            DebugType::Pointer(Some(target)) if distance < DISTANCE_LIMIT => {
                let target = self.request(target, false, distance + 1, nodes);
                format!("!DIDerivedType(tag: DW_TAG_pointer_type, baseType: {target}, size: {word})")
            }
            DebugType::Sequence { name, element, lengths, elements } if distance < DISTANCE_LIMIT => {
                let object =
                    if in_array { "DW_OP_push_object_address" } else { "DW_OP_push_object_address, DW_OP_deref" };
                let range = |length| {
                    format!(
                        "!DISubrange(count: !DIExpression({object}, DW_OP_plus_uconst, {length}, DW_OP_deref_size, 4))"
                    )
                };
                let element = self.request(element, true, distance + 1, nodes);
                let mut rest = format!(
                    ", baseType: {element}, dataLocation: !DIExpression({object}, DW_OP_plus_uconst, {elements})"
                );
                if !in_array {
                    rest += &format!(", allocated: !DIExpression({object})");
                }
                let array = composite("array", &name, WORD, &list(lengths.iter().map(range)), &rest);
                if in_array {
                    format!("!DIDerivedType(tag: DW_TAG_reference_type, baseType: {array}, size: {word})")
                } else {
                    array
                }
            }
            DebugType::Pointer(_) | DebugType::Sequence { .. } => {
                format!("!DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: {word})")
            }
        }
    }
}

fn composite(tag: &str, name: &str, size: u32, elements: &str, rest: &str) -> String {
    let (name, size) = (text(name), u64::from(size) * 8);
    format!("!DICompositeType(tag: DW_TAG_{tag}_type, name: {name}, size: {size}, elements: !{{{elements}}}{rest})")
}

fn encoding(kind: ScalarKind) -> &'static str {
    match kind {
        ScalarKind::Signed => "signed",
        ScalarKind::Unsigned => "unsigned",
        ScalarKind::Float => "float",
        ScalarKind::Boolean => "boolean",
        ScalarKind::Utf16 => "UTF",
    }
}
