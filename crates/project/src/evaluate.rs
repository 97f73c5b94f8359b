//! Evaluates a project as MSBuild does: first its imports and properties, in order, and then its items.
//!
//! Invariant: what whet cannot evaluate, such as `$([System.DateTime]::Now)`, spoils only what depends on it. It is an
//! error once a spoilt property or item is needed.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use whet_base::{Code, Diagnostic, FxHashMap, FxHashSet, Span};

use crate::expand::{Place, unescape};
use crate::framework::{self, Framework};
use crate::glob::{Glob, has_wildcard};
use crate::items::Item;
use crate::reader::{Reader, folder_of};
use crate::xml::{Element, Text};
use crate::{condition, list, mistake};

pub(crate) struct Evaluation<'a> {
    pub reader: &'a Reader<'a>,
    /// The project file, or what stands for one.
    pub path: PathBuf,
    pub folder: PathBuf,
    /// The name of the root element. Without a project file there is none.
    pub span: Span,
    /// By name in lower case, like the items.
    properties: FxHashMap<String, Property>,
    pub items: FxHashMap<String, Result<Vec<Item>, Diagnostic>>,
    /// Whether the properties are complete, so that `@(…)` has a meaning.
    pub has_items: bool,
    pub item_groups: Vec<Rc<Element>>,
    pub targets: Vec<Rc<Element>>,
    pub initial_targets: Vec<String>,
    /// Sources that have been read for their directives. A pipe could not be read again.
    pub texts: FxHashMap<PathBuf, String>,
    imported: FxHashSet<PathBuf>,
    pub diagnostics: RefCell<Vec<Diagnostic>>,
}

pub(crate) struct Property {
    pub value: Result<String, Diagnostic>,
    pub span: Span,
    is_global: bool,
}

