//! Calls to C and back, under the System V convention for x86-64.

use std::sync::atomic::{AtomicUsize, Ordering};

use whet_ir::{Signature, Type};

use crate::frames;
use crate::machine::Procedure;

pub const IS_SUPPORTED: bool = cfg!(all(target_arch = "x86_64", target_os = "linux"));

const INTEGER_REGISTERS: usize = 6;
const FLOAT_REGISTERS: usize = 8;
const THUNK_COUNT: usize = 1024;
const THUNK_SIZE: usize = 16;

static THUNK_TARGETS: [AtomicUsize; THUNK_COUNT] = [const { AtomicUsize::new(0) }; THUNK_COUNT];
static THUNKS_TAKEN: AtomicUsize = AtomicUsize::new(0);

/// The registers that carry arguments. Results come back in the first two of each kind.
#[derive(Default)]
#[repr(C)]
struct Carriers {
    integers: [i64; INTEGER_REGISTERS],
    floats: [i64; FLOAT_REGISTERS],
}

/// Hands out the registers in order.
struct Queue<'a>([std::slice::IterMut<'a, i64>; 2]);

impl<'a> Queue<'a> {
    fn new(carriers: &'a mut Carriers) -> Self {
        Queue([carriers.integers.iter_mut(), carriers.floats.iter_mut()])
    }

    /// The register for the next scalar, unless it goes on the stack.
    fn next(&mut self, ty: Type) -> Option<&'a mut i64> {
        self.0[usize::from(ty.is_float())].next()
    }
}

/// # Safety
/// `function` must be a C function of that signature, and the arguments must suit it.
pub unsafe fn call(function: usize, signature: &Signature, arguments: impl Iterator<Item = i64>) -> [i64; 2] {
    let (mut carriers, mut stack) = (Carriers::default(), Vec::new());
    let mut queue = Queue::new(&mut carriers);
    for (&ty, argument) in signature.params.iter().zip(arguments) {
        *queue.next(ty).unwrap_or_else(|| stack.push_mut(0)) = argument;
    }
    // An even count keeps the stack aligned.
    stack.resize(stack.len().next_multiple_of(2), 0);
    // SAFETY: the caller vouches for the function.
    unsafe { system::call(&mut carriers, function, stack.as_ptr(), stack.len()) };
    let (mut queue, mut results) = (Queue::new(&mut carriers), [0; 2]);
    for (result, &ty) in results.iter_mut().zip(&signature.results) {
        *result = queue.next(ty).map_or(0, |bits| ty.signed(*bits));
    }
    results
}

/// The address at which C code can call a procedure, unless there are too many.
pub fn thunk(procedure: usize) -> Option<usize> {
    let index = THUNKS_TAKEN.fetch_add(1, Ordering::Relaxed);
    THUNK_TARGETS.get(index)?.store(procedure, Ordering::Release);
    Some(first_thunk() + index * THUNK_SIZE)
}

fn first_thunk() -> usize {
    system::thunks as *const () as usize
}

/// `inside` is an address within the thunk that was called.
unsafe extern "C" fn called_back(carriers: &mut Carriers, inside: usize, mut stack: *const i64) {
    let above = stack as usize;
    let target = THUNK_TARGETS[(inside - first_thunk()) / THUNK_SIZE].load(Ordering::Acquire);
    // SAFETY: the thunk was given a procedure, and C code passed what its signature says.
    unsafe {
        let procedure = &*(target as *const Procedure);
        let Signature { params, results } = procedure.signature();
        let mut queue = Queue::new(carriers);
        let mut read = |&ty: &Type| {
            ty.signed(queue.next(ty).copied().unwrap_or_else(|| {
                stack = stack.add(1);
                *stack.sub(1)
            }))
        };
        let mut arguments = params.iter().map(&mut read);
        let thread = whet_loader::current_thread();
        let outer = std::mem::replace(&mut (*thread).interpreter_base, above);
        let given = frames::call(thread, procedure, &mut arguments).unwrap_or_default();
        (*thread).interpreter_base = outer;
        let mut queue = Queue::new(carriers);
        results
            .iter()
            .zip(given)
            .for_each(|(&ty, bits)| queue.next(ty).into_iter().for_each(|register| *register = bits));
    }
}

#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
mod system {
    use std::arch::naked_asm;

    use super::*;

    // SAFETY: it keeps the stack aligned, and restores the two callee-saved registers that it uses.
    #[unsafe(naked)]
    pub unsafe extern "C" fn call(carriers: *mut Carriers, function: usize, stack: *const i64, count: usize) {
        naked_asm!(
            "push rbp; mov rbp, rsp; push rbx; push rbx",
            "mov rbx, rdi; mov r11, rsi",
            "2: jrcxz 3f; dec rcx; push qword ptr [rdx + 8 * rcx]; jmp 2b",
            "3: mov rdi, [rbx]; mov rsi, [rbx + 8]; mov rdx, [rbx + 16]",
            "mov rcx, [rbx + 24]; mov r8, [rbx + 32]; mov r9, [rbx + 40]",
            ".irp n, 0, 1, 2, 3, 4, 5, 6, 7; movsd xmm\\n, [rbx + 48 + 8 * \\n]; .endr",
            // A variadic function wants a bound on the number of floats.
            "mov eax, 8; call r11",
            "mov [rbx], rax; mov [rbx + 8], rdx; movsd [rbx + 48], xmm0; movsd [rbx + 56], xmm1",
            "mov rbx, [rbp - 8]; leave; ret",
        )
    }

    // SAFETY: each thunk notes its own address; the common part keeps the stack aligned and saves nothing else.
    #[unsafe(naked)]
    pub unsafe extern "C" fn thunks() {
        naked_asm!(
            // `lea r11, [rip]`, then a long `jmp` to the common part, padded to the thunk's size.
            ".rept {count}; .byte 0x4c, 0x8d, 0x1d, 0, 0, 0, 0, 0xe9; .long 2f - . - 4; .long 0; .endr",
            "2: sub rsp, 120",
            "mov [rsp], rdi; mov [rsp + 8], rsi; mov [rsp + 16], rdx",
            "mov [rsp + 24], rcx; mov [rsp + 32], r8; mov [rsp + 40], r9",
            ".irp n, 0, 1, 2, 3, 4, 5, 6, 7; movsd [rsp + 48 + 8 * \\n], xmm\\n; .endr",
            "mov rdi, rsp; mov rsi, r11; lea rdx, [rsp + 128]; call {called_back}",
            "mov rax, [rsp]; mov rdx, [rsp + 8]; movsd xmm0, [rsp + 48]; movsd xmm1, [rsp + 56]",
            "add rsp, 120; ret",
            count = const THUNK_COUNT,
            called_back = sym called_back,
        )
    }
}

#[cfg(not(all(target_arch = "x86_64", target_os = "linux")))]
mod system {
    pub unsafe fn call(_: *mut super::Carriers, _: usize, _: *const i64, _: usize) {
        unreachable!("the VM does not start on this machine")
    }

    pub fn thunks() {}
}
