//! Debug builds under gdb, names for `perf`, and the report of an internal error.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use libtest_mimic::Trial;

use crate::{package, text, trial, whet};

const SHOP: &str = include_str!("../debugged/shop.cs");

pub fn trials() -> Vec<Trial> {
    let tests = [
        ("gdb_stops_steps_and_prints", gdb_stops_steps_and_prints as fn(&Path)),
        ("a_release_build_does_not_depend_on_its_folder", a_release_build_does_not_depend_on_its_folder),
        ("the_jit_names_its_code_for_perf", the_jit_names_its_code_for_perf),
        ("a_panic_says_where_it_arose", a_panic_says_where_it_arose),
    ];
    let in_folder = |test: fn(&Path)| move || test(tempfile::tempdir().unwrap().path());
    tests.into_iter().map(|(name, test)| trial(format!("debugging::{name}"), in_folder(test))).collect()
}

fn build(folder: &Path, arguments: &[&str]) {
    let mut command = whet();
    command.current_dir(folder).env("WHET_CACHE", folder.join("cache")).env("WHET_UNIT_SIZE", "2500");
    let output = command.arg("build").args(arguments).args(["-o", "app"]).output().unwrap();
    assert!(output.status.success(), "{}", text(&output.stderr));
}

/// Runs the commands, and checks that what each prints has the given pieces, in order.
fn debug(folder: &Path, session: &[(&str, &[&str])]) {
    const PROMPT: &str = "(command)";
    let mut gdb = Command::new("gdb");
    gdb.current_dir(folder).args(["-batch", "-nx", "-iex", "set debuginfod enabled off", "app"]);
    for (command, _) in session {
        // `break // note` stands for the line that ends so.
        let line = |note| SHOP.lines().position(|line| line.ends_with(note)).unwrap() + 1;
        let command = command
            .find("//")
            .map_or(command.to_string(), |at| format!("{}shop.cs:{}", &command[..at], line(&command[at..])));
        gdb.args(["-ex", &format!("echo {PROMPT}"), "-ex", &command]);
    }
    let output = gdb.output().expect("gdb is installed");
    let (printed, errors) = (text(&output.stdout), text(&output.stderr));
    assert_eq!(printed.matches(PROMPT).count(), session.len(), "{errors}");
    for ((command, pieces), answer) in session.iter().zip(printed.split(PROMPT).skip(1)) {
        let all = pieces.iter().try_fold(answer, |rest, piece| Some(rest.split_once(piece)?.1));
        assert!(all.is_some(), "`{command}` should print {pieces:?}, but printed:\n{answer}\n{errors}");
    }
}

