//! Attributes (§22).
//!
//! Invariant: finding an attribute by name, and reading its literal arguments, resolves and binds nothing.

use whet_base::{Code, Diagnostic, Name, Span};
use whet_syntax::SyntaxTree;
use whet_syntax::ast::{self, ExprId, ExprKind, Ident, Literal, SimpleName, TypeSyntaxKind, UnaryOp};

use crate::resolve::Resolver;
use crate::{
    Constant, Decimal, FieldKind, Lazy, Member, MethodBody, MethodRef, NamespaceOrType, PropertyId, Scope, Symbols,
    Syntax, Synthesized, TypeId, WellKnown,
};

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
    pub syntax: ast::Attribute,
    ty: Lazy<TypeId>,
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

impl Attribute {
    /// By the name as written, without `Attribute`. Those of a return value are passed over.
    pub fn find<'a>(attributes: &'a [Attribute], name: &str) -> Option<&'a Attribute> {
        attributes.iter().find(|attribute| attribute.name.as_str() == name && !attribute.targets("return"))
    }

    pub fn targets(&self, target: &str) -> bool {
        self.target.is_some_and(|written| written.as_str() == target)
    }
}

pub(crate) fn declare<'a>(
    symbols: &'a Symbols,
    scope: Scope,
    written: &'a [ast::Attribute],
) -> impl Iterator<Item = Attribute> + 'a {
    written.iter().map(move |syntax| {
        let name = last_name(&symbols.tree(scope.file)[syntax.name].kind).map_or("", |name| name.ident.name.as_str());
        Attribute {
            scope,
            name: Name::new(name.strip_suffix("Attribute").unwrap_or(name)),
            target: syntax.target.map(|target| target.name),
            span: syntax.span,
            value: Lazy::new(),
            syntax: ast::Attribute {
                arguments: syntax.arguments.clone(),
                assignments: syntax.assignments.clone(),
                ..*syntax
            },
            ty: Lazy::new(),
        }
    })
}

/// The `C` of `A.B.C`.
pub fn last_name(kind: &TypeSyntaxKind) -> Option<&SimpleName> {
    match kind {
        TypeSyntaxKind::Name(name)
        | TypeSyntaxKind::Qualified { right: name, .. }
        | TypeSyntaxKind::AliasQualified { name, .. } => Some(name),
        _ => None,
    }
}

impl Symbols {
    pub fn attributes(&self, member: Member) -> &[Attribute] {
        let cell = match member {
            Member::Method(method) => &self[method].attributes,
            Member::Field(field) => &self[field].attributes,
            Member::Property(property) => &self[property].attributes,
            Member::Event(event) => &self[event].attributes,
            Member::Type(def) => &self[def].cells.attributes,
        };
        cell.acyclic(|| self.collect_attributes(member))
    }

    /// By the name as written, without `Attribute`. For parameters, use [`Attribute::find`].
    pub fn find_attribute(&self, member: Member, name: &str) -> Option<&Attribute> {
        Attribute::find(self.attributes(member), name)
    }

    /// One on the type's definition.
    pub fn type_attribute(&self, ty: TypeId, name: &str) -> Option<&Attribute> {
        self.find_attribute(Member::Type(self.def_of(ty)?), name)
    }

    /// Attributes that belong to no member, such as those of an assembly or a type parameter.
    pub fn declare_attributes(&self, scope: Scope, written: &[ast::Attribute]) -> Vec<Attribute> {
        declare(self, scope, written).collect()
    }

