//! Other targets, static executables and C libraries. A test is ignored if its tools are missing, unless
//! `WHET_TEST_ALL_TARGETS` is set.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use libtest_mimic::Trial;

use crate::case::Case;
use crate::{package, programs, text, trial, whet};

/// These run on each foreign target, as do all cases with `WHET_TEST_ALL_TARGETS=cases`.
const CASES: [&str; 5] = [
    "core/exceptions-unhandled-ends-the-program",
    "faults/gc-four-threads",
    "faults/stack-overflow",
    "runtime/files-and-children",
    "runtime/stack-traces",
];

#[derive(Clone, Copy)]
pub struct Target {
    name: &'static str,
    rust_triple: &'static str,
    c_triple: &'static str,
    /// What runs its programs here.
    runner: &'static [&'static str],
    /// A file that its C library has.
    library: &'static str,
}

const LINUX: Target =
    Target { name: "linux-x64", rust_triple: "", c_triple: "x86_64-linux-gnu", runner: &["env"], library: "" };
const ARM: Target = Target {
    name: "linux-arm64",
    rust_triple: "aarch64-unknown-linux-gnu",
    c_triple: "aarch64-linux-gnu",
    runner: &["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu"],
    library: "/usr/aarch64-linux-gnu/lib/libc.so",
};
const WINDOWS: Target = Target {
    name: "win-x64",
    rust_triple: "x86_64-pc-windows-gnullvm",
    c_triple: "x86_64-w64-mingw32",
    runner: &["wine"],
    library: "/usr/x86_64-w64-mingw32/lib/libucrt.a",
};

type Test = fn(Target, &Path);

pub fn trials(cases: &[Case]) -> Vec<Trial> {
    let tests: [(Target, &str, Test); 14] = [
        (LINUX, "a_shared_library_serves_c", |target, folder| serve_c(target, folder, "library.so")),
        (LINUX, "a_static_library_serves_c", |target, folder| serve_c(target, folder, "library.a")),
        (LINUX, "a_shared_library_serves_python", a_shared_library_serves_python),
        (LINUX, "a_static_executable_needs_no_loader", a_static_executable_needs_no_loader),
        (LINUX, "what_cannot_be_built_is_explained", what_cannot_be_built_is_explained),
        (ARM, "a_static_library_serves_c", |target, folder| serve_c(target, folder, "library.a")),
        (ARM, "a_static_executable_needs_no_loader", a_static_executable_needs_no_loader),
        (ARM, "an_installed_runtime_needs_no_rust", an_installed_runtime_needs_no_rust),
        (WINDOWS, "a_shared_library_serves_c", |target, folder| serve_c(target, folder, "library.dll")),
        (WINDOWS, "the_library_follows_windows", the_library_follows_windows),
        (LINUX, "executables_are_hardened", executables_are_hardened),
        (ARM, "executables_are_hardened", executables_are_hardened),
        (WINDOWS, "executables_are_hardened", executables_are_hardened),
        (LINUX, "every_service_is_ported", every_service_is_ported),
    ];
    let wanted = env::var("WHET_TEST_ALL_TARGETS").ok();
    let lacking: Vec<_> = [ARM, WINDOWS].into_iter().filter(|it| wanted.is_none() && !it.has_tools()).collect();
    let on = |target: Target, name: &str, test: Box<dyn FnOnce() + Send>| {
        let is_ignored = lacking.iter().any(|lacking| lacking.name == target.name);
        trial(format!("targets::{}::{name}", target.name), test).with_ignored_flag(is_ignored)
    };
    let in_folder = |target, test: Test| Box::new(move || test(target, tempfile::tempdir().unwrap().path()));
    let mut trials: Vec<_> =
        tests.into_iter().map(|(target, name, test)| on(target, name, in_folder(target, test))).collect();

    let is_chosen =
        |case: &&Case| CASES.contains(&&*case.name) || wanted.as_deref() == Some("cases") && case.has_output();
    for (case, target) in cases.iter().filter(is_chosen).flat_map(|case| [(case, ARM), (case, WINDOWS)]) {
        let copy = case.clone();
        let run = move |case: &Case, folder: &Path| target.run(&target.build(&case.path, &[], &folder.join("app.exe")));
        trials.push(on(target, &case.name, Box::new(move || programs::check(&copy, run, target.name == WINDOWS.name))));
    }
    trials
}

