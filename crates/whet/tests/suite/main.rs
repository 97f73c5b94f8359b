//! Tests of the `whet` command, as a user runs it.

mod case;
mod command_line;
mod console;
mod debugging;
mod diagnostics;
mod executables;
mod grammars;
mod hunts;
mod limits;
mod memory;
mod mishaps;
mod newcomer;
mod programs;
mod projects;
mod repository;
mod targets;
mod vectors;
mod views;

use std::path::{Path, PathBuf};
use std::process::Command;

use libtest_mimic::{Arguments, Trial};

use crate::case::Case;

fn main() {
    // SAFETY: no other thread has started. Programs take their culture from these, and results must not depend on it.
    unsafe {
        std::env::set_var("LC_ALL", "C.UTF-8");
        std::env::remove_var("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT");
    }
    let suites = case::entries(&package().join("tests/cases")).into_iter().chain([examples()]);
    let mut trials = command_line::trials();
    trials.extend(console::trials());
    trials.extend(debugging::trials());
    trials.extend(executables::trials());
    trials.extend(grammars::trials());
    trials.extend(hunts::trials());
    trials.extend(limits::trials());
    trials.extend(memory::trials());
    trials.extend(mishaps::trials());
    trials.extend(newcomer::trials());
    trials.extend(projects::trials());
    trials.extend(repository::trials());
    trials.extend(vectors::trials());
    trials.extend(views::trials());
    trials.extend(benchmarks().map(|case| trial(format!("check::{}", case.name), move || compiles(&case))));
    let cases: Vec<Case> = suites.flat_map(|suite| Case::all_in(&suite)).collect();
    trials.extend(targets::trials(&cases));
    for case in cases {
        match diagnostics::trial_for(&case) {
            Some(trial) => trials.push(trial),
            None => trials.extend(programs::trials(&case)),
        }
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}

fn package() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).to_owned()
}

fn examples() -> PathBuf {
    package().join("../../examples")
}

/// Those that only `cargo bench` runs.
fn benchmarks() -> impl Iterator<Item = Case> {
    let areas = Case::all_in(&package().join("benches")).into_iter().filter(|case| case.name == "benches/areas");
    Case::all_in(&package().join("benches/programs")).into_iter().chain(areas)
}

fn compiles(case: &Case) {
    let checked = whet().arg("check").arg(&case.path).output().unwrap();
    assert!(checked.status.success(), "{}", text(&checked.stderr));
}

fn whet() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_whet"));
    command.env_remove("WHET_LIBRARY");
    command
}

fn trial(name: String, test: impl FnOnce() + Send + 'static) -> Trial {
    Trial::test(name, || {
        test();
        Ok(())
    })
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}
