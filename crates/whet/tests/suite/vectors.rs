//! The vector types become vector instructions, and stay in registers.

use std::fs;
use std::path::Path;
use std::process::Command;

use libtest_mimic::Trial;

use crate::{text, trial, whet};

const SOURCE: &str = "
    using System.Numerics;
    using System.Runtime.Intrinsics;

    int size = args.Length + 64;
    return (int)(Wide(new float[size])[1] + Small(new Vector3[size]).Length() + Mask(new byte[size]));

    static Vector<float> Wide(float[] numbers)
    {
        var sum = Vector<float>.One;
        for (int i = 0; i < numbers.Length; i += Vector<float>.Count)
            sum = Vector.SquareRoot(sum + new Vector<float>(numbers, i));
        return sum;
    }

    static Vector3 Small(Vector3[] points)
    {
        var sum = Vector3.One;
        foreach (var point in points) sum = sum / (point + sum) with { Y = 2 };
        return sum;
    }

    static uint Mask(byte[] bytes) =>
        Vector128.Equals(Vector128.Create(bytes), Vector128.Create((byte)bytes.Length)).ExtractMostSignificantBits();";

pub fn trials() -> Vec<Trial> {
    let tests = [
        ("built_programs_use_vector_instructions", built_programs_use_vector_instructions as fn(&Path)),
        ("hot_loops_keep_vectors_in_registers", hot_loops_keep_vectors_in_registers),
    ];
    let in_folder = |test: fn(&Path)| {
        move || {
            let folder = tempfile::tempdir().unwrap();
            fs::write(folder.path().join("app.cs"), SOURCE).unwrap();
            test(folder.path());
        }
    };
    tests.into_iter().map(|(name, test)| trial(format!("vectors::{name}"), in_folder(test))).collect()
}

fn printed(command: &mut Command, folder: &Path) -> String {
    let output = command.current_dir(folder).output().unwrap();
    assert!(output.status.success(), "{}", text(&output.stderr));
    text(&output.stdout)
}

fn built_programs_use_vector_instructions(folder: &Path) {
    for (cpu, widest) in [("x86-64-v3", "%ymm"), ("x86-64", "%xmm")] {
        printed(whet().args(["build", "app.cs", "-o", "app", "--cpu", cpu]), folder);
        let code = printed(Command::new("objdump").args(["-d", "app"]), folder);
        for (instruction, register) in [("sqrtps", widest), ("divps", "%xmm"), ("pmovmskb", "%xmm")] {
            let is_there = code.lines().any(|line| line.contains(instruction) && line.contains(register));
            assert!(is_there, "no {instruction} on {register} for {cpu}");
        }
    }
}

fn hot_loops_keep_vectors_in_registers(folder: &Path) {
    for (method, instruction, count) in [("Wide", "sqrtps", 2), ("Small", "divps", 1)] {
        let code = printed(whet().args(["show", "asm", "--only", method, "app.cs"]), folder);
        assert_eq!(code.matches(instruction).count(), count, "{code}");
        assert!(!code.contains("xmmword [rsp"), "{code}");
    }
}
