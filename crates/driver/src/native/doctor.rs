//! Reports what a build would find.
//!
//! Invariant: nothing here looks for a tool itself. It takes the steps that `build` takes, and shows their errors.

use whet_abi::Platform;
use whet_archives::Archive;

use super::clang::Clang;
use super::{Cache, ToolError, archives};
use crate::{Failure, outputs};

const LABEL_WIDTH: usize = 13;

/// Prints the report, and gives 1 unless programs can be built for this system.
pub fn doctor() -> Result<i32, Failure> {
    row("whet", Ok(env!("CARGO_PKG_VERSION").into()))?;
    row("cache", cache())?;
    let (version, clang) = match Clang::for_executables(Platform::HOST).and_then(|it| Ok((it.ask("--version")?, it))) {
        Ok(found) => found,
        Err(error) => return row("clang", Err(error)).map(|()| 1),
    };
    row("clang", Ok(format!("{} ({version})", clang.path.display())))?;
    row("linker", clang.linker_path())?;
    let mut status = 0;
    for platform in Platform::ALL {
        let state = target(platform);
        if platform == Platform::HOST && state.is_err() {
            status = 1;
        }
        row(platform.name(), state)?;
    }
    Ok(status)
}

fn cache() -> Result<String, ToolError> {
    let writable = || Cache::open()?.scratch().and_then(|_| Cache::root());
    writable().map(|root| root.display().to_string()).map_err(ToolError::NoCache)
}

fn target(platform: Platform) -> Result<String, ToolError> {
    Clang::for_executables(platform)?.check_linking()?;
    let state = if archives::needs_building(Archive::Runtime, platform)? {
        "ready; the first build compiles its runtime with cargo"
    } else if matches!(archives::needs_building(Archive::Tls, platform), Ok(false)) {
        "ready"
    } else {
        "ready; the first program that reaches TLS needs cargo"
    };
    Ok(state.into())
}

fn row(label: &str, state: Result<String, ToolError>) -> Result<(), Failure> {
    let text = state.unwrap_or_else(|error| format!("not ready: {error}\nhelp: {}", error.help()));
    let text = text.replace('\n', &format!("\n{:LABEL_WIDTH$}", ""));
    outputs::print(&format!("{label:LABEL_WIDTH$}{text}\n"))
}
