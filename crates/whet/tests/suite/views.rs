//! `whet show`, `whet explore`, and the listings in the tour.

use std::fs;
use std::path::Path;
use std::process::Command;

use libtest_mimic::Trial;
use serde_json::Value;

use crate::{examples, package, text, trial, whet};

const FEATURES: &str = r#"
Shape[] shapes = [new Square(2)];
long area = shapes[0].Area;
Console.WriteLine(Pick<string>("</script><!-- é", 1) + area + Evens(3).Count());

static T Pick<T>(T first, int which) => which switch { 0 or 2 or 4 => default, 1 => first, 3 => throw new(), _ => first };

static IEnumerable<int> Evens(int limit)
{
    for (int i = 0; i < limit; i += 2) yield return i;
}

abstract class Shape { public abstract int Area { get; } }

class Square(int side) : Shape
{
    static readonly string Name = typeof(Square).Name;
    public override int Area => side * side;
    public int Sum(int[] all) { int sum = 0; foreach (int each in all) sum += each * (side + 1); return sum; }
}
"#;

const STAGES: [&str; 11] =
    ["tokens", "ast", "symbols", "typed", "lowered", "ir", "opt", "frames", "bytecode", "llvm", "asm"];

pub fn trials() -> Vec<Trial> {
    let in_folder = |name: &str, test: fn(&Path)| {
        trial(format!("views::{name}"), move || {
            let folder = tempfile::tempdir().unwrap();
            fs::write(folder.path().join("app.cs"), FEATURES).unwrap();
            test(folder.path());
        })
    };
    let lacks_chromium = Command::new("chromium").arg("--version").output().is_err();
    vec![
        trial("views::tour".into(), the_listings_of_the_tour_are_current),
        in_folder("each_stage_shows_what_it_promises", each_stage_shows_what_it_promises),
        in_folder("json_spans_point_into_the_source", json_spans_point_into_the_source),
        in_folder("a_long_chain_has_short_lines", a_long_chain_has_short_lines),
        in_folder("only_chooses_a_type_or_method", only_chooses_a_type_or_method),
        in_folder("output_is_never_lost_in_silence", output_is_never_lost_in_silence),
        in_folder("early_stages_show_broken_code", early_stages_show_broken_code),
        in_folder("the_explorer_works_in_a_browser", the_explorer_works_in_a_browser).with_ignored_flag(lacks_chromium),
    ]
}

fn run(folder: &Path, arguments: &str) -> (i32, String) {
    let output = whet().current_dir(folder).args(arguments.split(' ')).output().unwrap();
    (output.status.code().unwrap(), text(&output.stdout) + &text(&output.stderr))
}

/// The output, with each run of white space as one space.
fn show(folder: &Path, arguments: &str) -> String {
    let (status, output) = run(folder, &format!("show {arguments} app.cs"));
    assert_eq!(status, 0, "{output}");
    output.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Runs each `$` line of the tour. `WHET_BLESS` writes the output back.
fn the_listings_of_the_tour_are_current() {
    let path = package().join("../../docs/tour.md");
    let written = fs::read_to_string(&path).unwrap();
    let (mut current, mut in_listing) = (String::new(), false);
    for line in written.lines() {
        let command = line.strip_prefix("$ ").filter(|_| in_listing);
        if !in_listing || command.is_some() || line == "```" {
            current.extend([line, "\n"]);
            in_listing = line == "```console" || command.is_some();
        }
        if let Some(command) = command {
            let script = format!("whet() {{ \"$WHET\" \"$@\"; }}; {command}");
            let mut shell = Command::new("sh");
            shell.args(["-c", &script]).env("WHET", whet().get_program()).env_remove("WHET_LIBRARY");
            let output = shell.current_dir(examples()).output().unwrap();
            assert!(!output.stdout.is_empty() && output.stderr.is_empty(), "`{command}`: {}", text(&output.stderr));
            current += &text(&output.stdout);
        }
    }
    if std::env::var_os("WHET_BLESS").is_some() {
        return fs::write(path, current).unwrap();
    }
    similar_asserts::assert_eq!(written, current, "to accept the new listings, set WHET_BLESS=1");
}

fn output_is_never_lost_in_silence(folder: &Path) {
    let full = fs::File::options().write(true).open("/dev/full").unwrap();
    let shown = whet().current_dir(folder).args(["show", "tokens", "app.cs"]).stdout(full).output().unwrap();
    assert!(!shown.status.success() && text(&shown.stderr).contains("cannot write the output"));

    let (status, message) = run(folder, "show ir --only List.Reverse app.cs");
    assert!(status != 0 && message.contains("has nothing for `List.Reverse`"), "{message}");

    std::os::unix::fs::symlink("page.html", folder.join("link.html")).unwrap();
    assert_eq!(run(folder, "explore app.cs -o link.html").0, 0);
    assert!(folder.join("link.html").is_symlink() && folder.join("page.html").is_file());
}

fn each_stage_shows_what_it_promises(folder: &Path) {
    let promises: [(&str, &[&str]); 10] = [
        (
            "symbols",
            &[
                "Name field string Square static",
                "sum local int Sum stack",
                "i local int <Main>$ > Evens > block 1 heap",
            ],
        ),
        ("typed", &["Convert numeric : long", "Convert implicit reference : Shape", "Call Console.WriteLine(string)"]),
        ("lowered", &["vtable: Shape.Area.get => Square.Area.get", "Square..cctor()", "MoveNext"]),
        ("ir", &["Pick<string>", "check_null"]),
        ("ir --quads", &["operator operand 1 operand 2 result"]),
        ("opt --passes", &["-- as generated", "-- result"]),
        ("opt --dot", &["digraph {", "b0 -> "]),
        ("frames", &["rbp+8 8 return address", "parameter all int[]", "+8 4 field", "&a[i] = a + 16 + i * 4"]),
        ("llvm --module", &["@main("]),
        ("asm", &["; prologue push rbp", "; app.cs:19 public int Sum", "pop rbp ret"]),
    ];
    for (arguments, parts) in promises {
        let output = show(folder, arguments);
        parts.iter().for_each(|part| assert!(output.contains(part), "`show {arguments}` lacks `{part}`:\n{output}"));
    }
}

fn json_spans_point_into_the_source(folder: &Path) {
    fn own_spans<'a>(value: &'a Value, found: &mut Vec<&'a Value>) {
        found.extend(value.get("span").filter(|span| span["file"] == "app.cs"));
        let parts =
            value.as_array().into_iter().flatten().chain(value.as_object().into_iter().flat_map(|it| it.values()));
        parts.for_each(|part| own_spans(part, found));
    }
    for stage in STAGES {
        let view: Value = serde_json::from_str(&run(folder, &format!("show {stage} app.cs --json")).1).unwrap();
        let mut spans = Vec::new();
        own_spans(&view, &mut spans);
        assert!(view["stage"] == stage && !spans.is_empty(), "{stage}");
        for span in spans {
            let [start, end, line] = ["start", "end", "line"].map(|key| span[key].as_u64().unwrap() as usize);
            assert!(
                FEATURES.get(start..end).is_some() && FEATURES[..start].split('\n').count() == line,
                "{stage}: {span}"
            );
        }
    }
}

