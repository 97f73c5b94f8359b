//! Array creation (§12.8.17.5), array initialisers (§17.7) and `stackalloc` (§12.8.22).

use whet_base::{Diagnostic, Span};
use whet_bound::{Expr, ExprKind};
use whet_symbols::{Constant, TypeId, WellKnown};
use whet_syntax::ast::{self, ExprId};

use crate::context::{Binder, error_expr, int_literal};
use crate::operand::Operand;
use crate::overloads::counted;

#[derive(Clone)]
pub(crate) struct UnconvertedStackAlloc {
    pub span: Span,
    /// `Span<element>`
    pub ty: TypeId,
    pub element: TypeId,
    pub count: Expr,
    pub elements: Vec<Expr>,
}

/// The elements of an initialiser in row-major order, and the length of each dimension once it is known.
struct Contents {
    lengths: Vec<Option<i128>>,
    elements: Vec<Operand>,
}

/// A one-dimensional array of these elements.
pub(crate) fn new_vector(ty: TypeId, elements: Vec<Expr>, span: Span) -> Expr {
    Expr::new(ExprKind::NewArray { lengths: vec![int_literal(elements.len() as i32, span)], elements }, ty, span)
}

impl Binder<'_> {
    pub(crate) fn bind_new_array(&mut self, id: ExprId) -> Operand {
        let (tree, span) = (self.tree, self.tree[id].span);
        match tree[id].kind {
            ast::ExprKind::NewArray { ty, ref sizes, initializer } => {
                let ty = self.bind_type(ty);
                let sizes: Vec<_> = sizes.iter().map(|&size| self.bind_size(size)).collect();
                match initializer {
                    Some(initializer) => self.initialized_array(ty, &sizes, initializer, span),
                    None if sizes.is_empty() => error_expr(span, Vec::new()),
                    None => Expr::new(ExprKind::NewArray { lengths: sizes, elements: Vec::new() }, ty, span),
                }
            }
            ast::ExprKind::NewImplicitArray { rank, initializer } => {
                let contents = self.bind_contents(initializer, rank as usize, &[]);
                let element = self.common_element_type(&contents.elements, span);
                self.finish_array(self.symbols.array(element, rank as u8), contents, span)
            }
            _ => unreachable!(),
        }
        .into()
    }

    /// The `{ … }` of `T[] x = { … }`.
    pub(crate) fn bind_array_initializer(&mut self, id: ExprId, ty: TypeId) -> Expr {
        let span = self.tree[id].span;
        if self.symbols.as_array(ty).is_none() && ty != TypeId::ERROR {
            let message = format!("`{{ … }}` initialises only arrays, and `{}` is not one", self.show(ty));
            self.report(Diagnostic::error(622, span, message).help("use `[ … ]` or `new() { … }`"));
        }
        self.initialized_array(ty, &[], id, span)
    }

    fn initialized_array(&mut self, ty: TypeId, sizes: &[Expr], initializer: ExprId, span: Span) -> Expr {
        let rank = self.symbols.as_array(ty).map_or(1, |(_, rank)| rank.into());
        let contents = self.bind_contents(initializer, rank, sizes);
        self.finish_array(ty, contents, span)
    }

    fn bind_size(&mut self, size: ExprId) -> Expr {
        let size = self.bind_operand(size);
        let size = self.array_index(size);
        if known(&size).is_some_and(i128::is_negative) {
            return self.fail(Diagnostic::error(248, size.span, "an array cannot have a negative length"));
        }
        size
    }

    fn bind_contents(&mut self, initializer: ExprId, rank: usize, sizes: &[Expr]) -> Contents {
        let mut contents = Contents { lengths: vec![None; rank], elements: Vec::new() };
        for (length, size) in contents.lengths.iter_mut().zip(sizes) {
            *length = known(size);
            if length.is_none() && size.ty != TypeId::ERROR {
                self.error(150, size.span, "a length must be a constant where the elements are listed");
            }
        }
        self.bind_dimension(initializer, 0, &mut contents);
        contents
    }

    fn bind_dimension(&mut self, id: ExprId, dimension: usize, contents: &mut Contents) {
        let (tree, span) = (self.tree, self.tree[id].span);
        match (&tree[id].kind, contents.lengths.get_mut(dimension)) {
            (ast::ExprKind::ArrayInitializer(items), Some(length)) => {
                let expected = *length.get_or_insert(items.len() as i128);
                if expected != items.len() as i128 {
                    self.error(847, span, format!("this must list {}", counted(expected as usize, "element")));
                }
                items.iter().for_each(|&item| self.bind_dimension(item, dimension + 1, contents));
            }
            (ast::ExprKind::ArrayInitializer(_), None) => {
                let diagnostic =
                    Diagnostic::error(623, span, "this `{ … }` nests more deeply than the array has dimensions");
                self.report(diagnostic.help("for an inner array, write `new[] { … }`"));
            }
            (_, Some(_)) => self.error(846, span, "this array has another dimension, so `{ … }` is expected here"),
            (_, None) => contents.elements.push(self.bind_operand(id)),
        }
    }

    fn common_element_type(&mut self, elements: &[Operand], span: Span) -> TypeId {
        let common = self.best_common_type(&elements.iter().collect::<Vec<_>>()).filter(|&ty| ty != TypeId::VOID);
        common.unwrap_or_else(|| {
            let diagnostic = Diagnostic::error(826, span, "these elements have no common type");
            self.fail(diagnostic.help("name the element type, as in `new object[] { … }`")).ty
        })
    }

    fn finish_array(&mut self, ty: TypeId, contents: Contents, span: Span) -> Expr {
        let Some((element, _)) = self.symbols.as_array(ty).filter(|&(element, _)| element != TypeId::ERROR) else {
            return self.abandon(span, contents.elements);
        };
        let lengths = contents.lengths.iter().map(|length| int_literal(length.unwrap_or(0) as i32, span)).collect();
        let elements = contents.elements.into_iter().map(|operand| self.convert(operand, element)).collect();
        Expr::new(ExprKind::NewArray { lengths, elements }, ty, span)
    }

    pub(crate) fn bind_stackalloc(&mut self, id: ExprId) -> Operand {
        let ast::Expr { span, kind: ast::ExprKind::StackAlloc { element, size, initializer } } = self.tree[id] else {
            unreachable!()
        };
        if self.cx.jumps.in_catch || self.cx.jumps.finally_start.is_some() {
            self.error(255, span, "`stackalloc` cannot be used in a `catch` or `finally` block");
        }
        let element = element.map(|element| self.bind_type(element));
        let size = size.map(|size| self.bind_to(size, TypeId::INT));
        if let Some(size) = size.as_ref().filter(|size| known(size).is_some_and(i128::is_negative)) {
            self.error(247, size.span, "`stackalloc` cannot have a negative length");
        }
        let operands = initializer.map_or_else(Vec::new, |it| self.bind_contents(it, 1, size.as_slice()).elements);
        let element = element.unwrap_or_else(|| self.common_element_type(&operands, span));
        if element != TypeId::ERROR && !self.symbols.is_unmanaged(element) {
            let message =
                format!("`stackalloc` cannot hold `{}`, which is or contains a reference", self.show(element));
            self.error(208, span, message);
        }
        let elements: Vec<_> = operands.into_iter().map(|operand| self.convert(operand, element)).collect();
        let count = size.unwrap_or_else(|| int_literal(elements.len() as i32, span));
        let ty = self.symbols.well_known_type(WellKnown::Span, &[element]);
        Operand::StackAlloc(Box::new(UnconvertedStackAlloc { span, ty, element, count, elements }))
    }

    /// `to` is the span type, or a pointer type.
    pub(crate) fn finish_stackalloc(&mut self, allocation: UnconvertedStackAlloc, to: TypeId) -> Expr {
        let UnconvertedStackAlloc { span, ty, element, count, elements } = allocation;
        let kind = ExprKind::StackAlloc { count: Box::new(count), elements };
        if !self.symbols.is_pointer(to) {
            return Expr::new(kind, ty, span);
        }
        self.require_unsafe(span);
        self.convert_number(Expr::new(kind, self.symbols.pointer(element), span), to, span)
    }
}

fn known(size: &Expr) -> Option<i128> {
    size.constant.as_ref().and_then(Constant::as_integer)
}
