//! Projects, scripts and tests, as commands see them. The crate `project` tests how they are read.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::{Command, Stdio};

use libtest_mimic::Trial;

use crate::command_line::{each, write};
use crate::{package, text, whet};

pub fn trials() -> Vec<Trial> {
    each! {
        "projects":
        a_project_keeps_its_internals_and_settings
        the_project_decides_what_a_warning_is
        copied_files_are_found_and_nothing_is_written_beside_the_source
        the_cache_sees_every_input
        a_build_lists_its_inputs_and_gives_the_same_bytes_anywhere
        a_script_runs_by_its_name_or_from_standard_input
        watch_runs_again_after_a_change
        xunit_is_unknown_without_a_reference
        a_solution_runs_each_project_of_tests
        filters_choose_tests
        assertions_hold_and_fail
        tests_of_both_versions_give_their_reports
    }
}

/// The exit status, and standard output and error together. The cache is in `folder/.cache`.
fn run(folder: &Path, arguments: &str) -> (i32, String) {
    let output = in_folder(folder, arguments).output().unwrap();
    (output.status.code().unwrap(), text(&output.stdout) + &text(&output.stderr))
}

fn in_folder(folder: &Path, arguments: &str) -> Command {
    let mut command = whet();
    command.current_dir(folder).args(shlex::split(arguments).unwrap()).env("WHET_CACHE", folder.join(".cache"));
    command
}

fn project(folder: &Path, name: &str, properties: &str, items: &str, source: &str) {
    let properties =
        format!("<TargetFramework>net10.0</TargetFramework><ImplicitUsings>true</ImplicitUsings>{properties}");
    let groups = format!("<PropertyGroup>{properties}</PropertyGroup><ItemGroup>{items}</ItemGroup>");
    write(folder, &format!("{name}/{name}.csproj"), format!("<Project Sdk='Microsoft.NET.Sdk'>{groups}</Project>"));
    write(folder, &format!("{name}/{name}.cs"), source);
}

const EXE: &str = "<OutputType>Exe</OutputType>";

/// Each as `file(line,column): error CS0122`.
fn codes(folder: &Path, arguments: &str) -> Vec<String> {
    let (_, output) = run(folder, &format!("{arguments} --format msbuild"));
    output.lines().map(|line| line.splitn(3, ": ").take(2).collect::<Vec<_>>().join(": ")).collect()
}

fn a_project_keeps_its_internals_and_settings(folder: &Path) {
    project(folder, "Deep", "", "", "public class Buried;");
    let private = "<ProjectReference Include='../Deep/Deep.csproj' PrivateAssets='all'/>";
    project(folder, "A", "", private, "class Hidden; public class Twin; public class Open { internal int n = 1; }");
    project(folder, "B", "<AllowUnsafeBlocks>true</AllowUnsafeBlocks>", "", "public unsafe class Twin; class Shared;");
    write(
        folder,
        "B/Info.cs",
        "[assembly: System.Runtime.CompilerServices.InternalsVisibleTo(\"app, PublicKey=\" + \"00\")]",
    );
    let references = "<ProjectReference Include='../A/A.csproj;../B/B.csproj'/>";
    project(
        folder,
        "App",
        EXE,
        references,
        "new Hidden();\nnew Twin();\nnew Buried();\n_ = new Open().n;\nnew Shared();",
    );
    let expected = [("1,5", 122), ("2,5", 433), ("3,5", 246), ("4,16", 122)];
    assert_eq!(codes(folder, "check"), expected.map(|(at, code)| format!("App/App.cs({at}): error CS0{code}")));
    write(folder, "App/App.cs", "unsafe { }");
    assert_eq!(codes(folder, "check"), ["App/App.cs(1,1): error CS0227"]);
}