impl<'a> Evaluation<'a> {
    /// `parent` is the framework of the project that references this one.
    pub fn of_project(
        reader: &'a Reader<'a>,
        path: &Path,
        named_at: Span,
        parent: Option<&Framework>,
    ) -> Result<Evaluation<'a>, Diagnostic> {
        let root = Element::read(reader, path, "Project", named_at)?;
        let with_framework = |framework: Option<&str>| {
            let mut evaluation = Evaluation::new(reader, path, folder_of(path), root.span);
            framework.into_iter().for_each(|name| evaluation.fix("TargetFramework", name));
            evaluation.start_sdk(&root);
            let early_groups = evaluation.item_groups.len();
            evaluation.project(&root);
            evaluation.end_sdk();
            (evaluation, early_groups)
        };
        let (mut evaluation, mut early_groups) = with_framework(None);
        if evaluation.text("TargetFramework").is_empty()
            && let Some(name) = framework::choose(list(&evaluation.text("TargetFrameworks")), parent)
        {
            (evaluation, early_groups) = with_framework(Some(name));
        }
        evaluation.evaluate_items(early_groups);
        Ok(evaluation)
    }

    pub fn new(reader: &'a Reader<'a>, path: &Path, folder: &Path, span: Span) -> Evaluation<'a> {
        let mut evaluation = Evaluation {
            reader,
            path: path.to_owned(),
            folder: folder.to_owned(),
            span,
            properties: FxHashMap::default(),
            items: FxHashMap::default(),
            has_items: false,
            item_groups: Vec::new(),
            targets: Vec::new(),
            initial_targets: Vec::new(),
            texts: FxHashMap::default(),
            imported: FxHashSet::from_iter([path.to_owned()]),
            diagnostics: RefCell::default(),
        };
        reader.request.properties.iter().for_each(|(name, value)| evaluation.fix(name, value));
        evaluation.reserve_properties();
        evaluation
    }

    fn project(&mut self, root: &Element) {
        let initial = root.attribute("InitialTargets").into_iter().flat_map(|names| list(&names.value));
        self.initial_targets.extend(initial.map(str::to_owned));
        self.elements(root);
    }

    fn elements(&mut self, parent: &Element) {
        for element in &parent.children {
            if let Err(error) = self.element(element) {
                self.report(error);
            }
        }
    }

    fn element(&mut self, element: &Rc<Element>) -> Result<(), Diagnostic> {
        let folder = folder_of(&self.at(element.span).file()).to_owned();
        match &*element.name.to_ascii_lowercase() {
            "propertygroup" => {
                let is_active = self.holds(element, None, &folder);
                for property in &element.children {
                    let holds = is_active.clone().and_then(|it| Ok(it && self.holds(property, None, &self.folder)?));
                    let value = holds.and_then(|holds| holds.then(|| self.expand(&property.content)).transpose());
                    value.transpose().into_iter().for_each(|value| self.assign(&property.name, value, property.span));
                }
            }
            "itemgroup" | "itemdefinitiongroup" => self.item_groups.push(element.clone()),
            "target" => self.targets.push(element.clone()),
            "importgroup" if self.holds(element, None, &folder)? => self.elements(element),
            "import" if element.attribute("Sdk").is_none() && self.holds(element, None, &folder)? => {
                self.import_all(element.required("Project")?, &folder)?;
            }
            "choose" => {
                for branch in &element.children {
                    if branch.is("Otherwise")
                        || branch.required("Condition").and(self.holds(branch, None, &self.folder))?
                    {
                        self.elements(branch);
                        break;
                    }
                }
            }
            "import" | "importgroup" | "sdk" | "usingtask" | "projectextensions" => {}
            _ => {
                let error = mistake(element.span, format!("`<{}>` cannot be here", element.name));
                return Err(error.help("a property belongs in a `<PropertyGroup>`, and an item in an `<ItemGroup>`"));
            }
        }
        Ok(())
    }

    fn import_all(&mut self, written: &Text, folder: &Path) -> Result<(), Diagnostic> {
        for path in list(&self.expand(written)?) {
            let paths = match has_wildcard(path) {
                true => self
                    .searchable(Glob::new(self.reader, folder, &unescape(path)), written.span)?
                    .files(self.reader, &[]),
                false => vec![self.reader.resolve(folder, &unescape(path))],
            };
            paths.iter().for_each(|path| self.import(path, written.span));
        }
        Ok(())
    }

    /// A file is imported at most once, which also ends any cycle.
    pub fn import(&mut self, path: &Path, named_at: Span) {
        if self.imported.insert(path.to_owned()) {
            match Element::read(self.reader, path, "Project", named_at) {
                Ok(root) => self.project(&root),
                Err(error) => self.report(error),
            }
        }
    }

    /// Refuses what `$(Undefined)/**` comes to.
    pub fn searchable(&self, glob: Glob, span: Span) -> Result<Glob, Diagnostic> {
        if glob.base.parent().is_none() && glob.is_recursive() && self.folder != glob.base {
            let error = Diagnostic::unsupported(span, "a wildcard that searches the whole file system");
            return Err(error.help("a property at the start of this path may be empty"));
        }
        Ok(glob)
    }

    pub fn holds(&self, element: &Element, item: Option<&Item>, folder: &Path) -> Result<bool, Diagnostic> {
        let holds = |text: &Text| condition::holds(&text.value, Place { item, ..self.at(text.span) }, folder);
        element.attribute("Condition").map_or(Ok(true), holds)
    }

    pub fn at(&self, span: Span) -> Place<'_> {
        Place { evaluation: self, span, item: None, depth: 0 }
    }

    pub fn expand(&self, text: &Text) -> Result<String, Diagnostic> {
        self.at(text.span).expand(&text.value)
    }

    pub fn report(&self, diagnostic: Diagnostic) {
        self.diagnostics.borrow_mut().push(diagnostic);
    }

    /// A mistake is reported at once, but what is merely unsupported waits until it matters.
    pub fn report_mistake(&self, error: &Diagnostic) {
        if error.code != Code::Unsupported {
            self.report(error.clone());
        }
    }
}

/// Properties.
impl Evaluation<'_> {
    pub fn assign(&mut self, name: &str, value: Result<String, Diagnostic>, span: Span) {
        if let Err(error) = &value {
            self.report_mistake(error);
        }
        if !self.property(name).is_some_and(|property| property.is_global) {
            self.properties.insert(name.to_ascii_lowercase(), Property { value, span, is_global: false });
        }
    }

    /// Gives a value that nothing in the project can change.
    pub fn fix(&mut self, name: &str, value: &str) {
        let property = Property { value: Ok(value.to_owned()), span: Span::NONE, is_global: true };
        self.properties.insert(name.to_ascii_lowercase(), property);
    }

    pub fn property(&self, name: &str) -> Option<&Property> {
        self.properties.get(&name.to_ascii_lowercase())
    }

    /// Where it was last set, or else the project.
    pub fn span_of(&self, name: &str) -> Span {
        self.property(name).map(|property| property.span).filter(|&span| span != Span::NONE).unwrap_or(self.span)
    }

    pub fn try_text(&self, name: &str) -> Result<String, Diagnostic> {
        let Some(property) = self.property(name) else { return Ok(String::new()) };
        Ok(unescape(property.value.as_ref().map_err(Clone::clone)?.trim()))
    }

    /// The value of a property that matters.
    pub fn text(&self, name: &str) -> String {
        self.try_text(name).map_err(|error| self.report(error)).unwrap_or_default()
    }

    pub fn flag(&self, name: &str) -> Option<bool> {
        let text = self.text(name);
        let value = condition::boolean(&text);
        if value.is_none() && !text.is_empty() {
            self.report(mistake(self.span_of(name), format!("`{name}` must be `true` or `false`, not `{text}`")));
        }
        value
    }
}
