//! Overload resolution (§12.6.4), for methods, constructors, indexers and delegates.
//!
//! Invariant: resolving reports nothing. A rejected candidate keeps its reason as data, which becomes a message only
//! if the whole call fails.

mod applicability;
mod arguments;
mod betterness;
mod errors;

use std::borrow::Cow;

use smallvec::SmallVec;
use whet_symbols::{CallShape, Constant, Member, MethodRef, Param, RefKind, TypeId, TypeList};

pub(crate) use self::betterness::{Preference, best_of};
pub(crate) use self::errors::{Callee, counted};
use crate::context::Binder;
use crate::directing::attribute_constant;
use crate::operand::{CallArgument, Operand};

/// A function member that a call might mean.
#[derive(Clone)]
pub(crate) struct Candidate<'a> {
    /// Over its own type parameters. An indexer or property stands here as one of its accessors.
    pub method: MethodRef,
    /// What carries its attributes.
    pub member: Member,
    /// As declared, in terms of the type parameters of `method` and its owner.
    pub params: Cow<'a, [Param]>,
    /// The parameters of the most derived override, whose names and defaults count (§12.6.2.2).
    pub overriding: Option<&'a [Param]>,
}

impl Candidate<'_> {
    /// The parameters as the caller sees them.
    fn visible(&self) -> &[Param] {
        self.overriding.unwrap_or(&self.params)
    }
}

/// A candidate as it applies to an argument list.
#[derive(Clone)]
pub(crate) struct Form<'a> {
    pub candidate: Candidate<'a>,
    /// With its type arguments.
    pub method: MethodRef,
    is_expanded: bool,
    /// For each argument, its parameter and the type that it converts to.
    targets: SmallVec<[(usize, TypeId); 4]>,
}

/// What is asked of the candidates.
#[derive(Clone, Copy)]
pub(crate) struct Request<'r> {
    pub arguments: &'r [CallArgument],
    pub type_arguments: TypeList,
    /// Whether argument 0 is the receiver of an extension member.
    pub has_receiver: bool,
    pub purpose: Purpose<'r>,
}

