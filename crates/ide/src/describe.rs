//! Entities as a programmer would declare them, and their documentation comments.

use whet_binder::Entity;
use whet_symbols::{Initializer, Member, MethodKind, MethodRef, Param, Substitution, Symbols, TypeId};

use crate::entities::{Kind, definition, kind};

pub(crate) fn describe(symbols: &Symbols, entity: Entity) -> String {
    let keyword = match kind(symbols, entity) {
        Kind::Class => "class ",
        Kind::Struct => "struct ",
        Kind::Interface => "interface ",
        Kind::Enum => "enum ",
        Kind::Delegate => "delegate ",
        Kind::Constant => "const ",
        Kind::Event => "event ",
        _ => "",
    };
    let rest = match entity {
        Entity::Namespace(namespace) => format!("namespace {}", symbols.display_namespace(namespace)),
        Entity::Type(ty) => symbols.display_qualified(ty),
        Entity::Method(method) => signature(symbols, method, false).0,
        Entity::Member(member, ty) => describe_member(symbols, member, ty),
        Entity::Variable(variable) => format!("{} {}", symbols.display(variable.ty), variable.declared.name),
        Entity::Label(label) => format!("{}:", label.name),
    };
    format!("{keyword}{rest}")
}

fn describe_member(symbols: &Symbols, member: Member, ty: TypeId) -> String {
    let rest = match member {
        Member::Property(property) => {
            let reference = symbols.property_ref(property);
            let getter = symbols.getter(reference).map_or("", |_| " get;");
            let setter =
                symbols.setter(reference).map_or("", |it| if symbols[it.def].is_init { " init;" } else { " set;" });
            format!(" {{{getter}{setter} }}")
        }
        Member::Field(field) => match (whet_binder::constant_value(symbols, field), symbols[field].initializer) {
            (Some(&whet_symbols::Constant::Int(value)), _) => format!(" = {value}"),
            (Some(_), Some(Initializer::Expr(value))) => {
                format!(" = {}", symbols.sources.text(symbols.node(value).span))
            }
            _ => String::new(),
        },
        _ => String::new(),
    };
    format!("{} {}{rest}", symbols.display(ty), symbols.display_member(member))
}

/// The whole, and each parameter as it stands there.
pub(crate) fn signature(symbols: &Symbols, method: MethodRef, hides_receiver: bool) -> (String, Vec<String>) {
    let (definition, substitution) = (&symbols[method.def], symbols.method_substitution(method));
    let params = symbols.signature(method.def).params.iter().skip(hides_receiver.into());
    let params: Vec<String> = params.map(|param| parameter(symbols, param, &substitution)).collect();
    let (owner, result) = (symbols.display(method.owner), symbols.display(symbols.return_type(method)));
    let name = format!("{}{}", definition.name, symbols.display_arguments(&method.args));
    let head = match definition.kind {
        MethodKind::Constructor => owner,
        MethodKind::DelegateInvoke => format!("{result} {owner}"),
        MethodKind::LocalFunction => format!("{result} {name}"),
        _ => format!("{result} {owner}.{name}"),
    };
    (format!("{head}({})", params.join(", ")), params)
}

fn parameter(symbols: &Symbols, param: &Param, substitution: &Substitution) -> String {
    let this = if param.is_this { "this " } else { "" };
    let written = param.default.as_ref().and_then(|default| default.syntax);
    let default = written.map(|value| format!(" = {}", symbols.sources.text(symbols.node(value).span)));
    let ty = symbols.display_params(std::slice::from_ref(param), substitution);
    format!("{this}{ty} {}{}", param.name, default.unwrap_or_default())
}

/// The `///` lines above a declaration, as Markdown.
pub(crate) fn documentation(symbols: &Symbols, entity: Entity) -> String {
    let Some(span) = definition(symbols, entity).filter(|_| !matches!(entity, Entity::Variable(_))) else {
        return String::new();
    };
    let before = &symbols.sources[span.file].text[..span.start as usize];
    let above =
        before.rsplit('\n').skip(1).map(str::trim).skip_while(|line| line.starts_with('[') && line.ends_with(']'));
    let mut lines: Vec<&str> = above.map_while(|line| line.strip_prefix("///")).map(str::trim).collect();
    lines.reverse();
    markdown(&lines.join("\n"))
}

/// A comment need not be well-formed XML, so tags are only told from text.
fn markdown(comment: &str) -> String {
    let mut pieces = comment.split('<');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let Some((tag, rest)) = piece.split_once('>') else {
            text.extend(["&lt;", piece]);
            continue;
        };
        let attribute = tag.split('"').nth(1).unwrap_or_default();
        text += &match tag.split_whitespace().next().unwrap_or_default() {
            "c" | "/c" => "`".to_owned(),
            "code" | "/code" => "\n```\n".to_owned(),
            "para" | "remarks" | "example" => "\n\n".to_owned(),
            "returns" => "\n\nReturns: ".to_owned(),
            "param" | "typeparam" | "exception" => format!("\n\n`{attribute}`: "),
            _ if tag.ends_with('/') && !attribute.is_empty() => format!("`{attribute}`"),
            _ => String::new(),
        };
        text += rest;
    }
    text.trim().to_owned()
}
