//! A `switch` on strings, which hashes nothing and makes at most one full comparison.
//!
//! ```text
//! case "if", "in", "for"     →   switch (s.Length) {
//!                                    case 2: switch (s[1]) { case 'f': s == "if"; case 'n': s == "in"; }
//!                                    case 3: s == "for"; }
//! ```

use std::collections::BTreeMap;

use whet_base::{FxHashSet, name};
use whet_lowered::{Expr, LabelId, StmtKind};
use whet_symbols::{Constant, TypeId, names};

use crate::code::Code;
use crate::nodes::{constant, is_null, ordinal};

type Case<'a> = (&'a [u16], LabelId);

impl Code<'_> {
    /// The constants are distinct strings.
    pub(super) fn switch_on_string(&mut self, subject: &Expr, cases: &[(Constant, LabelId)], otherwise: LabelId) {
        let cases = cases.iter().filter_map(|(value, target)| match value {
            Constant::String(units) => Some((&units[..], *target)),
            _ => None,
        });
        self.goto_if(is_null(subject.clone()), true, otherwise);
        let length = self.property_named(subject.clone(), name!("Length"));
        self.split(subject, length, cases, |units| units.len() as i64, otherwise);
    }

    /// Jumps on `value`, which for each case's string is `key`, and then tells apart those with one key.
    fn split<'c>(
        &mut self,
        subject: &Expr,
        value: Expr,
        cases: impl Iterator<Item = Case<'c>>,
        key: impl Fn(&[u16]) -> i64,
        otherwise: LabelId,
    ) {
        let mut groups: BTreeMap<i64, Vec<Case>> = BTreeMap::new();
        cases.for_each(|case| groups.entry(key(case.0)).or_default().push(case));
        let entries: Vec<(i64, LabelId)> = groups.keys().map(|&key| (key, self.label())).collect();
        self.emit(StmtKind::Switch { value, cases: entries.clone(), otherwise });
        for ((_, entry), group) in entries.into_iter().zip(groups.values()) {
            self.place(entry);
            self.choose_among(subject, group, otherwise);
        }
    }

    /// The subject has the length that all these cases have.
    fn choose_among(&mut self, subject: &Expr, cases: &[Case], otherwise: LabelId) {
        if let [(units, target)] = *cases {
            let equal = self.overload(TypeId::STRING, name!("op_Equality"), &[TypeId::STRING; 2]);
            let operands = vec![subject.clone(), constant(Constant::String(units.into()), TypeId::STRING)];
            self.goto_if(self.call_static(equal, operands), true, target);
            return self.goto(otherwise);
        }
        let variety = |&at: &usize| cases.iter().map(|(units, _)| units[at]).collect::<FxHashSet<_>>().len();
        let at = (0..cases[0].0.len()).max_by_key(variety).unwrap_or_default();
        let unit = self.indexed(subject.clone(), names::indexer(), vec![ordinal(at)]);
        self.split(subject, unit, cases.iter().copied(), |units| units[at].into(), otherwise);
    }
}
