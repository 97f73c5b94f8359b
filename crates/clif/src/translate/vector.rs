//! Vectors of at most 128 bits. Between instructions each is sixteen bytes, of which a short one uses the first.

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::{self as clif, Endianness, InstBuilder, InstructionData, MemFlagsData, types};
use whet_ir::*;

use super::memory::FLAGS;
use super::{Translator, scalar};

pub const BYTES: clif::Type = types::I8X16;
const SIZE: usize = 16;

/// What is left out, the processor has no instruction for.
pub fn is_native(op: VectorOp, lane: Type, vector: Type) -> bool {
    match op {
        VectorOp::Binary(BinaryOp::Mul) => lane != Type::I8,
        VectorOp::Convert(_) => lane.bytes() == 4,
        VectorOp::WidenLower(_) | VectorOp::WidenUpper(_) | VectorOp::Narrow => vector == Type::V128,
        _ => true,
    }
}

fn shape(lane: Type) -> clif::Type {
    scalar(lane).by(Type::V128.lanes(lane)).expect("Cranelift has every vector of 128 bits")
}

impl Translator<'_, '_> {
    pub(super) fn vector(&mut self, op: VectorOp, lane: Type, operands: &[Value]) -> clif::Value {
        let (whole, inputs) = (self.source.ty(operands[0]), self.values(operands));
        let (size, count) = (lane.bytes() as usize, whole.lanes(lane) as usize);
        let result = match op {
            VectorOp::Extract(0) if lane.is_vector() => inputs[0],
            VectorOp::Extract(index) if lane.is_vector() => self.skip(inputs[0], usize::from(index) * size),
            VectorOp::Insert(index) if lane.is_vector() => {
                let source = |at| if at / size == index.into() { SIZE + at % size } else { at };
                self.pick(inputs[0], inputs[1], source)
            }
            VectorOp::Insert(index)
                if let (Some(mut bytes), Some(bits)) = (self.known(inputs[0]), self.source.as_bits(operands[1])) =>
            {
                bytes[usize::from(index) * size..][..size].copy_from_slice(&bits.to_le_bytes()[..size]);
                self.vector_constant(bytes)
            }
            VectorOp::Splat if let Some(bits) = self.source.as_bits(operands[0]) => {
                self.vector_constant(std::array::from_fn(|at| bits.to_le_bytes()[at % size]))
            }
            VectorOp::Binary(BinaryOp::Or)
                if let Some(zero) = inputs.iter().position(|&it| self.known(it) == Some([0; SIZE])) =>
            {
                inputs[1 - zero]
            }
            _ if let Some(bytes) = self.folded(op, lane, operands, &inputs) => self.vector_constant(bytes),
            VectorOp::Shuffle => self.shuffle(inputs[0], inputs[1], lane, count),
            _ => {
                let mut inputs = inputs;
                inputs.iter_mut().for_each(|input| *input = self.view(*input, shape(lane)));
                self.on_lanes(op, lane, &inputs, count)
            }
        };
        self.view(result, BYTES)
    }

    fn on_lanes(&mut self, op: VectorOp, lane: Type, inputs: &[clif::Value], count: usize) -> clif::Value {
        let (first, last) = (inputs[0], inputs[inputs.len() - 1]);
        match op {
            VectorOp::Unary(op) => self.unary(op, first),
            VectorOp::Binary(op) => self.binary(op, first, last),
            VectorOp::Compare(op) => self.compare(op, first, last),
            VectorOp::Convert(conversion) => {
                self.convert(conversion, first, shape(op.result_lane(lane).expect("the IR is well typed")))
            }
            VectorOp::Fma => self.builder.ins().fma(first, inputs[1], last),
            VectorOp::Splat => self.builder.ins().splat(shape(lane), first),
            VectorOp::Extract(index) => self.builder.ins().extractlane(first, index),
            VectorOp::Insert(index) => self.builder.ins().insertlane(first, last, index),
            VectorOp::Signs => {
                let signs = self.builder.ins().vhigh_bits(types::I32, first);
                let signs = self.builder.ins().uextend(types::I64, signs);
                let is_short = count * (lane.bytes() as usize) < SIZE;
                if is_short { self.builder.ins().band_imm_u(signs, (1 << count) - 1) } else { signs }
            }
            VectorOp::WidenLower(Conversion::SignExtend) => self.builder.ins().swiden_low(first),
            VectorOp::WidenUpper(Conversion::SignExtend) => self.builder.ins().swiden_high(first),
            VectorOp::WidenLower(Conversion::ZeroExtend) => self.builder.ins().uwiden_low(first),
            VectorOp::WidenUpper(Conversion::ZeroExtend) => self.builder.ins().uwiden_high(first),
            VectorOp::WidenLower(_) => self.builder.ins().fvpromote_low(first),
            VectorOp::WidenUpper(_) => {
                let upper = self.skip(first, SIZE / 2);
                let upper = self.view(upper, types::F32X4);
                self.builder.ins().fvpromote_low(upper)
            }
            VectorOp::Narrow if lane.is_float() => {
                let [lower, upper] = [first, last].map(|doubles| self.builder.ins().fvdemote(doubles));
                self.pick(lower, upper, |at| at + at / (SIZE / 2) * (SIZE / 2))
            }
            VectorOp::Narrow => {
                let half = lane.bytes() as usize / 2;
                self.pick(first, last, |at| at + at / half * half)
            }
            VectorOp::Shuffle => unreachable!("a shuffle works on bytes"),
        }
    }

