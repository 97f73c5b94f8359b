//! Resolves namespace and type names (§7.8), and the types that are written with them.
//!
//! Invariant: nothing here reads a member or a constraint type, so any declaration can resolve its names first.

use smallvec::SmallVec;
use whet_base::{Diagnostic, Name, Span, name};
use whet_syntax::ast::{self, Ident, PredefinedType, SimpleName, TypeSyntaxId, TypeSyntaxKind};

use crate::{CallShape, Member, NamespaceOrType, Scope, Symbols, Type, TypeDefId, TypeId, TypeKind, TypeParamId};

impl Symbols {
    /// Resolves a type, reporting into `diagnostics`. It does not check constraints: see `type_constraint_errors`.
    /// `T?` on a reference type is `T`. `Name<,>` gives the instance type.
    pub fn resolve_type(&self, scope: Scope, syntax: TypeSyntaxId, diagnostics: &mut Vec<Diagnostic>) -> TypeId {
        Resolver::new(self, scope, diagnostics).ty(syntax)
    }

    /// Each `?` in the program that has been resolved so far and did not make a `Nullable<T>`.
    pub fn reference_annotations(&self) -> Vec<Span> {
        let mut spans = self.annotations.lock().clone();
        spans.sort_by_key(|span| (span.file.index(), span.start));
        spans.dedup();
        spans
    }

    /// The error for `T?` on a reference type, where only a type that exists at run time will do.
    pub fn annotation_error(&self, syntax: &ast::TypeSyntax, ty: TypeId, number: u16) -> Option<Diagnostic> {
        (matches!(syntax.kind, TypeSyntaxKind::Nullable(_)) && self.is_reference_type(ty)).then(|| {
            Diagnostic::error(number, syntax.span, "a nullable reference type cannot be used here")
                .help(format!("write `{}`", self.display(ty)))
        })
    }

