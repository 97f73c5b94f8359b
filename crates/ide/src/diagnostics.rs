//! Errors and warnings, through the mistakes of code that is being written.
//!
//! Invariant: what a syntax error may have caused is withheld. That is all else in its member or, if it is in no body,
//! all else in its file and whatever other files get wrong about the names in that.

use whet_base::{Code, Diagnostic, FileId, FxHashSet, Span};
use whet_front::{Files, Job, Wanted, check_bodies, check_declarations, stops_work};
use whet_symbols::{Accessibility, TypeDefId};
use whet_syntax::ast::{Body, Function};

use crate::{IsCancelled, Snapshot};

/// After these, the parser may have taken anything for anything: braces that do not match, and text that never ends.
const LOSES_STRUCTURE: [u16; 8] = [1022, 1027, 1035, 1038, 1039, 1513, 1514, 8997];
const UNUSED_MEMBERS: [u16; 5] = [67, 169, 414, 649, 9113];
const NEVER_ASSIGNED: Code = Code::Cs(649);

impl Snapshot {
    /// Those of one file, found by checking only the types that it declares.
    pub fn diagnostics_in(&self, file: FileId) -> Vec<Diagnostic> {
        let (symbols, types) = (&self.symbols, self.symbols.types_in(file));
        let mut found = self.check(&[file], &types, &|| false);
        // Only the whole program says whether a field that others can reach is ever assigned.
        let fields = types.iter().flat_map(|&def| symbols.fields(def)).map(|field| symbols[field].header);
        let open: Vec<Span> =
            fields.filter(|it| it.accessibility != Accessibility::Private).map(|it| it.span).collect();
        found.retain(|it| it.span.file == file && !(it.code == NEVER_ASSIGNED && open.contains(&it.span)));
        found
    }

    /// Those of every file, in order of place.
    pub fn diagnostics(&self, is_cancelled: IsCancelled) -> Option<Vec<Diagnostic>> {
        let mut found = self.check(&self.files(), &self.symbols.user_types(), is_cancelled);
        found.retain(|it| !self.is_library(it.span.file));
        (!is_cancelled()).then_some(found)
    }

    fn check(&self, files: &[FileId], types: &[TypeDefId], is_cancelled: IsCancelled) -> Vec<Diagnostic> {
        let job = Job { symbols: &self.symbols, files, types, is_cancelled };
        let mut found = check_declarations(job);
        check_bodies(job, Wanted { warnings: true, bodies: false }, &mut found);
        let mut reported = self.reported.borrow_mut();
        reported.extend(self.symbols.take_diagnostics());
        found.extend(reported.iter().cloned());
        let damage = Damage::of(self);
        found.retain(|it| !damage.may_explain(it, self));
        found.extend(self.syntax_diagnostics.iter().cloned());
        Files::Declared(&self.symbols, &self.projects).judge(found)
    }
}

/// What syntax errors have made doubtful.
#[derive(Default)]
struct Damage {
    members: Vec<Span>,
    files: FxHashSet<FileId>,
    /// The identifiers in `files`.
    names: FxHashSet<&'static str>,
}

impl Damage {
    fn of(snapshot: &Snapshot) -> Damage {
        let mut damage = Damage::default();
        for error in snapshot.syntax_diagnostics.iter().filter(|it| stops_work(it)) {
            let (file, tree) = (error.span.file, snapshot.symbols.tree(error.span.file));
            if damage.files.contains(&file) {
                continue;
            }
            let holds_it = |function: &&Function| match function.body {
                Some(Body::Block(block)) => tree[block].span.contains(error.span),
                Some(Body::Expr(value)) => tree[value].span.to(function.span).contains(error.span),
                None => false,
            };
            let member = tree.functions().map(|(_, it)| it).filter(holds_it).min_by_key(|it| it.span.start);
            match (member, error.code) {
                (Some(member), Code::Cs(number)) if !LOSES_STRUCTURE.contains(&number) => {
                    damage.members.push(member.span)
                }
                _ => {
                    damage.files.insert(file);
                    damage.names.extend(snapshot.tokens(file).idents().map(|ident| ident.name.as_str()));
                }
            }
        }
        damage
    }

    fn may_explain(&self, diagnostic: &Diagnostic, snapshot: &Snapshot) -> bool {
        let (span, is_whole) = (diagnostic.span, self.files.is_empty() && self.members.is_empty());
        self.files.contains(&span.file)
            || self.members.iter().any(|member| member.contains(span))
            || !is_whole && matches!(diagnostic.code, Code::Cs(number) if UNUSED_MEMBERS.contains(&number))
            || span != Span::NONE && self.names.contains(snapshot.symbols.sources.text(span))
    }
}
