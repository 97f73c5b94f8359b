//! Statements.

use super::places::Use;
use super::types::INT;
use super::{Context, Generator, Passing, Routine, Type};
use crate::code::{Code, code};

const MOST_REPEATS: u32 = 200;
/// No array is longer.
const LONGEST: u32 = 40;

impl Generator {
    pub(super) fn statements(&mut self, depth: u32) -> Code {
        let count = self.rng.u32(1..3 + depth);
        (0..count).map(|_| self.statement(depth)).collect::<Vec<_>>().into()
    }

    fn statement(&mut self, depth: u32) -> Code {
        let nests = self.spend(1) && depth > 0 && self.rng.u8(..5) < 3;
        let statement = if nests { self.compound(depth - 1) } else { self.simple() };
        statement.map_or_else(|| self.local(), Code::optional)
    }

    fn block(&mut self, depth: u32) -> Code {
        self.scoped(|it| {
            let outer = it.variables.len();
            code!["{\n", it.statements(depth), it.log_variables(outer), "}\n"]
        })
    }

    pub(super) fn local(&mut self) -> Code {
        let (name, ty) = (self.fresh("v"), self.random_type());
        let value = self.value(&ty, 2);
        self.declare(&name, &ty, true, false);
        code![format!("{ty} {name} = "), value, ";\n"].optional()
    }

    /// Statements after which the program goes on, whatever they throw.
    pub(super) fn guarded(&mut self) -> Code {
        let body = self.block(2);
        self.catching(body)
    }

    fn catching(&mut self, block: Code) -> Code {
        let name = self.fresh("e");
        code!["try ", block, format!("catch (Exception {name}) {{ Log.Caught({name}); }}\n")].optional()
    }

    pub(super) fn logged_call(&mut self, routine: &Routine) -> Code {
        let argument = self.random_type();
        let result = if routine.is_generic() { routine.result.instantiate(&argument) } else { routine.result.clone() };
        // Each of these calls has a budget of its own.
        self.work = 0;
        let Some(call) = self.call(routine, &argument, 1) else { return code![] };
        let name = self.fresh("r");
        let block = code![format!("{{\nvar {name} = "), call, ";\n", self.log(name.into(), &result), "}\n"];
        self.catching(block)
    }

    /// Some of the variables from the given one on. The others may be optimised away.
    pub(super) fn log_variables(&mut self, first: usize) -> Code {
        let mut logged = self.variables[first..].to_vec();
        logged.retain(|_| !self.one_in(4));
        logged.into_iter().map(|variable| self.log(variable.name.into(), &variable.ty)).collect::<Vec<_>>().into()
    }

    pub(super) fn log(&mut self, place: Code, ty: &Type) -> Code {
        match ty {
            Type::Number(number) if !number.is_float() => code!["Log.Put(unchecked((long)", place, "));\n"],
            Type::Number(_) | Type::Bool => code!["Log.Put(", place, ");\n"],
            Type::Nullable(_) => code!["Log.Put((double?)", place, " ?? 0.25);\n"],
            Type::Struct(_) => code![place, ".Digest();\n"],
            Type::Class | Type::Object | Type::Parameter => code!["Log.Any(", place, ");\n"],
            Type::Pair(parts) => {
                code![self.log(code![place.clone(), ".Item1"], &parts[0]), self.log(code![place, ".Item2"], &parts[1])]
            }
            Type::Array(element) => {
                let name = self.fresh("x");
                code![format!("foreach (var {name} in "), place, " ?? []) {\n", self.log(name.into(), element), "}\n"]
            }
        }
        .optional()
    }

    fn simple(&mut self) -> Option<Code> {
        let (place, ty) = self.place_where(Use::Write, &|_| true)?;
        Some(match (self.rng.u8(..20), &ty) {
            (0..4, _) => return None,
            (4..9, &Type::Number(number)) => code![self.compound_assignment(number, 2)?, ";\n"],
            (9, _) => code!["Kit.Swap(ref ", place, ", ref ", self.place(&ty, Use::Write)?, ");\n"],
            (10, _) => {
                let (other, other_type) = self.place_where(Use::Write, &|_| true)?;
                code!["(", place, ", ", other, ") = (", self.value(&ty, 1), ", ", self.value(&other_type, 1), ");\n"]
            }
            (11, _) => {
                let name = self.fresh("r");
                self.declare(&name, &ty, true, true);
                code![format!("ref {ty} {name} = ref "), place, ";\n"]
            }
            (12 | 13, _) => code!["if (", self.value(&Type::Bool, 2), ") ", self.jump(), ";\n"],
            (14, _) => self.log(place, &ty),
            _ => code![place, " = ", self.value(&ty, 3), ";\n"],
        })
    }

    fn jump(&mut self) -> Code {
        match (self.rng.u8(..6), self.context.result.clone()) {
            (0..3, _) if self.context.in_loop => self.word(&["break", "continue"]).into(),
            (0..5, Some(result)) => code!["return ", self.value(&result, 1)],
            (_, _) if self.context.in_catch => "throw".into(),
            (_, _) => code!["throw new Signal(", self.value(&Type::Number(INT), 1), ")"],
        }
    }