fn the_project_decides_what_a_warning_is(folder: &Path) {
    let source = "int unused;\nstring text = null;\n#pragma warning disable CS0168\nint silent;\nConsole.Write(text);";
    project(folder, "App", &format!("{EXE}<Nullable>enable</Nullable>"), "", source);
    let [unused, null] = ["App/App.cs(1,5): warning CS0168", "App/App.cs(2,15): warning CS8600"];
    assert_eq!(codes(folder, "check"), [unused, null]);
    assert_eq!(codes(folder, "check -p NoWarn=168"), [null]);
    assert_eq!(codes(folder, "check -p:WarningsAsErrors=nullable"), [unused, &null.replace("warning", "error")]);
    assert_eq!(run(folder, "run"), (0, String::new()));
    let strict = "run -p TreatWarningsAsErrors=true -p WarningsNotAsErrors=CS8600";
    assert_eq!(codes(folder, strict), [unused.replace("warning", "error")]);
}

fn project_with_files(folder: &Path) {
    let items = "<None Update='data/*' CopyToOutputDirectory='PreserveNewest'/><EmbeddedResource Include='a b.txt'/>";
    let source = "Console.Write(File.ReadAllText(AppContext.BaseDirectory + \"data/level.txt\"));
        var resource = typeof(Program).Assembly.GetManifestResourceStream(\"Game.a b.txt\");
        Console.Write(new StreamReader(resource).ReadToEnd());
        #if EXTRA
        Console.Write('!');
        #endif";
    project(folder, "Game", EXE, items, source);
    write(folder, "Game/data/level.txt", "copied ");
    write(folder, "Game/a b.txt", "embedded");
}

fn copied_files_are_found_and_nothing_is_written_beside_the_source(folder: &Path) {
    project_with_files(folder);
    assert_eq!(run(folder, "run Game"), (0, "copied embedded".into()));
    assert_eq!(fs::read_dir(folder.join("Game")).unwrap().count(), 4);
    write(folder, "Game/Game.cs", "Console.Write(File.ReadAllText(AppContext.BaseDirectory + \"../../../a b.txt\"));");
    assert_eq!(run(folder, "run Game"), (0, "embedded".into()));
}

fn the_cache_sees_every_input(folder: &Path) {
    project_with_files(folder);
    assert_eq!(run(folder, "run -O Game").1, "copied embedded");
    write(folder, "Game/data/level.txt", "changed ");
    write(folder, "Game/a b.txt", "too");
    assert_eq!(run(folder, "run -O Game").1, "changed too");
    let props = "<Project><PropertyGroup><DefineConstants>EXTRA</DefineConstants></PropertyGroup></Project>";
    write(folder, "Directory.Build.props", props);
    assert_eq!(run(folder, "run -O Game").1, "changed too!");
}

fn a_build_lists_its_inputs_and_gives_the_same_bytes_anywhere(folder: &Path) {
    let [first, second] = ["here", "somewhere else"].map(|place| {
        project_with_files(&folder.join(place));
        assert_eq!(run(&folder.join(place), "build Game --dep-file game.d"), (0, String::new()));
        fs::read(folder.join(place).join("Game/bin/Game")).unwrap()
    });
    assert!(first == second);
    assert_eq!(text(&Command::new(folder.join("here/Game/bin/Game")).output().unwrap().stdout), "copied embedded");
    let rules = fs::read_to_string(folder.join("here/game.d")).unwrap().replace(" \\\n ", "");
    let expected = "Game/bin/Game: Game/Game.cs Game/Game.csproj Game/a\\ b.txt Game/data/level.txt";
    assert_eq!(rules.lines().next(), Some(expected));
}

fn a_script_runs_by_its_name_or_from_standard_input(folder: &Path) {
    project(folder, "Lib", "", "", "public static class Lib { public const char Bar = '|'; }");
    let source = "#!/usr/bin/env whet\n#:project Lib\nConsole.Write(string.Join(Lib.Bar, args));";
    write(folder, "app.cs", source);
    assert_eq!(run(folder, "app.cs a --vm"), (0, "a|--vm".into()));
    assert_eq!(run(folder, "--vm -c Release app.cs a -- b"), (0, "a|--|b".into()));

    write(folder, "tool", source);
    fs::set_permissions(folder.join("tool"), fs::Permissions::from_mode(0o755)).unwrap();
    let path = Path::new(whet().get_program()).parent().unwrap().to_owned();
    let output = Command::new("/bin/sh").args(["-c", "./tool x y"]).current_dir(folder).env("PATH", path).output();
    assert_eq!(text(&output.unwrap().stdout), "x|y");

    let mut child = in_folder(folder, "run - -- 1 2").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(source.as_bytes()).unwrap();
    assert_eq!(text(&child.wait_with_output().unwrap().stdout), "1|2");
}

fn watch_runs_again_after_a_change(folder: &Path) {
    write(folder, "app.cs", "Console.WriteLine(\"first\"); Console.ReadLine();");
    let mut command = in_folder(folder, "run --watch");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let first = lines.next();
    write(
        folder,
        "new.tmp",
        "class A { [System.Runtime.CompilerServices.ModuleInitializer] public static void B() => Console.Write(2); }",
    );
    fs::rename(folder.join("new.tmp"), folder.join("new.cs")).unwrap();
    let second = lines.next();
    child.kill().and_then(|()| child.wait()).unwrap();
    assert_eq!([first.unwrap(), second.unwrap()], ["first", "2first"]);
}

fn xunit_is_unknown_without_a_reference(folder: &Path) {
    write(folder, "a.cs", "using Xunit;");
    assert_eq!(codes(folder, "check a.cs"), ["a.cs(1,7): error CS0246"]);
    write(folder, "a.cs", "#:package xunit@2.9.3\nusing Xunit;");
    assert_eq!(run(folder, "check a.cs"), (0, String::new()));
}

fn a_solution_runs_each_project_of_tests(folder: &Path) {
    project(folder, "Lib", "", "", "public static class Counter { public static int Count; }");
    for (name, package, expected) in [("Old", "xunit", 1), ("New", "xunit.v3", 2)] {
        let items = format!(
            "<PackageReference Include='{package}'/><Using Include='Xunit'/>\
            <ProjectReference Include='../Lib/Lib.csproj'/><None Update='n.txt' CopyToOutputDirectory='Always'/>"
        );
        let test = "[Fact] public void Counts() => Assert.Equal(File.ReadAllText(\"n.txt\"), $\"{++Counter.Count}\");";
        project(folder, name, "", &items, &format!("public class {name} {{ {test} }}"));
        write(folder, &format!("{name}/n.txt"), expected.to_string());
    }
    let (status, output) = run(folder, "test");
    let ending =
        "New: 0 passed, 1 failed, 0 skipped\nOld: 1 passed, 0 failed, 0 skipped\n1 passed, 1 failed, 0 skipped\n";
    assert!(status == 1 && output.starts_with("FAIL New.Counts") && output.ends_with(ending), "{output}");
    assert_eq!(run(folder, "test Old"), (0, "1 passed, 0 failed, 0 skipped\n".into()));
    assert_eq!(run(folder, "test Lib").0, 2);
}

fn filters_choose_tests(folder: &Path) {
    let source =
        "public class Lexer { [Fact, Trait(\"Kind\", \"Slow\")] public void Big() { } [Fact] public void Small() { } }
        public class Parser { [Theory, InlineData(1), InlineData(2)] public void Small(int n) { } }";
    write(folder, "tests.cs", source);
    for (filter, count) in [("small", 3), ("Small(n: 2)", 1), ("Kind=Slow", 1), ("Kind!=Slow&(ClassName~Lex|Big)", 1)] {
        assert_eq!(
            run(folder, &format!("test --filter '{filter}'")),
            (0, format!("{count} passed, 0 failed, 0 skipped\n"))
        );
    }
    assert_eq!(run(folder, "test --filter '(a|b'").0, 2);
}

fn assertions_hold_and_fail(folder: &Path) {
    fs::copy(package().join("tests/unit-tests/assertions.cs"), folder.join("assertions.cs")).unwrap();
    assert_eq!(run(folder, "test"), (0, "8 passed, 0 failed, 0 skipped\n".into()));
}

fn tests_of_both_versions_give_their_reports(_: &Path) {
    let folder = package().join("tests/unit-tests").canonicalize().unwrap();
    for (name, option) in [("version-2", ""), ("version-3", "--vm")] {
        let (status, output) = run(&folder, &format!("test {name}.cs {option}"));
        let output = output.replace(&folder.join("").display().to_string(), "");
        similar_asserts::assert_eq!(output, fs::read_to_string(folder.join(name).with_extension("out")).unwrap());
        assert_eq!(status, 1);
    }
}
