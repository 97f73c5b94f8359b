//! A view as JSON. A member with nothing to say is left out.

use serde_json::{Map, Value, json};
use whet_base::{Sources, Span};

use crate::model::{Content, Line, Node, Pass, Row, Section, View};

pub fn json(view: &View, sources: &Sources) -> String {
    let span = |span: Span| {
        let Some(file) = sources.get(span.file) else { return Value::Null };
        let (start, end) = (file.position(span.start), file.position(span.end));
        json!({
            "file": file.path, "start": span.start, "end": span.end,
            "line": start.line, "column": start.column, "endLine": end.line, "endColumn": end.column,
        })
    };
    format!("{}\n", Writer { span: &span }.view(view))
}

pub(crate) struct Writer<'a> {
    pub span: &'a dyn Fn(Span) -> Value,
}

fn object<'a>(members: impl IntoIterator<Item = (&'a str, Value)>) -> Value {
    let members = members.into_iter().filter(|(_, value)| !value.is_null() && value != "");
    Value::Object(members.map(|(name, value)| (name.to_owned(), value)).collect::<Map<_, _>>())
}

fn list<T>(items: &[T], write: impl Fn(&T) -> Value) -> Value {
    if items.is_empty() { Value::Null } else { items.iter().map(write).collect() }
}

impl Writer<'_> {
    pub fn view(&self, view: &View) -> Value {
        let sections = view.sections.iter().map(|section| self.section(section)).collect();
        object([("stage", view.stage.name().into()), ("summary", view.stage.summary().into()), ("sections", sections)])
    }

    fn section(&self, section: &Section) -> Value {
        let content = match &section.content {
            Content::Listing(lines) | Content::Flow(lines) => vec![("lines", self.lines(lines))],
            Content::Tree(root) => vec![("tree", self.node(root))],
            Content::Passes(lines, passes) => {
                vec![("lines", self.lines(lines)), ("passes", passes.iter().map(|pass| self.pass(pass)).collect())]
            }
            Content::Table(table) => {
                let rows = table.rows.iter().map(|row| self.row(table.columns, row)).collect();
                vec![("columns", table.columns.into()), ("rows", rows)]
            }
        };
        let notes = list(&section.notes, |note| note.as_str().into());
        let heading = [("title", section.title.as_str().into()), ("span", (self.span)(section.span)), ("notes", notes)];
        object(heading.into_iter().chain(content))
    }

    fn lines(&self, lines: &[Line]) -> Value {
        let line = |Line { text, span, block, successors }: &Line| {
            object([
                ("text", text.as_str().into()),
                ("span", (self.span)(*span)),
                ("block", (*block).into()),
                ("successors", list(successors, |&next| next.into())),
            ])
        };
        lines.iter().map(line).collect()
    }

    fn row(&self, columns: &[&str], row: &Row) -> Value {
        let cells = columns.iter().zip(&row.cells).map(|(&column, cell)| (column, cell.as_str().into()));
        object(cells.chain([("span", (self.span)(row.span))]))
    }

    fn node(&self, node: &Node) -> Value {
        object([
            ("role", node.role.into()),
            ("kind", node.kind.into()),
            ("detail", node.detail.as_str().into()),
            ("type", node.ty.clone().into()),
            ("span", (self.span)(node.span)),
            ("children", list(&node.children, |child| self.node(child))),
        ])
    }

    fn pass(&self, pass: &Pass) -> Value {
        let edits = list(&pass.edits, |edit| {
            object([
                ("at", edit.removed.start.into()),
                ("removed", edit.removed.len().into()),
                ("added", self.lines(&edit.added)),
            ])
        });
        object([("name", pass.name.into()), ("edits", edits)])
    }
}
