//! The module as a whole: its names, its imports and C's `main`.

use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::*;
use whet_abi::{ThreadState, barrier, symbol};
use whet_base::FxHashMap;
use whet_ir::{Linkage, Program, RuntimeSymbol, Symbol};
use whet_reach::Image;

use crate::function::FunctionWriter;
use crate::metadata::AliasClasses;
use crate::syntax::{self, emit, list};
use crate::{Cpu, data};

pub const THREAD: &str = "@whet_thread";

/// Functions of the C library whose only side effect is on `errno`, which the class library ignores for them.
const MATHEMATICS: [&str; 27] = [
    "acos", "acosh", "asin", "asinh", "atan", "atan2", "atanh", "cbrt", "copysign", "cos", "cosh", "exp", "exp2",
    "expm1", "fma", "fmod", "hypot", "ilogb", "log", "log10", "log1p", "log2", "pow", "sin", "sinh", "tan", "tanh",
];

pub fn is_mathematics(import: &str) -> bool {
    MATHEMATICS.contains(&import.strip_suffix('f').unwrap_or(import))
}

pub struct Module<'a> {
    pub program: &'a dyn Program,
    pub image: &'a Image,
    pub aliases: AliasClasses,
    names: FxHashMap<Symbol, String>,
}

impl<'a> Module<'a> {
    pub fn new(program: &'a dyn Program, image: &'a Image) -> Self {
        let functions = image.functions.iter().map(|&(id, _)| Symbol::from(id));
        let data = image.data.iter().map(|&(id, _)| id.into());
        let own = functions.chain(data).chain(image.descriptors.iter().map(|&(id, _)| id.into()));
        let mut names: FxHashMap<Symbol, String> =
            own.enumerate().map(|(number, it)| (it, syntax::numbered_global(&program.name(it), number))).collect();
        names.extend(RuntimeSymbol::ALL.map(|symbol| (symbol.into(), format!("@{}", symbol.name()))));
        for &import in &image.imports {
            if let Linkage::Import(name) = program.declaration(import).linkage {
                names.insert(import.into(), format!("@{}", syntax::quoted(name.as_str().as_bytes())));
            }
        }
        Self { program, image, aliases: AliasClasses::new(image.functions.iter().map(|(_, body)| body)), names }
    }

    pub fn name(&self, symbol: impl Into<Symbol>) -> &str {
        &self.names[&symbol.into()]
    }

    pub fn write(&self, cpu: Cpu) -> String {
        let mut text = String::new();
        let words = ThreadState::SIZE / whet_abi::WORD;
        emit!(text, "{THREAD} = internal thread_local(localexec) global [{words} x ptr] zeroinitializer, align 16");
        emit!(text, "@{} = external hidden global [{} x i8]", symbol::CARDS, barrier::CARD_COUNT);
        data::write(self, &mut text);

        let write = |(func, body): &'a _| FunctionWriter::write(self, *func, body);
        let functions: Vec<(String, BTreeSet<String>)> = self.image.functions.par_iter().map(write).collect();
        functions.iter().for_each(|(definition, _)| text.push_str(definition));
        self.write_main(cpu, &mut text);

        let intrinsics: BTreeSet<&String> = functions.iter().flat_map(|(_, intrinsics)| intrinsics).collect();
        intrinsics.into_iter().for_each(|intrinsic| emit!(text, "declare {intrinsic}"));
        self.write_imports(&mut text);

        let processor = match cpu {
            Cpu::Baseline => "",
            Cpu::X86_64V3 => r#" "target-cpu"="x86-64-v3" "tune-cpu"="generic""#,
        };
        // Stack probes make every overflow hit the guard page. LLVM would turn some powers into functions that round
        // differently.
        let exact = r#""no-builtin-exp2" "no-builtin-exp2f" "no-builtin-exp10" "no-builtin-exp10f""#;
        emit!(text, r#"attributes #0 = {{ nounwind "probe-stack"="inline-asm" {exact}{processor} }}"#);
        self.aliases.write(&mut text);
        text
    }

    /// `main` runs on any processor, and hands the program's entry to the runtime.
    fn write_main(&self, cpu: Cpu, text: &mut String) {
        let (entry, section) = (self.name(self.program.entry()), data::ROOTS_SECTION);
        let mut preamble = String::new();
        if cpu == Cpu::X86_64V3 {
            emit!(preamble, "  call void @{}()", symbol::REQUIRE_X86_64_V3);
        }
        if self.image.starts_threads {
            emit!(preamble, "  call void @{}(ptr @whet_thread_state, ptr @whet_invoke)", symbol::ENABLE_THREADS);
        }
        emit!(
            text,
            "
@whet_argc = internal global i32 0
@whet_argv = internal global ptr null
@__start_{section} = extern_weak hidden global i8
@__stop_{section} = extern_weak hidden global i8

define internal i32 @whet_entry() #0 {{
  %argc = load i32, ptr @whet_argc
  %argv = load ptr, ptr @whet_argv
  %results = call fastcc {{ i32, i8 }} {entry}(i32 %argc, ptr %argv)
  %status = extractvalue {{ i32, i8 }} %results, 0
  ret i32 %status
}}

define internal ptr @whet_thread_state() #0 {{
  ret ptr {THREAD}
}}

define internal void @whet_invoke(ptr %thread, ptr %code, ptr %argument) #0 {{
  %threw = call fastcc i8 %code(ptr %argument)
  ret void
}}

define i32 @main(i32 %argc, ptr %argv) nounwind {{
{preamble}  store i32 %argc, ptr @whet_argc
  store ptr %argv, ptr @whet_argv
  %start = ptrtoint ptr @__start_{section} to i64
  %stop = ptrtoint ptr @__stop_{section} to i64
  %size = sub i64 %stop, %start
  call void @{add_roots}(ptr @__start_{section}, i64 %size)
  %status = call i32 @{main}(ptr {THREAD}, i32 %argc, ptr %argv, ptr @whet_entry)
  ret i32 %status
}}
",
            add_roots = symbol::ADD_ROOTS,
            main = symbol::MAIN,
        );
    }

    /// Declares each C function once, however many methods import it.
    fn write_imports(&self, text: &mut String) {
        let runtime = [
            (symbol::MAIN, "i32", "ptr, i32, ptr, ptr"),
            (symbol::ADD_ROOTS, "void", "ptr, i64"),
            (symbol::REQUIRE_X86_64_V3, "void", ""),
            (symbol::ENABLE_THREADS, "void", "ptr, ptr"),
            (symbol::SAFEPOINT, "void", ""),
            (symbol::ALLOCATE, "nonnull ptr", "ptr, i64"),
            (symbol::ALLOCATE_ARRAY, "nonnull ptr", "ptr, ptr, i32"),
            (symbol::WRITE_BARRIER_RANGE, "void", "ptr, i64"),
        ];
        let mut imports: BTreeMap<&str, (String, String)> =
            runtime.into_iter().map(|(name, result, params)| (name, (result.into(), params.into()))).collect();
        for declaration in self.image.imports.iter().map(|&import| self.program.declaration(import)) {
            if let Linkage::Import(name) = declaration.linkage {
                let params = list(declaration.signature.params.iter().copied().map(syntax::ty));
                imports.entry(name.as_str()).or_insert((syntax::return_type(&declaration.signature.results), params));
            }
        }
        for (name, (result, params)) in imports {
            let facts = if is_mathematics(name) { " readnone willreturn" } else { "" };
            emit!(text, "declare {result} @{}({params}) nounwind{facts}", syntax::quoted(name.as_bytes()));
        }
    }
}
