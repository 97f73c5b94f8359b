//! Times the programs of `tests/cases/bench`, built by whet, beside .NET: `cargo bench -p whet [-- NAME...]`.
//!
//! It needs the .NET 10 SDK, as `dotnet` on the path or in `$DOTNET_ROOT`. The two sides take turns, and the fastest
//! run of each counts. A run with the wrong output stops the benchmark.

#[path = "../tests/suite/case.rs"]
mod case;

use std::ffi::OsString;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, fs};

use wait4::Wait4;

use crate::case::Case;

const ROUNDS: usize = 3;

#[derive(Clone, Copy)]
struct Cost {
    seconds: f64,
    megabytes: f64,
}

fn main() {
    let filters: Vec<String> = env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let mut cases = Case::all_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases/bench"));
    cases.retain(|case| filters.is_empty() || filters.iter().any(|filter| case.name.contains(filter)));
    println!("| Program | .NET s | whet s | Speed | .NET MB | whet MB |\n| --- | --: | --: | --: | --: | --: |");
    let (mut speed, mut memory) = (0.0, 0.0);
    for case in &cases {
        let [theirs, ours] = compare(case);
        speed += (theirs.seconds / ours.seconds).ln() / cases.len() as f64;
        memory += (ours.megabytes / theirs.megabytes).ln() / cases.len() as f64;
        let times = format!("{:.2} | {:.2} | {:.2}x", theirs.seconds, ours.seconds, theirs.seconds / ours.seconds);
        println!("| {} | {times} | {:.0} | {:.0} |", case.name, theirs.megabytes, ours.megabytes);
    }
    println!("\nGeometric means: {:.2}x the speed of .NET, in {:.2}x its memory.", speed.exp(), memory.exp());
}

fn compare(case: &Case) -> [Cost; 2] {
    let folder = tempfile::tempdir().unwrap();
    let programs = [build_with_dotnet(case, folder.path()), build_with_whet(case, folder.path())];
    let mut best = [Cost { seconds: f64::INFINITY, megabytes: 0.0 }; 2];
    for _ in 0..ROUNDS {
        for (best, program) in best.iter_mut().zip(&programs) {
            let cost = measure(case, program);
            if cost.seconds < best.seconds {
                *best = cost;
            }
        }
    }
    best
}

fn build_with_dotnet(case: &Case, folder: &Path) -> Vec<OsString> {
    let dotnet = env::var_os("DOTNET_ROOT").map_or(PathBuf::from("dotnet"), |root| Path::new(&root).join("dotnet"));
    fs::copy(&case.path, folder.join("app.cs")).unwrap();
    let options = ["build", "app.cs", "-c", "Release", "-o", "dotnet", "-p:PublishAot=false", "-p:UseAppHost=false"];
    build(Command::new(&dotnet).current_dir(folder).args(options));
    vec![dotnet.into(), folder.join("dotnet/app.dll").into()]
}

fn build_with_whet(case: &Case, folder: &Path) -> Vec<OsString> {
    let executable = folder.join("app");
    build(Command::new(env!("CARGO_BIN_EXE_whet")).arg("build").arg(&case.path).arg("-o").arg(&executable));
    vec![executable.into()]
}

fn build(command: &mut Command) {
    let output = command.output().unwrap_or_else(|error| panic!("cannot run {:?}: {error}", command.get_program()));
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&[output.stdout, output.stderr].concat()));
}

fn measure(case: &Case, program: &[OsString]) -> Cost {
    let mut command = Command::new(&program[0]);
    // .NET is at its fastest without ICU.
    command.args(&program[1..]).env("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1").stdout(Stdio::piped());
    let (start, mut output) = (Instant::now(), Vec::new());
    let mut child = case.feed(&mut command).spawn().unwrap();
    child.stdout.take().unwrap().read_to_end(&mut output).unwrap();
    let usage = child.wait4().unwrap().rusage;
    let seconds = start.elapsed().as_secs_f64();
    assert!(output == case.expected_output(), "{program:?} printed the wrong output for {}", case.name);
    Cost { seconds, megabytes: usage.maxrss as f64 / f64::from(1 << 20) }
}
