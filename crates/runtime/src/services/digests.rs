//! MD5, SHA-1 and SHA-2. The state of a digest lives in a byte array of the class library's.
//!
//! Each algorithm has its own entry point, so that a program carries only those that it uses.

use sha2::Digest;

use super::{span, span_mut};

/// The length of the array that holds a state.
const STATE_SIZE: usize = 256;

/// `step` is a `Whet.DigestStep`: 0 starts, 1 adds the bytes, and 2 writes the digest of all so far to the bytes.
///
/// # Safety
/// `state` has [`STATE_SIZE`] bytes, and unless `step` is 0 has been started for this algorithm. `bytes` and `length`
/// are a span, which for step 2 is writable.
unsafe fn advance<D: Digest + Clone>(step: i32, state: *mut u8, bytes: *mut u8, length: i32) {
    const { assert!(size_of::<D>() <= STATE_SIZE) };
    let state = state.cast::<D>();
    // SAFETY: the caller's promise. A state is plain data, so it may be copied in and out of an unaligned array.
    unsafe {
        let mut digest = if step == 0 { D::new() } else { state.read_unaligned() };
        if step == 2 {
            span_mut(bytes, length).iter_mut().zip(digest.finalize()).for_each(|(slot, byte)| *slot = byte);
        } else {
            digest.update(span(bytes, length));
            state.write_unaligned(digest);
        }
    }
}

macro_rules! algorithms {
    ($($name:ident: $digest:ty,)*) => {$(
        /// # Safety
        /// As for [`advance`].
        #[unsafe(no_mangle)]
        pub unsafe extern "C" fn $name(step: i32, state: *mut u8, bytes: *mut u8, length: i32) {
            // SAFETY: the caller's promise.
            unsafe { advance::<$digest>(step, state, bytes, length) }
        }
    )*};
}

algorithms! {
    whet_md5: md5::Md5,
    whet_sha1: sha1::Sha1,
    whet_sha256: sha2::Sha256,
    whet_sha384: sha2::Sha384,
    whet_sha512: sha2::Sha512,
}
