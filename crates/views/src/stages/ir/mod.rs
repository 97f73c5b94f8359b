//! The IR: as a listing in blocks, as quadruples, or as the changes that each pass makes.

mod passes;
mod quads;

use whet_base::{Diagnostic, Span};
use whet_ir::{Function, Printer, Program};
use whet_opt::{Level, Optimizer};

use self::passes::History;
use self::quads::Quads;
use crate::model::{Content, Line, Section};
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
