//! Chooses where a program starts (§7.1), or where a library is entered.

use whet_base::{Diagnostic, Span, name};
use whet_instantiate::Export;
use whet_project::Project;
use whet_symbols::{MethodBody, MethodId, RefKind, Symbols, TypeDefId, TypeId, UnitId, WellKnown};

pub fn choose(symbols: &Symbols, project: &Project, diagnostics: &mut Vec<Diagnostic>) -> Option<MethodId> {
    let mut types = symbols.types_of(UnitId::PROGRAM);
    if let Some(name) = &project.startup_object {
        types.retain(|&def| symbols.display_qualified(symbols[def].ty) == *name);
        if types.is_empty() {
            let error = Diagnostic::error(1555, Span::NONE, format!("cannot find the `StartupObject`, `{name}`"));
            diagnostics.push(error.help("give the name of a class in this project, with its namespace"));
            return None;
        }
    }
    let named = types.iter().flat_map(|&def| symbols.methods_named(def, name!("Main")));
    let (mut candidates, unsuitable): (Vec<_>, Vec<_>) = named.partition(|&method| is_suitable(symbols, method));
    if let Some(statements) = symbols.top_level_method() {
        if project.startup_object.is_some() {
            let message = "a project with top-level statements cannot have a `StartupObject`";
            diagnostics.push(Diagnostic::error(8804, symbols[statements].span, message));
        }
        let message = "this is not the entry point, because the program has top-level statements";
        diagnostics.extend(candidates.iter().map(|&method| Diagnostic::warning(7022, symbols[method].span, message)));
        return Some(statements);
    }
    if candidates.iter().any(|&method| is_synchronous(symbols, method)) {
        candidates.retain(|&method| is_synchronous(symbols, method));
    }
    match candidates[..] {
        [only] if symbols[only].is_async() && is_synchronous(symbols, only) => {
            let message = "an `async` entry point must return `Task` or `Task<int>`";
            diagnostics.push(Diagnostic::error(4009, symbols[only].span, message));
        }
        [only] => return Some(only),
        [first, ref others @ ..] => {
            let error = Diagnostic::error(17, symbols[first].span, "the program has more than one entry point");
            let error =
                others.iter().fold(error, |error, &other| error.secondary(symbols[other].span, "another is here"));
            diagnostics.push(error.help("keep one `Main`, or name its class in the project's `StartupObject`"));
        }
        [] => {
            let error = Diagnostic::error(5001, Span::NONE, "the program has no entry point");
            let reason =
                "this must be static and not generic, take nothing or `string[]`, and return `void`, `int` or a task";
            let error = unsuitable.iter().fold(error, |error, &method| error.secondary(symbols[method].span, reason));
            diagnostics.push(error.help(match project {
                Project { xunit: Some(_), .. } => "`whet test` runs tests",
                Project { is_executable: false, .. } => {
                    "this project is a library; `whet check` and `whet build --lib` need no entry point"
                }
                _ => "write top-level statements, or a method `static void Main()`",
            }));
        }
    }
    None
}

/// Where a program of tests starts.
pub fn test_runner(symbols: &Symbols) -> Option<MethodId> {
    symbols.methods_named(symbols.library_type("Xunit.Runner.TestRun", 0)?, name!("Main")).next()
}

pub fn exports(symbols: &Symbols, types: &[TypeDefId], diagnostics: &mut Vec<Diagnostic>) -> Vec<Export> {
    let exports = whet_instantiate::find_exports(symbols, types, diagnostics);
    if exports.is_empty() {
        let error = Diagnostic::error(5001, Span::NONE, "the library has nothing to export");
        diagnostics.push(error.help("mark a static method with `[UnmanagedCallersOnly(EntryPoint = \"name\")]`"));
    }
    exports
}

fn is_suitable(symbols: &Symbols, id: MethodId) -> bool {
    let (method, signature) = (&symbols[id], symbols.signature(id));
    let takes_arguments = match &signature.params[..] {
        [] => true,
        [only] => only.ty == symbols.array(TypeId::STRING, 1) && only.ref_kind == RefKind::None,
        _ => false,
    };
    let returns_task = symbols.is_well_known(signature.return_type, WellKnown::Task)
        || symbols.well_known_argument(signature.return_type, WellKnown::TaskOf) == Some(TypeId::INT);
    method.is_static()
        && !method.is_generic()
        && !symbols[method.owner].is_generic()
        && matches!(method.body, MethodBody::Syntax(_))
        && takes_arguments
        && signature.return_ref == RefKind::None
        && (is_synchronous(symbols, id) || returns_task)
}

fn is_synchronous(symbols: &Symbols, method: MethodId) -> bool {
    matches!(symbols.signature(method).return_type, TypeId::VOID | TypeId::INT)
}
