//! Files and directories. A negative result is what [`last_error`] gives, negated.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::ffi::c_char;
use core::{mem, ptr};

use windows_sys::Win32::Foundation::*;
use windows_sys::Win32::Storage::FileSystem::*;
use windows_sys::Win32::System::Environment::{GetCurrentDirectoryW, SetCurrentDirectoryW};
use windows_sys::Win32::System::IO::DeviceIoControl;
use windows_sys::core::BOOL;

use super::paths::system_path;
use super::{clocks, handle, text};
use crate::os::FileStatus;

const SYMBOLIC_LINK: u32 = 0xA000_000C;
const JUNCTION: u32 = 0xA000_0003;

/// Linux's number for an error that the class library tells apart, or else the system's own code plus 0x10000.
pub fn last_error() -> i32 {
    // SAFETY: no memory is involved.
    let code = unsafe { GetLastError() };
    match code {
        ERROR_FILE_NOT_FOUND | ERROR_PATH_NOT_FOUND | ERROR_INVALID_DRIVE => 2,
        ERROR_SHARING_VIOLATION => 11,
        ERROR_ACCESS_DENIED => 13,
        ERROR_FILE_EXISTS | ERROR_ALREADY_EXISTS => 17,
        ERROR_FILENAME_EXCED_RANGE => 36,
        _ => 0x10000 + (code & 0xFFFF) as i32,
    }
}

fn outcome(succeeded: BOOL) -> i32 {
    if succeeded != 0 { 0 } else { -last_error() }
}

