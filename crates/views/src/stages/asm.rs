//! The JIT's best code for each function, disassembled, between the lines of source that it comes from.

use std::collections::BTreeSet;

use whet_base::{Diagnostic, Sources, Span};
use whet_clif::MachineCode;
use whet_opt::{Level, Optimizer};
use yaxpeax_x86::amd64::{InstDecoder, Instruction, Opcode, Operand};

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

struct Decoded {
    offset: usize,
    text: String,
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

/// Follows the jumps, since tables and constants lie among the instructions. Also gives the targets of the jumps.
fn disassemble(code: &MachineCode) -> (Vec<Decoded>, BTreeSet<usize>) {
    let (mut instructions, mut labels, mut pending) = (std::collections::BTreeMap::new(), BTreeSet::new(), vec![0]);
    while let Some(offset) = pending.pop() {
        let Some((instruction, length)) = decode(&code.bytes, offset).filter(|_| !instructions.contains_key(&offset))
        else {
            continue;
        };
        let (opcode, end) = (instruction.opcode(), offset + length);
        let displacement = match (instruction.operand_count() > 0).then(|| instruction.operand(0)) {
            Some(Operand::ImmediateI8 { imm }) => Some(imm as isize),
            Some(Operand::ImmediateI32 { imm }) => Some(imm as isize),
            _ => None,
        };
        let mnemonic = opcode.to_string();
        let (text, targets) = match displacement {
            Some(displacement) if mnemonic.starts_with('j') => {
                let target = end.wrapping_add_signed(displacement);
                (format!("{mnemonic} L{target:x}"), vec![target])
            }
            None if opcode == Opcode::JMP => {
                let targets = jump_table(&code.bytes, end, &labels);
                (
                    format!(
                        "{instruction}  ; {}",
                        targets.iter().map(|it| format!("L{it:x}")).collect::<Vec<_>>().join(", ")
                    ),
                    targets,
                )
            }
            _ => (named(code, &instruction, offset..end), Vec::new()),
        };
        instructions.insert(offset, text);
        labels.extend(&targets);
        pending.extend(targets);
        pending.extend((!matches!(opcode, Opcode::JMP | Opcode::RETURN | Opcode::UD2)).then_some(end));
    }
    (instructions.into_iter().map(|(offset, text)| Decoded { offset, text }).collect(), labels)
}

fn decode(bytes: &[u8], offset: usize) -> Option<(Instruction, usize)> {
    let instruction = InstDecoder::default().decode_slice(bytes.get(offset..)?).ok()?;
    Some((instruction, (0u64 + yaxpeax_arch::LengthedInstruction::len(&instruction)) as usize))
}

/// A table of 32-bit offsets follows its jump, and ends where code begins again.
fn jump_table(bytes: &[u8], table: usize, labels: &BTreeSet<usize>) -> Vec<usize> {
    let mut end = labels.range(table..).next().copied().unwrap_or(bytes.len());
    let mut targets = Vec::new();
    for (index, entry) in bytes[table..].as_chunks::<4>().0.iter().enumerate() {
        let target = table.wrapping_add_signed(i32::from_le_bytes(*entry) as isize);
        if table + 4 * index >= end || target >= bytes.len() {
            break;
        }
        end = if target > table { end.min(target) } else { end };
        targets.push(target);
    }
    targets
}

/// The instruction, with a name in place of any address. Addresses differ from run to run.
fn named(code: &MachineCode, instruction: &Instruction, place: std::ops::Range<usize>) -> String {
    let text = instruction.to_string();
    if let Some((_, callee)) = code.calls.iter().find(|(offset, _)| place.contains(&(*offset as usize))) {
        let kept = text.rfind([' ', ',']).map_or(text.as_str(), |last| &text[..last]);
        return format!("{kept} {callee}");
    }
    let number =
        text.rsplit_once(" 0x").and_then(|(start, digits)| Some((start, u64::from_str_radix(digits, 16).ok()?)));
    let name =
        number.and_then(|(start, number)| Some((start, &code.names.iter().find(|(address, _)| *address == number)?.1)));
    name.map_or(text.clone(), |(start, name)| format!("{start} &{name}"))
}
