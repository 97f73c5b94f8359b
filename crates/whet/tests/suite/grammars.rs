//! `whet grammar`: its verdicts beside bison's, and the parsers that it writes for the examples.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use libtest_mimic::Trial;

use crate::{case, examples, package, text, trial, whet};

const EXAMPLES: [&str; 2] = ["calculator", "json"];

pub fn trials() -> Vec<Trial> {
    let of_examples = EXAMPLES.map(|name| examples().join(format!("grammars/{name}/{name}.y")));
    let verdicts = case::entries(&package().join("tests/grammars")).into_iter().chain(of_examples).map(|path| {
        trial(format!("grammar::conflicts::{}", path.file_stem().unwrap().display()), move || agrees_with_bison(&path))
    });
    let folders = EXAMPLES.map(|name| (name, examples().join("grammars").join(name)));
    let parsers = folders
        .into_iter()
        .chain([("notations", package().join("tests/parsers/notations"))])
        .map(|(name, folder)| trial(format!("grammar::generate::{name}"), move || generates_a_parser(&folder, name)));
    verdicts.chain(parsers).collect()
}

fn agrees_with_bison(grammar: &Path) {
    let folder = tempfile::tempdir().unwrap();
    let mut bison = Command::new("bison");
    let bison = bison.current_dir(&folder).env("LC_ALL", "C").args(["-Dlr.type=ielr", "-fsyntax-only"]).arg(grammar);
    let analysed = bison.output().expect("these tests need bison");
    let report = text(&analysed.stderr);
    assert!(analysed.status.success(), "{report}");
    let has_conflicts = report.contains("/reduce conflict");

    let checked = whet().args(["grammar", "check"]).arg(grammar).output().unwrap();
    let explanation = text(&checked.stderr);
    assert_eq!(checked.status.code(), Some(has_conflicts.into()), "{report}\n{explanation}");
    assert_eq!(explanation.contains("/reduce conflict") && explanation.contains("this input"), has_conflicts);
}

fn generates_a_parser(example: &Path, name: &str) {
    let folder = tempfile::tempdir().unwrap();
    let inputs = ["y", "l"].map(|extension| example.join(name).with_extension(extension));
    let parser = folder.path().join("Parser.cs");
    let generated = whet().args(["grammar", "generate"]).args(inputs).arg("-o").arg(&parser).output().unwrap();
    assert!(generated.status.success(), "{}", text(&generated.stderr));
    let input = File::open(example.with_extension("in")).unwrap();
    let ran = whet().arg("run").arg(&parser).stdin(input).output().unwrap();
    similar_asserts::assert_eq!(text(&ran.stdout), fs::read_to_string(example.with_extension("out")).unwrap());
}