impl Target {
    fn has_tools(self) -> bool {
        let sysroot = Command::new("rustc").args(["--print", "sysroot"]).output().map(|output| text(&output.stdout));
        let components = Path::new(sysroot.unwrap_or_default().trim()).join("lib/rustlib");
        let has_rust = env::var_os("WHET_RUST_SRC").is_some()
            || [self.rust_triple, "src"].iter().any(|it| components.join(it).exists());
        has_rust
            && find_llvm_program("llvm-objcopy").is_some()
            && Path::new(self.library).exists()
            && find_program(self.runner[0]).is_some()
    }

    /// The runtime is kept from one run of the tests to the next, and so are the crates that it depends on.
    fn whet(self, verb: &str) -> Command {
        let mut command = whet();
        command.env("WHET_CACHE", kept("cache")).env("CARGO_TARGET_DIR", kept("runtimes"));
        command.args([verb, "--target", self.name]);
        command
    }

    fn build(self, source: &Path, options: &[&str], output: &Path) -> PathBuf {
        printed(self.whet("build").args(options).arg(source).arg("-o").arg(output));
        output.to_owned()
    }

    fn run(self, program: &Path) -> Command {
        let mut command = Command::new(self.runner[0]);
        command.args(&self.runner[1..]).arg(program).env("LD_LIBRARY_PATH", program.parent().unwrap());
        command.env("WINEPREFIX", kept("wine")).env("WINEDEBUG", "-all").env("LC_ALL", "C.UTF-8");
        command
    }
}

