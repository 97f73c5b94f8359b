//! Statements in the syntax tree.

use whet_syntax::ast::*;

use super::Builder;
use crate::model::Node;

impl Builder<'_> {
    pub(super) fn stmt(&self, id: StmtId) -> Node {
        let with_value = |kind, value: &Option<ExprId>| Node::new(kind).children(self.exprs(value));
        let part = |role, value: &ExprId| self.expr(*value).role(role);
        let node = match &self.tree[id].kind {
            StmtKind::Empty => Node::new("Empty"),
            StmtKind::Block(statements) => Node::new("Block").children(self.stmts(statements)),
            StmtKind::Expr(value) => Node::new("Evaluate").child(self.expr(*value)),
            StmtKind::Local(declaration) => self.local(declaration),
            StmtKind::LocalFunction(function) => self.function(*function),
            StmtKind::Labeled { label, body } => Node::new("Label").says(label.name).child(self.stmt(*body)),
            StmtKind::If { condition, then, otherwise } => Node::new("If")
                .child(part("condition", condition))
                .child(self.stmt(*then).role("then"))
                .children_as("else", self.stmts(otherwise)),
            StmtKind::Switch { value, sections } => {
                Node::new("Switch").child(self.expr(*value)).children(sections.iter().map(|it| self.section(it)))
            }
            StmtKind::While { condition, body } => {
                Node::new("While").child(part("condition", condition)).child(self.stmt(*body))
            }
            StmtKind::Do { body, condition } => {
                Node::new("Do").child(self.stmt(*body)).child(part("condition", condition))
            }
            StmtKind::For { initializers, condition, iterators, body } => Node::new("For")
                .children_as("start", self.stmts(initializers))
                .children_as("condition", self.exprs(condition))
                .children_as("step", self.stmts(iterators))
                .child(self.stmt(*body)),
            StmtKind::Foreach { is_await, variable, collection, body } => {
                let node = Node::new("Foreach").says_if(*is_await, "await");
                let node = match *variable {
                    ForeachVariable::Single { ref_kind, ty, name, .. } => {
                        node.says(name.name).child(self.ref_type(RefType { ref_kind, ty }))
                    }
                    ForeachVariable::Deconstruction(target) => node.child(self.expr(target)),
                };
                node.child(part("in", collection)).child(self.stmt(*body))
            }
            StmtKind::Break => Node::new("Break"),
            StmtKind::Continue => Node::new("Continue"),
            StmtKind::Goto(label) => Node::new("Goto").says(label.name),
            StmtKind::GotoCase(value) => Node::new("Goto").says("case").child(self.expr(*value)),
            StmtKind::GotoDefault => Node::new("Goto").says("default"),
            StmtKind::Return(value) => with_value("Return", value),
            StmtKind::Throw(value) => with_value("Throw", value),
            StmtKind::YieldReturn(value) => with_value("YieldReturn", &Some(*value)),
            StmtKind::YieldBreak => Node::new("YieldBreak"),
            StmtKind::Try { body, catches, finally } => Node::new("Try")
                .child(self.stmt(*body))
                .children(catches.iter().map(|it| self.catch(it)))
                .children_as("finally", self.stmts(finally)),
            StmtKind::Checked { is_checked, body } => {
                Node::new(if *is_checked { "Checked" } else { "Unchecked" }).child(self.stmt(*body))
            }
            StmtKind::Unsafe(body) => Node::new("Unsafe").child(self.stmt(*body)),
            StmtKind::Lock { value, body } => Node::new("Lock").child(self.expr(*value)).child(self.stmt(*body)),
            StmtKind::Using { is_await, resource, body } => {
                let resource = match resource {
                    UsingResource::Declaration(declaration) => self.local(declaration),
                    UsingResource::Expr(value) => self.expr(*value),
                };
                Node::new("Using").says_if(*is_await, "await").child(resource).child(self.stmt(*body))
            }
            StmtKind::Fixed { declaration, body } => {
                Node::new("Fixed").child(self.local(declaration)).child(self.stmt(*body))
            }
        };
        node.at(self.tree[id].span)
    }

    fn stmts<'s>(&self, statements: impl IntoIterator<Item = &'s StmtId>) -> impl Iterator<Item = Node> {
        statements.into_iter().map(|&statement| self.stmt(statement))
    }

    fn local(&self, it: &LocalDecl) -> Node {
        let prefix = match it.kind {
            LocalDeclKind::Plain => "",
            LocalDeclKind::Const => "const",
            LocalDeclKind::Using => "using",
            LocalDeclKind::AwaitUsing => "await using",
        };
        let node = Node::new("Declare").says(prefix).says_if(it.is_scoped, "scoped").says(it.ref_kind.text());
        node.child(self.ty(it.ty)).children(self.declarators(&it.declarators))
    }

    fn section(&self, section: &SwitchSection) -> Node {
        let label = |it: &SwitchLabel| {
            let node =
                it.pattern.map_or(Node::new("Default"), |pattern| Node::new("Case").child(self.pattern(pattern)));
            node.children_as("when", self.exprs(&it.guard)).at(it.span)
        };
        Node::new("Section")
            .children(section.labels.iter().map(label))
            .children(self.stmts(&section.statements))
            .at(section.span)
    }

    fn catch(&self, it: &CatchClause) -> Node {
        let node = Node::new("Catch")
            .says(it.name.map_or("", |name| name.name.as_str()))
            .children(it.ty.map(|ty| self.ty(ty)));
        node.children_as("when", self.exprs(&it.filter)).child(self.stmt(it.body)).at(it.span)
    }
}
