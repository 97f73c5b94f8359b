//! Collection expressions, and the collections that `params` gathers.

use whet_base::{Diagnostic, Name, Span, name};
use whet_bound::{BinaryOp, Capture, Conversion, Expr, ExprKind, Step, Stmt};
use whet_symbols::{Attribute, MethodRef, Param, Type, TypeId, WellKnown};
use whet_syntax::ast::{self, ExprId};

use crate::context::{Binder, error_expr, int_literal};
use crate::creation::new_vector;
use crate::directing::attribute_constant;
use crate::elements::arithmetic;
use crate::lookup::Lookup;
use crate::operand::{CallArgument, MethodGroup, Operand, Qualifier};

/// Roslyn measures a collection only if its spreads are among this many leading elements. Side effects can tell.
const MAX_MEASURED: usize = 3;

#[derive(Clone)]
pub(crate) struct UnconvertedCollection {
    pub span: Span,
    pub elements: Vec<Element>,
}

#[derive(Clone)]
pub(crate) enum Element {
    Single(Operand),
    /// `..source`, whose iteration type is `element`.
    Spread {
        source: Expr,
        element: TypeId,
    },
}

impl UnconvertedCollection {
    pub fn into_operands(self) -> impl Iterator<Item = Operand> {
        self.elements.into_iter().map(|element| match element {
            Element::Single(operand) => operand,
            Element::Spread { source, .. } => source.into(),
        })
    }

    fn has_spread(&self) -> bool {
        self.elements.iter().any(|element| matches!(element, Element::Spread { .. }))
    }
}

/// How a collection type is built.
#[derive(Clone, Copy)]
enum Shape<'a> {
    Array,
    Span,
    /// `IEnumerable<T>`, `IReadOnlyCollection<T>` or `IReadOnlyList<T>`.
    ReadOnlyInterface,
    /// `List<T>`, `ICollection<T>` or `IList<T>`.
    List,
    /// From a span, by the method that this `CollectionBuilder` attribute names.
    Builder(&'a Attribute),
    /// By `new()` and `Add`.
    Add,
}

impl<'a> Binder<'a> {
    pub(crate) fn bind_collection(&mut self, id: ExprId) -> Operand {
        let tree = self.tree;
        let ast::Expr { span, kind: ast::ExprKind::Collection(elements) } = &tree[id] else { unreachable!() };
        let bind = |element: &ast::CollectionElement| match element.is_spread {
            true => self.bind_spread(element.value),
            false => Element::Single(self.bind_operand(element.value)),
        };
        Operand::Collection(Box::new(UnconvertedCollection {
            span: *span,
            elements: elements.iter().map(bind).collect(),
        }))
    }

    fn bind_spread(&mut self, id: ExprId) -> Element {
        let source = self.bind_value(id);
        if source.ty != TypeId::ERROR {
            if let Some(element) = self.iteration_type(source.ty, source.span) {
                return Element::Spread { source, element };
            }
            let message = format!("`{}` is not enumerable, so it cannot be spread", self.show(source.ty));
            self.error(9212, source.span, message);
        }
        Element::Single(error_expr(source.span, vec![source]).into())
    }

    pub(crate) fn collection_element_type(&mut self, ty: TypeId) -> Option<TypeId> {
        self.collection_shape(ty).map(|(_, element)| element)
    }

    fn collection_shape(&mut self, ty: TypeId) -> Option<(Shape<'a>, TypeId)> {
        let symbols = self.symbols;
        let shape = match (&symbols[ty], symbols.as_well_known(ty)) {
            (&Type::Array { element, rank }, _) => return (rank == 1).then_some((Shape::Array, element)),
            (_, Some(WellKnown::Span | WellKnown::ReadOnlySpan)) => Shape::Span,
            (_, Some(WellKnown::List | WellKnown::IListOf | WellKnown::ICollectionOf)) => Shape::List,
            (_, Some(which)) if WellKnown::ARRAY_INTERFACES.contains(&which) => Shape::ReadOnlyInterface,
            _ if ty.special().is_some() => return None,
            _ => {
                let builder = symbols.type_attribute(ty, "CollectionBuilder");
                let shape = match builder {
                    Some(attribute) => Shape::Builder(attribute),
                    None if !symbols.is_interface(ty) && self.is_enumerable(ty) => Shape::Add,
                    None => return None,
                };
                return Some((shape, self.iteration_type(ty, Span::NONE)?));
            }
        };
        Some((shape, symbols.type_args(ty)[0]))
    }

    pub(crate) fn collection_converts(&mut self, collection: &UnconvertedCollection, to: TypeId) -> bool {
        let Some((shape, target)) = self.collection_shape(to) else { return false };
        (!matches!(shape, Shape::Add) || self.can_start_empty(to)) && self.elements_convert(collection, target)
    }

