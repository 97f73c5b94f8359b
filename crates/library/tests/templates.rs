//! Keeps the library's repetitive files equal to what their templates give. `UPDATE_TEMPLATES=1` rewrites them.
//!
//! The numeric types share most of their members, and families of overloads their shapes. C# has no way to declare
//! those once. In a template:
//!
//! - `$name` stands for a fact about the type;
//! - a line that starts with `[tag]` is only for types with that tag;
//! - `#include Name` inserts another template;
//! - the lines from `#each tag` to `#end` repeat for every type with that tag, or with any of several; a tag may be a
//!   fact. With `#each tag if other`, they are only for subjects with the other tag.

#[path = "templates/collections.rs"]
mod collections;
#[path = "templates/tasks.rs"]
mod tasks;
#[path = "templates/tuples.rs"]
mod tuples;
#[path = "templates/vectors.rs"]
mod vectors;

use std::fs;
use std::path::{Path, PathBuf};

#[test]
fn generated_files_are_current() {
    let families = [types(), tasks::types(), collections::types(), tuples::types(), xml_types(), extremes()];
    let types: Vec<Type> = families.into_iter().flatten().collect();
    let named = |name: &str| types.iter().find(|subject| subject.name == name).expect("a listed type");
    for subject in types.iter().filter(|subject| subject.has("integer")) {
        check("Integer", subject.name, subject, &types);
    }
    for length in tuples::LENGTHS {
        check("Tuple", &format!("Tuples/Tuple{length}"), named(length), &types);
        check("ValueTuple", &format!("Tuples/ValueTuple{length}"), named(length), &types);
    }
    for (template, file, subject) in [
        ("Float", "Single", "Single"),
        ("Float", "Double", "Double"),
        ("Integer128", "Int128", "Int128"),
        ("Integer128", "UInt128", "UInt128"),
        ("Math", "MathF", "Single"),
        ("Math", "Math.Double", "Double"),
        ("IntegerMath", "Math.Integers", "Int32"),
        ("Convert", "Convert.Primitives", "Int32"),
        ("DecimalText", "Decimal.Text", "Decimal"),
        ("BigConversions", "Numerics/BigInteger.Conversions", "BigInteger"),
        ("HalfConversions", "Half.Conversions", "Half"),
        ("Date", "DateTime.Text", "DateTime"),
        ("Date", "DateTimeOffset.Text", "DateTimeOffset"),
        ("Date", "DateOnly.Text", "DateOnly"),
        ("Date", "TimeOnly.Text", "TimeOnly"),
        ("Calendar", "Globalization/GregorianCalendar", "GregorianCalendar"),
        ("Calendar", "Globalization/ThaiBuddhistCalendar", "ThaiBuddhistCalendar"),
        ("JsonMembers", "Text/Json/Utf8JsonWriter.StringNames", "StringName"),
        ("JsonMembers", "Text/Json/Utf8JsonWriter.CharsNames", "CharsName"),
        ("JsonMembers", "Text/Json/Utf8JsonWriter.BytesNames", "BytesName"),
        ("JsonMembers", "Text/Json/Utf8JsonWriter.EncodedNames", "EncodedName"),
        ("Digests", "Security/Cryptography/Digests", "MD5"),
        ("BitConverter", "BitConverter", "Int32"),
        ("BitOperations", "Numerics/BitOperations", "Int32"),
        ("BinaryPrimitives", "Buffers/Binary/BinaryPrimitives", "Int32"),
        ("ImmutableDictionary", "Collections/Immutable/ImmutableDictionary", "ImmutableDictionary"),
        ("ImmutableDictionary", "Collections/Immutable/ImmutableSortedDictionary", "ImmutableSortedDictionary"),
        ("ImmutableSet", "Collections/Immutable/ImmutableHashSet", "ImmutableHashSet"),
        ("ImmutableSet", "Collections/Immutable/ImmutableSortedSet", "ImmutableSortedSet"),
        ("XmlValues", "Xml/Linq/XElement.Values", "XElement"),
        ("XmlValues", "Xml/Linq/XAttribute.Values", "XAttribute"),
        ("AsyncSums", "Linq/AsyncEnumerable.Sums", "Int32"),
        ("ParallelSums", "Linq/ParallelEnumerable.Sums", "Int32"),
        ("Extreme", "Linq/Enumerable.Max", "Max"),
        ("Extreme", "Linq/Enumerable.Min", "Min"),
        ("AsyncTaskMethodBuilder", "Runtime/CompilerServices/AsyncTaskMethodBuilder", "Task"),
        ("AsyncValueTaskMethodBuilder", "Runtime/CompilerServices/AsyncValueTaskMethodBuilder", "Task"),
        ("Tracing", "Diagnostics/Debug.Writing", "Debug"),
        ("Tracing", "Diagnostics/Trace.Writing", "Trace"),
        ("ContinueWith", "Threading/Tasks/Task.ContinueWith", "Task"),
        ("ContinueWith", "Threading/Tasks/Task1.ContinueWith", "Task1"),
        ("TaskFactory", "Threading/Tasks/TaskFactory", "TaskFactory"),
        ("TaskFactory", "Threading/Tasks/TaskFactory1", "TaskFactory1"),
    ] {
        check(template, file, named(subject), &types);
    }
}

