//! XML as a tree of elements that know their places. Names match in any letter case, and namespaces are ignored.

use std::ops::Range;
use std::path::Path;
use std::rc::Rc;

use roxmltree::{Document, Error, Node, ParsingOptions};
use whet_base::{Diagnostic, FileId, Span};

use crate::mistake;
use crate::reader::Reader;

const MAX_NODES: u32 = 200_000;
const MAX_DEPTH: usize = 100;

pub(crate) struct Element {
    pub name: String,
    /// That of its name.
    pub span: Span,
    pub attributes: Vec<(String, Text)>,
    pub children: Vec<Rc<Element>>,
    pub content: Text,
}

#[derive(Clone)]
pub(crate) struct Text {
    pub value: String,
    pub span: Span,
}

impl Element {
    /// The root of a file, which must be called `expected`.
    pub fn read(reader: &Reader, path: &Path, expected: &str, named_at: Span) -> Result<Element, Diagnostic> {
        let file = reader.open(path, named_at)?;
        let text = &reader.sources[file].text;
        let options = ParsingOptions { nodes_limit: MAX_NODES, ..ParsingOptions::default() };
        let document = Document::parse_with_options(text, options).map_err(|error| malformed(file, text, &error))?;
        let root = Element::of(document.root_element(), file, 0)?;
        if !root.is(expected) {
            return Err(mistake(root.span, format!("expected `<{expected}>`, not `<{}>`", root.name)));
        }
        Ok(root)
    }

    fn of(node: Node, file: FileId, depth: usize) -> Result<Element, Diagnostic> {
        let place = |range: Range<usize>| Span { file, start: range.start as u32, end: range.end as u32 };
        let written = &node.document().input_text()[node.range()];
        let length = written.find(|c: char| c.is_whitespace() || c == '/' || c == '>').unwrap_or(1);
        let span = place(node.range().start + 1..node.range().start + length);
        if depth > MAX_DEPTH {
            return Err(Diagnostic::limit(span, format!("elements nest more than {MAX_DEPTH} deep")));
        }
        let attributes = node.attributes().map(|attribute| {
            (attribute.name().to_owned(), Text { value: attribute.value().to_owned(), span: place(attribute.range()) })
        });
        let children = node.children().filter(Node::is_element).map(|child| Element::of(child, file, depth + 1));
        let content = node.children().filter(Node::is_text).filter_map(|child| child.text()).collect();
        Ok(Element {
            name: node.tag_name().name().to_owned(),
            span,
            attributes: attributes.collect(),
            children: children.map(|child| child.map(Rc::new)).collect::<Result<_, _>>()?,
            content: Text { value: content, span },
        })
    }

    pub fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    pub fn attribute(&self, name: &str) -> Option<&Text> {
        self.attributes.iter().find(|(written, _)| written.eq_ignore_ascii_case(name)).map(|(_, text)| text)
    }

    pub fn required(&self, name: &str) -> Result<&Text, Diagnostic> {
        self.attribute(name)
            .ok_or_else(|| mistake(self.span, format!("`<{}>` needs the attribute `{name}`", self.name)))
    }

    /// Itself and all within it, in order.
    pub fn descendants(&self) -> Vec<&Element> {
        std::iter::once(self).chain(self.children.iter().flat_map(|child| child.descendants())).collect()
    }
}

fn malformed(file: FileId, text: &str, error: &Error) -> Diagnostic {
    let position = error.pos();
    let offset = if matches!(error, Error::UnclosedRootNode | Error::UnexpectedEndOfStream) {
        text.trim_end().len()
    } else {
        let line: usize = text.split_inclusive('\n').take(position.row as usize - 1).map(str::len).sum();
        line + text[line..].chars().take(position.col as usize - 1).map(char::len_utf8).sum::<usize>()
    };
    let span = Span { file, start: offset as u32, end: offset as u32 };
    if *error == Error::NodesLimitReached {
        return Diagnostic::limit(span, format!("this file has more than {MAX_NODES} XML nodes"));
    }
    let reason = error.to_string().replace(&format!(" at {position}"), "");
    mistake(span, format!("this is not well-formed XML: {reason}"))
}
