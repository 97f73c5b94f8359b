//! Runs xUnit tests. The runner is C#, in `cs/Xunit/Runner`; this only starts it.

use std::ffi::OsString;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::{env, io};

use whet_project::{Goal, Program};

use crate::front_end::{self, Purpose};
use crate::{Engine, Failure, Options, back_end, beside, inputs, outputs, watch};

/// Gives 1 if a test fails.
pub fn test(options: &Options, engine: Engine, filter: Option<&str>) -> Result<i32, Failure> {
    // A project's tests run in its output folder, where the paths of sources must still be right.
    let absolute = std::path::absolute(&options.path).ok().filter(|_| !options.reads_standard_input());
    let options = &Options { path: absolute.unwrap_or_else(|| options.path.clone()), ..options.clone() };
    match <[Program; 1]>::try_from(inputs::load(options, Goal::Test)?.programs) {
        Ok([program]) => test_one(program, options, engine, filter),
        Err(programs) => test_each(&programs, options, engine, filter),
    }
}

fn test_one(mut program: Program, options: &Options, engine: Engine, filter: Option<&str>) -> Result<i32, Failure> {
    if program.xunit().is_none() {
        let message = format!("`{}` is not a project of xUnit tests", program.root().path.display());
        return Err(Failure::usage(message, "give it a `PackageReference` to `xunit` or `xunit.v3`"));
    }
    let own_path = beside::prepare_to_run(&mut program, options)?;
    let checked = front_end::compile(program, Purpose::Test, options.format)?;
    if let Some(folder) = own_path.parent().filter(|_| checked.projects[0].has_project_file) {
        env::set_current_dir(folder).map_err(inputs::unreadable(folder))?;
    }
    let arguments: Vec<OsString> = [own_path.into()].into_iter().chain(filter.map(OsString::from)).collect();
    back_end::run(checked, engine, &arguments)
}

/// Each project has a process of its own, as on .NET, so they share no statics.
fn test_each(programs: &[Program], options: &Options, engine: Engine, filter: Option<&str>) -> Result<i32, Failure> {
    let (mut totals, mut worst) = ([0; 3], 0);
    for project in programs.iter().map(Program::root) {
        let mut command = Command::new(env::current_exe().map_err(watch::not_started)?);
        command.arg("test").arg(&project.path).args(options.arguments()).stdout(Stdio::piped());
        command.args(filter.map(|filter| format!("--filter={filter}"))).args((engine != Engine::Jit).then_some("--vm"));
        let mut child = watch::start(&mut command)?;
        let last = child.stdout.take().map(all_but_the_last_line).unwrap_or_default();
        let counts = counts(&last);
        let summary = if counts.is_some() { last } else { last + "the tests did not finish\n" };
        outputs::print(&format!("{}: {summary}", project.assembly_name))?;
        totals.iter_mut().zip(counts.unwrap_or_default()).for_each(|(total, count)| *total += count);
        worst = worst.max(child.wait().ok().and_then(|status| status.code()).unwrap_or(1));
    }
    let [passed, failed, skipped] = totals;
    outputs::print(&format!("{passed} passed, {failed} failed, {skipped} skipped\n")).map(|()| worst)
}

/// Passes the others on as they come.
fn all_but_the_last_line(output: impl io::Read) -> String {
    let mut last = Vec::new();
    for line in BufReader::new(output).split(b'\n').map_while(Result::ok) {
        // A reader that has gone is noticed when the summary is written.
        let _ = io::stdout().write_all(&std::mem::replace(&mut last, [&line[..], b"\n"].concat()));
    }
    String::from_utf8_lossy(&last).into_owned()
}

fn counts(summary: &str) -> Option<[u64; 3]> {
    let words: Vec<&str> = summary.split_whitespace().collect();
    let [passed, "passed,", failed, "failed,", skipped, "skipped"] = words[..] else { return None };
    Some([passed.parse().ok()?, failed.parse().ok()?, skipped.parse().ok()?])
}
