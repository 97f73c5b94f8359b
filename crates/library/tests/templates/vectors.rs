//! The vector and matrix types, and the lanes that their templates repeat for.

use super::{Type, check};

const LANES: [(&str, &str, u32, &str, &str); 12] = [
    ("Byte", "byte", 1, "fixed half shifted widened", "index=byte;twice=ushort"),
    ("SByte", "sbyte", 1, "fixed half shifted arithmetic widened", "index=sbyte;twice=short"),
    ("Int16", "short", 2, "fixed half shifted arithmetic widened", "index=short;twice=int"),
    ("UInt16", "ushort", 2, "fixed half shifted widened", "index=ushort;twice=uint"),
    ("Int32", "int", 4, "fixed half shifted arithmetic widened", "index=int;twice=long"),
    ("UInt32", "uint", 4, "fixed half shifted widened", "index=uint;twice=ulong"),
    ("Int64", "long", 8, "fixed shifted arithmetic", "index=long"),
    ("UInt64", "ulong", 8, "fixed shifted", "index=ulong"),
    ("NInt", "nint", 8, "shifted arithmetic", ""),
    ("NUInt", "nuint", 8, "shifted", ""),
    ("Single", "float", 4, "fixed half real widened", "index=int;Index=Int32;twice=double;Real=$Class<float>"),
    ("Double", "double", 8, "fixed real", "index=long;Index=Int64;Real=$Class<double>"),
];

#[test]
fn generated_files_are_current() {
    let lanes =
        LANES.map(|(name, keyword, _, tags, facts)| Type::new(name, keyword, &format!("lane {keyword} {tags}"), facts));
    let generate = |template, file: &str, subject| check(template, file, &subject, &lanes);
    for bits in [64, 128, 256, 512] {
        generate("Vector", &format!("Runtime/Intrinsics/Vector{bits}"), sized(bits));
    }
    let names = "Sqrt=SquareRoot;v=value;lower=low;upper=high;accelerated=true;Mask=uint";
    generate("Vector", "Numerics/Vector", generic("Vector", 32, "numerics", names));
    let groups = ["Sse", "Integers", "Neighbours", "Extra", "Four", "Widening", "Fused"];
    let avx512 = groups.map(|group| format!("{group}=Avx512F;")).concat() + "Prefix=Fused";
    // The classes that declare each group of instructions at this width.
    for (file, bits, tags, owners) in [
        (
            "Sse",
            128,
            "classic narrow",
            "Sse=Sse;Integers=Sse2;Neighbours=Sse3;Extra=Ssse3;Four=Sse41;Widening=Sse41;Fused=Fma;Prefix=",
        ),
        (
            "Avx",
            256,
            "classic wide avx",
            "Sse=Avx;Integers=Avx2;Neighbours=Avx;Extra=Avx2;Four=Avx;Widening=Avx2;Fused=Fma;Prefix=",
        ),
        ("Avx512", 512, "masked wide", &avx512),
    ] {
        let (class, facts) = (format!("Vector{bits}"), format!("Blocks=Blocks<Vector{bits}<T>, T>;{owners}"));
        generate("X86", &format!("Runtime/Intrinsics/X86/{file}.Lanes"), generic(&class, bits / 8, tags, &facts));
        if bits < 512 {
            let double = if bits == 128 { " double" } else { "" };
            let facts = format!("{facts};later=byte sbyte short ushort int uint long ulong{double}");
            let file = format!("Runtime/Intrinsics/X86/{file}.Overloads");
            generate("X86Overloads", &file, generic(&class, bits / 8, tags, &facts));
        }
    }
    for count in [2, 3, 4] {
        generate("SmallVector", &format!("Numerics/Vector{count}.Lanes"), small(count));
    }
    for (name, tag, rows, columns) in [("Matrix3x2", "affine", 3, 2), ("Matrix4x4", "square", 4, 4)] {
        let facts = format!("rows={rows};columns={columns};Row=Vector{columns};size={}", 4 * columns);
        generate("Matrix", &format!("Numerics/{name}.Rows"), Type::new(name, "", &format!("matrix {tag}"), &facts));
    }
}

fn vector(name: &str, lane: &str, size: u32, tags: &str, facts: &str) -> Type {
    let common = format!("Self={name};Lanes=Lanes<{name}, {lane}>;Elements=Elements<{name}, {lane}>;T={lane}");
    Type::new("", lane, tags, &format!("{common};size={size};{facts}"))
}

fn generic(class: &str, size: u32, tags: &str, facts: &str) -> Type {
    let names = "of=<T>;blamed=;left=left;right=right;divisor=right;clamped=value";
    vector(&format!("{class}<T>"), "T", size, &format!("generic {tags}"), &format!("Class={class};{names};{facts}"))
}

fn sized(bits: u32) -> Type {
    let (tags, listed, mask) = match bits {
        64 => ("sized doubled narrowest", "half", "uint"),
        128 => ("sized doubled halved", "fixed", "uint"),
        256 => ("sized doubled halved quartered", "fixed", "uint"),
        _ => ("sized halved quartered widest", "fixed", "ulong"),
    };
    let (half, double, accelerated) = (bits / 2, bits * 2, matches!(bits, 128 | 256));
    let mut facts = format!(
        "Half=Vector{half};Double=Vector{double};listed={listed};Mask={mask};accelerated={accelerated};\
         Sqrt=Sqrt;v=vector;lower=lower;upper=upper"
    );
    for (_, keyword, size, ..) in LANES {
        let list = |before: &str| (0..bits / 8 / size).map(|n| format!("{before}e{n}")).collect::<Vec<_>>().join(", ");
        facts += &format!(";{keyword}_parameters={};{keyword}_arguments={}", list(&format!("{keyword} ")), list(""));
    }
    generic(&format!("Vector{bits}"), bits / 8, tags, &facts)
}

fn small(count: u32) -> Type {
    let (tags, normalized) = if count == 4 { ("numerics full", "vector") } else { ("numerics short", "value") };
    let dotted = if count == 2 { "value" } else { "vector" };
    let facts = format!(
        "Real=Vector{count};normalized={normalized};dotted={dotted};of=;blamed=, nameof(index);Mask=uint;\
         Sqrt=SquareRoot;v=value;left=value1;right=value2;divisor=divisor;clamped=value1"
    );
    vector(&format!("Vector{count}"), "float", 4 * count, tags, &facts)
}
