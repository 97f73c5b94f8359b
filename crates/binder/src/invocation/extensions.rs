//! Chooses among extension methods (§12.8.10.3) and the members of extension blocks.

use std::borrow::Cow;

use whet_base::Span;
use whet_symbols::{ExtensionId, Member, MethodId, MethodRef, PropertyId, PropertyRef, RefKind, TypeId, TypeList};

use super::Choice;
use crate::context::Binder;
use crate::conversions::stand_in;
use crate::operand::{CallArgument, MethodGroup, Qualifier};
use crate::overloads::{Candidate, Failure, Purpose, Request};

impl<'a> Binder<'a> {
    /// The best applicable method of the nearest scope that has one. It leaves `arguments` as they were.
    pub(super) fn choose_extension(
        &mut self,
        group: &MethodGroup,
        arguments: &mut Vec<CallArgument>,
        purpose: Purpose,
    ) -> Result<Choice<'a>, Failure<'a>> {
        let mut rejections = Vec::new();
        for (receiver, methods) in self.extension_scopes(group) {
            let candidates: Vec<_> = methods.into_iter().map(|method| self.extension_candidate(method)).collect();
            arguments.insert(0, CallArgument::new(stand_in(receiver)));
            let request = Request { arguments, type_arguments: group.type_arguments, has_receiver: true, purpose };
            let resolved = self.resolve(&candidates, request);
            arguments.remove(0);
            match resolved {
                Ok(form) => {
                    let takes_receiver = self.symbols[form.method.def].is_extension;
                    return Ok(Choice { form, is_extension: true, takes_receiver });
                }
                Err(Failure::Inapplicable(more)) => rejections.extend(more),
                Err(ambiguous) => return Err(ambiguous),
            }
        }
        Err(Failure::Inapplicable(rejections))
    }

    /// The extension methods that the group's qualifier allows, innermost scope first, each with the extended type.
    fn extension_scopes(&self, group: &MethodGroup) -> Vec<(TypeId, Vec<MethodId>)> {
        let symbols = self.symbols;
        let (receiver, of_instances, of_type) = match &group.qualifier {
            Qualifier::Value(value) => (value.ty, true, false),
            Qualifier::TypeOrValue(value) => (value.ty, true, true),
            Qualifier::Type(ty) => (*ty, false, true),
            Qualifier::Implicit | Qualifier::Base(_) => return Vec::new(),
        };
        let allowed = |members: Vec<Member>| {
            let methods = members.into_iter().filter_map(Member::as_method);
            (receiver, methods.filter(|&it| if symbols[it].is_extension { of_instances } else { of_type }).collect())
        };
        symbols.extension_candidates(self.cx.scope, group.name.name).into_iter().map(allowed).collect()
    }

    /// Every candidate starts with a receiver: that of a static member is its block's.
    fn extension_candidate(&self, method: MethodId) -> Candidate<'a> {
        let symbols = self.symbols;
        let mut candidate = self.method_candidate(symbols.method_ref(method));
        if let Some(block) = symbols[method].extension.filter(|_| !symbols[method].is_extension) {
            candidate.params.to_mut().insert(0, symbols.extension_receiver(block).clone());
        }
        candidate
    }

    /// Whether the group has no method at all: neither of its own, nor an extension that might take its receiver.
    pub(crate) fn is_missing(&self, group: &MethodGroup) -> bool {
        group.methods.is_empty() && self.possible_extensions(group).next().is_none()
    }

    /// The extension methods that might take the group's receiver.
    pub(crate) fn possible_extensions(&self, group: &MethodGroup) -> impl Iterator<Item = MethodId> {
        let symbols = self.symbols;
        let may_extend = move |receiver: TypeId, method: MethodId| {
            let first = self.extension_candidate(method).params.first().map(|param| param.ty);
            first.is_some_and(|formal| match symbols.is_open(formal) {
                true => self.may_receive(symbols.method_ref(method), &stand_in(receiver), formal),
                false => self.accepts_receiver(&stand_in(receiver), formal, RefKind::None, Purpose::Call),
            })
        };
        let possible =
            move |(receiver, methods): (_, Vec<_>)| methods.into_iter().filter(move |&it| may_extend(receiver, it));
        self.extension_scopes(group).into_iter().flat_map(possible)
    }

    /// The methods of the nearest scope that the receiver alone makes applicable, with how many parameters it fills.
    pub(crate) fn extensions_for_receiver(&mut self, group: &MethodGroup) -> Vec<(MethodRef, usize)> {
        for (receiver, methods) in self.extension_scopes(group) {
            let applies = |method: MethodId| {
                let mut candidate = self.extension_candidate(method);
                candidate.params.to_mut().truncate(1);
                let form = self.resolve_receiver(&[candidate], receiver, group.type_arguments).ok()?;
                Some((form.method, usize::from(self.symbols[method].is_extension)))
            };
            let found: Vec<_> = methods.into_iter().filter_map(applies).collect();
            if !found.is_empty() {
                return found;
            }
        }
        Vec::new()
    }

    /// The best of one scope's extension properties, if any applies to the receiver.
    pub(crate) fn resolve_extension_property(
        &mut self,
        properties: &[PropertyId],
        receiver: TypeId,
        span: Span,
    ) -> Option<PropertyRef> {
        let symbols = self.symbols;
        let candidate = |&property: &PropertyId| {
            let accessor = symbols[property].any_accessor()?;
            Some(self.block_candidate(symbols[property].extension?, accessor, Member::Property(property)))
        };
        let candidates: Vec<_> = properties.iter().filter_map(candidate).collect();
        let form = match self.resolve_receiver(&candidates, receiver, TypeList::EMPTY) {
            Ok(form) => form,
            Err(Failure::Inapplicable(_)) => return None,
            Err(Failure::Ambiguous(forms)) => {
                let [first, second] = forms.each_ref().map(|form| symbols.display_member(form.candidate.member));
                self.error(9339, span, format!("this could mean the extension `{first}` or `{second}`"));
                forms[0].clone()
            }
        };
        let Member::Property(def) = form.candidate.member else { unreachable!("every candidate is a property") };
        Some(PropertyRef { def, owner: form.method.owner, args: form.method.args })
    }

    fn block_candidate(&self, block: ExtensionId, method: MethodId, member: Member) -> Candidate<'a> {
        let params = Cow::Borrowed(std::slice::from_ref(self.symbols.extension_receiver(block)));
        Candidate { method: self.symbols.method_ref(method), member, params, overriding: None }
    }

    fn resolve_receiver(
        &mut self,
        candidates: &[Candidate<'a>],
        receiver: TypeId,
        type_arguments: TypeList,
    ) -> Result<crate::overloads::Form<'a>, Failure<'a>> {
        let arguments = &[CallArgument::new(stand_in(receiver))];
        self.resolve(candidates, Request { arguments, type_arguments, has_receiver: true, purpose: Purpose::Call })
    }
}
