//! Paths, exit statuses, and what happens when something is missing.

use std::fs;
use std::path::Path;

use libtest_mimic::Trial;

use crate::{text, whet};

const HELLO: &str = "Console.WriteLine(\"héllo\");\n";

/// Trials for functions that each take an empty folder.
macro_rules! each {
    ($suite:literal: $($test:ident)+) => {
        vec![$(crate::trial(concat!($suite, "::", stringify!($test)).into(), || {
            $test(tempfile::tempdir().unwrap().path())
        })),+]
    };
}
pub(crate) use each;

pub fn trials() -> Vec<Trial> {
    each! {
        "command_line":
        a_missing_file_is_named
        a_missing_main_is_an_error_except_to_check
        a_missing_clang_is_named
        a_failed_build_keeps_the_old_output
        wrong_usage_exits_with_2
        run_passes_arguments_and_the_exit_status
        run_defaults_to_debug
        a_folder_means_its_sources_outside_bin_and_obj
        encodings_and_line_ends_make_no_difference
    }
}

/// The exit status, standard output and standard error.
pub fn run(folder: &Path, arguments: &[&str]) -> (i32, String, String) {
    let output = whet().current_dir(folder).args(arguments).output().unwrap();
    (output.status.code().unwrap(), text(&output.stdout), text(&output.stderr))
}

pub fn write(folder: &Path, name: &str, contents: impl AsRef<[u8]>) {
    let path = folder.join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, contents).unwrap();
}

fn a_missing_file_is_named(folder: &Path) {
    let (status, _, errors) = run(folder, &["run", "absent.cs"]);
    assert!(status != 0 && errors.contains("absent.cs"), "{status} {errors}");
}

fn a_missing_main_is_an_error_except_to_check(folder: &Path) {
    write(folder, "app.cs", "class Empty { }");
    let (status, _, errors) = run(folder, &["run", "app.cs"]);
    assert!(status == 1 && errors.contains("CS5001") && errors.contains("Main"), "{status} {errors}");
    assert_eq!(run(folder, &["check", "app.cs"]).0, 0);
}

fn a_missing_clang_is_named(folder: &Path) {
    write(folder, "app.cs", HELLO);
    let mut build = whet();
    let built = build.current_dir(folder).args(["build", "app.cs"]).env("PATH", folder).env_remove("WHET_CLANG");
    let built = built.output().unwrap();
    assert!(!built.status.success() && text(&built.stderr).contains("clang"), "{built:?}");
}

fn a_failed_build_keeps_the_old_output(folder: &Path) {
    write(folder, "app", "old");
    write(folder, "wrong.cs", "int n = \"text\";");
    write(folder, "right.cs", HELLO);
    assert_eq!(run(folder, &["build", "wrong.cs", "-o", "app"]).0, 1);
    let mut build = whet();
    let build = build.current_dir(folder).args(["build", "right.cs", "-o", "app"]).env("WHET_CLANG", "false");
    assert!(!build.output().unwrap().status.success());
    assert_eq!(fs::read_to_string(folder.join("app")).unwrap(), "old");
    assert_eq!(fs::read_dir(folder).unwrap().count(), 3);
}

fn wrong_usage_exits_with_2(folder: &Path) {
    assert_eq!(run(folder, &["run", "--no-such-option"]).0, 2);
}

fn run_passes_arguments_and_the_exit_status(folder: &Path) {
    write(folder, "app.cs", "Console.Write(string.Join('|', args)); return 7;");
    assert_eq!(run(folder, &["run", "app.cs", "--", "a b", "--é"]), (7, "a b|--é".into(), String::new()));
}

fn run_defaults_to_debug(folder: &Path) {
    write(folder, "app.cs", "#if DEBUG\nConsole.Write(\"debug\");\n#else\nConsole.Write(\"release\");\n#endif\n");
    assert_eq!(run(folder, &["run", "app.cs"]).1, "debug");
    assert_eq!(run(folder, &["run", "-c", "Release", "app.cs"]).1, "release");
}

fn a_folder_means_its_sources_outside_bin_and_obj(folder: &Path) {
    write(folder, "Program.cs", "Console.Write(Part.Text);");
    write(folder, "a folder/Part.cs", "static class Part { public const string Text = \"found\"; }");
    for ignored in ["bin/Old.cs", "obj/Old.cs", ".cache/Old.cs"] {
        write(folder, ignored, "not C#");
    }
    assert_eq!(run(folder, &["run"]), (0, "found".into(), String::new()));
}

fn encodings_and_line_ends_make_no_difference(folder: &Path) {
    let marked = format!("\u{FEFF}{}", HELLO.replace('\n', "\r\n"));
    let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for contents in [marked.as_bytes(), &little, &big] {
        write(folder, "App.CS", contents);
        assert_eq!(run(folder, &["run"]), (0, "héllo\n".into(), String::new()));
    }
}
