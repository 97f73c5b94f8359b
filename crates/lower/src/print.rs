//! Prints a lowered body as something close to C#. Temporaries are `t0`, `t1` and so on.

use whet_base::{FxHashSet, Span};
use whet_lowered::{BinaryOp, Body, Callee, Dispatch, Expr, ExprKind, Stmt, StmtKind, UnaryOp};
use whet_symbols::{MethodRef, RefKind, Symbols, TypeId};

/// Each line, with the source that it comes from.
pub fn print_lines(symbols: &Symbols, body: &Body) -> Vec<(String, Span)> {
    let mut printer = Printer { symbols, names: local_names(body), lines: Vec::new(), depth: 0 };
    let declare = |index: usize| format!("{} {}", symbols.display(body.locals[index].ty), printer.names[index]);
    let parameters = list(body.parameters.iter().map(|local| declare(local.index())));
    let locals: Vec<String> = (body.parameters.len()..body.locals.len()).map(declare).collect();
    let signature = symbols.signature(body.method);
    let pointer = if signature.return_ref == RefKind::None { "" } else { "*" };
    let name = printer.method(symbols.method_ref(body.method));
    printer.line(format!("{}{pointer} {name}({parameters}) {{", symbols.display(signature.return_type)), body.span);
    locals.iter().for_each(|local| printer.line(format!("    {local};"), Span::NONE));
    printer.block(&body.statements, "}");
    printer.lines
}

/// A different name for each local.
pub fn local_names(body: &Body) -> Vec<String> {
    let mut taken = FxHashSet::default();
    let name = |(index, local): (usize, &whet_lowered::Local)| match local.name {
        Some(name) if taken.insert(name) => name.to_string(),
        Some(name) => format!("{name}_{index}"),
        None => format!("t{index}"),
    };
    body.locals.iter().enumerate().map(name).collect()
}

fn list(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(", ")
}

struct Printer<'a> {
    symbols: &'a Symbols,
    names: Vec<String>,
    lines: Vec<(String, Span)>,
    depth: usize,
}