    fn compound(&mut self, depth: u32) -> Option<Code> {
        Some(match self.rng.u8(..16) {
            0 => code!["if (", self.value(&Type::Bool, 2), ") ", self.block(depth)],
            1 | 2 => code!["if (", self.value(&Type::Bool, 2), ") ", self.block(depth), "else ", self.block(depth)],
            3..8 => self.scoped(|it| it.repetition(depth))?,
            8..11 => self.try_statement(depth),
            11 => self.switch_statement(depth),
            12 => code![self.word(&["checked ", "using (new Guard(1)) "]), self.block(depth)],
            13 => self.named_function("Local", None, false, depth),
            14 => {
                let (name, param, result) = (self.fresh("f"), self.random_type(), self.random_type());
                let (lambda, work) = self.lambda(&param, &result, Some(depth));
                let declaration = code![format!("Func<{param}, {result}> {name} = "), lambda, ";\n"];
                self.routines.push(Routine {
                    name,
                    receiver: None,
                    params: vec![(Passing::Value, param)],
                    result,
                    work,
                });
                declaration
            }
            _ => {
                let label = self.fresh("skip");
                code![
                    "if (",
                    self.value(&Type::Bool, 1),
                    format!(") goto {label};\n"),
                    self.block(depth),
                    label,
                    ": ;\n"
                ]
            }
        })
    }

    fn repetition(&mut self, depth: u32) -> Option<Code> {
        let array = self.place_where(Use::Read, &|ty| matches!(ty, Type::Array(_)));
        let (i, count) = (self.fresh("i"), if self.one_in(4) { self.rng.u32(8..LONGEST) } else { self.rng.u32(..5) });
        let (header, turns) = match (self.rng.u8(..9), array) {
            (0, Some((array, Type::Array(element)))) => {
                let name = self.fresh("x");
                self.declare(&name, &element, false, false);
                return self.repeat(code![format!("foreach (var {name} in "), array, ") "], LONGEST, depth);
            }
            (1, _) => {
                let (name, ty) = (self.fresh("x"), self.random_type());
                let items = code![format!("Kit.Both<{ty}>("), self.value(&ty, 1), ", ", self.value(&ty, 1), ")"];
                self.declare(&name, &ty, false, false);
                return self.repeat(code![format!("foreach (var {name} in "), items, ") "], 2, depth);
            }
            (2 | 3, Some((array, _))) => {
                (code![format!("int {i} = 0; {i} < "), array, format!(".Length; {i}++")], LONGEST)
            }
            (4, Some((array, _))) => {
                (code![format!("int {i} = "), array, format!(".Length - 1; {i} >= 0; {i}--")], LONGEST)
            }
            (5, _) => (format!("int {i} = {count}; {i} > 0; {i} -= {}", self.rng.u8(1..4)).into(), count),
            (6, _) => {
                (code![format!("int {i} = 0; {i} <= ("), self.value(&Type::Number(INT), 0), format!(" & 7); {i}++")], 8)
            }
            _ => (format!("int {i} = {}; {i} < {count}; {i} += {}", self.rng.u8(..2), self.rng.u8(1..3)).into(), count),
        };
        self.declare(&i, &Type::Number(INT), false, false);
        self.repeat(code!["for (", header, ") "], turns, depth)
    }

    fn repeat(&mut self, header: Code, turns: u32, depth: u32) -> Option<Code> {
        let repeats = (self.context.repeats + 1) * turns.max(1) - 1;
        let context = Context { in_loop: true, repeats, ..self.context.clone() };
        (repeats < MOST_REPEATS).then(|| code![header, self.within(context, |it| it.block(depth))])
    }

    fn try_statement(&mut self, depth: u32) -> Code {
        let mut parts = vec![code!["try ", self.block(depth)]];
        let (catches, has_finally) = [(1, false), (2, false), (1, true), (0, true)][self.rng.usize(..4)];
        for left in (0..catches).rev() {
            let name = self.fresh("e");
            let caught = self.word(&["Exception", "Exception", "ArithmeticException", "Signal", "SystemException"]);
            // A clause without a filter could hide a later one.
            let has_filter = left > 0 || self.rng.bool();
            let filter = if has_filter { code!["when (Log.Note(", self.value(&Type::Bool, 2), ")) "] } else { code![] };
            let body = self.within(Context { in_catch: true, ..self.context.clone() }, |it| it.statements(0));
            parts.push(code![
                format!("catch ({caught} {name}) "),
                filter,
                format!("{{\nLog.Caught({name});\n"),
                body,
                "}\n"
            ]);
        }
        if has_finally {
            let context = Context { result: None, in_loop: false, in_catch: false, ..self.context.clone() };
            parts.push(code!["finally ", self.within(context, |it| it.block(depth.min(1)))]);
        }
        parts.into()
    }

    fn switch_statement(&mut self, depth: u32) -> Code {
        let (subject, patterns) = self.patterns();
        let labels = patterns.into_iter().map(|pattern| code!["case ", pattern]).chain(["default".into()]);
        let sections: Vec<_> =
            labels.map(|it| code![it, ": ", self.block(depth.saturating_sub(1)), "break;\n"].optional()).collect();
        code!["switch (", self.value(&subject, 1), ") {\n", sections, "}\n"]
    }
}
