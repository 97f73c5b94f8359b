//! Static data and descriptors.

use whet_abi::WORD;
use whet_ir::{Answer, Constant, Data, Symbol};

use crate::catalogue::Catalogue;
use crate::startup;
use crate::syntax::{list, quoted};

/// A member of a packed structure: its type and its value.
type Member = (String, String);

/// What follows the linkage in a definition.
pub fn data(catalogue: &Catalogue, data: &Data) -> String {
    let roots = startup::roots_section(catalogue.machine.platform);
    let section = if data.is_root { format!(", section \"{roots}\"") } else { String::new() };
    let align = data.align.max(if data.is_root { WORD } else { 1 });
    format!("{} {}{section}, align {align}", kind(data), structure(&members(catalogue, data)))
}

/// What follows the linkage in a declaration.
pub fn declaration(data: &Data) -> String {
    format!("{} [{} x i8], align {}", kind(data), data.size.max(1), data.align.max(1))
}

pub fn descriptor(catalogue: &Catalogue, words: &[Answer]) -> String {
    let word = |&answer: &Answer| match answer.into() {
        Constant::Address(symbol) => address(catalogue, symbol),
        Constant::Bits(bits) => ("i64".into(), bits.to_string()),
        Constant::Slot(_) | Constant::ThreadState => unreachable!("answers are static"),
    };
    format!("constant {}, align {WORD}", structure(&words.iter().map(word).collect::<Vec<_>>()))
}

fn kind(data: &Data) -> &'static str {
    if data.mutable { "global" } else { "constant" }
}

fn members(catalogue: &Catalogue, data: &Data) -> Vec<Member> {
    let mut relocations = data.relocations.clone();
    relocations.sort_by_key(|relocation| relocation.offset);
    let (mut members, mut position) = (Vec::new(), 0);
    for relocation in relocations {
        push_bytes(&mut members, data, position, relocation.offset);
        members.push(address(catalogue, relocation.target));
        position = relocation.offset + WORD;
    }
    // Even empty data has an address of its own.
    push_bytes(&mut members, data, position, data.size.max(1));
    members
}

fn push_bytes(members: &mut Vec<Member>, data: &Data, start: u32, end: u32) {
    let (start, end) = (start as usize, end as usize);
    let given = data.bytes.get(start..end.min(data.bytes.len())).unwrap_or_default();
    if !given.is_empty() {
        members.push((format!("[{} x i8]", given.len()), format!("c{}", quoted(given))));
    }
    if start + given.len() < end {
        members.push((format!("[{} x i8]", end - start - given.len()), "zeroinitializer".into()));
    }
}

fn address(catalogue: &Catalogue, symbol: Symbol) -> Member {
    ("ptr".into(), catalogue.name(symbol).into())
}

fn structure(members: &[Member]) -> String {
    let values = members.iter().map(|(ty, value)| format!("{ty} {value}"));
    format!("<{{ {} }}> <{{ {} }}>", list(members.iter().map(|(ty, _)| ty)), list(values))
}
