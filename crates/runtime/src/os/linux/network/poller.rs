//! Waiting for sockets: for a few on the caller's own thread, or for any number through a poller.

use alloc::vec::Vec;

use super::sockets::checked;
use crate::services::{fill, span_mut};

const READ: i32 = 1;
const WRITE: i32 = 2;
const ERROR: i32 = 4;

/// A socket, and what it is wanted for or is ready for.
#[repr(C)]
pub struct Readiness {
    socket: i32,
    events: i32,
}

/// What the bits of `poll` mean, which are also those of `epoll`. A socket that has failed is ready for everything.
fn readiness(bits: i16) -> i32 {
    let broken = libc::POLLERR | libc::POLLHUP;
    let meanings =
        [(libc::POLLIN | broken, READ), (libc::POLLOUT | broken, WRITE), (libc::POLLERR | libc::POLLPRI, ERROR)];
    meanings.iter().filter(|(mask, _)| bits & mask != 0).map(|(_, meaning)| meaning).sum()
}

/// Waits until one of the sockets is ready, or for `milliseconds` unless that is negative. Each entry is left with what
/// its socket is ready for.
///
/// # Safety
/// `sockets` and `count` are a writable span.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_socket_poll(sockets: *mut Readiness, count: i32, milliseconds: i32) -> i32 {
    // SAFETY: the caller's promise.
    let sockets = unsafe { span_mut(sockets, count) };
    let entry = |wanted: &Readiness| {
        let bits = [(READ, libc::POLLIN), (WRITE, libc::POLLOUT), (ERROR, libc::POLLPRI)];
        let events = bits.iter().filter(|(meaning, _)| wanted.events & meaning != 0).map(|(_, bit)| bit).sum();
        libc::pollfd { fd: wanted.socket, events, revents: 0 }
    };
    let mut entries: Vec<_> = sockets.iter().map(entry).collect();
    // SAFETY: that many entries are passed.
    let result = crate::blocking(|| checked(|| unsafe { libc::poll(entries.as_mut_ptr(), count as _, milliseconds) }));
    sockets.iter_mut().zip(entries).for_each(|(socket, entry)| socket.events &= readiness(entry.revents));
    result
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_poller_open() -> i32 {
    // SAFETY: the call takes only a number.
    checked(|| unsafe { libc::epoll_create1(libc::EPOLL_CLOEXEC) })
}

/// From now until the socket is closed, the poller reports each time that it becomes ready.
#[unsafe(no_mangle)]
pub extern "C" fn whet_poller_add(poller: i32, socket: i32) -> i32 {
    let mut event =
        libc::epoll_event { events: (libc::EPOLLIN | libc::EPOLLOUT | libc::EPOLLET) as _, u64: socket as _ };
    // SAFETY: the event is valid for the call.
    checked(|| unsafe { libc::epoll_ctl(poller, libc::EPOLL_CTL_ADD, socket, &mut event) })
}

/// Waits for sockets to become ready, and returns how many it stored.
///
/// # Safety
/// `ready` and `capacity` are a writable span, which is not empty.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_poller_wait(poller: i32, ready: *mut Readiness, capacity: i32) -> i32 {
    let mut events = [libc::epoll_event { events: 0, u64: 0 }; 256];
    let most = capacity.min(events.len() as i32);
    // SAFETY: there is room for that many events.
    let count = crate::blocking(|| checked(|| unsafe { libc::epoll_wait(poller, events.as_mut_ptr(), most, -1) }));
    let report =
        |event: &libc::epoll_event| Readiness { socket: event.u64 as i32, events: readiness(event.events as i16) };
    // SAFETY: the caller's promise.
    fill(unsafe { span_mut(ready, capacity) }, events.iter().take(count.max(0) as usize).map(report))
}
