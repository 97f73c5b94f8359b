//! Socket options. Where the class library speaks of them as Linux does, they are translated back.

use windows_sys::Win32::Networking::WinSock::{
    SO_ERROR, SO_LINGER, SO_REUSEADDR, SOCKET, SOL_SOCKET, getsockopt, setsockopt,
};

use super::checked;
use crate::services::{fill, span, span_mut};

/// Stands for `SOL_SOCKET`, which would make an option negative.
const OWN: i32 = 0x7fff << 16;
const LINGER: i32 = OWN | SO_LINGER;
/// To bind a port whose last connections are still ending, which Windows always allows.
const REBIND: i32 = OWN | SO_REUSEADDR;
/// To share a port, which is what `SO_REUSEADDR` means here.
const SHARE: i32 = OWN | 512;

fn level_and_name(option: i32) -> (i32, i32) {
    (
        if option & OWN == OWN { SOL_SOCKET } else { option >> 16 },
        if option == SHARE { SO_REUSEADDR } else { option & 0xffff },
    )
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_socket_option_named(level: i32, name: i32) -> i32 {
    match (level, name) {
        (SOL_SOCKET, 0..0x10000) => OWN | name,
        (0..256, 0..0x10000) => level << 16 | name,
        _ => -1,
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_socket_set_option(socket: i32, option: i32, value: *const u8, length: i32) -> i32 {
    // SAFETY: the caller's promise.
    let value = match (option, unsafe { span(value, length) }) {
        (REBIND, _) => return 0,
        (LINGER, &[on, _, _, _, low, high, _, _]) => &[on, 0, low, high],
        (_, value) => value,
    };
    let (level, name) = level_and_name(option);
    // SAFETY: the value is that long.
    checked(unsafe { setsockopt(socket as SOCKET, level, name, value.as_ptr(), value.len() as i32) })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_socket_get_option(socket: i32, option: i32, value: *mut u8, length: i32) -> i32 {
    // SAFETY: the caller's promise.
    let (value, (level, name), mut stored) = (unsafe { span_mut(value, length) }, level_and_name(option), length);
    value.fill(0);
    // SAFETY: the value is that long.
    let result = checked(unsafe { getsockopt(socket as SOCKET, level, name, value.as_mut_ptr(), &mut stored) });
    match (option, &*value) {
        _ if result < 0 => result,
        (LINGER, &[on, _, low, high, _, _, _, _]) => fill(value, [on, 0, 0, 0, low, high, 0, 0].into_iter()),
        // Some flags come as one byte.
        _ => stored.max(length.min(size_of::<i32>() as i32)),
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_socket_take_error(socket: i32) -> i32 {
    let mut error = 0i32;
    // SAFETY: the value is one `int`.
    unsafe { whet_socket_get_option(socket, OWN | SO_ERROR, (&raw mut error).cast(), size_of::<i32>() as i32) };
    -error
}
