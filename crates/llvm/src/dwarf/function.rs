//! A function's lines and variables.
//!
//! A local can be seen from its declaration on, so each has a lexical block of its own, inside that of the one before.

use whet_base::Span;
use whet_ir::{DebugFunction, DebugInfo, SiteId, SourceLine};

use super::types::Types;
use super::{Node, Nodes, file, text};
use crate::syntax::{emit, list};

pub struct Subprogram {
    node: Node,
    declaration: SourceLine,
    stays_as_written: bool,
    /// In order of their starts.
    blocks: Vec<(Span, Node)>,
    /// The instructions that say where the variables are.
    pub declarations: String,
}

impl Subprogram {
    pub(super) fn new(
        function: DebugFunction,
        stays_as_written: bool,
        unit: Node,
        nodes: &mut Nodes,
        types: &mut Types,
    ) -> Self {
        let DebugFunction { name, declaration, variables } = function;
        let (name, file, line) = (text(&name), file(&declaration.file), declaration.line);
        // Without a linkage name, gdb would add C++'s list of parameter types.
        let node = nodes.add(format_args!(
            "distinct !DISubprogram(name: {name}, linkageName: {name}, file: {file}, line: {line}, scopeLine: {line}, \
             type: !DISubroutineType(types: !{{null}}), spFlags: DISPFlagDefinition, unit: {unit})"
        ));
        let mut this =
            Subprogram { node, declaration, stays_as_written, blocks: Vec::new(), declarations: String::new() };
        for (index, variable) in variables.iter().enumerate() {
            if let Some(span) = variable.scope {
                let outer = this.scope_at(Span { end: span.start, ..span });
                this.blocks
                    .push((span, nodes.add(format_args!("distinct !DILexicalBlock(scope: {outer}, file: {file})"))));
            }
            let scope = variable.scope.and(this.blocks.last()).map_or(node, |&(_, block)| block);
            let (name, ty) = (text(&variable.name), types.node(variable.ty, nodes));
            let number = if variable.is_parameter { index + 1 } else { 0 };
            let described =
                nodes.add(format_args!("!DILocalVariable(name: {name}, arg: {number}, scope: {scope}, type: {ty})"));
            let path = list(variable.path.iter().map(|offset| format!("DW_OP_deref, DW_OP_plus_uconst, {offset}")));
            emit!(
                this.declarations,
                "  call void @llvm.dbg.declare(metadata ptr %s{}, metadata {described}, \
                 metadata !DIExpression({path})), !dbg !DILocation(line: 0, scope: {scope})",
                variable.slot.0
            );
        }
        this
    }

    /// What follows the parameters in the function's definition, in place of its other attributes.
    pub fn attributes(&self) -> String {
        let unoptimised = if self.stays_as_written { r#" optnone "frame-pointer"="all""# } else { "" };
        format!(" noinline{unoptimised} !dbg {}", self.node)
    }

    fn scope_at(&self, point: Span) -> Node {
        self.blocks.iter().rfind(|(span, _)| span.contains(point)).map_or(self.node, |&(_, block)| block)
    }

    fn location(&self, statement: &SourceLine) -> String {
        let mut scope = self.scope_at(statement.start).to_string();
        if statement.file != self.declaration.file {
            scope = format!("!DILexicalBlockFile(scope: {scope}, file: {}, discriminator: 0)", file(&statement.file));
        }
        format!("!DILocation(line: {}, scope: {scope})", statement.line)
    }
}

/// Gives instructions their places as they are written.
pub struct Lines<'a> {
    pub subprogram: &'a Subprogram,
    info: &'a dyn DebugInfo,
    site: SiteId,
    location: String,
    has_lines: bool,
}

impl<'a> Lines<'a> {
    pub fn new(subprogram: &'a Subprogram, info: &'a dyn DebugInfo) -> Self {
        let mut lines = Lines { subprogram, info, site: SiteId::NONE, location: String::new(), has_lines: false };
        lines.start_block();
        lines
    }

    /// What has no statement is on no line, unless nothing in the function has one.
    pub fn start_block(&mut self) {
        let Subprogram { node, declaration, stays_as_written, .. } = self.subprogram;
        let line = if *stays_as_written { 0 } else { declaration.line };
        (self.site, self.location) = (SiteId::NONE, format!("!DILocation(line: {line}, scope: {node})"));
    }

    pub fn is_in_prologue(&self) -> bool {
        self.subprogram.stays_as_written && !self.has_lines
    }

    /// A breakpoint on the function goes to its first line. That must come before any branch, and after the parameters
    /// have been stored.
    pub fn end_prologue(&mut self) {
        if self.is_in_prologue() {
            self.location = self.subprogram.location(&self.subprogram.declaration);
        }
    }

    /// Places the instructions in `text` from `start` on. Without a site, they go with those before them.
    pub fn attach(&mut self, text: &mut String, start: usize, site: SiteId) {
        if self.subprogram.stays_as_written && !site.is_none() && site != self.site {
            match self.info.statement(site) {
                Some(statement) => (self.location, self.has_lines) = (self.subprogram.location(&statement), true),
                None => self.start_block(),
            }
            self.site = site;
        }
        for line in text.split_off(start).lines() {
            // A switch has a line for each case.
            let is_unfinished = line.ends_with('[') || line.starts_with("    ");
            if is_unfinished { emit!(text, "{line}") } else { emit!(text, "{line}, !dbg {}", self.location) }
        }
    }
}
