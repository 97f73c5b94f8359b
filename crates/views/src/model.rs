//! What a stage looks like, apart from how it is written down. [`Span::NONE`] marks a part that has no source.

use whet_base::Span;

use crate::Stage;

pub struct View {
    pub(crate) stage: Stage,
    pub(crate) sections: Vec<Section>,
}

impl View {
    pub fn is_empty(&self) -> bool {
        self.sections.is_empty()
    }
}

/// One file, type or function.
pub struct Section {
    pub title: String,
    pub span: Span,
    pub content: Content,
    pub notes: Vec<String>,
}

pub enum Content {
    Listing(Vec<Line>),
    Table(Table),
    Tree(Node),
    /// A listing that is divided into blocks.
    Flow(Vec<Line>),
    /// Such a listing, and the steps that change it.
    Passes(Vec<Line>, Vec<Pass>),
}

#[derive(Clone)]
pub struct Line {
    pub text: String,
    pub span: Span,
    /// On the first line of a block, its number. Blocks count from 0.
    pub block: Option<u32>,
    /// On the last line of a block, the blocks that may follow it.
    pub successors: Vec<u32>,
}

pub struct Table {
    pub columns: &'static [&'static str],
    pub rows: Vec<Row>,
}

pub struct Row {
    pub cells: Vec<String>,
    pub span: Span,
}

pub struct Node {
    /// What the node is to its parent, where its place does not say.
    pub role: &'static str,
    pub kind: &'static str,
    pub detail: String,
    pub ty: Option<String>,
    pub span: Span,
    pub children: Vec<Node>,
}

pub struct Pass {
    pub name: &'static str,
    /// In order, with positions in the listing as it was before the pass.
    pub edits: Vec<Edit>,
}

pub struct Edit {
    pub removed: std::ops::Range<usize>,
    pub added: Vec<Line>,
}

impl Section {
    pub fn new(title: impl Into<String>, span: Span, content: Content) -> Section {
        Section { title: title.into(), span, content, notes: Vec::new() }
    }

    pub fn note(mut self, note: impl Into<String>) -> Section {
        self.notes.push(note.into());
        self
    }
}

impl Line {
    pub fn new(text: impl Into<String>, span: Span) -> Line {
        Line { text: text.into(), span, block: None, successors: Vec::new() }
    }
}

impl Table {
    pub fn new(columns: &'static [&'static str]) -> Table {
        Table { columns, rows: Vec::new() }
    }

    pub fn row(&mut self, span: Span, cells: &[&dyn std::fmt::Display]) {
        debug_assert_eq!(cells.len(), self.columns.len());
        self.rows.push(Row { cells: cells.iter().map(ToString::to_string).collect(), span });
    }
}

impl Node {
    /// The span is that of the children, until [`Node::at`] gives another.
    pub fn new(kind: &'static str) -> Node {
        Node { role: "", kind, detail: String::new(), ty: None, span: Span::NONE, children: Vec::new() }
    }

    pub fn at(self, span: Span) -> Node {
        Node { span, ..self }
    }

    pub fn role(self, role: &'static str) -> Node {
        Node { role, ..self }
    }

    /// Adds a word to the detail.
    pub fn says(mut self, word: impl std::fmt::Display) -> Node {
        let word = word.to_string();
        if !self.detail.is_empty() && !word.is_empty() {
            self.detail.push(' ');
        }
        self.detail += &word;
        self
    }

    pub fn says_if(self, holds: bool, word: &str) -> Node {
        if holds { self.says(word) } else { self }
    }

    pub fn child(mut self, child: Node) -> Node {
        if self.span == Span::NONE {
            self.span = child.span;
        } else if child.span.file == self.span.file && child.span.end > self.span.end {
            self.span = self.span.to(child.span);
        }
        self.children.push(child);
        self
    }

    pub fn children(self, children: impl IntoIterator<Item = Node>) -> Node {
        children.into_iter().fold(self, Node::child)
    }

    pub fn children_as(self, role: &'static str, children: impl IntoIterator<Item = Node>) -> Node {
        self.children(children.into_iter().map(|child| child.role(role)))
    }
}

impl Pass {
    pub fn apply(&self, lines: &mut Vec<Line>) {
        for edit in self.edits.iter().rev() {
            lines.splice(edit.removed.clone(), edit.added.iter().cloned());
        }
    }
}
