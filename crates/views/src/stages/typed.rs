//! The bound tree, with its types, conversions and chosen overloads. `$1` is a temporary that the binder introduced.

use whet_bound::*;
use whet_symbols::{MethodRef, Symbols};

use super::symbols::function_name;
use crate::Subject;
use crate::model::{Content, Node, Section};

pub fn sections(subject: &Subject) -> Vec<Section> {
    let symbols = subject.symbols;
    let methods = subject.methods.iter().filter(|&&method| whet_binder::has_body(symbols, method));
    let section = |&method| {
        let (body, _) = whet_binder::bind_body(symbols, method);
        let root = Builder { symbols, body: &body, open: Vec::new() }.function(FunctionId::ROOT);
        Section::new(subject.title(method), subject.extent(method), Content::Tree(root))
    };
    methods.map(section).collect()
}

/// The bound tree's own walk finds the children, in the order of evaluation.
struct Builder<'a> {
    symbols: &'a Symbols,
    body: &'a Body,
    /// The children found so far, for each node that is being built.
    open: Vec<Vec<Node>>,
}

impl<'a> Visitor<'a> for Builder<'a> {
    fn visit_stmt(&mut self, stmt: &'a Stmt) {
        let node = match stmt.kind {
            StmtKind::LocalFunction(function) => self.function(function),
            _ => self.gather(self.stmt(stmt), |builder| walk_stmt(builder, stmt)),
        };
        self.add(node.at(stmt.span));
    }

    fn visit_expr(&mut self, expr: &'a Expr) {
        let mut node = match &expr.kind {
            ExprKind::Lambda(function) => self.function(*function),
            ExprKind::Sequence(steps, value) => self.gather(Node::new("Sequence"), |builder| {
                steps.iter().for_each(|step| builder.step(step));
                builder.visit_expr(value);
            }),
            _ => self.gather(self.expr(expr), |builder| walk_expr(builder, expr)),
        };
        if let Some(value) = &expr.constant {
            node = if matches!(expr.kind, ExprKind::Literal) {
                node.says(value)
            } else {
                node.says(format_args!("(constant {value})"))
            };
        }
        self.add(Node { ty: Some(self.symbols.display(expr.ty)), ..node.at(expr.span) });
    }

    fn visit_argument(&mut self, argument: &'a Argument) {
        let holder = self.gather(Node::new(""), |builder| builder.visit_expr(&argument.value));
        holder.children.into_iter().for_each(|node| self.add(node.role(argument.ref_kind.text())));
    }

    fn visit_pattern(&mut self, pattern: &'a Pattern) {
        let node = match pattern {
            Pattern::All(_) => Node::new("All"),
            Pattern::Any(_) => Node::new("Any"),
            Pattern::Not(_) => Node::new("Not"),
            Pattern::IsNull(subject) => Node::new("IsNull").says(temporary(*subject)),
            Pattern::IsType { subject, ty, narrowed } => Node::new("IsType")
                .says(temporary(*subject))
                .says("is")
                .says(self.symbols.display(*ty))
                .says(temporary(*narrowed)),
            Pattern::Compare { subject, op, value, .. } => {
                Node::new("Compare").says(temporary(*subject)).says(sign(*op)).says(value)
            }
            Pattern::Evaluate(read) => Node::new("Read").says(read.0 + 1),
            Pattern::Assign(local, value) => {
                Node::new("Bind").says(self.body[*local].name).says("=").says(temporary(*value))
            }
        };
        let node = self.gather(node, |builder| walk_pattern(builder, pattern));
        self.add(node);
    }
}

impl<'a> Builder<'a> {
    fn gather(&mut self, node: Node, visit_children: impl FnOnce(&mut Self)) -> Node {
        self.open.push(Vec::new());
        visit_children(self);
        node.children(self.open.pop().into_iter().flatten())
    }

    fn add(&mut self, node: Node) {
        self.open.last_mut().expect("only `gather` starts a visit").push(node);
    }

    fn function(&mut self, id: FunctionId) -> Node {
        let function = &self.body[id];
        let node =
            Node::new("Function").says_if(function.is_async, "async").says(function_name(self.symbols, self.body, id));
        let node =
            node.at(function.span).children(function.parameters.iter().map(|&it| self.variable("Parameter", it)));
        let node = self.gather(node, |builder| builder.visit_stmt(&function.body));
        Node { ty: Some(self.symbols.display(function.return_type)), ..node }
    }

