//! Variables, and the fields and elements within them.

use super::types::INT;
use super::{Generator, Type};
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
}

#[derive(Clone)]
struct Path {
    root: String,
    steps: Vec<Step>,
    ty: Type,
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
                Step::Element => code!["[", self.index(), "]"],
            });
        }
        Some((code.into(), path.ty))
    }

    fn parts(&self, ty: &Type) -> Vec<(Step, Type)> {
        let fields = |prefix: &str, first: usize, types: &[Type]| {
            (first..).zip(types).map(|(index, ty)| (Step::Field(format!("{prefix}{index}")), ty.clone())).collect()
        };
        match ty {
            Type::Struct(index) => fields("F", 0, &self.structs[*index]),
            Type::Class => fields("F", 0, self.class_fields.as_deref().unwrap_or_default()),
            Type::Pair(parts) => fields("Item", 1, &parts[..]),
            Type::Array(element) => vec![(Step::Element, (**element).clone())],
            Type::Number(_) | Type::Bool | Type::Nullable(_) | Type::Object | Type::Parameter => Vec::new(),
        }
    }

    /// Usually within the shortest array, or else near the counter of a loop.
    fn index(&mut self) -> Code {
        let counters: Vec<_> = self.variables.iter().filter(|it| it.name.starts_with('i')).cloned().collect();
        match self.pick(&counters) {
            Some(counter) if !self.one_in(4) => code![counter.name, self.word(&["", "", "", " + 1", " - 1", " / 2"])],
            _ if self.rng.bool() => self.rng.u8(..4).to_string().into(),
            _ => code![self.value(&Type::Number(INT), 0), self.word(&[" & 3", " & 3", " & 3", " & 7"])],
        }
    }
}
