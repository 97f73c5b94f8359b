//! Every question that an editor asks, at one place in a text, and again with the text cut off there.

#![no_main]

use std::collections::BTreeMap;
use std::hash::BuildHasher;

use whet_base::{Code, FileId, FxBuildHasher, Span};
use whet_ide::Session;
use whet_project::{Goal, Request};

libfuzzer_sys::fuzz_target!(|text: &str| whet_front::workers::on_big_stack(|| edit(text)));

fn edit(text: &str) {
    let path = std::env::temp_dir().join("fuzzed.cs");
    let buffers = BTreeMap::from([(path.clone(), text.to_owned())]);
    let request = Request { path: &path, goal: Goal::Check, properties: &[], buffers: &buffers };
    let Ok(mut loaded) = whet_project::load(request) else { return };
    let (mut session, file) = (Session::new(loaded.programs.remove(0)), FileId::new(0));
    let within = text.floor_char_boundary(FxBuildHasher.hash_one(text) as usize % (text.len() + 1));
    ask(&mut session, file, within as u32);
    session.edit(file, &text[..within]);
    ask(&mut session, file, within as u32);
}

fn ask(session: &mut Session, file: FileId, offset: u32) {
    session.completions(file, offset);
    let renamed = session.rename(file, offset, "renamed", &|| false).unwrap_or_default();
    let snapshot = session.snapshot();
    snapshot.hover(file, offset);
    snapshot.signature_help(file, offset);
    let diagnostics = snapshot.diagnostics_in(file);
    assert!(diagnostics.iter().all(|it| it.code != Code::Internal), "{diagnostics:?}");

    let mut spans: Vec<Span> = snapshot.definitions(file, offset);
    spans.extend(diagnostics.iter().map(|it| it.span).filter(|span| span.file == file));
    spans.extend(snapshot.highlights(file).iter().map(|it| it.span));
    spans.extend(snapshot.outline(file).iter().map(|it| it.span));
    let fixes = diagnostics.first().map(|first| snapshot.fixes(first.span)).unwrap_or_default();
    spans.extend(fixes.iter().map(|fix| &fix.edit).chain(&renamed).map(|edit| edit.span));
    assert!(spans.iter().all(|span| snapshot.text(span.file).get(span.range()).is_some()), "{spans:?}");
}