fn only_chooses_a_type_or_method(folder: &Path) {
    let titles = |only: &str| {
        let output = run(folder, &format!("show typed app.cs --only {only}")).1;
        output.lines().filter_map(|line| line.strip_prefix("== ")).collect::<Vec<_>>().join("; ")
    };
    assert_eq!(titles("Square.Sum"), "Square.Sum(int[])");
    assert_eq!(titles("Area"), "Square.Area.get");
    assert_eq!(titles("System.Collections.Generic.List<T>.Clear"), "List<T>.Clear()");
    assert!(!show(folder, "lowered").contains("== List<"));
    assert_eq!(run(folder, "show ir app.cs --only Square.Absent").0, 2);
    assert_eq!(run(folder, "show tokens app.cs --dot").0, 2);
}

fn a_long_chain_has_short_lines(folder: &Path) {
    fs::write(folder.join("app.cs"), format!("return args.Length{};", " + 1".repeat(1000))).unwrap();
    let (_, tree) = run(folder, "show ast app.cs");
    assert!(tree.contains("[depth 1000] ") && tree.lines().all(|line| line.chars().count() < 400));
}

fn early_stages_show_broken_code(folder: &Path) {
    fs::write(folder.join("app.cs"), "int x = 0x1F + ;").unwrap();
    assert!(show(folder, "tokens").contains("1:9 integer 0x1F 31 (int)"));
    let (status, output) = run(folder, "show ast app.cs");
    assert!(status == 1 && output.contains("Missing") && output.contains("CS1525"), "{output}");
    assert_eq!(run(folder, "explore app.cs -o page.html").0, 1);
    assert!(!folder.join("page.html").exists());
}

/// Acts as a user would, and leaves what it saw as the whole of the page.
const VISITOR: &str = r#"<script>
const seen = [], [source, first, second] = document.querySelectorAll(".pane");
const all = (root, selector) => [...root.querySelectorAll(selector)];
seen.push(source.textContent.includes('"<' + '/script><' + '!-- é"'));
all(source, ".punctuator").findLast(token => token.textContent === "*").click();
seen.push(first.querySelector(".lit").textContent, second.querySelector(".lit").textContent.includes("mul"));
const section = second.querySelector(".lit").closest("details");
seen.push(all(section, ".edge.back").length > 0);
all(section, "button").find(button => button.textContent === "‹").click();
seen.push(all(section, ".added, .removed").length > 0);
const choice = first.querySelector("select");
seen.push([...choice.options].filter(option => {
  choice.value = option.value;
  choice.onchange();
  all(first, "details").forEach(details => details.reveal());
  return first.querySelector(".line, td, .node");
}).length);
document.documentElement.textContent = `seen: ${seen.join(", ")}.`;
</script>"#;

fn the_explorer_works_in_a_browser(folder: &Path) {
    assert_eq!(run(folder, "explore app.cs -o app.cs").0, 2);
    assert_eq!(run(folder, "explore app.cs -o page.html"), (0, String::new()));
    let page = folder.join("page.html");
    fs::write(&page, fs::read_to_string(&page).unwrap() + VISITOR).unwrap();
    let mut browser = Command::new("chromium");
    browser.args(["--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking", "--dump-dom"]);
    let output =
        browser.arg(format!("--user-data-dir={}", folder.join("profile").display())).arg(page).output().unwrap();
    let page = text(&output.stdout);
    let seen = page.split_once("<html lang=\"en\">").and_then(|(_, rest)| rest.split('<').next());
    assert_eq!(seen, Some("seen: true, Binary *, true, true, true, 11."));
}
