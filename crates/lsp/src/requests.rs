//! Answers each request with what `whet_ide` says. One about a document that is in no program gets null.

use std::collections::BTreeMap;

use lsp_server::{ErrorCode, Request, Response};
use lsp_types::request::{self, Request as _};
use lsp_types::*;
use whet_base::{FileId, Span};
use whet_ide::{Highlight, IsCancelled, Kind, Session};

use crate::convert::{self, Names, Places, TOKEN_TYPES, kinds};
use crate::lines::Lines;
use crate::workspace::Workspace;

pub fn answer(workspace: &mut Workspace, request: Request, is_cancelled: IsCancelled) -> Response {
    let Request { id, method, params } = request;
    let mut asked = Asked { workspace, is_cancelled, refusal: None };
    macro_rules! dispatch {
        ($($request:ident => $handler:ident,)+) => {
            match method.as_str() {
                _ if is_cancelled() => Err((ErrorCode::RequestCanceled, String::new())),
                $(request::$request::METHOD => match serde_json::from_value(params) {
                    Ok(params) => Ok(Response::new_ok(id.clone(), asked.$handler(params))),
                    Err(error) => Err((ErrorCode::InvalidParams, error.to_string())),
                },)+
                _ => Err((ErrorCode::MethodNotFound, format!("whet does not answer `{method}`"))),
            }
        };
    }
    let result = dispatch! {
        Completion => completion,
        HoverRequest => hover,
        SignatureHelpRequest => signature_help,
        GotoDefinition => definition,
        References => references,
        PrepareRenameRequest => prepare_rename,
        Rename => rename,
        CodeActionRequest => code_actions,
        DocumentSymbolRequest => document_symbols,
        WorkspaceSymbolRequest => workspace_symbols,
        SemanticTokensFullRequest => semantic_tokens,
    };
    let result = asked.refusal.map_or(result, |reason| Err((ErrorCode::RequestFailed, reason)));
    result.unwrap_or_else(|(code, reason)| Response::new_err(id, code as i32, reason))
}

struct Asked<'a> {
    workspace: &'a mut Workspace,
    is_cancelled: IsCancelled<'a>,
    /// Why the request cannot be met, for the user to read.
    refusal: Option<String>,
}

/// A place in one program.
struct Cursor<'a> {
    session: &'a mut Session,
    file: FileId,
    offset: u32,
    names: &'a Names,
}