fn kept(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

fn fixture(name: &str) -> PathBuf {
    package().join("tests/targets").join(name)
}

fn find_program(name: &str) -> Option<PathBuf> {
    env::split_paths(&env::var_os("PATH")?).map(|folder| folder.join(name)).find(|path| path.is_file())
}

fn find_llvm_program(name: &str) -> Option<PathBuf> {
    let numbered = (15..40).rev().map(|version| format!("{name}-{version}"));
    numbered.chain([name.into()]).find_map(|name| find_program(&name))
}

fn printed(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {}{}", text(&output.stdout), text(&output.stderr));
    text(&output.stdout).replace("\r\n", "\n")
}

fn serve_c(target: Target, folder: &Path, name: &str) {
    let (library, caller) =
        (target.build(&fixture("library.cs"), &["--lib"], &folder.join(name)), folder.join("caller.exe"));
    let library = if name.ends_with(".dll") { library.with_extension("lib") } else { library };
    let mut clang = Command::new(find_llvm_program("clang").unwrap());
    clang.args(["-Wall", "-Werror", "-pedantic", "-fuse-ld=lld", "-target", target.c_triple, "-I"]);
    printed(clang.args([folder, &fixture("caller.c"), &library]).args(["-lm", "-o"]).arg(&caller));
    assert_eq!(printed(&mut target.run(&caller)), "150 calls on 6 threads\n");
}

fn a_shared_library_serves_python(target: Target, folder: &Path) {
    let library = target.build(&fixture("library.cs"), &["--lib"], &folder.join("library.so"));
    assert_eq!(printed(Command::new("python3").args([fixture("caller.py"), library])), "150 calls on 6 threads\n");
}

fn a_static_executable_needs_no_loader(target: Target, folder: &Path) {
    fs::write(folder.join("app.cs"), "Console.Write(await Task.Run(() => Math.Pow(args.Length + 2, 10)));").unwrap();
    let app = target.build(&folder.join("app.cs"), &["--static"], &folder.join("app"));
    assert_eq!(printed(&mut target.run(&app)), "1024");

    const INTERPRETER: u8 = 3;
    let file = fs::read(app).unwrap();
    let [first_header, header_size, headers] = [0x20, 0x36, 0x38].map(|at| usize::from(file[at]));
    assert!(file[first_header..].chunks(header_size).take(headers).all(|header| header[..4] != [INTERPRETER, 0, 0, 0]));
}

/// They can be loaded at any address, and their stacks cannot be executed.
fn executables_are_hardened(target: Target, folder: &Path) {
    let (kinds, marks): (&[&[&str]], &[&str]) = match target.name == WINDOWS.name {
        true => (&[&[]], &["DYNAMIC_BASE", "HIGH_ENTROPY_VA", "NX_COMPAT"]),
        false => (&[&[], &["--static"]], &["Type:SharedObject", "PT_GNU_STACK"]),
    };
    fs::write(folder.join("app.cs"), "Console.Write(1);").unwrap();
    for options in kinds {
        let app = target.build(&folder.join("app.cs"), options, &folder.join("app.exe"));
        let mut read = Command::new(find_llvm_program("llvm-readobj").unwrap());
        let headers = printed(read.args(["--file-headers", "--program-headers"]).arg(app)).replace(' ', "");
        assert!(marks.iter().all(|mark| headers.contains(mark)), "{headers}");
        assert!(!headers.contains("PF_W(0x2)\nPF_X(0x1)"), "{headers}");
    }
}

fn an_installed_runtime_needs_no_rust(target: Target, folder: &Path) {
    printed(target.whet("prebuild").arg("-o").arg(folder.join("lib/whet")));
    fs::create_dir(folder.join("bin")).unwrap();
    // A copy by this process could still be open for writing in a child of another test, and then would not run.
    printed(Command::new("cp").arg(whet().get_program()).arg(folder.join("bin")));
    fs::write(folder.join("app.cs"), "Console.Write(6 * 7);").unwrap();
    let mut build = Command::new(folder.join("bin/whet"));
    build.env_clear().env("WHET_CLANG", find_llvm_program("clang").unwrap()).env("WHET_CACHE", folder.join("cache"));
    printed(build.current_dir(folder).args(["build", "app.cs", "--target", target.name]));
    assert_eq!(printed(&mut target.run(&folder.join("app"))), "42");
}

fn the_library_follows_windows(target: Target, folder: &Path) {
    let app = target.build(&fixture("windows.cs"), &[], &folder.join("app.exe"));
    assert_eq!(printed(target.run(&app).current_dir(folder)), "checked\n");
}

/// Otherwise only a program that reaches the service would show it, by an error.
fn every_service_is_ported(_: Target, _: &Path) {
    fn services(path: &Path) -> Vec<String> {
        if path.is_dir() {
            return crate::case::entries(path).iter().flat_map(|entry| services(entry)).collect();
        }
        let source = fs::read_to_string(path).unwrap();
        source.split("fn whet_").skip(1).map(|rest| rest.split('(').next().unwrap().into()).collect()
    }
    let [mut linux, windows] =
        ["linux", "windows"].map(|port| services(&package().join("../runtime/src/os").join(port)));
    linux.retain(|service| !windows.contains(service));
    assert_eq!(linux, [""; 0]);
}

fn what_cannot_be_built_is_explained(_: Target, folder: &Path) {
    let export = |name: &str, method: &str| {
        format!("class C {{ [System.Runtime.InteropServices.UnmanagedCallersOnly(EntryPoint = \"{name}\")] {method} }}")
    };
    let import = "abs(1); [System.Runtime.InteropServices.DllImport(\"libc\")] static extern int abs(int n);";
    fs::write(folder.join("mine.h"), "int mine;").unwrap();
    for (options, source, explanation) in [
        ("--target osx-arm64", "return;", "linux-x64, linux-arm64, win-x64"),
        ("--target linux-arm64 --cpu x86-64", "return;", "leave out `--cpu`"),
        ("--target win-x64 --static", "return;", "has no static executables"),
        ("--target win-x64", "Console.Write(Console.CapsLock);", "`Console.CapsLock"),
        ("--static", import, "cannot load native libraries"),
        ("--lib", "return;", "nothing to export"),
        ("--lib", &export("a b", "static void F() { }"), "exporting a method as \"a b\""),
        ("--lib", &export("f", "static void F(string text) { }"), "CS8894"),
        ("--lib", &export("f", "void F() { }"), "CS8896"),
        ("--lib", &export("write", "static void F() { }"), "cannot export `write`"),
        ("--lib -o mine.so", &export("f", "static void F() { }"), "would replace `mine.h`"),
    ] {
        fs::write(folder.join("app.cs"), source).unwrap();
        let output = whet().current_dir(folder).args(["build", "app.cs"]).args(options.split(' ')).output().unwrap();
        assert!(
            !output.status.success() && text(&output.stderr).contains(explanation),
            "{options}: {}",
            text(&output.stderr)
        );
    }
    assert_eq!(crate::case::entries(folder), ["app.cs", "mine.h"].map(|name| folder.join(name)));
}
