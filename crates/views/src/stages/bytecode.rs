//! The instructions of the virtual machine, numbered as its jumps name them.

use whet_base::Diagnostic;
use whet_opt::{Level, Optimizer};

use crate::Subject;
use crate::model::{Content, Line, Section};
use crate::subject::Compiled;

pub fn sections(subject: &Subject) -> Result<Vec<Section>, Diagnostic> {
    let optimizer = Optimizer::new(subject.program, Level::Full);
    let section = |Compiled { func, name, span, .. }| {
        let code = whet_vm::listing(subject.program, optimizer.optimize(func)?)?;
        let lines = code
            .lines
            .into_iter()
            .enumerate()
            .map(|(index, (text, span))| Line::new(format!("{index:4}  {text}"), span));
        let note = format!("{} registers, in a frame of {} bytes.", code.registers, code.frame_bytes);
        Ok(Section::new(name, span, Content::Listing(lines.collect())).note(note))
    };
    subject.functions()?.into_iter().map(section).collect()
}
