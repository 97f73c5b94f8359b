//! The tree of each file and the scopes in it, which are made when they are first needed.

use whet_base::{FileId, Span};
use whet_syntax::ast::{NamespaceBody, NamespaceMember, TypeDeclId};
use whet_syntax::deferral::Deferral;
use whet_syntax::{ParseOptions, SyntaxTree, parse_lazily};

use crate::{ImportsId, Lazy, NamespaceId, Scope, Symbols, Syntax, TypeDefId, UnitId};

pub(crate) struct File {
    pub unit: UnitId,
    deferral: Deferral,
    tree: Lazy<Box<SyntaxTree>>,
    places: Lazy<Places>,
}

impl File {
    pub fn new(unit: UnitId, deferral: Deferral, tree: Lazy<Box<SyntaxTree>>) -> File {
        File { unit, deferral, tree, places: Lazy::new() }
    }
}

struct Places {
    root: ImportsId,
    bodies: Vec<ImportsId>,
    /// The top-level types, in the order of the outline.
    types: Vec<(ImportsId, TypeDeclId)>,
}

impl Symbols {
    pub fn unit_of(&self, file: FileId) -> UnitId {
        self.files.get(file.index()).map_or(UnitId::LIBRARY, |file| file.unit)
    }

    pub fn files_of(&self, unit: UnitId) -> impl Iterator<Item = FileId> {
        (0..self.files.len()).map(FileId::new).filter(move |&file| self.unit_of(file) == unit)
    }

    #[inline]
    pub fn tree(&self, file: FileId) -> &SyntaxTree {
        self.files[file.index()].tree.acyclic(|| {
            let deferral = self.files[file.index()].deferral.clone();
            let (tree, diagnostics) = parse_lazily(file, &self.sources[file].text, &ParseOptions::default(), deferral);
            self.diagnostics.lock().extend(diagnostics);
            Box::new(tree)
        })
    }

    /// One for each file: its tree, if it has been parsed.
    pub(crate) fn take_trees(&mut self) -> Vec<Option<SyntaxTree>> {
        self.files.iter_mut().map(|file| Some(*file.tree.take()?)).collect()
    }

    pub(crate) fn give_tree(&self, tree: SyntaxTree) {
        self.files[tree.file.index()].tree.set(Box::new(tree));
    }

    /// The tree, with its deferred members parsed.
    pub fn whole_tree(&self, file: FileId) -> &SyntaxTree {
        let tree = self.tree(file);
        (0..tree.deferral().members.len()).for_each(|index| _ = tree.deferred_member(index, &self.sources[file].text));
        tree
    }

    /// The scope outside every namespace of a file.
    pub fn file_scope(&self, file: FileId) -> Scope {
        Scope { file, imports: self.places(file).root, ty: None, extension: None, method: None }
    }

    /// The scope of the file, and that of each namespace declaration in it.
    pub fn namespace_scopes(&self, file: FileId) -> impl Iterator<Item = Scope> {
        let root = self.file_scope(file);
        [root].into_iter().chain(self.places(file).bodies.iter().map(move |&imports| Scope { imports, ..root }))
    }

    fn places(&self, file: FileId) -> &Places {
        self.files[file.index()].places.acyclic(|| {
            let body = &self.tree(file).root;
            let root = self.add_imports(file, Some(body), NamespaceId::GLOBAL, None);
            let mut places = Places { root, bodies: Vec::new(), types: Vec::new() };
            self.add_places(file, body, root, &mut places);
            places
        })
    }

    fn add_places(&self, file: FileId, body: &NamespaceBody, imports: ImportsId, places: &mut Places) {
        for &member in &body.members {
            match member {
                NamespaceMember::Type(ty) => places.types.push((imports, ty)),
                NamespaceMember::Namespace(inner) => {
                    let inner = &self.tree(file)[inner];
                    let mut imports = imports;
                    for (index, part) in inner.name.iter().enumerate() {
                        let namespace = self[self.namespace_of(imports)].namespaces[&part.name];
                        let body = (index + 1 == inner.name.len()).then_some(&inner.body);
                        imports = self.add_imports(file, body, namespace, Some(imports));
                    }
                    places.bodies.push(imports);
                    self.add_places(file, &inner.body, imports, places);
                }
            }
        }
    }

    /// One for each part. The scope is that inside the type.
    pub fn declarations(&self, def: TypeDefId) -> &[Syntax<TypeDeclId>] {
        self[def].cells.declarations.acyclic(|| {
            let part = |&(file, place): &(FileId, u32)| {
                let (imports, node) = self.places(file).types[place as usize];
                Scope { file, imports, ty: Some(def), extension: None, method: None }.at(node)
            };
            self[def].homes.iter().map(part).collect()
        })
    }

    /// The scope inside the first part, or for a `Program` that only top-level statements declare, inside their file.
    pub fn type_scope(&self, def: TypeDefId) -> Scope {
        let file = self.units[self[def].unit.index()].top_level.map_or(FileId(0), |(_, file)| file);
        let implicit = || Scope { ty: Some(def), ..self.file_scope(file) };
        self.declarations(def).first().map_or_else(implicit, |part| part.scope)
    }

    /// The name in the first declaration.
    pub fn type_span(&self, def: TypeDefId) -> Span {
        self.declarations(def).first().map_or(Span::NONE, |&part| self.node(part).name.span)
    }

    /// The node that a piece of syntax refers to.
    pub fn node<Id>(&self, syntax: Syntax<Id>) -> &<SyntaxTree as std::ops::Index<Id>>::Output
    where
        SyntaxTree: std::ops::Index<Id>,
    {
        &self.tree(syntax.scope.file)[syntax.node]
    }
}
