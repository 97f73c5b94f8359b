//! The JIT's best code for each function, disassembled, between the lines of source that it comes from.

mod disassembly;

use whet_base::{Diagnostic, Sources, Span};
use whet_clif::MachineCode;
use whet_opt::{Level, Optimizer};

use self::disassembly::{Decoded, disassemble};
use crate::Subject;
use crate::model::{Content, Line, Section};

const SAVED_REGISTERS: [&str; 5] = ["rbx", "r12", "r13", "r14", "r15"];

pub fn sections(subject: &Subject) -> Result<Vec<Section>, Diagnostic> {
    let optimizer = Optimizer::new(subject.program, Level::Full);
    let section = |function: crate::subject::Compiled| {
        let code = whet_clif::listing(subject.program, function.func, optimizer.optimize(function.func)?)?;
        Ok(Section::new(function.name, function.span, Content::Listing(listing(&subject.symbols.sources, &code))))
    };
    subject.functions()?.into_iter().map(section).collect()
}

fn listing(sources: &Sources, code: &MachineCode) -> Vec<Line> {
    let (instructions, labels) = disassemble(code);
    let texts: Vec<&str> = instructions.iter().map(|it| it.text.as_str()).collect();
    let prologue = texts.iter().take_while(|text| is_frame_setup(text)).count();
    let (mut lines, mut heading) = (Vec::new(), String::new());
    for (index, Decoded { offset, text }) in instructions.iter().enumerate() {
        let after = code.spans.partition_point(|(range, _)| range.end as usize <= *offset);
        let mut span =
            code.spans.get(after).filter(|(range, _)| range.start as usize <= *offset).map_or(Span::NONE, |it| it.1);
        let is_epilogue =
            texts[index..].iter().find(|text| !is_frame_teardown(text)).is_some_and(|text| text.starts_with("ret"));
        let wanted = if index < prologue || is_epilogue {
            span = Span::NONE;
            Some(if index < prologue { "prologue" } else { "epilogue" }.to_owned())
        } else {
            source_line(sources, span)
        };
        lines.extend(labels.contains(offset).then(|| Line::new(format!("L{offset:x}:"), Span::NONE)));
        if let Some(wanted) = wanted.filter(|wanted| *wanted != heading) {
            lines.push(Line::new(format!("    ; {wanted}"), span));
            heading = wanted;
        }
        lines.push(Line::new(format!("    {text}"), span));
        if is_epilogue && text.starts_with("ret") {
            heading.clear();
        }
    }
    lines
}

fn source_line(sources: &Sources, span: Span) -> Option<String> {
    let file = sources.get(span.file)?;
    let start = file.text[..span.start as usize].rfind('\n').map_or(0, |newline| newline + 1);
    let name = file.path.rsplit('/').next()?;
    Some(format!("{name}:{}  {}", file.position(span.start).line, file.text[start..].lines().next()?.trim()))
}

fn is_frame_setup(text: &str) -> bool {
    let saves = text.starts_with("mov qword [rsp") && SAVED_REGISTERS.iter().any(|register| text.ends_with(register));
    saves || matches!(text, "push rbp" | "mov rbp, rsp") || text.starts_with("sub rsp,")
}

fn is_frame_teardown(text: &str) -> bool {
    let restores = SAVED_REGISTERS.iter().any(|register| text.starts_with(&format!("mov {register}, qword [rsp")));
    restores || matches!(text, "pop rbp" | "mov rsp, rbp") || text.starts_with("add rsp,")
}