fn gdb_stops_steps_and_prints(folder: &Path) {
    let odd = r#"a "quoted" \22 földer"#;
    fs::create_dir(folder.join(odd)).unwrap();
    fs::write(folder.join(odd).join("shop.cs"), SHOP).unwrap();
    build(folder, &["-c", "Debug", &format!("{odd}/shop.cs")]);
    let words = ["words = {", r#"u"one""#, r#"u"two"}"#];
    let locals = ["grid = {{1, 2, 3}, {4, 5, 6}}", "primes = {2, 3, 5}", r#"greeting = u"héllo \"you\"""#, "count = 3"];
    debug(
        folder,
        &[
            ("tbreak // locals", &[odd]),
            ("run", &["Program.Main ()", "Console.WriteLine(greeting);"]),
            ("info locals", &locals),
            ("info locals", &words),
            ("print *till", &[r#"{total = 7, Name = u"front", Colour = Green, Coins = 0x"#]),
            ("print till.Coins.items[1]", &["= 2"]),
            ("print prices[0].Label", &[r#"u"tea""#]),
            ("tbreak Shop.Till.Add", &[]),
            ("continue", &["total += count"]),
            ("print price", &[r#"{Label = u"cake", Amount = 4}"#]),
            ("print total + *count", &["= 10"]),
            ("next", &["Weigh("]),
            ("print 'Shop.Till.sales'", &["= 1"]),
            ("tbreak Shop.Till.Weigh", &[]),
            ("continue", &[]),
            ("print large", &["{A = 0, B = 0, C = 0, D = 0, E = 5}"]),
            (
                "backtrace",
                &["Shop.Till.Weigh (", "shop.cs:39", "Shop.Till.Add (", "shop.cs:36", "Program.Main ()", "shop.cs:11"],
            ),
            ("tbreak Shop.Steps.Walk", &[]),
            ("continue", &["(turns=2)", "int sum = 0;"]),
            ("next", &["for (int i"]),
            ("next", &["if (i == 0)"]),
            ("next", &["sum += 10;"]),
            ("next", &["for (int i"]),
            ("next", &["if (i == 0)"]),
            ("next", &["sum += Twice(i);"]),
            ("info locals", &["i = 1", "sum = 10"]),
            ("step", &["Shop.Steps.Twice (value=1)", "return value * 2;"]),
            ("tbreak // second i", &[]),
            ("continue", &[]),
            ("print i", &["= 40"]),
            ("next", &["break;"]),
            ("next", &["return sum;"]),
            ("tbreak // calls lambda", &[]),
            ("continue", &[]),
            ("step", &["Shop.Steps.Capture.lambda0 (by=1)", "// in lambda"]),
            ("info locals", &["seen = 0", "start = 10"]),
            ("tbreak // after lambda", &[]),
            ("continue", &["(start=10)"]),
            ("print seen", &["= 23"]),
            ("tbreak // after await", &[]),
            ("continue", &["Shop.Steps.Later ()"]),
            ("info locals", &["before = 6", r#"when = u"soon""#]),
            ("tbreak // yields", &[]),
            ("ignore $bpnum 1", &[]),
            ("continue", &[]),
            ("info locals", &["next = 1", "limit = 2"]),
            ("tbreak Shop.Steps.Compare", &[]),
            ("continue", &[]),
            ("backtrace", &["Shop.Steps.Compare (left=", "Shop.Steps.Sort (items=", "Program.Main ()"]),
            ("continue", &["exited normally"]),
        ],
    );
}

fn a_release_build_does_not_depend_on_its_folder(folder: &Path) {
    let [first, second] = ["one", "another"].map(|name| {
        let folder = folder.join(name);
        fs::create_dir(&folder).unwrap();
        fs::write(folder.join("app.cs"), "int Half(int n) => n / args.Length;\nreturn Half(2);").unwrap();
        build(&folder, &["--symbols", "app.cs"]);
        fs::read(folder.join("app")).unwrap()
    });
    assert!(first == second);
    assert!(text(&first).contains("\0Exception.ToString()\0"), "the symbols have the names of methods");
    let report = text(&Command::new(folder.join("one/app")).output().unwrap().stderr);
    let frames = "\n   at Program.<<Main>$>g__Half|0_0(Int32 n, <>c__DisplayClass0_0&) in app.cs:line 1\n   \
                  at Program.<Main>$(String[] args) in app.cs:line 2\n";
    assert!(report.ends_with(frames), "{report}");
}

fn the_jit_names_its_code_for_perf(folder: &Path) {
    fs::write(
        folder.join("app.cs"),
        "class C { static int Main() => Sum(1) + Sum(2) + Sum(3) - 10; static int Sum(int n) => n < 1 ? 0 : n + Sum(n - 1); }",
    )
    .unwrap();
    let mut command = whet();
    command.current_dir(folder).env("WHET_PERF_MAP", "1").env("WHET_JIT_STRESS", "1").stdin(Stdio::null());
    let mut child = command.args(["run", "app.cs"]).spawn().unwrap();
    assert!(child.wait().unwrap().success());
    let path = format!("/tmp/perf-{}.map", child.id());
    let map = fs::read_to_string(&path).unwrap();
    fs::remove_file(path).unwrap();
    let names: Vec<_> = map.lines().filter_map(|line| line.splitn(3, ' ').nth(2)).collect();
    assert!(["C.Sum(int) [baseline]", "C.Sum(int) [quick]", "C.Sum(int)"].iter().all(|it| names.contains(it)), "{map}");
}

/// The compiler takes for granted that its library has what compiled code calls.
fn a_panic_says_where_it_arose(folder: &Path) {
    let copied = Command::new("cp").arg("-r").arg(package().join("../library/cs")).arg(folder.join("cs")).status();
    assert!(copied.unwrap().success());
    let helpers = folder.join("cs/Whet/Throw.cs");
    fs::write(&helpers, fs::read_to_string(&helpers).unwrap().replace("void NullDelegateTarget", "void Renamed"))
        .unwrap();
    fs::write(
        folder.join("app.cs"),
        "class C\n{\n    static void Main(string[] args) { Func<string> f = args[0].Trim; }\n}",
    )
    .unwrap();
    let output =
        whet().current_dir(folder).env("WHET_LIBRARY", folder.join("cs")).args(["build", "app.cs"]).output().unwrap();
    let report = text(&output.stderr);
    for piece in
        ["error[WH0003]: internal error: ", "while instantiating `C.Main(string[])` at app.cs:3", "please report it"]
    {
        assert!(report.contains(piece) && !output.status.success(), "{report}");
    }
}
