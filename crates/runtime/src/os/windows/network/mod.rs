//! Sockets and host names. The interface has Winsock's own numbers, so little is translated.

mod hosts;
mod options;
mod poller;
mod sockets;

use core::ptr;

use windows_sys::Win32::Networking::WinSock::{SOCKADDR, SOCKET_ERROR, WSAGetLastError, WSAStartup};

use super::threads::Exclusive;

/// A `sockaddr` with its length.
#[repr(C, align(4))]
pub struct Address {
    bytes: [u8; Self::CAPACITY as usize],
    length: i32,
}

impl Address {
    const CAPACITY: i32 = 128;

    fn parts(&self) -> (*const SOCKADDR, i32) {
        (self.bytes.as_ptr().cast(), self.length.min(Self::CAPACITY))
    }

    /// Where a call is to store one, if anywhere.
    fn room(address: Option<&mut Self>) -> (*mut SOCKADDR, *mut i32) {
        let Some(address) = address else { return (ptr::null_mut(), ptr::null_mut()) };
        address.length = Self::CAPACITY;
        (address.bytes.as_mut_ptr().cast(), &mut address.length)
    }
}

fn start_winsock() {
    static IS_STARTED: Exclusive<bool> = Exclusive::new(false);
    // SAFETY: the call only fills in the description. If it fails, so do those that follow.
    IS_STARTED
        .with(|is_started| *is_started = *is_started || unsafe { WSAStartup(0x202, &mut Default::default()) } == 0);
}

fn checked(result: i32) -> i32 {
    // SAFETY: no memory is involved.
    if result == SOCKET_ERROR { -unsafe { WSAGetLastError() } } else { result }
}
