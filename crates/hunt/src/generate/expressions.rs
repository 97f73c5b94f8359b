//! Expressions of any type. None is a constant, so none can be rejected for its value.

use super::places::{Use, assignment};
use super::types::{INT, TEXTS};
use super::{Context, Form, Generator, Passing, Routine, Type};
use crate::code::{Code, code};

impl Generator {
    /// It binds as tightly as a name does.
    pub(super) fn value(&mut self, ty: &Type, depth: u32) -> Code {
        let composite = if depth == 0 || self.one_in(6) { None } else { self.composite(ty, depth - 1) };
        let code = composite.map(|code| code!["(", code, ")"]);
        let code = code.or_else(|| if self.one_in(5) { None } else { self.place(ty, Use::Read) });
        Code::Value(ty.clone(), Box::new(code.unwrap_or_else(|| self.creation(ty, depth.saturating_sub(1)))))
    }

    fn composite(&mut self, ty: &Type, depth: u32) -> Option<Code> {
        if self.context.may.awaits && self.one_in(4) {
            return Some(code![self.word(&["await Kit.Later(", "await Kit.Now("]), self.value(ty, depth), ")"]);
        }
        Some(match (self.rng.u8(..24), ty) {
            (0, _) => code![self.value(&Type::Bool, depth), " ? ", self.value(ty, depth), " : ", self.value(ty, depth)],
            (1, _) => assignment(self.place(ty, Use::Write)?, self.value(ty, depth)),
            (2..6, _) => {
                let fitting = self.routines.iter().filter(|it| it.result == *ty || it.is_generic_in_result());
                let routine = self.pick(&fitting.cloned().collect::<Vec<_>>())?;
                self.result_of(&routine, ty, depth)?
            }
            (6, _) => self.switch_expression(ty, depth),
            (7, _) => self.generic_detour(ty, depth)?,
            (_, &Type::Number(number)) => self.arithmetic(number, depth)?,
            (_, Type::Bool) => self.condition(depth),
            (8..16, &Type::Nullable(number)) => {
                let operator = self.word(&[" + ", " - ", " * ", " ?? "]);
                code![
                    format!("({ty})("),
                    self.value(ty, depth),
                    operator,
                    self.value(&Type::Nullable(number), depth),
                    ")"
                ]
            }
            (8..14, Type::Text) => {
                let number = Type::Number(self.number());
                let other = if self.rng.bool() { ty } else { &number };
                code![
                    "Kit.Short(",
                    self.value(ty, depth),
                    " + ",
                    self.value(other, depth),
                    " + ",
                    self.value(ty, 0),
                    ")"
                ]
            }
            (14..18, Type::Text) => {
                code!["Kit.Short($\"{", self.value(ty, depth), "}-{", self.value(&Type::Number(INT), depth), "}\")"]
            }
            (8..12, &Type::Struct(index)) => {
                let field = self.rng.usize(..self.structs[index].len());
                let value = self.value(&self.structs[index][field].clone(), depth);
                code![self.value(ty, depth), format!(" with {{ F{field} = "), value, " }"]
            }
            _ => self.creation(ty, depth),
        })
    }

    /// A value that needs no variable.
    fn creation(&mut self, ty: &Type, depth: u32) -> Code {
        let hide = self.word(&["Kit.Same", "Kit.Same", "Kit.Hide"]);
        let value = match ty {
            Type::Number(number) => number.literal(&mut self.rng).into(),
            Type::Bool => self.rng.bool().to_string().into(),
            Type::Nullable(_) | Type::Object if self.one_in(4) => "null".into(),
            Type::Class | Type::Text if self.one_in(30) => "null".into(),
            Type::Text => format!("{:?}", self.word(&TEXTS)).into(),
            &Type::Nullable(number) => self.value(&Type::Number(number), depth),
            Type::Object => {
                let boxed = self.plain_type();
                // The struct may be the one that this is a field of.
                self.value(if depth > 0 { &boxed } else { &Type::Bool }, depth)
            }
            &Type::Struct(index) => code![format!("new {ty}"), self.initializer(&self.structs[index].clone(), depth)],
            Type::Class => {
                let fields = self.class_fields.clone().unwrap_or_default();
                code!["new ", self.word(&["Node", "Left", "Right"]), self.initializer(&fields, depth)]
            }
            Type::Array(element) if self.rng.bool() => {
                code![format!("Kit.Fill({}, ", self.rng.u8(4..40)), self.value(element, depth), ")"]
            }
            Type::Array(element) => code!["[", Code::list((0..4).map(|_| self.value(element, 0))), "]"],
            Type::Grid(element) => {
                let (rows, columns) = (self.rng.u8(4..7), self.rng.u8(4..7));
                code![format!("Kit.Grid({rows}, {columns}, "), self.value(element, depth), ")"]
            }
            Type::Span(_) => unreachable!("no expression has this type"),
            Type::Pair(parts) => code!["(", self.value(&parts[0], depth), ", ", self.value(&parts[1], depth), ")"],
            Type::Parameter => "default".into(),
        };
        code![format!("{hide}<{ty}>("), value, ")"]
    }

    fn initializer(&mut self, fields: &[Type], depth: u32) -> Code {
        let assign = |(index, ty)| code![format!("F{index} = "), self.value(ty, depth.min(1)), ", "].optional();
        code![" { ", fields.iter().enumerate().map(assign).collect::<Vec<_>>(), "}"]
    }

