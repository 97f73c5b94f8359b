//! Events, with their accessors and the fields behind them (§15.8).

use whet_syntax::ast::{AccessorKind, FieldDecl, MemberId, PropertyDecl, TypeSyntaxId};

use super::properties::{accessor_header, accessor_kind};
use super::{Collector, absent_body, initializer, storage_header};
use crate::member::Accessors;
use crate::{
    Event, EventId, Field, FieldKind, Member, MemberHeader, Method, MethodBody, MethodKind, Scope, Syntax, Synthesized,
};

impl Collector<'_> {
    pub(super) fn field_like_events(
        &mut self,
        syntax: Syntax<MemberId>,
        declaration: &FieldDecl,
        code: Option<Syntax<MemberId>>,
    ) {
        for declarator in &declaration.declarators {
            let header = self.header(declarator.name, declaration.modifiers.set, false, false);
            let event = self.add_event(header, syntax, None);
            if let Some((scope, code)) = self.accessor_list(code) {
                self.event_accessors(event, scope, code);
                continue;
            }
            let field = (absent_body(header) == MethodBody::Omitted).then(|| {
                let field = Field::new(storage_header(header, header.name), FieldKind::EventBacking(event));
                let initializer = initializer(syntax.scope, declarator.initializer);
                self.add_field(Field { initializer, syntax: Some(syntax), ..field })
            });
            let mut accessor = |prefix, kind, automatic: Option<Synthesized>| {
                let body = automatic.map_or(absent_body(header), MethodBody::Synthesized);
                Some(self.add_method(Method::new(accessor_header(header, prefix), kind, body)))
            };
            let first = accessor("add", MethodKind::Adder(event), field.map(Synthesized::Adder));
            let second = accessor("remove", MethodKind::Remover(event), field.map(Synthesized::Remover));
            self.symbols[event].accessors.set(Accessors { first, second, field });
        }
    }

    pub(super) fn event(&mut self, syntax: Syntax<MemberId>, declaration: &PropertyDecl) {
        let interface = declaration.explicit_interface;
        let header = self.header(declaration.name, declaration.modifiers.set, interface.is_some(), true);
        let event = self.add_event(header, syntax, interface);
        self.event_accessors(event, syntax.scope, declaration);
    }

    fn add_event(
        &mut self,
        header: MemberHeader,
        syntax: Syntax<MemberId>,
        interface: Option<TypeSyntaxId>,
    ) -> EventId {
        let explicit_interface = interface.map(|interface| syntax.scope.at(interface));
        let (accessors, ty, attributes) = Default::default();
        let event = Event { header, syntax, explicit_interface, accessors, ty, attributes };
        let event = EventId::new(self.symbols.events.push(event));
        self.add(Member::Event(event), interface.is_none().then_some(header.name));
        event
    }

    fn event_accessors(&mut self, event: EventId, scope: Scope, code: &PropertyDecl) {
        let mut accessors = Accessors::default();
        for &accessor in &code.accessors {
            let (slot, prefix, kind) = match accessor_kind(self.symbols.node(scope.at(accessor))) {
                AccessorKind::Add => (&mut accessors.first, "add", MethodKind::Adder(event)),
                AccessorKind::Remove => (&mut accessors.second, "remove", MethodKind::Remover(event)),
                AccessorKind::Get | AccessorKind::Set | AccessorKind::Init => continue,
            };
            let header = self.symbols[event].header;
            let method = self.accessor(header, prefix, kind, scope.at(accessor), code.explicit_interface);
            slot.get_or_insert_with(|| self.add_method(method));
        }
        self.symbols[event].accessors.set(accessors);
    }
}
