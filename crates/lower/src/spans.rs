//! Spans over constants, over the frame and over inline arrays.
//!
//! ```text
//! ReadOnlySpan<int> s = [1, 2];      →   s = new(data { 1, 2 }, 2)
//! Span<T> s = [a, b];                →   p = frame T[2]; p[0] = a; p[1] = b; s = new(p, 2)
//! ```

use whet_bound as bound;
use whet_lowered::{BinaryOp, Expr, ExprKind};
use whet_symbols::{Constant, Special, TypeId};

use crate::code::Code;
use crate::functions::Lowerer;
use crate::nodes::{arithmetic, default, node, offset, ordinal, wrap};

/// The most elements that a `stackalloc` gets as a fixed part of the frame, which every call pays for.
const FIXED_STACK_ELEMENTS: u32 = 256;

impl<'a> Lowerer<'a> {
    pub fn new_span(&mut self, elements: &'a [bound::Expr], ty: TypeId) -> Expr {
        if elements.is_empty() {
            return default(ty);
        }
        let element = self.code.element_of(ty);
        let scalar = self.symbols.enum_underlying(element).unwrap_or(element);
        let can_share = self.symbols.span_element(ty).is_some_and(|(_, is_readonly)| is_readonly)
            && scalar.special().is_some_and(Special::is_primitive);
        let constants: Option<Vec<Constant>> = elements.iter().map(|it| it.constant.clone()).collect();
        let first = match constants {
            Some(constants) if can_share => node(ExprKind::ConstantData(constants), self.symbols.pointer(element)),
            _ => {
                let buffer = self.code.frame_buffer(element, elements.len());
                self.initialize(&buffer, elements);
                buffer
            }
        };
        self.code.span_over(ty, first, ordinal(elements.len()))
    }

    pub fn utf8(&mut self, bytes: &[u8], ty: TypeId) -> Expr {
        let terminated = bytes.iter().chain(&[0]).map(|&byte| Constant::Int(byte.into())).collect();
        let first = node(ExprKind::ConstantData(terminated), self.symbols.pointer(TypeId::BYTE));
        self.code.span_over(ty, first, ordinal(bytes.len()))
    }

    pub fn stack_alloc(&mut self, count: &'a bound::Expr, elements: &'a [bound::Expr], ty: TypeId) -> Expr {
        let element = self.code.element_of(ty);
        let known = count.constant.as_ref().and_then(Constant::as_integer).and_then(|it| u32::try_from(it).ok());
        let count = self.expr(count);
        let count = self.code.save(count);
        // Each run of a `stackalloc` gives new memory, so only one that runs once can have a fixed place.
        let first = match known {
            Some(known @ 1..=FIXED_STACK_ELEMENTS) if !self.may_repeat => {
                self.code.frame_buffer(element, known as usize)
            }
            _ => self.code.copy(wrap(ExprKind::StackAlloc, count.clone(), self.symbols.pointer(element))),
        };
        self.initialize(&first, elements);
        if self.symbols.is_pointer(ty) { first } else { self.code.span_over(ty, first, count) }
    }

    pub fn inline_array_span(&mut self, array: Expr, ty: TypeId) -> Expr {
        let size = |ty| node(ExprKind::SizeOf(ty), TypeId::INT);
        let length = arithmetic(BinaryOp::Divide, size(array.ty), size(self.code.element_of(ty)));
        let array = if self.code.is_place(&array) { array } else { self.code.copy(array) };
        self.code.span_over(ty, self.code.address(array, false), length)
    }

    fn initialize(&mut self, buffer: &Expr, elements: &'a [bound::Expr]) {
        for (index, element) in elements.iter().enumerate() {
            let value = self.expr(element);
            self.code.store_at(buffer, index, value);
        }
    }
}

impl Code<'_> {
    /// A temporary that points to `count` elements in the frame.
    pub fn frame_buffer(&mut self, element: TypeId, count: usize) -> Expr {
        self.copy(node(ExprKind::FrameBuffer(count as u32), self.symbols.pointer(element)))
    }

    pub fn store_at(&mut self, buffer: &Expr, index: usize, value: Expr) {
        self.assign(self.deref(offset(buffer.clone(), ordinal(index))), value);
    }
}
