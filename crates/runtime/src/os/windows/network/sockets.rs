//! Sockets, none of which ever blocks.

use core::ptr;

use windows_sys::Win32::Networking::WinSock::*;

use super::options::whet_socket_take_error;
use super::{Address, checked, poller, start_winsock};

#[unsafe(no_mangle)]
pub extern "C" fn whet_socket_error_code(error: i32) -> i32 {
    error
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_socket_open(family: i32, kind: i32, protocol: i32) -> i32 {
    start_winsock();
    // SAFETY: the calls take only numbers.
    unsafe {
        let flags = WSA_FLAG_OVERLAPPED | WSA_FLAG_NO_HANDLE_INHERIT;
        let socket = checked(WSASocketW(family, kind, protocol, ptr::null(), 0, flags) as i32);
        if socket >= 0 {
            ioctlsocket(socket as SOCKET, FIONBIO, &mut 1);
        }
        socket
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_socket_close(socket: i32) {
    // SAFETY: the caller's promise. A socket that is to linger can be closed only if it may block.
    crate::blocking(|| unsafe {
        poller::forget(socket);
        ioctlsocket(socket as SOCKET, FIONBIO, &mut 0);
        closesocket(socket as SOCKET)
    });
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_socket_bind(socket: i32, address: &Address) -> i32 {
    let (address, length) = address.parts();
    // SAFETY: the address is that long.
    checked(unsafe { bind(socket as SOCKET, address, length) })
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_socket_connect(socket: i32, address: &Address) -> i32 {
    // After a failure, Winsock would start again.
    if let error @ ..0 = whet_socket_take_error(socket) {
        return error;
    }
    let (address, length) = address.parts();
    // SAFETY: the address is that long.
    match -checked(unsafe { connect(socket as SOCKET, address, length) }) {
        WSAEWOULDBLOCK => -WSAEINPROGRESS,
        WSAEISCONN => 0,
        error => -error,
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_socket_listen(socket: i32, backlog: i32) -> i32 {
    // SAFETY: the call takes only numbers.
    checked(unsafe { listen(socket as SOCKET, backlog) })
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_socket_accept(socket: i32, peer: &mut Address) -> i32 {
    let (address, length) = Address::room(Some(peer));
    // SAFETY: there is that much room. The new socket has the listener's mode, and must not have its event.
    unsafe {
        let accepted = checked(accept(socket as SOCKET, address, length) as i32);
        if accepted >= 0 {
            WSAEventSelect(accepted as SOCKET, 0, 0);
            ioctlsocket(accepted as SOCKET, FIONBIO, &mut 1);
        }
        accepted
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_socket_shutdown(socket: i32, how: i32) -> i32 {
    if how == SD_BOTH {
        poller::note_shutdown(socket);
    }
    // SAFETY: the call takes only numbers.
    checked(unsafe { shutdown(socket as SOCKET, how) })
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_socket_local_address(socket: i32, address: &mut Address) -> i32 {
    let (address, length) = Address::room(Some(address));
    // SAFETY: there is that much room.
    checked(unsafe { getsockname(socket as SOCKET, address, length) })
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_socket_available(socket: i32) -> i32 {
    let mut count = 0;
    // SAFETY: this request stores one number.
    checked(unsafe { ioctlsocket(socket as SOCKET, FIONREAD, &mut count) }) + count as i32
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_socket_send(
    socket: i32,
    bytes: *const u8,
    length: i32,
    flags: i32,
    to: Option<&Address>,
) -> i32 {
    let (address, size) = to.map_or((ptr::null(), 0), Address::parts);
    // SAFETY: the caller's promise, and the address is absent or that long.
    checked(unsafe { sendto(socket as SOCKET, bytes, length, flags, address, size) })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_socket_receive(
    socket: i32,
    bytes: *mut u8,
    length: i32,
    flags: i32,
    from: Option<&mut Address>,
) -> i32 {
    let (address, size) = Address::room(from);
    // SAFETY: the caller's promise, and the address is absent or has that much room.
    checked(unsafe { recvfrom(socket as SOCKET, bytes, length, flags, address, size) })
}
