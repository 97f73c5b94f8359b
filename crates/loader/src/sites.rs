//! Locates sites by asking the compiler, in place of the table that a built program has.

use parking_lot::Mutex;
use whet_abi::site::Location;
use whet_base::FxHashMap;
use whet_ir::{SiteId, SourceMap};

pub struct Table<'a> {
    map: &'a dyn SourceMap,
    known: Mutex<FxHashMap<u32, Location>>,
}

impl Table<'_> {
    /// The address of a new table.
    pub fn leak(map: &dyn SourceMap) -> usize {
        Box::into_raw(Box::new(Table { map, known: Mutex::default() })) as usize
    }

    /// Stands in for [`whet_abi::symbol::LOCATE_SITE`].
    pub extern "C" fn locate(&self, site: u32, location: &mut Location) {
        *location = *self.known.lock().entry(site).or_insert_with(|| {
            let whet_ir::Location { method, is_async, file, line, caller } = self.map.locate(SiteId(site));
            let [method, file] = [method, file].map(|name| (name + "\0").leak().as_ptr());
            Location { method, file, line, caller: caller.0, is_async }
        });
    }
}
