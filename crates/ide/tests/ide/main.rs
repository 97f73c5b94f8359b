//! Each test gives the text of a program, in which `$` marks the cursor and `----` starts another file.

mod completion;
mod diagnostics;
mod navigation;
mod rename;

use std::collections::BTreeMap;

use whet_base::{FileId, Span};
use whet_ide::{Edit, Session, Snapshot};
use whet_project::{Goal, Request};

struct Fixture {
    session: Session,
    file: FileId,
    offset: u32,
}

fn open(marked: &str) -> Fixture {
    let folder = tempfile::tempdir().unwrap();
    let texts: Vec<&str> = marked.split("----").collect();
    let file = |(index, text): (usize, &&str)| (folder.path().join(format!("{index}.cs")), text.replace('$', ""));
    let buffers: BTreeMap<_, _> = texts.iter().enumerate().map(file).collect();
    let request = Request { path: folder.path(), goal: Goal::Check, properties: &[], buffers: &buffers };
    let session = Session::new(whet_project::load(request).unwrap().programs.remove(0));
    let (file, offset) =
        texts.iter().enumerate().find_map(|(file, text)| Some((file, text.find('$')?))).unwrap_or_default();
    Fixture { session, file: FileId::new(file), offset: offset as u32 }
}

/// The whole program after edits that are in order of place.
fn apply(snapshot: &Snapshot, edits: &[Edit]) -> String {
    let edited = |file| {
        let mut text = snapshot.text(file).to_owned();
        edits
            .iter()
            .rev()
            .filter(|it| it.span.file == file)
            .for_each(|it| text.replace_range(it.span.range(), &it.text));
        text
    };
    snapshot.files().into_iter().map(edited).collect::<Vec<_>>().join("----")
}

fn text(snapshot: &Snapshot, span: Span) -> &str {
    &snapshot.text(span.file)[span.range()]
}

/// Every question can be asked of every stage of typing a program.
#[test]
fn half_written_programs_get_answers() {
    let whole = "namespace N; [Obsolete(\"é\")] record P<T>(T X) : I where T : new() { \
        int Q => X is { } y ? 1 : F(a: 2); \
        int F(int a = 3) { var q = from c in \"ab\" let d = c select (d, e: 1); \
        return q.Sum(t => t.e); } } interface I;";
    let Fixture { mut session, file, .. } = open("");
    for (end, _) in whole.char_indices().step_by(3) {
        session.edit(file, &whole[..end]);
        session.completions(file, end as u32);
        let snapshot = session.snapshot();
        snapshot.signature_help(file, end as u32);
        snapshot.references(file, end as u32, &|| false);
        let spans = snapshot
            .highlights(file)
            .into_iter()
            .map(|it| it.span)
            .chain(snapshot.outline(file).into_iter().map(|it| it.span));
        let mut spans = spans.chain(snapshot.diagnostics_in(file).into_iter().map(|it| it.span));
        assert!(spans.all(|span| snapshot.text(file).get(span.range()).is_some()), "{}", &whole[..end]);
    }
}
