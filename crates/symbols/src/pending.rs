//! Signatures whose bodies are being written.
use crate::*;
use smallvec::SmallVec;
use whet_base::*;
use whet_syntax::ast::{self, FunctionId, Ident, SyntaxTree, TypeDeclId, TypeSyntaxId};

/// What a simple name means outside all types.
#[derive(Clone, Debug)]
pub enum Imported {
    Name(NamespaceOrType),
    /// Static members from `using static`, each with the constructed type that declares it. Several non-methods are ambiguous.
    Members(Vec<(TypeId, Member)>),
}

#[derive(Debug)]
pub struct Attribute {
    pub scope: Scope,
    /// The last identifier of its name, without `Attribute`.
    pub name: Name,
    /// `return` or `field`, say.
    pub target: Option<Name>,
    pub span: Span,
    /// The binder fills this, with nothing after an error.
    pub value: Lazy<Option<AttributeValue>>,
}

impl Attribute {
    pub fn find<'a>(attributes: &'a [Attribute], name: &str) -> Option<&'a Attribute> {
        todo!()
    }
}

#[derive(Clone, Debug)]
pub struct AttributeValue {
    pub constructor: MethodRef,
    /// One for each parameter.
    pub arguments: Vec<AttributeArgument>,
    /// Fields and properties.
    pub assignments: Vec<(Member, AttributeArgument)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum AttributeArgument {
    Constant(Constant, TypeId),
    TypeOf(TypeId),
    Array { element: TypeId, items: Vec<AttributeArgument> },
}

impl Symbols {
    // ---- files and diagnostics
    pub fn tree(&self, file: FileId) -> &SyntaxTree {
        todo!()
    }
    pub fn unit_of(&self, file: FileId) -> UnitId {
        todo!()
    }
    /// Records a diagnostic that was found while filling a cell.
    pub fn report(&self, diagnostic: Diagnostic) {
        todo!()
    }
    pub fn take_diagnostics(&self) -> Vec<Diagnostic> {
        todo!()
    }
    /// Every type that the unit declares, nested ones included, in source order.
    pub fn types_of(&self, unit: UnitId) -> Vec<TypeDefId> {
        todo!()
    }
    /// A top-level library type, as in `library_type("System.Collections.Generic.List", 1)`.
    pub fn library_type(&self, qualified: &str, arity: usize) -> Option<TypeDefId> {
        todo!()
    }
    /// One for each part. The scope is that inside the type.
    pub fn declarations(&self, def: TypeDefId) -> &[Syntax<TypeDeclId>] {
        todo!()
    }
    pub fn type_span(&self, def: TypeDefId) -> Span {
        todo!()
    }
    pub fn top_level_method(&self) -> Option<MethodId> {
        todo!()
    }
    // ---- classification
    pub fn kind_of(&self, ty: TypeId) -> Option<TypeKind> {
        todo!()
    }
    pub fn is_interface(&self, ty: TypeId) -> bool {
        todo!()
    }
    pub fn is_enum(&self, ty: TypeId) -> bool {
        todo!()
    }
    pub fn is_delegate(&self, ty: TypeId) -> bool {
        todo!()
    }
    /// Data pointers and function pointers.
    pub fn is_pointer(&self, ty: TypeId) -> bool {
        todo!()
    }
    /// For a type parameter, whether its constraints say so.
    pub fn is_value_type(&self, ty: TypeId) -> bool {
        todo!()
    }
    pub fn is_reference_type(&self, ty: TypeId) -> bool {
        todo!()
    }
    pub fn is_unmanaged(&self, ty: TypeId) -> bool {
        todo!()
    }
    /// A `ref struct`, or a type parameter that allows one.
    pub fn is_ref_like(&self, ty: TypeId) -> bool {
        todo!()
    }
    pub fn is_sealed(&self, ty: TypeId) -> bool {
        todo!()
    }
    pub fn enum_underlying(&self, ty: TypeId) -> Option<TypeId> {
        todo!()
    }
    pub fn delegate_invoke(&self, ty: TypeId) -> Option<MethodRef> {
        todo!()
    }
    // ---- hierarchy
    /// `Array` for an array, the effective base class for a type parameter; nothing for `object`, interfaces, pointers.
    pub fn base_type(&self, ty: TypeId) -> Option<TypeId> {
        todo!()
    }
    /// The type, then its base classes.
    pub fn self_and_bases(&self, ty: TypeId) -> impl Iterator<Item = TypeId> {
        std::iter::empty()
    }
    /// Those listed in the declaration.
    pub fn declared_interfaces(&self, ty: TypeId) -> TypeList {
        todo!()
    }
    /// Every interface that the type implements or extends (not itself); for arrays and type parameters too.
    pub fn all_interfaces(&self, ty: TypeId) -> TypeList {
        todo!()
    }
    /// The type itself, base class or first interface that is constructed from `def`.
    pub fn as_instance_of(&self, ty: TypeId, def: TypeDefId) -> Option<TypeId> {
        todo!()
    }
    pub fn derives_from(&self, def: TypeDefId, base: TypeDefId) -> bool {
        todo!()
    }
    /// Identity, implicit reference, boxing or type-parameter conversion. `S?` boxes as `S` does; a ref struct never does.
    pub fn is_subtype(&self, from: TypeId, to: TypeId) -> bool {
        todo!()
    }
    /// Identity or implicit reference conversion.
    pub fn is_reference_convertible(&self, from: TypeId, to: TypeId) -> bool {
        todo!()
    }
    /// §18.2.3.3, between two constructions of one interface or delegate.
    pub fn is_variance_convertible(&self, from: TypeId, to: TypeId) -> bool {
        todo!()
    }
    pub fn constraints(&self, param: TypeParamId) -> &Constraints {
        todo!()
    }
    pub fn effective_base_class(&self, param: TypeParamId) -> TypeId {
        todo!()
    }
    /// The first constraint that `argument` breaks; `substitution` is applied to the constraint types.
    pub fn unsatisfied(
        &self,
        param: TypeParamId,
        argument: TypeId,
        substitution: &Substitution,
    ) -> Option<Unsatisfied> {
        todo!()
    }
    pub fn method_constraint_errors(&self, method: MethodRef, span: Span) -> Vec<Diagnostic> {
        todo!()
    }
    /// Of the type and of every type within it.
    pub fn type_constraint_errors(&self, ty: TypeId, span: Span) -> Vec<Diagnostic> {
        todo!()
    }
    // ---- members
    /// Declared and implicit members in source order, with accessors and backing fields; not added ones.
    pub fn members(&self, def: TypeDefId) -> &[Member] {
        todo!()
    }
    /// What the type itself declares under a name: no accessors, backing fields or explicit implementations.
    /// Members of its extension blocks are here as static members.
    pub fn members_named(&self, def: TypeDefId, name: Name) -> &[Member] {
        todo!()
    }
    pub fn methods_named(&self, def: TypeDefId, name: Name) -> impl Iterator<Item = MethodId> {
        std::iter::empty()
    }
    /// The first method of this name and number of parameters, in the type or its base classes.
    pub fn find_method(&self, ty: TypeId, name: Name, parameters: usize) -> Option<MethodRef> {
        todo!()
    }
    pub fn find_field(&self, ty: TypeId, name: Name) -> Option<FieldRef> {
        todo!()
    }
    pub fn find_property(&self, ty: TypeId, name: Name) -> Option<PropertyRef> {
        todo!()
    }
    /// A struct has only the constructors that it declares.
    pub fn constructors(&self, def: TypeDefId) -> impl Iterator<Item = MethodId> {
        std::iter::empty()
    }
    pub fn primary_constructor(&self, def: TypeDefId) -> Option<MethodId> {
        todo!()
    }
    /// The field that holds the primary constructor's parameter, if it is captured.
    pub fn primary_parameter_field(&self, def: TypeDefId, index: usize) -> Option<FieldId> {
        todo!()
    }
    pub fn static_constructor(&self, def: TypeDefId) -> Option<MethodId> {
        todo!()
    }
    /// The implicit member of this kind, or the declared one that replaces it.
    pub fn record_member(&self, def: TypeDefId, kind: Synthesized) -> Option<MethodId> {
        todo!()
    }
    /// Instance fields in layout order, with backing and added fields, without parameters known not to be captured.
    pub fn instance_fields(&self, def: TypeDefId) -> Vec<FieldId> {
        todo!()
    }
    /// Every field in source order, constants included, then the added ones.
    pub fn fields(&self, def: TypeDefId) -> Vec<FieldId> {
        todo!()
    }
    pub fn header(&self, member: Member) -> MemberHeader {
        todo!()
    }
    /// The method as its own body sees it: in the instance type, over its own type parameters.
    pub fn method_ref(&self, def: MethodId) -> MethodRef {
        todo!()
    }
    /// In the constructed type `owner`, over its own type parameters.
    pub fn method_in(&self, def: MethodId, owner: TypeId) -> MethodRef {
        todo!()
    }
    pub fn field_ref(&self, def: FieldId) -> FieldRef {
        todo!()
    }
    /// As declared: substitute with `method_substitution`.
    pub fn signature(&self, method: MethodId) -> &Signature {
        todo!()
    }
    pub fn return_type(&self, method: MethodRef) -> TypeId {
        todo!()
    }
    pub fn param_types(&self, method: MethodRef) -> SmallVec<[TypeId; 4]> {
        todo!()
    }
    pub fn declared_field_type(&self, field: FieldId) -> TypeId {
        todo!()
    }
    pub fn field_type(&self, field: FieldRef) -> TypeId {
        todo!()
    }
    /// Its type is the return type; an indexer has parameters. An extension's receiver is not among them.
    pub fn property_signature(&self, property: PropertyId) -> &Signature {
        todo!()
    }
    pub fn property_type(&self, property: PropertyRef) -> TypeId {
        todo!()
    }
    pub fn event_type(&self, event: EventRef) -> TypeId {
        todo!()
    }
    /// Its own accessor, or the one that it inherits from the property that it overrides.
    pub fn getter(&self, property: PropertyRef) -> Option<MethodRef> {
        todo!()
    }
    pub fn setter(&self, property: PropertyRef) -> Option<MethodRef> {
        todo!()
    }
    pub fn extension_receiver(&self, block: ExtensionId) -> &Param {
        todo!()
    }
    /// The source range of the method's declaration, body included.
    pub fn body_span(&self, method: MethodId) -> Span {
        todo!()
    }
    /// §7.5. `through` is the type of the receiver, for the rule on protected instance members.
    pub fn is_accessible(&self, member: Member, from: Scope, through: Option<TypeId>) -> bool {
        todo!()
    }
    // ---- overriding and dispatch
    /// In terms of the overrider's instance type and type parameters.
    pub fn overridden_method(&self, method: MethodId) -> Option<MethodRef> {
        todo!()
    }
    pub fn overridden_property(&self, property: PropertyRef) -> Option<PropertyRef> {
        todo!()
    }
    /// The `virtual` or `abstract` declaration that starts the chain of overrides.
    pub fn root_method(&self, method: MethodRef) -> MethodRef {
        todo!()
    }
    /// The interface method that an explicit implementation implements.
    pub fn implemented_method(&self, method: MethodId) -> Option<MethodRef> {
        todo!()
    }
    /// The most derived implementation (§15.6.4) of a class's method, for an object of this type.
    pub fn find_override(&self, exact: TypeId, method: MethodRef) -> MethodRef {
        todo!()
    }
    /// What an interface call runs on an object of this type (§18.6.5), overrides applied.
    pub fn find_implementation(&self, exact: TypeId, method: MethodRef) -> Option<MethodRef> {
        todo!()
    }
    // ---- names
    /// Resolves a type, reporting into `diagnostics`. It does not check constraints: see `type_constraint_errors`.
    /// `T?` on a reference type is `T`. `Name<,>` gives the instance type.
    pub fn resolve_type(&self, scope: Scope, syntax: TypeSyntaxId, diagnostics: &mut Vec<Diagnostic>) -> TypeId {
        todo!()
    }
    pub fn resolve_namespace_or_type(
        &self,
        scope: Scope,
        syntax: TypeSyntaxId,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> NamespaceOrType {
        todo!()
    }
    /// A simple name by §7.8, or nothing if it is not found. Ambiguity is reported, and gives the error type.
    pub fn lookup_name(
        &self,
        scope: Scope,
        name: Ident,
        args: &[TypeId],
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Option<NamespaceOrType> {
        todo!()
    }
    /// The part of `lookup_name` outside all types: namespaces, aliases and usings. It also finds members through `using static`.
    pub fn lookup_in_namespaces(
        &self,
        scope: Scope,
        name: Ident,
        args: &[TypeId],
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Option<Imported> {
        todo!()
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
        todo!()
    }
    /// The left of `alias::name`, reporting a failure.
    pub fn lookup_alias(&self, scope: Scope, alias: Ident, diagnostics: &mut Vec<Diagnostic>) -> NamespaceOrType {
        todo!()
    }
    /// A type parameter of the scope's methods or extension block (not of its types).
    pub fn method_type_param(&self, scope: Scope, name: Name) -> Option<TypeParamId> {
        todo!()
    }
    /// The error for a name that `lookup_name` (or, with `left`, `lookup_qualified`) did not find.
    pub fn name_not_found(&self, scope: Scope, left: Option<NamespaceOrType>, name: Ident, arity: usize) -> Diagnostic {
        todo!()
    }
    /// Accessible extension methods and extension-block members of this name: one non-empty list for each scope, innermost first.
    pub fn extension_candidates(&self, scope: Scope, name: Name) -> Vec<Vec<Member>> {
        todo!()
    }
    /// The type of a predefined keyword.
    pub fn predefined(&self, keyword: ast::PredefinedType) -> TypeId {
        todo!()
    }
    // ---- attributes
    pub fn attributes(&self, member: Member) -> &[Attribute] {
        todo!()
    }
    /// By the name as written, without `Attribute`; resolves nothing. For parameters, use `Attribute::find`.
    pub fn find_attribute(&self, member: Member, name: &str) -> Option<&Attribute> {
        todo!()
    }
    pub fn attribute_syntax(&self, attribute: &Attribute) -> &ast::Attribute {
        todo!()
    }
    /// The attribute's class, resolved as §22.3 says.
    pub fn attribute_type(&self, attribute: &Attribute) -> TypeId {
        todo!()
    }
    /// A positional argument that is a literal, a negated one, or `nameof(X)`; needs no binder.
    pub fn literal_argument(&self, attribute: &Attribute, index: usize) -> Option<Constant> {
        todo!()
    }
    pub fn literal_named_argument(&self, attribute: &Attribute, name: &str) -> Option<Constant> {
        todo!()
    }
    /// The last identifiers in an argument such as `Options.A | Options.B`.
    pub fn argument_words(&self, attribute: &Attribute, index: usize) -> Vec<Name> {
        todo!()
    }
    // ---- adding
    /// A local function or lambda in `scope`. A local function's signature resolves itself; a lambda needs `set_signature`.
    /// It is `static` only if written so.
    pub fn add_function(&self, scope: Scope, function: FunctionId) -> MethodId {
        todo!()
    }
    /// A lambda with no syntax of its own, as in a query.
    pub fn add_lambda(&self, scope: Scope, span: Span) -> MethodId {
        todo!()
    }
    pub fn set_signature(&self, method: MethodId, signature: Signature) {
        todo!()
    }
    /// Resolves a declared parameter; with no written type, it gets the error type.
    pub fn resolve_param(&self, scope: Scope, parameter: &ast::Parameter, diagnostics: &mut Vec<Diagnostic>) -> Param {
        todo!()
    }
    pub fn add_type(&self, new: NewType) -> TypeDefId {
        todo!()
    }
    pub fn add_method(&self, new: NewMethod) -> MethodId {
        todo!()
    }
    pub fn add_field(&self, owner: TypeDefId, name: Name, ty: TypeId, is_static: bool) -> FieldId {
        todo!()
    }
    /// Like `add_field`, for an instance field that holds a `ref` to `ty`.
    pub fn add_ref_field(&self, owner: TypeDefId, name: Name, ty: TypeId) -> FieldId {
        todo!()
    }
    /// Construct it with the property types.
    pub fn anonymous_type(&self, names: &[Name]) -> TypeDefId {
        todo!()
    }
    /// `Func` or `Action` if one fits, or else a synthesised delegate type.
    pub fn delegate_type(&self, signature: &Signature) -> TypeId {
        todo!()
    }
    // ---- display
    /// As a programmer writes it: `List<int>`, `(int a, string b)`, `int?`.
    pub fn display(&self, ty: TypeId) -> String {
        todo!()
    }
    /// `List<int>.Add(int)`
    pub fn display_method(&self, method: MethodRef) -> String {
        todo!()
    }
    pub fn display_member(&self, member: Member) -> String {
        todo!()
    }
    /// `System.Collections`; empty for the global namespace.
    pub fn display_namespace(&self, namespace: NamespaceId) -> String {
        todo!()
    }
}
