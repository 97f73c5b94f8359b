//! The loop that runs instructions.

use std::sync::atomic::Ordering::{Relaxed, SeqCst};
use std::sync::atomic::fence;

use whet_abi::{barrier, object};
use whet_ir::*;
use whet_loader::{Operator, answers, side_stack};

use crate::bytecode::{Code, Opcode};
use crate::frames::{Context, Outcome, call_native, collect, find_handler, pop_frame, push_frame, trace};
use crate::machine::Procedure;

/// Runs `code` in the frame at `registers` until that frame returns.
///
/// # Safety
/// The code must have come from `emit`, which keeps registers, jumps and tables in range; and it must be as safe as the
/// program is, for it reads and writes wherever it says.
pub unsafe fn execute<const TRACE: bool>(context: &Context, mut code: &Code, mut registers: *mut i64) -> Outcome {
    let mut pc = code.instructions.as_ptr();
    // SAFETY: as above.
    unsafe {
        push_frame::<TRACE>(code, registers, std::ptr::null(), registers, code);
        loop {
            let now = &*pc;
            if TRACE {
                let position = pc.offset_from_unsigned(code.instructions.as_ptr());
                trace(format_args!("{position:6}  {}", code.lines[position].0));
            }
            macro_rules! get {
                ($field:ident) => {
                    *registers.add(now.$field as usize)
                };
            }
            macro_rules! set {
                ($value:expr) => {
                    get!(a) = $value as i64
                };
            }
            macro_rules! integers {
                ($ty:ty, $right:expr, $method:ident) => {
                    set!((get!(b) as $ty).$method($right as _))
                };
            }
            macro_rules! floats {
                ($read:ident, $operator:tt) => {
                    set!(($read(get!(b)) $operator $read(get!(c))).to_bits())
                };
            }
            macro_rules! jump_if {
                ($condition:expr) => {
                    if $condition {
                        pc = pc.byte_offset(now.target as isize);
                        continue;
                    }
                };
            }
            /// Goes to the nearest handler, in this frame or a caller's.
            macro_rules! unwind {
                () => {{
                    (code, registers, pc) = find_handler::<TRACE>(code, registers, pc)?;
                    continue;
                }};
            }
            macro_rules! check {
                ($holds:expr, $fault:expr) => {
                    if !$holds {
                        context.throw($fault);
                        unwind!();
                    }
                };
            }
            macro_rules! set_new {
                ($allocation:expr) => {{
                    let object = $allocation;
                    check!(object != 0, Fault::OutOfMemory);
                    set!(object)
                }};
            }
            macro_rules! field {
                ($ty:ty, $base:ident) => {{
                    check!(get!($base) != 0 || now.c == 0, Fault::NullReference);
                    (get!($base) + i64::from(now.immediate)) as *mut $ty
                }};
            }
            macro_rules! at {
                ($ty:ty) => {
                    ((get!(b) + i64::from(now.immediate)) as *mut $ty).add(get!(c) as u32 as usize)
                };
            }
            macro_rules! check_index {
                ($array:ident, $index:ident) => {{
                    check!(get!($array) != 0, Fault::NullReference);
                    check!(
                        (get!($index) as u32) < *((get!($array) + i64::from(object::LENGTH)) as *const u32),
                        Fault::IndexOutOfRange
                    );
                }};
            }
            macro_rules! element {
                ($ty:ty) => {{
                    check_index!(b, c);
                    at!($ty)
                }};
            }
            macro_rules! site {
                ($code:expr, $instruction:expr) => {
                    $code.calls.get_unchecked($instruction.immediate as usize)
                };
            }
            macro_rules! call {
                ($procedure:expr) => {{
                    let (site, procedure) = (site!(code, now), &*($procedure as *const Procedure));
                    let (callee, frame) = (procedure.code(), registers.add(code.frame_words));
                    if frame.wrapping_add(callee.frame_words) <= context.limit {
                        site.arguments
                            .iter()
                            .enumerate()
                            .for_each(|(to, &from)| *frame.add(to) = *registers.add(from.into()));
                        push_frame::<TRACE>(callee, frame, pc, registers, code);
                        (code, registers, pc) = (callee, frame, callee.instructions.as_ptr());
                        continue;
                    }
                    if !context.call_in_new_chunk(procedure, site, registers) {
                        unwind!();
                    }
                }};
            }
            /// Returns the values of some registers.
            macro_rules! give {
                ($sources:expr) => {{
                    let (sources, frame) = ($sources, registers);
                    let link = pop_frame::<TRACE>(code, frame);
                    if link.call.is_null() {
                        return Some(collect(frame, sources));
                    }
                    (code, registers, pc) = (&*link.code, link.registers, link.call);
                    for (index, &from) in sources.iter().enumerate() {
                        *registers.add((*site!(code, *pc).results.get_unchecked(index)).into()) =
                            *frame.add(from.into());
                    }
                }};
            }

            match now.op {
                Opcode::Move => set!(get!(b)),
                Opcode::Constant => set!(now.wide()),
                Opcode::SlotAddress => set!(registers.byte_add(now.immediate as usize)),
                Opcode::ThreadState => set!(context.thread),

                Opcode::Add32 => integers!(i32, get!(c), wrapping_add),
                Opcode::Add64 => integers!(i64, get!(c), wrapping_add),
                Opcode::Sub32 => integers!(i32, get!(c), wrapping_sub),
                Opcode::Sub64 => integers!(i64, get!(c), wrapping_sub),
                Opcode::Mul32 => integers!(i32, get!(c), wrapping_mul),
                Opcode::Mul64 => integers!(i64, get!(c), wrapping_mul),
                Opcode::Div32 => integers!(i32, get!(c), wrapping_div),
                Opcode::Div64 => integers!(i64, get!(c), wrapping_div),
                Opcode::Rem32 => integers!(i32, get!(c), wrapping_rem),
                Opcode::Rem64 => integers!(i64, get!(c), wrapping_rem),
                Opcode::And => set!(get!(b) & get!(c)),
                Opcode::Or => set!(get!(b) | get!(c)),
                Opcode::Xor => set!(get!(b) ^ get!(c)),
                Opcode::AddWith32 => integers!(i32, now.immediate, wrapping_add),
                Opcode::AddWith64 => integers!(i64, now.immediate, wrapping_add),
                Opcode::MulWith32 => integers!(i32, now.immediate, wrapping_mul),
                Opcode::MulWith64 => integers!(i64, now.immediate, wrapping_mul),
                Opcode::DivWith32 => integers!(i32, now.immediate, wrapping_div),
                Opcode::RemWith32 => integers!(i32, now.immediate, wrapping_rem),
                Opcode::AndWith => set!(get!(b) & i64::from(now.immediate)),
                Opcode::XorWith => set!(get!(b) ^ i64::from(now.immediate)),
                Opcode::ShlWith32 => integers!(i32, now.immediate, wrapping_shl),
                Opcode::ShlWith64 => integers!(i64, now.immediate, wrapping_shl),
                Opcode::SShrWith32 => integers!(i32, now.immediate, wrapping_shr),
                Opcode::SShrWith64 => integers!(i64, now.immediate, wrapping_shr),
                Opcode::UShrWith32 => set!((get!(b) as u32).wrapping_shr(now.immediate as u32) as i32),
                Opcode::UShrWith64 => integers!(u64, now.immediate, wrapping_shr),
                Opcode::FAdd32 => floats!(single, +),
                Opcode::FAdd64 => floats!(double, +),
                Opcode::FSub32 => floats!(single, -),
                Opcode::FSub64 => floats!(double, -),
                Opcode::FMul32 => floats!(single, *),
                Opcode::FMul64 => floats!(double, *),
                Opcode::FDiv32 => floats!(single, /),
                Opcode::FDiv64 => floats!(double, /),
                Opcode::Sqrt64 => set!(double(get!(b)).sqrt().to_bits()),
                Opcode::Narrow8 => set!(get!(b) as i8),
                Opcode::Narrow16 => set!(get!(b) as i16),
                Opcode::Narrow32 => set!(get!(b) as i32),
                Opcode::Widen8 => set!(get!(b) as u8),
                Opcode::Widen16 => set!(get!(b) as u16),
                Opcode::Widen32 => set!(get!(b) as u32),
                Opcode::ToFloat64 => set!((get!(b) as f64).to_bits()),
                Opcode::Apply => set!(Operator(now.target as u32).apply(get!(b), get!(c), get!(immediate))),
                Opcode::Select => set!(if get!(b) != 0 { get!(c) } else { get!(immediate) }),
                Opcode::Index => set!(get!(b).wrapping_add(get!(c).wrapping_mul(now.wide()))),

                Opcode::Load8 => set!(field!(i8, b).read_unaligned()),
                Opcode::Load16 => set!(field!(i16, b).read_unaligned()),
                Opcode::Load32 => set!(field!(i32, b).read_unaligned()),
                Opcode::Load64 => set!(field!(i64, b).read_unaligned()),
                Opcode::Store8 => field!(i8, b).write_unaligned(get!(a) as i8),
                Opcode::Store16 => field!(i16, b).write_unaligned(get!(a) as i16),
                Opcode::Store32 => field!(i32, b).write_unaligned(get!(a) as i32),
                Opcode::Store64 => field!(i64, b).write_unaligned(get!(a)),
                Opcode::LoadAt8 => set!(at!(i8).read_unaligned()),
                Opcode::LoadAt16 => set!(at!(i16).read_unaligned()),
                Opcode::LoadAt32 => set!(at!(i32).read_unaligned()),
                Opcode::LoadAt64 => set!(at!(i64).read_unaligned()),
                Opcode::StoreAt8 => at!(i8).write_unaligned(get!(a) as i8),
                Opcode::StoreAt16 => at!(i16).write_unaligned(get!(a) as i16),
                Opcode::StoreAt32 => at!(i32).write_unaligned(get!(a) as i32),
                Opcode::StoreAt64 => at!(i64).write_unaligned(get!(a)),
                Opcode::LoadElement8 => set!(element!(i8).read_unaligned()),
                Opcode::LoadElement16 => set!(element!(i16).read_unaligned()),
                Opcode::LoadElement32 => set!(element!(i32).read_unaligned()),
                Opcode::LoadElement64 => set!(element!(i64).read_unaligned()),
                Opcode::StoreElement8 => element!(i8).write_unaligned(get!(a) as i8),
                Opcode::StoreElement16 => element!(i16).write_unaligned(get!(a) as i16),
                Opcode::StoreElement32 => element!(i32).write_unaligned(get!(a) as i32),
                Opcode::StoreElement64 => element!(i64).write_unaligned(get!(a)),
                Opcode::Copy => (get!(a) as *mut u8).copy_from(get!(b) as *const u8, get!(c) as usize),
                Opcode::Fill => (get!(a) as *mut u8).write_bytes(get!(b) as u8, get!(c) as usize),
                Opcode::Fence => fence(SeqCst),
                Opcode::KeepAlive => {}
                Opcode::StackAlloc => set!(side_stack::allocate(get!(b) as usize)),

                Opcode::CheckNull => check!(get!(a) != 0, Fault::NullReference),
                Opcode::CheckBounds => check!((get!(a) as u64) < get!(b) as u64, Fault::IndexOutOfRange),
                Opcode::CheckIndex => check_index!(a, b),
                Opcode::FailIf => check!(get!(a) == 0, Fault::ALL[now.immediate as usize]),
                Opcode::New => set_new!(context.new_object(get!(b), object::cell_size(get!(c) as u32))),
                Opcode::NewWith => set_new!(context.new_object(get!(b), now.immediate as u32)),
                Opcode::NewArray => {
                    set_new!((context.machine.runtime.allocate_array)(context.thread, get!(b), get!(c) as i32))
                }
                Opcode::MarkCard => {
                    let card = barrier::card((get!(a) + i64::from(now.immediate)) as usize);
                    *((context.machine.runtime.cards + card) as *mut u8) = barrier::DIRTY;
                }
                Opcode::MarkCards => (context.machine.runtime.write_barrier_range)(get!(a), get!(b)),
                Opcode::Lookup => {
                    let ask = || {
                        context.machine.answer(&*(get!(b) as *const whet_abi::Descriptor), QueryId(now.target as u32))
                    };
                    set!(answers::known(get!(b) as usize, now.immediate as u32).unwrap_or_else(ask));
                }
                Opcode::Poll if (*context.thread).stop_requested.load(Relaxed) == 0 => {}
                Opcode::Poll => (context.machine.runtime.safepoint)(),

                Opcode::Call => call!(site!(code, now).callee),
                Opcode::CallIndirect => call!(get!(target)),
                Opcode::CallNative => call_native(get!(target) as usize, site!(code, now), registers),
                Opcode::Return => give!(&[0u16; 0]),
                Opcode::ReturnOne => give!(&[now.a]),
                Opcode::ReturnMany => give!(&site!(code, now).arguments),
                Opcode::Unwind => unwind!(),
                Opcode::Unreachable => unreachable!("the IR says so"),

                Opcode::Jump => jump_if!(true),
                Opcode::Switch => {
                    pc = code
                        .instructions
                        .as_ptr()
                        .add(code.switches.get_unchecked(now.immediate as usize).target(get!(a)));
                    continue;
                }
                Opcode::IfEq => jump_if!(get!(a) == get!(b)),
                Opcode::IfNe => jump_if!(get!(a) != get!(b)),
                Opcode::IfLt => jump_if!(get!(a) < get!(b)),
                Opcode::IfLe => jump_if!(get!(a) <= get!(b)),
                Opcode::IfBelow => jump_if!((get!(a) as u64) < get!(b) as u64),
                Opcode::IfBelowOrEq => jump_if!(get!(a) as u64 <= get!(b) as u64),
                Opcode::IfEqWith => jump_if!(get!(a) == i64::from(now.immediate)),
                Opcode::IfNeWith => jump_if!(get!(a) != i64::from(now.immediate)),
                Opcode::IfLtWith => jump_if!(get!(a) < i64::from(now.immediate)),
                Opcode::IfLeWith => jump_if!(get!(a) <= i64::from(now.immediate)),
                Opcode::IfGtWith => jump_if!(get!(a) > i64::from(now.immediate)),
                Opcode::IfGeWith => jump_if!(get!(a) >= i64::from(now.immediate)),
                Opcode::IfFLt64 => jump_if!(double(get!(a)) < double(get!(b))),
                Opcode::IfFLe64 => jump_if!(double(get!(a)) <= double(get!(b))),
                Opcode::UnlessFLt64 => jump_if!(!double(get!(a)).lt(&double(get!(b)))),
                Opcode::UnlessFLe64 => jump_if!(!double(get!(a)).le(&double(get!(b)))),
            }
            pc = pc.add(1);
        }
    }
}

fn single(bits: i64) -> f32 {
    f32::from_bits(bits as u32)
}

fn double(bits: i64) -> f64 {
    f64::from_bits(bits as u64)
}
