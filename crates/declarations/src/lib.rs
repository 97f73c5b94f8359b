//! Checks the rules that declarations must follow (§14 to §20).
//!
//! Invariant: nothing here reads a body or binds an expression. A program that passes has a finite layout for every
//! type, and an implementation for every method that can be called.
//!
//! `files` checks what stands outside all types. For a type, `types`, `bases` and `generics` check its header;
//! `fields`, `methods`, `properties` and `operators` each member alone; `duplicates`, `inheritance` and `interfaces`
//! the members together. The other modules each hold one rule that several of those share, or one special kind of
//! declaration.

mod accessibility;
mod attribute_arguments;
mod attributes;
mod bases;
mod duplicates;
mod equality;
mod extensions;
mod fields;
mod files;
mod generics;
mod inheritance;
mod interfaces;
mod interop;
mod methods;
mod modifiers;
mod operators;
mod parameters;
mod partials;
mod properties;
mod records;
mod reserved;
mod types;

pub use files::check_files;

use whet_base::{Diagnostic, Span};
use whet_symbols::{Member, MethodId, MethodKind, Symbols, TypeDef, TypeDefId, UnitId};

/// Checks a type and its members, but not its nested types.
pub fn check_type(symbols: &Symbols, def: TypeDefId) -> Vec<Diagnostic> {
    let mut checker = Checker::new(symbols, def);
    checker.type_header();
    checker.type_attributes();
    checker.inline_array();
    checker.bases();
    checker.duplicates();
    for &member in symbols.members(def) {
        match member {
            Member::Method(method) => checker.method(method),
            Member::Field(field) => checker.field(field),
            Member::Property(property) => checker.property(property),
            Member::Event(event) => checker.event(event),
            Member::Type(_) => {}
        }
        checker.member_attributes(member);
        checker.extension_names(member);
        checker.inheritance(member);
    }
    symbols.extension_blocks(def).iter().for_each(|&block| checker.extension_block(block));
    checker.abstract_members();
    checker.interface_members();
    checker.record();
    checker.equality();
    checker.diagnostics
}

/// The checks that go with binding a body: of a local function's whole header, or of how a method's body starts.
pub fn check_function(symbols: &Symbols, method: MethodId) -> Vec<Diagnostic> {
    let mut checker = Checker::new(symbols, symbols[method].owner);
    if symbols[method].kind == MethodKind::LocalFunction {
        checker.local_function(method);
    }
    checker.iterator(method);
    checker.constructor_initializer(method);
    checker.diagnostics
}

struct Checker<'a> {
    symbols: &'a Symbols,
    def: TypeDefId,
    ty: &'a TypeDef,
    diagnostics: Vec<Diagnostic>,
}

impl<'a> Checker<'a> {
    fn new(symbols: &'a Symbols, def: TypeDefId) -> Checker<'a> {
        Checker { symbols, def, ty: &symbols[def], diagnostics: Vec::new() }
    }

    fn error(&mut self, number: u16, span: Span, message: impl Into<String>) {
        self.diagnostics.push(Diagnostic::error(number, span, message));
    }

    /// Reports the first of the rules that is broken, and says whether one was. Each is the condition that breaks it,
    /// its error's number, and the rest of a sentence that starts with the member's name.
    fn first_broken(&mut self, member: Member, span: Span, rules: &[(bool, u16, &str)]) -> bool {
        let Some(&(_, number, rest)) = rules.iter().find(|&&(is_broken, ..)| is_broken) else { return false };
        self.error(number, span, format!("`{}` {rest}", self.symbols.display_member(member)));
        true
    }

    /// The core library declares what no program may, such as an `int` that contains an `int`.
    fn is_core(&self) -> bool {
        self.ty.unit == UnitId::LIBRARY
    }

    fn name(&self) -> String {
        self.symbols.display(self.ty.ty)
    }
}

fn is_accessor(symbols: &Symbols, member: Member) -> bool {
    member.as_method().is_some_and(|method| symbols.associated_member(method) != member)
}
