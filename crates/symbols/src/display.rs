//! Types and members as a programmer writes them, for diagnostics.

use crate::{
    Member, MethodKind, MethodRef, NamespaceId, Param, Substitution, Symbols, Type, TypeDefId, TypeId, TypeOrigin,
};

impl Symbols {
    /// `List<int>`, `(int a, string b)`, `int?`
    pub fn display(&self, ty: TypeId) -> String {
        match &self[ty] {
            Type::Error => "?".to_owned(),
            Type::Void => "void".to_owned(),
            Type::Param(param) => self[*param].name.to_string(),
            Type::Pointer(target) => self.display(*target) + "*",
            Type::Array { .. } => {
                let (mut ty, mut ranks) = (ty, String::new());
                while let Some((element, rank)) = self.as_array(ty) {
                    ranks += &format!(
                        "[{}]",
                        rank.checked_sub(1).map_or("*".to_owned(), |commas| ",".repeat(commas.into()))
                    );
                    ty = element;
                }
                self.display(ty) + &ranks
            }
            Type::FunctionPointer(shape) => {
                let parts = shape.params.iter().copied().chain([(shape.return_ref, shape.return_type)]);
                let parts = join(parts.map(|(kind, ty)| modified(kind.text(), self.display(ty))));
                format!("delegate*{}<{parts}>", if shape.unmanaged { " unmanaged" } else { "" })
            }
            Type::Named { def, args } => self.display_named(ty, *def, args),
        }
    }

    fn display_named(&self, ty: TypeId, def: TypeDefId, args: &[TypeId]) -> String {
        if let Some(keyword) = ty.special().and_then(|special| special.keyword()) {
            return keyword.to_owned();
        }
        if let Some(underlying) = self.nullable_underlying(ty) {
            return self.display(underlying) + "?";
        }
        if let Some(elements) = self.tuple_elements(ty).filter(|elements| elements.len() > 1) {
            let element = |(index, &element): (usize, &TypeId)| match self.tuple_names(ty).get(index) {
                Some(Some(name)) => format!("{} {name}", self.display(element)),
                _ => self.display(element),
            };
            return format!("({})", join(elements.iter().enumerate().map(element)));
        }
        let definition = &self[def];
        match definition.origin {
            TypeOrigin::Anonymous => {
                let property =
                    |(&param, &ty): (&crate::TypeParamId, _)| format!("{} {}", self.display(ty), self[param].name);
                format!("<anonymous type: {}>", join(definition.type_params.iter().zip(args).map(property)))
            }
            TypeOrigin::AnonymousDelegate => "<anonymous delegate>".to_owned(),
            TypeOrigin::Declared | TypeOrigin::Added => {
                let outer = self.containing_type(ty).map(|outer| self.display(outer) + ".").unwrap_or_default();
                let own = &args[args.len().saturating_sub(definition.arity())..];
                format!("{outer}{}{}", definition.name, self.display_arguments(own))
            }
        }
    }

    /// With the namespace of the outermost type.
    pub fn display_qualified(&self, ty: TypeId) -> String {
        match self.def_of(ty).map(|def| self[def].namespace) {
            None | Some(NamespaceId::GLOBAL) => self.display(ty),
            Some(namespace) => match ty.special() {
                Some(special) => format!("System.{}", special.name()),
                None => format!("{}.{}", self.display_namespace(namespace), self.display(ty)),
            },
        }
    }

    /// `<int, T>`, or nothing.
    pub fn display_arguments(&self, args: &[TypeId]) -> String {
        if args.is_empty() { String::new() } else { format!("<{}>", join(args.iter().map(|&ty| self.display(ty)))) }
    }

    /// `ref int, params string[]`
    pub fn display_params(&self, params: &[Param], substitution: &Substitution) -> String {
        join(params.iter().map(|param| {
            let modifier = if param.is_params { "params" } else { param.ref_kind.text() };
            modified(modifier, self.display(self.substitute(param.ty, substitution)))
        }))
    }

    /// `List<int>.Add(int)`
    pub fn display_method(&self, method: MethodRef) -> String {
        let definition = &self[method.def];
        let (owner, substitution) = (self.display(method.owner), self.method_substitution(method));
        let params = || self.display_params(&self.signature(method.def).params, &substitution);
        let property =
            |property, accessor| format!("{owner}.{}.{accessor}", self.property_name(property, &substitution));
        let written = definition.syntax.map(|syntax| self.sources.text(self.node(syntax).name.span));
        let name = match definition.kind {
            MethodKind::Getter(of) => return property(of, "get"),
            MethodKind::Setter(of) => return property(of, if definition.is_init { "init" } else { "set" }),
            MethodKind::Adder(event) => return format!("{owner}.{}.add", self[event].name),
            MethodKind::Remover(event) => return format!("{owner}.{}.remove", self[event].name),
            MethodKind::Lambda => return "lambda expression".to_owned(),
            MethodKind::TopLevel => return "<top-level statements>".to_owned(),
            MethodKind::LocalFunction => definition.name.to_string(),
            MethodKind::Constructor | MethodKind::StaticConstructor => {
                format!("{owner}.{}", self[definition.owner].name)
            }
            MethodKind::Finalizer => format!("{owner}.~{}", self[definition.owner].name),
            MethodKind::Operator => format!("{owner}.operator {}", written.unwrap_or(definition.name.as_str())),
            MethodKind::Conversion => format!("{owner}.operator {}", self.display(self.return_type(method))),
            MethodKind::Ordinary | MethodKind::DelegateInvoke => format!("{owner}.{}", definition.name),
        };
        format!("{name}{}({})", self.display_arguments(&method.args), params())
    }

    fn property_name(&self, property: crate::PropertyId, substitution: &Substitution) -> String {
        if !self[property].is_indexer {
            return self[property].name.to_string();
        }
        format!("this[{}]", self.display_params(&self.property_signature(property).params, substitution))
    }

    pub fn display_member(&self, member: Member) -> String {
        let name = match member {
            Member::Type(def) => return self.display(self[def].ty),
            Member::Method(method) => return self.display_method(self.method_ref(method)),
            Member::Property(property) => self.property_name(property, &Substitution::default()),
            Member::Field(_) | Member::Event(_) => self.header(member).name.to_string(),
        };
        format!("{}.{name}", self.display(self[self.header(member).owner].ty))
    }

    /// Does `work` on a member, which the report of a panic then names. See [`whet_base::activity`].
    pub fn doing<T>(&self, verb: &str, member: Member, work: impl FnOnce() -> T) -> T {
        // The panic may be in resolving the member, so only what is already known is shown.
        let describe = || {
            let header = self.header(member);
            let owner =
                if let Member::Type(_) = member { String::new() } else { format!("{}.", self[header.owner].name) };
            format!("{verb} `{owner}{}`{}", header.name, self.sources.place(header.span))
        };
        whet_base::activity::doing(&describe, work)
    }

    /// `System.Collections`; empty for the global namespace.
    pub fn display_namespace(&self, namespace: NamespaceId) -> String {
        match self[namespace].parent {
            None | Some(NamespaceId::GLOBAL) => self[namespace].name.to_string(),
            Some(parent) => format!("{}.{}", self.display_namespace(parent), self[namespace].name),
        }
    }
}

fn join(parts: impl Iterator<Item = String>) -> String {
    parts.collect::<Vec<_>>().join(", ")
}

/// `ref int`
fn modified(modifier: &str, ty: String) -> String {
    if modifier.is_empty() { ty } else { format!("{modifier} {ty}") }
}
