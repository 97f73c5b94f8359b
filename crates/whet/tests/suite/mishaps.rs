//! Builds that are interrupted, run out of disk or run at once. None may damage an output or the cache.

use std::fs;
use std::os::unix::fs::{FileTypeExt, PermissionsExt};
use std::path::Path;
use std::process::Command;

use libtest_mimic::Trial;

use crate::command_line::each;
use crate::executables::{printed, whet_in};
use crate::{case, text, whet};

pub fn trials() -> Vec<Trial> {
    each! {
        "mishaps":
        an_interrupted_build_is_cleared_up
        a_failed_write_keeps_the_old_output
        builds_at_once_give_one_whole_output
        a_pipe_is_written_through
        few_folders_of_projects_are_kept
    }
}

const BUILD: [&str; 4] = ["build", "app.cs", "-o", "out/app"];

fn with_old_output(folder: &Path) {
    fs::write(folder.join("app.cs"), "Console.Write(\"new\");").unwrap();
    fs::create_dir(folder.join("out")).unwrap();
    fs::write(folder.join("out/app"), "old").unwrap();
}

fn assert_old_output_alone(folder: &Path) {
    assert_eq!(case::entries(&folder.join("out")), [folder.join("out/app")]);
    assert_eq!(fs::read_to_string(folder.join("out/app")).unwrap(), "old");
}

fn assert_builds_cleanly(folder: &Path) {
    printed(&mut whet_in(folder, &BUILD));
    assert_eq!(printed(&mut Command::new(folder.join("out/app"))), "new");
    assert_eq!(fs::read_dir(folder.join("cache/unfinished")).unwrap().count(), 0);
}

fn an_interrupted_build_is_cleared_up(folder: &Path) {
    with_old_output(folder);
    let clang = folder.join("clang");
    for signal in ["INT", "TERM", "KILL"] {
        let script = format!("#!/bin/sh\ncase \"$*\" in *.ll*) kill -{signal} $PPID;; esac\necho clang version 22.0.0");
        // A file that this process wrote could still be open in a child of another test, and then would not run.
        printed(Command::new("sh").args(["-c", "printf %s \"$0\" > \"$1\"", &script]).arg(&clang));
        fs::set_permissions(&clang, PermissionsExt::from_mode(0o755)).unwrap();
        assert!(!whet_in(folder, &BUILD).env("WHET_CLANG", &clang).output().unwrap().status.success());
        assert_old_output_alone(folder);
    }
    assert_eq!(fs::read_dir(folder.join("cache/unfinished")).unwrap().count(), 1);
    assert_builds_cleanly(folder);
}

/// A limit on the size of files makes writes fail as a full disk does.
fn a_failed_write_keeps_the_old_output(folder: &Path) {
    with_old_output(folder);
    let mut limited = Command::new("sh");
    limited.args(["-c", "trap '' XFSZ; ulimit -f 20; exec \"$@\"", "sh"]).arg(whet().get_program()).args(BUILD);
    let output = limited.current_dir(folder).env("WHET_CACHE", folder.join("cache")).output().unwrap();
    assert!(output.status.code() == Some(1) && text(&output.stderr).contains("File too large"), "{output:?}");
    assert_old_output_alone(folder);
    assert_builds_cleanly(folder);
}

fn builds_at_once_give_one_whole_output(folder: &Path) {
    with_old_output(folder);
    let builds = [(); 3].map(|()| whet_in(folder, &BUILD).env("WHET_UNIT_SIZE", "500").spawn().unwrap());
    assert!(builds.map(|mut build| build.wait().unwrap().success()) == [true; 3]);
    assert_eq!(case::entries(&folder.join("out")), [folder.join("out/app")]);
    assert_eq!(printed(&mut Command::new(folder.join("out/app"))), "new");
}

/// As is a device, such as `/dev/null`.
fn a_pipe_is_written_through(folder: &Path) {
    with_old_output(folder);
    let pipe = folder.join("pipe");
    printed(Command::new("mkfifo").arg(&pipe));
    let mut build = whet_in(folder, &["build", "app.cs", "-o", "pipe"]).spawn().unwrap();
    let reader = std::thread::spawn(move || fs::read(pipe).unwrap());
    assert!(build.wait().unwrap().success() && folder.join("pipe").metadata().unwrap().file_type().is_fifo());
    assert!(reader.join().unwrap().starts_with(b"\x7fELF"));
}

fn few_folders_of_projects_are_kept(folder: &Path) {
    let (project, folders) = (folder.join("app"), folder.join("cache/run"));
    (0..300).for_each(|number| fs::create_dir_all(folders.join(format!("{number}/bin"))).unwrap());
    printed(&mut whet_in(folder, &["new", "console", "app"]));
    printed(whet_in(folder, &["run"]).arg(project));
    assert_eq!(fs::read_dir(folders).unwrap().count(), 256);
}
