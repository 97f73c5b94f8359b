//! Breaks valid programs a little. whet must survive, and judge each as Roslyn does.

use std::ops::Range;
use std::path::Path;
use std::process::Command;
use std::{fs, io};

use fastrand::Rng;
use whet_base::FileId;
use whet_syntax::{ParseOptions, TokenKind, lex};

use crate::engines::{Outcome, execute};

/// How far apart, in tokens, two that trade places may be.
const REACH: usize = 40;

/// One of the sources, with a token deleted, doubled, moved or renamed, or with its end cut off.
pub fn mutant(sources: &[String], seed: u64) -> String {
    let mut rng = Rng::with_seed(seed);
    let text = &sources[rng.usize(..sources.len())];
    let tokens = lex(FileId(0), text, &ParseOptions::default()).tokens;
    let range = |index: usize| tokens[index].span(FileId(0)).range();
    let at = rng.usize(..tokens.len());
    let near = at.saturating_sub(REACH)..tokens.len().min(at + REACH);
    let replaced = |old: Range<usize>, new: &str| format!("{} {new} {}", &text[..old.start], &text[old.end..]);
    match rng.u8(..20) {
        0 => text[..range(at).start].into(),
        1..5 => replaced(range(at), ""),
        5 => replaced(range(at), &[&text[range(at)]; 2].join(" ")),
        6..9 if at + 1 < tokens.len() => {
            replaced(range(at).start..range(at + 1).end, &[&text[range(at + 1)], &text[range(at)]].join(" "))
        }
        // A token of the same sort gets past the parser, to the rules of types and flow.
        _ => {
            let sort = |index: usize| {
                let kind = tokens[index].kind;
                (kind.is_keyword(), matches!(kind, TokenKind::Identifier | TokenKind::Literal))
            };
            let words: Vec<usize> = near.filter(|&index| sort(index) != (false, false)).collect();
            let target = rng.choice(&words).copied().unwrap_or(at);
            let is_other = |&&index: &&usize| sort(index) == sort(target) && text[range(index)] != text[range(target)];
            let others: Vec<usize> = words.iter().filter(is_other).copied().collect();
            replaced(range(target), rng.choice(others).map_or("", |other| &text[range(other)]))
        }
    }
}

pub enum Verdict {
    Accepted,
    /// With the first error.
    Rejected(String),
    /// It crashed, hung or blamed itself.
    Failed(String),
}

/// What whet accepts, it also optimises. A debug build of whet verifies the IR on the way.
pub fn judge(whet: &Path, text: &str) -> io::Result<Verdict> {
    let folder = tempfile::tempdir()?;
    let source = folder.path().join("mutant.cs");
    fs::write(&source, text)?;
    let Outcome { status, errors, .. } =
        execute(Command::new(whet).args(["show", "opt", "--format", "msbuild"]).arg(source))?;
    Ok(match status {
        Some(0) => Verdict::Accepted,
        Some(1) if !errors.contains("WH0003") => {
            Verdict::Rejected(errors.lines().find(|line| line.contains("error")).unwrap_or(&errors).into())
        }
        _ => Verdict::Failed(format!("status {status:?}\n{errors}")),
    })
}