fn check(template: &str, file: &str, subject: &Type, types: &[Type]) {
    let body = expand(&read_template(template), subject, types).replace("\n\n}", "\n}");
    let body = body.lines().map(wrapped).collect::<Vec<_>>().join("\n");
    let expected =
        format!("// Generated from templates/{template}.cs.in by tests/templates.rs.\n{}\n", body.trim_end());
    let path = crate_path(&format!("cs/System/{file}.cs"));
    if fs::read_to_string(&path).is_ok_and(|actual| actual == expected) {
        return;
    }
    assert!(
        std::env::var_os("UPDATE_TEMPLATES").is_some(),
        "{file}.cs is stale: edit its template, and set UPDATE_TEMPLATES=1"
    );
    fs::write(path, expected).expect("the library is writable");
}

/// A template cannot know how long its lines will be. One that is too long breaks before its body, its constraints or
/// its parameters, or else after the last comma that fits.
fn wrapped(line: &str) -> String {
    const WIDTH: usize = 120;
    let code = line.trim_start();
    if line.len() <= WIDTH || code.starts_with("//") {
        return line.to_owned();
    }
    let is_declaration = ["public ", "static ", "internal "].iter().any(|word| code.starts_with(word));
    let after = |mark: &str| Some(line.find(mark)? + mark.len()).filter(|&at| at < line.len());
    let part = after(") =>").or(line.find(" where ")).or(after("(").filter(|_| is_declaration));
    let before_strings = line[..=WIDTH].split('"').next().unwrap_or_default();
    let Some(at) = part.or(before_strings.rfind(", ").map(|comma| comma + 1)) else { return line.to_owned() };
    let indent = line.len() - code.len() + if part.is_some() || is_declaration { 4 } else { 0 };
    format!("{}\n{}", wrapped(&line[..at]), wrapped(&format!("{:indent$}{}", "", line[at..].trim_start())))
}

fn expand(template: &str, subject: &Type, types: &[Type]) -> String {
    let mut text = String::new();
    let mut lines = template.split_inclusive('\n');
    while let Some(line) = lines.next() {
        if let Some(name) = line.strip_prefix("#include ") {
            text += &expand(&read_template(name.trim()), subject, types);
        } else if let Some(tag) = line.strip_prefix("#each ") {
            let block: String = lines.by_ref().take_while(|line| line.trim() != "#end").collect();
            let (tag, condition) = tag.trim().split_once(" if ").unwrap_or((tag.trim(), ""));
            let (tags, applies) = (subject.fill(tag), condition.is_empty() || subject.has(condition));
            let chosen = types.iter().filter(|each| applies && tags.split(' ').any(|tag| each.has(tag)));
            let repeated = chosen.map(|each| expand(&block, each, types));
            text.extend(repeated.map(|lines| subject.fill(&lines)));
        } else if let Some((tag, rest)) = line.strip_prefix('[').and_then(|line| line.split_once(']')) {
            text.extend(subject.has(tag).then(|| subject.fill(rest)));
        } else {
            text += &subject.fill(line);
        }
    }
    text
}

