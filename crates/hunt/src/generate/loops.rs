//! Loops.

use super::places::Use;
use super::types::INT;
use super::{Context, Generator, Type};
use crate::code::{Code, code};

const MOST_REPEATS: u32 = 200;
/// No array is longer.
const LONGEST: u32 = 40;

impl Generator {
    pub(super) fn repetition(&mut self, depth: u32) -> Option<Code> {
        match self.rng.u8(..12) {
            0..3 => self.for_each(depth),
            3 | 4 => self.loop_between_values(depth),
            5 => self.loop_with_two_entries(depth),
            _ => self.counted_loop(depth),
        }
    }

    fn for_each(&mut self, depth: u32) -> Option<Code> {
        let may_await = self.context.may.awaits;
        let iterators = self.routines.iter().filter(|it| it.form.yields && (may_await || !it.form.awaits));
        let iterator = self.pick(&iterators.cloned().collect::<Vec<_>>()).filter(|_| !self.one_in(3));
        let holder = self.place_where(Use::Read, &|ty| ty.has_length() || matches!(ty, Type::Grid(_)));
        let (awaits, ty) = (iterator.as_ref().is_some_and(|it| it.form.awaits), self.random_type());
        let (items, item, turns) = match (iterator, holder) {
            // Each `yield` counts as work.
            (Some(iterator), _) => (self.call(&iterator, &ty, 1)?, iterator.result_for(&ty), iterator.work),
            (_, Some((place, Type::Array(item) | Type::Grid(item) | Type::Span(item)))) if self.rng.bool() => {
                (place, *item, LONGEST)
            }
            _ => (code![format!("Kit.Both<{ty}>("), self.value(&ty, 1), ", ", self.value(&ty, 1), ")"], ty, 2),
        };
        let name = self.fresh("x");
        self.declare(&name, &item, false, false);
        let keyword = if awaits { "await foreach" } else { "foreach" };
        Some(code![format!("{keyword} (var {name} in "), items, ") ", self.loop_body(turns, depth)?])
    }

    fn counted_loop(&mut self, depth: u32) -> Option<Code> {
        let array = self.place_where(Use::Read, &Type::has_length);
        let (i, count) = (self.fresh("i"), if self.one_in(4) { self.rng.u32(8..LONGEST) } else { self.rng.u32(..5) });
        let (header, turns) = match (self.rng.u8(..7), array) {
            (0 | 1, Some((array, _))) => {
                (code![format!("int {i} = 0; {i} < "), array, format!(".Length; {i}++")], LONGEST)
            }
            (2, Some((array, _))) => {
                (code![format!("int {i} = "), array, format!(".Length - 1; {i} >= 0; {i}--")], LONGEST)
            }
            (3, _) => (format!("int {i} = {count}; {i} > 0; {i} -= {}", self.rng.u8(1..4)).into(), count),
            (4, _) => {
                (code![format!("int {i} = 0; {i} <= ("), self.value(&Type::Number(INT), 0), format!(" & 7); {i}++")], 8)
            }
            _ => (format!("int {i} = {}; {i} < {count}; {i} += {}", self.rng.u8(..2), self.rng.u8(1..3)).into(), count),
        };
        self.declare(&i, &Type::Number(INT), false, false);
        Some(code!["for (", header, ") ", self.loop_body(turns, depth)?])
    }

    /// The counter starts anywhere, so its bound may wrap.
    fn loop_between_values(&mut self, depth: u32) -> Option<Code> {
        let ty = Type::Number(Some(self.number()).filter(|it| !it.is_float()).unwrap_or(INT));
        let (i, end, span) = (self.fresh("i"), self.fresh("n"), self.rng.u32(1..8));
        let (step, order) = if self.one_in(3) { ('-', ">") } else { ('+', "<") };
        let test = format!("{i} {} {end}", self.word(&[order, order, "!="]));
        let start = code![format!("{ty} {i} = "), self.value(&ty, 1), format!(", {end} = ({ty})({i} {step} {span})")];
        self.declare(&i, &ty, false, false);
        let body = self.loop_body(span, depth)?;
        Some(code!["for (", start, format!("; {test}; {i}{step}{step}) "), body])
    }

    /// Its flow graph is irreducible.
    fn loop_with_two_entries(&mut self, depth: u32) -> Option<Code> {
        let [i, top, middle] = ["i", "top", "middle"].map(|prefix| self.fresh(prefix));
        let (turns, skips) = (self.rng.u32(1..6), self.value(&Type::Bool, 1));
        self.declare(&i, &Type::Number(INT), false, false);
        let context = self.repeated(turns)?;
        let [first, second] = [(); 2].map(|()| self.within(context.clone(), |it| it.block(depth)));
        Some(code![
            format!("int {i} = 0;\nif ("),
            skips,
            format!(") goto {middle};\n{top}: "),
            first,
            format!("{middle}: "),
            second,
            format!("if (++{i} < {turns}) goto {top};\n")
        ])
    }

    fn loop_body(&mut self, turns: u32, depth: u32) -> Option<Code> {
        let context = Context { in_loop: true, ..self.repeated(turns)? };
        Some(self.within(context, |it| it.block(depth)))
    }

    fn repeated(&self, turns: u32) -> Option<Context> {
        let repeats = (self.context.repeats + 1) * turns.max(1) - 1;
        (repeats < MOST_REPEATS).then(|| Context { repeats, ..self.context.clone() })
    }
}
