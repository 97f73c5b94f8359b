//! Files and directories. Paths are NUL-terminated, and a negative result is `errno` negated.

use core::ffi::{c_char, c_int};

use super::{errno, handed_over};
use crate::os::FileStatus;

/// Repeats a call that a signal interrupted.
fn attempt(call: impl Fn() -> c_int) -> i32 {
    crate::blocking(|| {
        loop {
            match call() {
                -1 if errno() == libc::EINTR => {}
                -1 => return -errno(),
                result => return result,
            }
        }
    })
}

/// `access` is a `FileAccess`. `creation` is 0 to open only, 1 to create if need be, and 2 to create only.
/// The last argument is a `FileShare`, for systems that settle that as they open a file.
///
/// # Safety
/// `path` is NUL-terminated.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_file_open(path: *const c_char, access: i32, creation: i32, _: i32) -> i32 {
    let access = [libc::O_RDONLY, libc::O_WRONLY, libc::O_RDWR][(access.clamp(1, 3) - 1) as usize];
    let creation = [0, libc::O_CREAT, libc::O_CREAT | libc::O_EXCL][creation.clamp(0, 2) as usize];
    // SAFETY: the caller's promise.
    attempt(|| unsafe { libc::open(path, access | creation | libc::O_CLOEXEC, 0o666) })
}

/// `origin` is a `SeekOrigin`. Returns the new position.
#[unsafe(no_mangle)]
pub extern "C" fn whet_file_seek(file: i32, offset: i64, origin: i32) -> i64 {
    // SAFETY: no memory is involved.
    match unsafe { libc::lseek(file, offset, origin) } {
        -1 => (-errno()).into(),
        position => position,
    }
}

/// `operation` is a `Whet.FileOperation`.
#[unsafe(no_mangle)]
pub extern "C" fn whet_file_control(operation: i32, file: i32, argument: i64) -> i32 {
    // SAFETY: no memory is involved.
    attempt(|| unsafe {
        match operation {
            0 => libc::close(file).max(0),
            1 => libc::ftruncate(file, argument),
            2 => libc::fsync(file),
            3 => libc::flock(file, libc::LOCK_SH | libc::LOCK_NB),
            _ => libc::flock(file, libc::LOCK_EX | libc::LOCK_NB),
        }
    })
}

/// Describes `path`, or `file` if that is null.
///
/// # Safety
/// `path` is null or NUL-terminated.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_file_status(
    path: *const c_char,
    file: i32,
    follow_links: i32,
    status: &mut FileStatus,
) -> i32 {
    // SAFETY: all zeros are a valid `stat`, which these calls fill; the path is the caller's promise.
    let (result, found) = unsafe {
        let mut found: libc::stat = core::mem::zeroed();
        let flags = if follow_links != 0 { 0 } else { libc::AT_SYMLINK_NOFOLLOW };
        let result = if path.is_null() {
            libc::fstat(file, &mut found)
        } else {
            libc::fstatat(libc::AT_FDCWD, path, &mut found, flags)
        };
        (result, found)
    };
    let time = |seconds: i64, nanoseconds: i64| seconds.saturating_mul(1_000_000_000).saturating_add(nanoseconds);
    *status = FileStatus {
        mode: found.st_mode,
        attributes: 0,
        size: found.st_size,
        accessed: time(found.st_atime, found.st_atime_nsec),
        modified: time(found.st_mtime, found.st_mtime_nsec),
        changed: time(found.st_ctime, found.st_ctime_nsec),
    };
    if result < 0 { -errno() } else { 0 }
}

/// `operation` is a `Whet.PathOperation`, which says whether `other` or `argument` is used.
///
/// # Safety
/// `path` is NUL-terminated, and so is `other` if it is used.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_path_change(
    operation: i32,
    path: *const c_char,
    other: *const c_char,
    argument: i64,
) -> i32 {
    let unchanged = libc::timespec { tv_sec: 0, tv_nsec: libc::UTIME_OMIT };
    let time =
        libc::timespec { tv_sec: argument.div_euclid(1_000_000_000), tv_nsec: argument.rem_euclid(1_000_000_000) };
    // SAFETY: the caller's promise.
    attempt(|| unsafe {
        match operation {
            0 => libc::unlink(path),
            1 => libc::mkdir(path, argument as libc::mode_t),
            2 => libc::rmdir(path),
            3 => libc::chdir(path),
            4 => libc::rename(path, other),
            5 => libc::symlink(other, path),
            6 => libc::chmod(path, argument as libc::mode_t),
            7 => libc::utimensat(libc::AT_FDCWD, path, [time, unchanged].as_ptr(), 0),
            _ => libc::utimensat(libc::AT_FDCWD, path, [unchanged, time].as_ptr(), 0),
        }
    })
}

/// Starts to list a directory.
///
/// # Safety
/// `path` is NUL-terminated.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_directory_open(path: *const c_char, listing: &mut *mut libc::DIR) -> i32 {
    // SAFETY: the caller's promise.
    *listing = unsafe { libc::opendir(path) };
    if listing.is_null() { -errno() } else { 0 }
}

/// The next name, or null. `kind` becomes 0 for a plain file, 1 for a directory, and 2 if its status must be asked for.
///
/// # Safety
/// `listing` is open.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_directory_next(listing: *mut libc::DIR, kind: &mut i32) -> *const c_char {
    // SAFETY: the caller's promise. An entry may be shorter than its type, so no reference to it is made.
    unsafe {
        let entry = libc::readdir(listing);
        if entry.is_null() {
            return core::ptr::null();
        }
        *kind = match (*entry).d_type {
            libc::DT_REG => 0,
            libc::DT_DIR => 1,
            _ => 2,
        };
        (&raw const (*entry).d_name).cast()
    }
}

/// # Safety
/// `listing` is open, and is not used again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_directory_close(listing: *mut libc::DIR) {
    // SAFETY: the caller's promise.
    unsafe { libc::closedir(listing) };
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_current_directory() -> *mut c_char {
    // SAFETY: without a buffer, the call allocates one.
    unsafe { libc::getcwd(core::ptr::null_mut(), 0) }
}

/// What a symbolic link says, or null if `path` is none.
///
/// # Safety
/// `path` is NUL-terminated.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_link_target(path: *const c_char) -> *mut c_char {
    let mut target = [0; libc::PATH_MAX as usize + 1];
    // SAFETY: the caller's promise, and the last byte is left zero.
    unsafe {
        let is_link = libc::readlink(path, target.as_mut_ptr(), target.len() - 1) > 0;
        handed_over(if is_link { target.as_ptr() } else { core::ptr::null() })
    }
}
