//! The property functions that projects use to choose sources and settings. Arguments come without escapes.

use std::path::Path;

use whet_base::{Diagnostic, Span};

use crate::expand::{Place, escape, path_part, unescape};
use crate::framework::{Framework, Version};
use crate::reader::{decode, folder_of, join};
use crate::{is_among, mistake};

/// `$([ty]::name(arguments))`
pub(crate) fn call_static(place: Place, ty: &str, name: &str, arguments: &[String]) -> Result<String, Diagnostic> {
    let (class, function) = (ty.rsplit('.').next().unwrap_or(ty).to_ascii_lowercase(), name.to_ascii_lowercase());
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let (reader, folder) = (place.evaluation.reader, &place.evaluation.folder);
    let value = match (&*class, &*function, &arguments[..]) {
        ("msbuild", "unescape", [text]) => return Ok((*text).to_owned()),
        ("msbuild", "escape", [text]) | ("string", "copy" | "new", [text]) => Some((*text).to_owned()),
        ("msbuild", "valueordefault", [value, default]) => {
            Some((*if value.is_empty() { default } else { value }).into())
        }
        ("msbuild" | "runtimeinformation" | "operatingsystem", "isosplatform", [system]) => Some(is_host(system)),
        ("msbuild", "isosunixlike", []) => Some(truth(cfg!(unix))),
        ("operatingsystem", "islinux" | "iswindows" | "ismacos", []) => Some(is_host(&function[2..])),
        ("osplatform", _, []) => Some(name.to_owned()),
        ("msbuild", "getpathoffileabove", [name, start @ ..]) => {
            let start = start.first().map_or_else(|| folder_of(&place.file()).to_owned(), |it| join(folder, it));
            Some(reader.find_above(&start, name).map(|path| text_of(&path)).unwrap_or_default())
        }
        ("msbuild", "getdirectorynameoffileabove", [start, name]) => {
            Some(reader.find_above(&join(folder, start), name).map(|it| text_of(folder_of(&it))).unwrap_or_default())
        }
        ("file", "exists", [path]) => Some(truth(reader.resolve(folder, path).is_file())),
        ("directory", "exists", [path]) => Some(truth(reader.resolve(folder, path).is_dir())),
        ("file", "readalltext", [path]) => Some(decode(&reader.bytes(&reader.resolve(folder, path), place.span)?)),
        ("environment", "getenvironmentvariable", [name]) => Some(std::env::var(name).unwrap_or_default()),
        ("string", "isnullorempty", [text]) => Some(truth(text.is_empty())),
        ("string", "isnullorwhitespace", [text]) => Some(truth(text.trim().is_empty())),
        ("string", "concat", parts) => Some(parts.concat()),
        ("msbuild" | "path", ..) => of_paths(folder, &function, &arguments)
            .or_else(|| of_frameworks(&function, &arguments))
            .or_else(|| of_versions(&function, &arguments))
            .or_else(|| of_numbers(&function, &arguments)),
        _ => None,
    };
    value.map(|value| escape(&value)).ok_or_else(|| unknown(place.span, &format!("[{ty}]::{name}"), &arguments))
}

fn of_paths(folder: &Path, function: &str, arguments: &[&str]) -> Option<String> {
    let slashed = |path: &str| path.replace('\\', "/");
    let combined = || arguments.iter().map(|part| slashed(part)).collect::<std::path::PathBuf>();
    let ending_like = |path: &Path, written: &str| {
        text_of(&if written.ends_with(['/', '\\']) { path.join("") } else { path.to_owned() })
    };
    Some(match (function, arguments) {
        ("combine" | "join", _) => text_of(&combined()),
        ("normalizepath" | "getfullpath", [.., last]) => ending_like(&join(folder, &text_of(&combined())), last),
        ("normalizedirectory", _) => ending_like(&join(folder, &text_of(&combined())), "/"),
        ("ensuretrailingslash", [""]) => String::new(),
        ("ensuretrailingslash", [_]) => ending_like(&combined(), "/"),
        ("makerelative", [base, path]) => {
            ending_like(&pathdiff::diff_paths(join(folder, path), join(folder, base))?, path)
        }
        ("getdirectoryname", [path]) => slashed(path).rsplit_once('/').map_or("", |(folder, _)| folder).to_owned(),
        ("getfilename", [path]) => slashed(path).rsplit('/').next()?.to_owned(),
        ("getfilenamewithoutextension", [_]) => unescape(&path_part(&combined(), "name")?),
        ("getextension", [_]) => unescape(&path_part(&combined(), "extension")?),
        ("ispathrooted", [_]) => truth(combined().has_root()),
        ("directoryseparatorchar", []) => std::path::MAIN_SEPARATOR.into(),
        _ => return None,
    })
}

fn of_frameworks(function: &str, arguments: &[&str]) -> Option<String> {
    let framework = Framework::parse(arguments.first()?);
    let value = match (function, &arguments[1..]) {
        ("istargetframeworkcompatible", [other]) => {
            Some(truth(framework.zip(Framework::parse(other)).is_some_and(|(own, other)| own.accepts(&other))))
        }
        ("gettargetframeworkidentifier", []) => framework.map(|it| it.identifier().to_owned()),
        ("gettargetplatformidentifier", []) => framework.map(|it| it.platform),
        ("gettargetframeworkversion", parts) => Some(
            framework.map(|it| it.version).unwrap_or_default().with_parts(parts.first().unwrap_or(&"2").parse().ok()?),
        ),
        _ => return None,
    };
    Some(value.unwrap_or_default())
}