    pub fn resolve_namespace_or_type(
        &self,
        scope: Scope,
        syntax: TypeSyntaxId,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> NamespaceOrType {
        Resolver::new(self, scope, diagnostics).namespace_or_type(syntax)
    }

    /// A simple name, or nothing if it is not found. Ambiguity is reported, and gives the error type.
    pub fn lookup_name(
        &self,
        scope: Scope,
        name: Ident,
        args: &[TypeId],
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Option<NamespaceOrType> {
        Resolver::new(self, scope, diagnostics).simple(name, args)
    }

    /// `left.name<args>`, or nothing if it is not found. An inaccessible type is reported.
    pub fn lookup_qualified(
        &self,
        scope: Scope,
        left: NamespaceOrType,
        name: Ident,
        args: &[TypeId],
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Option<NamespaceOrType> {
        let ty = match left {
            NamespaceOrType::Namespace(namespace) => {
                return self.namespace_member(scope, namespace, name, args, diagnostics);
            }
            NamespaceOrType::Type(TypeId::ERROR) => TypeId::ERROR,
            NamespaceOrType::Type(outer) if self.as_type_param(outer).is_some() => {
                let message = format!("cannot look inside the type parameter `{}`", self.display(outer));
                diagnostics.push(Diagnostic::error(704, name.span, message));
                TypeId::ERROR
            }
            NamespaceOrType::Type(outer) => self.nested_type(outer, name.name, args, Some(scope)).or_else(|| {
                let hidden = self.nested_type(outer, name.name, args, None)?;
                diagnostics.push(self.inaccessible(Member::Type(self.def_of(hidden)?), name.span));
                Some(hidden)
            })?,
        };
        Some(NamespaceOrType::Type(ty))
    }

    /// A type parameter of the scope's methods or extension block, but not of its types.
    pub fn method_type_param(&self, scope: Scope, name: Name) -> Option<TypeParamId> {
        let methods = std::iter::successors(scope.method, |&method| self[method].parent);
        let block = scope.extension.into_iter().flat_map(|block| &self[block].type_params);
        let mut params = methods.flat_map(|method| &self[method].type_params).chain(block).copied();
        params.find(|&param| self[param].name == name)
    }

    /// The type nested in `outer` or inherited by it, among those that `from` can access.
    pub(crate) fn nested_type(
        &self,
        outer: TypeId,
        name: Name,
        args: &[TypeId],
        from: Option<Scope>,
    ) -> Option<TypeId> {
        let Type::Named { def, args: outer_args } = self[outer] else { return None };
        let is_it = |&nested: &TypeDefId| {
            self[nested].arity() == args.len()
                && from.is_none_or(|from| self.is_accessible(Member::Type(nested), from, None))
        };
        if let Some(nested) = self.nested_types_named(def, name).find(is_it) {
            return Some(self.named(nested, &[&outer_args, args].concat()));
        }
        match self[def].kind {
            TypeKind::Class => {
                self.nested_type(self.base_type(outer).filter(|base| base.special().is_none())?, name, args, from)
            }
            TypeKind::Interface => {
                self.declared_interfaces(outer).iter().find_map(|&base| self.nested_type(base, name, args, from))
            }
            TypeKind::Struct | TypeKind::Enum | TypeKind::Delegate => None,
        }
    }

    pub fn predefined(&self, keyword: PredefinedType) -> TypeId {
        match keyword {
            PredefinedType::Bool => TypeId::BOOL,
            PredefinedType::Byte => TypeId::BYTE,
            PredefinedType::SByte => TypeId::SBYTE,
            PredefinedType::Short => TypeId::SHORT,
            PredefinedType::UShort => TypeId::USHORT,
            PredefinedType::Int => TypeId::INT,
            PredefinedType::UInt => TypeId::UINT,
            PredefinedType::Long => TypeId::LONG,
            PredefinedType::ULong => TypeId::ULONG,
            PredefinedType::Char => TypeId::CHAR,
            PredefinedType::Float => TypeId::FLOAT,
            PredefinedType::Double => TypeId::DOUBLE,
            PredefinedType::Decimal => TypeId::DECIMAL,
            PredefinedType::String => TypeId::STRING,
            PredefinedType::Object => TypeId::OBJECT,
            PredefinedType::Void => TypeId::VOID,
        }
    }

    /// The error for element names that a tuple cannot have, if there is one.
    pub fn tuple_name_error(&self, names: &[Option<Ident>]) -> Option<Diagnostic> {
        names.iter().enumerate().find_map(|(index, ident)| {
            let Ident { name, span } = (*ident)?;
            let position = name.as_str().strip_prefix("Item").filter(|digits| !digits.starts_with('0'));
            let (number, problem) = match position.and_then(|digits| digits.parse::<usize>().ok()) {
                Some(position) if position != index + 1 => (8125, format!("can only name element {position}")),
                _ if ["CompareTo", "Deconstruct", "Equals", "GetHashCode", "Rest", "ToString"]
                    .contains(&name.as_str()) =>
                {
                    (8126, "cannot name a tuple element".to_owned())
                }
                _ if names[..index].iter().flatten().any(|earlier| earlier.name == name) => {
                    (8127, "names two elements of this tuple".to_owned())
                }
                _ => return None,
            };
            Some(Diagnostic::error(number, span, format!("`{name}` {problem}")))
        })
    }
}

pub(crate) struct Resolver<'a> {
    pub symbols: &'a Symbols,
    pub scope: Scope,
    pub diagnostics: &'a mut Vec<Diagnostic>,
    /// In a type's header, the type's parameters are in scope but its members are not.
    pub in_header: bool,
}

impl<'a> Resolver<'a> {
    pub fn new(symbols: &'a Symbols, scope: Scope, diagnostics: &'a mut Vec<Diagnostic>) -> Resolver<'a> {
        Resolver { symbols, scope, diagnostics, in_header: false }
    }

    /// For the parameters or constraints of the innermost declaration. Those of a type cannot see its members.
    pub fn for_header(symbols: &'a Symbols, scope: Scope, diagnostics: &'a mut Vec<Diagnostic>) -> Resolver<'a> {
        Resolver { symbols, scope, diagnostics, in_header: scope.method.is_none() && scope.extension.is_none() }
    }

    pub fn ty(&mut self, syntax: TypeSyntaxId) -> TypeId {
        match self.namespace_or_type(syntax) {
            NamespaceOrType::Type(ty) => ty,
            NamespaceOrType::Namespace(namespace) => {
                let name = self.symbols.display_namespace(namespace);
                self.error(118, self.span(syntax), format!("`{name}` is a namespace, but a type is expected here"))
            }
        }
    }

