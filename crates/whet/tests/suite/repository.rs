//! What can rot unnoticed: the packages that cargo makes, and the links and paths in the manual.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use libtest_mimic::Trial;

use crate::command_line::each;
use crate::{case, package, text};

const REGISTRY_LIMIT: u64 = 10_000_000;

pub fn trials() -> Vec<Trial> {
    each! {
        "repository":
        each_package_holds_what_it_reads
        the_manual_names_what_exists
        each_step_of_contributing_points_at_its_example
    }
}

fn root() -> PathBuf {
    package().join("../..")
}

fn files_under(path: &Path) -> Vec<PathBuf> {
    if path.is_dir() { case::entries(path).iter().flat_map(|it| files_under(it)).collect() } else { vec![path.into()] }
}

/// What lies between each `start` and the next `end`.
fn between<'a>(text: &'a str, start: &'a str, end: char) -> impl Iterator<Item = &'a str> {
    text.split(start).skip(1).flat_map(move |rest| rest.split(end).next())
}

/// Packaging fails on a dependency without a version, and on a cycle. Compiling each package would take minutes.
fn each_package_holds_what_it_reads(folder: &Path) {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["package", "--workspace", "--no-verify", "--allow-dirty", "--offline", "--target-dir"]).arg(folder);
    let packaged = cargo.current_dir(root()).output().unwrap();
    assert!(packaged.status.success(), "{}", text(&packaged.stderr));
    for original in case::entries(&root().join("crates")) {
        let name = if original.ends_with("whet") {
            "whet".into()
        } else {
            format!("whet-{}", original.file_name().unwrap().display())
        };
        let name = format!("{name}-{}", env!("CARGO_PKG_VERSION"));
        let archive = folder.join(format!("package/{name}.crate"));
        assert!(archive.metadata().unwrap().len() < REGISTRY_LIMIT, "{name}");
        assert!(Command::new("tar").arg("xf").arg(&archive).current_dir(folder).status().unwrap().success());
        let unpacked = folder.join(&name);

        // Build scripts embed these folders whole.
        for file in ["src", "cs"].iter().flat_map(|part| files_under(&original.join(part))).filter(|it| it.exists()) {
            let is_review = file.extension().is_some_and(|it| it == "new" || it == "pending-snap");
            assert!(is_review || unpacked.join(file.strip_prefix(&original).unwrap()).exists(), "{file:?}");
        }
        for file in files_under(&unpacked).iter().filter(|file| file.extension().is_some_and(|it| it == "rs")) {
            let source = fs::read_to_string(file).unwrap();
            let forms = ["include_str!(\"", "include_bytes!(\"", "#[path = \""];
            for path in forms.iter().flat_map(|form| between(&source, form, '"')) {
                assert!(file.with_file_name(path).exists(), "{file:?} reads {path}");
            }
        }
    }
}

fn the_manual_names_what_exists(_: &Path) {
    let pages = [root(), root().join("docs")].into_iter().flat_map(|folder| case::entries(&folder));
    let mut missing = Vec::new();
    for page in pages.filter(|page| page.extension().is_some_and(|it| it == "md")) {
        let whole = fs::read_to_string(&page).unwrap();
        let prose: String = whole.split("```").step_by(2).collect();
        let words: String = prose.split('`').step_by(2).collect();
        let links = between(&words, "](", ')').filter(|link| !link.contains("://") && !leads_somewhere(&page, link));
        let is_ours = |path: &&str| ["crates/", "docs/", "examples/", "tools/"].iter().any(|it| path.starts_with(it));
        let is_pattern =
            |path: &str| path.contains(['*', '{', ' ']) || path.contains("NAME") || path.contains("SYSTEM");
        let paths = prose.split('`').skip(1).step_by(2).filter(is_ours);
        let paths = paths.filter(|path| !is_pattern(path) && !root().join(path).exists());
        missing.extend(links.chain(paths).map(|name| format!("{}: {name}", page.file_name().unwrap().display())));
    }
    assert_eq!(missing, [""; 0]);
}

fn leads_somewhere(page: &Path, link: &str) -> bool {
    let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
    let target = if file.is_empty() { page.to_owned() } else { page.with_file_name(file) };
    let is_named = |heading: &str| {
        let words = heading.trim_start_matches(['#', ' ']).to_lowercase().replace(' ', "-");
        words.replace(|letter: char| !letter.is_alphanumeric() && !"-_".contains(letter), "") == anchor
    };
    let has_heading = || fs::read_to_string(&target).unwrap().lines().filter(|it| it.starts_with('#')).any(is_named);
    target.exists() && (anchor.is_empty() || has_heading())
}

fn each_step_of_contributing_points_at_its_example(_: &Path) {
    let page = fs::read_to_string(root().join("CONTRIBUTING.md")).unwrap();
    let steps: Vec<_> = page.lines().filter(|line| line.starts_with("| ") && line.ends_with("` |")).collect();
    assert!(!steps.is_empty());
    for step in steps {
        let [_, _, files, wanted, _] = step.split('|').collect::<Vec<_>>()[..] else { panic!("{step}") };
        for file in files.split('`').skip(1).step_by(2) {
            assert!(fs::read_to_string(root().join(file)).unwrap().contains(wanted.trim_matches([' ', '`'])), "{step}");
        }
    }
}