    fn variable(&self, kind: &'static str, local: LocalId) -> Node {
        let Local { name, span, ty, ref_kind, .. } = self.body[local];
        Node { ty: Some(self.symbols.display(ty)), ..Node::new(kind).says(ref_kind.text()).says(name).at(span) }
    }

    fn step(&mut self, step: &'a Step) {
        let node = match step {
            Step::Let(placeholder, ..) | Step::Declare(placeholder) => Node::new("Let").says(temporary(*placeholder)),
            Step::Effect(value) => return self.visit_expr(value),
            Step::Run(stmt) => return self.visit_stmt(stmt),
        };
        let node = self.gather(node, |builder| walk_steps(builder, std::slice::from_ref(step)));
        self.add(node);
    }

    fn label(&self, label: LabelId) -> String {
        self.body[label].name.map_or_else(|| format!("L{}", label.0), |name| name.to_string())
    }

    fn exits(&self, node: Node, continues: LabelId, breaks: LabelId) -> Node {
        node.says(format_args!("(continue {}, break {})", self.label(continues), self.label(breaks)))
    }

    fn stmt(&self, stmt: &Stmt) -> Node {
        match &stmt.kind {
            StmtKind::Empty | StmtKind::LocalFunction(_) => Node::new("Empty"),
            StmtKind::Block(_) => Node::new("Block"),
            StmtKind::Expr(_) => Node::new("Evaluate"),
            StmtKind::Declare(local, _) => self.variable("Declare", *local),
            StmtKind::If { .. } => Node::new("If"),
            StmtKind::Loop(it) => self.exits(Node::new("Loop"), it.continue_label, it.break_label),
            StmtKind::ForEach(it) => {
                self.exits(Node::new("ForEach").says(temporary(it.element)), it.continue_label, it.break_label)
            }
            StmtKind::Switch(it) => Node::new("Switch").says(temporary(it.input.subject)),
            StmtKind::Label(label) => Node::new("Label").says(self.label(*label)),
            StmtKind::Goto(label) => Node::new("Goto").says(self.label(*label)),
            StmtKind::Return(_) => Node::new("Return"),
            StmtKind::YieldReturn(_) => Node::new("YieldReturn"),
            StmtKind::Throw(_) => Node::new("Throw"),
            StmtKind::Try(it) => {
                let node = it
                    .catches
                    .iter()
                    .fold(Node::new("Try"), |node, catch| node.says("catch").says(self.symbols.display(catch.ty)));
                node.says_if(it.finally.is_some(), "finally")
            }
            StmtKind::Using(it) => Node::new("Using").says(temporary(it.resource)),
            StmtKind::Fixed { .. } => Node::new("Fixed"),
        }
    }

