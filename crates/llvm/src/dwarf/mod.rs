//! The metadata from which LLVM writes DWARF.
//!
//! The language is said to be C++, whose expressions are near enough to C#'s, and in which a debugger looks for a name
//! among the fields of `this`.

mod function;
mod types;

use std::fmt::Display;

use whet_base::FxHashMap;
use whet_ir::{DataId, DebugInfo, FuncId, Symbol};

pub use self::function::{Lines, Subprogram};
use self::types::Types;
use crate::syntax::{emit, list, quoted};

/// All that one module tells a debugger.
#[derive(Default)]
pub struct Dwarf {
    subprograms: FxHashMap<FuncId, Subprogram>,
    variables: FxHashMap<DataId, Node>,
    text: String,
}

/// Numbered metadata.
#[derive(Clone, Copy)]
struct Node(usize);

struct Nodes {
    text: String,
    next: usize,
}

impl Dwarf {
    /// Describes those of the symbols that are the user's, in nodes that are numbered from `first`.
    pub fn new(info: &dyn DebugInfo, symbols: impl Iterator<Item = Symbol>, first: usize) -> Dwarf {
        let (mut nodes, mut types) = (Nodes { text: String::new(), next: first }, Types::new(info));
        let (unit, mut dwarf, mut globals) = (nodes.reserve(), Dwarf::default(), Vec::new());
        let mut first_file = None;
        for symbol in symbols {
            match symbol {
                Symbol::Func(func) if let Some(function) = info.function(func) => {
                    first_file.get_or_insert_with(|| function.declaration.file.clone());
                    let subprogram =
                        Subprogram::new(function, info.stays_as_written(func), unit, &mut nodes, &mut types);
                    dwarf.subprograms.insert(func, subprogram);
                }
                Symbol::Data(data) if let Some((name, ty)) = info.variable(data) => {
                    let (name, ty) = (text(&name), types.node(ty, &mut nodes));
                    let variable = nodes.add(format_args!(
                        "distinct !DIGlobalVariable(name: {name}, scope: {unit}, type: {ty}, \
                         isLocal: false, isDefinition: true)"
                    ));
                    let global =
                        nodes.add(format_args!("!DIGlobalVariableExpression(var: {variable}, expr: !DIExpression())"));
                    dwarf.variables.insert(data, global);
                    globals.push(global);
                }
                _ => {}
            }
        }
        types.finish(&mut nodes);
        let (file, globals) = (file(first_file.as_deref().unwrap_or("program")), list(globals));
        nodes.define(
            unit,
            format_args!(
                "distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: {file}, producer: \"whet\", \
                 emissionKind: FullDebug, nameTableKind: None, globals: !{{{globals}}})"
            ),
        );
        let flags = [(2, "Debug Info Version", 3), (7, "Dwarf Version", 5)];
        let flags = list(
            flags.map(|(merge, name, value)| nodes.add(format_args!("!{{i32 {merge}, !\"{name}\", i32 {value}}}"))),
        );
        emit!(nodes.text, "!llvm.dbg.cu = !{{{unit}}}\n!llvm.module.flags = !{{{flags}}}");
        emit!(nodes.text, "declare void @llvm.dbg.declare(metadata, metadata, metadata)");
        Dwarf { text: nodes.text, ..dwarf }
    }

    pub fn subprogram(&self, func: FuncId) -> Option<&Subprogram> {
        self.subprograms.get(&func)
    }

    /// What follows the definition of a global.
    pub fn attachment(&self, symbol: Symbol) -> String {
        let Symbol::Data(data) = symbol else { return String::new() };
        self.variables.get(&data).map(|node| format!(", !dbg {node}")).unwrap_or_default()
    }

    pub fn write(&self, text: &mut String) {
        text.push_str(&self.text);
    }
}

impl Nodes {
    fn reserve(&mut self) -> Node {
        self.next += 1;
        Node(self.next - 1)
    }

    fn define(&mut self, node: Node, contents: impl Display) {
        emit!(self.text, "{node} = {contents}");
    }

    fn add(&mut self, contents: impl Display) -> Node {
        let node = self.reserve();
        self.define(node, contents);
        node
    }
}

impl Display for Node {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "!{}", self.0)
    }
}

fn text(name: &str) -> impl Display {
    quoted(name.as_bytes())
}

fn file(path: &str) -> String {
    format!("!DIFile(filename: {}, directory: \"\")", text(path))
}
