//! How the system enters the program: through C's `main`, or through a library's initialiser and its exports.
//!
//! Invariant: until it has checked the processor, this code runs on any.

use whet_abi::{Platform, symbol};
use whet_ir::Symbol;

use crate::Cpu;
use crate::catalogue::Catalogue;
use crate::module::THREAD;
use crate::syntax::{self, emit};

/// The earliest that a program may ask for, so that the constructors of C++ can call a library.
const INITIALISER_PRIORITY: u32 = 101;

/// The section in which the linker gathers the collector's static roots.
pub fn roots_section(platform: Platform) -> &'static str {
    if platform.is_windows() { ".data$whet_roots" } else { "whet_roots" }
}

/// What the first module has, besides its share of the program.
pub fn write(catalogue: &Catalogue, text: &mut String) {
    let preparation = preparation(catalogue, text);
    let Some(entry) = catalogue.entry() else {
        // The GNU C library passes an initialiser what it passes `main`. On Windows the runtime ignores both.
        return emit!(
            text,
            "
@llvm.global_ctors = appending global [1 x {{ i32, ptr, ptr }}]
  [{{ i32, ptr, ptr }} {{ i32 {INITIALISER_PRIORITY}, ptr @whet_initialise, ptr null }}]

define internal void @whet_initialise(i32 %argc, ptr %argv) nounwind {{
{preparation}  call void @{start}(i32 %argc, ptr %argv)
  ret void
}}
",
            start = symbol::START,
        );
    };
    emit!(
        text,
        "
@whet_argc = internal global i32 0
@whet_argv = internal global ptr null

define internal i32 @whet_entry() #0 {{
  %argc = load i32, ptr @whet_argc
  %argv = load ptr, ptr @whet_argv
  %results = call fastcc {{ i32, i8 }} {entry}(i32 %argc, ptr %argv)
  %status = extractvalue {{ i32, i8 }} %results, 0
  ret i32 %status
}}

define i32 @main(i32 %argc, ptr %argv) nounwind uwtable {{
{preparation}  store i32 %argc, ptr @whet_argc
  store ptr %argv, ptr @whet_argv
  %status = call i32 @{main}(ptr {THREAD}, i32 %argc, ptr %argv, ptr @whet_entry)
  ret i32 %status
}}
",
        entry = catalogue.name(entry),
        main = symbol::MAIN,
    );
}

/// The instructions that come before the runtime starts. What they refer to is defined in `text`.
fn preparation(catalogue: &Catalogue, text: &mut String) -> String {
    let mut code = String::new();
    if let Cpu::X86_64(level) = catalogue.machine.cpu {
        emit!(code, "  call void @{}(i32 {level})", symbol::REQUIRE_X86_64);
    }
    if catalogue.image.starts_threads {
        emit!(code, "  call void @{}(ptr @whet_thread_state, ptr @whet_invoke)", symbol::ENABLE_THREADS);
        emit!(
            text,
            "
define internal ptr @whet_thread_state() #0 {{
  ret ptr {THREAD}
}}

define internal void @whet_invoke(ptr %thread, ptr %code, ptr %argument) #0 {{
  %threw = call fastcc i8 %code(ptr %argument)
  ret void
}}"
        );
    }

    for (end, suffix) in [("start", "_"), ("stop", "_roots_")] {
        // An ELF linker names the two ends of a section. A COFF one sorts its parts by what follows the dollar sign.
        if catalogue.machine.platform.is_windows() {
            emit!(text, "@__{end}_whet_roots = global i64 0, section \".data$whet{suffix}\", align 8");
        } else {
            emit!(text, "@__{end}_whet_roots = extern_weak hidden global i8");
        }
        emit!(code, "  %{end} = ptrtoint ptr @__{end}_whet_roots to i64");
    }
    emit!(code, "  %size = sub i64 %stop, %start");
    emit!(code, "  call void @{}(ptr @__start_whet_roots, i64 %size)", symbol::ADD_ROOTS);
    code
}

/// Gives their names in C to the exports that a module defines.
pub fn write_exports(catalogue: &Catalogue, defined: &[Symbol], text: &mut String) {
    let storage = if catalogue.machine.platform.is_windows() { "dllexport " } else { "" };
    for &(name, func) in catalogue.exports.iter().filter(|&&(_, func)| defined.contains(&func.into())) {
        emit!(text, "{} = {storage}alias void (), ptr {}", syntax::global(name.as_str()), catalogue.name(func));
    }
}
