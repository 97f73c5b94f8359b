//! Socket options.

use core::ffi::c_int;

use libc::{IPPROTO_IP, IPPROTO_IPV6, IPPROTO_TCP, SOL_SOCKET};

use super::sockets::{checked, socket_error};

/// The system's level and name for .NET's, packed into the high and low half, or -1 if it has no such option.
#[unsafe(no_mangle)]
pub extern "C" fn whet_socket_option_named(level: i32, name: i32) -> i32 {
    const SOCKET: i32 = 0xffff;
    let name: c_int = match (level, name) {
        (SOCKET, 1) => libc::SO_DEBUG,
        (SOCKET, 2) => libc::SO_ACCEPTCONN,
        (SOCKET, 4) => libc::SO_REUSEADDR,
        (SOCKET, 8) => libc::SO_KEEPALIVE,
        (SOCKET, 16) => libc::SO_DONTROUTE,
        (SOCKET, 32) => libc::SO_BROADCAST,
        (SOCKET, 128) => libc::SO_LINGER,
        (SOCKET, 256) => libc::SO_OOBINLINE,
        // Not one of Winsock's, whose `ReuseAddress` also does this.
        (SOCKET, 512) => libc::SO_REUSEPORT,
        (SOCKET, 0x1001) => libc::SO_SNDBUF,
        (SOCKET, 0x1002) => libc::SO_RCVBUF,
        (SOCKET, 0x1003) => libc::SO_SNDLOWAT,
        (SOCKET, 0x1004) => libc::SO_RCVLOWAT,
        (SOCKET, 0x1007) => libc::SO_ERROR,
        (SOCKET, 0x1008) => libc::SO_TYPE,
        (IPPROTO_IP, 1) => libc::IP_OPTIONS,
        (IPPROTO_IP, 2) => libc::IP_HDRINCL,
        (IPPROTO_IP, 3) => libc::IP_TOS,
        (IPPROTO_IP, 4) => libc::IP_TTL,
        (IPPROTO_IP, 9) => libc::IP_MULTICAST_IF,
        (IPPROTO_IP, 10) => libc::IP_MULTICAST_TTL,
        (IPPROTO_IP, 11) => libc::IP_MULTICAST_LOOP,
        (IPPROTO_IP, 12) => libc::IP_ADD_MEMBERSHIP,
        (IPPROTO_IP, 13) => libc::IP_DROP_MEMBERSHIP,
        (IPPROTO_IP, 14) => libc::IP_MTU_DISCOVER,
        (IPPROTO_IP, 19) => libc::IP_PKTINFO,
        (IPPROTO_IPV6, 4 | 21) => libc::IPV6_UNICAST_HOPS,
        (IPPROTO_IPV6, 9) => libc::IPV6_MULTICAST_IF,
        (IPPROTO_IPV6, 10) => libc::IPV6_MULTICAST_HOPS,
        (IPPROTO_IPV6, 11) => libc::IPV6_MULTICAST_LOOP,
        (IPPROTO_IPV6, 12) => libc::IPV6_ADD_MEMBERSHIP,
        (IPPROTO_IPV6, 13) => libc::IPV6_DROP_MEMBERSHIP,
        (IPPROTO_IPV6, 19) => libc::IPV6_RECVPKTINFO,
        (IPPROTO_IPV6, 27) => libc::IPV6_V6ONLY,
        (IPPROTO_TCP, 1) => libc::TCP_NODELAY,
        (IPPROTO_TCP, 3) => libc::TCP_KEEPIDLE,
        (IPPROTO_TCP, 15) => libc::TCP_FASTOPEN,
        (IPPROTO_TCP, 16) => libc::TCP_KEEPCNT,
        (IPPROTO_TCP, 17) => libc::TCP_KEEPINTVL,
        _ => return -1,
    };
    (if level == SOCKET { SOL_SOCKET } else { level }) << 16 | name
}

/// # Safety
/// `value` and `length` are a span.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_socket_set_option(socket: i32, option: i32, value: *const u8, length: i32) -> i32 {
    // SAFETY: the caller's promise.
    checked(|| unsafe { libc::setsockopt(socket, option >> 16, option & 0xffff, value.cast(), length as _) })
}

/// Returns the length of the value.
///
/// # Safety
/// `value` and `length` are a writable span.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_socket_get_option(socket: i32, option: i32, value: *mut u8, length: i32) -> i32 {
    let mut length = length as libc::socklen_t;
    // SAFETY: the caller's promise.
    match checked(|| unsafe { libc::getsockopt(socket, option >> 16, option & 0xffff, value.cast(), &mut length) }) {
        0 => length as i32,
        error => error,
    }
}

/// Takes the error that the socket has met since it was last asked, if any.
#[unsafe(no_mangle)]
pub extern "C" fn whet_socket_take_error(socket: i32) -> i32 {
    let (mut error, option) = (0, SOL_SOCKET << 16 | libc::SO_ERROR);
    // SAFETY: the value is one `int`.
    unsafe { whet_socket_get_option(socket, option, (&raw mut error).cast(), size_of::<c_int>() as i32) };
    if error == 0 { 0 } else { -socket_error(error) }
}
