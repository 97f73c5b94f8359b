//! The ways to run a program, and one way to run a command.

use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs};

use clap::ValueEnum;
use wait_timeout::ChildExt;

const PATIENCE: Duration = Duration::from_secs(300);

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Engine {
    /// The JIT's first tier alone, so with none of our passes
    Baseline,
    /// The JIT, which optimises a function at its first call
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
            Engine::Baseline => return execute(whet(&["run"]).env("WHET_JIT_STRESS", i32::MAX.to_string())),
            Engine::Cranelift => return execute(whet(&["run"]).env("WHET_JIT_STRESS", "0")),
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
                let mut program = Command::new(dotnet_root()?.join("dotnet"));
                program.arg(source.with_extension("dll"));
                (roslyn(source)?, program)
            }
        };
        if built.status == Some(0) { execute(&mut program) } else { Ok(built) }
    }
}

/// Compiles with the settings that whet gives a file without a project.
pub fn roslyn(source: &Path) -> io::Result<Outcome> {
    let (root, usings) = (dotnet_root()?, source.with_extension("usings"));
    let namespaces = ["", ".Collections.Generic", ".IO", ".Linq", ".Net.Http", ".Threading", ".Threading.Tasks"];
    fs::write(&usings, namespaces.map(|name| format!("global using System{name};\n")).concat())?;
    let framework = r#"{"runtimeOptions":{"framework":{"name":"Microsoft.NETCore.App","version":"10.0.0"}}}"#;
    fs::write(source.with_extension("runtimeconfig.json"), framework)?;

    let mut command = Command::new(root.join("dotnet"));
    command.arg(newest(&root.join("sdk"))?.join("Roslyn/bincore/csc.dll"));
    command.args(["-shared", "-noconfig", "-nologo", "-nostdlib", "-optimize+", "-unsafe", "-warn:0"]);
    for entry in newest(&root.join("packs/Microsoft.NETCore.App.Ref"))?.join("ref/net10.0").read_dir()? {
        let path = entry?.path();
        command.args(path.extension().is_some_and(|it| it == "dll").then(|| format!("-r:{}", path.display())));
    }
    execute(command.arg(format!("-out:{}", source.with_extension("dll").display())).arg(usings).arg(source))
}

fn dotnet_root() -> io::Result<PathBuf> {
    env::var_os("DOTNET_ROOT").map(PathBuf::from).ok_or_else(|| io::Error::other("set DOTNET_ROOT to the .NET 10 SDK"))
}

fn newest(folder: &Path) -> io::Result<PathBuf> {
    let versions = folder.read_dir()?.flatten().filter(|entry| entry.file_name().to_string_lossy().starts_with("10."));
    versions.map(|entry| entry.path()).max().ok_or_else(|| io::Error::other(format!("{} lacks 10", folder.display())))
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
