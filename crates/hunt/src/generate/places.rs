//! Variables, and the fields and elements within them.

use super::types::INT;
use super::{Generator, Type, Variable};
use crate::code::{Code, code};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Use {
    Read,
    Write,
}

#[derive(Clone)]
enum Step {
    Field(String),
    Element,
    Cell,
}

#[derive(Clone)]
struct Path {
    root: String,
    steps: Vec<Step>,
    ty: Type,
}

/// In `a.b.c = v`, the standard finds a null `a` before it evaluates `v`. .NET does so only if `v` makes a call.
pub fn assignment(place: Code, value: Code) -> Code {
    let is_nested = place.to_string().matches('.').count() > 1;
    if is_nested { code![place, " = Kit.Same(", value, ")"] } else { code![place, " = ", value] }
}

impl Generator {
    pub(super) fn place(&mut self, ty: &Type, usage: Use) -> Option<Code> {
        self.place_where(usage, &|found| found == ty).map(|(code, _)| code)
    }

    pub(super) fn place_where(&mut self, usage: Use, fits: &dyn Fn(&Type) -> bool) -> Option<(Code, Type)> {
        let roots = self.variables.iter().filter(|variable| usage == Use::Read || variable.is_writable);
        let mut pending: Vec<_> =
            roots.map(|it| Path { root: it.name.clone(), steps: Vec::new(), ty: it.ty.clone() }).collect();
        let mut paths = Vec::new();
        while let Some(path) = pending.pop() {
            for (step, ty) in self.parts(&path.ty).into_iter().filter(|_| path.steps.len() < 2) {
                pending.push(Path { steps: [&path.steps[..], &[step]].concat(), ty, ..path.clone() });
            }
            paths.extend(fits(&path.ty).then_some(path));
        }
        let path = self.pick(&paths)?;
        let mut code = vec![Code::from(path.root)];
        for step in path.steps {
            code.push(match step {
                Step::Field(name) => code![".", name],
                Step::Element if self.one_in(12) => code!["[^(", self.index(), ")]"],
                Step::Element => code!["[", self.index(), "]"],
                Step::Cell => code!["[", self.index(), ", ", self.index(), "]"],
            });
        }
        Some((code.into(), path.ty))
    }

    fn parts(&self, ty: &Type) -> Vec<(Step, Type)> {
        match ty {
            Type::Array(element) | Type::Span(element) => vec![(Step::Element, (**element).clone())],
            Type::Grid(element) => vec![(Step::Cell, (**element).clone())],
            _ => self.fields_of(ty).into_iter().map(|(name, ty)| (Step::Field(name), ty)).collect(),
        }
    }

    pub(super) fn fields_of(&self, ty: &Type) -> Vec<(String, Type)> {
        let (prefix, first, types) = match ty {
            Type::Struct(index) => ("F", 0, &self.structs[*index][..]),
            Type::Class => ("F", 0, self.class_fields.as_deref().unwrap_or_default()),
            Type::Pair(parts) => ("Item", 1, &parts[..]),
            _ => return Vec::new(),
        };
        (first..).zip(types).map(|(index, ty)| (format!("{prefix}{index}"), ty.clone())).collect()
    }

    /// Usually within the shortest array, or else made from the counters of loops.
    pub(super) fn index(&mut self) -> Code {
        let counters: Vec<_> = self.variables.iter().filter(|it| it.name.starts_with('i')).cloned().collect();
        let mut counter = || {
            let Variable { name, ty, .. } = self.pick(&counters)?;
            Some(if ty == Type::Number(INT) { name } else { format!("(int){name}") })
        };
        match (counter().zip(counter()), self.rng.u8(..12)) {
            (Some((i, _)), 0..7) => code![i, self.word(&["", "", "", " + 1", " - 1", " / 2", " * 2", " % 4"])],
            (Some((i, j)), 7) => code![i, self.word(&[" + ", " - ", " * ", " * 2 + "]), j],
            (Some((i, _)), 8) => code![i, self.word(&[" + ", " - ", " * "]), self.value(&Type::Number(INT), 0)],
            _ if self.rng.bool() => self.rng.u8(..4).to_string().into(),
            _ => code![self.value(&Type::Number(INT), 0), self.word(&[" & 3", " & 3", " & 3", " & 7"])],
        }
    }
}