    fn can_start_empty(&mut self, ty: TypeId) -> bool {
        let symbols = self.symbols;
        symbols.is_value_type(ty)
            || symbols.as_type_param(ty).is_some_and(|param| symbols.constraints(param).constructor)
            || self.has_constructor(ty, &[])
    }

    /// Callers must be able to build the collection of a `params` parameter.
    pub(crate) fn check_params_collection(&mut self, param: &Param) {
        let Some((Shape::Add, _)) = self.collection_shape(param.ty) else { return };
        let symbols = self.symbols;
        let takes_one = |add: &MethodRef| match &symbols.signature(add.def).params[..] {
            [_, rest @ ..] => rest.iter().all(|it| it.default.is_some() || it.is_params),
            [] => false,
        };
        let (number, missing) = match self.lookup_members(param.ty, name!("Add"), 0, true, None) {
            _ if !self.can_start_empty(param.ty) => (9228, "a constructor that takes no arguments"),
            Lookup::Methods(methods) if methods.iter().any(takes_one) => return,
            Lookup::Methods(_) => (9215, "an `Add` method that takes one argument"),
            _ => (117, "an `Add` method"),
        };
        self.error(
            number,
            param.span,
            format!("`params` cannot build `{}`, which lacks {missing}", self.show(param.ty)),
        );
    }

    fn elements_convert(&mut self, collection: &UnconvertedCollection, to: TypeId) -> bool {
        collection.elements.iter().all(|element| match element {
            Element::Single(operand) => self.converts(operand, to),
            Element::Spread { element, .. } => self.type_converts(*element, to),
        })
    }

    pub(crate) fn finish_collection(&mut self, collection: UnconvertedCollection, to: TypeId) -> Expr {
        let (symbols, span) = (self.symbols, collection.span);
        let Some((shape, element)) = self.collection_shape(to) else {
            self.error(9174, span, format!("`{}` cannot be made from a collection expression", self.show(to)));
            return self.abandon(span, collection.into_operands());
        };
        let built = match shape {
            Shape::Array => self.build_array(collection, element),
            Shape::Span => self.build_span(collection, to, element),
            Shape::List => self.build_list(collection, element),
            Shape::ReadOnlyInterface if collection.elements.is_empty() => self.build_array(collection, element),
            Shape::ReadOnlyInterface => {
                let array = self.build_array(collection, element);
                let wrapper = symbols
                    .library_type("Whet.Lowering.FrozenList", 1)
                    .map_or(TypeId::ERROR, |it| symbols.named(it, &[element]));
                self.construct_internal(wrapper, array)
            }
            Shape::Builder(attribute) => {
                let items =
                    self.build_span(collection, symbols.well_known_type(WellKnown::ReadOnlySpan, &[element]), element);
                self.call_builder(attribute, to, items)
            }
            // `Add` may take more than the element type, but the conversion does not.
            Shape::Add if !self.elements_convert(&collection, element) => {
                error_expr(span, vec![self.build_array(collection, element)])
            }
            Shape::Add => {
                let empty = self.instantiate(to, Vec::new(), span);
                self.check_new_object(&empty, &[], span);
                self.add_each(empty, collection, None)
            }
        };
        self.cast(built.into(), to, span)
    }

    fn build_array(&mut self, collection: UnconvertedCollection, element: TypeId) -> Expr {
        let span = collection.span;
        if collection.elements.is_empty() && !self.symbols.is_pointer(element) {
            self.call_generic(TypeId::ARRAY, name!("Empty"), element, span)
        } else if collection.has_spread() {
            let list = self.build_list(collection, element);
            self.call_method(list, name!("ToArray"), Vec::new(), span)
        } else {
            new_vector(self.symbols.array(element, 1), self.convert_elements(collection, element), span)
        }
    }

    fn build_span(&mut self, collection: UnconvertedCollection, ty: TypeId, element: TypeId) -> Expr {
        let span = collection.span;
        if collection.elements.is_empty() {
            Expr::new(ExprKind::Default, ty, span)
        } else if collection.has_spread() {
            let array = self.build_array(collection, element);
            self.convert(array.into(), ty)
        } else {
            Expr::new(ExprKind::NewSpan(self.convert_elements(collection, element)), ty, span)
        }
    }

    fn convert_elements(&mut self, collection: UnconvertedCollection, to: TypeId) -> Vec<Expr> {
        collection.into_operands().map(|operand| self.convert(operand, to)).collect()
    }

    fn build_list(&mut self, mut collection: UnconvertedCollection, element: TypeId) -> Expr {
        let mut steps = Vec::new();
        let capacity = self.measure(&mut collection, element, &mut steps).map(CallArgument::new);
        let list = self.symbols.well_known_type(WellKnown::List, &[element]);
        let empty = self.instantiate(list, capacity.into_iter().collect(), collection.span);
        self.add_each(empty, collection, Some(element)).after(steps)
    }

