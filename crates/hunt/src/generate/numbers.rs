//! Arithmetic and conversions.

use super::places::Use;
use super::types::{INT, Number};
use super::{Generator, Type};
use crate::code::{Code, code};

impl Generator {
    pub(super) fn arithmetic(&mut self, number: Number, depth: u32) -> Option<Code> {
        let (ty, other) = (Type::Number(number), Type::Number(self.number()));
        let result = match self.rng.u8(..24) {
            0..4 => self.value(&other, depth),
            4 if number.can_be_negated() => code!["-", self.value(&ty, depth)],
            4 | 5 if !number.is_float() => code!["~", self.value(&ty, depth)],
            6 => code![self.place(&ty, Use::Write)?, self.word(&["++", "--"])],
            7 => code![self.word(&["++", "--"]), self.place(&ty, Use::Write)?],
            8 => self.compound_assignment(number, depth)?,
            9 => code![self.value(&Type::Nullable(number), depth), " ?? ", self.value(&ty, depth)],
            10 => {
                let function = self.word(&["Math.Min(", "Math.Max(", "Kit.Sum("]);
                code![function, self.value(&ty, depth), ", ", self.value(&ty, depth), ")"]
            }
            11 if number.is_float() => {
                code![
                    self.word(&["Math.Abs(", "Math.Sqrt(", "Math.Floor(", "Math.Round("]),
                    self.value(&ty, depth),
                    ")"
                ]
            }
            11 => code![self.place_where(Use::Read, &Type::has_length)?.0, ".Length"],
            13 if self.one_in(4) => code![self.value(&Type::Text, depth), "[", self.index(), "]"],
            12 => code!["Kit.Same(unchecked(", self.constant(number), "))"],
            _ => {
                let (operator, right) = self.operation(number, depth);
                code![self.value(&ty, depth), format!(" {operator} "), right]
            }
        };
        let context = if self.one_in(16) { "checked" } else { "" };
        Some(code![format!("{context}(({ty})("), result, "))"])
    }

    pub(super) fn compound_assignment(&mut self, number: Number, depth: u32) -> Option<Code> {
        let (target, (operator, right)) =
            (self.place(&Type::Number(number), Use::Write)?, self.operation(number, depth));
        Some(code![target, format!(" {operator}= "), right])
    }

    /// An operator, and a right operand for it.
    fn operation(&mut self, number: Number, depth: u32) -> (&'static str, Code) {
        let operators = ["+", "-", "*", "+", "-", "/", "%", "&", "|", "^", "<<", ">>", ">>>"];
        let operator = self.word(&operators[..if number.is_float() { 7 } else { operators.len() }]);
        let (is_shift, is_division) = (operator.len() > 1, matches!(operator, "/" | "%") && !number.is_float());
        let number = if is_shift { INT } else { number };
        let right = match self.rng.u8(..8) {
            0..3 if is_division => {
                let divisor = number.value(&mut self.rng);
                number.spell(divisor.max(1)).into()
            }
            0..3 => number.literal(&mut self.rng).into(),
            3..7 if is_division => {
                code![format!("unchecked(({})(", number.name), self.value(&Type::Number(number), depth), " | 1))"]
            }
            _ => self.value(&Type::Number(number), depth),
        };
        (operator, right)
    }

    /// Work for the compiler's own arithmetic. A float is never converted to an integer, which C# leaves open.
    fn constant(&mut self, number: Number) -> Code {
        let source = Some(self.number()).filter(|it| number.is_float() || !it.is_float()).unwrap_or(number);
        let operator = self.word(&["+", "-", "*"]);
        let [left, right] = [(); 2].map(|()| source.literal(&mut self.rng));
        format!("({})({left} {operator} {right})", number.name).into()
    }
}
