//! Items, with `Include`, `Exclude`, `Remove`, `Update` and metadata.

use std::path::{Path, PathBuf};

use whet_base::{Diagnostic, Span};

use crate::evaluate::Evaluation;
use crate::expand::{Place, escape, path_part, unescape};
use crate::glob::{Glob, has_wildcard};
use crate::reader::{folder_of, join};
use crate::xml::{Element, Text};
use crate::{is_among, list, mistake};

/// Of one kind. Without it, a few lines that each double a list would fill memory.
const MAX_ITEMS: usize = 200_000;

const OPERATIONS: &[&str] = &["Include", "Exclude", "Remove", "Update", "Condition", "Label"];

#[derive(Clone)]
pub(crate) struct Item {
    /// What `Include` called it.
    pub identity: String,
    /// The identity as a path, whether or not it is meant as one.
    pub path: PathBuf,
    pub recursive_folder: PathBuf,
    /// Later entries override earlier ones.
    metadata: Vec<(String, String)>,
    /// Nothing, for one that the SDK includes.
    pub span: Span,
}

impl Item {
    pub fn named(identity: &str, folder: &Path, span: Span) -> Item {
        let (identity, path) = (identity.to_owned(), join(folder, identity));
        Item { identity, path, recursive_folder: PathBuf::new(), metadata: Vec::new(), span }
    }

    pub fn of_file(path: PathBuf, folder: &Path, span: Span) -> Item {
        let identity = pathdiff::diff_paths(&path, folder).unwrap_or_default().display().to_string();
        Item { identity, path, recursive_folder: PathBuf::new(), metadata: Vec::new(), span }
    }

    pub fn metadata(&self, name: &str) -> Option<String> {
        let (_, value) = self.metadata.iter().rfind(|(written, _)| written.eq_ignore_ascii_case(name))?;
        Some(unescape(value.trim())).filter(|value| !value.is_empty())
    }

    /// Whether the metadata is, or lists, one of these words.
    pub fn has(&self, name: &str, words: &[&str]) -> bool {
        self.metadata(name).is_some_and(|value| list(&value).any(|word| is_among(word, words)))
    }

    /// `%(name)`, with escapes.
    pub fn metadata_or_known(&self, name: &str) -> String {
        let name = name.rsplit('.').next().unwrap_or(name).trim().to_ascii_lowercase();
        let as_folder = |path: &Path| escape(&path.join("").to_string_lossy());
        match &*name {
            "identity" => escape(&self.identity),
            "recursivedir" => as_folder(&self.recursive_folder),
            "relativedir" => as_folder(folder_of(Path::new(&self.identity.replace('\\', "/")))),
            "filename" | "extension" | "fullpath" | "directory" => path_part(&self.path, &name).unwrap_or_default(),
            _ => escape(&self.metadata(&name).unwrap_or_default()),
        }
    }
}