    /// The number of elements, if there are any and each spread can tell its own. Everything up to the last spread is
    /// then evaluated before any spread is enumerated.
    fn measure(&mut self, collection: &mut UnconvertedCollection, to: TypeId, steps: &mut Vec<Step>) -> Option<Expr> {
        let (span, elements) = (collection.span, &mut collection.elements);
        let early = elements.iter().rposition(|it| matches!(it, Element::Spread { .. })).map_or(0, |last| last + 1);
        let may_await = self.body[self.cx.function].is_async;
        let is_countable = |it: &Element| match it {
            Element::Single(_) => true,
            // A span cannot be kept until a later element has been awaited.
            Element::Spread { source, .. } if may_await && self.symbols.is_ref_like(source.ty) => false,
            Element::Spread { source, .. } => self.length_property(source.ty).is_some(),
        };
        if elements.is_empty() || early > MAX_MEASURED || !elements.iter().all(is_countable) {
            return None;
        }
        let singles = elements.iter().filter(|it| matches!(it, Element::Single(_))).count();
        let mut count = int_literal(singles as i32, span);
        for element in &mut elements[..early] {
            match element {
                Element::Single(operand) => {
                    let value = self.convert(operand.clone(), to);
                    *operand = self.capture(value, Capture::Value, steps).into();
                }
                Element::Spread { source, .. } => {
                    *source = self.capture(source.clone(), Capture::Value, steps);
                    let length = self.read_member(source.clone(), self.length_property(source.ty)?, source.span);
                    count = arithmetic(BinaryOp::Add, count, length, TypeId::INT);
                }
            }
        }
        Some(count)
    }

    /// `list_of` is the element type where `empty` is a `List<T>`, which can take a whole sequence at once.
    fn add_each(&mut self, empty: Expr, collection: UnconvertedCollection, list_of: Option<TypeId>) -> Expr {
        let (symbols, ty) = (self.symbols, empty.ty);
        if ty == TypeId::ERROR {
            return self.abandon(collection.span, collection.into_operands());
        }
        let mut steps = Vec::new();
        let result = self.capture(empty, Capture::Value, &mut steps);
        let call = |binder: &mut Self, name: Name, argument: Operand| {
            let span = argument.span();
            binder.call_method(result.clone(), name, vec![CallArgument::new(argument)], span)
        };
        let add = |binder: &mut Self, item: Operand| {
            let item = if let Some(element) = list_of { binder.convert(item, element).into() } else { item };
            call(binder, name!("Add"), item)
        };
        let is_contiguous =
            |ty| symbols.is_well_known(ty, WellKnown::List) || matches!(symbols.as_array(ty), Some((_, 1)));
        for element in collection.elements {
            steps.push(match element {
                Element::Single(operand) => Step::Effect(add(self, operand)),
                Element::Spread { source, element } if list_of == Some(element) && is_contiguous(source.ty) => {
                    Step::Effect(call(self, name!("AddRange"), source.into()))
                }
                Element::Spread { source, .. } => {
                    let span = source.span;
                    Step::Run(self.for_each(source, span, |binder, item| Stmt::expr(add(binder, item.into()))))
                }
            });
        }
        result.after(steps).converted(Conversion::Identity, ty)
    }

    /// Makes one of the library's own classes, which programs cannot name, by its only constructor.
    fn construct_internal(&mut self, ty: TypeId, argument: Expr) -> Expr {
        let (symbols, span) = (self.symbols, argument.span);
        match symbols.def_of(ty).and_then(|def| symbols.constructors(def).next()) {
            Some(constructor) => {
                let constructor = symbols.method_in(constructor, ty);
                Expr::new(
                    ExprKind::New { constructor, arguments: self.positional(constructor, vec![argument]) },
                    ty,
                    span,
                )
            }
            None => self.fail(Diagnostic::internal(span, "the class library lacks a class that this expression needs")),
        }
    }

    fn call_builder(&mut self, attribute: &Attribute, ty: TypeId, items: Expr) -> Expr {
        let (symbols, span) = (self.symbols, items.span);
        let tree = symbols.tree(attribute.scope.file);
        let builder = attribute.syntax.arguments.iter().find_map(|argument| match tree[argument.value].kind {
            ast::ExprKind::TypeOf(builder) => Some(symbols.resolve_type(attribute.scope, builder, &mut Vec::new())),
            _ => None,
        });
        let name = attribute_constant(symbols, attribute, 1).and_then(|name| name.as_text());
        let arguments = vec![CallArgument::new(items)];
        let call = builder.zip(name).and_then(|(builder, name)| {
            let group = self.method_group(Qualifier::Type(builder), Name::new(&name), span);
            let group = MethodGroup { type_arguments: symbols.type_args(ty), ..group };
            self.attempt(|binder| Some(binder.invoke(group, arguments, span)))
        });
        call.unwrap_or_else(|| {
            let message =
                format!("the builder of `{}` has no method that makes it from a `ReadOnlySpan`", self.show(ty));
            self.fail(Diagnostic::error(9187, span, message))
        })
    }
}
