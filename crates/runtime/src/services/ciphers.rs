//! AES, on blocks and in Galois/counter mode. The class library has checked every length.

use aes::cipher::consts::{U12, U16};
use aes::cipher::{BlockCipherDecrypt, BlockCipherEncrypt, BlockSizeUser, KeyInit};
use aes::{Aes128, Aes192, Aes256, Block};
use aes_gcm::{AeadInOut, AesGcm};

use super::{span, span_mut};

/// Calls the generic function with the cipher that takes a key of this length.
macro_rules! with_cipher {
    ($function:ident($key:expr, $($argument:expr),*)) => {
        match $key.len() {
            16 => $function::<Aes128>($key, $($argument),*),
            24 => $function::<Aes192>($key, $($argument),*),
            _ => $function::<Aes256>($key, $($argument),*),
        }
    };
}

/// Enciphers or deciphers whole blocks in place: each alone (ECB), or chained (CBC) to `previous`, which is updated.
///
/// # Safety
/// `key` and `bytes` form spans with their lengths, and `bytes` is writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_aes_blocks(
    key: *const u8,
    key_length: i32,
    previous: Option<&mut [u8; 16]>,
    bytes: *mut u8,
    length: i32,
    encrypts: i32,
) {
    // SAFETY: the caller's promise.
    let (key, (blocks, _)) = unsafe { (span(key, key_length), Block::slice_as_chunks_mut(span_mut(bytes, length))) };
    with_cipher!(transform(key, previous, blocks, encrypts != 0));
}

fn transform<C>(key: &[u8], previous: Option<&mut [u8; 16]>, blocks: &mut [Block], encrypts: bool)
where
    C: KeyInit + BlockCipherEncrypt + BlockCipherDecrypt + BlockSizeUser<BlockSize = U16>,
{
    let Ok(cipher) = C::new_from_slice(key) else { return };
    let Some(previous) = previous else {
        return if encrypts { cipher.encrypt_blocks(blocks) } else { cipher.decrypt_blocks(blocks) };
    };
    let mix = |block: &mut Block, mask: [u8; 16]| block.iter_mut().zip(mask).for_each(|(byte, mask)| *byte ^= mask);
    for block in blocks {
        if encrypts {
            mix(block, *previous);
            cipher.encrypt_block(block);
            *previous = block.0;
        } else {
            let mask = core::mem::replace(previous, block.0);
            cipher.decrypt_block(block);
            mix(block, mask);
        }
    }
}

/// The layout of `AesGcm.Message`: spans, each as its first byte and its length.
#[repr(C)]
pub struct Message {
    key: *const u8,
    associated: *const u8,
    bytes: *mut u8,
    key_length: i32,
    associated_length: i32,
    length: i32,
}

/// Enciphers the bytes in place, and writes their tag. Deciphering is the same operation, with a tag of no use.
///
/// # Safety
/// The message's spans are valid, and its bytes are writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_aes_gcm(message: &Message, nonce: &[u8; 12], tag: &mut [u8; 16]) {
    // SAFETY: the caller's promise.
    let (key, associated, bytes) = unsafe {
        (
            span(message.key, message.key_length),
            span(message.associated, message.associated_length),
            span_mut(message.bytes, message.length),
        )
    };
    *tag = with_cipher!(seal(key, nonce, associated, bytes)).unwrap_or_default();
}

fn seal<C>(key: &[u8], nonce: &[u8; 12], associated: &[u8], bytes: &mut [u8]) -> Option<[u8; 16]>
where
    C: KeyInit + BlockCipherEncrypt + BlockSizeUser<BlockSize = U16>,
{
    let cipher = AesGcm::<C, U12>::new_from_slice(key).ok()?;
    Some(cipher.encrypt_inout_detached(nonce.into(), associated, bytes.into()).ok()?.0)
}
