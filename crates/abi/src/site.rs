//! How a running program learns where a site is.
//!
//! A built program has one table: a `u32` count, that many [`Record`]s in order of number, and then the text. A method
//! there is the `u32` offset of its file's name, a byte that says whether it is async, and its own name. Offsets count
//! from the start of the table, and names are UTF-8 that ends in a NUL.

#[repr(C)]
#[derive(Clone, Copy)]
pub struct Record {
    pub number: u32,
    pub caller: u32,
    pub line: u32,
    /// The offset of the method.
    pub method: u32,
}

/// The innermost frame of a site, as the class library's `Whet.Traces.Location` has it.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Location {
    /// Empty, if traces leave the method out.
    pub method: *const u8,
    pub file: *const u8,
    pub line: u32,
    /// The site of the call that the method was inlined at, or zero.
    pub caller: u32,
    pub is_async: bool,
}
