//! The few x86-64 instructions that baseline code is made of. Every displacement has 32 bits.

use whet_ir::Type;

/// A general register by its number, or, for the instructions that take one, the XMM register of that number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Register(pub u8);

pub const RAX: Register = Register(0);
pub const RCX: Register = Register(1);
pub const RDX: Register = Register(2);
pub const RSP: Register = Register(4);
pub const RBP: Register = Register(5);
pub const RSI: Register = Register(6);
pub const RDI: Register = Register(7);
pub const R8: Register = Register(8);
pub const R9: Register = Register(9);
pub const R10: Register = Register(10);
pub const R11: Register = Register(11);
pub const R15: Register = Register(15);

#[derive(Clone, Copy)]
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
pub const ADD: &[u8] = &[0x03];
pub const OR: &[u8] = &[0x0b];
pub const AND: &[u8] = &[0x23];
pub const SUB: &[u8] = &[0x2b];
pub const XOR: &[u8] = &[0x33];
pub const CMP: &[u8] = &[0x3b];
pub const TEST: &[u8] = &[0x85];
pub const MOV: &[u8] = &[0x8b];
pub const LEA: &[u8] = &[0x8d];
pub const IMUL: &[u8] = &[0x0f, 0xaf];

pub const FLOAT_ADD: u8 = 0x58;
pub const FLOAT_MUL: u8 = 0x59;
pub const FLOAT_SUB: u8 = 0x5c;
pub const FLOAT_DIV: u8 = 0x5e;

/// An opcode, and the number that stands in the place of a register to pick one instruction of its group.
#[derive(Clone, Copy)]
pub struct Unary(u8, u8);

pub const SHL_CL: Unary = Unary(0xd3, 4);
pub const SHR_CL: Unary = Unary(0xd3, 5);
pub const SAR_CL: Unary = Unary(0xd3, 7);
pub const DIV: Unary = Unary(0xf7, 6);
pub const IDIV: Unary = Unary(0xf7, 7);
pub const DEC: Unary = Unary(0xff, 1);
pub const CALL: Unary = Unary(0xff, 2);
pub const PUSH: Unary = Unary(0xff, 6);
pub const POP: Unary = Unary(0x8f, 0);

#[derive(Clone, Copy)]
pub enum Condition {
    Below = 2,
    AboveOrEqual,
    Equal,
    NotEqual,
    BelowOrEqual,
    Above,
    Less = 12,
    GreaterOrEqual,
    LessOrEqual,
    Greater,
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

impl Assembler {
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

    fn bytes(&mut self, bytes: &[u8]) {
        self.code.extend_from_slice(bytes);
    }

    /// A REX prefix is always there, so byte registers mean the low bytes.
    pub fn encode(&mut self, wide: bool, opcode: &[u8], register: Register, operand: impl Into<Operand>) {
        let operand = operand.into();
        let (Operand::Register(other) | Operand::Memory(other, _)) = operand;
        self.code.push(0x40 | u8::from(wide) << 3 | (register.0 >> 3) << 2 | other.0 >> 3);
        self.bytes(opcode);
        let fields = (register.0 & 7) << 3 | other.0 & 7;
        match operand {
            Operand::Register(_) => self.code.push(0xc0 | fields),
            Operand::Memory(base, displacement) => {
                self.code.push(0x80 | fields);
                self.code.extend((base == RSP).then_some(0x24));
                self.bytes(&displacement.to_le_bytes());
            }
        }
    }

    pub fn op(&mut self, opcode: &[u8], register: Register, operand: impl Into<Operand>) {
        self.encode(true, opcode, register, operand);
    }

    pub fn unary(&mut self, wide: bool, Unary(opcode, member): Unary, operand: impl Into<Operand>) {
        self.encode(wide, &[opcode], Register(member), operand);
    }

    pub fn constant(&mut self, register: Register, value: i64) {
        if let Ok(value) = i32::try_from(value) {
            self.op(&[0xc7], Register(0), register);
            self.bytes(&value.to_le_bytes());
        } else {
            self.bytes(&[0x48 | register.0 >> 3, 0xb8 | register.0 & 7]);
            self.bytes(&value.to_le_bytes());
        }
    }

    /// Reads a scalar, and extends it with its sign.
    pub fn load(&mut self, ty: Type, register: Register, operand: impl Into<Operand>) {
        self.op([&[0x0f, 0xbe][..], &[0x0f, 0xbf], &[0x63], MOV][ty.bytes().ilog2() as usize], register, operand);
    }

    pub fn load_unsigned(&mut self, ty: Type, register: Register, operand: impl Into<Operand>) {
        self.encode(
            ty.bytes() == 8,
            [&[0x0f, 0xb6][..], &[0x0f, 0xb7], MOV, MOV][ty.bytes().ilog2() as usize],
            register,
            operand,
        );
    }

    pub fn store(&mut self, ty: Type, operand: Operand, register: Register) {
        self.code.extend((ty == Type::I16).then_some(0x66));
        self.encode(ty.bytes() == 8, &[if ty == Type::I8 { 0x88 } else { 0x89 }], register, operand);
    }

    /// Extends `rax` into `rdx`, for a signed division.
    pub fn spread_sign(&mut self, wide: bool) {
        self.bytes(if wide { &[0x48, 0x99] } else { &[0x99] });
    }

    pub fn float(&mut self, ty: Type, opcode: u8, xmm: Register, operand: impl Into<Operand>) {
        self.code.push(if ty == Type::F32 { 0xf3 } else { 0xf2 });
        self.encode(false, &[0x0f, opcode], xmm, operand);
    }

    pub fn move_to_xmm(&mut self, xmm: Register, operand: impl Into<Operand>) {
        self.code.push(0x66);
        self.op(&[0x0f, 0x6e], xmm, operand);
    }

    pub fn move_from_xmm(&mut self, operand: impl Into<Operand>, xmm: Register) {
        self.code.push(0x66);
        self.op(&[0x0f, 0x7e], xmm, operand);
    }

    pub fn set(&mut self, condition: Condition, register: Register) {
        self.encode(false, &[0x0f, 0x90 | condition as u8], Register(0), register);
    }

    pub fn jump(&mut self, label: Label) {
        self.bytes(&[0xe9, 0, 0, 0, 0]);
        self.jumps.push((self.position(), label));
    }

    pub fn jump_if(&mut self, condition: Condition, label: Label) {
        self.bytes(&[0x0f, 0x80 | condition as u8, 0, 0, 0, 0]);
        self.jumps.push((self.position(), label));
    }

    /// Leaves the frame, and pops `bytes` of arguments.
    pub fn leave(&mut self, bytes: u16) {
        self.bytes(&[0xc9, 0xc2]);
        self.bytes(&bytes.to_le_bytes());
    }

    pub fn fence(&mut self) {
        self.bytes(&[0x0f, 0xae, 0xf0]);
    }

    pub fn trap(&mut self) {
        self.bytes(&[0x0f, 0x0b]);
    }
}
