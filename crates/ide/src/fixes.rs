//! Quick fixes for a name that was not found: a `using` directive, or another spelling.

use whet_base::{Code, Diagnostic, FileId, Name, Span};
use whet_syntax::ast::{ExprKind, Ident};

use crate::references::ATTRIBUTE;
use crate::regions::{Regions, attributes};
use crate::{Edit, Snapshot};

const UNKNOWN_NAME: [u16; 2] = [103, 246];
const UNKNOWN_MEMBER: [u16; 4] = [117, 234, 426, 1061];

pub struct Fix {
    pub title: String,
    pub edit: Edit,
    pub diagnostic: Diagnostic,
}

impl Snapshot {
    /// For the errors that touch a span.
    pub fn fixes(&self, place: Span) -> Vec<Fix> {
        let (tokens, mut fixes) = (self.tokens(place.file), Vec::new());
        for diagnostic in self.diagnostics_in(place.file) {
            let (Code::Cs(number), span) = (diagnostic.code, diagnostic.span) else { continue };
            let is_member = UNKNOWN_MEMBER.contains(&number);
            let applies =
                span.start <= place.end && place.start <= span.end && (is_member || UNKNOWN_NAME.contains(&number));
            let Some(name) = tokens.ident_at(span.start).filter(|_| applies) else { continue };
            let imports = self.namespaces_for(name, is_member).into_iter().map(|namespace| {
                let directive = format!("using {namespace};");
                (format!("Add `{directive}`"), self.add_directive(place.file, &directive))
            });
            let mut known: Vec<Name> = self.candidates(name.span).into_iter().flatten().map(|it| it.0).collect();
            known.sort_by_key(|name| name.as_str());
            let spelling = whet_binder::closest(name.name, known.into_iter())
                .map(|meant| (format!("Change to `{meant}`"), Edit { span: name.span, text: meant.to_string() }));
            fixes.extend(imports.chain(spelling).map(|(title, edit)| Fix {
                title,
                edit,
                diagnostic: diagnostic.clone(),
            }));
        }
        fixes
    }

    fn namespaces_for(&self, name: Ident, is_member: bool) -> Vec<String> {
        let (symbols, regions) = (&self.symbols, Regions::of(&self.symbols, name.span.file));
        let (tree, scope) = (regions.tree, regions.scope_at(name.span));
        let in_code =
            tree.exprs().filter_map(|(_, it)| if let ExprKind::Name(name) = &it.kind { Some(name) } else { None });
        let mut written = tree.types().filter_map(|(_, ty)| whet_symbols::last_name(&ty.kind)).chain(in_code);
        let arity = written.find(|it| it.ident == name).map_or(0, |it| it.type_arguments.len());
        let is_attribute = attributes(tree).any(|it| tree[it.name].span == name.span);
        let names =
            [name.name].into_iter().chain(is_attribute.then(|| Name::new(&format!("{}{ATTRIBUTE}", name.name))));
        let found: Vec<_> = match is_member {
            true => symbols.namespaces_with_extension(scope, name.name).collect(),
            false => names.flat_map(|name| symbols.namespaces_with_type(scope, name, arity)).collect(),
        };
        let (open, all) = (symbols.open_namespaces(scope), found.into_iter().map(|it| symbols.display_namespace(it)));
        all.filter(|namespace| !open.contains(namespace)).collect()
    }

    /// After the file's last directive; or else before its first code and the documentation of that.
    fn add_directive(&self, file: FileId, directive: &str) -> Edit {
        let (text, tokens) = (self.text(file), self.tokens(file));
        let newline = if text.contains("\r\n") { "\r\n" } else { "\n" };
        let (at, text) = match self.symbols.tree(file).root.usings.last() {
            Some(last) => {
                let line = text[last.span.end as usize..].lines().next().unwrap_or_default();
                let comment = if line.trim_start().starts_with("//") { line.len() } else { 0 };
                (last.span.end + comment as u32, format!("{newline}{directive}"))
            }
            None => {
                let before = &text[..tokens.all()[0].start as usize];
                let belongs =
                    |line: &&str| line.trim_start().starts_with("///") || line.trim_matches([' ', '\t']).is_empty();
                let kept: usize = before.split_inclusive('\n').rev().take_while(belongs).map(str::len).sum();
                ((before.len() - kept) as u32, format!("{directive}{newline}{newline}"))
            }
        };
        Edit { span: Span { file, start: at, end: at }, text }
    }
}
