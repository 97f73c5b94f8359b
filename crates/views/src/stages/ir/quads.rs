//! The IR as quadruples: an operator, two operands and a result.

use whet_base::Span;
use whet_ir::{Block, Edge, Function, Inst, Op, Printer, Program, Terminator, Value};

use crate::model::Table;

/// Operands beyond two go first, as `param` rows. The `pass` rows before a jump take effect together.
pub(super) struct Quads<'a> {
    function: &'a Function,
    program: &'a dyn Program,
    printer: Printer<'a>,
    table: Table,
    /// The label for the next row.
    label: String,
}

impl<'a> Quads<'a> {
    pub fn of(function: &'a Function, program: &'a dyn Program) -> Table {
        let table = Table::new(&["block", "operator", "operand 1", "operand 2", "result"]);
        let mut quads =
            Quads { function, program, printer: Printer::new(function, program), table, label: String::new() };
        for id in function.block_ids() {
            quads.label = format!("b{}", id.0);
            for (index, &parameter) in function.params().iter().enumerate().filter(|_| id == Function::ENTRY) {
                quads.row(Span::NONE, "receive", &[index.to_string()], &quads.printer.value(parameter));
            }
            function[id].insts.iter().for_each(|inst| quads.inst(inst));
            quads.terminator(id);
        }
        quads.table
    }

    fn row(&mut self, span: Span, operator: &str, operands: &[String], result: &str) {
        let (extra, last) = operands.split_at(operands.len().saturating_sub(2));
        extra.iter().for_each(|operand| self.row(span, "param", std::slice::from_ref(operand), ""));
        let operand = |index: usize| last.get(index).map_or("", String::as_str);
        self.table.row(span, &[&std::mem::take(&mut self.label), &operator, &operand(0), &operand(1), &result]);
    }

    fn values(&self, values: impl IntoIterator<Item = Value>) -> Vec<String> {
        values.into_iter().map(|value| self.printer.value(value)).collect()
    }

    pub(super) fn inst(&mut self, Inst { op, results, span, .. }: &Inst) {
        let mut operands = Vec::new();
        op.for_each_operand(|value| operands.push(self.printer.value(value)));
        let mut result = self.values(results.iter()).join(", ");
        match op {
            Op::Offset { offset, .. } | Op::Load { offset, .. } => operands.push(offset.to_string()),
            Op::Index { scale, .. } => operands[1] += &format!(" * {scale}"),
            Op::Store { offset, .. } => result = format!("[{} + {offset}]", operands.remove(0)),
            Op::FailIf { fault, .. } => operands.push(fault.mnemonic().into()),
            Op::Lookup { query, .. } => operands.push(self.program.query_name(*query)),
            Op::Call { arguments, .. } => {
                operands.rotate_left(1);
                operands.push(arguments.len().to_string());
            }
            _ => {}
        }
        self.row(*span, op.mnemonic(), &operands, &result);
    }

    /// A conditional jump that has arguments goes by way of a label of its own, such as `b1.1`.
    pub(super) fn terminator(&mut self, block: Block) {
        let terminator = &self.function[block].terminator;
        let operands = self.values(terminator.operands().iter().copied());
        let (conditional, otherwise) = match terminator {
            Terminator::Jump(edge) => (Vec::new(), edge),
            Terminator::Branch { then, otherwise, .. } => (vec![("jump_if", operands, then)], otherwise),
            Terminator::Switch { cases, default, .. } => (
                cases
                    .iter()
                    .map(|(case, edge)| ("jump_if_equal", vec![operands[0].clone(), case.to_string()], edge))
                    .collect(),
                default,
            ),
            Terminator::Guard { normal, thrown } => (vec![("jump_if_thrown", Vec::new(), thrown)], normal),
            Terminator::Return(_) => return self.row(Span::NONE, "return", &operands, ""),
            Terminator::Unwind => return self.row(Span::NONE, "unwind", &[], ""),
            Terminator::Unreachable => return self.row(Span::NONE, "unreachable", &[], ""),
        };
        let mut detours = Vec::new();
        for (operator, operands, edge) in conditional {
            let mut label = format!("b{}", edge.block.0);
            if !edge.arguments.is_empty() {
                label = format!("b{}.{}", block.0, detours.len() + 1);
                detours.push((label.clone(), edge));
            }
            self.row(Span::NONE, operator, &operands, &label);
        }
        self.jump(otherwise);
        for (label, edge) in detours {
            self.label = label;
            self.jump(edge);
        }
    }

    fn jump(&mut self, edge: &Edge) {
        for (&argument, &parameter) in edge.arguments.iter().zip(&self.function[edge.block].params) {
            self.row(Span::NONE, "pass", &[self.printer.value(argument)], &self.printer.value(parameter));
        }
        self.row(Span::NONE, "jump", &[], &format!("b{}", edge.block.0));
    }
}
