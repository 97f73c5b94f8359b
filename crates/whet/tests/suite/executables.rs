//! Built programs: the cache behind `run -O`, modules compiled apart, and `--cpu`.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use libtest_mimic::Trial;

use crate::{package, text, trial, whet};

pub fn trials() -> Vec<Trial> {
    let tests = [
        ("optimised_runs_share_a_cache", optimised_runs_share_a_cache as fn(&Path)),
        ("the_environment_names_the_culture", the_environment_names_the_culture),
        ("the_environment_names_the_roots", the_environment_names_the_roots),
        ("a_divided_program_survives_stress", a_divided_program_survives_stress),
    ];
    let in_folder = |test: fn(&Path)| move || test(tempfile::tempdir().unwrap().path());
    tests.into_iter().map(|(name, test)| trial(format!("executables::{name}"), in_folder(test))).collect()
}

pub fn whet_in(folder: &Path, arguments: &[&str]) -> Command {
    let mut command = whet();
    command.current_dir(folder).env("WHET_CACHE", folder.join("cache")).args(arguments);
    command
}

pub fn printed(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", text(&output.stderr));
    text(&output.stdout)
}

fn the_environment_names_the_culture(folder: &Path) {
    let source = r#"Console.Write($"{-1.5} {new DateOnly(2024, 3, 9):D} {"i".ToUpper()} {"ä".CompareTo("z")}");"#;
    fs::write(folder.join("app.cs"), source).unwrap();
    printed(&mut whet_in(folder, &["build", "app.cs", "-o", "app"]));
    let under = |variables: &[(&str, &str)]| {
        printed(Command::new(folder.join("app")).env_clear().envs(variables.iter().copied()))
    };
    assert_eq!(under(&[]), "-1.5 Saturday, 09 March 2024 I -1");
    assert_eq!(under(&[("LANG", "de_DE.UTF-8")]), "-1,5 Samstag, 9. März 2024 I -1");
    assert_eq!(under(&[("LANG", "de_DE"), ("LC_MESSAGES", "sv_SE")]), "−1,5 lördag 9 mars 2024 I 1");
    assert_eq!(under(&[("LC_MESSAGES", "sv_SE"), ("LC_ALL", "tr_TR")]), "-1,5 9 Mart 2024 Cumartesi İ -1");
    let invariant = [("LANG", "de_DE"), ("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1")];
    assert_eq!(under(&invariant), "-1.5 Saturday, 09 March 2024 I 106");
}

fn the_environment_names_the_roots(folder: &Path) {
    let case = package().join("tests/cases/network/tls.cs");
    let source = fs::read_to_string(&case).unwrap();
    let root = source.split_once("Root = \"\"\"").unwrap().1.split_once('"').unwrap().0;
    fs::write(folder.join("root.pem"), root.replace("  ", "")).unwrap();
    for (variable, path) in [("SSL_CERT_FILE", folder.join("root.pem")), ("SSL_CERT_DIR", folder.to_owned())] {
        let output = printed(whet_in(folder, &["run"]).arg(&case).env(variable, path));
        assert!(output.contains("system roots: Tls13") && output.contains("https, untrusted: OK"), "{output}");
    }
}

fn optimised_runs_share_a_cache(folder: &Path) {
    fs::write(folder.join("app.cs"), "Console.Write(args[0]);").unwrap();
    let run = |word| whet_in(folder, &["run", "-O", "app.cs", "--", word]);
    let racers = ["one", "two"].map(|word| run(word).stdout(Stdio::piped()).spawn().unwrap());
    assert_eq!(racers.map(|racer| text(&racer.wait_with_output().unwrap().stdout)), ["one", "two"]);
    assert_eq!(printed(run("no clang").env("WHET_CLANG", "/absent")), "no clang");

    for entry in fs::read_dir(folder.join("cache/compiled")).unwrap() {
        fs::write(entry.unwrap().path(), "damaged, and long enough to end in a hash").unwrap();
    }
    assert_eq!(printed(&mut run("mended")), "mended");
    fs::write(folder.join("app.cs"), "Console.Write(\"edited\");").unwrap();
    assert_eq!(printed(&mut run("")), "edited");
}

fn a_divided_program_survives_stress(folder: &Path) {
    let case = package().join("tests/cases/core/delegates-multicast-and-events.cs");
    printed(whet_in(folder, &["build", "-o", "app", "--cpu", "x86-64"]).arg(&case).env("WHET_UNIT_SIZE", "1000"));
    assert!(fs::read_dir(folder.join("cache/compiled")).unwrap().count() > 2);
    let expected = fs::read_to_string(case.with_extension("out")).unwrap();
    assert_eq!(printed(Command::new(folder.join("app")).env("WHET_GC_STRESS", "1")), expected);
}
