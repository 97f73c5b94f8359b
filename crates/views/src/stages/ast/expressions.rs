//! Expressions and patterns in the syntax tree.

use whet_syntax::ast::*;

use super::Builder;
use crate::model::Node;

impl Builder<'_> {
    pub(super) fn expr(&self, id: ExprId) -> Node {
        let span = self.tree[id].span;
        let of = |kind, operands: &[&ExprId]| Node::new(kind).children(self.exprs(operands.iter().copied()));
        let typed = |kind, ty: &Option<TypeSyntaxId>| Node::new(kind).children(ty.map(|ty| self.ty(ty)));
        let node = match &self.tree[id].kind {
            ExprKind::Missing => Node::new("Missing"),
            ExprKind::Literal(_) => self.written("Literal", span),
            ExprKind::Interpolated(parts) => {
                Node::new("Interpolated").children(parts.iter().map(|part| self.interpolated(part)))
            }
            ExprKind::Name(_) | ExprKind::AliasQualified { .. } | ExprKind::Field => self.written("Name", span),
            ExprKind::PredefinedType(_) => self.written("Type", span),
            ExprKind::This => Node::new("This"),
            ExprKind::Base => Node::new("Base"),
            ExprKind::Parenthesized(inner) => of("Parentheses", &[inner]),
            ExprKind::Tuple(elements) => Node::new("Tuple").children(self.arguments(elements)),
            ExprKind::Member { receiver, name } => self.member_access(of("Member", &[receiver]), name),
            ExprKind::PointerMember { receiver, name } => self.member_access(of("PointerMember", &[receiver]), name),
            ExprKind::Call { callee, arguments } => of("Call", &[callee]).children(self.arguments(arguments)),
            ExprKind::Index { receiver, arguments } => of("Index", &[receiver]).children(self.arguments(arguments)),
            ExprKind::ConditionalAccess { receiver, access } => of("IfNotNull", &[receiver, access]),
            ExprKind::ConditionalReceiver => Node::new("Receiver"),
            ExprKind::NullForgiving(operand) => of("Postfix", &[operand]).says("!"),
            ExprKind::Unary { op, operand } => of("Unary", &[operand]).says(op.text()),
            ExprKind::Increment { is_decrement, is_postfix, operand } => {
                of(if *is_postfix { "Postfix" } else { "Unary" }, &[operand]).says(if *is_decrement {
                    "--"
                } else {
                    "++"
                })
            }
            ExprKind::AddressOf(operand) => of("Unary", &[operand]).says("&"),
            ExprKind::Dereference(operand) => of("Unary", &[operand]).says("*"),
            ExprKind::FromEnd(operand) => of("Unary", &[operand]).says("^"),
            ExprKind::Range { start, end } => {
                Node::new("Range").children_as("start", self.exprs(start)).children_as("end", self.exprs(end))
            }
            ExprKind::Await(operand) => of("Await", &[operand]),
            ExprKind::Cast { ty, operand } => Node::new("Cast").child(self.ty(*ty)).child(self.expr(*operand)),
            ExprKind::Binary { op, left, right, .. } => of("Binary", &[left, right]).says(op.text()),
            ExprKind::Coalesce { left, right } => of("Binary", &[left, right]).says("??"),
            ExprKind::Is { operand, pattern } => of("Is", &[operand]).child(self.pattern(*pattern)),
            ExprKind::As { operand, ty } => of("As", &[operand]).child(self.ty(*ty)),
            ExprKind::Conditional { condition, then, otherwise } => of("Conditional", &[condition, then, otherwise]),
            ExprKind::Assign { target, value } => of("Assign", &[target, value]).says("="),
            ExprKind::CompoundAssign { op, target, value, .. } => {
                of("Assign", &[target, value]).says(format_args!("{}=", op.text()))
            }
            ExprKind::CoalesceAssign { target, value } => of("Assign", &[target, value]).says("??="),
            ExprKind::Ref(operand) => of("Ref", &[operand]),
            ExprKind::Throw(operand) => of("Throw", &[operand]),
            ExprKind::Declaration { ty, designation, .. } => {
                self.written("Declare", designation.span()).child(self.ty(*ty))
            }
            ExprKind::Lambda(function) => self.function(*function),
            ExprKind::New { ty, arguments, initializer } => typed("New", ty)
                .children(self.arguments(arguments))
                .children(initializer.as_deref().map(|it| self.initializer(it))),
            ExprKind::NewArray { ty, sizes, initializer } => {
                typed("NewArray", &Some(*ty)).children_as("size", self.exprs(sizes)).children(self.exprs(initializer))
            }
            ExprKind::NewImplicitArray { initializer, .. } => of("NewArray", &[initializer]),
            ExprKind::NewAnonymous(members) => Node::new("NewAnonymous")
                .children(members.iter().map(|member| self.named(member.name, RefKind::None, member.value))),
            ExprKind::StackAlloc { element, size, initializer } => {
                typed("StackAlloc", element).children_as("size", self.exprs(size)).children(self.exprs(initializer))
            }
            ExprKind::ArrayInitializer(elements) => Node::new("Elements").children(self.exprs(elements)),
            ExprKind::Collection(elements) => Node::new("Collection")
                .children(elements.iter().map(|it| self.expr(it.value).role(if it.is_spread { "spread" } else { "" }))),
            ExprKind::With { receiver, initializer } => of("With", &[receiver]).child(self.initializer(initializer)),
            ExprKind::Switch { value, arms, .. } => of("Switch", &[value]).children(arms.iter().map(|arm| {
                let node =
                    Node::new("Arm").child(self.pattern(arm.pattern)).children_as("when", self.exprs(&arm.guard));
                node.child(self.expr(arm.value)).at(arm.span)
            })),
            ExprKind::Query(query) => {
                Node::new("Query").children(query.clauses.iter().map(|clause| self.clause(clause)))
            }
            ExprKind::TypeOf(ty) => typed("TypeOf", &Some(*ty)),
            ExprKind::SizeOf(ty) => typed("SizeOf", &Some(*ty)),
            ExprKind::Default(ty) => typed("Default", ty),
            ExprKind::Checked { is_checked, operand } => {
                of(if *is_checked { "Checked" } else { "Unchecked" }, &[operand])
            }
        };
        node.at(span)
    }

    pub(super) fn exprs<'e>(&self, exprs: impl IntoIterator<Item = &'e ExprId>) -> impl Iterator<Item = Node> {
        exprs.into_iter().map(|&expr| self.expr(expr))
    }

    pub(super) fn arguments(&self, arguments: &[Argument]) -> impl Iterator<Item = Node> {
        arguments.iter().map(|it| self.named(it.name, it.ref_kind, it.value))
    }

    fn named(&self, name: Option<Ident>, ref_kind: RefKind, value: ExprId) -> Node {
        let value = self.expr(value).role(ref_kind.text());
        match name {
            Some(name) => Node::new("Named").says(name.name).at(name.span).child(value),
            None => value,
        }
    }

    fn member_access(&self, node: Node, name: &SimpleName) -> Node {
        node.says(name.ident.name).children(name.type_arguments.iter().map(|&ty| self.ty(ty)))
    }

    fn interpolated(&self, part: &InterpolatedPart) -> Node {
        let quoted = |text: &[u16]| format!("{:?}", String::from_utf16_lossy(text));
        match part {
            InterpolatedPart::Text(text) => Node::new("Text").says(quoted(text)),
            InterpolatedPart::Hole { value, alignment, format } => Node::new("Hole")
                .says(format.as_deref().map(quoted).unwrap_or_default())
                .child(self.expr(*value))
                .children_as("alignment", self.exprs(alignment)),
        }
    }

    fn initializer(&self, initializer: &Initializer) -> Node {
        let value = |value: &InitializerValue| match value {
            InitializerValue::Expr(value) => self.expr(*value),
            InitializerValue::Nested(nested) => self.initializer(nested),
        };
        let elements = initializer.elements.iter().map(|element| match element {
            InitializerElement::Member { name, value: it } => {
                Node::new("Set").says(name.name).at(name.span).child(value(it))
            }
            InitializerElement::Index { span, arguments, value: it } => {
                Node::new("Set").at(*span).children_as("index", self.arguments(arguments)).child(value(it))
            }
            InitializerElement::Add { span, arguments } => {
                Node::new("Add").children(self.arguments(arguments)).at(*span)
            }
        });
        Node::new("Initializer").children(elements).at(initializer.span)
    }

    fn clause(&self, clause: &QueryClause) -> Node {
        let ranging = |kind, ty: &Option<TypeSyntaxId>, name: &Ident, source: &ExprId| {
            Node::new(kind).says(name.name).children(ty.map(|ty| self.ty(ty))).child(self.expr(*source).role("in"))
        };
        let node = match &clause.kind {
            QueryClauseKind::From { ty, name, source } => ranging("From", ty, name, source),
            QueryClauseKind::Let { name, value } => Node::new("Let").says(name.name).child(self.expr(*value)),
            QueryClauseKind::Where(condition) => Node::new("Where").child(self.expr(*condition)),
            QueryClauseKind::Join { ty, name, source, left, right, into } => ranging("Join", ty, name, source)
                .child(self.expr(*left).role("on"))
                .child(self.expr(*right).role("equals"))
                .children(into.map(|name| self.written("Into", name.span))),
            QueryClauseKind::OrderBy(keys) => Node::new("OrderBy").children(
                keys.iter().map(|it| self.expr(it.key).role(if it.is_descending { "descending" } else { "" })),
            ),
            QueryClauseKind::Select(value) => Node::new("Select").child(self.expr(*value)),
            QueryClauseKind::Group { element, key } => {
                Node::new("Group").child(self.expr(*element)).child(self.expr(*key).role("by"))
            }
            QueryClauseKind::Into(name) => Node::new("Into").says(name.name),
        };
        node.at(clause.span)
    }

    pub(super) fn pattern(&self, id: PatternId) -> Node {
        let of = |kind, parts: &[PatternId]| Node::new(kind).children(parts.iter().map(|&part| self.pattern(part)));
        let variable = |designation: &Designation| self.written("Variable", designation.span());
        let subpatterns = |parts: &Option<Vec<Subpattern>>| {
            let part = |Subpattern { path, pattern }: &Subpattern| match (path.first(), path.last()) {
                (Some(first), Some(last)) => {
                    self.written("Named", first.span.to(last.span)).child(self.pattern(*pattern))
                }
                _ => self.pattern(*pattern),
            };
            parts.iter().flatten().map(part).collect::<Vec<_>>()
        };
        let span = self.tree[id].span;
        let node = match &self.tree[id].kind {
            PatternKind::Discard => Node::new("Discard"),
            PatternKind::Constant(value) => Node::new("Constant").child(self.expr(*value)),
            PatternKind::Type(ty) => self.ty(*ty),
            PatternKind::Name { .. } => self.written("Name", span),
            PatternKind::Declaration { ty, designation } => variable(designation).child(self.ty(*ty)),
            PatternKind::Var(designation) => variable(designation),
            PatternKind::Recursive(it) => Node::new("Parts")
                .children(it.ty.map(|ty| self.ty(ty)))
                .children_as("position", subpatterns(&it.positional))
                .children(subpatterns(&it.properties))
                .children(it.designation.as_ref().map(variable)),
            PatternKind::Relational { op, value } => Node::new("Compare").says(op.text()).child(self.expr(*value)),
            PatternKind::List { elements, designation } => {
                of("List", elements).children(designation.as_deref().map(variable))
            }
            PatternKind::Slice(rest) => of("Slice", rest.as_slice()),
            PatternKind::Not(negated) => of("Not", &[*negated]),
            PatternKind::And(left, right) => of("And", &[*left, *right]),
            PatternKind::Or(left, right) => of("Or", &[*left, *right]),
            PatternKind::Parenthesized(inner) => of("Parentheses", &[*inner]),
        };
        node.at(span)
    }
}