impl<'r> Request<'r> {
    pub fn call(arguments: &'r [CallArgument]) -> Request<'r> {
        Request { arguments, type_arguments: TypeList::EMPTY, has_receiver: false, purpose: Purpose::Call }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose<'r> {
    Call,
    /// A method group conversion: no defaults, no expansion, and the result of this shape if there is one.
    Delegate(Option<&'r CallShape>),
}

pub(crate) enum Failure<'a> {
    Ambiguous(Box<[Form<'a>; 2]>),
    Inapplicable(Vec<Rejection<'a>>),
}

pub(crate) struct Rejection<'a> {
    candidate: Candidate<'a>,
    /// With its type arguments, once they are known.
    pub method: MethodRef,
    pub reason: Reason,
    has_receiver: bool,
}

/// Why a candidate does not apply. Indices are those of arguments, unless they say otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    TypeArgumentCount,
    TooManyArguments,
    MissingArgument {
        parameter: usize,
    },
    UnknownName(usize),
    NameAlreadyGiven(usize),
    NameOutOfPosition(usize),
    Inference,
    Constraint,
    /// The receiver of an extension member does not convert to this type.
    Receiver(TypeId),
    /// The receiver does not even have the shape of the generic type that is extended.
    ReceiverInference,
    Argument {
        index: usize,
        expected: TypeId,
        ref_kind: RefKind,
    },
    /// The return type does not suit the delegate.
    Result,
}

impl Reason {
    pub fn is_receiver(self) -> bool {
        matches!(self, Reason::Receiver(_) | Reason::ReceiverInference)
    }

    /// How far the candidate was from applying. The nearest one is blamed.
    pub fn distance(self) -> (u8, isize) {
        match self {
            Reason::Result => (0, 0),
            Reason::Constraint => (1, 0),
            Reason::Argument { index, .. } => (2, -(index as isize)),
            Reason::Inference => (3, 0),
            Reason::Receiver(_) => (4, 0),
            Reason::ReceiverInference => (5, 0),
            Reason::NameAlreadyGiven(_) | Reason::NameOutOfPosition(_) => (6, 0),
            Reason::UnknownName(_) => (7, 0),
            Reason::MissingArgument { .. } => (8, 0),
            Reason::TooManyArguments => (9, 0),
            Reason::TypeArgumentCount => (10, 0),
        }
    }
}

impl<'a> Binder<'a> {
    /// Candidates of derived types come before those of their bases.
    pub(crate) fn resolve(&mut self, candidates: &[Candidate<'a>], request: Request) -> Result<Form<'a>, Failure<'a>> {
        if let Some(form) = self.exact_match(candidates, request) {
            return Ok(form);
        }
        let mut forms = Vec::new();
        let mut rejections = Vec::new();
        for candidate in candidates {
            match self.apply_candidate(candidate, request) {
                Ok(form) => forms.push(form),
                Err((method, reason)) if forms.is_empty() => {
                    let has_receiver = request.has_receiver;
                    rejections.push(Rejection { candidate: candidate.clone(), method, reason, has_receiver });
                }
                Err(_) => {}
            }
        }
        if forms.len() > 1 {
            self.drop_outranked(&mut forms);
        }
        if forms.is_empty() {
            return Err(Failure::Inapplicable(rejections));
        }
        match best_of(&forms, |a, b| self.better_form(a, b, request.arguments)) {
            Ok(best) => Ok(forms.swap_remove(best)),
            Err(tied) => Err(Failure::Ambiguous(Box::new(tied.map(|index| forms[index].clone())))),
        }
    }

    pub(crate) fn method_candidate(&self, method: MethodRef) -> Candidate<'a> {
        let params = Cow::Borrowed(&self.symbols.signature(method.def).params[..]);
        Candidate { method, member: Member::Method(method.def), params, overriding: None }
    }

    /// The usual case, in which nothing can beat the one ordinary method that takes the arguments just as they are.
    /// It spares loading the types that the other overloads mention.
    fn exact_match(&self, candidates: &[Candidate<'a>], request: Request) -> Option<Form<'a>> {
        let symbols = self.symbols;
        let (owner, arguments) = (candidates.first()?.method.owner, request.arguments);
        if request.purpose != Purpose::Call || request.has_receiver || !request.type_arguments.is_empty() {
            return None;
        }
        let substitution = symbols.substitution(owner);
        let is_exact = |(param, argument): (&Param, &CallArgument)| {
            let Operand::Value(value) = &argument.operand else { return false };
            value.ty == symbols.substitute(param.ty, &substitution)
                && argument.name.is_none()
                && argument.ref_kind == param.ref_kind
        };
        let mut exact = candidates.iter().filter(|it| {
            it.method.owner == owner
                && it.method.args.is_empty()
                && it.params.len() == arguments.len()
                && it.params.iter().zip(arguments).all(is_exact)
        });
        let candidate = exact.next().filter(|_| exact.next().is_none())?;
        // An interface hides only the members of those that it extends.
        let is_rival = |it: &Candidate| {
            let other = it.method.owner;
            self.priority(it.member) != 0
                || other != owner && symbols.is_interface(owner) && !symbols.is_subtype(owner, other)
        };
        if candidates.len() > 1 && candidates.iter().any(is_rival) {
            return None;
        }
        let targets = arguments.iter().filter_map(|argument| argument.operand.ty()).enumerate().collect();
        Some(Form { candidate: candidate.clone(), method: candidate.method, is_expanded: false, targets })
    }

    /// Drops the members of a base type where one of a derived type applies (§12.8.10.2), and those of low priority.
    fn drop_outranked(&self, forms: &mut Vec<Form<'a>>) {
        let symbols = self.symbols;
        let ranks: SmallVec<[_; 8]> =
            forms.iter().map(|it| (it.method.owner, self.priority(it.candidate.member))).collect();
        let hides = |derived: TypeId, base: TypeId| match (symbols.is_interface(derived), symbols.is_interface(base)) {
            (true, true) => symbols.all_interfaces(derived).contains(&base),
            (true, false) => base == TypeId::OBJECT,
            (false, true) => derived != TypeId::OBJECT,
            (false, false) => symbols.self_and_bases(derived).any(|it| it == base),
        };
        let mut own = ranks.iter();
        forms.retain(|_| {
            own.next().is_some_and(|&(owner, priority)| {
                !ranks.iter().any(|&(other, rival)| if other == owner { rival > priority } else { hides(other, owner) })
            })
        });
    }

    pub(crate) fn priority(&self, member: Member) -> i128 {
        let attribute = self.symbols.find_attribute(member, "OverloadResolutionPriority");
        let value = attribute.and_then(|attribute| attribute_constant(self.symbols, attribute, 0));
        value.as_ref().and_then(Constant::as_integer).unwrap_or(0)
    }
}
