//! Writes the other part of each `JsonSerializerContext`, as .NET's source generator does.
//!
//! ```text
//! [JsonSerializable(typeof(List<Book>))]      partial class Shelf {
//! partial class Shelf : JsonSerializerContext;    public static Shelf Default { get; } = new();
//!                                          →      public JsonTypeInfo<List<Book>> ListBook => …;
//!                                                 public JsonTypeInfo<Book> Book => …; }
//! ```
//!
//! The part repeats the namespaces and `using` directives around the class, so types keep their spelling.

use std::collections::BTreeMap;

use whet_base::Span;
use whet_symbols::{Special, last_name};
use whet_syntax::SyntaxTree;
use whet_syntax::ast::{
    Attribute, ExprKind, Literal, MemberKind, NamespaceBody, NamespaceMember, TypeDecl, TypeSyntaxId, TypeSyntaxKind,
};

const JSON: &str = "global::System.Text.Json";

/// The source that completes the contexts of a file, if it has any.
pub fn complete(tree: &SyntaxTree, text: &str) -> Option<String> {
    text.contains("JsonSerializable").then(|| Generator { tree, text }.namespace(&tree.root))?
}

struct Generator<'a> {
    tree: &'a SyntaxTree,
    text: &'a str,
}

impl Generator<'_> {
    fn source(&self, span: Span) -> &str {
        &self.text[span.range()]
    }

    fn namespace(&self, body: &NamespaceBody) -> Option<String> {
        let member = |&member: &NamespaceMember| match member {
            NamespaceMember::Type(ty) => self.class(&self.tree[ty]),
            NamespaceMember::Namespace(namespace) => {
                let name: Vec<&str> = self.tree[namespace].name.iter().map(|part| self.source(part.span)).collect();
                Some(format!("namespace {} {{\n{}}}\n", name.join("."), self.namespace(&self.tree[namespace].body)?))
            }
        };
        let members: String = body.members.iter().filter_map(member).collect();
        let usings =
            body.usings.iter().filter(|using| !using.is_global).map(|using| format!("{}\n", self.source(using.span)));
        (!members.is_empty()).then(|| usings.collect::<String>() + &members)
    }

    fn class(&self, class: &TypeDecl) -> Option<String> {
        let nested = class.members.iter().filter_map(|&member| match self.tree[member].kind {
            MemberKind::Type(nested) => self.class(&self.tree[nested]),
            _ => None,
        });
        let members: String = self.context_members(class).into_iter().chain(nested).collect();
        (!members.is_empty()).then(|| format!("partial class {} {{\n{members}}}\n", self.source(class.name.span)))
    }

    fn context_members(&self, class: &TypeDecl) -> Option<String> {
        let mut properties = BTreeMap::new();
        for (ty, attribute) in class.attributes.iter().filter_map(|it| Some((self.serializable_type(it)?, it))) {
            self.add_properties(ty, self.given_name(attribute), &mut properties);
        }
        let name = self.source(class.name.span);
        let property = |(property, ty): (&String, &&str)| {
            format!(
                "public {JSON}.Serialization.Metadata.JsonTypeInfo<{ty}> @{property} => field ??= TypeInfoOf<{ty}>();\n"
            )
        };
        (!properties.is_empty()).then(|| {
            format!("public static {name} Default {{ get; }} = new();\npublic {name}() : base(null) {{ }}\n")
                + &format!("public {name}({JSON}.JsonSerializerOptions options) : base(options) {{ }}\n")
                + &properties.iter().map(property).collect::<String>()
        })
    }

    fn serializable_type(&self, attribute: &Attribute) -> Option<TypeSyntaxId> {
        let name = last_name(&self.tree[attribute.name].kind)?.ident.name.as_str();
        match self.tree[attribute.arguments.first()?.value].kind {
            ExprKind::TypeOf(ty) if matches!(name, "JsonSerializable" | "JsonSerializableAttribute") => Some(ty),
            _ => None,
        }
    }

    fn given_name(&self, attribute: &Attribute) -> Option<String> {
        let (_, value) = attribute.assignments.iter().find(|(name, _)| name.name.as_str() == "TypeInfoPropertyName")?;
        match &self.tree[*value].kind {
            ExprKind::Literal(Literal::String(units)) => String::from_utf16(units).ok(),
            _ => None,
        }
    }

    /// Adds a property for the type and for each of its parts, and gives the name that the type has by default.
    fn add_properties<'s>(
        &'s self,
        ty: TypeSyntaxId,
        given: Option<String>,
        properties: &mut BTreeMap<String, &'s str>,
    ) -> String {
        let (kind, source) = (&self.tree[ty].kind, self.source(self.tree[ty].span));
        let mut part = |ty| self.add_properties(ty, None, properties);
        let name = match kind {
            TypeSyntaxKind::Predefined(_) => framework_name(source).to_owned(),
            TypeSyntaxKind::Array { element, .. } => part(*element) + "Array",
            TypeSyntaxKind::Nullable(underlying) => format!("Nullable{}", part(*underlying)),
            _ => last_name(kind).map_or_else(String::new, |name| {
                name.ident.name.to_string()
                    + &name.type_arguments.iter().map(|&argument| part(argument)).collect::<String>()
            }),
        };
        if !name.is_empty() {
            properties.entry(given.unwrap_or(name.clone())).or_insert(source);
        }
        name
    }
}

/// `Int32` for `int`.
fn framework_name(keyword: &str) -> &'static str {
    Special::ALL.iter().find(|special| special.keyword() == Some(keyword)).map_or("", |special| special.name())
}
