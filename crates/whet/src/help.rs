//! The examples at the end of each command's help. A test runs them as they are printed.

use clap::builder::StyledStr;
use clap::builder::styling::Styles;

/// A line for the shell, and a remark on it.
pub type Example = (&'static str, &'static str);

pub fn examples(all: &[Example]) -> StyledStr {
    let heading = *Styles::styled().get_header();
    let width = all.iter().map(|(line, _)| line.len()).max().unwrap_or(0);
    let lines: String = all.iter().map(|(line, remark)| format!("\n  {line:width$}  # {remark}")).collect();
    format!("{heading}Examples:{heading:#}{lines}").into()
}
