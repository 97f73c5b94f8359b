//! The annotations of a type, kept beside it: `List<string?>` is `List<string>` with a shape that marks its argument.

use std::rc::Rc;

use whet_base::Span;
use whet_symbols::{Attribute, Symbols, Type, TypeId, TypeList, UnitId, WellKnown};
use whet_syntax::ast::{TypeSyntaxId, TypeSyntaxKind};

use crate::{Checker, notes};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mark {
    /// Nothing is said: null may be stored, and is not expected.
    #[default]
    Oblivious,
    NotNull,
    Nullable,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Shape {
    pub mark: Mark,
    /// The type parameter that stands here, until it is substituted.
    param: Option<TypeId>,
    /// One for each part of the type. Those that are missing are oblivious.
    parts: Option<Rc<[Shape]>>,
}

/// The shapes of type arguments.
#[derive(Clone, Default)]
pub(crate) struct Bindings(Vec<(TypeId, Shape)>);

impl Shape {
    pub fn of_parts(parts: impl IntoIterator<Item = Shape>) -> Shape {
        Shape { parts: Some(parts.into_iter().collect()), ..Shape::default() }
    }

    pub fn marked(&self, mark: Mark) -> Shape {
        Shape { mark, param: None, parts: self.parts.clone() }
    }

    pub fn part(&self, index: usize) -> Shape {
        self.parts().get(index).cloned().unwrap_or_default()
    }

    fn parts(&self) -> &[Shape] {
        self.parts.as_deref().unwrap_or_default()
    }

    /// A shape that admits the values of both.
    pub fn join(&self, other: &Shape) -> Shape {
        let count = self.parts().len().max(other.parts().len());
        Shape::of_parts((0..count).map(|index| self.part(index).join(&other.part(index))))
            .marked(self.mark.max(other.mark))
    }

    pub fn substitute(&self, bindings: &Bindings) -> Shape {
        match self.param.and_then(|param| bindings.get(param)) {
            Some(argument) if self.mark == Mark::NotNull || argument.mark == Mark::Nullable => {
                argument.marked(argument.mark)
            }
            Some(argument) => argument.marked(self.mark),
            None if self.parts.is_none() => self.marked(self.mark),
            None => Shape::of_parts(self.parts().iter().map(|part| part.substitute(bindings))).marked(self.mark),
        }
    }

    /// A type that is written nowhere. It says nothing but where its type parameters are.
    pub fn implied(symbols: &Symbols, ty: TypeId) -> Shape {
        match &symbols[ty] {
            Type::Param(_) => Shape { mark: Mark::NotNull, param: Some(ty), parts: None },
            other if symbols.is_open(ty) => {
                Shape::of_parts(other.parts().into_iter().map(|it| Shape::implied(symbols, it)))
            }
            _ => Shape::default(),
        }
    }

    /// The shape of a `from`, seen as the type that it converts to.
    pub fn viewed_as(&self, symbols: &Symbols, from: TypeId, to: TypeId) -> Shape {
        let is_sequence = |ty| symbols.as_array(ty).is_some() || symbols.span_element(ty).is_some();
        let is_list = symbols.as_well_known(to).is_some_and(|it| WellKnown::ARRAY_INTERFACES.contains(&it));
        match (symbols.def_of(from), symbols.def_of(to)) {
            _ if self.parts.is_none() || is_sequence(from) && (is_sequence(to) || is_list) => self.clone(),
            (Some(source), Some(target)) if source == target => self.clone(),
            (Some(source), Some(target)) => {
                let base = symbols.as_instance_of(symbols[source].ty, target).unwrap_or(TypeId::OBJECT);
                Shape::implied(symbols, base).substitute(&Bindings::of(symbols, from, self)).marked(self.mark)
            }
            _ => Shape::default().marked(self.mark),
        }
    }
}

impl Bindings {
    /// From the parameters of a named type to the parts of its shape.
    pub fn of(symbols: &Symbols, ty: TypeId, shape: &Shape) -> Bindings {
        let params = symbols.def_of(ty).map_or(TypeList::EMPTY, |def| symbols[def].type_args);
        Bindings(params.iter().enumerate().map(|(index, &param)| (param, shape.part(index))).collect())
    }

    pub fn bind(&mut self, param: TypeId, shape: Shape) {
        self.0.push((param, shape));
    }

    fn get(&self, param: TypeId) -> Option<&Shape> {
        self.0.iter().rev().find(|(it, _)| *it == param).map(|(_, shape)| shape)
    }

    /// Widens each of `variables` that occurs in `formal`, so that `actual` suits it.
    pub fn infer(&mut self, variables: TypeList, formal: &Shape, actual: &Shape) {
        match formal.param {
            Some(param) if variables.contains(&param) => {
                let needed = if formal.mark == Mark::Nullable {
                    actual.marked(actual.mark.min(Mark::NotNull))
                } else {
                    actual.clone()
                };
                let widened = self.get(param).map_or(needed.clone(), |known| known.join(&needed));
                self.bind(param, widened);
            }
            _ => formal
                .parts()
                .iter()
                .zip(actual.parts())
                .for_each(|(formal, actual)| self.infer(variables, formal, actual)),
        }
    }
}

/// What may be stored in a member, parameter or result, and what may be read from it.
#[derive(Clone, Default)]
pub(crate) struct Contract {
    pub input: Shape,
    pub output: Shape,
    /// By `DisallowNull`: even where a type parameter's argument would allow it.
    pub refuses_null: bool,
}

impl Contract {
    pub fn of(shape: Shape) -> Contract {
        Contract { input: shape.clone(), output: shape, refuses_null: false }
    }

    /// As `AllowNull`, `NotNull` and their kin adjust it.
    pub fn with<'a>(mut self, attributes: impl IntoIterator<Item = &'a Attribute>) -> Contract {
        for attribute in attributes {
            match attribute.name.as_str() {
                "AllowNull" => self.input = self.input.marked(Mark::Nullable),
                "DisallowNull" => (self.input, self.refuses_null) = (self.input.marked(Mark::NotNull), true),
                "MaybeNull" | "MaybeNullWhen" => self.output = self.output.marked(Mark::Nullable),
                "NotNull" => self.output = self.output.marked(Mark::NotNull),
                _ => {}
            }
        }
        self
    }
}

