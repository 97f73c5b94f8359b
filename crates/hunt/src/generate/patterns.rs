//! Patterns.

use super::types::TEXTS;
use super::{Generator, Type};
use crate::code::{Code, code};

impl Generator {
    /// A type, and patterns for it of which none covers a later one, and which together leave some value out.
    pub(super) fn patterns(&mut self) -> (Type, Vec<Code>) {
        if self.one_in(12) {
            let texts = self.rng.choose_multiple(TEXTS.iter(), 8);
            return (Type::Text, texts[self.rng.usize(..8)..].iter().map(|text| format!("{text:?}").into()).collect());
        }
        let number = self.number();
        let mut values: Vec<i128> = (0..self.rng.u8(1..7)).map(|_| number.value(&mut self.rng)).collect();
        values.sort_unstable();
        values.dedup();
        let pair = Type::Pair(Box::new([Type::Number(number), Type::Bool]));
        let subjects = [Type::Number(number), Type::Number(number), Type::Nullable(number), Type::Object, pair];
        let subject = subjects[self.rng.usize(..subjects.len())].clone();
        let mut patterns = Vec::new();
        for (index, &value) in values.iter().enumerate().filter(|&(index, _)| index == 0 || !number.is_float()) {
            let is_last = index + 1 == values.len() || number.is_float();
            let relation = if is_last || self.rng.bool() { "" } else { "<= " };
            let test = format!("{relation}{}", number.spell(value));
            let pattern = match subject {
                Type::Pair(_) => format!("({test}, {})", self.word(&["true", "false", "_"])),
                _ => test,
            };
            let may_complete = is_last && values.contains(&(value - 1));
            let guard =
                if may_complete || self.one_in(4) { code![" when ", self.value(&Type::Bool, 1)] } else { code![] };
            patterns.push(code![pattern, guard]);
        }
        (subject, patterns)
    }

    pub(super) fn pattern_test(&mut self, depth: u32) -> Code {
        let subject = self.random_type();
        code![self.value(&subject, depth), " is ", self.pattern(&subject, 2)]
    }

    /// It matches some value.
    fn pattern(&mut self, ty: &Type, depth: u32) -> Code {
        let inner = depth.saturating_sub(1);
        match ty {
            Type::Number(number) | Type::Nullable(number) => {
                let relation = self.word(&["", "not ", "<= ", ">= "]);
                let [first, second] = [(); 2].map(|()| number.spell(number.value(&mut self.rng)));
                format!("({relation}{first} or {second})").into()
            }
            Type::Bool => self.word(&["true", "false"]).into(),
            Type::Text => format!("({:?} or {{ Length: 2 }} or ['a', .., _])", self.word(&TEXTS)).into(),
            Type::Object if depth > 0 => {
                let boxed = Type::Number(self.number());
                code![format!("({boxed} and "), self.pattern(&boxed, inner), ")"]
            }
            Type::Array(element) if depth > 0 => {
                let between = self.word(&[", .., ", ", _, _, ", ", _, .. { Length: > 2 }, "]);
                code!["[", self.pattern(element, inner), between, self.pattern(element, inner), "]"]
            }
            Type::Pair(parts) => code!["(", self.pattern(&parts[0], inner), ", ", self.pattern(&parts[1], inner), ")"],
            Type::Struct(_) | Type::Class if depth > 0 => {
                let mut fields = self.fields_of(ty);
                fields.retain(|_| self.rng.bool());
                let tests = fields.iter().map(|(name, ty)| code![format!("{name}: "), self.pattern(ty, inner)]);
                code!["{ ", Code::list(tests), " }"]
            }
            _ => "{ }".into(),
        }
    }
}
