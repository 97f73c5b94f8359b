//! Runs a program, compiling each function hastily when it is first called, and with more care as it grows hot.
//!
//! Invariants: nothing here knows C#, and nothing is asked of the program until running code needs it.
//!
//! - `jit` gives each function code. `tiers`, `agenda` and `foresight` decide when, and `profile` says what was called.
//! - `x64` generates the first two tiers. The third goes through `translate`, `target` and `codegen` to Cranelift.
//! - `link`, `stub` and `memory` place the code; `listing` and `perf_map` show it.

use std::ffi::OsString;
use std::ops::Range;

use whet_base::Span;
use whet_ir::Program;
use whet_loader::Report;

cfg_select! {
    all(target_arch = "x86_64", target_os = "linux") => {
        mod agenda;
        mod codegen;
        mod foresight;
        mod jit;
        mod link;
        mod listing;
        mod memory;
        mod perf_map;
        mod profile;
        mod stub;
        mod target;
        mod tiers;
        mod translate;
        mod x64;

        use jit::run as try_run;
        pub use listing::listing;
    }
    _ => {
        use whet_base::Diagnostic;

        fn try_run(_: &dyn Program, _: &[OsString], _: Report) -> Result<i32, Diagnostic> {
            Err(Diagnostic::unsupported(Span::NONE, "`whet run` on this machine").help("use `whet build`"))
        }

        pub fn listing(_: &dyn Program, _: whet_ir::FuncId, _: whet_ir::Function) -> Result<MachineCode, Diagnostic> {
            Err(Diagnostic::unsupported(Span::NONE, "showing code for this machine"))
        }
    }
}

/// Runs the program and gives its exit status. As in C, `args[0]` names it. Its background threads live on.
///
/// Call this once in a process, on a thread with room on its stack for both the program and the compiler. If a function
/// cannot be compiled while the program runs, `report` is called and the process ends with status 1.
pub fn run(program: &'static dyn Program, args: &[OsString], report: Report) -> i32 {
    try_run(program, args, report).unwrap_or_else(|diagnostic| {
        report(diagnostic);
        1
    })
}

/// The code of one function, and what explains it.
pub struct MachineCode {
    pub bytes: Vec<u8>,
    pub spans: Vec<(Range<u32>, Span)>,
    /// The addresses that may appear as numbers in the code.
    pub names: Vec<(u64, String)>,
    /// The offset of the operand of each direct call, and its target.
    pub calls: Vec<(u32, String)>,
    /// The offset of each stack slot from the frame pointer.
    pub slots: Vec<i32>,
    /// The bytes below the frame pointer.
    pub frame_size: u32,
}