impl Asked<'_> {
    fn cursor(&mut self, at: &TextDocumentPositionParams) -> Option<Cursor<'_>> {
        let (session, file, names) = self.workspace.find(&convert::path(&at.text_document.uri))?;
        let offset = Lines::of(session.text(file)).offset(at.position) as u32;
        Some(Cursor { session, file, offset, names })
    }

    /// The cursor in each program that has its file, and the declaration of its name in each other that has that.
    fn cursors(&mut self, at: &TextDocumentPositionParams) -> Option<Vec<Cursor<'_>>> {
        let Cursor { session, file, offset, .. } = self.cursor(at)?;
        let snapshot = session.snapshot();
        let declared = snapshot.definitions(file, offset).into_iter().map(|span| (span.file, span.start));
        let places = [(file, offset)].into_iter().chain(declared);
        let places: Vec<_> = places.map(|(file, offset)| (snapshot.source(file).path.clone(), offset)).collect();
        let (sessions, names) = self.workspace.sessions();
        let cursors = sessions.filter_map(|session| {
            let (file, offset) = places.iter().find_map(|(key, offset)| Some((session.file(key)?, *offset)))?;
            Some(Cursor { session, file, offset, names })
        });
        Some(cursors.collect())
    }

    fn completion(&mut self, params: CompletionParams) -> Option<Vec<CompletionItem>> {
        let Cursor { session, file, offset, .. } = self.cursor(&params.text_document_position)?;
        let item = |(index, it): (usize, whet_ide::Completion)| CompletionItem {
            label: it.label,
            kind: Some(kinds(it.kind).0),
            detail: Some(it.detail).filter(|detail| !detail.is_empty()),
            sort_text: Some(format!("{index:05}")),
            ..CompletionItem::default()
        };
        Some(session.completions(file, offset).into_iter().enumerate().map(item).collect())
    }

    fn hover(&mut self, params: HoverParams) -> Option<Hover> {
        let Cursor { session, file, offset, names } = self.cursor(&params.text_document_position_params)?;
        let snapshot = session.snapshot();
        let hover = snapshot.hover(file, offset)?;
        let text = format!("```csharp\n{}\n```\n{}", hover.declaration, hover.documentation);
        Some(Hover {
            contents: HoverContents::Markup(markdown(text)),
            range: Some(Places::new(snapshot, names).range(hover.span)),
        })
    }

    fn signature_help(&mut self, params: SignatureHelpParams) -> Option<SignatureHelp> {
        let Cursor { session, file, offset, .. } = self.cursor(&params.text_document_position_params)?;
        let help = session.snapshot().signature_help(file, offset)?;
        let signature = |it: whet_ide::Signature| {
            let parameter = |label| ParameterInformation { label: ParameterLabel::Simple(label), documentation: None };
            SignatureInformation {
                label: it.label,
                documentation: (!it.documentation.is_empty())
                    .then(|| Documentation::MarkupContent(markdown(it.documentation))),
                active_parameter: Some(it.active.unwrap_or(it.parameters.len()) as u32),
                parameters: Some(it.parameters.into_iter().map(parameter).collect()),
            }
        };
        let signatures: Vec<_> = help.signatures.into_iter().map(signature).collect();
        let active_parameter = signatures[help.active].active_parameter;
        Some(SignatureHelp { signatures, active_signature: Some(help.active as u32), active_parameter })
    }

    fn definition(&mut self, params: GotoDefinitionParams) -> Option<Vec<Location>> {
        let Cursor { session, file, offset, names } = self.cursor(&params.text_document_position_params)?;
        let snapshot = session.snapshot();
        let mut places = Places::new(snapshot, names);
        Some(snapshot.definitions(file, offset).into_iter().filter_map(|span| places.location(span)).collect())
    }

    fn references(&mut self, params: ReferenceParams) -> Option<Vec<Location>> {
        let (is_cancelled, mut all) = (self.is_cancelled, Vec::new());
        for Cursor { session, file, offset, names } in self.cursors(&params.text_document_position)? {
            let snapshot = session.snapshot();
            let (found, mut places) = (snapshot.references(file, offset, is_cancelled)?, Places::new(snapshot, names));
            let wanted = found.into_iter().filter(|&(_, declares)| params.context.include_declaration || !declares);
            all.extend(wanted.filter_map(|(span, _)| places.location(span)));
        }
        all.sort_by(|a, b| (&a.uri, a.range.start).cmp(&(&b.uri, b.range.start)));
        all.dedup();
        Some(all)
    }

    fn prepare_rename(&mut self, params: TextDocumentPositionParams) -> Option<Range> {
        let Cursor { session, file, offset, names } = self.cursor(&params)?;
        let snapshot = session.snapshot();
        let range = snapshot.prepare_rename(file, offset).map(|span| Places::new(snapshot, names).range(span));
        range.map_err(|reason| self.refusal = Some(reason)).ok()
    }

    fn rename(&mut self, params: RenameParams) -> Option<WorkspaceEdit> {
        let is_cancelled = self.is_cancelled;
        let in_program = |Cursor { session, file, offset, names }| {
            let edits = session.rename(file, offset, &params.new_name, is_cancelled)?;
            let mut places = Places::new(session.snapshot(), names);
            Ok(edits.into_iter().filter_map(|edit| Some((places.location(edit.span)?, edit.text))).collect())
        };
        let edits: Result<Vec<Vec<_>>, String> =
            self.cursors(&params.text_document_position)?.into_iter().map(in_program).collect();
        Some(workspace_edit(edits.map_err(|reason| self.refusal = Some(reason)).ok()?.concat()))
    }

    fn code_actions(&mut self, params: CodeActionParams) -> Option<Vec<CodeAction>> {
        if params.context.only.is_some_and(|kinds| !kinds.contains(&CodeActionKind::QUICKFIX)) {
            return None;
        }
        let (session, file, names) = self.workspace.find(&convert::path(&params.text_document.uri))?;
        let snapshot = session.snapshot();
        let (bytes, mut places) = (Lines::of(snapshot.text(file)).bytes(params.range), Places::new(snapshot, names));
        let action = |fix: whet_ide::Fix| CodeAction {
            title: fix.title,
            kind: Some(CodeActionKind::QUICKFIX),
            diagnostics: Some(vec![places.diagnostic(&fix.diagnostic)]),
            edit: places.location(fix.edit.span).map(|place| workspace_edit(vec![(place, fix.edit.text)])),
            ..CodeAction::default()
        };
        let place = Span { file, start: bytes.start as u32, end: bytes.end as u32 };
        (!snapshot.is_library(file)).then(|| snapshot.fixes(place).into_iter().map(action).collect())
    }

    fn document_symbols(&mut self, params: DocumentSymbolParams) -> Option<Vec<DocumentSymbol>> {
        let (session, file, names) = self.workspace.find(&convert::path(&params.text_document.uri))?;
        let snapshot = session.snapshot();
        Some(document_symbols(snapshot.outline(file), &mut Places::new(snapshot, names)))
    }

    fn workspace_symbols(&mut self, params: WorkspaceSymbolParams) -> Vec<WorkspaceSymbol> {
        let ((sessions, names), mut all) = (self.workspace.sessions(), Vec::new());
        for snapshot in sessions.map(Session::snapshot) {
            let mut places = Places::new(snapshot, names);
            for (symbol, container) in snapshot.search(&params.query) {
                let found = places.location(symbol.name_span).map(|location| WorkspaceSymbol {
                    name: symbol.name,
                    kind: kinds(symbol.kind).1,
                    container_name: Some(container),
                    location: OneOf::Left(location),
                    tags: None,
                    data: None,
                });
                all.extend(found.filter(|found| !all.contains(found)));
            }
        }
        all
    }

    fn semantic_tokens(&mut self, params: SemanticTokensParams) -> Option<SemanticTokens> {
        let (session, file, names) = self.workspace.find(&convert::path(&params.text_document.uri))?;
        let snapshot = session.snapshot();
        let (mut places, mut previous) = (Places::new(snapshot, names), Position::default());
        let token = |Highlight { span, kind, declares, is_static, is_from_library }| {
            let (Range { start, end }, ty) = (places.range(span), kinds(kind).2);
            let token_type = TOKEN_TYPES.iter().position(|it| *it == ty)? as u32;
            let before = std::mem::replace(&mut previous, start);
            let modifiers = [declares, is_static, kind == Kind::Constant, is_from_library];
            Some(SemanticToken {
                delta_line: start.line - before.line,
                delta_start: start.character - if start.line == before.line { before.character } else { 0 },
                length: end.character - start.character,
                token_type,
                token_modifiers_bitset: modifiers.iter().rfold(0, |bits, &is_set| bits << 1 | u32::from(is_set)),
            })
        };
        Some(SemanticTokens {
            result_id: None,
            data: snapshot.highlights(file).into_iter().filter_map(token).collect(),
        })
    }
}

