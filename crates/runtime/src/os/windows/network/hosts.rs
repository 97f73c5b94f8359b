//! Host names, through the system's resolver.

use core::ffi::{CStr, c_char};
use core::{iter, ptr};

use windows_sys::Win32::Networking::WinSock::{
    ADDRINFOA, AI_CANONNAME, NI_NAMEREQD, SOCK_STREAM, freeaddrinfo, getaddrinfo, gethostname, getnameinfo,
};

use super::{Address, checked, start_winsock};
use crate::services::{fill, span, span_mut};

type Name = [u8; 1025];

#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_host_addresses(
    name: &mut Name,
    family: i32,
    addresses: *mut Address,
    capacity: i32,
) -> i32 {
    start_winsock();
    let hints =
        ADDRINFOA { ai_family: family, ai_socktype: SOCK_STREAM, ai_flags: AI_CANONNAME as i32, ..Default::default() };
    // SAFETY: the caller's promise, and the list is read before it is freed.
    unsafe {
        let mut list = ptr::null_mut();
        let error = crate::blocking(|| getaddrinfo(name.as_ptr(), ptr::null(), &hints, &mut list));
        if error != 0 {
            return -error;
        }
        if !(*list).ai_canonname.is_null() {
            fill(&mut name[..1024], CStr::from_ptr((*list).ai_canonname.cast()).to_bytes_with_nul().iter().copied());
        }
        let found = iter::successors(list.as_ref(), |entry| entry.ai_next.as_ref()).map(|entry| {
            let mut address = Address { bytes: [0; _], length: entry.ai_addrlen as i32 };
            fill(&mut address.bytes, span(entry.ai_addr.cast::<u8>(), address.length).iter().copied());
            address
        });
        let count = fill(span_mut(addresses, capacity), found);
        freeaddrinfo(list);
        count
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_host_name(address: Option<&Address>, name: &mut Name) -> i32 {
    start_winsock();
    let (room, name) = (name.len() - 1, name.as_mut_ptr());
    // SAFETY: the name has that much room, and the address is that long.
    crate::blocking(|| unsafe {
        let Some((address, length)) = address.map(Address::parts) else {
            return checked(gethostname(name, room as i32));
        };
        -getnameinfo(address, length, name, room as u32, ptr::null_mut(), 0, NI_NAMEREQD as i32)
    })
}

/// As on .NET, an interface is known only by its number here.
#[unsafe(no_mangle)]
pub extern "C" fn whet_interface_index(_: *const c_char) -> u32 {
    0
}
