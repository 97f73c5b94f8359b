//! The names of frames as .NET's stack traces spell them: ``Zoo.Nest`1.<>c.<Lay>b__3_0(Int32 count)``.

use whet_base::Span;
use whet_binder::{ImplOption, has_impl_option};
use whet_lowered::{Host, Nested, Origin};
use whet_symbols::{
    Member, MethodBody, MethodId, MethodKind, Param, RefKind, Synthesized, Type, TypeDefId, TypeId, TypeParamId,
};

use crate::Instantiator;

impl Instantiator<'_> {
    /// The name, which is empty if traces hide the frame, and whether they show it as an async method.
    pub(super) fn frame_name(&self, origin: &Origin) -> (String, bool) {
        let symbols = self.symbols;
        let (declared, nested) = (&symbols[origin.member], origin.nested.as_ref());
        let written = nested.map_or(Some(origin.member), |nested| nested.local_function);
        if written.is_some_and(|method| self.is_hidden(method)) {
            return (String::new(), false);
        }
        let class = self.class_path(declared.owner);
        let member = self.metadata_name(origin.member);
        let suffix = if origin.is_iterator { "+MoveNext()" } else { "" };
        let Some(nested) = nested else {
            let signature = self.signature_text(&declared.type_params, &symbols.signature(origin.member).params, &[]);
            return (format!("{class}.{member}{signature}{suffix}"), origin.is_async);
        };

        let ordinal = self.ordinal(origin.member);
        let (host, arity) = host_name(nested, ordinal);
        let kind = nested.local_function.map_or("b__".into(), |method| format!("g__{}|", symbols[method].name));
        let prefix = if let Host::Closure { .. } = nested.host { String::new() } else { format!("{ordinal}_") };
        let name = format!("<{member}>{kind}{prefix}{}", nested.number);
        if origin.is_async && nested.local_function.is_none() {
            return (format!("{class}{host}.<{name}>d.MoveNext()"), false);
        }
        let closures: Vec<_> =
            nested.frame_closures.iter().map(|it| format!("<>c__DisplayClass{ordinal}_{it}&")).collect();
        let signature = self.signature_text(&nested.type_params[arity..], &nested.parameters, &closures);
        (format!("{class}{host}.{name}{signature}{suffix}"), origin.is_async)
    }

    /// What a breakpoint can name: `Zoo.Nest.Lay`, `Zoo.Nest.Lay.Count` for a local function, `Zoo.Nest.Lay.lambda0`.
    pub(super) fn debugger_name(&self, origin: &Origin) -> String {
        let (symbols, declared) = (self.symbols, &self.symbols[origin.member]);
        let class = self.class_path(declared.owner);
        let class: Vec<_> = class.split('.').filter_map(|part| part.split('`').next()).collect();
        let member = match declared.kind {
            MethodKind::TopLevel => "Main",
            MethodKind::Constructor => "ctor",
            MethodKind::StaticConstructor => "cctor",
            _ => declared.name.as_str(),
        };
        let nested = origin.nested.as_ref().map(|nested| match nested.local_function {
            Some(method) => format!(".{}", symbols[method].name),
            None => format!(".lambda{}", nested.number),
        });
        format!("{}.{member}{}", class.join("."), nested.unwrap_or_default())
    }

    /// A member's number in its type. They are in source order, with the constructors that nobody wrote at the end.
    fn ordinal(&self, method: MethodId) -> usize {
        let symbols = self.symbols;
        let key = |member: Member| match member {
            Member::Method(it) if symbols[it].kind == MethodKind::TopLevel => (0, Span::NONE),
            Member::Method(it) if symbols[it].body == MethodBody::Synthesized(Synthesized::DefaultConstructor) => {
                (2, Span::NONE)
            }
            Member::Method(it) if symbols[it].body == MethodBody::Synthesized(Synthesized::StaticConstructor) => {
                (3, Span::NONE)
            }
            _ => (1, symbols.header(member).span),
        };
        let mut members = symbols.members(symbols[method].owner).to_vec();
        members.sort_by_key(|&member| key(member));
        members.iter().position(|&it| it == Member::Method(method)).unwrap_or(members.len())
    }

    fn is_hidden(&self, method: MethodId) -> bool {
        let symbols = self.symbols;
        let is_marked = |member| symbols.find_attribute(member, "StackTraceHidden").is_some();
        has_impl_option(symbols, method, ImplOption::AggressiveInlining)
            || is_marked(Member::Method(method))
            || is_marked(Member::Type(symbols[method].owner))
    }

    fn class_path(&self, def: TypeDefId) -> String {
        let namespace = self.namespace_name(self.symbols[def].ty).map(|name| name + ".");
        namespace.unwrap_or_default() + &self.nested_name(def).replace('+', ".")
    }

    /// An explicit implementation is named after its interface.
    fn metadata_name(&self, method: MethodId) -> String {
        let name = self.symbols[method].name;
        match self.symbols.implemented_method(method) {
            Some(target) => format!("{}.{name}", self.qualified_name(target.owner)),
            None => name.to_string(),
        }
    }

    /// `System.IComparable<System.Int32>`
    fn qualified_name(&self, ty: TypeId) -> String {
        let Type::Named { def, args } = &self.symbols[ty] else { return self.type_text(ty) };
        let declared = &self.symbols[*def];
        let outer = self.symbols.containing_type(ty).map(|outer| self.qualified_name(outer));
        let prefix = outer.or_else(|| self.namespace_name(ty)).map(|name| name + ".").unwrap_or_default();
        let own: Vec<_> = args[args.len() - declared.arity()..].iter().map(|&it| self.qualified_name(it)).collect();
        let args = if own.is_empty() { String::new() } else { format!("<{}>", own.join(",")) };
        format!("{prefix}{}{args}", declared.name)
    }

    /// `[T](Int32 x, T& y)`
    fn signature_text(&self, type_params: &[TypeParamId], params: &[Param], unnamed: &[String]) -> String {
        let names: Vec<_> = type_params.iter().map(|&param| self.symbols[param].name.as_str()).collect();
        let generic = if names.is_empty() { String::new() } else { format!("[{}]", names.join(",")) };
        let param = |param: &Param| {
            let reference = if param.ref_kind == RefKind::None { "" } else { "&" };
            format!("{}{reference} {}", self.simple_name(param.ty), param.name)
        };
        let params: Vec<_> = params.iter().map(param).chain(unnamed.iter().cloned()).collect();
        format!("{generic}({})", params.join(", "))
    }
}

/// What follows the name of the member's class, and how many of the type parameters it takes.
fn host_name(nested: &Nested, ordinal: usize) -> (String, usize) {
    let (name, arity) = match (nested.host, nested.type_params.len()) {
        (Host::Owner, _) => return (String::new(), 0),
        (Host::Shared, 0) => (".<>c".into(), 0),
        (Host::Shared, arity) => (format!(".<>c__{ordinal}"), arity),
        (Host::Closure { number, arity }, _) => (format!(".<>c__DisplayClass{ordinal}_{number}"), arity),
    };
    (if arity == 0 { name } else { format!("{name}`{arity}") }, arity)
}