    fn namespace_or_type(&mut self, syntax: TypeSyntaxId) -> NamespaceOrType {
        let symbols = self.symbols;
        let syntax = &symbols.tree(self.scope.file)[syntax];
        NamespaceOrType::Type(match &syntax.kind {
            TypeSyntaxKind::Missing | TypeSyntaxKind::Omitted => TypeId::ERROR,
            TypeSyntaxKind::Predefined(keyword) => symbols.predefined(*keyword),
            TypeSyntaxKind::Name(name)
            | TypeSyntaxKind::Qualified { right: name, .. }
            | TypeSyntaxKind::AliasQualified { name, .. } => {
                let left = self.qualifier(&syntax.kind);
                return self.name(left, name);
            }
            TypeSyntaxKind::Array { element, rank } => self.array(*element, *rank, syntax.span),
            TypeSyntaxKind::Nullable(inner) => match self.component(*inner) {
                inner if symbols.question_mark_wraps(inner) => symbols.nullable(inner),
                TypeId::ERROR => TypeId::ERROR,
                inner => {
                    if symbols.unit_of(self.scope.file) != crate::UnitId::LIBRARY && !symbols.is_pointer(inner) {
                        symbols.annotations.lock().push(Span { start: syntax.span.end - 1, ..syntax.span });
                    }
                    inner
                }
            },
            TypeSyntaxKind::Pointer(target) => match self.ty(*target) {
                TypeId::ERROR => TypeId::ERROR,
                target => symbols.pointer(target),
            },
            TypeSyntaxKind::Tuple(elements) => self.tuple(elements),
            TypeSyntaxKind::FunctionPointer(pointer) => self.function_pointer(pointer),
        })
    }

    fn function_pointer(&mut self, pointer: &ast::FunctionPointerType) -> TypeId {
        const CONVENTIONS: [&str; 7] =
            ["Cdecl", "Fastcall", "MemberFunction", "Stdcall", "SuppressGCTransition", "Swift", "Thiscall"];
        for unknown in pointer.conventions.iter().filter(|it| !CONVENTIONS.contains(&it.name.as_str())) {
            self.error(8890, unknown.span, format!("there is no calling convention named `{}`", unknown.name));
        }
        let ast::RefType { ref_kind: return_ref, ty: returns } = pointer.returns;
        self.symbols.intern(Type::FunctionPointer(Box::new(CallShape {
            params: pointer.parameters.iter().map(|param| (param.ref_kind, self.component(param.ty))).collect(),
            return_ref,
            return_type: if return_ref == ast::RefKind::None { self.ty(returns) } else { self.component(returns) },
            unmanaged: pointer.is_unmanaged,
        })))
    }

    /// A type that values can have.
    fn component(&mut self, syntax: TypeSyntaxId) -> TypeId {
        match self.ty(syntax) {
            TypeId::VOID => self.error(1547, self.span(syntax), "`void` cannot be used here"),
            ty => ty,
        }
    }

    fn array(&mut self, element: TypeSyntaxId, rank: u32, span: Span) -> TypeId {
        const MOST_DIMENSIONS: u32 = 32;
        match self.component(element) {
            TypeId::ERROR => TypeId::ERROR,
            _ if rank > MOST_DIMENSIONS => {
                self.diagnostics
                    .push(Diagnostic::limit(span, format!("an array has at most {MOST_DIMENSIONS} dimensions")));
                TypeId::ERROR
            }
            element => self.symbols.array(element, rank as u8),
        }
    }

    fn tuple(&mut self, elements: &[ast::TupleElement]) -> TypeId {
        let types: SmallVec<[_; 8]> = elements.iter().map(|element| self.component(element.ty)).collect();
        let idents: SmallVec<[_; 8]> = elements.iter().map(|element| element.name).collect();
        self.diagnostics.extend(self.symbols.tuple_name_error(&idents));
        let names: SmallVec<[_; 8]> = idents.iter().map(|ident| ident.map(|ident| ident.name)).collect();
        self.symbols.tuple(&types, &names)
    }

