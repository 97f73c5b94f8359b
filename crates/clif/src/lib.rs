//! Runs a program, compiling each function with Cranelift when it is first called.
//!
//! Invariants: nothing here knows C#, and nothing is asked of the program until running code needs it.

use std::ffi::OsString;

use whet_base::Diagnostic;
use whet_ir::Program;

cfg_select! {
    all(target_arch = "x86_64", target_os = "linux") => {
        mod answers;
        mod jit;
        mod link;
        mod memory;
        mod side_stack;
        mod stub;
        mod target;
        mod translate;

        use jit::run as try_run;
    }
    _ => {
        fn try_run(_: &dyn Program, _: &[OsString], _: &(dyn Fn(Diagnostic) + Sync)) -> Result<i32, Diagnostic> {
            Err(Diagnostic::unsupported(whet_base::Span::NONE, "`whet run` on this machine").help("use `whet build`"))
        }
    }
}

/// Runs the program and gives its exit status. As in C, `args[0]` names it.
///
/// Call this once in a process, on a thread with room on its stack for both the program and the compiler. If a function
/// cannot be compiled while the program runs, `report` is called and the process ends with status 1.
pub fn run(program: &dyn Program, args: &[OsString], report: &(dyn Fn(Diagnostic) + Sync)) -> i32 {
    try_run(program, args, report).unwrap_or_else(|diagnostic| {
        report(diagnostic);
        1
    })
}
