//! Compression in the DEFLATE format of RFC 1951, a piece at a time.

use alloc::boxed::Box;

use zlib_rs::{Deflate, DeflateFlush, Inflate, InflateFlush, Status};

use super::{span, span_mut};

/// The largest window, of 32 KB.
const WINDOW_BITS: u8 = 15;

pub enum Coder {
    Compressing(Deflate),
    Expanding(Inflate),
}

/// The layout of `Whet.CodingStep`. The service replaces each length by how much of it was used.
#[repr(C)]
pub struct Step {
    input: *const u8,
    output: *mut u8,
    input_length: i32,
    output_length: i32,
}

/// Starts to compress at this level, or to expand if it is negative. `zlib` adds the wrapping of RFC 1950.
#[unsafe(no_mangle)]
pub extern "C" fn whet_deflate_start(level: i32, zlib: i32) -> Box<Coder> {
    Box::new(match level {
        ..0 => Coder::Expanding(Inflate::new(zlib != 0, WINDOW_BITS)),
        _ => Coder::Compressing(Deflate::new(level, zlib != 0, WINDOW_BITS)),
    })
}

/// `flush` is 0 for none, 1 to give out all so far, and 2 to finish. Returns 1 at the end, -1 for bad data, and else 0.
///
/// # Safety
/// The step's pointers form spans with their lengths.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_deflate_step(coder: &mut Coder, step: &mut Step, flush: i32) -> i32 {
    // SAFETY: the caller's promise.
    let (input, output) = unsafe { (span(step.input, step.input_length), span_mut(step.output, step.output_length)) };
    let flush = [DeflateFlush::NoFlush, DeflateFlush::SyncFlush, DeflateFlush::Finish][flush.clamp(0, 2) as usize];
    let (read, written) = coder.totals();
    let status = match coder {
        Coder::Compressing(state) => state.compress(input, output, flush).ok(),
        Coder::Expanding(state) => state.decompress(input, output, InflateFlush::NoFlush).ok(),
    };
    (step.input_length, step.output_length) = ((coder.totals().0 - read) as i32, (coder.totals().1 - written) as i32);
    status.map_or(-1, |status| (status == Status::StreamEnd).into())
}

impl Coder {
    /// The bytes read and written so far.
    fn totals(&self) -> (u64, u64) {
        match self {
            Self::Compressing(state) => (state.total_in(), state.total_out()),
            Self::Expanding(state) => (state.total_in(), state.total_out()),
        }
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_deflate_end(_: Box<Coder>) {}

/// Extends a CRC-32 by these bytes.
///
/// # Safety
/// `bytes` and `length` are a span.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_crc32(so_far: u32, bytes: *const u8, length: i32) -> u32 {
    // SAFETY: the caller's promise.
    zlib_rs::crc32::crc32(so_far, unsafe { span(bytes, length) })
}
