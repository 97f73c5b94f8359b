//! What one file says about null, which types and the bound tree do not keep: `?`, `!` and `#nullable`.

use whet_base::{FxHashMap, FxHashSet, Span};
use whet_syntax::SyntaxTree;
use whet_syntax::ast::{
    Designation, ExprKind, ForeachVariable, LocalDecl, MemberKind, NullableDirective, NullableSetting, Parameter,
    PatternKind, StmtKind, TypeDeclKind, TypeSyntaxId, UsingResource,
};

#[derive(Default)]
pub(crate) struct Notes {
    /// The type of each variable and member, by the span of its name. Those declared `var` are absent.
    pub declared: FxHashMap<Span, TypeSyntaxId>,
    /// The type that a creation names, by the span of the expression.
    pub created: FxHashMap<Span, TypeSyntaxId>,
    pub casts: FxHashMap<Span, TypeSyntaxId>,
    /// The type arguments of a call, by the span of the call.
    pub type_arguments: FxHashMap<Span, Box<[TypeSyntaxId]>>,
    /// The expressions that end in `!`, with and without it.
    pub forgiven: FxHashSet<Span>,
}

impl Notes {
    pub fn of(tree: &SyntaxTree) -> Notes {
        let mut notes = Notes::default();
        notes.add_members(tree);
        notes.add_statements(tree);
        notes.add_expressions(tree);
        notes.declared.retain(|_, ty| !tree.is_var(*ty));
        notes
    }

    fn add_members(&mut self, tree: &SyntaxTree) {
        for (_, function) in tree.functions() {
            self.declared.extend(function.returns.map(|returns| (function.name.span, returns.ty)));
            self.add_parameters(&function.parameters);
        }
        for (_, declaration) in tree.type_decls() {
            if let TypeDeclKind::Delegate { returns } = declaration.kind {
                self.declared.insert(declaration.name.span, returns.ty);
            }
            self.add_parameters(declaration.parameters.as_deref().unwrap_or_default());
        }
        for (_, member) in tree.members() {
            match &member.kind {
                MemberKind::Field(field) | MemberKind::EventField(field) => {
                    self.declared.extend(field.declarators.iter().map(|it| (it.name.span, field.ty)));
                }
                MemberKind::Property(property) | MemberKind::Indexer(property) | MemberKind::Event(property) => {
                    self.declared.insert(property.name.span, property.ty);
                    self.add_parameters(&property.parameters);
                }
                MemberKind::Type(_) | MemberKind::Function(_) | MemberKind::EnumMember { .. } => {}
            }
        }
    }

    fn add_parameters(&mut self, parameters: &[Parameter]) {
        self.declared.extend(parameters.iter().filter_map(|parameter| Some((parameter.name.span, parameter.ty?))));
    }

    fn add_statements(&mut self, tree: &SyntaxTree) {
        for (_, statement) in tree.stmts() {
            match &statement.kind {
                StmtKind::Local(LocalDecl { ty, declarators, .. })
                | StmtKind::Using { resource: UsingResource::Declaration(LocalDecl { ty, declarators, .. }), .. } => {
                    self.declared.extend(declarators.iter().map(|it| (it.name.span, *ty)));
                }
                StmtKind::Foreach { variable: ForeachVariable::Single { ty, name, .. }, .. } => {
                    self.declared.insert(name.span, *ty);
                }
                _ => {}
            }
        }
        for (_, pattern) in tree.patterns() {
            if let PatternKind::Declaration { ty, designation: Designation::Variable(name) } = pattern.kind {
                self.declared.insert(name.span, ty);
            }
        }
    }

    fn add_expressions(&mut self, tree: &SyntaxTree) {
        for (_, expr) in tree.exprs() {
            match expr.kind {
                ExprKind::Declaration { ty, designation: Designation::Variable(name), .. } => {
                    self.declared.insert(name.span, ty);
                }
                ExprKind::New { ty: Some(ty), .. } | ExprKind::NewArray { ty, .. } => {
                    self.created.insert(expr.span, ty);
                }
                ExprKind::Cast { ty, .. } => {
                    self.casts.insert(expr.span, ty);
                }
                ExprKind::NullForgiving(operand) => {
                    self.forgiven.extend([expr.span, tree[tree.unparenthesized(operand)].span]);
                }
                // In `a?.b!`, the `!` is parsed with `b`, but speaks of the whole. Inner expressions come first.
                ExprKind::ConditionalAccess { access, .. } if self.forgiven.contains(&tree[access].span) => {
                    self.forgiven.insert(expr.span);
                }
                ExprKind::Call { callee, .. } => match &tree[callee].kind {
                    ExprKind::Name(name) | ExprKind::Member { name, .. } if !name.type_arguments.is_empty() => {
                        self.type_arguments.insert(expr.span, name.type_arguments.clone());
                    }
                    _ => {}
                },
                _ => {}
            }
        }
    }
}

/// Whether a reference type that is written here without `?` excludes null.
pub(crate) fn annotates(tree: &SyntaxTree, at: Span) -> bool {
    is_enabled(tree, at, |directive| directive.sets_annotations).unwrap_or(tree.directives.nullable_default.annotates)
}

pub(crate) fn warns(tree: &SyntaxTree, at: Span) -> bool {
    is_enabled(tree, at, |directive| directive.sets_warnings).unwrap_or(tree.directives.nullable_default.warns)
}

/// Nothing, where the project decides.
fn is_enabled(tree: &SyntaxTree, at: Span, sets: fn(&NullableDirective) -> bool) -> Option<bool> {
    let mut before = tree.directives.nullable.iter().rev().filter(|directive| directive.span.start < at.start);
    let setting = before.find(|directive| sets(directive))?.setting;
    (setting != NullableSetting::Restore).then_some(setting == NullableSetting::Enable)
}
