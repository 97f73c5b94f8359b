//! Runs each case on each back end, and compares what it does with what .NET did.

use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::Command;

use libtest_mimic::Trial;

use crate::case::Case;
use crate::{text, trial, whet};

/// Makes the command that runs a case, given a folder for what it needs to keep.
type BackEnd = fn(&Case, &Path) -> Command;

const BACK_ENDS: [(&str, BackEnd); 3] = [("jit", jit), ("vm", vm), ("llvm", llvm)];

/// Short programs would not leave the JIT's first tier by themselves.
const LATER_TIERS: [(&str, BackEnd); 2] = [("quick", quick), ("tiers", tiers)];
const SUITES_FOR_LATER_TIERS: [&str; 4] = ["core/", "faults/", "language/", "modern/"];

pub fn trials(case: &Case) -> impl Iterator<Item = Trial> {
    let later_tiers = SUITES_FOR_LATER_TIERS.iter().any(|suite| case.name.starts_with(suite)).then_some(LATER_TIERS);
    BACK_ENDS.into_iter().chain(later_tiers.into_iter().flatten()).map(|(name, back_end)| {
        let case = case.clone();
        let is_too_slow = name == "vm" && case.name.starts_with("bench/");
        trial(format!("{name}::{}", case.name), move || {
            if is_too_slow { check_small(&case) } else { check(&case, back_end, false) }
        })
    })
}

fn jit(case: &Case, _: &Path) -> Command {
    run(case, &[])
}

fn quick(case: &Case, _: &Path) -> Command {
    let mut command = run(case, &[]);
    command.env("WHET_JIT_TIER", "quick");
    command
}

fn tiers(case: &Case, _: &Path) -> Command {
    let mut command = run(case, &[]);
    command.env("WHET_JIT_STRESS", "5");
    command
}

fn vm(case: &Case, _: &Path) -> Command {
    run(case, &["--vm"])
}

fn run(case: &Case, options: &[&str]) -> Command {
    let mut command = whet();
    command.args(["run", "-c", "Release"]).args(options).arg(&case.path).arg("--");
    command
}

fn llvm(case: &Case, folder: &Path) -> Command {
    let executable = folder.join("app");
    let built = whet().arg("build").arg(&case.path).arg("-o").arg(&executable).output().unwrap();
    assert!(built.status.success(), "{}", text(&built.stderr));
    Command::new(executable)
}

pub fn check(case: &Case, back_end: impl Fn(&Case, &Path) -> Command, ignores_returns: bool) {
    let (outputs, empty) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let mut ran = case.feed(back_end(case, outputs.path()).current_dir(&empty)).output().unwrap();
    let status = ran.status.code().unwrap_or_else(|| 128 + ran.status.signal().unwrap());
    let errors = text(&ran.stderr);
    assert_eq!(status.to_string(), case.header("exit").unwrap_or("0"), "{errors}");
    assert!(errors.contains(case.header("stderr").unwrap_or("")), "{errors}");
    let mut expected = case.expected_output();
    if ignores_returns {
        [&mut expected, &mut ran.stdout].into_iter().for_each(|bytes| bytes.retain(|&byte| byte != b'\r'));
    }
    similar_asserts::assert_eq!(whet: text(&ran.stdout), dotnet: text(&expected));
    assert!(ran.stdout == expected, "the output differs in bytes that are not UTF-8");
}

/// A benchmark runs on the VM at a small size, where the JIT says what is right.
fn check_small(case: &Case) {
    let sizes = case.header("args").unwrap().split(' ').map(|size| size.parse::<u32>().unwrap().div_ceil(200));
    let sizes: Vec<String> = sizes.map(|size| size.to_string()).collect();
    let [interpreted, compiled] = [&["--vm"][..], &[]].map(|options| run(case, options).args(&sizes).output().unwrap());
    assert!(interpreted.status.success(), "{}", text(&interpreted.stderr));
    similar_asserts::assert_eq!(vm: text(&interpreted.stdout), jit: text(&compiled.stdout));
}
