//! Host names, through the system's resolver.

use core::ffi::{CStr, c_char, c_int};
use core::{iter, mem, ptr};

use super::sockets::{Address, system_family};
use crate::services::{fill, span_mut};

/// Room for any host's name and its NUL.
type Name = [u8; 1025];

fn resolver_error(error: c_int) -> i32 {
    match error {
        libc::EAI_AGAIN => -11002,
        libc::EAI_FAIL => -11003,
        libc::EAI_NODATA => -11004,
        libc::EAI_FAMILY => -10047,
        _ => -11001,
    }
}

/// Stores as many of a host's addresses as fit, and returns how many it has. The name is replaced by the canonical one.
///
/// # Safety
/// `name` holds a NUL. `addresses` and `capacity` are a writable span.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_host_addresses(
    name: &mut Name,
    family: i32,
    addresses: *mut Address,
    capacity: i32,
) -> i32 {
    // SAFETY: the caller's promise. Zeros are valid hints and a valid address, and the list is read before it is freed.
    unsafe {
        let (ai_family, ai_socktype) = (system_family(family as u16).into(), libc::SOCK_STREAM);
        let hints = libc::addrinfo { ai_family, ai_socktype, ai_flags: libc::AI_CANONNAME, ..mem::zeroed() };
        let mut list = ptr::null_mut();
        let error = crate::blocking(|| libc::getaddrinfo(name.as_ptr().cast(), ptr::null(), &hints, &mut list));
        if error != 0 {
            return resolver_error(error);
        }
        if !(*list).ai_canonname.is_null() {
            fill(&mut name[..1024], CStr::from_ptr((*list).ai_canonname).to_bytes_with_nul().iter().copied());
        }
        let found = iter::successors(list.as_ref(), |entry| entry.ai_next.as_ref()).map(|entry| {
            let mut address: Address = mem::zeroed();
            address.fill(|target, length| {
                *length = entry.ai_addrlen.min(*length);
                target.cast::<u8>().copy_from(entry.ai_addr.cast(), *length as usize);
            });
            address
        });
        let count = fill(span_mut(addresses, capacity), found);
        libc::freeaddrinfo(list);
        count
    }
}

/// Stores the name of the host at an address, or with none, of this one.
#[unsafe(no_mangle)]
pub extern "C" fn whet_host_name(address: Option<&Address>, name: &mut Name) -> i32 {
    let (room, name) = (name.len() - 1, name.as_mut_ptr().cast());
    // SAFETY: the name has that much room, and the address is as long as it says.
    let error = crate::blocking(|| unsafe {
        let Some(address) = address.map(|address| address.to_system()) else { return libc::gethostname(name, room) };
        let (address, length) = address.parts();
        libc::getnameinfo(address, length, name, room as _, ptr::null_mut(), 0, libc::NI_NAMEREQD)
    });
    if error == 0 { 0 } else { resolver_error(error) }
}

/// The number of a network interface, or zero.
///
/// # Safety
/// `name` is NUL-terminated.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_interface_index(name: *const c_char) -> u32 {
    // SAFETY: the caller's promise.
    unsafe { libc::if_nametoindex(name) }
}