fn read_template(name: &str) -> String {
    fs::read_to_string(crate_path(&format!("templates/{name}.cs.in"))).expect("the template exists")
}

fn crate_path(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(relative)
}

struct Type {
    name: &'static str,
    tags: String,
    /// `name=value` pairs, separated by `;`. A name comes before any that is a prefix of it.
    facts: String,
}

impl Type {
    fn new(name: &'static str, keyword: &str, tags: &str, facts: &str) -> Self {
        Self { name, tags: tags.to_owned(), facts: format!("Name={name};type={keyword};{facts}") }
    }

    /// A shape of overload for `#each`, which hides none of the subject's facts.
    fn form(tags: &str, facts: impl Into<String>) -> Self {
        Self { name: "", tags: tags.to_owned(), facts: facts.into() }
    }

    fn has(&self, tag: &str) -> bool {
        self.tags.split(' ').any(|own| own == tag)
    }

    fn fill(&self, line: &str) -> String {
        let facts = self.facts.split(';').filter_map(|fact| fact.split_once('='));
        facts.fold(line.to_owned(), |line, (name, value)| line.replace(&format!("${name}"), value))
    }
}

fn types() -> Vec<Type> {
    let wide = "style=NumberStyles.Integer";
    let float = "style=FloatParser.UsualStyle";
    let single = format!("{float};single=true;bits=int;digits=6;whole=1e8f;value=x;d=x;a=x;f=f;x=f");
    let double = format!("{float};single=false;bits=long;digits=15;whole=1e16;value=value;d=d;a=a;f=;x=d");
    vec![
        Type::new("Boolean", "bool", "convertible", ""),
        Type::new("Char", "char", "convertible", ""),
        integer("SByte", "sbyte", true, 8),
        integer("Byte", "byte", false, 8),
        integer("Int16", "short", true, 16),
        integer("UInt16", "ushort", false, 16),
        integer("Int32", "int", true, 32),
        integer("UInt32", "uint", false, 32),
        integer("Int64", "long", true, 64),
        integer("UInt64", "ulong", false, 64),
        integer("IntPtr", "nint", true, 64),
        integer("UIntPtr", "nuint", false, 64),
        Type::new(
            "Int128",
            "Int128",
            "signed bytes ordered reversible",
            &format!("{wide};self=Int128;other=UInt128;conversion=implicit;wide=long;signed=true"),
        ),
        Type::new(
            "UInt128",
            "UInt128",
            "unsigned bytes ordered reversible",
            &format!("{wide};self=UInt128;other=Int128;conversion=explicit;wide=ulong;signed=false"),
        ),
        Type::new("BigInteger", "BigInteger", "", wide),
        Type::new("Half", "Half", "bytes ordered", float),
        Type::new("Single", "float", "convertible cultural multibyte bytes ordered single", &single),
        Type::new("Double", "double", "convertible cultural multibyte bytes ordered double", &double),
        Type::new("Decimal", "decimal", "convertible cultural", "style=NumberStyles.Number"),
        Type::new(
            "DateTime",
            "DateTime",
            "convertible cultural",
            "key=Ticks;parts=Both;text=s;provider=provider;flags=styles;exactflags=style",
        ),
        Type::new(
            "DateTimeOffset",
            "DateTimeOffset",
            "",
            "key=UtcTicks;parts=WithOffset;text=input;provider=formatProvider;flags=styles;exactflags=styles",
        ),
        Type::new(
            "DateOnly",
            "DateOnly",
            "part",
            "key=DayNumber;parts=Date;text=s;provider=provider;flags=style;exactflags=style",
        ),
        Type::new(
            "TimeOnly",
            "TimeOnly",
            "part",
            "key=Ticks;parts=Time;text=s;provider=provider;flags=style;exactflags=style",
        ),
        Type::new("GregorianCalendar", "GregorianCalendar", "", "offset=0;yearmax=2049;era=ADEra"),
        Type::new("ThaiBuddhistCalendar", "ThaiBuddhistCalendar", "", "offset=543;yearmax=2572;era=ThaiBuddhistEra"),
        Type::new("StringName", "StringName", "", "spelling=string"),
        Type::new("CharsName", "CharsName", "", "spelling=ReadOnlySpan<char>"),
        Type::new("BytesName", "BytesName", "", "spelling=ReadOnlySpan<byte>"),
        Type::new("EncodedName", "EncodedName", "", "spelling=JsonEncodedText"),
        Type::new("MD5", "md5", "digest", "size=16"),
        Type::new("SHA1", "sha1", "digest", "size=20"),
        Type::new("SHA256", "sha256", "digest", "size=32"),
        Type::new("SHA384", "sha384", "digest", "size=48"),
        Type::new("SHA512", "sha512", "digest", "size=64"),
        Type::new("Debug", "DEBUG", "", ""),
        Type::new("Trace", "TRACE", "", ""),
        Type::form("writing", "Verb=Write;kind=string;value=message"),
        Type::form("writing", "Verb=Write;kind=object;value=value"),
        Type::form("writing", "Verb=WriteLine;kind=string;value=message"),
        Type::form("writing", "Verb=WriteLine;kind=object;value=value"),
    ]
}

