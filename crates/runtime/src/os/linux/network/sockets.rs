//! Sockets, none of which ever blocks: waiting is the job of [`poller`](super::poller).

use core::ffi::c_int;
use core::ptr;

use crate::os::port::errno;

/// A `SocketError` and an `errno` that means it. The first pair for an error gives its text.
#[rustfmt::skip]
const ERRORS: &[(i32, c_int)] = &[
    (995, libc::ECANCELED), (10004, libc::EINTR), (10013, libc::EACCES), (10013, libc::EPERM), (10014, libc::EFAULT),
    (10022, libc::EINVAL), (10024, libc::ENFILE), (10024, libc::EMFILE), (10035, libc::EAGAIN),
    (10036, libc::EINPROGRESS), (997, libc::EINPROGRESS),
    (10037, libc::EALREADY), (10038, libc::ENOTSOCK), (10039, libc::EDESTADDRREQ),
    (10040, libc::EMSGSIZE), (10041, libc::EPROTOTYPE), (10042, libc::ENOPROTOOPT), (10043, libc::EPROTONOSUPPORT),
    (10044, libc::ESOCKTNOSUPPORT), (10045, libc::EOPNOTSUPP), (10046, libc::EPFNOSUPPORT), (10047, libc::EAFNOSUPPORT),
    (10048, libc::EADDRINUSE), (10049, libc::EADDRNOTAVAIL), (10049, libc::ENOENT), (10050, libc::ENETDOWN),
    (10051, libc::ENETUNREACH), (10052, libc::ENETRESET), (10053, libc::ECONNABORTED), (10054, libc::ECONNRESET),
    (10055, libc::ENOBUFS), (10055, libc::ENOMEM), (10056, libc::EISCONN), (10057, libc::ENOTCONN),
    (10058, libc::EPIPE), (10060, libc::ETIMEDOUT), (10061, libc::ECONNREFUSED), (10064, libc::EHOSTDOWN),
    (10065, libc::EHOSTUNREACH), (10101, libc::ESHUTDOWN), (11002, libc::EAGAIN), (11004, libc::ENODATA),
];

/// .NET's number for each family, and the system's.
const FAMILIES: &[(u16, u16)] = &[(0, 0), (1, libc::AF_UNIX as _), (2, libc::AF_INET as _), (23, libc::AF_INET6 as _)];

/// `SocketError.Fault` stands for whatever Winsock has no word for.
const OTHER_ERROR: i32 = 10014;

/// A `sockaddr` with its length. The class library sees .NET's number for the family.
#[repr(C, align(4))]
#[derive(Clone, Copy)]
pub struct Address {
    family: u16,
    rest: [u8; 126],
    length: libc::socklen_t,
}

impl Address {
    const CAPACITY: libc::socklen_t = 128;

    pub(super) fn to_system(mut self) -> Self {
        self.family = system_family(self.family);
        self.length = self.length.min(Self::CAPACITY);
        self
    }

    pub(super) fn parts(&self) -> (*const libc::sockaddr, libc::socklen_t) {
        (ptr::from_ref(self).cast(), self.length)
    }

    /// Has `call` store a `sockaddr` and its length here.
    pub(super) fn fill<T>(&mut self, call: impl FnOnce(*mut libc::sockaddr, *mut libc::socklen_t) -> T) -> T {
        let mut length = Self::CAPACITY;
        let result = call(ptr::from_mut(self).cast(), &mut length);
        self.length = length;
        self.family = FAMILIES.iter().find(|pair| pair.1 == self.family).map_or(u16::MAX, |pair| pair.0);
        result
    }
}

pub(super) fn system_family(family: u16) -> u16 {
    FAMILIES.iter().find(|pair| pair.0 == family).map_or(u16::MAX, |pair| pair.1)
}

pub(super) fn socket_error(errno: c_int) -> i32 {
    ERRORS.iter().find(|pair| pair.1 == errno).map_or(OTHER_ERROR, |pair| pair.0)
}

/// Repeats a call that a signal interrupted.
pub(super) fn checked(mut call: impl FnMut() -> c_int) -> i32 {
    loop {
        match call() {
            -1 if errno() == libc::EINTR => {}
            -1 => return -socket_error(errno()),
            result => return result,
        }
    }
}

