//! Creation of objects (§12.8.17.2), delegates (§12.8.17.6) and anonymous objects (§12.8.17.7), and `with`.

mod arrays;
mod initializers;

use whet_base::{Diagnostic, Name, Span, name};
use whet_bound::{Capture, Conversion, Expr, ExprKind};
use whet_symbols::{Member, MethodRef, RefKind, Type, TypeId, TypeKind, TypeList, TypeOrigin, WellKnown, names};
use whet_syntax::ast::{self, ExprId, InitializerElement, InitializerValue};

pub(crate) use self::arrays::{UnconvertedStackAlloc, new_vector};
use crate::context::{Binder, Context, error_expr};
use crate::operand::{CallArgument, Operand, Qualifier};

#[derive(Clone)]
pub(crate) struct UnconvertedNew {
    pub span: Span,
    pub arguments: Vec<CallArgument>,
    syntax: ExprId,
    cx: Context,
}

impl Binder<'_> {
    pub(crate) fn bind_new(&mut self, id: ExprId) -> Operand {
        let tree = self.tree;
        let ast::Expr { span, kind: ast::ExprKind::New { ty, arguments, .. } } = &tree[id] else { unreachable!() };
        let ty = ty.map(|ty| match tree[ty].kind {
            ast::TypeSyntaxKind::Tuple(_) => {
                self.fail(Diagnostic::error(8181, tree[ty].span, "a tuple is made without `new`: write `(a, b)`")).ty
            }
            _ => self.bind_unannotated_type(ty, 8628),
        });
        let new = UnconvertedNew { span: *span, arguments: self.bind_arguments(arguments), syntax: id, cx: self.cx };
        match ty {
            Some(ty) => self.finish_new(new, ty).into(),
            None => Operand::New(Box::new(new)),
        }
    }

    pub(crate) fn finish_new(&mut self, new: UnconvertedNew, ty: TypeId) -> Expr {
        self.with_context(new.cx, |binder| {
            let (tree, span) = (binder.tree, new.span);
            let ast::ExprKind::New { ty: written, initializer, .. } = &tree[new.syntax].kind else { unreachable!() };
            let blamed = written.map_or(span, |ty| tree[ty].span);
            let object = Expr { span, ..binder.instantiate(ty, new.arguments, blamed) };
            let elements = initializer.as_ref().map_or(&[][..], |initializer| &initializer.elements);
            binder.check_new_object(&object, elements, blamed);
            match initializer {
                Some(initializer) if binder.symbols.is_delegate(ty) => {
                    binder.error(1958, initializer.span, "a delegate cannot have an initialiser");
                    object
                }
                Some(initializer) => binder.initialize(Expr { ty, ..object }, initializer),
                None => object,
            }
        })
    }

    /// `new T(arguments)`, before any initialiser.
    pub(crate) fn instantiate(&mut self, ty: TypeId, arguments: Vec<CallArgument>, span: Span) -> Expr {
        let symbols = self.symbols;
        let refuse = |number, why: &str| {
            Diagnostic::error(number, span, format!("`{}` cannot be created with `new`: {why}", symbols.display(ty)))
        };
        let mistake = match symbols[ty] {
            Type::Error => return self.abandon_call(None, arguments, span),
            Type::Named { def, .. } => match symbols[def].kind {
                TypeKind::Delegate => return self.new_delegate(ty, arguments, span),
                TypeKind::Interface => refuse(144, "it is an interface"),
                TypeKind::Class if symbols[def].is_static() => refuse(712, "it is a static class"),
                TypeKind::Class if symbols[def].is_abstract() => refuse(144, "it is abstract"),
                TypeKind::Struct | TypeKind::Enum
                    if arguments.is_empty()
                        && symbols.constructors(def).all(|it| !symbols.signature(it).params.is_empty()) =>
                {
                    self.note_overloads(span, |it| it.constructors(ty, false, true).map(|it| (it, false)).collect());
                    return self.default_of(ty, span);
                }
                TypeKind::Class | TypeKind::Struct | TypeKind::Enum => {
                    return match self.construct(ty, arguments, false, span) {
                        Ok((constructor, arguments, steps)) => {
                            Expr::new(ExprKind::New { constructor, arguments }, ty, span).after(steps)
                        }
                        Err(failed) => failed,
                    };
                }
            },

            Type::Param(param) if symbols.constraints(param).constructor || symbols.is_value_type(ty) => {
                if !arguments.is_empty() {
                    self.report(refuse(417, "a type parameter takes no arguments"));
                    return self.abandon_call(None, arguments, span);
                }
                return self.call_generic(
                    symbols.well_known_type(WellKnown::Activator, &[]),
                    name!("CreateInstance"),
                    ty,
                    span,
                );
            }
            Type::Param(_) => {
                refuse(304, "it has no `new()` constraint").help(format!("add `where {} : new()`", self.show(ty)))
            }
            Type::Array { .. } => refuse(8752, "an array needs its length or its elements"),
            Type::Pointer(_) | Type::FunctionPointer(_) | Type::Void => refuse(1919, "it is not a class or a struct"),
        };
        self.report(mistake);
        self.abandon_call(None, arguments, span)
    }

    /// `Owner.Name<argument>()`, in the class library.
    pub(crate) fn call_generic(&mut self, owner: TypeId, name: Name, argument: TypeId, span: Span) -> Expr {
        let method = self.symbols.find_method(owner, name, 0);
        self.call_library(method.map(|it| MethodRef { args: TypeList::new(&[argument]), ..it }), Vec::new(), span)
    }

    fn new_delegate(&mut self, ty: TypeId, mut arguments: Vec<CallArgument>, span: Span) -> Expr {
        let is_callable = |argument: &CallArgument| {
            argument.ref_kind == RefKind::None
                && match argument.operand.ty() {
                    Some(ty) => ty == TypeId::ERROR || self.symbols.is_delegate(ty),
                    None => matches!(argument.operand, Operand::MethodGroup(_) | Operand::Lambda(_)),
                }
        };
        if !matches!(&arguments[..], [only] if is_callable(only)) {
            let message = format!("`{}` is made from one method, lambda or delegate", self.show(ty));
            self.error(if arguments.is_empty() { 1729 } else { 149 }, span, message);
            return self.abandon_call(None, arguments, span);
        }
        let function = match arguments.remove(0).operand {
            delegate if delegate.ty().is_some() && !delegate.is_error() => {
                let delegate = Qualifier::Value(self.natural_value(delegate));
                Operand::MethodGroup(Box::new(self.method_group(delegate, names::invoke(), span)))
            }
            function => function,
        };
        self.convert(function, ty)
    }

    pub(crate) fn check_new_object(&mut self, object: &Expr, elements: &[InitializerElement], span: Span) {
        let constructor = match object.kind {
            ExprKind::New { constructor, .. } => Some(constructor),
            ExprKind::Default => None,
            _ => return,
        };
        let given = elements.iter().filter_map(|element| match element {
            InitializerElement::Member { name, value: InitializerValue::Nested(it) } => {
                Some((name.name, Some(it.span)))
            }
            InitializerElement::Member { name, .. } => Some((name.name, None)),
            _ => None,
        });
        self.check_required_members(object.ty, constructor, &given.collect::<Vec<_>>(), span);
    }

    /// `given` has the members that are set, each with the span of its nested initialiser if it has one.
    pub(crate) fn check_required_members(
        &mut self,
        ty: TypeId,
        constructor: Option<MethodRef>,
        given: &[(Name, Option<Span>)],
        span: Span,
    ) {
        let symbols = self.symbols;
        if constructor.is_some_and(|it| symbols.sets_required_members(it.def))
            || !symbols.def_of(ty).is_some_and(|def| symbols.has_required_members(def))
        {
            return;
        }
        let classes = symbols.self_and_bases(ty).filter_map(|ty| symbols.def_of(ty));
        for &member in classes.flat_map(|def| symbols.structural_members(def)) {
            let header = symbols.header(member);
            if !header.is_required()
                || header.is_override()
                || header.is_implicit
                || matches!(member, Member::Method(_))
            {
                continue;
            }
            let (number, span) = match given.iter().find(|&&(name, _)| name == header.name) {
                Some((_, None)) => continue,
                Some(&(_, Some(nested))) => (9036, nested),
                None => (9035, span),
            };
            let message = format!("the required member `{}` must be given a value", symbols.display_member(member));
            self.report(
                Diagnostic::error(number, span, message).help(format!("add `{} = …` to the initialiser", header.name)),
            );
        }
    }

    pub(crate) fn bind_new_anonymous(&mut self, id: ExprId) -> Operand {
        let tree = self.tree;
        let ast::Expr { span, kind: ast::ExprKind::NewAnonymous(declared) } = &tree[id] else { unreachable!() };
        let errors = self.diagnostics.len();
        let mut members: Vec<(Name, Expr)> = Vec::new();
        for member in declared {
            let (operand, at) = (self.bind_operand(member.value), tree[member.value].span);
            let is_unfit = |ty| ty == TypeId::VOID || self.symbols.is_pointer(ty) || self.symbols.is_ref_like(ty);
            let value = if operand.ty().is_none_or(is_unfit)
                && !matches!(operand, Operand::Default(_) | Operand::New(_))
            {
                self.error(828, at, format!("a member of an anonymous object cannot hold {}", self.describe(&operand)));
                self.discard(operand)
            } else {
                self.natural_value(operand)
            };
            let name = member.name.or_else(|| self.projected_name(member.value));
            match name {
                None => {
                    self.report(Diagnostic::error(746, at, "this member needs a name").help("write `Name = value`"))
                }
                Some(name) if members.iter().any(|&(other, _)| other == name.name) => {
                    self.error(833, name.span, format!("this anonymous object already has a member `{}`", name.name));
                }
                Some(_) => {}
            }
            members.push((name.map_or(name!(""), |name| name.name), value));
        }
        if self.has_errors_since(errors) {
            return error_expr(*span, members.into_iter().map(|(_, value)| value).collect()).into();
        }
        self.new_anonymous(members, *span).into()
    }

    pub(crate) fn new_anonymous(&mut self, members: Vec<(Name, Expr)>, span: Span) -> Expr {
        let symbols = self.symbols;
        let (names, values): (Vec<_>, Vec<_>) = members.into_iter().unzip();
        let def = symbols.anonymous_type(&names);
        let ty = symbols.named(def, &values.iter().map(|value| value.ty).collect::<Vec<_>>());
        let constructor =
            symbols.method_in(symbols.constructors(def).next().expect("an anonymous type has a constructor"), ty);
        Expr::new(ExprKind::New { constructor, arguments: self.positional(constructor, values) }, ty, span)
    }

    pub(crate) fn bind_with(&mut self, id: ExprId) -> Operand {
        let (symbols, tree) = (self.symbols, self.tree);
        let ast::Expr { span, kind: ast::ExprKind::With { receiver, initializer } } = &tree[id] else { unreachable!() };
        let original = self.bind_value(*receiver);
        let ty = original.ty;
        let is_assignment = |it: &_| matches!(it, InitializerElement::Member { value: InitializerValue::Expr(_), .. });
        if !initializer.elements.iter().all(is_assignment) {
            self.error(747, initializer.span, "`with` takes only assignments of the form `Name = value`");
            return error_expr(*span, vec![original]).into();
        }
        let copy = if symbols.def_of(ty).is_some_and(|def| symbols[def].origin == TypeOrigin::Anonymous) {
            return self.anonymous_with(original, initializer, *span).into();
        } else if ty == TypeId::ERROR || symbols.is_value_type(ty) {
            original
        } else if let Some(clone) = symbols.find_method(ty, names::record_clone(), 0) {
            let copy = self.make_call(Qualifier::Value(original), clone, Vec::new(), *span);
            self.convert_reference(copy, ty, true)
        } else {
            let message = format!("`with` copies records and structs, and `{}` is neither", self.show(ty));
            self.error(8858, original.span, message);
            error_expr(*span, vec![original])
        };
        self.initialize(Expr { span: *span, ..copy }, initializer).into()
    }

    /// An anonymous object is immutable, so its copy is made after the new values are known.
    fn anonymous_with(&mut self, original: Expr, initializer: &ast::Initializer, span: Span) -> Expr {
        let (symbols, ty) = (self.symbols, original.ty);
        let mut steps = Vec::new();
        let original = self.capture(original, Capture::Value, &mut steps);
        let members = symbols.def_of(ty).map_or(&[][..], |def| symbols.members(def));
        let names = members.iter().filter(|it| matches!(it, Member::Property(_))).map(|&it| symbols.header(it).name);
        let mut values: Vec<_> = names.map(|name| (name, self.read_member(original.clone(), name, span))).collect();
        for element in &initializer.elements {
            let &InitializerElement::Member { name, value: InitializerValue::Expr(value) } = element else { continue };
            let member = self.read_member(original.clone(), name.name, name.span);
            let value = self.bind_to(value, member.ty);
            let value = self.capture(value, Capture::Value, &mut steps);
            if let Some(slot) = values.iter_mut().find(|(it, _)| *it == name.name) {
                slot.1 = value;
            }
        }
        self.new_anonymous(values, span).after(steps).converted(Conversion::Identity, ty)
    }
}
