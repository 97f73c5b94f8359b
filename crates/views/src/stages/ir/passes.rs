//! What each pass of the optimiser changed in a listing.

use similar::{Algorithm, DiffTag};

use crate::model::{Edit, Line, Pass};

#[derive(Default)]
pub(super) struct History {
    pub first: Option<Vec<Line>>,
    latest: Vec<Line>,
    pub passes: Vec<Pass>,
}

impl History {
    pub fn record(&mut self, name: &'static str, lines: Vec<Line>) {
        if self.first.is_none() {
            self.first = Some(lines.clone());
        } else if let edits @ [_, ..] = &differences(&self.latest, &lines)[..] {
            let edits = edits
                .iter()
                .map(|(removed, added)| Edit { removed: removed.clone(), added: lines[added.clone()].to_vec() });
            self.passes.push(Pass { name, edits: edits.collect() });
        }
        self.latest = lines;
    }
}

type Range = std::ops::Range<usize>;

/// The runs of `old` that were replaced, each with the run of `new` that replaced it.
fn differences(old: &[Line], new: &[Line]) -> Vec<(Range, Range)> {
    let [old, new] = [old, new].map(|lines| lines.iter().map(|line| &line.text).collect::<Vec<_>>());
    let mut changes: Vec<(Range, Range)> = Vec::new();
    let (mut old_at, mut new_at) = (0, 0);
    for operation in similar::capture_diff_slices(Algorithm::Patience, &old, &new) {
        let (tag, removed, added) = operation.as_tag_tuple();
        let change = (old_at..old_at + removed.len(), new_at..new_at + added.len());
        (old_at, new_at) = (change.0.end, change.1.end);
        changes.extend((tag != DiffTag::Equal).then_some(change));
    }
    changes
}
