//! Embeds the library's sources, each with its outline.

#[path = "src/folder.rs"]
mod folder;

use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=cs");
    let root = PathBuf::from(std::env::var("CARGO_MANIFEST_DIR")?).join("cs");
    let (mut code, mut texts) = (String::from("&[\n"), String::new());
    for (path, text) in folder::read_sources(&root)? {
        let (outline, deferral) = folder::outline(&text);
        write!(code, "OutlinedFile {{ path: Borrowed({path:?}), text: text({}, {}), ", texts.len(), text.len())?;
        texts.push_str(&text);
        write!(code, "deferral: Deferral {{ names: Borrowed({:?}), ", deferral.names)?;
        write!(code, "members: Borrowed(&{:?}) }}, ", deferral.members)?;
        writeln!(code, "outline: Outline {{ namespaces: Borrowed(&{:?}), types: Borrowed(&[", outline.namespaces)?;
        for ty in outline.types.iter() {
            let modifiers: String = ty.modifiers.iter().map(|modifier| format!("Modifier::{modifier:?},")).collect();
            let parameters = ty.type_parameters.iter();
            let parameters: String =
                parameters.map(|(name, kind)| format!("({name:?}, Variance::{kind:?}),")).collect();
            write!(code, "TypeOutline {{ namespace: {:?}, name: {:?}, ", ty.namespace, ty.name)?;
            write!(code, "kind: TypeKind::{:?}, is_record: {}, ", ty.kind, ty.is_record)?;
            write!(code, "modifiers: ModifierSet::of(&[{modifiers}]), type_parameters: Borrowed(&[{parameters}]), ")?;
            writeln!(code, "extension_members: Borrowed(&{:?}) }},", ty.extension_members)?;
        }
        code.push_str("]) } },\n");
    }
    code.push(']');
    let out = PathBuf::from(std::env::var("OUT_DIR")?);
    std::fs::write(out.join("texts.cs"), texts)?;
    Ok(std::fs::write(out.join("files.rs"), code)?)
}
