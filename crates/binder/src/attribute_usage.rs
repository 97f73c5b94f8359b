//! Where an attribute may be placed, and how often (§22.2.2).

use whet_base::{Diagnostic, name};
use whet_symbols::{Attribute, AttributeArgument, Constant, Member, Param, Symbols, TypeId, TypeKind};

use crate::attribute_value;

/// In the order of the bits of `System.AttributeTargets`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Target {
    Assembly,
    Module,
    Class,
    Struct,
    Enum,
    Constructor,
    Method,
    Property,
    Field,
    Event,
    Interface,
    Parameter,
    Delegate,
    ReturnValue,
    TypeParameter,
}

const DESCRIPTIONS: [&str; 15] = [
    "an assembly",
    "a module",
    "a class",
    "a struct",
    "an enum",
    "a constructor",
    "a method",
    "a property",
    "a field",
    "an event",
    "an interface",
    "a parameter",
    "a delegate",
    "a return value",
    "a type parameter",
];

/// Binds and checks the attributes of a type or a member, with those of its parameters.
pub(crate) fn check_member_attributes(symbols: &Symbols, member: Member) {
    let target = match member {
        Member::Field(_) => Target::Field,
        Member::Property(_) => Target::Property,
        Member::Event(_) => Target::Event,
        Member::Method(method) => {
            let definition = &symbols[method];
            check_parameter_attributes(symbols, &symbols.signature(method).params);
            if let Some(syntax) = definition.syntax {
                check_type_parameters(symbols, syntax.scope, &symbols.node(syntax).type_parameters);
            }
            let is_constructor = definition.is_any_constructor();
            if is_constructor { Target::Constructor } else { Target::Method }
        }
        Member::Type(def) => {
            for &part in symbols.declarations(def) {
                check_type_parameters(symbols, part.scope, &symbols.node(part).type_parameters);
            }
            match symbols[def].kind {
                TypeKind::Class => Target::Class,
                TypeKind::Struct => Target::Struct,
                TypeKind::Interface => Target::Interface,
                TypeKind::Enum => Target::Enum,
                TypeKind::Delegate => Target::Delegate,
            }
        }
    };
    check_attributes(symbols, symbols.attributes(member), target);
}

fn check_parameter_attributes(symbols: &Symbols, params: &[Param]) {
    params.iter().for_each(|param| check_attributes(symbols, &param.attributes, Target::Parameter));
}

fn check_type_parameters(
    symbols: &Symbols,
    scope: whet_symbols::Scope,
    parameters: &[whet_syntax::ast::TypeParameter],
) {
    for parameter in parameters {
        check_attributes(symbols, &symbols.declare_attributes(scope, &parameter.attributes), Target::TypeParameter);
    }
}

/// `place` is the target of an attribute that names none.
pub(crate) fn check_attributes(symbols: &Symbols, attributes: &[Attribute], place: Target) {
    let mut seen = Vec::new();
    for attribute in attributes {
        let Some(ty) = attribute_value(symbols, attribute).map(|value| value.constructor.owner) else { continue };
        let target = match attribute.target.map_or("", |it| it.as_str()) {
            "assembly" => Target::Assembly,
            "module" => Target::Module,
            "field" => Target::Field,
            "property" => Target::Property,
            "param" => Target::Parameter,
            "return" => Target::ReturnValue,
            "method" if place != Target::Constructor => Target::Method,
            _ => place,
        };
        let (valid_on, allows_several) = usage(symbols, ty);
        if valid_on & 1 << target as u32 == 0 {
            let valid = DESCRIPTIONS.iter().enumerate().filter(|(bit, _)| valid_on & 1 << bit != 0).map(|(_, it)| *it);
            let message = format!("`{}` cannot be placed on {}", attribute.name, DESCRIPTIONS[target as usize]);
            let help = format!("it belongs on {}", valid.collect::<Vec<_>>().join(" or "));
            symbols.report(Diagnostic::error(592, attribute.span, message).help(help));
        } else if !allows_several && seen.contains(&(symbols.def_of(ty), target)) {
            let message = format!("`{}` can appear here only once", attribute.name);
            symbols.report(Diagnostic::error(579, attribute.span, message));
        }
        seen.push((symbols.def_of(ty), target));
    }
}

/// The targets of an attribute class, and whether it may be repeated.
fn usage(symbols: &Symbols, ty: TypeId) -> (i128, bool) {
    let mut classes = symbols.self_and_bases(ty).filter_map(|ty| symbols.def_of(ty));
    let usage = classes.find_map(|def| symbols.find_attribute(Member::Type(def), "AttributeUsage"));
    let Some(usage) = usage.and_then(|usage| attribute_value(symbols, usage)) else { return (-1, false) };
    let valid_on = match usage.arguments.first() {
        Some(AttributeArgument::Constant(Constant::Int(bits), _)) => *bits,
        _ => -1,
    };
    let allows_several = usage.assignments.iter().any(|(member, value)| {
        symbols.header(*member).name == name!("AllowMultiple")
            && matches!(value, AttributeArgument::Constant(Constant::Bool(true), _))
    });
    (valid_on, allows_several)
}