    /// What precedes the last identifier of a name.
    pub fn qualifier(&mut self, kind: &TypeSyntaxKind) -> Option<NamespaceOrType> {
        match *kind {
            TypeSyntaxKind::Qualified { left, .. } => Some(self.namespace_or_type(left)),
            TypeSyntaxKind::AliasQualified { alias, .. } => {
                Some(self.symbols.lookup_alias(self.scope, alias, self.diagnostics))
            }
            _ => None,
        }
    }

    pub fn type_arguments(&mut self, name: &SimpleName) -> SmallVec<[TypeId; 4]> {
        name.type_arguments.iter().map(|&argument| self.component(argument)).collect()
    }

    pub fn find(&mut self, left: Option<NamespaceOrType>, name: Ident, args: &[TypeId]) -> Option<NamespaceOrType> {
        match left {
            Some(left) => self.symbols.lookup_qualified(self.scope, left, name, args, self.diagnostics),
            None => self.simple(name, args),
        }
    }

    fn name(&mut self, left: Option<NamespaceOrType>, name: &SimpleName) -> NamespaceOrType {
        let symbols = self.symbols;
        let args = self.type_arguments(name);
        let is_omitted =
            |&argument| matches!(symbols.node(self.scope.at::<TypeSyntaxId>(argument)).kind, TypeSyntaxKind::Omitted);
        let is_unbound = name.type_arguments.first().is_some_and(is_omitted);
        NamespaceOrType::Type(match self.find(left, name.ident, &args) {
            Some(NamespaceOrType::Type(ty)) if is_unbound => symbols.def_of(ty).map_or(ty, |def| symbols[def].ty),
            Some(NamespaceOrType::Type(ty)) if name.ident.name == name!("Void") && self.is_foreign_library_type(ty) => {
                self.error(673, name.ident.span, "`System.Void` cannot be named: write `void`")
            }
            Some(found) => return found,
            None if name.ident.is_missing() => TypeId::ERROR,
            None if left.is_none() && name.is_keyword("var") => {
                self.error(825, name.ident.span, "`var` can only be the type of a local variable")
            }
            None => {
                self.diagnostics.push(match left {
                    None if name.is_keyword("dynamic") => Diagnostic::unsupported(name.ident.span, "`dynamic`"),
                    _ => symbols.name_not_found(self.scope, left, name.ident, args.len()),
                });
                TypeId::ERROR
            }
        })
    }

    /// Whether a program names a type of the class library.
    fn is_foreign_library_type(&self, ty: TypeId) -> bool {
        let symbols = self.symbols;
        symbols.def_of(ty).is_some_and(|def| symbols.is_library(def))
            && symbols.unit_of(self.scope.file) != crate::UnitId::LIBRARY
    }

    fn simple(&mut self, name: Ident, args: &[TypeId]) -> Option<NamespaceOrType> {
        let (symbols, scope) = (self.symbols, self.scope);
        if let Some(ty) = self.in_enclosing_declarations(name.name, args) {
            return Some(NamespaceOrType::Type(ty));
        }
        symbols.lookup_type_in_namespaces(scope, name, args, self.diagnostics).or(match name.name.as_str() {
            "nint" if args.is_empty() => Some(NamespaceOrType::Type(TypeId::NINT)),
            "nuint" if args.is_empty() => Some(NamespaceOrType::Type(TypeId::NUINT)),
            _ => None,
        })
    }

    fn in_enclosing_declarations(&self, name: Name, args: &[TypeId]) -> Option<TypeId> {
        let (symbols, scope) = (self.symbols, self.scope);
        let as_type = |param: Option<TypeParamId>| param.filter(|_| args.is_empty()).map(|param| symbols[param].ty);
        as_type(symbols.method_type_param(scope, name)).or_else(|| {
            symbols.self_and_outers(scope.ty).find_map(|def| {
                let param = symbols[def].type_params.iter().copied().find(|&param| symbols[param].name == name);
                let sees_members = !self.in_header || Some(def) != scope.ty;
                as_type(param)
                    .or_else(|| sees_members.then(|| symbols.nested_type(symbols[def].ty, name, args, Some(scope)))?)
            })
        })
    }

    fn span(&self, syntax: TypeSyntaxId) -> Span {
        self.symbols.node(self.scope.at(syntax)).span
    }

    fn error(&mut self, number: u16, span: Span, message: impl Into<String>) -> TypeId {
        self.diagnostics.push(Diagnostic::error(number, span, message));
        TypeId::ERROR
    }
}
