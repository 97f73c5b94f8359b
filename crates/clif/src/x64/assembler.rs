//! Encodes the few x86-64 instructions that whet's own code is made of.

use whet_ir::Type;

/// The general registers are numbered from 0, and those for floats from 16.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Register(pub u8);

pub const RAX: Register = Register(0);
pub const RCX: Register = Register(1);
pub const RDX: Register = Register(2);
pub const RBX: Register = Register(3);
pub const RSP: Register = Register(4);
pub const RBP: Register = Register(5);
pub const RSI: Register = Register(6);
pub const RDI: Register = Register(7);
pub const R8: Register = Register(8);
pub const R9: Register = Register(9);
pub const R10: Register = Register(10);
pub const R11: Register = Register(11);
pub const R12: Register = Register(12);
pub const R13: Register = Register(13);
pub const R14: Register = Register(14);
pub const R15: Register = Register(15);

pub const fn xmm(number: u8) -> Register {
    Register(16 + number)
}

impl Register {
    pub const COUNT: usize = 32;

    pub fn is_xmm(self) -> bool {
        self.0 >= xmm(0).0
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    fn low_bits(self) -> u8 {
        self.0 & 7
    }

    fn high_bit(self) -> u8 {
        self.0 >> 3 & 1
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Operand {
    Register(Register),
    Memory(Register, i32),
}

impl From<Register> for Operand {
    fn from(register: Register) -> Operand {
        Operand::Register(register)
    }
}

/// The opcodes of `register op= operand`.
pub const TEST: &[u8] = &[0x85];
pub const MOV: &[u8] = &[0x8b];
pub const LEA: &[u8] = &[0x8d];
pub const IMUL: &[u8] = &[0x0f, 0xaf];
pub const MOVAPS: &[u8] = &[0x0f, 0x28];
pub const XORPS: &[u8] = &[0x0f, 0x57];

/// What takes a register, memory or a number on its right.
#[derive(Clone, Copy)]
pub enum Arithmetic {
    Add = 0,
    Or = 1,
    And = 4,
    Sub = 5,
    Xor = 6,
    Compare = 7,
}

/// For one float of either width.
#[derive(Clone, Copy)]
pub enum Scalar {
    FromInteger = 0x2a,
    ToInteger = 0x2c,
    Sqrt = 0x51,
    Add = 0x58,
    Mul = 0x59,
    ToOtherWidth = 0x5a,
    Sub = 0x5c,
    Div = 0x5e,
}

#[derive(Clone, Copy)]
pub enum Shift {
    RotateLeft = 0,
    RotateRight = 1,
    Left = 4,
    UnsignedRight = 5,
    SignedRight = 7,
}

/// An opcode, and the number that stands in the place of a register to pick one instruction of its group.
#[derive(Clone, Copy)]
pub struct Unary(u8, u8);

pub const NOT: Unary = Unary(0xf7, 2);
pub const NEG: Unary = Unary(0xf7, 3);
pub const WIDENING_MUL: Unary = Unary(0xf7, 4);
pub const WIDENING_IMUL: Unary = Unary(0xf7, 5);
pub const DIV: Unary = Unary(0xf7, 6);
pub const IDIV: Unary = Unary(0xf7, 7);
pub const DEC: Unary = Unary(0xff, 1);
pub const CALL: Unary = Unary(0xff, 2);
pub const JUMP: Unary = Unary(0xff, 4);
pub const PUSH: Unary = Unary(0xff, 6);

#[derive(Clone, Copy)]
pub struct Condition(u8);

impl Condition {
    pub const OVERFLOW: Condition = Condition(0);
    pub const BELOW: Condition = Condition(2);
    pub const EQUAL: Condition = Condition(4);
    pub const ABOVE: Condition = Condition(7);
    pub const LESS: Condition = Condition(12);
    pub const GREATER: Condition = Condition(15);
}

impl std::ops::Not for Condition {
    type Output = Condition;

    fn not(self) -> Condition {
        Condition(self.0 ^ 1)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Label(pub usize);

#[derive(Default)]
pub struct Assembler {
    code: Vec<u8>,
    labels: Vec<usize>,
    /// The end of each jump, and its target.
    jumps: Vec<(usize, Label)>,
}

/// Whether an instruction needs 64 bits for such a value.
pub fn is_wide(ty: Type) -> bool {
    ty.bytes() == 8
}

impl Assembler {
    /// The first labels exist from the start.
    pub fn new(labels: usize, expected_bytes: usize) -> Assembler {
        Assembler { code: Vec::with_capacity(expected_bytes), labels: vec![0; labels], jumps: Vec::new() }
    }

    pub fn finish(mut self) -> Vec<u8> {
        for (end, label) in std::mem::take(&mut self.jumps) {
            self.patch(end, self.labels[label.0] as i32 - end as i32);
        }
        self.code
    }

    pub fn position(&self) -> usize {
        self.code.len()
    }

    /// Replaces the 32 bits before `end`.
    pub fn patch(&mut self, end: usize, value: i32) {
        self.code[end - size_of::<i32>()..end].copy_from_slice(&value.to_le_bytes());
    }

    pub fn label(&mut self) -> Label {
        self.labels.push(0);
        Label(self.labels.len() - 1)
    }

    pub fn bind(&mut self, label: Label) {
        self.labels[label.0] = self.position();
    }

    #[inline]
    fn bytes<const N: usize>(&mut self, bytes: [u8; N]) {
        self.code.extend(bytes);
    }

    /// A REX prefix is always there, so byte registers mean the low bytes.
    #[inline]
    pub fn op(&mut self, wide: bool, opcode: &[u8], register: Register, operand: impl Into<Operand>) {
        self.encode(wide, opcode, register, operand.into());
    }

    fn encode(&mut self, wide: bool, opcode: &[u8], register: Register, operand: Operand) {
        let (Operand::Register(other) | Operand::Memory(other, _)) = operand;
        self.code.push(0x40 | u8::from(wide) << 3 | register.high_bit() << 2 | other.high_bit());
        opcode.iter().for_each(|&byte| self.code.push(byte));
        let fields = register.low_bits() << 3 | other.low_bits();
        let Operand::Memory(base, displacement) = operand else { return self.code.push(0xc0 | fields) };
        let short = i8::try_from(displacement);
        self.code.push(if short.is_ok() { 0x40 } else { 0x80 } | fields);
        if base.low_bits() == RSP.low_bits() {
            self.code.push(0x24);
        }
        match short {
            Ok(short) => self.code.push(short as u8),
            Err(_) => self.bytes(displacement.to_le_bytes()),
        }
    }

    pub fn unary(&mut self, wide: bool, Unary(opcode, member): Unary, operand: impl Into<Operand>) {
        self.op(wide, &[opcode], Register(member), operand);
    }

    pub fn arithmetic(&mut self, wide: bool, op: Arithmetic, register: Register, operand: impl Into<Operand>) {
        self.op(wide, &[(op as u8) << 3 | 3], register, operand);
    }

    pub fn arithmetic_with(&mut self, wide: bool, op: Arithmetic, operand: impl Into<Operand>, number: i32) {
        let short = i8::try_from(number);
        self.unary(wide, Unary(if short.is_ok() { 0x83 } else { 0x81 }, op as u8), operand);
        match short {
            Ok(short) => self.code.push(short as u8),
            Err(_) => self.bytes(number.to_le_bytes()),
        }
    }

    pub fn test_byte(&mut self, operand: Operand) {
        self.unary(false, Unary(0x80, Arithmetic::Compare as u8), operand);
        self.code.push(0);
    }

    /// By `cl`, unless there is a count.
    pub fn shift(&mut self, wide: bool, shift: Shift, register: Register, count: Option<u8>) {
        self.unary(wide, Unary(if count.is_some() { 0xc1 } else { 0xd3 }, shift as u8), register);
        self.code.extend(count);
    }

    /// `register = operand * number`
    pub fn multiply_with(&mut self, wide: bool, register: Register, operand: Operand, number: i32) {
        self.op(wide, &[0x69], register, operand);
        self.bytes(number.to_le_bytes());
    }

    /// `register = base + index * scale`, where the scale is 1, 2, 4 or 8.
    pub fn scaled_sum(&mut self, register: Register, base: Register, index: Register, scale: u32) {
        let prefix = 0x48 | register.high_bit() << 2 | index.high_bit() << 1 | base.high_bit();
        let scaled = (scale.ilog2() as u8) << 6 | index.low_bits() << 3 | base.low_bits();
        self.bytes([prefix, LEA[0], 0x44 | register.low_bits() << 3, scaled, 0]);
    }

    /// It leaves the flags as they are.
    pub fn constant(&mut self, register: Register, value: i64) {
        if let Ok(value) = u32::try_from(value) {
            self.bytes([0x40 | register.high_bit(), 0xb8 | register.low_bits()]);
            self.bytes(value.to_le_bytes());
        } else if let Ok(value) = i32::try_from(value) {
            self.store_number(Type::I64, register.into(), value);
        } else {
            self.bytes([0x48 | register.high_bit(), 0xb8 | register.low_bits()]);
            self.bytes(value.to_le_bytes());
        }
    }

    /// Reads a scalar, and extends it to a word with its sign.
    pub fn load_signed(&mut self, ty: Type, register: Register, operand: Operand) {
        let opcode = [&[0x0f, 0xbe][..], &[0x0f, 0xbf], &[0x63], MOV][ty.bytes().ilog2() as usize];
        self.op(true, opcode, register, operand);
    }

    /// Reads a scalar into a register of either kind, and extends it with zeros.
    pub fn load(&mut self, ty: Type, register: Register, operand: Operand) {
        if register.is_xmm() {
            self.code.push(0x66);
            return self.op(is_wide(ty), &[0x0f, 0x6e], register, operand);
        }
        let opcode = [&[0x0f, 0xb6][..], &[0x0f, 0xb7], MOV, MOV][ty.bytes().ilog2() as usize];
        self.op(is_wide(ty), opcode, register, operand);
    }

    /// Writes a scalar from a register of either kind.
    pub fn store(&mut self, ty: Type, operand: Operand, register: Register) {
        if ty == Type::I16 || register.is_xmm() {
            self.code.push(0x66);
        }
        let opcode: &[u8] = match ty {
            _ if register.is_xmm() => &[0x0f, 0x7e],
            Type::I8 => &[0x88],
            _ => &[0x89],
        };
        self.op(is_wide(ty), opcode, register, operand);
    }

    pub fn store_number(&mut self, ty: Type, operand: Operand, number: i32) {
        self.code.extend((ty == Type::I16).then_some(0x66));
        self.unary(is_wide(ty), Unary(if ty == Type::I8 { 0xc6 } else { 0xc7 }, 0), operand);
        self.code.extend_from_slice(&number.to_le_bytes()[..ty.bytes().min(4) as usize]);
    }

    /// Compares `rax` with the memory, which gets `replacement` if they are equal. `rax` gets what was there.
    pub fn compare_exchange(&mut self, ty: Type, memory: Operand, replacement: Register) {
        self.code.push(0xf0);
        self.code.extend((ty == Type::I16).then_some(0x66));
        self.op(is_wide(ty), &[0x0f, if ty == Type::I8 { 0xb0 } else { 0xb1 }], replacement, memory);
    }

    /// Extends `rax` into `rdx`, for a signed division.
    pub fn spread_sign(&mut self, wide: bool) {
        self.bytes([0x40 | u8::from(wide) << 3, 0x99]);
    }

    /// `float` is the type of the floats that it reads, or else gives. `wide` describes an integer.
    pub fn scalar(&mut self, float: Type, op: Scalar, wide: bool, register: Register, operand: Operand) {
        self.code.push(if float == Type::F32 { 0xf3 } else { 0xf2 });
        self.op(wide, &[0x0f, op as u8], register, operand);
    }

    /// Sets the flags as unsigned integers would. A NaN is both below and equal.
    pub fn compare_floats(&mut self, ty: Type, register: Register, operand: Operand) {
        self.code.extend(is_wide(ty).then_some(0x66));
        self.op(false, &[0x0f, 0x2e], register, operand);
    }

    /// Gives [`Condition::EQUAL`] its true meaning after [`Self::compare_floats`]. It uses `rax` and `rcx`.
    pub fn rule_out_nan(&mut self) {
        const UNORDERED: Condition = Condition(10);
        self.set(UNORDERED, RAX);
        self.set(!Condition::EQUAL, RCX);
        self.op(false, &[0x0a], RAX, RCX);
    }

    pub fn set(&mut self, condition: Condition, register: Register) {
        self.op(false, &[0x0f, 0x90 | condition.0], Register(0), register);
    }

    pub fn move_if(&mut self, condition: Condition, to: Register, from: Register) {
        self.op(true, &[0x0f, 0x40 | condition.0], to, from);
    }

    fn towards<const N: usize>(&mut self, opcode: [u8; N], label: Label) {
        self.bytes(opcode);
        self.bytes([0; size_of::<i32>()]);
        self.jumps.push((self.position(), label));
    }

    pub fn jump(&mut self, label: Label) {
        self.towards([0xe9], label);
    }

    pub fn jump_if(&mut self, condition: Condition, label: Label) {
        self.towards([0x0f, 0x80 | condition.0], label);
    }

    /// Calls the address that lies at the label.
    pub fn call_through(&mut self, label: Label) {
        self.towards([0xff, 0x15], label);
    }

    pub fn word(&mut self, word: usize) {
        self.bytes(word.to_le_bytes());
    }

    /// Leaves the frame, and pops `bytes` of arguments.
    pub fn leave(&mut self, bytes: u16) {
        self.bytes([0xc9, if bytes == 0 { 0xc3 } else { 0xc2 }]);
        if bytes != 0 {
            self.bytes(bytes.to_le_bytes());
        }
    }

    pub fn fence(&mut self) {
        self.bytes([0x0f, 0xae, 0xf0]);
    }

    pub fn trap(&mut self) {
        self.bytes([0x0f, 0x0b]);
    }
}
