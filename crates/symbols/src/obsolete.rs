//! Uses of what is marked `[Obsolete]` (§22.5.4).

use whet_base::{Diagnostic, Span};

use crate::{Constant, Member, Symbols, TypeDefId, TypeId};

/// Where a name is used. Inside something that is itself obsolete, no use is reported.
#[derive(Clone, Copy)]
pub struct UseSite<'a> {
    pub ty: Option<TypeDefId>,
    pub members: &'a [Member],
    pub span: Span,
}

impl Symbols {
    pub fn obsolete_use(&self, used: Member, site: UseSite) -> Option<Diagnostic> {
        let marker = |member| self.find_attribute(member, "Obsolete");
        let attribute = marker(used)?;
        let types = self.self_and_outers(site.ty).map(Member::Type);
        if types.chain(site.members.iter().copied()).any(|user| marker(user).is_some()) {
            return None;
        }
        let text = format!("`{}` is obsolete", self.display_member(used));
        let is_error = self.literal_argument(attribute, 1) == Some(Constant::Bool(true));
        let advice = self.literal_argument(attribute, 0);
        if attribute.syntax.arguments.is_empty() || advice == Some(Constant::Null) {
            return Some(Diagnostic::warning(612, site.span, text));
        }
        let text = advice.and_then(|it| it.as_text()).map_or(text.clone(), |advice| format!("{text}: {advice}"));
        Some(if is_error { Diagnostic::error(619, site.span, text) } else { Diagnostic::warning(618, site.span, text) })
    }

    /// For the type and those that it is made of.
    pub fn obsolete_types(&self, ty: TypeId, site: UseSite, found: &mut Vec<Diagnostic>) {
        if ty.special().is_some() {
            return;
        }
        found.extend(self.def_of(ty).and_then(|def| self.obsolete_use(Member::Type(def), site)));
        self[ty].parts().into_iter().for_each(|part| self.obsolete_types(part, site, found));
    }
}
