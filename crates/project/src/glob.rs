//! Paths with `*`, `?` and `**`. They match in any letter case.

use std::path::{Path, PathBuf};

use whet_base::FxHashSet;

use crate::reader::{Reader, join};

pub(crate) struct Glob {
    /// The part before any wildcard.
    pub base: PathBuf,
    /// The names after it, in lower case.
    names: Vec<Vec<char>>,
}

const ANY_FOLDERS: &[char] = &['*', '*'];

pub(crate) fn has_wildcard(written: &str) -> bool {
    written.contains(['*', '?'])
}

impl Glob {
    pub fn new(reader: &Reader, folder: &Path, written: &str) -> Glob {
        let Some(wildcard) = written.find(['*', '?']) else {
            return Glob { base: join(folder, written), names: Vec::new() };
        };
        let (base, rest) = written.split_at(written[..wildcard].rfind(['/', '\\']).map_or(0, |slash| slash + 1));
        let names = rest.split(['/', '\\']).filter(|name| !matches!(*name, "" | "."));
        // As on Windows, `*.*` matches a name with no dot.
        let mut names: Vec<_> = names.map(|name| folded(if name == "*.*" { "*" } else { name })).collect();
        if names.last().is_some_and(|last| last == ANY_FOLDERS) {
            names.push(vec!['*']);
        }
        Glob { base: reader.resolve(folder, base), names }
    }

    pub fn is_recursive(&self) -> bool {
        self.names.iter().any(|name| name == ANY_FOLDERS)
    }

    pub fn matches(&self, path: &Path) -> bool {
        if self.names.is_empty() {
            return path.as_os_str().eq_ignore_ascii_case(&self.base);
        }
        self.starts_as(path, &self.names)
    }

    /// Whether it matches everything in the folder and below.
    fn covers(&self, folder: &Path) -> bool {
        match &self.names[..] {
            [.., folders, file] => {
                folders == ANY_FOLDERS && file == &['*'] && self.starts_as(folder, &self.names[..self.names.len() - 1])
            }
            _ => false,
        }
    }

    fn starts_as(&self, path: &Path, names: &[Vec<char>]) -> bool {
        let Ok(rest) = path.strip_prefix(&self.base) else { return false };
        let rest: Vec<_> = rest.iter().map(|name| folded(&name.to_string_lossy())).collect();
        let is_like = |pattern: &Vec<char>, name: &Vec<char>| {
            fits(pattern, name, |&wanted| wanted == '*', |&wanted, &found| wanted == '?' || wanted == found)
        };
        fits(names, &rest, |name| name == ANY_FOLDERS, is_like)
    }

    /// The files that it matches and none of `excluded` does, in order of path.
    pub fn files(&self, reader: &Reader, excluded: &[Glob]) -> Vec<PathBuf> {
        let deepest = if self.is_recursive() { usize::MAX } else { self.names.len() };
        let (mut files, mut linked) = (Vec::new(), FxHashSet::default());
        let mut pending = vec![(self.base.clone(), 1)];
        while let Some((folder, depth)) = pending.pop() {
            for entry in reader.entries(&folder).iter() {
                let path = &entry.path;
                if !entry.is_folder {
                    let is_wanted = self.matches(path) && !excluded.iter().any(|glob| glob.matches(path));
                    files.extend(is_wanted.then(|| path.clone()));
                } else if depth < deepest
                    && !excluded.iter().any(|glob| glob.covers(path))
                    && (!entry.is_link || link_out_of(&folder, path).is_some_and(|target| linked.insert(target)))
                {
                    pending.push((path.clone(), depth + 1));
                }
            }
        }
        files.sort_by_cached_key(|path| path.to_string_lossy().to_uppercase());
        files
    }

    /// `%(RecursiveDir)` for one of its files: the folders that wildcards stood for.
    pub fn recursive_folder(&self, file: &Path) -> PathBuf {
        let rest = file.parent().and_then(|folder| folder.strip_prefix(&self.base).ok());
        rest.map(Path::to_owned).unwrap_or_default()
    }
}

/// Where a link leads, unless that is back to a folder that holds it.
fn link_out_of(folder: &Path, link: &Path) -> Option<PathBuf> {
    link.canonicalize().ok().filter(|target| folder.canonicalize().is_ok_and(|folder| !folder.starts_with(target)))
}

fn folded(name: &str) -> Vec<char> {
    name.chars().flat_map(char::to_lowercase).collect()
}

/// Whether `text` has the pattern. After a mismatch only the last star needs to take more, so this is not exponential.
fn fits<T>(pattern: &[T], text: &[T], is_star: impl Fn(&T) -> bool, is_like: impl Fn(&T, &T) -> bool) -> bool {
    let (mut wanted, mut found, mut after_star) = (0, 0, None);
    while found < text.len() {
        match (pattern.get(wanted), after_star) {
            (Some(next), _) if is_star(next) => (wanted, after_star) = (wanted + 1, Some((wanted + 1, found))),
            (Some(next), _) if is_like(next, &text[found]) => (wanted, found) = (wanted + 1, found + 1),
            (_, Some((rest, taken))) => (wanted, found, after_star) = (rest, taken + 1, Some((rest, taken + 1))),
            (_, None) => return false,
        }
    }
    pattern[wanted..].iter().all(is_star)
}
