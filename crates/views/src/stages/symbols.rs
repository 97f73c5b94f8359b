//! The symbol table: each name with its kind, type, scope and storage.

use whet_base::Diagnostic;
use whet_bound::{Body, FunctionId, FunctionKind, Local, LocalKind, ScopeId};
use whet_symbols::{FieldKind, Member, MethodId, MethodKind, RefKind, Symbols, TypeDefId, TypeKind};

use crate::Subject;
use crate::model::{Content, Section, Table};

const COLUMNS: &[&str] = &["name", "kind", "type", "scope", "storage"];

pub fn sections(subject: &Subject) -> Result<Vec<Section>, Diagnostic> {
    let symbols = subject.symbols;
    let mut sections = Vec::new();
    for &def in &subject.types {
        let mut table = Table::new(COLUMNS);
        member(subject, Member::Type(def), &mut table)?;
        for &each in symbols.members(def).iter().filter(|member| !matches!(member, Member::Type(_))) {
            member(subject, each, &mut table)?;
        }
        sections.push(Section::new(symbols.display(symbols[def].ty), type_extent(symbols, def), Content::Table(table)));
    }
    for &method in subject.methods.iter().filter(|_| subject.types.is_empty()) {
        let mut table = Table::new(COLUMNS);
        member(subject, Member::Method(method), &mut table)?;
        sections.push(Section::new(subject.title(method), subject.extent(method), Content::Table(table)));
    }
    Ok(sections)
}

pub fn type_extent(symbols: &Symbols, def: TypeDefId) -> whet_base::Span {
    symbols.declarations(def).first().map_or_else(|| symbols.type_span(def), |&syntax| symbols.node(syntax).span)
}

pub fn type_keyword(kind: TypeKind) -> &'static str {
    match kind {
        TypeKind::Class => "class",
        TypeKind::Struct => "struct",
        TypeKind::Interface => "interface",
        TypeKind::Enum => "enum",
        TypeKind::Delegate => "delegate",
    }
}

fn member(subject: &Subject, member: Member, table: &mut Table) -> Result<(), Diagnostic> {
    let (symbols, header) = (subject.symbols, subject.symbols.header(member));
    let mut scope = symbols.display(symbols[header.owner].ty);
    let (kind, ty, storage) = match member {
        Member::Type(def) => {
            if symbols[def].outer.is_none() {
                scope = Some(symbols.display_namespace(symbols[def].namespace))
                    .filter(|it| !it.is_empty())
                    .unwrap_or("global".into());
            }
            (type_keyword(symbols[def].kind), String::new(), "")
        }
        Member::Method(method) => (method_kind(symbols[method].kind), signature(symbols, method), ""),
        Member::Property(property) => {
            ("property", symbols.display(symbols.property_signature(property).return_type), "")
        }
        Member::Event(def) => {
            let event = whet_symbols::EventRef { def, owner: symbols[header.owner].ty };
            ("event", symbols.display(symbols.event_type(event)), "")
        }
        Member::Field(field) => {
            whet_binder::resolve_captures(symbols, header.owner);
            let is_parameter = matches!(symbols[field].kind, FieldKind::PrimaryParameter(_));
            if is_parameter && !symbols.instance_fields(header.owner).contains(&field) {
                return Ok(());
            }
            let (kind, storage) = if symbols[field].is_const() {
                ("constant", "none")
            } else if header.is_static() {
                ("field", "static")
            } else {
                ("field", if symbols[header.owner].is_value_type() { "inside its struct" } else { "heap" })
            };
            (kind, symbols.display(symbols.declared_field_type(field)), storage)
        }
    };
    table.row(header.span, &[&header.name, &kind, &ty, &scope, &storage]);
    match member {
        Member::Method(method) if whet_binder::has_body(symbols, method) => locals(subject, method, table),
        _ => Ok(()),
    }
}

