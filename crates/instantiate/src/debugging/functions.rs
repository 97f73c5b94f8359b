//! Functions and their variables, as a debugger shows them.

use std::sync::Arc;

use whet_base::{Span, name};
use whet_ir::*;
use whet_lower::Home;
use whet_lowered::{Body, Local, Origin};
use whet_symbols::{FieldRef, MethodBody, MethodId, TypeId, TypeOrigin};

use crate::Instantiator;
use crate::data::Datum;
use crate::functions::Code;

impl DebugInfo for Instantiator<'_> {
    fn stays_as_written(&self, func: FuncId) -> bool {
        self.method_of(func).and_then(|method| self.user_body(method.def)).is_some_and(|body| body.origin.is_some())
    }

    /// What only leads to the user's code is described too, so that a step into it goes on there.
    fn function(&self, func: FuncId) -> Option<DebugFunction> {
        let code = *self.functions.key(func.0);
        let (Code::Method(method) | Code::Unboxing(method) | Code::IgnoringTarget(method)) = code else { return None };
        let body = self.user_body(method.def)?;
        let declaration = self.source_line(body.span);
        match body.origin.as_ref().filter(|_| code == Code::Method(method)) {
            Some(origin) => {
                let variables = self.variables(func, &body, origin);
                Some(DebugFunction { name: self.debugger_name(origin), declaration, variables })
            }
            None if body.origin.is_some() || self.starts_machine(method.def) => {
                let name = format!("[entering {}]", self.symbols[method.def].name);
                Some(DebugFunction { name, declaration, variables: Vec::new() })
            }
            None => None,
        }
    }

    fn statement(&self, site: SiteId) -> Option<SourceLine> {
        let site = self.site(site);
        (site.statement != self.user_body(site.method)?.span).then(|| self.source_line(site.statement))
    }

    fn variable(&self, data: DataId) -> Option<(String, DebugTypeId)> {
        let &Datum::Static(field) = self.data.key(data.0) else { return None };
        let name = || format!("{}.{}", self.symbols.display_qualified(field.owner), self.field_name(field));
        (!self.symbols.is_library(self.symbols[field.def].owner))
            .then(|| (name(), self.debug_type(self.stored_type(field))))
    }

    fn ty(&self, ty: DebugTypeId) -> DebugType {
        self.describe_for_debugger(ty)
    }
}

impl Instantiator<'_> {
    fn user_body(&self, method: MethodId) -> Option<Arc<Body>> {
        let declared = &self.symbols[method];
        let has_code = matches!(declared.body, MethodBody::Added) || whet_binder::has_body(self.symbols, method);
        (has_code && !self.symbols.is_library(declared.owner))
            .then(|| self.lowering.body(method).ok().filter(|body| body.span != Span::NONE))?
    }

    /// Whether all that the method does is to make the state machine that has its code.
    fn starts_machine(&self, method: MethodId) -> bool {
        let is_machine = |local: &Local| local.name == Some(name!("machine"));
        let in_machine = |body: &Body| body.parameters.first().is_some_and(|it| is_machine(&body.locals[it.index()]));
        self.user_body(method).is_some_and(|body| body.locals.iter().any(is_machine) && !in_machine(&body))
    }

    fn variables(&self, func: FuncId, body: &Body, origin: &Origin) -> Vec<DebugVariable> {
        let Ok((_, slots)) = self.frame(func) else { return Vec::new() };
        let mut finder =
            Finder { program: self, homes: self.lowering.homes(origin.member).unwrap_or_default(), found: Vec::new() };
        // A captured variable lives in its closure, whatever copy of it a slot has.
        for &(slot, _, ty) in &slots {
            finder.look_in(ty, slot, &mut Vec::new(), &mut Vec::new());
        }
        for &(slot, local, ty) in slots.iter().filter(|&&(.., ty)| !self.holds_variables(ty)) {
            let Local { name: Some(name), scope, .. } = body.locals[local.index()] else { continue };
            finder.add(name.as_str(), ty, scope, slot, &[]);
        }
        let position = |variable: &DebugVariable| {
            let is_it = |local: &Local| local.name.is_some_and(|name| name.as_str() == variable.name);
            body.parameters.iter().position(|it| variable.scope.is_none() && is_it(&body.locals[it.index()]))
        };
        let mut variables = finder.found;
        variables.iter_mut().for_each(|variable| variable.is_parameter = position(variable).is_some());
        variables.sort_by_key(|variable| (position(variable).unwrap_or(usize::MAX), variable.scope));
        variables
    }

    /// Whether it is a closure or a state machine.
    fn holds_variables(&self, ty: TypeId) -> bool {
        self.symbols.def_of(ty).is_some_and(|def| self.symbols[def].origin == TypeOrigin::Added)
    }
}

struct Finder<'a> {
    program: &'a Instantiator<'a>,
    homes: Vec<Home>,
    found: Vec<DebugVariable>,
}

impl Finder<'_> {
    /// Finds the variables that an object holds, or that those do which it links to.
    fn look_in(&mut self, owner: TypeId, slot: Slot, path: &mut Vec<u32>, seen: &mut Vec<TypeId>) {
        let program = self.program;
        if !program.holds_variables(owner) || seen.contains(&owner) {
            return;
        }
        seen.push(owner);
        for &(def, offset) in &program.object_layout(owner).fields {
            let (name, ty) = (program.symbols[def].name, program.stored_type(FieldRef { def, owner }));
            path.push(offset);
            match self.homes.iter().find(|home| home.field.def == def) {
                Some(home) => self.add(name.as_str(), ty, home.scope, slot, path),
                None if name == name!("this") => self.add(name.as_str(), ty, None, slot, path),
                None => self.look_in(ty, slot, path, seen),
            }
            path.pop();
        }
    }

    /// The first way that is found to a variable stands.
    fn add(&mut self, name: &str, ty: TypeId, scope: Option<Span>, slot: Slot, path: &[u32]) {
        if !self.found.iter().any(|it| it.name == name && it.scope == scope) {
            let ty = self.program.debug_type(ty);
            self.found.push(DebugVariable {
                name: name.into(),
                ty,
                is_parameter: false,
                scope,
                slot,
                path: path.into(),
            });
        }
    }
}
