//! Which comparisons can stay as LLVM's `i1`. The IR's give an `i8`, and most are only ever tested.

use whet_ir::*;

pub struct Conditions {
    is_comparison: Vec<bool>,
    is_number: Vec<bool>,
}

impl Conditions {
    pub fn new(body: &Function) -> Self {
        let (mut is_comparison, mut is_number) = (vec![false; body.value_count()], vec![false; body.value_count()]);
        let mut read = |value: Value| is_number[value.index()] = true;
        for block in &body.blocks {
            for inst in &block.insts {
                match inst.op {
                    Op::Select { then, otherwise, .. } => [then, otherwise].into_iter().for_each(&mut read),
                    ref op => op.for_each_operand(&mut read),
                }
                if let (Op::Compare { .. }, Some(result)) = (&inst.op, inst.results.first()) {
                    is_comparison[result.index()] = true;
                }
            }
            match &block.terminator {
                branch @ Terminator::Branch { .. } => {
                    branch.edges().flat_map(|edge| edge.arguments.iter().copied()).for_each(&mut read);
                }
                other => other.for_each_operand(&mut read),
            }
        }
        Self { is_comparison, is_number }
    }

    pub fn is_comparison(&self, value: Value) -> bool {
        self.is_comparison[value.index()]
    }

    /// Whether anything reads it, other than to choose by it.
    pub fn is_number(&self, value: Value) -> bool {
        self.is_number[value.index()]
    }
}
