//! The instructions that only compute. The rare ones call an [`Operator`].

use whet_ir::*;
use whet_loader::Operator;

use super::Generator;
use super::assembler::*;
use super::helpers::Helper;
use super::moves::Source;

impl Generator<'_> {
    pub(super) fn unary(&mut self, inst: &Inst, op: UnaryOp, value: Value, result: Value) {
        let (ty, mut target) = (self.function.ty(result), self.target(result));
        match op {
            UnaryOp::Neg | UnaryOp::Not => {
                self.fetch(target, value);
                self.asm.unary(is_wide(ty), if op == UnaryOp::Neg { NEG } else { NOT }, target);
            }
            UnaryOp::FNeg | UnaryOp::FAbs => {
                let sign = 1 << (ty.bits() - 1);
                let (op, mask) = if op == UnaryOp::FNeg { (Arithmetic::Xor, sign) } else { (Arithmetic::And, !sign) };
                target = RAX;
                self.fetch(RAX, value);
                self.asm.constant(RCX, mask);
                self.asm.arithmetic(is_wide(ty), op, RAX, RCX);
            }
            UnaryOp::Sqrt => {
                self.fetch(target, value);
                self.asm.scalar(ty, Scalar::Sqrt, false, target, target.into());
            }
            _ => return self.apply_operator(inst, result),
        }
        self.define(result, target);
    }

    pub(super) fn binary(&mut self, inst: &Inst, op: BinaryOp, operands: [Value; 2], result: Value) {
        use BinaryOp::*;
        let target = self.target(result);
        let computed = match op {
            Add | Sub | Mul | And | Or | Xor => self.wrapping(op, operands, target),
            FAdd => self.float(Scalar::Add, operands, target),
            FSub => self.float(Scalar::Sub, operands, target),
            FMul => self.float(Scalar::Mul, operands, target),
            FDiv => self.float(Scalar::Div, operands, target),
            _ if self.function.ty(result).bytes() < 4 => return self.apply_operator(inst, result),
            Shl => self.shift(Shift::Left, operands, target),
            SShr => self.shift(Shift::SignedRight, operands, target),
            UShr => self.shift(Shift::UnsignedRight, operands, target),
            RotateLeft => self.shift(Shift::RotateLeft, operands, target),
            RotateRight => self.shift(Shift::RotateRight, operands, target),
            SDiv | SRem | UDiv | URem | SMulHigh | UMulHigh => self.double_width(op, operands),
        };
        self.define(result, computed);
    }

    /// This and the next few give the register in which they leave the result.
    fn wrapping(&mut self, op: BinaryOp, [mut left, mut right]: [Value; 2], mut target: Register) -> Register {
        let (wide, is_target) = (is_wide(self.function.ty(left)), |value| self.homes.of(value) == Some(target.into()));
        if op != BinaryOp::Sub && (is_target(right) || self.function.as_bits(left).is_some()) {
            (left, right) = (right, left);
        }
        if is_target(right) && !is_target(left) {
            target = RAX;
        }
        self.fetch(target, left);
        let op = match op {
            BinaryOp::Add => Arithmetic::Add,
            BinaryOp::Sub => Arithmetic::Sub,
            BinaryOp::And => Arithmetic::And,
            BinaryOp::Or => Arithmetic::Or,
            BinaryOp::Xor => Arithmetic::Xor,
            _ => {
                let right = self.operand(RCX, right);
                self.asm.op(wide, IMUL, target, right);
                return target;
            }
        };
        self.combine(wide, op, target, right);
        target
    }

    fn combine(&mut self, wide: bool, op: Arithmetic, left: Register, right: Value) {
        match self.function.as_bits(right).and_then(|bits| bits.try_into().ok()) {
            Some(number) => self.asm.arithmetic_with(wide, op, left, number),
            None => {
                let right = self.operand(RCX, right);
                self.asm.arithmetic(wide, op, left, right);
            }
        }
    }

    fn float(&mut self, op: Scalar, [left, right]: [Value; 2], target: Register) -> Register {
        let right = self.operand(xmm(1), right);
        let target = if right == target.into() { xmm(0) } else { target };
        self.fetch(target, left);
        self.asm.scalar(self.function.ty(left), op, false, target, right);
        target
    }

    fn shift(&mut self, shift: Shift, [left, right]: [Value; 2], target: Register) -> Register {
        let count = self.function.as_bits(right).map(|count| count as u8);
        if count.is_none() {
            self.fetch(RCX, right);
        }
        self.fetch(target, left);
        self.asm.shift(is_wide(self.function.ty(left)), shift, target, count);
        target
    }

    /// What works on `rdx` and `rax` together.
    fn double_width(&mut self, op: BinaryOp, [left, right]: [Value; 2]) -> Register {
        use BinaryOp::*;
        let (wide, right) = (is_wide(self.function.ty(left)), self.operand(RCX, right));
        self.fetch(RAX, left);
        let instruction = match op {
            SDiv | SRem => {
                self.asm.spread_sign(wide);
                IDIV
            }
            UDiv | URem => {
                self.asm.constant(RDX, 0);
                DIV
            }
            SMulHigh => WIDENING_IMUL,
            _ => WIDENING_MUL,
        };
        self.asm.unary(wide, instruction, right);
        if matches!(op, SDiv | UDiv) { RAX } else { RDX }
    }

    pub(super) fn convert(&mut self, inst: &Inst, op: Conversion, value: Value, result: Value) {
        let (from, to, mut target) = (self.function.ty(value), self.function.ty(result), self.target(result));
        match op {
            Conversion::Truncate | Conversion::Bitcast => {
                let source = self.source(value);
                return self.define(result, if let Source::Number(bits) = source { number(to, bits) } else { source });
            }
            Conversion::SignExtend => self.extend(target, from, self.source(value)),
            Conversion::ZeroExtend => self.extend_with_zeros(target, value),
            Conversion::SignedToFloat => {
                self.extend(RAX, from, self.source(value));
                self.word_to_float(to, target);
            }
            Conversion::UnsignedToFloat if !is_wide(from) => {
                self.extend_with_zeros(RAX, value);
                self.word_to_float(to, target);
            }
            Conversion::FloatToFloat => {
                self.fetch(target, value);
                self.asm.scalar(from, Scalar::ToOtherWidth, false, target, target.into());
            }
            Conversion::FloatToSigned => {
                let operand = self.operand(xmm(0), value);
                target = RAX;
                self.asm.scalar(from, Scalar::ToInteger, is_wide(to), RAX, operand);
                // What does not fit gives the least integer, and only that overflows here.
                self.asm.arithmetic_with(is_wide(to), Arithmetic::Compare, RAX, 1);
                self.call_helper_if(Condition::OVERFLOW, self.operator(inst));
            }
            Conversion::UnsignedToFloat | Conversion::FloatToUnsigned => return self.apply_operator(inst, result),
        }
        self.define(result, target);
    }

    /// Puts the bits in a general register, extended to a word with their sign.
    pub(super) fn extend(&mut self, register: Register, ty: Type, source: Source) {
        match source {
            Source::Place(place) if !ty.is_float() => self.asm.load_signed(ty, register, place),
            Source::Place(_) => self.asm.copy(ty, register, source),
            Source::Number(_) | Source::InFrame(_) => self.asm.copy(Type::I64, register, source),
        }
    }

    fn extend_with_zeros(&mut self, register: Register, value: Value) {
        let operand = self.operand(RAX, value);
        self.asm.load(self.function.ty(value), register, operand);
    }

    /// From `rax`. The conversion would wait for whatever last wrote the register, were that not cleared first.
    fn word_to_float(&mut self, ty: Type, target: Register) {
        self.asm.op(false, XORPS, target, target);
        self.asm.scalar(ty, Scalar::FromInteger, true, target, RAX.into());
    }

    /// Sets the flags, and gives the condition that then stands for the answer.
    pub(super) fn compare(&mut self, op: Comparison, left: Value, right: Value) -> Condition {
        use Comparison::*;
        let ty = self.function.ty(left);
        let is_constant = |value| self.function.as_bits(value).is_some();
        if matches!(op, FLt | FLe) || (!op.is_float() && is_constant(left) && !is_constant(right)) {
            return self.compare(op.swapped(), right, left);
        }
        if op.is_float() {
            let (left, right) = (self.register(xmm(0), left), self.operand(xmm(1), right));
            self.asm.compare_floats(ty, left, right);
            if matches!(op, FEq | FNe) {
                self.asm.rule_out_nan();
            }
        } else if ty.bytes() < 4 {
            // Extending with the sign keeps both orders.
            self.extend(RAX, ty, self.source(left));
            self.extend(RCX, ty, self.source(right));
            self.asm.arithmetic(false, Arithmetic::Compare, RAX, RCX);
        } else {
            let left = self.register(RAX, left);
            self.combine(is_wide(ty), Arithmetic::Compare, left, right);
        }
        match op {
            Eq | FEq => Condition::EQUAL,
            Ne | FNe => !Condition::EQUAL,
            SLt => Condition::LESS,
            SGe => !Condition::LESS,
            SGt => Condition::GREATER,
            SLe => !Condition::GREATER,
            ULt | FLt => Condition::BELOW,
            UGe | FGe => !Condition::BELOW,
            UGt | FGt => Condition::ABOVE,
            ULe | FLe => !Condition::ABOVE,
        }
    }

    pub(super) fn overflows(&mut self, op: OverflowOp, left: Value, right: Value) -> Condition {
        match op {
            OverflowOp::UMul => self.double_width(BinaryOp::UMulHigh, [left, right]),
            _ => self.wrapping(op.wrapping(), [left, right], RAX),
        };
        if matches!(op, OverflowOp::UAdd | OverflowOp::USub) { Condition::BELOW } else { Condition::OVERFLOW }
    }

    pub(super) fn define_condition(&mut self, result: Value, condition: Condition, next_condition: Option<Value>) {
        if next_condition == Some(result) && self.lifetimes.values[result.index()].uses == 1 {
            self.flags = Some(condition);
        } else {
            self.asm.set(condition, RAX);
            self.define(result, RAX);
        }
    }

    pub(super) fn test(&mut self, condition: Value) -> Condition {
        self.flags.take().unwrap_or_else(|| {
            let operand = self.operand(RAX, condition);
            self.asm.test_byte(operand);
            !Condition::EQUAL
        })
    }

    pub(super) fn select(&mut self, condition: Value, then: Value, otherwise: Value, result: Value) {
        let condition = self.test(condition);
        self.fetch(RAX, otherwise);
        self.fetch(RCX, then);
        self.asm.move_if(condition, RAX, RCX);
        self.define(result, RAX);
    }

    pub(super) fn fma(&mut self, operands: [Value; 3], result: Value) {
        (0..).zip(operands).for_each(|(number, value)| self.fetch(xmm(number), value));
        let name = if is_wide(self.function.ty(result)) { "fma" } else { "fmaf" };
        self.call_helper(Helper::at(whet_runtime::resolve(name).expect("the runtime has it") as usize));
        self.define(result, xmm(0));
    }

    fn operator(&self, inst: &Inst) -> Helper {
        let operator = Operator::of(self.function, inst).expect("the instruction has an operator");
        let mut helper = Helper::at(Operator::apply as *const () as usize).number(operator.0.into());
        inst.op.for_each_operand(|value| helper.arguments.push(self.argument(value)));
        helper
    }

    pub(super) fn apply_operator(&mut self, inst: &Inst, result: Value) {
        self.call_helper(self.operator(inst));
        self.define(result, RAX);
    }
}

fn number(ty: Type, bits: i64) -> Source {
    Source::Number(ty.signed(bits))
}