impl Printer<'_> {
    fn line(&mut self, line: impl AsRef<str>, span: Span) {
        self.lines.push(("    ".repeat(self.depth) + line.as_ref(), span));
    }

    /// The statements, indented, and then the line that closes them.
    fn block(&mut self, statements: &[Stmt], close: impl AsRef<str>) {
        self.depth += 1;
        statements.iter().for_each(|statement| self.statement(statement));
        self.depth -= 1;
        self.line(close, Span::NONE);
    }

    fn statement(&mut self, statement: &Stmt) {
        let leave = |word: &str, value: &Option<Expr>| match value {
            Some(value) => format!("{word} {};", self.expr(value)),
            None => format!("{word};"),
        };
        let line = match &statement.kind {
            StmtKind::Evaluate(value) => format!("{};", self.expr(value)),
            StmtKind::Assign { place, value } => format!("{} = {};", self.expr(place), self.expr(value)),
            StmtKind::Label(label) => {
                return self.lines.push((format!("{}  L{}:", "    ".repeat(self.depth - 1), label.0), Span::NONE));
            }
            StmtKind::Goto(label) => format!("goto L{};", label.0),
            StmtKind::GotoIf { condition, when, target } => {
                let condition = if *when { self.expr(condition) } else { format!("!{}", self.operand(condition)) };
                format!("if ({condition}) goto L{};", target.0)
            }
            StmtKind::Switch { value, cases, otherwise } => {
                let cases: String = cases.iter().map(|(value, label)| format!("{value}: L{}, ", label.0)).collect();
                format!("switch ({}) {{ {cases}default: L{} }}", self.expr(value), otherwise.0)
            }
            StmtKind::Return(value) => leave("return", value),
            StmtKind::Suspend(value) => leave("suspend", value),
            StmtKind::Throw(exception) => format!("throw {};", self.expr(exception)),
            StmtKind::Rethrow(exception) => format!("rethrow {};", self.expr(exception)),
            StmtKind::TryCatch(it) => {
                let closure =
                    it.closure.iter().map(|closure| format!(" on {}", self.expr(closure))).collect::<String>();
                self.line(format!("try select {}{closure} {{", self.method(it.selector)), statement.span);
                let mut block = &it.body;
                for (index, handler) in it.handlers.iter().enumerate() {
                    self.block(block, format!("}} catch {} ({}) {{", index + 1, self.names[it.exception.index()]));
                    block = handler;
                }
                return self.block(block, "}");
            }
            StmtKind::TryFinally { body, finally } => {
                self.line("try {", statement.span);
                self.block(body, "} finally {");
                return self.block(finally, "}");
            }
        };
        self.line(line, statement.span);
    }

    fn expr(&self, expr: &Expr) -> String {
        let ty = || self.symbols.display(expr.ty);
        let checked = |text: String, checked: bool| if checked { format!("checked({text})") } else { text };
        match &expr.kind {
            ExprKind::Constant(value) => value.to_string(),
            ExprKind::Default if self.symbols.is_reference_type(expr.ty) => "null".into(),
            ExprKind::Default => format!("default({})", ty()),
            ExprKind::Local(local) => self.names[local.index()].clone(),
            ExprKind::Field { object, field } => format!("{}.{}", self.operand(object), self.symbols[field.def].name),
            ExprKind::StaticField(field) => {
                format!("{}.{}", self.symbols.display(field.owner), self.symbols[field.def].name)
            }
            ExprKind::Element { array, indices } => format!("{}[{}]", self.operand(array), self.exprs(indices)),
            ExprKind::Deref(pointer) => format!("*{}", self.operand(pointer)),
            ExprKind::AddressOf { place, .. } => format!("&{}", self.operand(place)),
            ExprKind::NotNull(operand) => format!("{}!", self.operand(operand)),
            ExprKind::Length(array) => format!("{}.Length", self.operand(array)),
            ExprKind::Unary { op, operand, checked: is_checked } => {
                checked(format!("{}{}", unary_sign(*op), self.operand(operand)), *is_checked)
            }
            ExprKind::Binary { op, left, right, checked: is_checked } => {
                checked(format!("{} {} {}", self.operand(left), binary_sign(*op), self.operand(right)), *is_checked)
            }
            ExprKind::Offset { pointer, index } => format!("{} + {}", self.operand(pointer), self.operand(index)),
            ExprKind::Convert { operand, checked: is_checked } => {
                checked(format!("({}){}", ty(), self.operand(operand)), *is_checked)
            }
            ExprKind::Upcast(operand) => format!("({}){}", ty(), self.operand(operand)),
            ExprKind::Downcast(operand) => format!("cast<{}>({})", ty(), self.expr(operand)),
            ExprKind::As(operand) => format!("{} as {}", self.operand(operand), ty()),
            ExprKind::Is { operand, target } => {
                format!("{} is {}", self.operand(operand), self.symbols.display(*target))
            }
            ExprKind::IsNull(operand) => format!("{} is null", self.operand(operand)),
            ExprKind::Call { callee, receiver, arguments } => {
                let arguments = list(receiver.as_deref().into_iter().chain(arguments).map(|it| self.expr(it)));
                format!("{}({arguments})", self.callee(callee))
            }
            ExprKind::CallPointer { pointer, arguments } => {
                format!("{}({})", self.operand(pointer), self.exprs(arguments))
            }
            ExprKind::FunctionPointer(callee) => format!("&{}", self.callee(callee)),
            ExprKind::StaticDelegate(callee) => format!("static {}({})", ty(), self.callee(callee)),
            ExprKind::Delegate { callee, target } => {
                let target: String = target.iter().map(|target| format!(" on {}", self.expr(target))).collect();
                format!("new {}({}{target})", ty(), self.callee(callee))
            }
            ExprKind::New { arguments, .. } => format!("new {}({})", ty(), self.exprs(arguments)),
            ExprKind::Allocate => format!("allocate<{}>()", ty()),
            ExprKind::AllocateInFrame => format!("frame<{}>()", ty()),
            ExprKind::NewArray { lengths, elements } if elements.is_empty() => {
                format!("new {}({})", ty(), self.exprs(lengths))
            }
            ExprKind::NewArray { lengths, elements } => {
                format!("new {}({}) {{ {} }}", ty(), self.exprs(lengths), self.exprs(elements))
            }
            ExprKind::FrameBuffer(count) => format!("frame<{}>({count})", ty()),
            ExprKind::StackAlloc(count) => format!("stackalloc<{}>({})", ty(), self.expr(count)),
            ExprKind::ConstantData(values) => {
                format!("data<{}>({})", ty(), list(values.iter().map(ToString::to_string)))
            }
            ExprKind::TypeOf { ty, .. } => format!("typeof({})", self.symbols.display(*ty)),
            ExprKind::SizeOf(ty) => format!("sizeof({})", self.symbols.display(*ty)),
        }
    }

    /// In parentheses, if it has an operator of its own.
    fn operand(&self, expr: &Expr) -> String {
        match expr.kind {
            ExprKind::Deref(_)
            | ExprKind::AddressOf { .. }
            | ExprKind::Unary { checked: false, .. }
            | ExprKind::Binary { checked: false, .. }
            | ExprKind::Convert { checked: false, .. }
            | ExprKind::Offset { .. }
            | ExprKind::Upcast(_)
            | ExprKind::As(_)
            | ExprKind::Is { .. }
            | ExprKind::IsNull(_) => format!("({})", self.expr(expr)),
            _ => self.expr(expr),
        }
    }

    fn exprs(&self, exprs: &[Expr]) -> String {
        list(exprs.iter().map(|expr| self.expr(expr)))
    }

    fn callee(&self, callee: &Callee) -> String {
        let method = self.method(callee.method);
        match callee.dispatch {
            Dispatch::Direct => method,
            Dispatch::Virtual => format!("virtual {method}"),
            Dispatch::Constrained(ty) => format!("constrained<{}> {method}", self.symbols.display(ty)),
        }
    }

    fn method(&self, method: MethodRef) -> String {
        let name = format!("{}.{}", self.symbols.display(method.owner), self.symbols[method.def].name);
        let args = list(method.args.iter().map(|&ty: &TypeId| self.symbols.display(ty)));
        if args.is_empty() { name } else { format!("{name}<{args}>") }
    }
}

fn unary_sign(op: UnaryOp) -> &'static str {
    match op {
        UnaryOp::Negate => "-",
        UnaryOp::Complement => "~",
        UnaryOp::Not => "!",
    }
}

fn binary_sign(op: BinaryOp) -> &'static str {
    match op {
        BinaryOp::Add => "+",
        BinaryOp::Subtract => "-",
        BinaryOp::Multiply => "*",
        BinaryOp::Divide => "/",
        BinaryOp::Remainder => "%",
        BinaryOp::And => "&",
        BinaryOp::Or => "|",
        BinaryOp::Xor => "^",
        BinaryOp::ShiftLeft => "<<",
        BinaryOp::ShiftRight => ">>",
        BinaryOp::UnsignedShiftRight => ">>>",
        BinaryOp::Equal => "==",
        BinaryOp::NotEqual => "!=",
        BinaryOp::Less => "<",
        BinaryOp::LessOrEqual => "<=",
        BinaryOp::Greater => ">",
        BinaryOp::GreaterOrEqual => ">=",
    }
}
