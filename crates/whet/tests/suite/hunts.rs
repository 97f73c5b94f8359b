//! Short runs of the hunts, with fixed seeds.

use std::fs;
use std::path::Path;

use libtest_mimic::Trial;
use whet_hunt::engines::Engine;
use whet_hunt::mutants::{self, Verdict};

use crate::{case, package, trial};

pub fn trials() -> Vec<Trial> {
    vec![
        trial("hunts::random_programs_agree".into(), random_programs_agree),
        trial("hunts::mutants_get_a_verdict".into(), mutants_get_a_verdict),
        trial("hunts::a_short_but_deep_program_builds".into(), a_short_but_deep_program_builds),
    ]
}

fn whet() -> &'static Path {
    Path::new(env!("CARGO_BIN_EXE_whet"))
}

fn random_programs_agree() {
    let engines = [Engine::Baseline, Engine::Quick, Engine::Cranelift, Engine::Tiers, Engine::Vm, Engine::Llvm];
    let disagreement = whet_hunt::programs::compare(whet(), &engines, 0..12).unwrap();
    assert!(disagreement.is_none(), "{disagreement:#?}");
}

fn mutants_get_a_verdict() {
    let mut paths = case::entries(&package().join("tests/cases/core"));
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "cs"));
    let sources: Vec<String> =
        paths.iter().map(|path| String::from_utf8_lossy(&fs::read(path).unwrap()).into()).collect();
    let is_rejected = |&seed: &u64| match mutants::judge(whet(), &mutants::mutant(&sources, seed)).unwrap() {
        Verdict::Accepted => false,
        Verdict::Rejected(_) => true,
        Verdict::Failed(report) => panic!("seed {seed}: {report}"),
    };
    let rejected = (0..100).filter(is_rejected).count();
    assert!((50..100).contains(&rejected), "{rejected} of 100 were rejected");
}

/// It is too short to be checked in parallel, but `build` still lowers it on other threads.
fn a_short_but_deep_program_builds() {
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join("deep.cs");
    let methods = ["F", "G"].map(|name| format!("static int {name}(int x) => {}x;", "~".repeat(1901))).concat();
    fs::write(&source, format!("class C {{ {methods} static void Main() => Console.Write(F(1) * G(2)); }}")).unwrap();
    let outcome = Engine::Llvm.run(whet(), &source).unwrap();
    assert_eq!(outcome.output, "6", "{}", outcome.errors);
}
