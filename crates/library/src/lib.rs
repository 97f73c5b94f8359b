//! The C# class library of whet.
//!
//! Invariant: asking for the embedded library parses nothing. Each file comes with the outline of its names.

mod folder;

use std::borrow::Cow::{self, Borrowed};
use std::io;
use std::path::Path;

use whet_base::FxHashMap;
use whet_syntax::ast::{Modifier, ModifierSet, Variance};
use whet_syntax::deferral::{Deferral, DeferredMember};
use whet_syntax::outline::{Outline, OutlinedFile, TypeKind, TypeOutline};

static FILES: &[OutlinedFile] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

/// The texts lie together, away from the names, which every run reads and which then take few pages.
const fn text(start: usize, length: usize) -> Cow<'static, str> {
    static TEXTS: &str = include_str!(concat!(env!("OUT_DIR"), "/texts.cs"));
    Borrowed(TEXTS.split_at(start).1.split_at(length).0)
}

/// The library as it was when whet was built.
pub fn embedded() -> Vec<OutlinedFile> {
    embedded_with(None)
}

/// The same, with this major version of xUnit.
pub fn embedded_with(xunit: Option<u8>) -> Vec<OutlinedFile> {
    FILES.iter().filter(|file| is_wanted(&file.path, xunit)).cloned().collect()
}

/// `Xunit/V2` and `Xunit/V3` hold what differs between the versions.
fn is_wanted(path: &str, xunit: Option<u8>) -> bool {
    let Some(rest) = path.strip_prefix("Xunit/") else { return true };
    xunit.is_some_and(|version| !rest.starts_with(if version == 2 { "V3/" } else { "V2/" }))
}

/// The library in a folder. Only the files that differ from the embedded ones are parsed.
pub fn from_folder(root: &Path, xunit: Option<u8>) -> io::Result<Vec<OutlinedFile>> {
    let embedded: FxHashMap<&str, &OutlinedFile> = FILES.iter().map(|file| (&*file.path, file)).collect();
    let outlined = |(path, text): (String, String)| {
        let (outline, deferral) = match embedded.get(&*path) {
            Some(file) if file.text == text => (file.outline.clone(), file.deferral.clone()),
            _ => folder::outline(&text),
        };
        let path = Cow::Owned(root.join(path).to_string_lossy().into_owned());
        OutlinedFile { path, text: Cow::Owned(text), outline, deferral }
    };
    Ok(folder::read_sources(root)?.into_iter().filter(|(path, _)| is_wanted(path, xunit)).map(outlined).collect())
}
