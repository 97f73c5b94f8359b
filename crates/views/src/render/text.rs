//! A view as text for a terminal.

use crate::model::{Content, Line, Node, Pass, Section, Table, View};

/// How many unchanged lines stand on each side of a change.
const CONTEXT: usize = 1;
/// A longer cell pushes the rest of its own row along, and no other.
const WIDEST_COLUMN: usize = 40;
/// A node that lies deeper is numbered, not indented. A long chain would otherwise take quadratic space.
const DEEPEST_INDENTED: usize = 100;

pub fn text(view: &View) -> String {
    view.sections.iter().map(section).collect::<Vec<_>>().join("\n")
}

fn section(section: &Section) -> String {
    let mut lines = vec![format!("== {}", section.title)];
    match &section.content {
        Content::Listing(listing) | Content::Flow(listing) => lines.extend(listing.iter().map(|it| it.text.clone())),
        Content::Table(content) => table(content, &mut lines),
        Content::Tree(root) => tree(root, "", 0, &mut String::new(), &mut lines),
        Content::Passes(first, steps) => passes(first.clone(), steps, &mut lines),
    }
    lines.extend(section.notes.iter().cloned());
    lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

fn table(table: &Table, lines: &mut Vec<String>) {
    let heading: Vec<String> = table.columns.iter().map(|&column| column.into()).collect();
    let rows = || std::iter::once(&heading).chain(table.rows.iter().map(|row| &row.cells));
    let width = |column: usize| rows().map(|row| row[column].chars().count()).filter(|&it| it <= WIDEST_COLUMN).max();
    let widths: Vec<usize> = (0..heading.len()).map(|column| width(column).unwrap_or(0)).collect();
    lines.extend(rows().map(|row| row.iter().zip(&widths).map(|(cell, width)| format!("{cell:width$}  ")).collect()));
}

fn tree(node: &Node, branch: &str, depth: usize, indentation: &mut String, lines: &mut Vec<String>) {
    let around = |before: &str, part: &str, after: &str| {
        if part.is_empty() { String::new() } else { [before, part, after].concat() }
    };
    let (role, detail) = (around("", node.role, ": "), around(" ", &node.detail, ""));
    let ty = around(" : ", node.ty.as_deref().unwrap_or_default(), "");
    let margin = if depth > DEEPEST_INDENTED { &format!("[depth {depth}] ") } else { &*indentation };
    lines.push(format!("{margin}{branch}{role}{}{detail}{ty}", node.kind));
    let outer = indentation.len();
    indentation.push_str(match branch {
        "" => "",
        "├─ " => "│  ",
        _ => "   ",
    });
    for (index, child) in node.children.iter().enumerate() {
        tree(child, if index + 1 == node.children.len() { "└─ " } else { "├─ " }, depth + 1, indentation, lines);
    }
    indentation.truncate(outer);
}

fn passes(mut listing: Vec<Line>, passes: &[Pass], lines: &mut Vec<String>) {
    let marked =
        |mark: char, part: &[Line]| part.iter().map(|line| format!("{mark} {}", line.text)).collect::<Vec<_>>();
    lines.push("-- as generated".into());
    lines.extend(marked(' ', &listing));
    for pass in passes {
        lines.push(format!("-- {}", pass.name));
        let mut shown = 0;
        for (index, edit) in pass.edits.iter().enumerate() {
            let before = edit.removed.start.saturating_sub(CONTEXT).max(shown);
            lines.extend((before > shown && index > 0).then(|| "  …".into()));
            shown = (edit.removed.end + CONTEXT)
                .min(pass.edits.get(index + 1).map_or(listing.len(), |next| next.removed.start));
            lines.extend(marked(' ', &listing[before..edit.removed.start]));
            lines.extend(marked('-', &listing[edit.removed.clone()]));
            lines.extend(marked('+', &edit.added));
            lines.extend(marked(' ', &listing[edit.removed.end..shown]));
        }
        pass.apply(&mut listing);
    }
    lines.push("-- result".into());
    lines.extend(marked(' ', &listing));
}
