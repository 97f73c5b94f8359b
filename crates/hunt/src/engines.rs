//! The ways to run a program, and one way to run a command.

use std::fs;
use std::io::{self, Read, Seek};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use clap::ValueEnum;
use wait_timeout::ChildExt;

use crate::roslyn::Sdk;

const PATIENCE: Duration = Duration::from_secs(300);

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Engine {
    /// The JIT's first tier alone, so with none of our passes
    Baseline,
    /// The JIT's second tier alone
    Quick,
    /// The JIT's last tier alone
    Cranelift,
    /// The JIT, which moves between tiers in the middle of loops
    Tiers,
    Vm,
    Llvm,
    /// Roslyn and .NET, from the SDK in `DOTNET_ROOT`
    Dotnet,
}

/// How a command ended.
pub struct Outcome {
    /// Nothing if it was killed, by a signal or for taking too long.
    pub status: Option<i32>,
    pub output: String,
    pub errors: String,
}

impl Engine {
    /// Writes what it needs beside the source.
    pub fn run(self, whet: &Path, source: &Path) -> io::Result<Outcome> {
        let whet = |words: &[&str]| {
            let mut command = Command::new(whet);
            command.args(words).args(["-c", "Release", "--format", "msbuild"]).arg(source);
            command
        };
        let (built, mut program) = match self {
            Engine::Baseline => return execute(whet(&["run"]).env("WHET_JIT_TIER", "baseline")),
            Engine::Quick => return execute(whet(&["run"]).env("WHET_JIT_TIER", "quick")),
            Engine::Cranelift => return execute(whet(&["run"]).env("WHET_JIT_TIER", "full")),
            Engine::Tiers => return execute(whet(&["run"]).env("WHET_JIT_STRESS", "3")),
            Engine::Vm => return execute(&mut whet(&["run", "--vm"])),
            Engine::Llvm => {
                let (executable, cache) = (source.with_extension("out"), source.with_extension("cache"));
                (
                    execute(whet(&["build"]).arg("-o").arg(&executable).env("WHET_CACHE", cache))?,
                    Command::new(executable),
                )
            }
            Engine::Dotnet => {
                let (built, mut program) = Sdk::find()?.compile(source, &[])?;
                // With its optimiser on, .NET 10 crashes on a few of these programs.
                program.env("DOTNET_JITMinOpts", "1");
                (built, program)
            }
        };
        if built.status == Some(0) { execute(&mut program) } else { Ok(built) }
    }
}

pub fn execute(command: &mut Command) -> io::Result<Outcome> {
    let (output, errors) = (tempfile::tempfile()?, tempfile::tempfile()?);
    let mut child = command.stdin(Stdio::null()).stdout(output.try_clone()?).stderr(errors.try_clone()?).spawn()?;
    let status = child.wait_timeout(PATIENCE)?;
    if status.is_none() {
        child.kill()?;
        child.wait()?;
    }
    let read = |mut file: fs::File| {
        let mut bytes = Vec::new();
        file.rewind().and_then(|()| file.read_to_end(&mut bytes)).map(|_| String::from_utf8_lossy(&bytes).into_owned())
    };
    Ok(Outcome { status: status.and_then(|status| status.code()), output: read(output)?, errors: read(errors)? })
}
