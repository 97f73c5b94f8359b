//! What a new user meets first: `new`, help, completions, `doctor` and colour.

use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use libtest_mimic::Trial;

use crate::command_line::{each, run, write};
use crate::{case, examples, text, whet};

pub fn trials() -> Vec<Trial> {
    each! {
        "newcomer":
        a_new_script_runs_by_its_name
        new_projects_work_together
        new_replaces_nothing
        every_command_has_examples_that_work
        bash_completes_commands_and_values
        doctor_names_the_tools_that_build_uses
        doctor_says_how_to_get_what_is_missing
        only_a_terminal_gets_colour
    }
}

/// The output of a line of bash that succeeds, with `whet` on the `PATH`.
fn shell(folder: &Path, line: &str) -> String {
    let own = Path::new(whet().get_program()).with_file_name("");
    let path = env::join_paths([own].into_iter().chain(env::split_paths(&env::var_os("PATH").unwrap()))).unwrap();
    let mut bash = Command::new("bash");
    bash.args(["-c", line]).current_dir(folder).env("PATH", path).env("WHET_CACHE", folder.join(".cache"));
    for variable in ["WHET_LIBRARY", "NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE"] {
        bash.env_remove(variable);
    }
    let output = bash.output().unwrap();
    assert!(output.status.success(), "{line}: {}{}", text(&output.stdout), text(&output.stderr));
    text(&output.stdout)
}

fn a_new_script_runs_by_its_name(folder: &Path) {
    assert_eq!(shell(folder, "whet new script tools/v1.2"), "Created tools/v1.2.cs\n");
    assert_eq!(shell(folder, "tools/v1.2.cs Ada"), "Hello, Ada!\n");
    assert_eq!(shell(folder, "whet new script"), "Created ./app.cs\n");
}

fn new_projects_work_together(folder: &Path) {
    shell(
        folder,
        "whet new library '2d & größe.my-class' && whet new xunit Tests && mkdir App && cd App && whet new console",
    );
    assert_eq!(case::entries(&folder.join("App")), ["App/App.csproj", "App/Program.cs"].map(|name| folder.join(name)));
    assert_eq!(run(folder, &["check"]), (0, String::new(), String::new()));
    assert_eq!(shell(folder, "whet run App"), "Hello, world!\n");
    assert!(shell(folder, "whet test Tests").ends_with("2 passed, 0 failed, 0 skipped\n"));
    write(folder, "user.cs", "#:project 2d & größe.my-class\nConsole.Write(_2dGröße.MyClass.Greeter.Greet(\"you\"));");
    assert_eq!(shell(folder, "whet user.cs"), "Hello, you!");
}

fn new_replaces_nothing(folder: &Path) {
    for (template, path, present) in
        [("script", "a/app", "a/app.cs"), ("console", "b", "b/Program.cs"), ("library", "c", "c/Other.CSPROJ")]
    {
        write(folder, present, "mine");
        let (status, _, errors) = run(folder, &["new", template, path]);
        assert!(status == 2 && errors.contains(&format!("`{present}` already exists")), "{errors}");
        let present = folder.join(present);
        assert_eq!(fs::read_to_string(&present).unwrap(), "mine");
        assert_eq!(case::entries(present.parent().unwrap()), [present]);
    }
}

/// The lines under a heading of a command's help.
fn section<'a>(help: &'a str, heading: &str) -> impl Iterator<Item = &'a str> {
    help.lines().skip_while(move |line| *line != heading).skip(1).take_while(|line| !line.is_empty())
}

fn examples_of(folder: &Path, command: &str) -> Vec<String> {
    let help = shell(folder, &format!("{command} --help"));
    let own: Vec<String> =
        section(&help, "Examples:").map(|line| line.split('#').next().unwrap().trim().into()).collect();
    assert!(!own.is_empty() && own.iter().all(|line| line.contains(command)), "{help}");
    let inner = section(&help, "Commands:").flat_map(|line| line.split_whitespace().next()).filter(|&it| it != "help");
    own.into_iter().chain(inner.flat_map(|name| examples_of(folder, &format!("{command} {name}")))).collect()
}

