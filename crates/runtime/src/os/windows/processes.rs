//! What the system tells of any process.

use alloc::vec::Vec;
use core::ffi::c_char;
use core::ptr;

use windows_sys::Win32::Foundation::{CloseHandle, FILETIME};
use windows_sys::Win32::System::Diagnostics::ToolHelp::{
    CreateToolhelp32Snapshot, PROCESSENTRY32W, Process32FirstW, Process32NextW, TH32CS_SNAPPROCESS,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{GetProcessTimes, OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION};

use super::{clocks, text};
use crate::os::ProcessStatus;
use crate::services::{fill, span_mut};

fn running() -> Vec<PROCESSENTRY32W> {
    let mut entry = PROCESSENTRY32W { dwSize: size_of::<PROCESSENTRY32W>() as u32, ..Default::default() };
    let mut all = Vec::new();
    // SAFETY: the calls only fill in the entry, and fail if there is no snapshot.
    unsafe {
        let snapshot = CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0);
        let mut has_more = Process32FirstW(snapshot, &mut entry);
        while has_more != 0 {
            all.push(entry);
            has_more = Process32NextW(snapshot, &mut entry);
        }
        CloseHandle(snapshot);
    }
    all
}

/// Committed memory stands for the mapped too. A process that this one may not open has only its name and its parent.
#[unsafe(no_mangle)]
pub extern "C" fn whet_process_status(process: i32, status: &mut ProcessStatus) -> *mut c_char {
    let all = running();
    let find = |id| all.iter().find(|entry| entry.th32ProcessID == id);
    let Some(entry) = find(process as u32) else { return ptr::null_mut() };
    let ([created, _, system, user], memory) = measure(entry.th32ProcessID);
    // An id may have gone to a newer process since the parent ended.
    let is_parent = |&id: &u32| clocks::to_nanoseconds(measure(id).0[0]) <= clocks::to_nanoseconds(created);
    *status = ProcessStatus {
        user_time: clocks::duration(user),
        system_time: clocks::duration(system),
        age: clocks::whet_wall_time().saturating_sub(clocks::to_nanoseconds(created)),
        parent: Some(entry.th32ParentProcessID).filter(is_parent).unwrap_or(0).into(),
        resident: memory.WorkingSetSize as i64,
        peak_resident: memory.PeakWorkingSetSize as i64,
        mapped: memory.PagefileUsage as i64,
        peak_mapped: memory.PeakPagefileUsage as i64,
        private: memory.PagefileUsage as i64,
    };
    // SAFETY: the name ends in a zero.
    let name = unsafe { text::until_zero(entry.szExeFile.as_ptr()) };
    let is_extension = |end: &[u16; 4]| end.map(|unit| unit | 0x20) == b".exe".map(u16::from);
    text::handed_over(name.split_last_chunk().filter(|(_, end)| is_extension(end)).map_or(name, |(stem, _)| stem))
}

/// The times of creation, of exit, in the kernel and in the program; and the memory.
fn measure(id: u32) -> ([FILETIME; 4], PROCESS_MEMORY_COUNTERS) {
    let (mut times, mut memory) = ([FILETIME::default(); 4], PROCESS_MEMORY_COUNTERS::default());
    let [created, ended, system, user] = &mut times;
    // SAFETY: the calls only fill these in, and fail without a handle.
    unsafe {
        let process = OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, 0, id);
        GetProcessTimes(process, created, ended, system, user);
        K32GetProcessMemoryInfo(process, &mut memory, size_of::<PROCESS_MEMORY_COUNTERS>() as u32);
        CloseHandle(process);
    }
    (times, memory)
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn whet_process_list(ids: *mut i32, length: i32) -> i32 {
    // SAFETY: the caller's promise.
    fill(unsafe { span_mut(ids, length) }, running().iter().map(|entry| entry.th32ProcessID as i32))
}
