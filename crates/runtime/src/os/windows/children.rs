//! Child processes. A negative result is the system's code for an error, negated.

use alloc::vec::Vec;
use core::ffi::{c_char, c_int};
use core::ptr;

use windows_sys::Win32::Foundation::{CloseHandle, DUPLICATE_SAME_ACCESS, DuplicateHandle, GetLastError, HANDLE};
use windows_sys::Win32::System::Pipes::CreatePipe;
use windows_sys::Win32::System::Threading::{
    CREATE_UNICODE_ENVIRONMENT, CreateProcessW, GetCurrentProcess, GetExitCodeProcess, INFINITE, OpenProcess,
    PROCESS_INFORMATION, PROCESS_TERMINATE, STARTF_USESTDHANDLES, STARTUPINFOW, TerminateProcess, WaitForSingleObject,
};

use super::threads::Exclusive;
use super::{handle, text};

/// The id and the handle of each child that has not been released. The lock is also held while handles can be
/// inherited, so that no child gets another's pipes.
static CHILDREN: Exclusive<Vec<(i32, usize)>> = Exclusive::new(Vec::new());

/// There is one argument, which is the whole command line.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_child_spawn(
    arguments: *const *mut c_char,
    environment: *const *mut c_char,
    directory: *const c_char,
    streams: &mut [c_int; 3],
) -> i32 {
    // SAFETY: the caller's promise.
    let (mut line, variables, directory) = unsafe {
        let variables = (0..).map(|index| *environment.add(index)).take_while(|variable| !variable.is_null());
        let variables: Vec<u16> = variables.flat_map(|variable| text::wide(variable)).chain([0, 0]).collect();
        (text::wide(*arguments), variables, text::wide(directory))
    };
    // SAFETY: the texts end in zeros, and each handle is closed once.
    let start = |children: &mut Vec<_>| unsafe {
        let theirs = [0, 1, 2].map(|number| inheritable(number, &mut streams[number as usize]));
        let [input, output, error] = theirs;
        let startup = STARTUPINFOW {
            cb: size_of::<STARTUPINFOW>() as u32,
            dwFlags: STARTF_USESTDHANDLES,
            hStdInput: input,
            hStdOutput: output,
            hStdError: error,
            ..Default::default()
        };
        let mut child = PROCESS_INFORMATION::default();
        let is_started = !streams.contains(&0)
            && CreateProcessW(
                ptr::null(),
                line.as_mut_ptr(),
                ptr::null(),
                ptr::null(),
                1,
                CREATE_UNICODE_ENVIRONMENT,
                variables.as_ptr().cast(),
                directory.as_ptr(),
                &startup,
                &mut child,
            ) != 0;
        let result = if is_started { child.dwProcessId as i32 } else { -(GetLastError() as i32) };
        let ours = streams.iter().filter(|&&end| end > 0 && !is_started).map(|&end| handle(end));
        for unneeded in theirs.into_iter().chain(ours).chain([child.hThread]).filter(|it| !it.is_null()) {
            CloseHandle(unneeded);
        }
        children.extend(is_started.then_some((result, child.hProcess as usize)));
        result
    };
    crate::blocking(|| CHILDREN.with(start))
}

/// What a child is to have as a standard stream: this process's own, or one end of a new pipe. `ours` becomes the other
/// end, or 0 if there can be no pipe.
fn inheritable(number: i32, ours: &mut c_int) -> HANDLE {
    let (mut original, mut copy, is_piped) = (handle(number), ptr::null_mut(), *ours != -1);
    // SAFETY: the calls only fill in handles.
    unsafe {
        if is_piped {
            let (mut reader, mut writer) = (ptr::null_mut(), ptr::null_mut());
            CreatePipe(&mut reader, &mut writer, ptr::null(), 0);
            (*ours, original) = if number == 0 { (writer as c_int, reader) } else { (reader as c_int, writer) };
        }
        DuplicateHandle(GetCurrentProcess(), original, GetCurrentProcess(), &mut copy, 0, 1, DUPLICATE_SAME_ACCESS);
        if is_piped {
            CloseHandle(original);
        }
    }
    copy
}

fn process_of(child: i32) -> HANDLE {
    CHILDREN.with(|children| children.iter().find(|&&(id, _)| id == child).map_or(0, |&(_, process)| process)) as HANDLE
}

/// The status is the child's own, which may be negative.
#[unsafe(no_mangle)]
pub extern "C" fn whet_child_wait(child: i32, releases: i32) -> i32 {
    // SAFETY: the handle is open until the child is released.
    crate::blocking(|| unsafe {
        let (process, mut status) = (process_of(child), 0);
        WaitForSingleObject(process, INFINITE);
        GetExitCodeProcess(process, &mut status);
        if releases != 0 {
            CHILDREN.with(|children| children.retain(|&(id, _)| id != child));
            CloseHandle(process);
        }
        status as i32
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn whet_child_kill(child: i32) {
    // SAFETY: no memory is involved. The id need not be a child's.
    unsafe {
        let process = OpenProcess(PROCESS_TERMINATE, 0, child as u32);
        TerminateProcess(process, -1i32 as u32);
        CloseHandle(process);
    }
}
