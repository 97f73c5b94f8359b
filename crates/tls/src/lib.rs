//! TLS and certificate checks for the class library, on rustls.
//!
//! Invariant: nothing here touches a socket or the collected heap; the class library carries the bytes. The crate is a
//! static library apart from the runtime, so it may use `std`, and only a program that reaches it is linked with it.

mod session;
mod trust;
#[cfg(windows)]
mod windows;

/// The start of the name of every function that programs import from here.
pub const PREFIX: &str = "whet_tls_";

/// The address of one of those functions, for `whet run`.
pub fn resolve(name: &str) -> Option<*const u8> {
    Some(match name.strip_prefix(PREFIX)? {
        "start" => session::whet_tls_start as _,
        "step" => session::whet_tls_step as _,
        "fact" => session::whet_tls_fact as _,
        "end" => session::whet_tls_end as _,
        "check_key" => session::whet_tls_check_key as _,
        "check_chain" => trust::whet_tls_check_chain as _,
        "check_name" => trust::whet_tls_check_name as _,
        _ => return None,
    })
}

#[expect(
    deprecated,
    reason = "ring has no post-quantum key exchange, but is small and builds for every target with ease"
)]
fn provider() -> rustls::crypto::CryptoProvider {
    rustls::crypto::ring::default_provider()
}

/// A C# span of bytes. Whoever passes one keeps its bytes alive, and to the callee alone, until the call returns.
#[repr(C)]
struct Bytes {
    first: *mut u8,
    length: i32,
}

impl Bytes {
    fn get(&self) -> &[u8] {
        // SAFETY: only the class library makes these, and keeps the promise above. An empty span may be null.
        if self.length == 0 { &[] } else { unsafe { std::slice::from_raw_parts(self.first, self.length as usize) } }
    }

    fn get_mut(&mut self) -> &mut [u8] {
        // SAFETY: as for `get`.
        if self.length == 0 { &mut [] } else { unsafe { std::slice::from_raw_parts_mut(self.first, self.length as _) } }
    }

    /// Copies as much as fits, and returns the whole length.
    fn store(&mut self, bytes: &[u8]) -> i32 {
        self.get_mut().iter_mut().zip(bytes).for_each(|(slot, byte)| *slot = *byte);
        bytes.len() as i32
    }
}
