//! A member's types must be at least as accessible as the member (§7.5.5).

use whet_symbols::{Accessibility, Member, Modifier, TypeDefId, TypeId};

use crate::Checker;

impl Checker<'_> {
    /// `role` says what the type is to the member.
    pub fn exposes(&mut self, member: Member, ty: TypeId, number: u16, role: &str) {
        let symbols = self.symbols;
        if ty.special().is_some() {
            return;
        }
        let is_local = |def| self.and_enclosing(def).any(|def| symbols[def].modifiers.has(Modifier::File));
        let (number, problem) = if self.any_def(ty, &|def| !self.covers(def, member)) {
            (number, "is less accessible than it is")
        } else if self.any_def(ty, &is_local) && !is_local(self.def) {
            (if matches!(member, Member::Type(_)) { 9053 } else { 9051 }, "is file-local")
        } else {
            return;
        };
        let message = format!("the {role} `{}` of `{}` {problem}", symbols.display(ty), symbols.display_member(member));
        self.error(number, symbols.header(member).span, message);
    }

    fn any_def(&self, ty: TypeId, test: &dyn Fn(TypeDefId) -> bool) -> bool {
        self.symbols.def_of(ty).is_some_and(test)
            || self.symbols[ty].parts().into_iter().any(|part| self.any_def(part, test))
    }

    fn and_enclosing(&self, def: TypeDefId) -> impl Iterator<Item = TypeDefId> {
        self.symbols.self_and_outers(def)
    }

    /// Whether the type cannot be seen outside its unit.
    pub fn is_within_unit(&self, def: TypeDefId) -> bool {
        self.and_enclosing(def).any(|def| is_internal(self.symbols[def].accessibility))
    }

    /// Whether each limit on who may use `used` also limits `member`.
    fn covers(&self, used: TypeDefId, member: Member) -> bool {
        let symbols = self.symbols;
        let limits_of = |def| self.and_enclosing(def).map(|def| (symbols[def].accessibility, symbols[def].outer));
        let own = || {
            let is_type = matches!(member, Member::Type(_));
            let first = (!is_type).then(|| (symbols.header(member).accessibility, Some(self.def)));
            first.into_iter().chain(limits_of(self.def))
        };
        let internal = || own().any(|(accessibility, _)| is_internal(accessibility));
        // Whether only code in `outer`, or also in its subclasses, can use the member.
        let confined = |outer: TypeDefId, to_subclasses: bool, or_unit: bool| {
            own().any(|(accessibility, container)| {
                let Some(container) = container else { return false };
                let derives =
                    |def: TypeDefId| to_subclasses && symbols.as_instance_of(symbols[def].ty, outer).is_some();
                match accessibility {
                    Accessibility::Private => self.and_enclosing(container).any(|def| def == outer || derives(def)),
                    Accessibility::Protected | Accessibility::PrivateProtected => derives(container),
                    Accessibility::ProtectedInternal => or_unit && derives(container),
                    Accessibility::Internal | Accessibility::Public => false,
                }
            })
        };
        limits_of(used).all(|limit| match limit {
            (Accessibility::Public, _) => true,
            (Accessibility::Internal, _) | (_, None) => internal(),
            (Accessibility::Private, Some(outer)) => confined(outer, false, false),
            (Accessibility::Protected, Some(outer)) => confined(outer, true, false),
            (Accessibility::PrivateProtected, Some(outer)) => internal() && confined(outer, true, false),
            (Accessibility::ProtectedInternal, Some(outer)) => internal() || confined(outer, true, true),
        })
    }
}

fn is_internal(accessibility: Accessibility) -> bool {
    matches!(accessibility, Accessibility::Private | Accessibility::PrivateProtected | Accessibility::Internal)
}
