//! The definitions of the chosen functions, cut from the module that `whet build` writes.

use whet_base::{Diagnostic, Span};
use whet_ir::Program;

use crate::Subject;
use crate::model::{Content, Line, Section};

/// A name longer than this may have lost its end.
const SHORTENED: usize = 100;

pub fn sections(subject: &Subject) -> Result<Vec<Section>, Diagnostic> {
    let module = (subject.llvm)()?;
    let definitions: Vec<(String, &str)> =
        module.split("\ndefine ").skip(1).filter_map(|rest| Some((symbol(rest)?, rest.split("\n}").next()?))).collect();
    let definition = |name: &str, span| {
        let is_wanted = |found: &str| found == name || (found.len() > SHORTENED && name.starts_with(found));
        let (_, text) = definitions.iter().find(|(found, _)| is_wanted(found))?;
        let lines = format!("define {text}\n}}").lines().map(|line| Line::new(line, Span::NONE)).collect();
        Some(Section::new(name, span, Content::Listing(lines)))
    };
    let (mut sections, mut absent) = (Vec::new(), Vec::new());
    for function in subject.functions()? {
        match definition(&function.name, function.span) {
            Some(section) => sections.push(section),
            None => absent.push(Line::new(function.name, function.span)),
        }
    }
    // `Main` is often inlined into its caller.
    if subject.is_whole_program {
        sections.extend(definition(&subject.program.name(subject.program.main_caller().into()), Span::NONE));
    }
    sections.extend(
        (!absent.is_empty())
            .then(|| Section::new("inlined into each caller, or never reached", Span::NONE, Content::Listing(absent))),
    );
    Ok(sections)
}

/// The name in `… @"name"(…` or `… @"12 name"(…`, where `\C3` stands for a byte.
fn symbol(definition: &str) -> Option<String> {
    let name = definition.lines().next()?.split('"').nth(1)?;
    let mut parts = name.trim_start_matches(|c: char| c.is_ascii_digit()).trim_start().split('\\');
    let mut bytes = parts.next()?.as_bytes().to_vec();
    for part in parts {
        let (escape, rest) = part.split_at_checked(2)?;
        bytes.push(u8::from_str_radix(escape, 16).ok()?);
        bytes.extend(rest.bytes());
    }
    String::from_utf8(bytes).ok()
}