fn integer(name: &'static str, keyword: &str, signed: bool, bits: u32) -> Type {
    let native = name.ends_with("Ptr");
    let (sign, lower, upper) = if signed { ("signed", "", "") } else { ("unsigned", "u", "U") };
    let kind = match (native, bits) {
        (true, _) => "native ordered reversible",
        (false, 8) => "fixed convertible cultural",
        (false, _) => "fixed convertible cultural multibyte bytes ordered reversible",
    };
    let size = match bits {
        64 if native => "large wide",
        64 => "large wide long",
        32 => "large narrow word",
        _ => "small narrow",
    };
    let (min, max) = if signed { (-1i128 << (bits - 1), (1i128 << (bits - 1)) - 1) } else { (0, (1 << bits) - 1) };
    let (code, convertible) = if native {
        (format!("{upper}Int64"), String::new())
    } else {
        (name.to_owned(), format!(", IConvertibleValue<{keyword}>"))
    };
    let facts = format!(
        "style=NumberStyles.Integer;min={min};max={max};Code={code};convertible={convertible};\
         wide={lower}long;half={lower}int;Half={upper}Int32;Double={upper}Int128"
    );
    Type::new(name, keyword, &format!("integer {sign} {kind} {size}"), &facts)
}

/// What holds text in XML, and what that text converts to.
fn xml_types() -> Vec<Type> {
    let parsed =
        ["int", "uint", "long", "ulong", "decimal", "Guid", "DateTimeOffset"].map(|ty| (ty, format!("To<{ty}>")));
    let reals = ["float", "double"].map(|ty| (ty, format!("ToReal<{ty}>")));
    let others = [("bool", "ToBoolean"), ("DateTime", "ToDateTime"), ("TimeSpan", "ToTimeSpan")];
    let values = parsed.into_iter().chain(reals).chain(others.map(|(ty, read)| (ty, read.to_owned())));
    let holders = [Type::new("XElement", "element", "", ""), Type::new("XAttribute", "attribute", "", "")];
    values.map(|(ty, read)| Type::form("xml", format!("value={ty};read={read}"))).chain(holders).collect()
}

/// LINQ's `Max` and `Min`, and the numbers that they have overloads for.
fn extremes() -> Vec<Type> {
    let numbers = ["int", "long", "float", "double", "decimal"].map(|ty| [ty.to_owned(), format!("{ty}?")]);
    let methods = [
        Type::new("Max", "", "", "extreme=greatest;greatest=true"),
        Type::new("Min", "", "", "extreme=least;greatest=false"),
    ];
    numbers.into_iter().flatten().map(|ty| Type::form("number", format!("number={ty}"))).chain(methods).collect()
}
