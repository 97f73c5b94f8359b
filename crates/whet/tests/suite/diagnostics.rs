//! Checks the cases that mark lines with `// error: CS0029`, `// warning: CS0168` or, for any one error, `// error`.

use std::path::Path;

use libtest_mimic::Trial;

use crate::case::Case;
use crate::{text, trial, whet};

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Mark {
    file: String,
    line: usize,
    is_error: bool,
    /// Empty where any code will do.
    code: String,
}

pub fn trial_for(case: &Case) -> Option<Trial> {
    let (expected, path) = (marks(case), case.path.clone());
    (!expected.is_empty()).then(|| trial(format!("check::{}", case.name), move || check(&path, expected)))
}

fn marks(case: &Case) -> Vec<Mark> {
    let mut marks = Vec::new();
    for (file, source) in &case.sources {
        for (line, text) in (1..).zip(source.lines()) {
            let comment = text.rsplit_once("//").map_or("", |(_, comment)| comment.trim());
            let (level, codes) = comment.split_once(':').unwrap_or((comment, ""));
            let codes: Vec<&str> = codes.trim().split(' ').collect();
            if matches!(level, "error" | "warning") && codes.iter().all(|code| is_code(code)) {
                let mark =
                    |code: &str| Mark { file: file.clone(), line, is_error: level == "error", code: code.into() };
                marks.extend(codes.into_iter().map(mark));
            }
        }
    }
    marks.sort();
    marks
}

fn is_code(text: &str) -> bool {
    text.is_empty() || text.len() == 6 && text[2..].parse::<u16>().is_ok()
}

fn check(path: &Path, expected: Vec<Mark>) {
    let checked = whet().args(["check", "--format", "msbuild"]).arg(path).output().unwrap();
    let report = text(&checked.stderr);
    let mut reported: Vec<Mark> = report.lines().filter_map(parse).collect();
    reported.retain(|found| found.is_error || expected.iter().any(|mark| mark.code == found.code));
    reported.sort();
    if expected.iter().any(|mark| mark.code.is_empty()) {
        reported.iter_mut().for_each(|found| found.code.clear());
    } else {
        reported.dedup();
    }
    similar_asserts::assert_eq!(reported, expected, "{report}");
    assert_eq!(checked.status.code(), Some(expected.iter().any(|mark| mark.is_error).into()));
}

/// `file(line,column): error CS0029: text`
fn parse(line: &str) -> Option<Mark> {
    let (place, rest) = line.split_once("): ")?;
    let (file, position) = place.rsplit_once('(')?;
    let (level, code) = rest.split_once(':')?.0.split_once(' ')?;
    let file = Path::new(file).file_name()?.to_string_lossy().into_owned();
    Some(Mark { file, line: position.split_once(',')?.0.parse().ok()?, is_error: level == "error", code: code.into() })
}