    /// What a call gives in the end: the result of a task, or the last item of an iterator.
    pub(super) fn result_of(&mut self, routine: &Routine, argument: &Type, depth: u32) -> Option<Code> {
        let call = self.call(routine, argument, depth)?;
        let last = if routine.form.yields { code!["Kit.Last(", call, ")"] } else { call };
        Some(match (routine.form.awaits, self.context.may.awaits) {
            (true, true) => code!["await ", last],
            (true, false) => code!["Kit.Wait(", last, ")"],
            (false, _) => last,
        })
    }

    /// `argument` stands for the type parameter, if there is one.
    pub(super) fn call(&mut self, routine: &Routine, argument: &Type, depth: u32) -> Option<Code> {
        if !self.spend(routine.work) {
            return None;
        }
        let is_generic = routine.is_generic();
        let mut arguments = Vec::new();
        for (passing, ty) in &routine.params {
            let ty = if is_generic { ty.instantiate(argument) } else { ty.clone() };
            arguments.push(match passing {
                Passing::Ref => code!["ref ", self.place(&ty, Use::Write)?],
                Passing::In | Passing::Value => self.value(&ty, depth),
            });
        }
        let receiver = routine.receiver.as_ref().map_or(code![], |ty| code![self.value(ty, depth), "."]);
        let generic = if is_generic { format!("<{argument}>") } else { String::new() };
        Some(code![receiver, format!("{}{generic}(", routine.name), Code::list(arguments), ")"])
    }

    fn generic_detour(&mut self, ty: &Type, depth: u32) -> Option<Code> {
        Some(match self.rng.u8(..5) {
            0 => code![format!("new Cell<{ty}>("), self.value(ty, depth), ").Value"],
            1 => code![format!("({ty})(object)"), self.value(ty, depth)],
            2 if self.context.form == Form::PLAIN => {
                let (first, second) = (self.place(ty, Use::Write)?, self.place(ty, Use::Write)?);
                code!["Kit.Either(", self.value(&Type::Bool, depth), ", ref ", first, ", ref ", second, ")"]
            }
            3 => {
                let (name, subject) = (self.fresh("x"), self.pick(&[Type::Object, ty.clone()])?);
                if matches!(ty, Type::Nullable(_) | Type::Pair(_)) {
                    return None;
                }
                code![self.value(&subject, depth), format!(" is {ty} {name} ? {name} : "), self.value(ty, depth)]
            }
            _ => {
                let (lambda, work) = self.lambda(ty, ty, None);
                self.spend(work).then_some(())?;
                code![format!("Kit.Apply<{ty}>("), lambda, ", ", self.value(ty, depth), ")"]
            }
        })
    }

    /// With a depth, its body has statements.
    pub(super) fn lambda(&mut self, param: &Type, result: &Type, depth: Option<u32>) -> (Code, u32) {
        let context =
            Context { result: Some(result.clone()), is_generic: self.context.is_generic, ..Context::default() };
        self.function(context, |it| {
            let name = it.fresh("p");
            it.declare(&name, param, true, false);
            match depth {
                Some(depth) => code![name, " => {\n", it.statements(depth), "return ", it.value(result, 2), ";\n}"],
                None => code![name, " => ", it.value(result, 1)],
            }
        })
    }

    fn switch_expression(&mut self, ty: &Type, depth: u32) -> Code {
        let (subject, patterns) = self.patterns();
        let arms: Vec<_> =
            patterns.into_iter().map(|it| code![it, " => ", self.value(ty, depth), ", "].optional()).collect();
        code![self.value(&subject, depth), " switch { ", arms, "_ => ", self.value(ty, depth), " }"]
    }

    fn condition(&mut self, depth: u32) -> Code {
        let number = self.number();
        let compared = if self.one_in(8) { Type::Nullable(number) } else { Type::Number(number) };
        let comparison = self.word(&[" < ", " <= ", " > ", " >= ", " == ", " != "]);
        // Roslyn takes null to equal a constant negative zero. Parentheses keep `a < b, c > (d)` from reading as a call.
        let hides = compared == Type::Nullable(number) && number.is_float();
        let side = |value: Code| code![if hides { "Kit.Same(" } else { "(" }, value, ")"];
        match self.rng.u8(..15) {
            12 | 13 => self.pattern_test(depth),
            14 => code![self.value(&Type::Text, depth), self.word(&[" == ", " != "]), self.value(&Type::Text, depth)],
            0..3 => {
                let operator = self.word(&[" && ", " || ", " && ", " || ", " & ", " | ", " ^ ", " == "]);
                code![self.value(&Type::Bool, depth), operator, self.value(&Type::Bool, depth)]
            }
            3 => code![self.word(&["!(", "Log.Note("]), self.value(&Type::Bool, depth), ")"],
            4 if self.class_fields.is_some() => {
                code![self.value(&Type::Class, depth), " is ", self.word(&["Left", "Right", "not Right", "null"])]
            }
            4 | 5 => code![self.value(&Type::Object, depth), self.word(&[" is ", " is not "]), number.name],
            6..9 => code![side(self.value(&compared, depth)), comparison, side(number.literal(&mut self.rng).into())],
            _ => code![side(self.value(&compared, depth)), comparison, side(self.value(&compared, depth))],
        }
    }
}

impl Routine {
    /// Only methods have type parameters of their own. A local function may mention that of its method.
    fn is_generic(&self) -> bool {
        self.name.starts_with('M') && self.params.first().is_some_and(|(_, ty)| *ty == Type::Parameter)
    }

    pub(super) fn result_for(&self, argument: &Type) -> Type {
        if self.is_generic() { self.result.instantiate(argument) } else { self.result.clone() }
    }

    fn is_generic_in_result(&self) -> bool {
        self.is_generic() && self.result == Type::Parameter
    }
}