    fn expr(&self, expr: &Expr) -> Node {
        let symbols = self.symbols;
        let calling = |kind, method: &MethodRef| Node::new(kind).says(symbols.display_method(*method));
        let member = |kind, owner, name| Node::new(kind).says(format_args!("{}.{name}", symbols.display(owner)));
        let mapping = |kind, mapping: &Mapping| Node::new(kind).says(temporary(mapping.input));
        match &expr.kind {
            ExprKind::Error(_) => Node::new("Error"),
            ExprKind::Literal => Node::new("Constant"),
            ExprKind::Default => Node::new("Default"),
            ExprKind::Utf8(bytes) => Node::new("Utf8").says(format_args!("{:?}", String::from_utf8_lossy(bytes))),
            ExprKind::TypeOf(ty) => Node::new("TypeOf").says(symbols.display(*ty)),
            ExprKind::TypeOfDefinition(def) => Node::new("TypeOf").says(symbols.display(symbols[*def].ty)),
            ExprKind::SizeOf(ty) => Node::new("SizeOf").says(symbols.display(*ty)),
            ExprKind::This => Node::new("This"),
            ExprKind::Local(local) => Node::new("Local").says(self.body[*local].name),
            ExprKind::Placeholder(placeholder) => Node::new("Temporary").says(temporary(*placeholder)),
            ExprKind::Discard => Node::new("Discard"),
            ExprKind::Field(_, field) => member("Field", field.owner, symbols[field.def].name),
            ExprKind::Property(it) => member("Property", it.property.owner, symbols[it.property.def].name),
            ExprKind::ArrayElement { .. } => Node::new("Element"),
            ExprKind::Dereference(_) => Node::new("Dereference"),
            ExprKind::AddressOf(_) => Node::new("AddressOf"),
            ExprKind::Call(it) => {
                let is_virtual = symbols[it.method.def].is_virtual() && !matches!(it.receiver, Receiver::Base(_));
                calling(if is_virtual { "VirtualCall" } else { "Call" }, &it.method)
            }
            ExprKind::CallPointer { .. } => Node::new("CallPointer"),
            ExprKind::New { constructor, .. } => calling("New", constructor),
            ExprKind::NewArray { .. } => Node::new("NewArray"),
            ExprKind::NewSpan(_) => Node::new("NewSpan"),
            ExprKind::StackAlloc { .. } => Node::new("StackAlloc"),
            ExprKind::Tuple(_) => Node::new("Tuple"),
            ExprKind::Lambda(_) => Node::new("Function"),
            ExprKind::Delegate(_, method) => calling("Delegate", method),
            ExprKind::FunctionPointer(_, method) => calling("FunctionPointer", method),
            ExprKind::Convert(conversion, _) => Node::new("Convert").says(conversion_name(*conversion)),
            ExprKind::As(_) => Node::new("As"),
            ExprKind::Unary { op, checked, .. } => Node::new("Unary").says_if(*checked, "checked").says(match op {
                UnaryOp::Plus => "+",
                UnaryOp::Negate => "-",
                UnaryOp::Not => "!",
                UnaryOp::Complement => "~",
            }),
            ExprKind::Binary { op, checked, .. } => Node::new("Binary").says_if(*checked, "checked").says(sign(*op)),
            ExprKind::Concat(_) => Node::new("Concatenate"),
            ExprKind::Lifted(it) => {
                it.operands.iter().fold(Node::new("Lifted"), |node, (_, value)| node.says(temporary(*value)))
            }
            ExprKind::Conditional { .. } => Node::new("Conditional"),
            ExprKind::Coalesce { present, .. } => mapping("Coalesce", present),
            ExprKind::ConditionalAccess { access, .. } => mapping("IfNotNull", access),
            ExprKind::Assign { by_ref, .. } => Node::new("Assign").says_if(*by_ref, "ref"),
            ExprKind::CompoundAssign { update, postfix, .. } => mapping("Update", update).says_if(*postfix, "postfix"),
            ExprKind::CoalesceAssign { .. } => Node::new("AssignIfNull"),
            ExprKind::Deconstruct(_) => Node::new("Deconstruct"),
            ExprKind::Is(input, _) => Node::new("Is").says(temporary(input.subject)),
            ExprKind::Switch(it) => Node::new("Switch").says(temporary(it.input.subject)),
            ExprKind::Await(it) => Node::new("Await").says(temporary(it.awaiter)),
            ExprKind::Omitted(_) => Node::new("Omitted"),
            ExprKind::Throw(_) => Node::new("Throw"),
            ExprKind::Sequence(..) => Node::new("Sequence"),
        }
    }
}

fn temporary(placeholder: PlaceholderId) -> String {
    format!("${}", placeholder.0)
}

fn conversion_name(conversion: Conversion) -> &'static str {
    match conversion {
        Conversion::Identity => "identity",
        Conversion::Numeric { checked: false } => "numeric",
        Conversion::Numeric { checked: true } => "checked numeric",
        Conversion::ImplicitReference => "implicit reference",
        Conversion::ExplicitReference => "explicit reference",
        Conversion::Box => "boxing",
        Conversion::Unbox => "unboxing",
        Conversion::Wrap => "to nullable",
        Conversion::Unwrap => "from nullable",
        Conversion::InlineArrayToSpan => "inline array to span",
    }
}

fn sign(op: BinaryOp) -> &'static str {
    match op {
        BinaryOp::Add | BinaryOp::PointerAdd => "+",
        BinaryOp::Subtract | BinaryOp::PointerSubtract | BinaryOp::PointerDifference => "-",
        BinaryOp::Multiply => "*",
        BinaryOp::Divide => "/",
        BinaryOp::Remainder => "%",
        BinaryOp::ShiftLeft => "<<",
        BinaryOp::ShiftRight => ">>",
        BinaryOp::UnsignedShiftRight => ">>>",
        BinaryOp::And | BinaryOp::NullableAnd => "&",
        BinaryOp::Or | BinaryOp::NullableOr => "|",
        BinaryOp::Xor => "^",
        BinaryOp::Equal => "==",
        BinaryOp::NotEqual => "!=",
        BinaryOp::Less => "<",
        BinaryOp::LessOrEqual => "<=",
        BinaryOp::Greater => ">",
        BinaryOp::GreaterOrEqual => ">=",
        BinaryOp::ConditionalAnd => "&&",
        BinaryOp::ConditionalOr => "||",
    }
}