/// Opens a file or directory without keeping anyone from it, for as long as `action` runs.
unsafe fn visit(path: &[u16], access: u32, follows_links: bool, action: impl FnOnce(HANDLE) -> i32) -> i32 {
    let sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    let flags = FILE_FLAG_BACKUP_SEMANTICS | if follows_links { 0 } else { FILE_FLAG_OPEN_REPARSE_POINT };
    // SAFETY: the caller's path ends in a zero.
    unsafe {
        let file = CreateFileW(path.as_ptr(), access, sharing, ptr::null(), OPEN_EXISTING, flags, ptr::null_mut());
        if file == INVALID_HANDLE_VALUE {
            return -last_error();
        }
        let result = action(file);
        CloseHandle(file);
        result
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_file_open(path: *const c_char, access: i32, creation: i32, share: i32) -> i32 {
    let access = [GENERIC_READ, GENERIC_WRITE, GENERIC_READ | GENERIC_WRITE][(access.clamp(1, 3) - 1) as usize];
    let creation = [OPEN_EXISTING, OPEN_ALWAYS, CREATE_NEW][creation.clamp(0, 2) as usize];
    let sharing = share as u32 & (FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE);
    // The server of a named pipe must not be able to act as this user.
    let flags = SECURITY_SQOS_PRESENT | SECURITY_ANONYMOUS;
    // SAFETY: the caller's promise.
    crate::blocking(|| unsafe {
        let path = system_path(path);
        let file = CreateFileW(path.as_ptr(), access, sharing, ptr::null(), creation, flags, ptr::null_mut());
        if file == INVALID_HANDLE_VALUE { -last_error() } else { file as i32 }
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_file_seek(file: i32, offset: i64, origin: i32) -> i64 {
    let mut position = 0;
    // SAFETY: the calls only fill in `position`.
    let is_moved = unsafe {
        SetLastError(ERROR_SEEK_ON_DEVICE);
        GetFileType(handle(file)) == FILE_TYPE_DISK
            && SetFilePointerEx(handle(file), offset, &mut position, origin as u32) != 0
    };
    if is_moved { position } else { (-last_error()).into() }
}

/// Locks are not needed, since sharing was settled as the file was opened.
#[unsafe(no_mangle)]
pub extern "C" fn whet_file_control(operation: i32, file: i32, argument: i64) -> i32 {
    let file = handle(file);
    // SAFETY: the new end of a file is eight bytes.
    crate::blocking(|| unsafe {
        match operation {
            0 => outcome(CloseHandle(file)),
            1 => outcome(SetFileInformationByHandle(file, FileEndOfFileInfo, (&raw const argument).cast(), 8)),
            2 => outcome(FlushFileBuffers(file)),
            _ => 0,
        }
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_file_status(
    path: *const c_char,
    file: i32,
    follow_links: i32,
    status: &mut FileStatus,
) -> i32 {
    if path.is_null() {
        return describe(handle(file), status);
    }
    // SAFETY: the caller's promise.
    crate::blocking(|| unsafe { visit(&system_path(path), 0, follow_links != 0, |file| describe(file, status)) })
}

fn describe(file: HANDLE, status: &mut FileStatus) -> i32 {
    let (mut found, mut tag) = (BY_HANDLE_FILE_INFORMATION::default(), FILE_ATTRIBUTE_TAG_INFO::default());
    // SAFETY: the calls fill in structures of these types, or leave them alone.
    let is_on_disk = unsafe {
        GetFileInformationByHandle(file, &mut found);
        GetFileInformationByHandleEx(file, FileAttributeTagInfo, (&raw mut tag).cast(), size_of_val(&tag) as u32);
        GetFileType(file) == FILE_TYPE_DISK
    };
    let has = |attribute| found.dwFileAttributes & attribute != 0;
    let kind = match () {
        _ if !is_on_disk => 0o020000,
        _ if has(FILE_ATTRIBUTE_REPARSE_POINT) && matches!(tag.ReparseTag, SYMBOLIC_LINK | JUNCTION) => 0o120000,
        _ if has(FILE_ATTRIBUTE_DIRECTORY) => 0o040000,
        _ => 0o100000,
    };
    *status = FileStatus {
        mode: kind,
        attributes: found.dwFileAttributes,
        size: i64::from(found.nFileSizeHigh) << 32 | i64::from(found.nFileSizeLow),
        accessed: clocks::to_nanoseconds(found.ftLastAccessTime),
        modified: clocks::to_nanoseconds(found.ftLastWriteTime),
        changed: clocks::to_nanoseconds(found.ftCreationTime),
    };
    0
}

/// The `argument` of a new link says whether it is to a directory, and attributes take the place of a mode.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_path_change(
    operation: i32,
    path: *const c_char,
    other: *const c_char,
    argument: i64,
) -> i32 {
    const DIRECTORY_LINK: u32 = FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_REPARSE_POINT;
    let (time, unchanged) = (clocks::from_nanoseconds(argument), ptr::null());
    // SAFETY: the caller's promise.
    crate::blocking(|| unsafe {
        let wide = system_path(path);
        let path = wide.as_ptr();
        let set_times = |accessed, modified| {
            visit(&wide, FILE_WRITE_ATTRIBUTES, true, |file| outcome(SetFileTime(file, unchanged, accessed, modified)))
        };
        outcome(match operation {
            0 if GetFileAttributesW(path) & DIRECTORY_LINK == DIRECTORY_LINK => RemoveDirectoryW(path),
            0 => DeleteFileW(path),
            1 => CreateDirectoryW(path, ptr::null()),
            2 => RemoveDirectoryW(path),
            3 => SetCurrentDirectoryW(path),
            4 => MoveFileExW(path, system_path(other).as_ptr(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_COPY_ALLOWED),
            5 => {
                let flags =
                    argument as u32 & SYMBOLIC_LINK_FLAG_DIRECTORY | SYMBOLIC_LINK_FLAG_ALLOW_UNPRIVILEGED_CREATE;
                CreateSymbolicLinkW(path, text::wide(other).as_ptr(), flags).into()
            }
            6 => SetFileAttributesW(path, argument as u32),
            7 => return set_times(&time, unchanged),
            _ => return set_times(unchanged, &time),
        })
    })
}

pub struct Listing {
    search: HANDLE,
    next: Option<WIN32_FIND_DATAW>,
    /// The name that was last given out.
    name: Vec<u8>,
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_directory_open(path: *const c_char, listing: &mut *mut Listing) -> i32 {
    // SAFETY: the caller's promise, and all zeros are a valid entry.
    unsafe {
        let mut pattern = system_path(path);
        pattern
            .truncate(pattern.iter().rposition(|&unit| unit != 0 && unit != b'\\'.into()).map_or(0, |last| last + 1));
        pattern.extend(b"\\*\0".map(u16::from));
        let mut first = mem::zeroed();
        let search = FindFirstFileW(pattern.as_ptr(), &mut first);
        // The root of an empty drive has not even a dot.
        if search == INVALID_HANDLE_VALUE && GetLastError() != ERROR_FILE_NOT_FOUND {
            return -last_error();
        }
        let next = (search != INVALID_HANDLE_VALUE).then_some(first);
        *listing = Box::into_raw(Box::new(Listing { search, next, name: Vec::new() }));
    }
    0
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_directory_next(listing: &mut Listing, kind: &mut i32) -> *const c_char {
    let Some(mut entry) = listing.next else { return ptr::null() };
    *kind = (entry.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY != 0).into();
    // SAFETY: the name ends in a zero, and the search is open.
    unsafe {
        listing.name = String::from_utf16_lossy(text::until_zero(entry.cFileName.as_ptr())).into_bytes();
        listing.next = (FindNextFileW(listing.search, &mut entry) != 0).then_some(entry);
    }
    listing.name.push(0);
    listing.name.as_ptr().cast()
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_directory_close(listing: *mut Listing) {
    // SAFETY: the caller's promise.
    unsafe { FindClose(Box::from_raw(listing).search) };
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_current_directory() -> *mut c_char {
    // SAFETY: the buffer has that capacity.
    text::asked_for(|buffer, capacity| unsafe { GetCurrentDirectoryW(capacity, buffer) })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_link_target(path: *const c_char) -> *mut c_char {
    const GET_REPARSE_POINT: u32 = 0x900A8;
    let (mut data, size) =
        (alloc::vec![0u16; MAXIMUM_REPARSE_DATA_BUFFER_SIZE as usize / 2], MAXIMUM_REPARSE_DATA_BUFFER_SIZE);
    let buffer = data.as_mut_ptr().cast();
    // SAFETY: the caller's promise, and the buffer has that size.
    unsafe {
        let ask =
            |file| DeviceIoControl(file, GET_REPARSE_POINT, ptr::null(), 0, buffer, size, &mut 0, ptr::null_mut());
        visit(&system_path(path), 0, false, ask);
    }
    // A `REPARSE_DATA_BUFFER` has a tag, and in units 6 and 7 the offset and size in bytes of the name to show.
    let names = match u32::from(data[1]) << 16 | u32::from(data[0]) {
        SYMBOLIC_LINK => &data[10..],
        JUNCTION => &data[8..],
        _ => return ptr::null_mut(),
    };
    let (start, length) = (usize::from(data[6]) / 2, usize::from(data[7]) / 2);
    names.get(start..start + length).map_or(ptr::null_mut(), text::handed_over)
}
