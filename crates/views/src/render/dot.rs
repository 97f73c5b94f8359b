//! The flow graphs of a view, in the language of Graphviz.

use crate::model::{Content, Line, View};

/// One graph, with a cluster for each function.
pub fn dot(view: &View) -> String {
    let mut text = String::from("digraph {\n  node [shape=box, fontname=monospace];\n");
    for (function, section) in view.sections.iter().enumerate() {
        let Content::Flow(lines) = &section.content else { continue };
        text += &format!("  subgraph cluster_{function} {{\n    label=\"{}\";\n", escaped(&section.title));
        let blocks = lines.chunk_by(|_, next| next.block.is_none());
        for (number, block) in blocks.filter(|block| block[0].block.is_some()).enumerate() {
            let label: String = block.iter().map(|Line { text, .. }| escaped(text) + "\\l").collect();
            text += &format!("    f{function}b{number} [label=\"{label}\"];\n");
            for successor in block.iter().flat_map(|line| &line.successors) {
                text += &format!("    f{function}b{number} -> f{function}b{successor};\n");
            }
        }
        text += "  }\n";
    }
    text + "}\n"
}

fn escaped(text: &str) -> String {
    text.replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;")
}
