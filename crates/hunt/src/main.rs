//! The command line of the hunts.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{fs, io};

use clap::{Parser, Subcommand};
use whet_hunt::engines::Engine;
use whet_hunt::mutants::{self, Verdict};
use whet_hunt::programs;
use whet_hunt::roslyn::Roslyn;

/// Programs in one source, which share the cost of starting each engine.
const BATCH: u64 = 50;

/// Hunts for faults in whet.
#[derive(Parser)]
struct Cli {
    /// The compiler to try
    #[arg(long, global = true, default_value = "target/release/whet")]
    whet: PathBuf,
    /// The first seed
    #[arg(long, global = true, default_value = "0")]
    seed: u64,
    /// How many seeds
    #[arg(long, global = true, default_value = "1")]
    count: u64,
    #[command(subcommand)]
    hunt: Hunt,
}

#[derive(Subcommand)]
enum Hunt {
    /// Run random programs on each engine, and compare with the first
    Programs {
        #[arg(default_values = ["baseline", "quick", "cranelift", "tiers", "vm", "llvm", "dotnet"], num_args = 2..)]
        engines: Vec<Engine>,
    },
    /// Print the programs
    Show,
    /// Print the smallest form of a program over which two engines disagree
    Reduce { first: Engine, second: Engine },
    /// Break the given programs, and compare whet's verdicts with Roslyn's
    Mutants {
        /// Where to write those that they differ over
        #[arg(long, default_value = "target/mutants")]
        keep: PathBuf,
        #[arg(required = true)]
        sources: Vec<PathBuf>,
    },
    /// Check the verdicts in a table of one-line programs against Roslyn
    Rules { table: PathBuf },
}

fn main() -> io::Result<ExitCode> {
    let Cli { whet, seed, count, hunt } = Cli::parse();
    let seeds = seed..seed + count;
    let findings = match hunt {
        Hunt::Programs { engines } => compare_programs(&whet, &engines, seeds)?,
        Hunt::Mutants { keep, sources } => compare_verdicts(&whet, &sources, &keep, seeds)?,
        Hunt::Rules { table } => check_table(&fs::read_to_string(table)?)?,
        Hunt::Show => print(&programs::source(seeds)),
        Hunt::Reduce { first, second } => print(&programs::reduced(&whet, [first, second], seed)),
    };
    Ok(if findings == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn print(source: &str) -> u64 {
    print!("{source}");
    0
}

fn compare_programs(whet: &Path, engines: &[Engine], seeds: Range<u64>) -> io::Result<u64> {
    for first in seeds.clone().step_by(BATCH as usize) {
        let batch = first..seeds.end.min(first + BATCH);
        if let Some(found) = programs::compare(whet, engines, batch.clone())? {
            println!("seed {} differs", found.seed);
            found.engines.iter().zip(found.reports).for_each(|(engine, report)| println!("{engine:?}: {report}"));
            return Ok(1);
        }
        println!("seeds {} to {} agree", seeds.start, batch.end - 1);
    }
    Ok(0)
}

fn compare_verdicts(whet: &Path, sources: &[PathBuf], keep: &Path, seeds: Range<u64>) -> io::Result<u64> {
    let sources = sources.iter().map(fs::read_to_string).collect::<io::Result<Vec<_>>>()?;
    let mut roslyn = Roslyn::start()?;
    let (mut accepted, mut findings) = (0, 0);
    for seed in seeds.clone() {
        let text = mutants::mutant(&sources, seed);
        let finding = match (mutants::judge(whet, &text)?, roslyn.judge(&text)?) {
            (Verdict::Rejected(_), Verdict::Rejected(_)) => continue,
            (Verdict::Accepted, Verdict::Accepted) => {
                accepted += 1;
                continue;
            }
            (Verdict::Failed(report), _) | (_, Verdict::Failed(report)) => format!("failed with {report}"),
            (Verdict::Rejected(error), _) => format!("only whet rejects it: {error}"),
            (_, Verdict::Rejected(error)) => format!("only Roslyn rejects it: {error}"),
        };
        findings += 1;
        fs::create_dir_all(keep).and_then(|()| fs::write(keep.join(format!("{seed}.cs")), text))?;
        println!("seed {seed}: {finding}");
    }
    println!("{findings} of {} differ; both accept {accepted}", seeds.end - seeds.start);
    Ok(findings)
}

fn check_table(table: &str) -> io::Result<u64> {
    let (header, programs) = table.split_once("\n\n").ok_or_else(|| io::Error::other("the table has no header"))?;
    let (mut roslyn, mut findings) = (Roslyn::start()?, 0);
    for (expected, program) in programs.lines().filter_map(|line| line.split_once(' ')) {
        let verdict = match roslyn.judge(&format!("{header}\n{program}\nclass Entry {{ static void Main() {{ }} }}"))? {
            Verdict::Accepted => "valid".to_owned(),
            Verdict::Rejected(errors) | Verdict::Failed(errors) => errors,
        };
        if verdict != expected && !verdict.contains(&format!("error {expected}:")) {
            findings += 1;
            println!("{expected} {program}\n    Roslyn says: {verdict}");
        }
    }
    Ok(findings)
}
