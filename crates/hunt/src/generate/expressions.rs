//! Expressions of any type. None is a constant, so none can be rejected for its value.

use super::places::Use;
use super::{Generator, Passing, Routine, Type};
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
        Some(match (self.rng.u8(..24), ty) {
            (0, _) => code![self.value(&Type::Bool, depth), " ? ", self.value(ty, depth), " : ", self.value(ty, depth)],
            (1, _) => code![self.place(ty, Use::Write)?, " = ", self.value(ty, depth)],
            (2..6, _) => {
                let fitting = self.routines.iter().filter(|it| it.result == *ty || it.is_generic_in_result());
                let routine = self.pick(&fitting.cloned().collect::<Vec<_>>())?;
                self.call(&routine, ty, depth)?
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
            Type::Class if self.one_in(30) => "null".into(),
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
            Type::Pair(parts) => code!["(", self.value(&parts[0], depth), ", ", self.value(&parts[1], depth), ")"],
            Type::Parameter => "default".into(),
        };
        code![format!("{hide}<{ty}>("), value, ")"]
    }

    fn initializer(&mut self, fields: &[Type], depth: u32) -> Code {
        let assign = |(index, ty)| code![format!("F{index} = "), self.value(ty, depth.min(1)), ", "].optional();
        code![" { ", fields.iter().enumerate().map(assign).collect::<Vec<_>>(), "}"]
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
            2 => {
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
        self.function(result, self.context.is_generic, |it| {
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

    /// A type, and patterns for it of which none covers a later one, and which together leave some value out.
    pub(super) fn patterns(&mut self) -> (Type, Vec<Code>) {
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

    fn condition(&mut self, depth: u32) -> Code {
        let number = self.number();
        let compared = if self.one_in(8) { Type::Nullable(number) } else { Type::Number(number) };
        let comparison = self.word(&[" < ", " <= ", " > ", " >= ", " == ", " != "]);
        // Roslyn takes null to equal a constant negative zero. Parentheses keep `a < b, c > (d)` from reading as a call.
        let hides = compared == Type::Nullable(number) && number.is_float();
        let side = |value: Code| code![if hides { "Kit.Same(" } else { "(" }, value, ")"];
        match self.rng.u8(..12) {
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
    pub(super) fn is_generic(&self) -> bool {
        self.name.starts_with('M') && self.params.first().is_some_and(|(_, ty)| *ty == Type::Parameter)
    }

    fn is_generic_in_result(&self) -> bool {
        self.is_generic() && self.result == Type::Parameter
    }
}
