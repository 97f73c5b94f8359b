//! Times programs built by whet beside .NET: `cargo bench -p whet [-- NAME...]`.
//!
//! It needs the .NET 10 SDK, as `dotnet` on the path or in `$DOTNET_ROOT`. The two sides take turns, and the fastest
//! run of each counts. If their results differ, the benchmark stops.

#[expect(dead_code, reason = "here .NET itself says what is expected")]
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
/// Enough for .NET to reach its last tier.
const AREA_PASSES: &str = "8";

const PROJECT: &str = r#"<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup>
<OutputType>Exe</OutputType><TargetFramework>net10.0</TargetFramework>
<ImplicitUsings>enable</ImplicitUsings><UseAppHost>false</UseAppHost>
</PropertyGroup></Project>"#;

struct Run {
    seconds: f64,
    megabytes: f64,
    output: String,
}

fn main() {
    let filters: Vec<String> = env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let chosen = |folder: &str| {
        let mut cases = Case::all_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder));
        cases.retain(|case| filters.is_empty() || filters.iter().any(|filter| case.name.contains(filter)));
        cases
    };
    for cases in ["tests/cases/bench", "benches/programs"].map(chosen).iter().filter(|cases| !cases.is_empty()) {
        compare_programs(cases);
    }
    chosen("benches").iter().filter(|case| case.name == "benches/areas").for_each(compare_areas);
}

fn compare_programs(cases: &[Case]) {
    println!("| Program | .NET s | whet s | Speed | .NET MB | whet MB |\n| --- | --: | --: | --: | --: | --: |");
    let (mut speed, mut memory) = (0.0, 0.0);
    for case in cases {
        let [theirs, ours] = fastest_runs(case);
        speed += (theirs.seconds / ours.seconds).ln() / cases.len() as f64;
        memory += (ours.megabytes / theirs.megabytes).ln() / cases.len() as f64;
        let times = format!("{:.2} | {:.2} | {:.2}x", theirs.seconds, ours.seconds, theirs.seconds / ours.seconds);
        println!("| {} | {times} | {:.0} | {:.0} |", case.name, theirs.megabytes, ours.megabytes);
    }
    println!("\nGeometric means: {:.2}x the speed of .NET, in {:.2}x its memory.\n", speed.exp(), memory.exp());
}

fn fastest_runs(case: &Case) -> [Run; 2] {
    let folder = tempfile::tempdir().unwrap();
    let [mut theirs, mut ours] = build_both(case, folder.path());
    // .NET is at its fastest without ICU.
    theirs.env("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1");
    let (their_runs, our_runs): (Vec<_>, Vec<_>) = (0..ROUNDS).map(|_| (run(&mut theirs), run(&mut ours))).unzip();
    assert!(our_runs.iter().all(|run| run.output == their_runs[0].output), "the outputs of {} differ", case.name);
    [their_runs, our_runs].map(|runs| runs.into_iter().min_by(|a, b| a.seconds.total_cmp(&b.seconds)).unwrap())
}

/// The program times itself. It prints a line for each workload on a small input, and then one for a large input.
fn compare_areas(case: &Case) {
    let folder = tempfile::tempdir().unwrap();
    let [theirs, ours] = build_both(case, folder.path()).map(|mut command| run(command.arg(AREA_PASSES)).output);
    let speeds: Vec<(&str, f64)> = std::iter::zip(theirs.lines(), ours.lines())
        .map(|(theirs, ours)| {
            let [theirs, ours] = [theirs, ours].map(|line| line.split('\t').collect::<Vec<_>>());
            assert_eq!(theirs[2], ours[2], "the results of {} differ", ours[0]);
            (ours[0], theirs[1].parse::<f64>().unwrap() / ours[1].parse::<f64>().unwrap())
        })
        .collect();
    println!("| Workload | Small input | Large input |\n| --- | --: | --: |");
    for &[(name, small), (_, large)] in speeds.as_chunks().0 {
        println!("| {} | {small:.2}x | {large:.2}x |", name.trim_end_matches(", small"));
    }
}

/// The commands that run the program on .NET, and as whet built it.
fn build_both(case: &Case, folder: &Path) -> [Command; 2] {
    [build_with_dotnet(case, folder), build_with_whet(case, folder)].map(|words| {
        let mut command = Command::new(&words[0]);
        case.feed(command.args(&words[1..])).stdout(Stdio::piped());
        command
    })
}

fn build_with_dotnet(case: &Case, folder: &Path) -> Vec<OsString> {
    let dotnet = env::var_os("DOTNET_ROOT").map_or(PathBuf::from("dotnet"), |root| Path::new(&root).join("dotnet"));
    case.sources.iter().for_each(|(name, text)| fs::write(folder.join(name), text).unwrap());
    fs::write(folder.join("app.csproj"), PROJECT).unwrap();
    build(Command::new(&dotnet).current_dir(folder).args(["build", "-c", "Release", "-o", "dotnet"]));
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

fn run(command: &mut Command) -> Run {
    let (start, mut output) = (Instant::now(), String::new());
    let mut child = command.spawn().unwrap();
    child.stdout.take().unwrap().read_to_string(&mut output).unwrap();
    let ending = child.wait4().unwrap();
    let seconds = start.elapsed().as_secs_f64();
    assert!(ending.status.success(), "{command:?} failed");
    Run { seconds, megabytes: ending.rusage.maxrss as f64 / f64::from(1 << 20), output }
}
