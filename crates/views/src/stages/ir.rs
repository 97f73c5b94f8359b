//! The IR: as a listing in blocks, as quadruples, or as the changes that each pass makes.

use similar::{Algorithm, DiffTag};
use whet_base::{Diagnostic, Span};
use whet_ir::{Block, Edge, Function, Inst, Op, Printer, Program, Terminator, Value};
use whet_opt::{Level, Optimizer};

use crate::model::{Content, Edit, Line, Pass, Section, Table};
use crate::subject::Compiled;
use crate::{Form, Subject};

pub fn sections(subject: &Subject, is_optimized: bool, form: Form) -> Result<Vec<Section>, Diagnostic> {
    let program = subject.program;
    let optimizer = Optimizer::new(program, Level::Full);
    let section = |Compiled { func, name, span, .. }| {
        let function = || if is_optimized { optimizer.optimize(func) } else { program.body(func) };
        let content = match form {
            Form::Listing => {
                function().map(|function| Content::Flow(listing(&function, &Printer::new(&function, program))))?
            }
            Form::Quads => Content::Table(Quads::of(&function()?, program)),
            Form::Passes => {
                let mut history = History::default();
                optimizer.trace(func, &mut |pass, function| {
                    history.record(pass, listing(function, &Printer::stable(function, program)))
                })?;
                Content::Passes(history.first.unwrap_or_default(), history.passes)
            }
        };
        Ok(Section::new(name, span, content))
    };
    subject.functions()?.into_iter().map(section).collect()
}

fn listing(function: &Function, printer: &Printer) -> Vec<Line> {
    let slots = function.slots.iter().enumerate();
    let mut lines: Vec<Line> = slots
        .map(|(index, it)| Line::new(format!("  s{index} = slot {} align {}", it.size, it.align), Span::NONE))
        .collect();
    for id in function.block_ids() {
        let block = &function[id];
        let successors = block.terminator.edges().map(|edge| edge.block.0).collect();
        lines.push(Line { block: Some(id.0), ..Line::new(printer.header(id), Span::NONE) });
        lines.extend(block.insts.iter().map(|inst| Line::new(format!("  {}", printer.inst(inst)), inst.span)));
        lines
            .push(Line { successors, ..Line::new(format!("  {}", printer.terminator(&block.terminator)), Span::NONE) });
    }
    lines
}

#[derive(Default)]
struct History {
    first: Option<Vec<Line>>,
    latest: Vec<Line>,
    passes: Vec<Pass>,
}

impl History {
    fn record(&mut self, name: &'static str, lines: Vec<Line>) {
        if self.first.is_none() {
            self.first = Some(lines.clone());
        } else if let edits @ [_, ..] = &differences(&self.latest, &lines)[..] {
            let edits = edits
                .iter()
                .map(|(removed, added)| Edit { removed: removed.clone(), added: lines[added.clone()].to_vec() });
            self.passes.push(Pass { name, edits: edits.collect() });
        }
        self.latest = lines;
    }
}

type Range = std::ops::Range<usize>;

/// The runs of `old` that were replaced, each with the run of `new` that replaced it.
fn differences(old: &[Line], new: &[Line]) -> Vec<(Range, Range)> {
    let [old, new] = [old, new].map(|lines| lines.iter().map(|line| &line.text).collect::<Vec<_>>());
    let mut changes: Vec<(Range, Range)> = Vec::new();
    let (mut old_at, mut new_at) = (0, 0);
    for operation in similar::capture_diff_slices(Algorithm::Patience, &old, &new) {
        let (tag, removed, added) = operation.as_tag_tuple();
        let change = (old_at..old_at + removed.len(), new_at..new_at + added.len());
        (old_at, new_at) = (change.0.end, change.1.end);
        changes.extend((tag != DiffTag::Equal).then_some(change));
    }
    changes
}

/// Operands beyond two go first, as `param` rows. The `pass` rows before a jump take effect together.
struct Quads<'a> {
    function: &'a Function,
    program: &'a dyn Program,
    printer: Printer<'a>,
    table: Table,
    /// The label for the next row.
    label: String,
}

impl<'a> Quads<'a> {
    fn of(function: &'a Function, program: &'a dyn Program) -> Table {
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

    fn inst(&mut self, Inst { op, results, span, .. }: &Inst) {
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
    fn terminator(&mut self, block: Block) {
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