fn every_command_has_examples_that_work(folder: &Path) {
    let grammars = examples().join("grammars");
    for file in ["read.bnf", "calculator/calculator.y", "calculator/calculator.l"].map(|name| grammars.join(name)) {
        fs::copy(&file, folder.join(file.file_name().unwrap())).unwrap();
    }
    let export = r#"[System.Runtime.InteropServices.UnmanagedCallersOnly(EntryPoint = "one")]"#;
    write(folder, "sums.cs", format!("static class Sums {{ {export} static int One() => 1; }}"));
    write(folder, "app.cs", "Console.Write(1);");
    shell(folder, "whet new console Shop && whet new xunit Shop.Tests && mkdir -p .config/fish/completions");
    let mut lines = examples_of(folder, "whet");
    lines.sort();
    lines.dedup();
    for line in lines {
        // These never end, or need other targets. Their arguments are still checked on the way to `--help`.
        let is_parsed_only = ["--watch", "--target", "lsp"].iter().any(|word| line.contains(word));
        shell(folder, &(line.replace("~/", "") + if is_parsed_only { " --help" } else { "" }));
    }
}

fn bash_completes_commands_and_values(folder: &Path) {
    let complete = |words: &str| {
        let ask = r#"COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _whet whet "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}""#;
        shell(folder, &format!("source <(whet completions bash); COMP_WORDS=({words}); {ask}; echo ${{COMPREPLY[*]}}"))
    };
    assert_eq!(complete("whet bu"), "build\n");
    assert_eq!(complete("whet build --target lin"), "linux-x64 linux-arm64\n");
}

fn doctor_names_the_tools_that_build_uses(folder: &Path) {
    let fact = |report: &str, label: &str| {
        report.lines().find_map(|line| line.strip_prefix(label)?.split_whitespace().next()).unwrap().to_owned()
    };
    let report = shell(folder, "whet doctor");
    assert_eq!(Path::new(&fact(&report, "cache")), folder.join(".cache"));
    assert_eq!(fact(&report, "linux-x64"), "ready");
    assert!(Path::new(&fact(&report, "linker")).is_file(), "{report}");

    // No lld is beside this clang, so it builds with the system's linker.
    write(folder, "clang-99", format!("#!/bin/sh\ntouch used\nexec {} \"$@\"", fact(&report, "clang")));
    fs::set_permissions(folder.join("clang-99"), fs::Permissions::from_mode(0o755)).unwrap();
    let with_newer = |line: &str| shell(folder, &format!("unset WHET_CLANG; PATH=$PATH:$PWD; {line}"));
    let report = with_newer("whet doctor");
    assert!(fact(&report, "clang").ends_with("/clang-99") && fact(&report, "linker").ends_with("ld"), "{report}");
    write(folder, "app.cs", "Console.Write(1);");
    assert_eq!(with_newer("rm used && whet build app.cs && ./app && ls used"), "1used\n");
}

fn doctor_says_how_to_get_what_is_missing(folder: &Path) {
    let output = whet().arg("doctor").env("PATH", folder).env("WHET_CACHE", folder).env_remove("WHET_CLANG").output();
    let (status, report) = output.map(|output| (output.status.code(), text(&output.stdout))).unwrap();
    assert!(status == Some(1) && report.contains("none on the PATH") && report.contains("apt install"), "{report}");

    // Another target is no reason to fail.
    let report = shell(folder, "WHET_SYSROOT=$PWD/none whet doctor");
    let (_, state) = report.split_once("linux-arm64").unwrap();
    assert!(state.trim_start().starts_with("not ready") && state.contains("apt install"), "{report}");
}

fn only_a_terminal_gets_colour(folder: &Path) {
    write(folder, "app.cs", "int n = \"text\";");
    for command in ["whet check app.cs", "whet --help"] {
        let is_coloured = |line: String| shell(folder, &format!("export TERM=xterm; {line}; true")).contains('\x1b');
        let on_terminal =
            |setting: &str| is_coloured(format!("script --quiet --command '{setting} {command}' /dev/null"));
        assert!(on_terminal("") && on_terminal("NO_COLOR=") && !on_terminal("NO_COLOR=1"), "{command}");
        assert!(!is_coloured(format!("{command} 2>&1")) && is_coloured(format!("CLICOLOR_FORCE=1 {command} 2>&1")));
    }
}