impl Checker<'_> {
    /// The shape of what is declared with its name at `name`, whose type is `ty`; nothing for `var`.
    pub(crate) fn declared(&self, name: Span, ty: TypeId) -> Option<Shape> {
        let syntax = *self.notes(name)?.declared.get(&name)?;
        Some(self.written(name, syntax, ty))
    }

    pub(crate) fn declared_or_implied(&self, name: Span, ty: TypeId) -> Shape {
        self.declared(name, ty).unwrap_or_else(|| Shape::implied(self.symbols, ty))
    }

    /// The shape of a type that is written in the file of `place`, and means `ty`.
    pub(crate) fn written(&self, place: Span, syntax: TypeSyntaxId, ty: TypeId) -> Shape {
        let (symbols, tree) = (self.symbols, self.symbols.tree(place.file));
        let arguments = match &tree[syntax].kind {
            &TypeSyntaxKind::Nullable(inner) => {
                let shape = match symbols.nullable_underlying(ty) {
                    Some(underlying) => Shape::of_parts([self.written(place, inner, underlying)]),
                    None => self.written(place, inner, ty),
                };
                return Shape { mark: Mark::Nullable, ..shape };
            }
            TypeSyntaxKind::Name(name)
            | TypeSyntaxKind::Qualified { right: name, .. }
            | TypeSyntaxKind::AliasQualified { name, .. } => name.type_arguments.to_vec(),
            TypeSyntaxKind::Array { element, .. } => vec![*element],
            TypeSyntaxKind::Tuple(elements) if elements.len() < 8 => {
                elements.iter().map(|element| element.ty).collect()
            }
            _ => Vec::new(),
        };
        let mark = if notes::annotates(tree, tree[syntax].span) { Mark::NotNull } else { Mark::Oblivious };
        if let Type::Param(_) = symbols[ty] {
            // The class library's type parameters always take the annotations of their arguments.
            let is_library = symbols.unit_of(place.file) == UnitId::LIBRARY;
            return Shape { mark: if is_library { Mark::NotNull } else { mark }, param: Some(ty), parts: None };
        }
        // The arguments of enclosing types come first, and are seldom written.
        let parts = symbols[ty].parts();
        let shapes =
            parts.iter().enumerate().map(|(index, &part)| match (index + arguments.len()).checked_sub(parts.len()) {
                Some(own) => self.written(place, arguments[own], part),
                None => Shape::implied(symbols, part),
            });
        Shape::of_parts(shapes).marked(if symbols.nullable_underlying(ty).is_some() { Mark::Nullable } else { mark })
    }
}
