//! Where things lie in memory: the activation record of each function, and the objects and arrays that they use.

use whet_abi::{WORD, object};
use whet_base::{Diagnostic, Span};
use whet_opt::{Level, Optimizer};
use whet_symbols::{TypeId, TypeKind};

use super::lowered::added_types;
use super::symbols::{type_extent, type_keyword};
use crate::Subject;
use crate::model::{Content, Section, Table};
use crate::subject::Compiled;

const COLUMNS: &[&str] = &["address", "size", "holds", "name", "type"];
const INDEX_NAMES: [char; 6] = ['i', 'j', 'k', 'l', 'm', 'n'];

pub fn sections(subject: &Subject) -> Result<Vec<Section>, Diagnostic> {
    let symbols = subject.symbols;
    let mut layouts = Layouts { subject, optimizer: Optimizer::new(subject.program, Level::Full), used: Vec::new() };
    let mut declared = subject.types.clone();
    for &method in &subject.methods {
        declared.extend(added_types(subject, method)?);
    }
    declared.retain(|&def| !symbols[def].is_generic() && !symbols[def].is_static());
    declared.iter().for_each(|&def| layouts.note(symbols[def].ty));
    let mut sections =
        subject.functions()?.into_iter().map(|function| layouts.frame(function)).collect::<Result<Vec<_>, _>>()?;
    // The fields of one type may bring in more.
    let mut next = 0;
    while let Some(&ty) = layouts.used.get(next) {
        sections.extend(match symbols.as_array(ty) {
            Some((element, rank)) => Some(layouts.array(ty, element, rank.into())),
            None => layouts.object(ty),
        });
        next += 1;
    }
    Ok(sections)
}

struct Layouts<'a> {
    subject: &'a Subject<'a>,
    optimizer: Optimizer<'a>,
    /// The arrays and the user's types that have been met.
    used: Vec<TypeId>,
}

