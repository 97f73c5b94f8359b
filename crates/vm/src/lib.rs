//! A register bytecode, and its interpreter.
//!
//! ```text
//! IR → instructions over values → instructions over registers → bytecode
//!    select                     registers                     emit
//! ```
//!
//! Invariants: nothing here knows C#, and only `native` knows the processor. A function is compiled when it is first
//! called. The objects, the statics and the collector are those of the other back ends.
//!
//! `interpret` runs the `bytecode` in `frames`, and `machine` holds what its threads share.

mod bytecode;
mod emit;
mod frames;
mod interpret;
mod machine;
mod native;
mod registers;
mod select;

use std::ffi::OsString;

use whet_base::{Diagnostic, Span};
use whet_ir::{Function, Program};
use whet_loader::Report;

/// Runs the program and gives its exit status. As in C, `args[0]` names it. With `trace`, nothing is inlined, and each
/// instruction and each frame that is pushed or popped goes to standard error.
///
/// Call this once in a process; the program's background threads live on. If a function cannot be compiled, `report` is
/// called and the process ends with status 1.
pub fn run(program: &'static dyn Program, args: &[OsString], trace: bool, report: Report) -> i32 {
    if !native::IS_SUPPORTED {
        report(Diagnostic::unsupported(Span::NONE, "the VM on this machine").help("use `whet build`"));
        return 1;
    }
    machine::run(program, args, trace, report)
}

pub struct Listing {
    pub registers: usize,
    pub frame_bytes: usize,
    /// One for each instruction. A jump names its target by position.
    pub lines: Vec<(String, Span)>,
}

/// The bytecode of a function, to be read and not run.
pub fn listing(program: &dyn Program, function: Function) -> Result<Listing, Diagnostic> {
    let code = emit::compile(program, function, &mut emit::Unlinked, true)?;
    Ok(Listing { registers: code.registers, frame_bytes: code.frame_words * size_of::<i64>(), lines: code.lines })
}

#[cfg(test)]
mod tests {
    use whet_ir::{Program, TextProgram};

    #[test]
    fn a_loop_over_an_array_takes_four_instructions_a_turn() {
        let text = "
            func @main(ptr, i32) -> (i32) {
            b0(v0: ptr, v1: i32): jump b1(0:i32, 0:i32)
            b1(v2: i32, v3: i32): v4: i8 = slt v2, v1  branch v4, b2, b3
            b2: check_null v0  v5: i32 = load v0, 8 immutable  check_bounds v2, v5
              v6: i64 = zext v2  v7: ptr = index v0, v6, 4  v8: i32 = load v7, 16 element i32
              v9: i32 = add v3, v8  v10: i32 = add v2, 1:i32  jump b1(v10, v9)
            b3: return v3
            }";
        let program = TextProgram::parse(text).unwrap();
        let listing = super::listing(&program, program.body(program.entry()).unwrap()).unwrap();
        let lines: Vec<String> =
            listing.lines.into_iter().enumerate().map(|(at, line)| format!("{at}: {}", line.0)).collect();
        insta::assert_snapshot!(lines.join("\n"), @"
    0: r2 = constant 0:i32
    1: r3 = constant 0:i32
    2: if_le r1, r2 -> 7
    3: r4 = load_element.32 r0, r2, 16
    4: r3 = add.32 r3, r4
    5: r2 = add_with.32 r2, 1
    6: if_lt r2, r1 -> 3
    7: return_one r3
    ");
    }
}