    fn collect_attributes(&self, member: Member) -> Vec<Attribute> {
        let only = |target: &str, wanted: bool, mut all: Vec<Attribute>| {
            all.retain(|attribute| attribute.targets(target) == wanted);
            all
        };
        let of_part = |part: Syntax<ast::TypeDeclId>| declare(self, part.scope, &self.node(part).attributes);
        match member {
            Member::Type(def) => {
                only("method", false, self.declarations(def).iter().copied().flat_map(of_part).collect())
            }
            Member::Method(method) => match (self[method].syntax, self[method].body) {
                (_, MethodBody::Synthesized(Synthesized::PrimaryConstructor(part))) => {
                    only("method", true, of_part(part).collect())
                }
                (syntax, _) => {
                    let parts = self[method].definition.into_iter().chain(syntax);
                    parts
                        .flat_map(|part| declare(self, part.scope.in_method(method), &self.node(part).attributes))
                        .collect()
                }
            },
            Member::Field(field) => match self[field].kind {
                FieldKind::PropertyBacking(property) => only("field", true, self.property_attributes(property)),
                FieldKind::EventBacking(event) => only("field", true, self.member_attributes(self[event].syntax)),
                _ => self[field].syntax.map(|syntax| self.member_attributes(syntax)).unwrap_or_default(),
            },
            Member::Property(property) if self[property].positional.is_some() => {
                only("property", true, self.property_attributes(property))
            }
            Member::Property(property) => only("field", false, self.property_attributes(property)),
            Member::Event(event) => only("field", false, self.member_attributes(self[event].syntax)),
        }
    }

    fn property_attributes(&self, property: PropertyId) -> Vec<Attribute> {
        let property = &self[property];
        if let Some(syntax) = property.syntax {
            return self.member_attributes(syntax);
        }
        let parameter = self
            .declarations(property.owner)
            .iter()
            .find_map(|&part| Some((part.scope, self.node(part).parameters.as_ref()?.get(property.positional?)?)));
        parameter.map(|(scope, parameter)| self.declare_attributes(scope, &parameter.attributes)).unwrap_or_default()
    }

    fn member_attributes(&self, syntax: Syntax<ast::MemberId>) -> Vec<Attribute> {
        self.declare_attributes(syntax.scope, self.node(syntax).kind.attributes())
    }

    /// The attribute's class, resolved as §22.3 says.
    pub fn attribute_type(&self, attribute: &Attribute) -> TypeId {
        *attribute.ty.acyclic(|| {
            self.reporting(|diagnostics| Resolver::new(self, attribute.scope, diagnostics).attribute_class(attribute))
        })
    }

    /// A positional argument that is a literal, a negated one, or `nameof(X)`.
    pub fn literal_argument(&self, attribute: &Attribute, index: usize) -> Option<Constant> {
        literal(self.tree(attribute.scope.file), attribute.syntax.arguments.get(index)?.value)
    }

    /// The literal that the first argument starts with, as in `"Name, PublicKey=" + Key`.
    pub(crate) fn leading_literal(&self, attribute: &Attribute) -> Option<Constant> {
        let tree = self.tree(attribute.scope.file);
        let left = |&expr: &ExprId| match tree[tree.unparenthesized(expr)].kind {
            ExprKind::Binary { left, .. } => Some(left),
            _ => None,
        };
        literal(tree, std::iter::successors(attribute.syntax.arguments.first().map(|first| first.value), left).last()?)
    }

    pub fn literal_named_argument(&self, attribute: &Attribute, name: &str) -> Option<Constant> {
        let &(_, value) = attribute.syntax.assignments.iter().find(|(target, _)| target.name.as_str() == name)?;
        literal(self.tree(attribute.scope.file), value)
    }

    /// The last identifiers in an argument such as `Options.A | Options.B`.
    pub fn argument_words(&self, attribute: &Attribute, index: usize) -> Vec<Name> {
        let tree = self.tree(attribute.scope.file);
        let mut pending: Vec<ExprId> =
            attribute.syntax.arguments.get(index).map(|first| first.value).into_iter().collect();
        let mut words = Vec::new();
        while let Some(expr) = pending.pop() {
            match tree[tree.unparenthesized(expr)].kind {
                ExprKind::Binary { left, right, .. } => pending.extend([right, left]),
                _ => words.extend(last_word(tree, expr)),
            }
        }
        words
    }
}

