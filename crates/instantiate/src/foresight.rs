//! What a program may ask of reflection and of the runtime, judged by what its own code mentions.
//!
//! `run` makes any generic instance when it is asked for. A build must choose them beforehand, so it applies each
//! generic type that the program inspects, and each generic method whose name it has as a string, to the likely
//! arguments.

use std::sync::OnceLock;

use whet_base::{FxHashSet, Name};
use whet_symbols::{AttributeArgument, FieldRef, Member, MethodId, PropertyRef, Special, TypeDefId, TypeId, TypeList};

use crate::Instantiator;

/// The most instances that a build makes on speculation of one generic type, or of one type's generic methods.
const MOST_INSTANCES: usize = 64;

/// How deeply types may nest that the program's generic code could make.
const MOST_DEPTH: u32 = 4;

/// How the full names start of the library's types through which the program's code can get onto another thread.
const WAYS_TO_THREADS: [&str; 8] = [
    "System.Threading.",
    "System.Timers.",
    "System.Linq.Parallel",
    "System.IO.FileSystemWatcher",
    "System.Diagnostics.DataReceived",
    "System.ConsoleCancel",
    "System.Runtime.InteropServices.PosixSignal",
    "System.Progress",
];

/// Each part is worked out on first use.
#[derive(Default)]
pub(crate) struct Foresight {
    has_lower_bounds: OnceLock<bool>,
    has_null_refs: OnceLock<bool>,
    may_race: OnceLock<bool>,
    asks_for_methods_of_delegates: OnceLock<bool>,
    inspected: OnceLock<FxHashSet<TypeDefId>>,
    familiar: OnceLock<Familiar>,
    likely_arguments: OnceLock<Vec<TypeId>>,
}

/// The types of the program's expressions and data, and all their parts.
#[derive(Default)]
struct Familiar {
    types: FxHashSet<TypeId>,
    /// The definitions among them that have open arguments; `None` stands for arrays.
    open: FxHashSet<Option<TypeDefId>>,
}

