//! Child processes. A negative result is `errno` negated.

use core::ffi::{c_char, c_int};

use super::errno;

/// Starts a program and returns its id. Each of the three `streams` that is not -1 is joined to a pipe, and is replaced
/// by this process's end of it.
///
/// # Safety
/// `directory` is NUL-terminated, and so are the strings of the two null-terminated lists. There is at least one
/// argument.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_child_spawn(
    arguments: *const *mut c_char,
    environment: *const *mut c_char,
    directory: *const c_char,
    streams: &mut [c_int; 3],
) -> i32 {
    super::terminal::restore();
    let (mut child, mut error, mut theirs) = (0, 0, [-1; 3]);
    // SAFETY: the caller's promise; the actions and attributes are initialised before use and destroyed after it.
    unsafe {
        let (mut actions, mut attributes, mut signals) =
            (core::mem::zeroed(), core::mem::zeroed(), core::mem::zeroed());
        libc::posix_spawn_file_actions_init(&mut actions);
        libc::posix_spawn_file_actions_addchdir_np(&mut actions, directory);
        for (number, (ours, theirs)) in
            streams.iter_mut().zip(&mut theirs).enumerate().filter(|(_, (ours, _))| **ours != -1)
        {
            let mut ends = [-1; 2];
            if libc::pipe2(ends.as_mut_ptr(), libc::O_CLOEXEC) != 0 {
                error = errno();
            }
            [*ours, *theirs] = if number == 0 { [ends[1], ends[0]] } else { ends };
            libc::posix_spawn_file_actions_adddup2(&mut actions, *theirs, number as c_int);
        }
        // This process ignores SIGPIPE, which a child would otherwise inherit.
        libc::posix_spawnattr_init(&mut attributes);
        libc::sigemptyset(&mut signals);
        libc::sigaddset(&mut signals, libc::SIGPIPE);
        libc::posix_spawnattr_setsigdefault(&mut attributes, &signals);
        libc::posix_spawnattr_setflags(&mut attributes, libc::POSIX_SPAWN_SETSIGDEF as i16);
        if error == 0 {
            error = libc::posix_spawnp(&mut child, *arguments, &actions, &attributes, arguments, environment);
        }
        libc::posix_spawnattr_destroy(&mut attributes);
        libc::posix_spawn_file_actions_destroy(&mut actions);
        for &end in theirs.iter().chain(streams.iter().filter(|_| error != 0)).filter(|&&end| end != -1) {
            libc::close(end);
        }
    }
    if error == 0 { child } else { -error }
}

/// Waits for a child to end and returns its status, in which a signal counts as 128 plus its number. Until a call that
/// `releases` it, the child keeps its id, so that a signal meant for it cannot reach another process.
#[unsafe(no_mangle)]
pub extern "C" fn whet_child_wait(child: i32, releases: i32) -> i32 {
    let flags = libc::WEXITED | if releases != 0 { 0 } else { libc::WNOWAIT };
    // SAFETY: all zeros are a valid `siginfo_t`, which a successful wait fills with a child's status.
    crate::blocking(|| unsafe {
        let mut ending: libc::siginfo_t = core::mem::zeroed();
        while libc::waitid(libc::P_PID, child as libc::id_t, &mut ending, flags) != 0 {
            if errno() != libc::EINTR {
                return -errno();
            }
        }
        ending.si_status() + if ending.si_code == libc::CLD_EXITED { 0 } else { 128 }
    })
}

/// Ends a child that has not been released.
#[unsafe(no_mangle)]
pub extern "C" fn whet_child_kill(child: i32) {
    // SAFETY: no memory is involved.
    unsafe { libc::kill(child, libc::SIGKILL) };
}