fn last_word(tree: &SyntaxTree, expr: ExprId) -> Option<Name> {
    match &tree[tree.unparenthesized(expr)].kind {
        ExprKind::Name(name) | ExprKind::Member { name, .. } => Some(name.ident.name),
        _ => None,
    }
}

fn literal(tree: &SyntaxTree, expr: ExprId) -> Option<Constant> {
    match &tree[tree.unparenthesized(expr)].kind {
        ExprKind::Literal(literal) => Constant::of_literal(literal),
        ExprKind::Unary { op: UnaryOp::Minus, operand } => Some(Constant::Int(-literal(tree, *operand)?.as_integer()?)),
        ExprKind::Call { callee, arguments } if last_word(tree, *callee)?.as_str() == "nameof" => {
            Some(Constant::string(last_word(tree, arguments.first()?.value)?.as_str()))
        }
        _ => None,
    }
}

impl Constant {
    /// A UTF-8 string is not a constant.
    pub fn of_literal(literal: &Literal) -> Option<Constant> {
        Some(match literal {
            Literal::Null => Constant::Null,
            Literal::Bool(value) => Constant::Bool(*value),
            Literal::Integer { value, .. } => Constant::Int((*value).into()),
            Literal::Float(value) => Constant::Float(*value),
            Literal::Double(value) => Constant::Double(*value),
            Literal::Decimal(value) => {
                Constant::Decimal(Decimal { negative: false, mantissa: value.mantissa(), scale: value.scale })
            }
            Literal::Char(unit) => Constant::Char(*unit),
            Literal::String(units) => Constant::String(units[..].into()),
            Literal::Utf8(_) => return None,
        })
    }
}

impl Resolver<'_> {
    fn attribute_class(&mut self, attribute: &Attribute) -> TypeId {
        let symbols = self.symbols;
        let syntax = &symbols.tree(self.scope.file)[attribute.syntax.name];
        let Some(name) = last_name(&syntax.kind) else { return TypeId::ERROR };
        let left = self.qualifier(&syntax.kind);
        let args = self.type_arguments(name);
        let mut find = |name: Name| match self.find(left, Ident { name, span: syntax.span }, &args) {
            Some(NamespaceOrType::Type(ty)) => Some(ty),
            _ => None,
        };
        let is_verbatim = symbols.sources.text(name.ident.span).starts_with('@');
        let plain = find(name.ident.name);
        let with_suffix = Name::new(&format!("{}Attribute", name.ident.name));
        let suffixed = if is_verbatim { None } else { find(with_suffix) };
        let root = symbols.well_known_type(WellKnown::Attribute, &[]);
        let is_attribute = |&ty: &TypeId| ty == TypeId::ERROR || symbols.is_subtype(ty, root);
        self.diagnostics.push(match (plain.filter(is_attribute), suffixed.filter(is_attribute), plain.or(suffixed)) {
            (Some(a), Some(b), _) if a != b => {
                let (a, b) = (symbols.display(a), symbols.display(b));
                Diagnostic::error(1614, syntax.span, format!("this attribute could be `{a}` or `{b}`"))
                    .help(format!("write `@{a}` or `{b}`"))
            }
            (Some(ty), ..) | (_, Some(ty), _) => return ty,
            (.., Some(ty)) => {
                Diagnostic::error(616, syntax.span, format!("`{}` is not an attribute class", symbols.display(ty)))
            }
            (.., None) => {
                let not_found = |ident| symbols.name_not_found(self.scope, left, ident, args.len());
                let suffixed = not_found(Ident { name: with_suffix, ..name.ident });
                if suffixed.help.is_empty() && suffixed.code != Code::Unsupported {
                    not_found(name.ident)
                } else {
                    suffixed
                }
            }
        });
        TypeId::ERROR
    }
}
