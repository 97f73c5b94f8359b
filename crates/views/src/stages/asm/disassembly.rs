//! Decodes x86-64 machine code, with labels for jumps and names for addresses.

use std::collections::{BTreeMap, BTreeSet};

use whet_clif::MachineCode;
use yaxpeax_x86::amd64::{InstDecoder, Instruction, Opcode, Operand};

pub(super) struct Decoded {
    pub offset: usize,
    pub text: String,
}

/// Follows the jumps, since tables and constants lie among the instructions. Also gives the targets of the jumps.
pub(super) fn disassemble(code: &MachineCode) -> (Vec<Decoded>, BTreeSet<usize>) {
    let (mut instructions, mut labels, mut pending) = (BTreeMap::new(), BTreeSet::new(), vec![0]);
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
                let labels: Vec<_> = targets.iter().map(|target| format!("L{target:x}")).collect();
                (format!("{instruction}  ; {}", labels.join(", ")), targets)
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
