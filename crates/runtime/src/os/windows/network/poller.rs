//! Waiting for sockets. Winsock sets a watched socket's event each time that it becomes ready, and the system's own
//! pool of threads passes that on to the poller, which is a completion port.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;
use core::ffi::c_void;
use core::ptr;

use windows_sys::Win32::Foundation::{CloseHandle, HANDLE, INVALID_HANDLE_VALUE};
use windows_sys::Win32::Networking::WinSock::*;
use windows_sys::Win32::System::IO::{CreateIoCompletionPort, GetQueuedCompletionStatus, PostQueuedCompletionStatus};
use windows_sys::Win32::System::Threading::{
    CreateEventW, INFINITE, RegisterWaitForSingleObject, UnregisterWaitEx, WT_EXECUTEINWAITTHREAD,
};

use super::checked;
use crate::os::port::clocks::whet_monotonic_time;
use crate::os::port::threads::Exclusive;
use crate::services::span_mut;

const READ: i32 = 1;
const WRITE: i32 = 2;
const ERROR: i32 = 4;

/// The event of each watched socket, and the wait for it.
static WATCHED: Exclusive<BTreeMap<i32, (usize, usize)>> = Exclusive::new(BTreeMap::new());
/// As on Linux, a socket that has been shut down ends the waits for it. Windows does not see to that.
static SHUT: Exclusive<BTreeSet<i32>> = Exclusive::new(BTreeSet::new());

#[repr(C)]
pub struct Readiness {
    socket: i32,
    events: i32,
}

pub fn note_shutdown(socket: i32) {
    SHUT.with(|shut| shut.insert(socket));
}

/// The socket is about to be closed.
pub fn forget(socket: i32) {
    SHUT.with(|shut| shut.remove(&socket));
    if let Some((event, wait)) = WATCHED.with(|watched| watched.remove(&socket)) {
        // SAFETY: the event is closed once nothing refers to it.
        unsafe {
            WSAEventSelect(socket as SOCKET, 0, 0);
            UnregisterWaitEx(wait as HANDLE, INVALID_HANDLE_VALUE);
            CloseHandle(event as HANDLE);
        }
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_socket_poll(sockets: *mut Readiness, count: i32, milliseconds: i32) -> i32 {
    /// How long a shutdown may go unnoticed.
    const SLICE: i64 = 100;
    const BROKEN: i16 = POLLERR | POLLHUP;
    // SAFETY: the caller's promise.
    let sockets = unsafe { span_mut(sockets, count) };
    let entry = |wanted: &Readiness| {
        let bits = [(READ, POLLRDNORM), (WRITE, POLLWRNORM), (ERROR, POLLRDBAND)];
        let events = bits.iter().filter(|(meaning, _)| wanted.events & meaning != 0).map(|(_, bit)| bit).sum();
        WSAPOLLFD { fd: wanted.socket as SOCKET, events, revents: 0 }
    };
    let mut entries: Vec<_> = sockets.iter().map(entry).collect();
    let now = || whet_monotonic_time() / 1_000_000;
    let deadline = if milliseconds < 0 { i64::MAX } else { now() + i64::from(milliseconds) };
    let result = crate::blocking(|| {
        loop {
            // SAFETY: that many entries are passed.
            let mut ready = checked(unsafe {
                WSAPoll(entries.as_mut_ptr(), count as u32, (deadline - now()).clamp(0, SLICE) as i32)
            });
            for entry in
                entries.iter_mut().filter(|it| it.revents == 0 && SHUT.with(|shut| shut.contains(&(it.fd as i32))))
            {
                (entry.revents, ready) = (POLLHUP, ready.max(0) + 1);
            }
            if ready != 0 || now() >= deadline {
                return ready;
            }
        }
    });
    let meanings = [(POLLRDNORM | BROKEN, READ), (POLLWRNORM | BROKEN, WRITE), (POLLERR | POLLRDBAND, ERROR)];
    for (socket, entry) in sockets.iter_mut().zip(entries) {
        socket.events &= meanings.iter().filter(|(mask, _)| entry.revents & mask != 0).map(|(_, it)| it).sum::<i32>();
    }
    result
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_poller_open() -> i32 {
    // SAFETY: no memory is involved.
    let port = unsafe { CreateIoCompletionPort(INVALID_HANDLE_VALUE, ptr::null_mut(), 0, 1) };
    if port.is_null() { -WSAENOBUFS } else { port as i32 }
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_poller_add(poller: i32, socket: i32) -> i32 {
    /// The context has the poller in its high half, and the socket in its low one.
    unsafe extern "system" fn pass_on(context: *mut c_void, _: bool) {
        // SAFETY: no memory is involved.
        unsafe { PostQueuedCompletionStatus((context.addr() >> 32) as HANDLE, 0, context.addr(), ptr::null()) };
    }

    let (context, mut wait) = (((poller as usize) << 32 | socket as usize) as *const c_void, ptr::null_mut());
    let wanted = FD_READ | FD_WRITE | FD_ACCEPT | FD_CONNECT | FD_CLOSE;
    // SAFETY: the event stays open until `forget` has ended both uses of it.
    unsafe {
        let event = CreateEventW(ptr::null(), 0, 0, ptr::null());
        if RegisterWaitForSingleObject(&mut wait, event, Some(pass_on), context, INFINITE, WT_EXECUTEINWAITTHREAD) == 0
        {
            CloseHandle(event);
            return -WSAENOBUFS;
        }
        WATCHED.with(|watched| watched.insert(socket, (event as usize, wait as usize)));
        checked(WSAEventSelect(socket as SOCKET, event as WSAEVENT, wanted as i32))
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_poller_wait(poller: i32, ready: *mut Readiness, _: i32) -> i32 {
    let mut context = 0;
    // SAFETY: the caller's promise, and the calls only fill in what they are given.
    crate::blocking(|| unsafe {
        if GetQueuedCompletionStatus(poller as HANDLE, &mut 0, &mut context, &mut ptr::null_mut(), INFINITE) == 0 {
            return 0;
        }
        // An event that is on record is not signalled again.
        let socket = context as i32;
        let clear = |_: &_| WSAEnumNetworkEvents(socket as SOCKET, 0, &mut Default::default());
        WATCHED.with(|watched| watched.get(&socket).map(clear));
        ready.write(Readiness { socket, events: READ | WRITE });
        1
    })
}
