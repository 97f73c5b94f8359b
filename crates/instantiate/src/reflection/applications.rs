//! Generic instances that a running program asks for.
//!
//! A query has one subject, so arguments are given one at a time: `Whet.Applied<Applied<Head, A>, B>` stands for the
//! head with the arguments `A` and `B`. The head is a generic type definition, or a closed type whose generic methods
//! are meant. The facts of such a type are then those of the instance.

use whet_symbols::{MethodRef, Substitution, TypeId, TypeList, TypeParamId};

use crate::{Expansion, Instantiator};

pub(crate) struct Application {
    pub head: TypeId,
    pub arguments: Vec<TypeId>,
}

impl Instantiator<'_> {
    pub(crate) fn applied(&self, head: TypeId, argument: TypeId) -> TypeId {
        self.symbols.named(self.helper_def("Applied", 2), &[head, argument])
    }

    /// The type arguments of an instance of this generic class of namespace `Whet`.
    pub(crate) fn arguments_of_helper(&self, ty: TypeId, name: &str) -> Option<TypeList> {
        let def = self.symbols.def_of(ty)?;
        (self.symbols[def].name.as_str() == name && self.symbols.is_library(def)).then(|| self.symbols.type_args(ty))
    }

    pub(crate) fn application(&self, ty: TypeId) -> Option<Application> {
        let parts = self.arguments_of_helper(ty, "Applied")?;
        let mut application =
            self.application(parts[0]).unwrap_or(Application { head: parts[0], arguments: Vec::new() });
        application.arguments.push(parts[1]);
        Some(application)
    }

    pub(crate) fn is_definition(&self, ty: TypeId) -> bool {
        self.symbols.def_of(ty).is_some_and(|def| self.symbols[def].is_generic() && self.symbols[def].ty == ty)
    }

    /// The applications of the head that a build has.
    pub(crate) fn foreseen_applications(&self, head: TypeId) -> Vec<TypeId> {
        if self.budget.expansion == Expansion::Unlimited || self.application(head).is_some() {
            return Vec::new();
        }
        let apply =
            |arguments: Vec<TypeId>| arguments.into_iter().fold(head, |head, argument| self.applied(head, argument));
        self.foreseen_arguments(head).into_iter().map(apply).collect()
    }

    /// The generic type, or else the position of the first argument that breaks a constraint.
    pub(crate) fn constructed_type(&self, ty: TypeId) -> Option<Result<TypeId, usize>> {
        let Application { head, arguments } = self.application(ty).filter(|it| self.is_definition(it.head))?;
        let params = self.symbols.type_args(head);
        let constructed = (params.len() == arguments.len()).then(|| self.symbols.def_of(head))??;
        let constructed = self.symbols.named(constructed, &arguments);
        let params = params.iter().filter_map(|&param| self.symbols.as_type_param(param));
        Some(self.first_unfit(params, &arguments, &self.symbols.substitution(constructed)).map_or(Ok(constructed), Err))
    }

    /// The position of the first of the method's arguments that breaks a constraint.
    pub(crate) fn unfit_argument(&self, method: MethodRef) -> Option<usize> {
        let params = self.symbols[method.def].type_params.iter().copied();
        self.first_unfit(params, &method.args, &self.symbols.method_substitution(method))
    }

    fn first_unfit(
        &self,
        params: impl Iterator<Item = TypeParamId>,
        arguments: &[TypeId],
        substitution: &Substitution,
    ) -> Option<usize> {
        params
            .zip(arguments)
            .position(|(param, &argument)| self.symbols.unsatisfied(param, argument, substitution).is_some())
    }
}