fn system_flags(flags: i32) -> c_int {
    const OUT_OF_BAND_PEEK_AND_DONT_ROUTE: i32 = 7;
    flags & OUT_OF_BAND_PEEK_AND_DONT_ROUTE | libc::MSG_NOSIGNAL
}

/// The system's own code for a `SocketError`, or zero if it has none.
#[unsafe(no_mangle)]
pub extern "C" fn whet_socket_error_code(error: i32) -> i32 {
    ERRORS.iter().find(|pair| pair.0 == error).map_or(0, |pair| pair.1)
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_socket_open(family: i32, kind: i32, protocol: i32) -> i32 {
    let kind = kind | libc::SOCK_NONBLOCK | libc::SOCK_CLOEXEC;
    // SAFETY: the call takes only numbers.
    checked(|| unsafe { libc::socket(system_family(family as u16).into(), kind, protocol) })
}

/// This waits if the socket is set to linger.
///
/// # Safety
/// The caller owns the socket, and nothing uses it meanwhile or afterwards.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_socket_close(socket: i32) {
    // SAFETY: the caller's promise.
    crate::blocking(|| unsafe { libc::close(socket) });
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_socket_bind(socket: i32, address: &Address) -> i32 {
    let address = address.to_system();
    // SAFETY: the address is as long as it says.
    checked(|| unsafe { libc::bind(socket, address.parts().0, address.length) })
}

/// Starts to connect. While that is under way, a further call fails with `AlreadyInProgress`, and then gives the
/// outcome.
#[unsafe(no_mangle)]
pub extern "C" fn whet_socket_connect(socket: i32, address: &Address) -> i32 {
    let address = address.to_system();
    // SAFETY: the address is as long as it says.
    checked(|| unsafe { libc::connect(socket, address.parts().0, address.length) })
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_socket_listen(socket: i32, backlog: i32) -> i32 {
    // SAFETY: the call takes only numbers.
    checked(|| unsafe { libc::listen(socket, backlog) })
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_socket_accept(socket: i32, peer: &mut Address) -> i32 {
    let flags = libc::SOCK_NONBLOCK | libc::SOCK_CLOEXEC;
    // SAFETY: `fill` passes room for an address.
    peer.fill(|address, length| checked(|| unsafe { libc::accept4(socket, address, length, flags) }))
}

/// `how` is 0 for receiving, 1 for sending and 2 for both.
#[unsafe(no_mangle)]
pub extern "C" fn whet_socket_shutdown(socket: i32, how: i32) -> i32 {
    // SAFETY: the call takes only numbers.
    checked(|| unsafe { libc::shutdown(socket, how) })
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_socket_local_address(socket: i32, address: &mut Address) -> i32 {
    // SAFETY: `fill` passes room for an address.
    address.fill(|address, length| checked(|| unsafe { libc::getsockname(socket, address, length) }))
}

/// How many bytes can be received at once.
#[unsafe(no_mangle)]
pub extern "C" fn whet_socket_available(socket: i32) -> i32 {
    let mut count: c_int = 0;
    // SAFETY: this request stores one `int`.
    checked(|| unsafe { libc::ioctl(socket, libc::FIONREAD, &mut count) }) + count
}

/// # Safety
/// `bytes` and `length` are a span.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_socket_send(
    socket: i32,
    bytes: *const u8,
    length: i32,
    flags: i32,
    to: Option<&Address>,
) -> i32 {
    let to = to.map(|address| address.to_system());
    let (address, size) = to.as_ref().map_or((ptr::null(), 0), Address::parts);
    // SAFETY: the caller's promise, and the address is absent or as long as it says.
    checked(|| unsafe { libc::sendto(socket, bytes.cast(), length as usize, system_flags(flags), address, size) as _ })
}

/// # Safety
/// `bytes` and `length` are a writable span.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_socket_receive(
    socket: i32,
    bytes: *mut u8,
    length: i32,
    flags: i32,
    from: Option<&mut Address>,
) -> i32 {
    let flags = system_flags(flags);
    // SAFETY: the caller's promise, and the address is absent or has room.
    let receive =
        |address, size| unsafe { libc::recvfrom(socket, bytes.cast(), length as usize, flags, address, size) };
    let receive = |address, size| checked(|| receive(address, size) as _);
    from.map_or_else(|| receive(ptr::null_mut(), ptr::null_mut()), |from| from.fill(receive))
}
