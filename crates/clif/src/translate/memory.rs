//! Addresses, loads, stores, block moves and atomics.

use cranelift_codegen::ir::{self as clif, AtomicRmwOp, InstBuilder, MemFlagsData, types};
use smallvec::SmallVec;
use whet_abi::WORD;
use whet_ir::*;

use super::{POINTER, Translator, scalar};

pub const FLAGS: MemFlagsData = MemFlagsData::new().with_notrap();

/// The most bytes that are copied or zeroed without a call.
const INLINE_LIMIT: i64 = 64;

impl Translator<'_, '_> {
    pub(super) fn index(&mut self, base: Value, index: Value, scale: u32) -> clif::Value {
        let (base, index) = (self.value(base), self.value(index));
        let distance = match scale {
            1 => index,
            _ if scale.is_power_of_two() => self.builder.ins().ishl_imm_u(index, i64::from(scale.ilog2())),
            _ => self.builder.ins().imul_imm_u(index, i64::from(scale)),
        };
        self.builder.ins().iadd(base, distance)
    }

    pub(super) fn load(&mut self, address: Value, offset: i32, access: Access, ty: Type) -> clif::Value {
        let address = self.value(address);
        if matches!(ty, Type::V64 | Type::V96) {
            return self.load_short(ty, address, offset);
        }
        if !access.volatile {
            return self.builder.ins().load(scalar(ty), FLAGS, address, offset);
        }
        let address = self.builder.ins().iadd_imm_s(address, i64::from(offset));
        let bits = self.builder.ins().atomic_load(scalar(ty).as_int(), FLAGS, address);
        self.bitcast(bits, scalar(ty))
    }

    pub(super) fn store(&mut self, address: Value, offset: i32, value: Value, access: Access) {
        let (ty, address, value) = (self.source.ty(value), self.value(address), self.value(value));
        if matches!(ty, Type::V64 | Type::V96) {
            self.store_short(ty, value, address, offset);
        } else if access.volatile {
            let address = self.builder.ins().iadd_imm_s(address, i64::from(offset));
            let bits = self.bitcast(value, scalar(ty).as_int());
            self.builder.ins().atomic_store(FLAGS, bits, address);
        } else {
            self.builder.ins().store(FLAGS, value, address, offset);
        }
    }

    /// The offsets and types of the integers that make up a small constant size.
    fn pieces(&self, size: Value) -> Option<SmallVec<[(i32, Type); 8]>> {
        let size = self.source.as_bits(size).filter(|size| (0..=INLINE_LIMIT).contains(size))? as u32;
        let (mut pieces, mut done) = (SmallVec::new(), 0);
        for ty in [Type::I64, Type::I32, Type::I16, Type::I8] {
            while size - done >= ty.bytes() {
                pieces.push((done as i32, ty));
                done += ty.bytes();
            }
        }
        Some(pieces)
    }

    pub(super) fn copy(&mut self, to: Value, from: Value, size: Value) {
        let (to, from) = (self.value(to), self.value(from));
        let Some(pieces) = self.pieces(size) else {
            let size = self.value(size);
            self.call_host(host!(libc::memmove), &[to, from, size]);
            return;
        };
        // All is read before anything is written, since the ranges may overlap.
        let load = |&(offset, ty): &(i32, Type)| (offset, self.builder.ins().load(scalar(ty), FLAGS, from, offset));
        for (offset, value) in pieces.iter().map(load).collect::<SmallVec<[_; 8]>>() {
            self.builder.ins().store(FLAGS, value, to, offset);
        }
    }

    pub(super) fn fill(&mut self, to: Value, byte: Value, size: Value) {
        let to = self.value(to);
        let Some(pieces) = self.pieces(size).filter(|_| self.source.as_bits(byte) == Some(0)) else {
            let (byte, size) = (self.value(byte), self.value(size));
            let byte = self.builder.ins().uextend(types::I32, byte);
            self.call_host(host!(libc::memset), &[to, byte, size]);
            return;
        };
        for (offset, ty) in pieces {
            let zero = self.bits(ty, 0);
            self.builder.ins().store(FLAGS, zero, to, offset);
        }
    }

    pub(super) fn compare_exchange(&mut self, address: Value, expected: Value, replacement: Value) -> clif::Value {
        let [address, expected, replacement] = [address, expected, replacement].map(|value| self.value(value));
        self.builder.ins().atomic_cas(FLAGS, address, expected, replacement)
    }

    pub(super) fn atomic(&mut self, op: AtomicOp, address: Value, value: Value) -> clif::Value {
        let (ty, address, value) = (self.source.ty(value), self.value(address), self.value(value));
        let op = match op {
            AtomicOp::Exchange => AtomicRmwOp::Xchg,
            AtomicOp::Add => AtomicRmwOp::Add,
            AtomicOp::And => AtomicRmwOp::And,
            AtomicOp::Or => AtomicRmwOp::Or,
        };
        self.builder.ins().atomic_rmw(scalar(ty), FLAGS, op, address, value)
    }

    pub(super) fn fence(&mut self) {
        self.builder.ins().fence();
    }

    /// A store is the cheapest use that Cranelift keeps.
    pub(super) fn keep_alive(&mut self, value: Value) {
        let (value, slot) = (self.value(value), self.slot(WORD, WORD));
        let address = self.builder.ins().stack_addr(POINTER, slot, 0);
        self.builder.ins().store(FLAGS, value, address, 0);
    }
}