impl Instantiator<'_> {
    /// Only `Array.CreateInstance(type, lengths, lowerBounds)` gives an array a lower bound, and the library never
    /// calls it.
    pub(crate) fn may_have_lower_bounds(&self) -> bool {
        let takes_bounds = |method: MethodId| {
            self.symbols.signature(method).params.last().is_some_and(|last| last.name.as_str() == "lowerBounds")
        };
        *self.foresight.has_lower_bounds.get_or_init(|| self.mentioned_methods_of(TypeId::ARRAY).any(takes_bounds))
    }

    /// Only a program that asks for a null `ref` pays for the checks that using one needs.
    pub(crate) fn may_have_null_refs(&self) -> bool {
        let gives_one = |name: Name| matches!(name.as_str(), "NullRef" | "GetValueRefOrNullRef");
        let asks = || self.lowering.mentions.methods.iter().any(|method| gives_one(self.symbols[method.def].name));
        *self.foresight.has_null_refs.get_or_init(asks)
    }

    /// Only a program whose code may run on two threads pays for the checks that keep a collection sound in a race.
    pub(crate) fn may_race(&self) -> bool {
        let (symbols, mentions) = (self.symbols, &self.lowering.mentions);
        let leads_to_threads = |def: TypeDefId| {
            let name = format!("{}.{}", symbols.display_namespace(symbols[def].namespace), symbols[def].name);
            WAYS_TO_THREADS.iter().any(|start| name.starts_with(start))
        };
        *self.foresight.may_race.get_or_init(|| {
            let types = mentions.types.iter().copied().chain(mentions.methods.iter().map(|method| method.owner));
            let defs: FxHashSet<TypeDefId> = types.filter_map(|ty| symbols.def_of(ty)).collect();
            !self.exports.is_empty() || defs.into_iter().any(leads_to_threads)
        })
    }

    /// Whether the program must note the method behind each delegate that it makes.
    pub(crate) fn asks_for_methods_of_delegates(&self) -> bool {
        let is_wanted = |method: MethodId| self.symbols[method].name.as_str() == "get_Method";
        let asks = || {
            let calls_extension = self.lowering.mentions.methods.iter().any(|method| {
                self.symbols[method.def].name.as_str() == "GetMethodInfo"
                    && self.symbols.is_library(self.symbols[method.def].owner)
            });
            calls_extension || self.mentioned_methods_of(TypeId::DELEGATE).any(is_wanted)
        };
        *self.foresight.asks_for_methods_of_delegates.get_or_init(asks)
    }

    /// Whether the program can get at `AppDomain.UnhandledException`.
    pub(crate) fn may_watch_unhandled_exceptions(&self) -> bool {
        self.lowering
            .mentions
            .methods
            .iter()
            .any(|method| self.symbols[method.def].name.as_str() == "get_CurrentDomain")
    }

    fn mentioned_methods_of(&self, owner: TypeId) -> impl Iterator<Item = MethodId> {
        self.lowering.mentions.methods.iter().filter(move |method| method.owner == owner).map(|method| method.def)
    }

    /// Whether the program takes `typeof` this definition, or an instance of it, for more than a comparison.
    pub(crate) fn is_inspected(&self, def: TypeDefId) -> bool {
        let all = || self.lowering.mentions.inspected.iter().filter_map(|&ty| self.symbols.def_of(ty)).collect();
        self.foresight.inspected.get_or_init(all).contains(&def)
    }

    /// Whether the program's code or data has this type, or generic code that could.
    pub(crate) fn is_familiar(&self, ty: TypeId) -> bool {
        let familiar = self.foresight.familiar.get_or_init(|| self.familiar());
        let parts = self.parts(ty);
        familiar.types.contains(&ty)
            || !parts.is_empty()
                && familiar.open.contains(&self.symbols.def_of(ty))
                && self.symbols.depth(ty) <= MOST_DEPTH
                && parts.into_iter().all(|part| self.is_familiar(part))
    }

    fn familiar(&self) -> Familiar {
        let mentions = &self.lowering.mentions;
        let arguments = mentions.methods.iter().flat_map(|method| method.args.iter());
        let mut pending: Vec<TypeId> =
            mentions.types.iter().chain(&mentions.described).chain(arguments).copied().collect();
        pending.extend(self.own_types_and_data());
        let attributes =
            self.symbols.user_types().into_iter().flat_map(|def| self.symbols.attributes(Member::Type(def)));
        let values = attributes.filter_map(|attribute| whet_binder::attribute_value(self.symbols, attribute));
        pending.extend(values.flat_map(|value| &value.arguments).filter_map(|argument| match argument {
            AttributeArgument::TypeOf(ty) => Some(*ty),
            _ => None,
        }));
        let mut familiar = Familiar::default();
        while let Some(ty) = pending.pop().map(|ty| self.symbols.erase(ty)) {
            let is_new = familiar.types.insert(ty);
            if is_new && self.symbols.is_open(ty) && self.symbols.as_type_param(ty).is_none() {
                familiar.open.insert(self.symbols.def_of(ty));
            }
            pending.extend(self.parts(ty).into_iter().filter(|_| is_new));
        }
        familiar
    }

    fn parts(&self, ty: TypeId) -> Vec<TypeId> {
        self.symbols
            .type_args(ty)
            .iter()
            .copied()
            .chain(self.symbols.as_array(ty).map(|(element, _)| element))
            .collect()
    }

    /// The types that the program declares, and then those of their fields and properties.
    fn own_types_and_data(&self) -> Vec<TypeId> {
        let symbols = self.symbols;
        let own = symbols.user_types();
        let members =
            own.iter().flat_map(|&def| symbols.members(def).iter().map(move |&member| (symbols[def].ty, member)));
        let data = members.filter_map(|(owner, member)| match member {
            Member::Field(def) => Some(symbols.field_type(FieldRef { def, owner })),
            Member::Property(def) => Some(symbols.property_type(PropertyRef { def, owner, args: TypeList::EMPTY })),
            _ => None,
        });
        own.iter().map(|&def| symbols[def].ty).chain(data).collect()
    }

    pub(crate) fn is_spelled(&self, name: Name) -> bool {
        self.lowering.mentions.strings.contains(&*name.as_str().encode_utf16().collect::<Vec<_>>())
    }

    /// The lists of arguments that a build applies to a generic type definition, or to the generic methods of a closed
    /// type.
    pub(crate) fn foreseen_arguments(&self, head: TypeId) -> Vec<Vec<TypeId>> {
        let (symbols, mentions) = (self.symbols, &self.lowering.mentions);
        let Some(def) = symbols.def_of(head) else { return Vec::new() };
        let (written, mut arities): (Vec<Vec<TypeId>>, Vec<usize>) = if self.is_definition(head) {
            let instances =
                mentions.types.iter().chain(&mentions.described).filter(|&&ty| symbols.def_of(ty) == Some(def));
            let arity = self.is_inspected(def).then(|| symbols.type_args(head).len());
            (instances.map(|&ty| symbols.type_args(ty).to_vec()).collect(), arity.into_iter().collect())
        } else {
            let methods = self.reflected_members(head).into_iter().flatten().filter_map(|member| member.as_method());
            let named: Vec<MethodId> =
                methods.filter(|&it| symbols[it].is_generic() && self.is_spelled(symbols[it].name)).collect();
            let calls = mentions.methods.iter().filter(|method| named.contains(&method.def));
            (
                calls.map(|method| method.args.to_vec()).collect(),
                named.iter().map(|&it| symbols[it].type_params.len()).collect(),
            )
        };
        arities.sort_unstable();
        arities.dedup();
        let mut lists: Vec<Vec<TypeId>> = written
            .into_iter()
            .filter(|list| list.iter().all(|&ty| self.can_be_argument(ty)))
            .map(|list| list.into_iter().map(|ty| symbols.erase(ty)).collect())
            .chain(arities.into_iter().flat_map(|arity| self.likely_lists(arity)))
            .collect();
        lists.sort_by_cached_key(|list| list.iter().map(|&ty| self.type_text(ty)).collect::<Vec<_>>());
        lists.dedup();
        lists
    }

    /// Every list of this length from as many of the likeliest arguments as the budget allows.
    fn likely_lists(&self, length: usize) -> Vec<Vec<TypeId>> {
        let likely = self.foresight.likely_arguments.get_or_init(|| self.likely_arguments());
        let count =
            (1..=likely.len()).take_while(|count| count.saturating_pow(length as u32) <= MOST_INSTANCES).count();
        (0..length).fold(vec![Vec::new()], |lists, _| {
            lists.iter().flat_map(|list| likely[..count].iter().map(|&last| [&list[..], &[last]].concat())).collect()
        })
    }

    /// The operands of `typeof`, the commonest predefined types, the program's own types, and the types of their data.
    fn likely_arguments(&self) -> Vec<TypeId> {
        let symbols = self.symbols;
        let mut described: Vec<TypeId> = self.lowering.mentions.described.iter().copied().collect();
        described.sort_by_cached_key(|&ty| self.type_text(ty));
        let predefined =
            [Special::String, Special::Int, Special::Double, Special::Bool, Special::Long, Special::Object];
        let all = described.into_iter().chain(predefined.map(Special::ty)).chain(self.own_types_and_data());
        let mut seen = FxHashSet::default();
        let is_likely = |&ty: &TypeId| self.can_be_argument(ty) && !symbols.is_delegate(ty) && seen.insert(ty);
        all.map(|ty| symbols.erase(ty)).filter(is_likely).collect()
    }

    fn can_be_argument(&self, ty: TypeId) -> bool {
        let symbols = self.symbols;
        let is_static = symbols.def_of(ty).is_some_and(|def| symbols[def].is_static());
        !(ty == TypeId::VOID
            || is_static
            || symbols.is_open(ty)
            || symbols.contains_error(ty)
            || symbols.is_pointer(ty)
            || symbols.is_ref_like(ty))
    }
}
