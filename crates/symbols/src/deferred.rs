//! Declares a library type's methods and properties when their name is first looked up.

use smallvec::SmallVec;
use whet_base::{FxHashMap, Name};

use crate::collect::Collector;
use crate::members::MemberTable;
use crate::{Lazy, Member, Scope, Symbols, TypeDefId, names};

#[derive(Default)]
pub(crate) struct DeferredMembers {
    by_name: FxHashMap<Name, Namesakes>,
    /// These and the type's other members, in source order.
    all: Lazy<Vec<Member>>,
}

#[derive(Default)]
struct Namesakes {
    /// The part of the type that declares each, and its index among the deferred members of that file.
    places: SmallVec<[(u32, u32); 2]>,
    /// Lookup finds here the type's other members of the name too.
    table: Lazy<Box<MemberTable>>,
}

impl DeferredMembers {
    pub fn of(symbols: &Symbols, def: TypeDefId) -> DeferredMembers {
        let mut deferred = DeferredMembers::default();
        for (number, &part) in symbols.declarations(def).iter().enumerate() {
            for (index, name) in symbols.tree(part.scope.file).deferral().members_of(symbols.node(part)) {
                deferred.by_name.entry(Name::new(name)).or_default().places.push((number as u32, index as u32));
            }
        }
        deferred
    }

    pub fn has(&self, name: Name) -> bool {
        self.by_name.contains_key(&name)
    }
}

impl Symbols {
    /// The table that the deferred members of this name are in, if the type has any.
    #[inline]
    pub(crate) fn deferred_table<'a>(
        &self,
        def: TypeDefId,
        own: &'a MemberTable,
        name: Name,
    ) -> Option<&'a MemberTable> {
        let namesakes = own.deferred.by_name.get(&name)?;
        Some(namesakes.table.acyclic(|| {
            let mut collector = Collector::new(self, def);
            collector.table.by_name.insert(name, own.named(name).into());
            for &(part, index) in &namesakes.places {
                let scope @ Scope { file, .. } = self.declarations(def)[part as usize].scope;
                collector
                    .declare(scope.at(self.tree(file).deferred_member(index as usize, &self.sources[file].text)), None);
            }
            Box::new(collector.table)
        }))
    }

    /// The deferred tables that may hold a method of this name: its own, and that of its property.
    pub(crate) fn deferred_tables_with_method<'a>(
        &self,
        def: TypeDefId,
        own: &'a MemberTable,
        name: Name,
    ) -> impl Iterator<Item = &'a MemberTable> {
        let text = if own.deferred.by_name.is_empty() { "" } else { name.as_str() };
        let property = text.strip_prefix("get_").or_else(|| text.strip_prefix("set_"));
        let indexer = (property == Some("Item")).then(names::indexer);
        let names = [Some(name), property.map(Name::new), indexer].into_iter().flatten();
        names.filter_map(move |name| self.deferred_table(def, own, name))
    }

    pub(crate) fn with_deferred_members<'a>(&self, def: TypeDefId, own: &'a MemberTable) -> &'a [Member] {
        if own.deferred.by_name.is_empty() {
            return &own.all;
        }
        own.deferred.all.acyclic(|| {
            let tables = own.deferred.by_name.keys().filter_map(|&name| self.deferred_table(def, own, name));
            let mut all: Vec<Member> = tables.chain([own]).flat_map(|table| &table.all).copied().collect();
            all.sort_by_key(|&member| self.header(member).span);
            all
        })
    }
}
