//! One module for each stage.

mod asm;
mod ast;
mod bytecode;
mod frames;
mod ir;
mod llvm;
mod lowered;
mod symbols;
mod tokens;
mod typed;

use whet_base::{Diagnostic, FileId, Sources, Span};
use whet_syntax::{Lexed, ParseOptions, SyntaxTree};

use crate::model::{Content, Section};
use crate::{Form, Stage, Subject, View};

/// The tokens of whole files, which need not parse.
pub fn tokens(sources: &Sources, files: &[(FileId, Lexed)]) -> View {
    let section =
        |(file, lexed): &(FileId, Lexed)| tokens::section(&sources[*file].path, sources, lexed, extent(sources, *file));
    View { stage: Stage::Tokens, sections: files.iter().map(section).collect() }
}

/// The syntax trees of whole files, which need not be valid.
pub fn syntax_trees<'a>(sources: &Sources, trees: impl IntoIterator<Item = &'a SyntaxTree>) -> View {
    let section = |tree: &SyntaxTree| {
        let span = extent(sources, tree.file);
        Section::new(&sources[tree.file].path, span, Content::Tree(ast::Builder { tree, sources }.file().at(span)))
    };
    View { stage: Stage::Ast, sections: trees.into_iter().map(section).collect() }
}

fn extent(sources: &Sources, file: FileId) -> Span {
    Span { file, start: 0, end: sources[file].text.len() as u32 }
}

impl Subject<'_> {
    pub fn view(&self, stage: Stage, form: Form) -> Result<View, Diagnostic> {
        let sections = match stage {
            Stage::Tokens | Stage::Ast => {
                self.methods.iter().filter_map(|&method| self.source_of(stage, method)).collect()
            }
            Stage::Symbols => symbols::sections(self)?,
            Stage::Typed => typed::sections(self),
            Stage::Lowered => lowered::sections(self)?,
            Stage::Ir | Stage::Opt => ir::sections(self, stage == Stage::Opt, form)?,
            Stage::Frames => frames::sections(self)?,
            Stage::Bytecode => bytecode::sections(self)?,
            Stage::Llvm => llvm::sections(self)?,
            Stage::Asm => asm::sections(self)?,
        };
        Ok(View { stage, sections })
    }

    fn source_of(&self, stage: Stage, method: whet_symbols::MethodId) -> Option<Section> {
        let (sources, syntax) = (&self.symbols.sources, self.symbols[method].syntax?);
        let (title, span) = (self.title(method), self.extent(method));
        let tree = self.symbols.tree(span.file);
        Some(if stage == Stage::Tokens {
            let options = ParseOptions { defines: tree.directives.defines.clone(), ..ParseOptions::default() };
            tokens::section(&title, sources, &whet_syntax::lex(span.file, &sources[span.file].text, &options), span)
        } else {
            Section::new(title, span, Content::Tree(ast::Builder { tree, sources }.function(syntax.node)))
        })
    }
}

/// Source text for one line of a view.
fn excerpt(sources: &Sources, span: Span) -> String {
    sources
        .text(span)
        .split(char::is_control)
        .map(str::trim)
        .filter(|part| !part.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
}
