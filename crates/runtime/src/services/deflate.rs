//! Compression in the DEFLATE format of RFC 1951, a piece at a time.

use alloc::boxed::Box;

use miniz_oxide::deflate::core::CompressorOxide;
use miniz_oxide::inflate::stream::InflateState;
use miniz_oxide::{DataFormat, MZError, MZFlush, MZStatus, deflate, inflate};

use super::{span, span_mut};

pub enum Coder {
    Compressing(Box<CompressorOxide>),
    Expanding(Box<InflateState>),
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
    let format = if zlib != 0 { DataFormat::Zlib } else { DataFormat::Raw };
    Box::new(u8::try_from(level).map_or_else(
        |_| Coder::Expanding(InflateState::new_boxed(format)),
        |level| {
            let mut compressor = Box::<CompressorOxide>::default();
            compressor.set_format_and_level(format, level);
            Coder::Compressing(compressor)
        },
    ))
}

/// `flush` is 0 for none, 1 to give out all so far, and 2 to finish. Returns 1 at the end, -1 for bad data, and else 0.
///
/// # Safety
/// The step's pointers form spans with their lengths.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_deflate_step(coder: &mut Coder, step: &mut Step, flush: i32) -> i32 {
    // SAFETY: the caller's promise.
    let (input, output) = unsafe { (span(step.input, step.input_length), span_mut(step.output, step.output_length)) };
    let flush = [MZFlush::None, MZFlush::Sync, MZFlush::Finish][flush.clamp(0, 2) as usize];
    let result = match coder {
        Coder::Compressing(state) => deflate::stream::deflate(state, input, output, flush),
        Coder::Expanding(state) => inflate::stream::inflate(state, input, output, MZFlush::None),
    };
    (step.input_length, step.output_length) = (result.bytes_consumed as i32, result.bytes_written as i32);
    match result.status {
        Ok(MZStatus::StreamEnd) => 1,
        Ok(MZStatus::Ok) | Err(MZError::Buf) => 0,
        Ok(MZStatus::NeedDict) | Err(_) => -1,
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
    let mut hasher = crc32fast::Hasher::new_with_initial(so_far);
    // SAFETY: the caller's promise.
    hasher.update(unsafe { span(bytes, length) });
    hasher.finalize()
}