fn markdown(value: String) -> MarkupContent {
    MarkupContent { kind: MarkupKind::Markdown, value }
}

/// An edit that two programs both make is made once.
fn workspace_edit(edits: Vec<(Location, String)>) -> WorkspaceEdit {
    let by_place = edits.into_iter().map(|edit| ((edit.0.uri.to_string(), edit.0.range.start), edit));
    let edits: Vec<_> = BTreeMap::from_iter(by_place).into_values().collect();
    let of_file = |edits: &[(Location, String)]| {
        (edits[0].0.uri.clone(), edits.iter().map(|(place, text)| TextEdit::new(place.range, text.clone())).collect())
    };
    WorkspaceEdit::new(edits.chunk_by(|a, b| a.0.uri == b.0.uri).map(of_file).collect())
}

#[expect(deprecated, reason = "the field has to be given")]
fn document_symbols(symbols: Vec<whet_ide::Symbol>, places: &mut Places) -> Vec<DocumentSymbol> {
    let symbol = |it: whet_ide::Symbol| DocumentSymbol {
        name: it.name,
        kind: kinds(it.kind).1,
        range: places.range(it.span),
        selection_range: places.range(it.name_span),
        children: Some(document_symbols(it.children, places)),
        detail: None,
        tags: None,
        deprecated: None,
    };
    symbols.into_iter().map(symbol).collect()
}
