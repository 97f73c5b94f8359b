//! Roslyn, from the .NET 10 SDK in `DOTNET_ROOT`, with the settings that whet gives a file without a project.

use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::{env, fs};

use tempfile::TempDir;

use crate::engines::{Outcome, execute};
use crate::mutants::Verdict;

/// One process that judges many programs, since starting Roslyn costs far more than asking it.
pub struct Roslyn {
    process: Child,
    answers: BufReader<ChildStdout>,
    folder: TempDir,
}

impl Roslyn {
    pub fn start() -> io::Result<Roslyn> {
        let (sdk, folder) = (Sdk::find()?, tempfile::tempdir()?);
        let source = folder.path().join("roslyn.cs");
        fs::write(&source, include_str!("roslyn.cs"))?;
        let mut libraries = Vec::new();
        for name in ["Microsoft.CodeAnalysis.dll", "Microsoft.CodeAnalysis.CSharp.dll"] {
            libraries.push(folder.path().join(name));
            fs::copy(sdk.compiler.join(name), folder.path().join(name))?;
        }
        let (built, mut program) = sdk.compile(&source, &libraries)?;
        if built.status != Some(0) {
            return Err(io::Error::other(built.output));
        }
        program.arg(usings(&source)).args(&sdk.references);
        let mut process = program.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let answers = BufReader::new(process.stdout.take().expect("it is piped"));
        Ok(Roslyn { process, answers, folder })
    }

    pub fn judge(&mut self, text: &str) -> io::Result<Verdict> {
        let source = self.folder.path().join("mutant.cs");
        fs::write(&source, text)?;
        writeln!(self.process.stdin.as_ref().expect("it is piped"), "{}", source.display())?;
        let errors = (&mut self.answers).lines().next().ok_or_else(|| io::Error::other("Roslyn has crashed"))??;
        Ok(if errors.is_empty() { Verdict::Accepted } else { Verdict::Rejected(errors) })
    }
}

pub(crate) struct Sdk {
    dotnet: PathBuf,
    /// The folder of `csc.dll`.
    compiler: PathBuf,
    references: Vec<PathBuf>,
}

impl Sdk {
    pub fn find() -> io::Result<Sdk> {
        let root = env::var_os("DOTNET_ROOT").ok_or_else(|| io::Error::other("set DOTNET_ROOT to the .NET 10 SDK"))?;
        let root = Path::new(&root);
        let pack = newest(&root.join("packs/Microsoft.NETCore.App.Ref"))?.join("ref/net10.0");
        let mut references = pack.read_dir()?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
        references.retain(|path| path.extension().is_some_and(|it| it == "dll"));
        let compiler = newest(&root.join("sdk"))?.join("Roslyn/bincore");
        Ok(Sdk { dotnet: root.join("dotnet"), compiler, references })
    }

    /// How compiling ended, and the command that runs the program. It writes what it needs beside the source.
    pub fn compile(&self, source: &Path, libraries: &[PathBuf]) -> io::Result<(Outcome, Command)> {
        let namespaces = ["", ".Collections.Generic", ".IO", ".Linq", ".Net.Http", ".Threading", ".Threading.Tasks"];
        fs::write(usings(source), namespaces.map(|name| format!("global using System{name};\n")).concat())?;
        let framework = r#"{"runtimeOptions":{"framework":{"name":"Microsoft.NETCore.App","version":"10.0.0"}}}"#;
        fs::write(source.with_extension("runtimeconfig.json"), framework)?;

        let assembly = source.with_extension("dll");
        let [mut compiler, mut program] = [(); 2].map(|()| Command::new(&self.dotnet));
        compiler.arg(self.compiler.join("csc.dll"));
        compiler.args(["-shared", "-noconfig", "-nologo", "-nostdlib", "-optimize+", "-unsafe", "-warn:0"]);
        compiler.args(self.references.iter().chain(libraries).map(|path| format!("-r:{}", path.display())));
        compiler.arg(format!("-out:{}", assembly.display())).arg(usings(source)).arg(source);
        program.arg(assembly);
        Ok((execute(&mut compiler)?, program))
    }
}

fn usings(source: &Path) -> PathBuf {
    source.with_extension("usings")
}

fn newest(folder: &Path) -> io::Result<PathBuf> {
    let versions = folder.read_dir()?.flatten().filter(|entry| entry.file_name().to_string_lossy().starts_with("10."));
    versions.map(|entry| entry.path()).max().ok_or_else(|| io::Error::other(format!("{} lacks 10", folder.display())))
}
