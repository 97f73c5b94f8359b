//! Statements.

use super::places::{Use, assignment};
use super::types::INT;
use super::{Context, Form, Generator, Passing, Routine, Type};
use crate::code::{Code, code};

impl Generator {
    pub(super) fn statements(&mut self, depth: u32) -> Code {
        let count = self.rng.u32(1..3 + depth);
        (0..count).map(|_| self.statement(depth)).collect::<Vec<_>>().into()
    }

    fn statement(&mut self, depth: u32) -> Code {
        let has_budget = self.spend(1);
        if let Some(item) =
            self.context.result.clone().filter(|_| has_budget && self.context.may.yields && self.one_in(4))
        {
            return code!["yield return ", self.value(&item, 1), ";\n"].optional();
        }
        let nests = has_budget && depth > 0 && self.rng.u8(..5) < 3;
        let statement = if nests { self.compound(depth - 1) } else { self.simple() };
        statement.map_or_else(|| self.local(), Code::optional)
    }

    pub(super) fn block(&mut self, depth: u32) -> Code {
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
        let result = routine.result_for(&argument);
        // Each of these calls has a budget of its own.
        self.work = 0;
        let Some(call) = self.result_of(routine, &argument, 1) else { return code![] };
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
            Type::Class | Type::Object | Type::Text | Type::Parameter => code!["Log.Any(", place, ");\n"],
            Type::Pair(parts) => {
                code![self.log(code![place.clone(), ".Item1"], &parts[0]), self.log(code![place, ".Item2"], &parts[1])]
            }
            Type::Array(element) | Type::Grid(element) | Type::Span(element) => {
                let name = self.fresh("x");
                let guard = if ty.is_storable() { code!["if (", place.clone(), " != null) "] } else { code![] };
                code![guard, format!("foreach (var {name} in "), place, ") {\n", self.log(name.into(), element), "}\n"]
            }
        }
        .optional()
    }

    fn simple(&mut self) -> Option<Code> {
        let (place, ty) = self.place_where(Use::Write, &Type::is_storable)?;
        Some(match (self.rng.u8(..20), &ty) {
            (0..4, _) => return None,
            (4..9, &Type::Number(number)) => code![self.compound_assignment(number, 2)?, ";\n"],
            (9, _) => code!["Kit.Swap(ref ", place, ", ref ", self.place(&ty, Use::Write)?, ");\n"],
            (10, _) => {
                let (other, other_type) = self.place_where(Use::Write, &Type::is_storable)?;
                code!["(", place, ", ", other, ") = (", self.value(&ty, 1), ", ", self.value(&other_type, 1), ");\n"]
            }
            (11, _) if self.context.form == Form::PLAIN => {
                let name = self.fresh("r");
                self.declare(&name, &ty, true, true);
                code![format!("ref {ty} {name} = ref "), place, ";\n"]
            }
            (12 | 13, _) => code!["if (", self.value(&Type::Bool, 2), ") ", self.jump(), ";\n"],
            (14, _) => self.log(place, &ty),
            (15, _) if self.context.form == Form::PLAIN => self.span_local()?,
            _ => code![assignment(place, self.value(&ty, 3)), ";\n"],
        })
    }

    /// Another way to the elements of an array, or a buffer on the stack.
    fn span_local(&mut self) -> Option<Code> {
        let (span, element) = match self.place_where(Use::Read, &Type::has_length) {
            Some((whole, Type::Array(element) | Type::Span(element))) if !self.one_in(3) => {
                (code![format!("((Span<{element}>)"), whole, self.word(&[")", ")[1..]", ")[..^1]"])], *element)
            }
            _ if self.context.in_handler => return None,
            _ => {
                let element = Type::Number(self.number());
                (format!("stackalloc {element}[{}]", self.word(&["4", "9", "Kit.Hide(6)"])).into(), element)
            }
        };
        let (name, ty) = (self.fresh("s"), Type::Span(Box::new(element)));
        self.declare(&name, &ty, true, true);
        Some(code![format!("{ty} {name} = "), span, ";\n"])
    }

    fn jump(&mut self) -> Code {
        match (self.rng.u8(..6), self.context.result.clone()) {
            (0..3, _) if self.context.in_loop => self.word(&["break", "continue"]).into(),
            (0..5, Some(_)) if self.context.form.yields => "yield break".into(),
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
                    form: Form::PLAIN,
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

    fn try_statement(&mut self, depth: u32) -> Code {
        let (catches, has_finally) = [(1, false), (2, false), (1, true), (0, true)][self.rng.usize(..4)];
        let catching = Context { may: Form { yields: false, ..self.context.may }, ..self.context.clone() };
        let handler = Context { in_handler: true, ..catching.clone() };
        let body = self.within(if catches > 0 { catching } else { self.context.clone() }, |it| it.block(depth));
        let mut parts = vec![code!["try ", body]];
        for left in (0..catches).rev() {
            let name = self.fresh("e");
            let caught = self.word(&["Exception", "Exception", "ArithmeticException", "Signal", "SystemException"]);
            // A clause without a filter could hide a later one.
            let has_filter = left > 0 || self.rng.bool();
            let filter = self.within(Context { may: Form::PLAIN, ..handler.clone() }, |it| {
                if has_filter { code!["when (Log.Note(", it.value(&Type::Bool, 2), ")) "] } else { code![] }
            });
            let body = self.within(Context { in_catch: true, ..handler.clone() }, |it| it.statements(depth.min(1)));
            parts.push(code![
                format!("catch ({caught} {name}) "),
                filter,
                format!("{{\nLog.Caught({name});\n"),
                body,
                "}\n"
            ]);
        }
        if has_finally {
            let context = Context { result: None, in_loop: false, in_catch: false, ..handler };
            parts.push(code!["finally ", self.within(context, |it| it.block(depth.min(1)))]);
        }
        parts.into()
    }

    fn switch_statement(&mut self, depth: u32) -> Code {
        let (subject, patterns) = self.patterns();
        let inner = depth.saturating_sub(1);
        let section = |pattern| {
            let ending = self.word(&["break;\n", "break;\n", "goto default;\n"]);
            code!["case ", pattern, ": ", self.block(inner), ending].optional()
        };
        let sections: Vec<_> = patterns.into_iter().map(section).collect();
        code!["switch (", self.value(&subject, 1), ") {\n", sections, "default: ", self.block(inner), "break;\n}\n"]
    }
}