fn of_versions(function: &str, arguments: &[&str]) -> Option<String> {
    let (relation, [left, right]) = (function.strip_prefix("version")?, arguments) else { return None };
    let order = Version::parse(left)?.cmp(&Version::parse(right)?);
    Some(truth(match relation {
        "equals" => order.is_eq(),
        "notequals" => order.is_ne(),
        "lessthan" => order.is_lt(),
        "lessthanorequals" => order.is_le(),
        "greaterthan" => order.is_gt(),
        "greaterthanorequals" => order.is_ge(),
        _ => return None,
    }))
}

fn of_numbers(function: &str, arguments: &[&str]) -> Option<String> {
    let [Ok(left), Ok(right)] = <[&str; 2]>::try_from(arguments).ok()?.map(str::parse::<i64>) else { return None };
    let result = match function {
        "add" => left.checked_add(right),
        "subtract" => left.checked_sub(right),
        "multiply" => left.checked_mul(right),
        "divide" => left.checked_div(right),
        "modulo" => left.checked_rem(right),
        "bitwiseand" => Some(left & right),
        "bitwiseor" => Some(left | right),
        _ => None,
    };
    result.map(|result| result.to_string())
}

/// `$(text.name(arguments))`, or `$(text.Split(arguments)[index])`.
pub(crate) fn call_on(
    place: Place,
    text: &str,
    name: &str,
    arguments: &[String],
    index: Option<&str>,
) -> Result<String, Diagnostic> {
    let method = name.to_ascii_lowercase();
    let mut arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let comparison = arguments.pop_if(|last| last.contains("StringComparison.") || last.ends_with("IgnoreCase"));
    let fold = |text: &str| match comparison {
        Some(comparison) if comparison.ends_with("IgnoreCase") => text.to_lowercase(),
        _ => text.to_owned(),
    };
    let position =
        |found: Option<usize>| found.map_or("-1".to_owned(), |at| fold(text)[..at].chars().count().to_string());
    let is_listed = |c: char| if arguments.is_empty() { c.is_whitespace() } else { arguments.concat().contains(c) };
    let count = |written: &str| {
        let number = written.trim().parse().ok().filter(|&number: &usize| number <= text.chars().count() + 1);
        number.ok_or_else(|| mistake(place.span, format!("`{written}` is not a position in `{text}`")))
    };
    let value = match (&*method, &arguments[..], index) {
        ("split", _, None) => return Ok(text.split(is_listed).map(escape).collect::<Vec<_>>().join(";")),
        ("split", _, Some(index)) => text.split(is_listed).nth(count(index)?).unwrap_or_default().to_owned(),
        ("tostring", [], None) => text.to_owned(),
        ("length", [], None) => text.encode_utf16().count().to_string(),
        ("tolower" | "tolowerinvariant", [], None) => text.to_lowercase(),
        ("toupper" | "toupperinvariant", [], None) => text.to_uppercase(),
        ("trim", _, None) => text.trim_matches(is_listed).to_owned(),
        ("trimstart", _, None) => text.trim_start_matches(is_listed).to_owned(),
        ("trimend", _, None) => text.trim_end_matches(is_listed).to_owned(),
        ("equals", [other], None) => truth(fold(text) == fold(other)),
        ("contains", [part], None) => truth(fold(text).contains(&fold(part))),
        ("startswith", [part], None) => truth(fold(text).starts_with(&fold(part))),
        ("endswith", [part], None) => truth(fold(text).ends_with(&fold(part))),
        ("indexof", [part], None) => position(fold(text).find(&fold(part))),
        ("lastindexof", [part], None) => position(fold(text).rfind(&fold(part))),
        ("substring", [start], None) => text.chars().skip(count(start)?).collect(),
        ("substring", [start, length], None) => text.chars().skip(count(start)?).take(count(length)?).collect(),
        ("replace", [old, new], None) if !old.is_empty() && comparison.is_none() => {
            place.check_length(text.matches(old).count().saturating_mul(new.len()))?;
            text.replace(old, new)
        }
        _ => return Err(unknown(place.span, name, &arguments)),
    };
    Ok(escape(&value))
}

fn is_host(system: &str) -> String {
    let host = std::env::consts::OS;
    truth(is_among(system, &[host, if host == "macos" { "osx" } else { host }]))
}

fn truth(value: bool) -> String {
    if value { "True" } else { "False" }.to_owned()
}

fn text_of(path: &Path) -> String {
    path.display().to_string()
}

fn unknown(span: Span, function: &str, arguments: &[&str]) -> Diagnostic {
    let arguments: Vec<String> = arguments.iter().map(|argument| format!("'{argument}'")).collect();
    Diagnostic::unsupported(span, format_args!("the property function `{function}({})`", arguments.join(", ")))
}
