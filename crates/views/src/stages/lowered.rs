//! The lowered program as C#-like source: each type with its fields and its virtual methods, and each body.

use whet_base::{Diagnostic, Span};
use whet_symbols::{MethodId, MethodRef, Symbols, TypeDefId, TypeId, TypeKind, TypeOrigin};

use super::symbols::{type_extent, type_keyword};
use crate::Subject;
use crate::model::{Content, Line, Section};

pub fn sections(subject: &Subject) -> Result<Vec<Section>, Diagnostic> {
    let symbols = subject.symbols;
    let has_instances = |&&def: &&TypeDefId| matches!(symbols[def].kind, TypeKind::Class | TypeKind::Struct);
    let mut sections: Vec<Section> =
        subject.types.iter().filter(has_instances).map(|&def| declaration(symbols, def)).collect();
    for &method in &subject.methods {
        sections.extend(added_types(subject, method)?.into_iter().map(|def| declaration(symbols, def)));
        for part in subject.parts(method)? {
            let body = subject.lowering.body(part)?;
            let lines = whet_lower::print_lines(symbols, &body).into_iter().map(|(text, span)| Line::new(text, span));
            sections.push(Section::new(subject.title(part), subject.extent(part), Content::Listing(lines.collect())));
        }
    }
    Ok(sections)
}

/// The closure classes and state machines that were made for a method.
pub fn added_types(subject: &Subject, method: MethodId) -> Result<Vec<TypeDefId>, Diagnostic> {
    let symbols = subject.symbols;
    let owners = subject.parts(method)?.into_iter().map(|made| symbols[made].owner);
    let mut types = Vec::new();
    for def in subject.lowering.homes(method)?.iter().map(|home| symbols[home.field.def].owner).chain(owners) {
        if symbols[def].origin == TypeOrigin::Added && !types.contains(&def) {
            types.push(def);
        }
    }
    Ok(types)
}

fn declaration(symbols: &Symbols, def: TypeDefId) -> Section {
    let ty = symbols[def].ty;
    let base = symbols.base_type(ty).filter(|&base| base != TypeId::OBJECT && base != TypeId::VALUE_TYPE);
    let interfaces = symbols.declared_interfaces(ty);
    let bases = base.into_iter().chain(interfaces.iter().copied()).map(|base| symbols.display(base));
    let bases =
        Some(bases.collect::<Vec<_>>().join(", ")).filter(|list| !list.is_empty()).map(|list| format!(" : {list}"));
    let title = format!("{} {}", type_keyword(symbols[def].kind), symbols.display(ty));
    let mut lines = vec![Line::new(format!("{title}{} {{", bases.unwrap_or_default()), symbols.type_span(def))];

    whet_binder::resolve_captures(symbols, def);
    let statics =
        symbols.fields(def).into_iter().filter(|&field| symbols[field].is_static() && !symbols[field].is_const());
    for field in statics.chain(symbols.instance_fields(def)) {
        let (declared, ty) = (&symbols[field], symbols.display(symbols.declared_field_type(field)));
        let prefix = if declared.is_static() { "static " } else { "" };
        lines.push(Line::new(format!("    {prefix}{ty} {};", declared.name), declared.span));
    }
    if !symbols[def].is_abstract() {
        let entries = vtable(symbols, ty);
        lines.extend((!entries.is_empty()).then(|| Line::new("    vtable:", Span::NONE)));
        for (slot, target) in entries {
            let text = format!("        {} => {}", symbols.display_method(slot), symbols.display_method(target));
            lines.push(Line::new(text, symbols[target.def].span));
        }
    }
    lines.push(Line::new("}", Span::NONE));
    Section::new(title, type_extent(symbols, def), Content::Listing(lines))
}

/// Each virtual or interface method that can be called on an instance, with the method that then runs. Those that
/// `object` implements for itself are left out.
fn vtable(symbols: &Symbols, ty: TypeId) -> Vec<(MethodRef, MethodRef)> {
    let slots = |owner: TypeId| {
        let members = symbols.def_of(owner).map(|def| symbols.members(def)).unwrap_or_default();
        let methods = members.iter().filter_map(|member| member.as_method());
        let introduced = methods.filter(|&it| {
            symbols[it].is_virtual() && !symbols[it].is_override() && symbols[it].explicit_interface.is_none()
        });
        introduced.map(move |method| symbols.method_in(method, owner))
    };
    let classes: Vec<TypeId> = symbols.self_and_bases(ty).collect();
    let overrides = classes.into_iter().rev().flat_map(slots).map(|slot| (slot, symbols.find_override(ty, slot)));
    let interfaces = symbols.all_interfaces(ty);
    let implementations = interfaces
        .iter()
        .copied()
        .flat_map(slots)
        .filter_map(|slot| Some((slot, symbols.find_implementation(ty, slot)?)));
    overrides
        .chain(implementations)
        .filter(|(_, target)| target.owner != TypeId::OBJECT && target.owner != TypeId::VALUE_TYPE)
        .collect()
}