impl Evaluation<'_> {
    /// The items of the SDK come after the first `early_groups`, which are those of `Directory.Build.props`.
    pub fn evaluate_items(&mut self, early_groups: usize) {
        self.has_items = true;
        let groups = self.item_groups.clone();
        let (early, late) = groups.split_at(early_groups);
        early.iter().for_each(|group| self.item_group(group));
        self.include_default_files();
        self.include_implicit_usings();
        late.iter().for_each(|group| self.item_group(group));
    }

    fn item_group(&mut self, group: &Element) {
        let is_active = if group.is("ItemGroup") { self.holds(group, None, &self.folder) } else { Ok(false) };
        for element in &group.children {
            let holds = is_active.clone().and_then(|it| Ok(it && self.holds(element, None, &self.folder)?));
            if let Err(error) = holds.and_then(|holds| if holds { self.item_element(element) } else { Ok(()) }) {
                self.report_mistake(&error);
                self.items.insert(element.name.to_ascii_lowercase(), Err(error));
            }
        }
    }

    fn item_element(&mut self, element: &Element) -> Result<(), Diagnostic> {
        let kind = &element.name;
        if let Some(written) = element.attribute("Include") {
            let mut items = self.included(written, &self.globs(element.attribute("Exclude"))?)?;
            for item in &mut items {
                self.describe_by_default(item, kind)?;
                self.describe(item, element)?;
            }
            if self.try_items(kind)?.len() + items.len() > MAX_ITEMS {
                return Err(Diagnostic::limit(element.span, format!("there are more than {MAX_ITEMS} `{kind}` items")));
            }
            self.change(kind, |all| all.extend(items));
        } else if let Some(written) = element.attribute("Remove") {
            self.remove(kind, written)?;
        } else if let Some(written) = element.attribute("Update") {
            let globs = self.globs(Some(written))?;
            let matched = self.try_items(kind)?.iter().enumerate().filter(|(_, item)| is_matched(item, &globs));
            let mut updated: Vec<(usize, Item)> = matched.map(|(index, item)| (index, item.clone())).collect();
            updated.iter_mut().try_for_each(|(_, item)| self.describe(item, element))?;
            self.change(kind, |all| updated.into_iter().for_each(|(index, item)| all[index] = item));
        } else {
            let message = format!("`<{kind}>` needs the attribute `Include`, `Remove` or `Update`");
            return Err(mistake(element.span, message));
        }
        Ok(())
    }

    pub fn remove(&mut self, kind: &str, written: &Text) -> Result<(), Diagnostic> {
        let globs = self.globs(Some(written))?;
        self.change(kind, |all| all.retain(|item| !is_matched(item, &globs)));
        Ok(())
    }

    pub fn included(&self, written: &Text, excluded: &[Glob]) -> Result<Vec<Item>, Diagnostic> {
        let (mut items, span) = (Vec::new(), written.span);
        for part in list(&written.value) {
            // A plain list of items keeps its metadata.
            let kind = part.strip_prefix("@(").and_then(|rest| rest.strip_suffix(')'));
            if let Some(kind) = kind.filter(|kind| kind.chars().all(char::is_alphanumeric)) {
                items.extend_from_slice(self.try_items(kind)?);
                continue;
            }
            for name in list(&self.at(span).expand(part)?) {
                if has_wildcard(name) {
                    let glob = self.searchable(Glob::new(self.reader, &self.folder, &unescape(name)), span)?;
                    items.extend(self.found(&glob, excluded, span));
                } else {
                    items.push(Item::named(&unescape(name), &self.folder, span));
                }
            }
        }
        items.retain(|item| !is_matched(item, excluded));
        Ok(items)
    }

    pub fn found(&self, glob: &Glob, excluded: &[Glob], span: Span) -> Vec<Item> {
        let item = |path: PathBuf| Item {
            recursive_folder: glob.recursive_folder(&path),
            ..Item::of_file(path, &self.folder, span)
        };
        glob.files(self.reader, excluded).into_iter().map(item).collect()
    }

    pub fn globs(&self, written: Option<&Text>) -> Result<Vec<Glob>, Diagnostic> {
        let expanded = written.map(|written| self.expand(written)).transpose()?.unwrap_or_default();
        Ok(list(&expanded).map(|part| Glob::new(self.reader, &self.folder, &unescape(part))).collect())
    }

    pub fn describe_by_default(&self, item: &mut Item, kind: &str) -> Result<(), Diagnostic> {
        for group in self.item_groups.iter().filter(|group| group.is("ItemDefinitionGroup")) {
            for definition in group.children.iter().filter(|definition| definition.is(kind)) {
                if self.holds(group, None, &self.folder)? && self.holds(definition, None, &self.folder)? {
                    self.describe(item, definition)?;
                }
            }
        }
        Ok(())
    }

    /// Adds the metadata that the element has as attributes or as children.
    fn describe(&self, item: &mut Item, element: &Element) -> Result<(), Diagnostic> {
        let attributes = element.attributes.iter().filter(|(name, _)| !is_among(name, OPERATIONS));
        let children = element.children.iter().map(|child| (&child.name, &child.content, Some(child)));
        for (name, text, child) in attributes.map(|(name, text)| (name, text, None)).chain(children) {
            if child.map_or(Ok(true), |child| self.holds(child, Some(item), &self.folder))? {
                let value = Place { item: Some(item), ..self.at(text.span) }.expand(&text.value)?;
                item.metadata.push((name.clone(), value));
            }
        }
        Ok(())
    }

    pub fn change(&mut self, kind: &str, change: impl FnOnce(&mut Vec<Item>)) {
        if let Ok(items) = self.items.entry(kind.to_ascii_lowercase()).or_insert_with(|| Ok(Vec::new())) {
            change(items);
        }
    }

    pub fn try_items(&self, kind: &str) -> Result<&[Item], Diagnostic> {
        self.items.get(&kind.to_ascii_lowercase()).map_or(Ok(&[]), |items| items.as_deref().map_err(Clone::clone))
    }

    /// The items of a kind that matters.
    pub fn items(&self, kind: &str) -> &[Item] {
        self.try_items(kind).map_err(|error| self.report(error)).unwrap_or_default()
    }

    /// The file that an item names, in the letter case that it really has.
    pub fn file_of(&self, item: &Item) -> PathBuf {
        let is_exact = self.reader.exists(&item.path);
        if is_exact { item.path.clone() } else { self.reader.resolve(&self.folder, &item.identity) }
    }
}

fn is_matched(item: &Item, globs: &[Glob]) -> bool {
    globs.iter().any(|glob| glob.matches(&item.path))
}
