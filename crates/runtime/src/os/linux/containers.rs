//! The limits that control groups, of either version, put on this process.

use core::ffi::CStr;

use super::streams::start_of_file;

/// The bytes of memory that the process may have.
pub fn container_limit() -> usize {
    tightest(c"memory", |group| group.numbers(c"memory.max").or_else(|| group.numbers(c"memory.limit_in_bytes")))
}

/// How many processors' worth of time it may have, rounded up.
pub fn processor_quota() -> usize {
    tightest(c"cpu", |group| {
        let in_two_files = || Some([group.numbers(c"cpu.cfs_quota_us")?[0], group.numbers(c"cpu.cfs_period_us")?[0]]);
        group.numbers(c"cpu.max").or_else(in_two_files)
    })
}

/// The least of the limits of the process's group and of those around it. `read` gives one as a fraction.
fn tightest(controller: &CStr, read: fn(&Group) -> Option<[usize; 2]>) -> usize {
    let mut buffer = [0; 4096];
    // Each line is `number:controllers:path`. That of the second version comes last, and names no controller.
    let mut lines = start_of_file(c"/proc/self/cgroup", &mut buffer).unwrap_or_default().split(|&byte| byte == b'\n');
    let group = lines.find_map(|line| {
        let mut fields = line.splitn(3, |&byte| byte == b':').skip(1);
        let (controllers, path) = (fields.next()?, fields.next()?);
        let is_listed = controllers.split(|&byte| byte == b',').any(|name| name == controller.to_bytes());
        (is_listed || controllers.is_empty()).then_some(Group { mount: if is_listed { controller } else { c"" }, path })
    });
    let limits = core::iter::successors(group, Group::parent).filter_map(|group| read(&group));
    limits.map(|[amount, period]| amount.div_ceil(period.max(1))).min().unwrap_or(usize::MAX)
}

struct Group<'a> {
    mount: &'a CStr,
    path: &'a [u8],
}

impl Group<'_> {
    fn parent(&self) -> Option<Self> {
        Some(Self { path: self.path.get(..self.path.iter().rposition(|&byte| byte == b'/')?)?, ..*self })
    }

    /// The number that one of its files starts with, if that is positive, and the next or else zero.
    #[inline(never)]
    fn numbers(&self, name: &CStr) -> Option<[usize; 2]> {
        let (mut path, mut text, mut rest) = ([0; 1024], [0; 48], core::ptr::null_mut());
        // SAFETY: the arguments suit the format, and the last byte of the text stays zero.
        let numbers = unsafe {
            let (format, mount) = (c"/sys/fs/cgroup/%s%.*s/%s".as_ptr(), self.mount.as_ptr());
            let (length, folder) = (self.path.len() as i32, self.path.as_ptr());
            libc::snprintf(path.as_mut_ptr(), path.len(), format, mount, length, folder, name.as_ptr());
            start_of_file(CStr::from_ptr(path.as_ptr()), &mut text[..47])?;
            [libc::strtol(text.as_ptr().cast(), &mut rest, 10), libc::atol(rest)]
        };
        (numbers[0] > 0).then_some(numbers.map(|number| number as usize))
    }
}
