//! Runs random programs in several ways, which must agree.

use std::ops::Range;
use std::path::Path;
use std::{fs, io};

use crate::code::{Code, code};
use crate::engines::{Engine, Outcome};
use crate::generate::{self, PRELUDE};
use crate::reduce::reduce;

/// Two engines that differ over a program.
#[derive(Debug)]
pub struct Disagreement {
    pub seed: u64,
    pub engines: [Engine; 2],
    /// What each printed.
    pub reports: [String; 2],
}

/// The programs of these seeds, as one source. Each prints a line.
pub fn source(seeds: Range<u64>) -> String {
    whole(seeds.map(|seed| (seed, generate::program(seed))))
}

fn whole(programs: impl IntoIterator<Item = (u64, Code)>) -> String {
    let run = |(seed, program)| (Code::from(format!("Log.Run(\"{seed}\", P{seed}.Run);\n")), program);
    let (calls, classes): (Vec<_>, Vec<_>) = programs.into_iter().map(run).unzip();
    code![calls, classes].indented() + PRELUDE
}

/// Holds each engine against the first, which must run the programs to their end.
pub fn compare(whet: &Path, engines: &[Engine], seeds: Range<u64>) -> io::Result<Option<Disagreement>> {
    let text = source(seeds.clone());
    let expected = run(whet, engines[0], &text)?;
    for &engine in &engines[1..] {
        let found = run(whet, engine, &text)?;
        if expected.status == Some(0) && found.status == Some(0) && found.output == expected.output {
            continue;
        }
        let (engines, middle) = ([engines[0], engine], seeds.start.midpoint(seeds.end));
        for half in [seeds.start..middle, middle..seeds.end].into_iter().filter(|_| seeds.end - seeds.start > 1) {
            if let Some(disagreement) = compare(whet, &engines, half)? {
                return Ok(Some(disagreement));
            }
        }
        let reports = [expected, found].map(|it| format!("status {:?}\n{}{}", it.status, it.output, it.errors));
        return Ok(Some(Disagreement { seed: seeds.start, engines, reports }));
    }
    Ok(None)
}

/// The smallest form of a program that the first engine runs, and the second runs otherwise or not at all.
pub fn reduced(whet: &Path, [first, second]: [Engine; 2], seed: u64) -> String {
    let mut differs = |program: &Code| {
        let text = whole([(seed, program.clone())]);
        let expected = run(whet, first, &text).ok().filter(|it| it.status == Some(0));
        expected.is_some_and(|it| run(whet, second, &text).is_ok_and(|found| found.output != it.output))
    };
    whole([(seed, reduce(generate::program(seed), &mut differs))])
}

fn run(whet: &Path, engine: Engine, text: &str) -> io::Result<Outcome> {
    let folder = tempfile::tempdir()?;
    let source = folder.path().join("app.cs");
    fs::write(&source, text)?;
    engine.run(whet, &source)
}
