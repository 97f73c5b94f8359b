//! The memory of whole programs: a full heap or stack, the collector under stress, and the rights of pages.

use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::Command;

use libtest_mimic::Trial;

use crate::executables::{printed, whet_in};
use crate::{package, text, trial};

const SIGABRT: i32 = 6;

type Test = fn(run: &dyn Fn(&str) -> Command);

pub fn trials() -> Vec<Trial> {
    let tests = [
        ("a_full_heap_throws", a_full_heap_throws as Test),
        ("a_full_heap_with_no_handler_aborts", a_full_heap_with_no_handler_aborts),
        ("stress_frees_only_the_dead", stress_frees_only_the_dead),
        ("memory_goes_back_after_a_peak", memory_goes_back_after_a_peak),
        ("abandoned_waits_are_freed", abandoned_waits_are_freed),
        ("every_stack_overflows_alike", every_stack_overflows_alike),
        ("a_bad_access_is_reported", a_bad_access_is_reported),
        ("no_page_is_writable_and_executable", no_page_is_writable_and_executable),
        ("the_soak_runs", the_soak_runs),
    ];
    let engines = [("jit", &[][..]), ("vm", &["--vm"]), ("llvm", &["-O"])];
    let on_each = |(name, test): (&str, Test)| {
        engines.map(|(engine, options)| {
            trial(format!("memory::{engine}::{name}"), move || {
                let folder = tempfile::tempdir().unwrap();
                test(&|program| run(folder.path(), options, program));
            })
        })
    };
    tests.into_iter().flat_map(on_each).collect()
}

fn run(folder: &Path, options: &[&str], program: &str) -> Command {
    let mut command = whet_in(folder, &["run", "-c", "Release"]);
    command.args(options).arg(package().join("tests/memory").join(program)).arg("--");
    command
}

/// What the program prints before it runs out of memory for good.
fn until_exhausted(command: &mut Command) -> String {
    let output = command.env("DOTNET_GCHeapHardLimit", "0x3000000").output().unwrap();
    assert_eq!((text(&output.stderr).as_str(), output.status.signal()), ("Out of memory.\n", Some(SIGABRT)));
    text(&output.stdout)
}

fn a_full_heap_throws(run: &dyn Fn(&str) -> Command) {
    let attempts = ["large arrays", "small objects", "strings", "one string", "no room to throw", "threads"];
    let caught = attempts.map(|name| format!("{name}: Exception of type 'System.OutOfMemoryException' was thrown.\n"));
    assert_eq!(until_exhausted(&mut run("full-heap.cs")), caught.concat() + "finally\n");
}

fn a_full_heap_with_no_handler_aborts(run: &dyn Fn(&str) -> Command) {
    assert_eq!(until_exhausted(&mut run("no-handler.cs")), "filling\n");
}

fn stress_frees_only_the_dead(run: &dyn Fn(&str) -> Command) {
    let expected = "freed memory is poisoned: True\nhidden pointer: 448\n\
        callback: brown dog fox jumps lazy one over quick the\n";
    assert_eq!(printed(run("stress.cs").env("WHET_GC_STRESS", "1").env("WHET_JIT_STRESS", "0")), expected);
}

fn memory_goes_back_after_a_peak(run: &dyn Fn(&str) -> Command) {
    assert_eq!(printed(&mut run("release.cs")), "True\n");
}

fn abandoned_waits_are_freed(run: &dyn Fn(&str) -> Command) {
    assert_eq!(printed(&mut run("abandoned-waits.cs")), "done\n");
}

fn every_stack_overflows_alike(run: &dyn Fn(&str) -> Command) {
    for place in ["thread", "pool", "finalizer", "native thread", "buffers", "large frames"] {
        let output = run("overflow.cs").arg(place).output().unwrap();
        assert_eq!([text(&output.stdout), text(&output.stderr)], [place, "Stack overflow.\n"]);
        assert_eq!(output.status.signal(), Some(SIGABRT), "{place}");
    }
}

fn a_bad_access_is_reported(run: &dyn Fn(&str) -> Command) {
    let output = run("null-span.cs").output().unwrap();
    let report = "Fatal error. The program read or wrote memory that it does not own.\n";
    assert_eq!([text(&output.stdout), text(&output.stderr)], ["filling", report]);
    assert_eq!(output.status.signal(), Some(SIGABRT));
}

fn no_page_is_writable_and_executable(run: &dyn Fn(&str) -> Command) {
    let maps = printed(&mut run("maps.cs"));
    let rights: Vec<&str> = maps.lines().filter_map(|line| line.split(' ').nth(1)).collect();
    assert!(rights.contains(&"r-xp") && !rights.iter().any(|rights| rights.contains("wx")), "{maps}");
}

fn the_soak_runs(run: &dyn Fn(&str) -> Command) {
    assert_eq!(printed(run("soak.cs").arg("10")), "finalisers kept up\n");
}