impl Layouts<'_> {
    fn note(&mut self, ty: TypeId) {
        /// A field's type can grow without end, as in `class A<T> { A<A<T>> next; }`.
        const DEEPEST: u32 = 4;
        let symbols = self.subject.symbols;
        let is_own =
            symbols.def_of(ty).is_some_and(|def| !symbols.is_library(def) || self.subject.types.contains(&def));
        if (is_own || symbols.as_array(ty).is_some()) && symbols.depth(ty) <= DEEPEST && !self.used.contains(&ty) {
            self.used.push(ty);
        }
    }

    /// The frame of the unoptimised function, in which every variable has a place.
    fn frame(&mut self, Compiled { func, method, name, span }: Compiled) -> Result<Section, Diagnostic> {
        let Subject { symbols, program, lowering, .. } = *self.subject;
        let (body, (function, variables)) = (lowering.body(method)?, program.frame(func)?);
        let (names, sizes) = (whet_lower::local_names(&body), function.slots.clone());
        let code = whet_clif::listing(program, func, function)?;
        let address = |offset: i32| format!("rbp{offset:+}");
        let mut table = Table::new(COLUMNS);
        table.row(Span::NONE, &[&address(WORD as i32), &WORD, &"return address", &"", &""]);
        table.row(Span::NONE, &[&address(0), &WORD, &"caller's rbp (dynamic link)", &"", &""]);

        let mut slots: Vec<(usize, i32)> = code.slots.iter().copied().enumerate().take(sizes.len()).collect();
        slots.sort_by_key(|&(_, offset)| std::cmp::Reverse(offset));
        let top = slots.first().map_or(-(code.frame_size as i32), |&(slot, offset)| {
            offset + sizes[slot].size.next_multiple_of(WORD) as i32
        });
        if top < 0 {
            table.row(Span::NONE, &[&address(top), &-top, &"saved registers and spills", &"", &""]);
        }
        for (slot, offset) in slots {
            let (address, size) = (address(offset), sizes[slot].size);
            let Some(&(_, local, ty)) = variables.iter().find(|(home, ..)| home.index() == slot) else {
                table.row(Span::NONE, &[&address, &size, &"temporary", &"", &""]);
                continue;
            };
            let holds = match body.locals[local.index()].name {
                _ if body.parameters.contains(&local) => "parameter",
                Some(_) => "local",
                None => "temporary",
            };
            table.row(Span::NONE, &[&address, &size, &holds, &names[local.index()], &symbols.display(ty)]);
            self.note(ty);
        }
        let optimized = whet_clif::listing(program, func, self.optimizer.optimize(func)?)?;
        let note =
            format!("{} bytes below rbp as generated; {} after optimisation.", code.frame_size, optimized.frame_size);
        Ok(Section::new(format!("frame of {name}"), span, Content::Table(table)).note(note))
    }

    fn object(&mut self, ty: TypeId) -> Option<Section> {
        let Subject { symbols, program, .. } = *self.subject;
        let def = symbols.def_of(ty).filter(|&def| matches!(symbols[def].kind, TypeKind::Class | TypeKind::Struct))?;
        let (size, mut fields) = program.field_offsets(ty);
        fields.sort_by_key(|&(_, offset, _)| offset);
        let is_class = symbols[def].kind == TypeKind::Class;
        let mut table = if is_class { with_header() } else { Table::new(COLUMNS) };
        for (field, offset, size) in fields {
            let (declared, field_type) = (&symbols[field.def], symbols.erase(symbols.field_type(field)));
            let holds = if field.owner == ty { "field" } else { "inherited field" };
            table.row(
                declared.span,
                &[&format_args!("+{offset}"), &size, &holds, &declared.name, &symbols.display(field_type)],
            );
            self.note(field_type);
        }
        let title = format!("{} {}", type_keyword(symbols[def].kind), symbols.display(ty));
        let note = if is_class {
            format!("{} bytes on the heap.", object::cell_size(size))
        } else {
            format!("{size} bytes, wherever the variable is.")
        };
        Some(Section::new(title, type_extent(symbols, def), Content::Table(table)).note(note))
    }

    fn array(&mut self, ty: TypeId, element: TypeId, rank: u32) -> Section {
        let Subject { symbols, program, .. } = *self.subject;
        self.note(element);
        let mut table = with_header();
        let mut integer = |offset: u32, holds: &str, name: &str| {
            table.row(Span::NONE, &[&format_args!("+{offset}"), &4, &holds, &name, &"int"])
        };
        integer(object::LENGTH, "number of elements", "");
        for dimension in (0..rank).filter(|_| rank > 1) {
            integer(object::dimension_length(dimension), "length of a dimension", &format!("n{dimension}"));
            integer(object::dimension_lower_bound(dimension), "its lower bound", "");
        }
        let (first, size) = (
            if rank > 1 { object::rectangular_elements(rank) } else { object::ARRAY_ELEMENTS },
            program.size_of(element),
        );
        let holds = if rank > 1 { "elements, in row-major order" } else { "elements" };
        table.row(
            Span::NONE,
            &[&format_args!("+{first}"), &format_args!("{size} each"), &holds, &"", &symbols.display(element)],
        );

        let index =
            |dimension: u32| INDEX_NAMES.get(dimension as usize).map_or(format!("i{dimension}"), char::to_string);
        let position =
            (1..rank).fold(index(0), |rows, dimension| format!("({rows} * n{dimension} + {})", index(dimension)));
        let indices = (0..rank).map(index).collect::<Vec<_>>().join(", ");
        let formula = format!("&a[{indices}] = a + {first} + {position} * {size}");
        Section::new(format!("array {}", symbols.display(ty)), Span::NONE, Content::Table(table)).note(formula)
    }
}

fn with_header() -> Table {
    let mut table = Table::new(COLUMNS);
    table.row(Span::NONE, &[&format_args!("+{}", object::HEADER), &WORD, &"type descriptor", &"", &""]);
    table
}