    /// The processor shuffles bytes, so each index becomes those of its lane's bytes.
    fn shuffle(&mut self, vector: clif::Value, indices: clif::Value, lane: Type, count: usize) -> clif::Value {
        let size = lane.bytes() as usize;
        if let Some(known) = self.known(indices) {
            let source = |at: usize| {
                let index = &known[at - at % size..][..size];
                let is_inside = usize::from(index[0]) < count && index[1..].iter().all(|&byte| byte == 0);
                if is_inside { usize::from(index[0]) * size + at % size } else { SIZE }
            };
            let zero = self.bits(Type::V128, 0);
            return if (0..SIZE).all(|at| source(at) == SIZE) { zero } else { self.pick(vector, zero, source) };
        }
        let (indices, limit) = (self.view(indices, shape(lane)), self.bits(lane, count as i64));
        let limit = self.builder.ins().splat(shape(lane), limit);
        let is_outside = self.builder.ins().icmp(IntCC::UnsignedGreaterThanOrEqual, indices, limit);
        let is_outside = self.view(is_outside, BYTES);
        let offsets = self.builder.ins().ishl_imm_u(indices, i64::from(size.ilog2()));
        let starts = self.pick(offsets, offsets, |at| at - at % size);
        let steps = self.vector_constant(std::array::from_fn(|at| (at % size) as u8));
        let sources = self.builder.ins().bor(starts, steps);
        let sources = self.builder.ins().bor(sources, is_outside);
        self.builder.ins().swizzle(vector, sources)
    }

    /// `source` says where each byte comes from. The bytes are numbered through both vectors.
    fn pick(&mut self, first: clif::Value, second: clif::Value, source: impl Fn(usize) -> usize) -> clif::Value {
        let sources: Vec<u8> = (0..SIZE).map(|at| source(at) as u8).collect();
        let second = if sources.iter().all(|&at| usize::from(at) < SIZE) { first } else { second };
        let [first, second] = [first, second].map(|vector| self.view(vector, BYTES));
        let sources = self.builder.func.dfg.immediates.push(sources.into());
        self.builder.ins().shuffle(first, second, sources)
    }

    fn skip(&mut self, vector: clif::Value, bytes: usize) -> clif::Value {
        self.pick(vector, vector, |at| (at + bytes) % SIZE)
    }

    /// A scalar stays as it is.
    fn view(&mut self, value: clif::Value, shape: clif::Type) -> clif::Value {
        match self.builder.func.dfg.value_type(value) {
            ty if ty == shape || !ty.is_vector() => value,
            _ => self.builder.ins().bitcast(shape, MemFlagsData::new().with_endianness(Endianness::Little), value),
        }
    }

    pub(super) fn vector_constant(&mut self, bytes: [u8; SIZE]) -> clif::Value {
        let constant = self.builder.func.dfg.constants.insert(bytes[..].into());
        self.builder.ins().vconst(BYTES, constant)
    }

    fn known(&self, vector: clif::Value) -> Option<[u8; SIZE]> {
        let dfg = &self.builder.func.dfg;
        let InstructionData::UnaryConst { constant_handle, .. } = dfg.insts[dfg.value_def(vector).inst()?] else {
            return None;
        };
        dfg.constants.get(constant_handle).as_slice().try_into().ok()
    }

    /// Evaluates the arithmetic that gives a shuffle its indices, which Cranelift does not.
    fn folded(&self, op: VectorOp, lane: Type, operands: &[Value], inputs: &[clif::Value]) -> Option<[u8; SIZE]> {
        let size = lane.bytes() as usize;
        let operand = |n: usize, at: usize| match self.known(inputs[n]) {
            Some(bytes) => Some(lane.signed(bytes[at..][..size].iter().rfold(0, |bits, &b| bits << 8 | i64::from(b)))),
            None => self.source.as_bits(operands[n]),
        };
        let mut result = [0; SIZE];
        for at in (0..SIZE).step_by(size) {
            let bits = match op {
                VectorOp::Unary(op) => evaluate::unary(op, lane, operand(0, at)?)?,
                VectorOp::Binary(op) => evaluate::binary(op, lane, operand(0, at)?, operand(1, at)?)?,
                VectorOp::Compare(op) => -i64::from(evaluate::compare(op, lane, operand(0, at)?, operand(1, at)?)),
                _ => return None,
            };
            result[at..][..size].copy_from_slice(&bits.to_le_bytes()[..size]);
        }
        Some(result)
    }

    /// Reads a vector of 8 or 12 bytes, and nothing beyond it.
    pub(super) fn load_short(&mut self, ty: Type, address: clif::Value, offset: i32) -> clif::Value {
        let pair = self.builder.ins().load(types::F64, FLAGS, address, offset);
        let mut vector = self.builder.ins().scalar_to_vector(types::F64X2, pair);
        if ty == Type::V96 {
            let third = self.builder.ins().load(types::F32, FLAGS, address, offset + 8);
            let floats = self.view(vector, types::F32X4);
            vector = self.builder.ins().insertlane(floats, third, 2);
        }
        self.view(vector, BYTES)
    }

    pub(super) fn store_short(&mut self, ty: Type, vector: clif::Value, address: clif::Value, offset: i32) {
        for (lane, at) in [(Type::F64, 0), (Type::F32, 8)].into_iter().filter(|&(_, at)| at < ty.bytes()) {
            let lanes = self.view(vector, shape(lane));
            let part = self.builder.ins().extractlane(lanes, (at / lane.bytes()) as u8);
            self.builder.ins().store(FLAGS, part, address, offset + at as i32);
        }
    }
}
