//! The facts that instructions refer to by number: alias classes, branch weights, ranges and hints for loops.

use whet_base::FxHashMap;
use whet_ir::{Alias, Function, Op};

use crate::syntax::emit;

/// Branch weights for when the first successor is cold.
pub const FIRST_IS_COLD: &str = "!0";
pub const SECOND_IS_COLD: &str = "!1";
/// The range of a length.
pub const NOT_NEGATIVE: &str = "!2";
/// A loop that is unrolled only if its count is known.
pub const ROLLED: &str = "!3";
const ALIAS_ROOT: usize = 4;

/// Numbers the alias classes, by first use. Each has a type node, then an access tag.
pub struct AliasClasses {
    classes: Vec<Alias>,
    positions: FxHashMap<Alias, usize>,
}

impl AliasClasses {
    pub fn new<'a>(bodies: impl Iterator<Item = &'a Function>) -> Self {
        let used = bodies.flat_map(Function::insts).filter_map(|inst| match inst.op {
            Op::Load { access, .. } | Op::Store { access, .. } => Some(access.alias),
            _ => None,
        });
        let (mut classes, mut positions) = (Vec::new(), FxHashMap::default());
        for alias in std::iter::once(Alias::Any).chain(used) {
            positions.entry(alias).or_insert_with(|| {
                classes.push(alias);
                classes.len() - 1
            });
        }
        Self { classes, positions }
    }

    /// The number of the tag for an access.
    pub fn tag(&self, alias: Alias) -> usize {
        self.node(alias) + 1
    }

    /// The first number that is free for other metadata.
    pub fn end(&self) -> usize {
        ALIAS_ROOT + 1 + 2 * self.classes.len()
    }

    fn node(&self, alias: Alias) -> usize {
        ALIAS_ROOT + 1 + 2 * self.positions[&alias]
    }

    pub fn write(&self, text: &mut String) {
        emit!(text, "{FIRST_IS_COLD} = !{{!\"branch_weights\", i32 1, i32 100000}}");
        emit!(text, "{SECOND_IS_COLD} = !{{!\"branch_weights\", i32 100000, i32 1}}");
        emit!(text, "{NOT_NEGATIVE} = !{{i32 0, i32 -2147483648}}");
        emit!(text, "{ROLLED} = distinct !{{{ROLLED}, !{{!\"llvm.loop.unroll.runtime.disable\"}}}}");
        emit!(text, "!{ALIAS_ROOT} = !{{!\"whet\"}}");
        for &alias in &self.classes {
            let parent = match alias {
                Alias::Any | Alias::Immutable | Alias::ThreadState => ALIAS_ROOT,
                Alias::Field(_) | Alias::Element(_) => self.node(Alias::Any),
            };
            let node = self.node(alias);
            emit!(text, "!{node} = !{{!\"class {node}\", !{parent}, i64 0}}");
            emit!(text, "!{} = !{{!{node}, !{node}, i64 0}}", self.tag(alias));
        }
    }
}
