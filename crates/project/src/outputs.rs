//! The files that go with a program: resources that are embedded in it, and files that are copied beside it.

use std::path::{Component, Path, PathBuf};

use whet_base::{Diagnostic, FxHashSet};

use crate::evaluate::Evaluation;
use crate::items::Item;
use crate::reader::folder_of;
use crate::xml::Element;
use crate::{CopiedFile, has_extension, mistake};

impl Evaluation<'_> {
    pub fn resources(&self) -> Vec<(String, Vec<u8>)> {
        let (mut files, mut names, mut resources) = (FxHashSet::default(), FxHashSet::default(), Vec::new());
        for item in self.items("EmbeddedResource") {
            let (path, name) = (self.file_of(item), self.resource_name(item));
            if !files.insert((path.clone(), name.clone())) {
                continue;
            }
            if !names.insert(name.clone()) {
                self.report(Diagnostic::error(1508, item.span, format!("two resources are called `{name}`")));
            }
            let is_table = has_extension(&path, &["resx"]);
            let bytes = if is_table { self.string_table(&path, item) } else { self.reader.bytes(&path, item.span) };
            resources.extend(bytes.map(|bytes| (name, bytes)).map_err(|error| self.report(error)));
        }
        resources
    }

    /// `Root.Folder.file.txt`, where only the folders are made into identifiers.
    fn resource_name(&self, item: &Item) -> String {
        item.metadata("LogicalName").unwrap_or_else(|| {
            let mut place = self.place_of(item);
            if has_extension(&place, &["resx"]) {
                place.set_extension("resources");
            }
            let folders = folder_of(&place).to_string_lossy().replace(['/', '\\'], ".");
            let mut parts = vec![self.text("RootNamespace")];
            parts.extend(folders.split_terminator('.').map(identifier));
            parts.push(place.file_name().unwrap_or_default().to_string_lossy().into_owned());
            parts.retain(|part| !part.is_empty());
            parts.join(".")
        })
    }

    /// The strings of a `.resx` file as `ResourceManager` reads them: names and values in turn, each ended by a zero.
    fn string_table(&self, path: &Path, item: &Item) -> Result<Vec<u8>, Diagnostic> {
        let mut table = String::new();
        for entry in Element::read(self.reader, path, "root", item.span)?.children.iter().filter(|it| it.is("data")) {
            let name = &entry.required("name")?.value;
            let is_string = entry.attribute("type").is_none_or(|ty| ty.value.starts_with("System.String"));
            if !is_string || entry.attribute("mimetype").is_some() {
                let what = format_args!("the resource `{name}`, which is not a string");
                return Err(Diagnostic::unsupported(entry.span, what).help("embed the file as an `EmbeddedResource`"));
            }
            let value = entry.children.iter().find(|child| child.is("value")).unwrap_or(entry);
            table.extend([name, "\0", &value.content.value, "\0"]);
        }
        Ok(table.into_bytes())
    }

    pub fn copies(&self) -> Vec<CopiedFile> {
        let items = ["Content", "None", "EmbeddedResource", "Compile"].into_iter().flat_map(|kind| self.items(kind));
        let copied =
            items.filter(|item| item.has("CopyToOutputDirectory", &["Always", "PreserveNewest", "IfDifferent"]));
        copied.filter_map(|item| self.copy(item).map_err(|error| self.report(error)).ok()).collect()
    }

    fn copy(&self, item: &Item) -> Result<CopiedFile, Diagnostic> {
        let from = self.file_of(item);
        let to = item.metadata("TargetPath").map_or_else(|| self.place_of(item), |path| path.replace('\\', "/").into());
        let shown = self.reader.shown(&from);
        if !from.is_file() {
            return Err(mistake(item.span, format!("`{}` is to be copied, but does not exist", shown.display())));
        }
        if !to.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir)) {
            let what = format_args!("copying a file to `{}`, which is outside the output folder", to.display());
            return Err(Diagnostic::unsupported(item.span, what));
        }
        self.reader.depend_on(&from);
        Ok(CopiedFile { from: shown, to, is_always: !item.has("CopyToOutputDirectory", &["PreserveNewest"]) })
    }

    /// Where in the project a file appears to be.
    fn place_of(&self, item: &Item) -> PathBuf {
        let slashed = |name| item.metadata(name).map(|path| PathBuf::from(path.replace('\\', "/")));
        let inside = || Some(item.path.strip_prefix(&self.folder).ok()?.to_owned());
        slashed("Link").or_else(inside).unwrap_or_else(|| {
            let folder = slashed("LinkBase").unwrap_or_default().join(&item.recursive_folder);
            folder.join(item.path.file_name().unwrap_or_default())
        })
    }
}

fn identifier(name: &str) -> String {
    let rest = name.chars().map(|c| if c.is_alphanumeric() { c } else { '_' });
    name.starts_with(char::is_numeric).then_some('_').into_iter().chain(rest).collect()
}
