//! Names compiled code for `perf`, which looks for `/tmp/perf-PID.map`, if `WHET_PERF_MAP=1` asks for that.

use std::fs::File;
use std::io::Write;
use std::os::unix::fs::OpenOptionsExt;
use std::sync::LazyLock;

use whet_ir::{FuncId, Program};

static MAP: LazyLock<Option<File>> = LazyLock::new(|| {
    std::env::var_os("WHET_PERF_MAP").filter(|value| value == "1")?;
    let path = format!("/tmp/perf-{}.map", std::process::id());
    // An earlier process may have had this number. Anyone can write to the folder, so no link is followed.
    _ = std::fs::remove_file(&path);
    let created = File::options().append(true).create_new(true).mode(0o600).open(&path);
    created.inspect_err(|error| eprintln!("whet cannot write {path}: {error}")).ok()
});

pub fn is_wanted() -> bool {
    MAP.is_some()
}

/// `tier` follows the name.
pub fn add(program: &dyn Program, func: FuncId, tier: &str, address: usize, size: usize) {
    if let Some(mut map) = MAP.as_ref() {
        let name = program.name(func.into()).replace(char::is_control, " ");
        // A profile that lacks a name is no reason to stop the program.
        _ = map.write_all(format!("{address:x} {size:x} {name}{tier}\n").as_bytes());
    }
}