fn method_kind(kind: MethodKind) -> &'static str {
    match kind {
        MethodKind::Ordinary | MethodKind::DelegateInvoke | MethodKind::TopLevel => "method",
        MethodKind::Constructor => "constructor",
        MethodKind::StaticConstructor => "static constructor",
        MethodKind::Finalizer => "finalizer",
        MethodKind::Operator | MethodKind::Conversion => "operator",
        MethodKind::Getter(_) | MethodKind::Setter(_) | MethodKind::Adder(_) | MethodKind::Remover(_) => "accessor",
        MethodKind::LocalFunction => "local function",
        MethodKind::Lambda => "lambda",
    }
}

fn signature(symbols: &Symbols, method: MethodId) -> String {
    let signature = symbols.signature(method);
    let passed = |kind: RefKind, ty| format!("{} {}", kind.text(), symbols.display(ty)).trim_start().to_owned();
    let parameters: Vec<String> = signature.params.iter().map(|it| passed(it.ref_kind, it.ty)).collect();
    format!("({}) -> {}", parameters.join(", "), passed(signature.return_ref, signature.return_type))
}

fn locals(subject: &Subject, method: MethodId, table: &mut Table) -> Result<(), Diagnostic> {
    let symbols = subject.symbols;
    let (body, _) = whet_binder::bind_body(symbols, method);
    let (homes, first) = (subject.lowering.homes(method)?, table.rows.len());
    for Local { name, span, ty, kind, ref_kind, scope, .. } in &body.locals {
        let storage = match homes.iter().rfind(|home| home.variable == *span) {
            Some(home) => format!(
                "{}, in {}",
                if home.in_frame { "stack" } else { "heap" },
                symbols[symbols[home.field.def].owner].name
            ),
            None => if *kind == LocalKind::Constant { "none" } else { "stack" }.into(),
        };
        let kind = match kind {
            LocalKind::Parameter => "parameter",
            LocalKind::Constant => "constant",
            _ => "local",
        };
        let ty = format!("{} {}", ref_kind.text(), symbols.display(*ty));
        table.row(*span, &[name, &kind, &ty.trim_start(), &scope_name(symbols, &body, *scope), &storage]);
    }
    for function in &body.functions {
        if let (FunctionKind::LocalFunction(local), Some(scope)) = (function.kind, body[function.scope].parent) {
            let (ty, scope) = (signature(symbols, local), scope_name(symbols, &body, scope));
            table.row(function.span, &[&symbols[local].name, &"local function", &ty, &scope, &""]);
        }
    }
    table.rows[first..].sort_by_key(|row| row.span.start);
    Ok(())
}

/// The path from the method: each function on the way, and each inner block that declares something, by number.
fn scope_name(symbols: &Symbols, body: &Body, scope: ScopeId) -> String {
    let function = body[scope].function;
    let outer = body[scope].parent.map(|parent| scope_name(symbols, body, parent));
    let step = if body[function].scope == scope {
        function_name(symbols, body, function)
    } else {
        let is_listed =
            |&other: &ScopeId| is_inner_block(body, other) && body.locals.iter().any(|local| local.scope == other);
        if !is_listed(&scope) {
            return outer.unwrap_or_default();
        }
        format!("block {}", (0..=scope.0).map(ScopeId).filter(is_listed).count())
    };
    outer.map_or(step.clone(), |outer| format!("{outer} > {step}"))
}

fn is_inner_block(body: &Body, scope: ScopeId) -> bool {
    let parameters = body[body[scope].function].scope;
    scope != parameters && body[scope].parent != Some(parameters)
}

pub fn function_name(symbols: &Symbols, body: &Body, function: FunctionId) -> String {
    let Some(method) = body[function].kind.method() else {
        let lambdas = body.functions[..=function.index()].iter().filter(|it| it.kind == FunctionKind::Lambda);
        return format!("lambda {}", lambdas.count());
    };
    symbols[method].name.to_string()
}
