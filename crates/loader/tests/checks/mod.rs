//! Textual IR that every back end must run alike. A process has one runtime, so all the checks make up one program.

use std::ffi::OsString;
use std::fmt::Write as _;
use std::io::{Write as _, stderr};

use whet_ir::{BinaryOp, Comparison, OverflowOp, Program, TextProgram, UnaryOp};
use whet_loader::Report;

type BackEnd = fn(&'static dyn Program, &[OsString], Report) -> i32;

/// Each check is a function that gives a true `i8`.
#[derive(Default)]
struct Checks {
    text: String,
    names: Vec<String>,
}

impl Checks {
    fn add(&mut self, name: &str, body: &str) {
        writeln!(self.text, "func @check{}() -> (i8) never_inline {{ {body} }}", self.names.len()).unwrap();
        self.names.push(name.into());
    }

    /// Checks that the processor and the constant folder agree on the bits of `mnemonic`'s result.
    fn operator(&mut self, mnemonic: &str, operands: &[&[&str]], result: &str) {
        let types: Vec<&str> = operands.iter().map(|values| values[0].split_once(':').unwrap().1).collect();
        let names: Vec<String> = (0..types.len()).map(|index| format!("v{index}")).collect();
        let params: Vec<String> = names.iter().zip(&types).map(|(name, ty)| format!("{name}: {ty}")).collect();
        let bits = result.replace('f', "i");
        let apply = |operands: &str| match result.starts_with('f') {
            true => format!("v8: {result} = {mnemonic} {operands} v9: {bits} = bitcast v8"),
            false => format!("v9: {result} = {mnemonic} {operands}"),
        };
        let func = format!("@operator{}", self.names.len());
        let body = format!("b0({}): {} return v9", params.join(", "), apply(&names.join(", ")));
        writeln!(self.text, "func {func}({}) -> ({bits}) never_inline {{ {body} }}", types.join(", ")).unwrap();

        let mut body = String::from("b0: v1: i8 = and 1:i8, 1:i8\n");
        for first in operands[0] {
            for second in operands.get(1).unwrap_or(&&[""][..]).iter() {
                let both = format!("{first} {second}");
                let fold = apply(&both);
                writeln!(
                    body,
                    "{fold} v2: {bits} = call {func}({both}) v3: i8 = eq v2, v9 v4: i8 = and v1, v3 v1: i8 = and v4, v4"
                )
                .unwrap();
            }
        }
        self.add(&format!("{mnemonic} {types:?} to {result}"), &(body + "return v1"));
    }

    /// The name of the first check that fails.
    fn run(mut self, back_end: BackEnd) -> Option<String> {
        self.text += "func @main(i32, ptr) -> (i32) { b0(v0: i32, v1: ptr): jump b1\n";
        for index in 0..self.names.len() {
            let (block, last) = (index + 1, self.names.len() + 1);
            let next = if block + 1 == last { format!("b{last}(-1:i32)") } else { format!("b{}", block + 1) };
            writeln!(self.text, "b{block}: v2: i8 = call @check{index}() branch v2, {next}, b{last}({index}:i32)")
                .unwrap();
        }
        writeln!(self.text, "b{}(v3: i32): return v3 }}", self.names.len() + 1).unwrap();
        let program = Box::leak(Box::new(TextProgram::parse(&self.text).unwrap()));
        let status = back_end(program, &["test".into()], &|diagnostic| _ = writeln!(stderr(), "{diagnostic:?}"));
        usize::try_from(status).ok().map(|index| self.names[index].clone())
    }
}

fn operators(checks: &mut Checks) {
    let integers: [(&str, &[&str]); 3] = [
        ("i8", &["1:i8", "7:i8", "-128:i8", "127:i8", "-3:i8"]),
        ("i32", &["1:i32", "37:i32", "-2147483648:i32", "2147483647:i32", "-3:i32"]),
        ("i64", &["1:i64", "4294967299:i64", "-9223372036854775808:i64", "9223372036854775807:i64", "-3:i64"]),
    ];
    let floats: [(&str, &[&str]); 2] = [
        ("f32", &["0.1:f32", "2.5:f32", "3e9:f32", "-1e30:f32", "-0.5:f32"]),
        ("f64", &["0.1:f64", "2.5:f64", "1e19:f64", "-3.5:f64"]),
    ];
    for (is_float, types) in [(false, &integers[..]), (true, &floats[..])] {
        for &(ty, values) in types {
            for op in UnaryOp::ALL.iter().filter(|op| op.is_float() == is_float) {
                checks.operator(op.mnemonic(), &[values], ty);
            }
            for op in BinaryOp::ALL.iter().filter(|op| op.is_float() == is_float) {
                checks.operator(op.mnemonic(), &[values, if op.is_shift() { integers[1].1 } else { values }], ty);
            }
            for op in Comparison::ALL.iter().filter(|op| op.is_float() == is_float) {
                checks.operator(op.mnemonic(), &[values, values], "i8");
            }
        }
    }
    for &(ty, values) in &integers[1..] {
        OverflowOp::ALL.iter().for_each(|op| checks.operator(op.mnemonic(), &[values, values], "i8"));
        for (real, reals) in floats {
            ["stof", "utof"].iter().for_each(|op| checks.operator(op, &[values], real));
            ["ftos", "ftou"].iter().for_each(|op| checks.operator(op, &[reals], ty));
        }
        ["sext", "zext"].iter().for_each(|op| checks.operator(op, &[integers[0].1], ty));
        checks.operator("trunc", &[values], "i16");
    }
    checks.operator("ftof", &[floats[1].1], "f32");
}

const HELPERS: &str = "
type %Cell size 24 { ?get = @get, ?number = 0 }
type %Ints size 16 element 4 { ?number = -77 }
data $first mutable { 0:i64, $second }
data $second mutable { 5:i64, $first, @get }
import @abs(i32) -> (i32)
import @qsort(ptr, i64, i64, ptr) -> ()
import @ldiv(i64, i64) -> (i64, i64)
func @compare(ptr, ptr) -> (i32) callback {
b0(v0: ptr, v1: ptr): v2: i32 = load v0, 0  v3: i32 = load v1, 0  v4: i32 = call @choose(v2)  v5: i32 = sub v4, v3  return v5
}
import @nowhere_to_be_found() -> ()
func @same(ptr) -> (ptr) never_inline { b0(v0: ptr): return v0 }
func @get(ptr) -> (i64) never_inline { b0(v0: ptr): v1: i64 = load v0, 16 return v1 }
func @element(ptr, i32) -> (i32) never_inline {
b0(v0: ptr, v1: i32):
  check_null v0  v2: i32 = load v0, 8 immutable  check_bounds v1, v2
  v3: i64 = zext v1  v4: ptr = index v0, v3, 4  v5: i32 = load v4, 16  return v5
}
func @fib(i32) -> (i32) {
b0(v0: i32): v1: i8 = slt v0, 2:i32  branch v1, b1, b2
b1: return v0
b2: v2: i32 = sub v0, 1:i32  v3: i32 = call @fib(v2)  v4: i32 = sub v0, 2:i32  v5: i32 = call @fib(v4)
  v6: i32 = add v3, v5  return v6
}
func @many(i64, i64, i64, i64, i64, i64, i64, f64, f64) -> (i64, f64, i64, i64) never_inline {
b0(v0: i64, v1: i64, v2: i64, v3: i64, v4: i64, v5: i64, v6: i64, v7: f64, v8: f64):
  v9: f64 = fsub v7, v8  return v6, v9, v5, v0
}
func @choose(i32) -> (i32) never_inline {
b0(v0: i32): switch v0, [-1: b1(10:i32), 0: b1(20:i32), 1: b2], b1(v0)
b1(v1: i32): return v1
b2: return 30:i32
}
";

const PROGRAMS: [(&str, &str); 11] = [
    (
        "C calls back",
        "b0: v0: ptr = stack_alloc 8:i64  store v0, 0, 9:i32  store v0, 4, 5:i32  call_c @qsort(v0, 2:i64, 4:i64, @compare)
         v1: i64, v2: i64 = call_c @ldiv(17:i64, 6:i64)  v3: i32 = load v0, 0  v4: i64 = sext v3  v5: i8 = eq v2, v4  return v5",
    ),
    (
        "running loops move to better code, and keep their frame",
        "s0 = slot 8 align 8
         b0: v0: ptr = call @same(s0)  store s0, 0, 0:i64  jump b1(1:i64)
         b1(v1: i64): v2: i8 = slt v1, 3:i64  branch v2, b2(0:i64), b4
         b2(v3: i64): v4: i64 = load s0, 0  v5: i64 = add v4, v1  store v0, 0, v5  v6: i64 = add v3, 1:i64
           v7: i8 = slt v6, 1000000:i64  branch v7, b2(v6), b3
         b3: v8: i64 = add v1, 1:i64  jump b1(v8)
         b4: v9: i64 = load s0, 0  v10: i8 = eq v9, 3000000:i64  return v10",
    ),
    ("recursion across a recompilation", "b0: v0: i32 = call @fib(24:i32)  v1: i8 = eq v0, 46368:i32  return v1"),
    (
        "arguments survive the stub",
        "b0: v0: i64, v1: f64, v2: i64, v3: i64 = call @many(1:i64, 2:i64, 3:i64, 4:i64, 5:i64, 60:i64, 700:i64, 9000:f64, 1000:f64)
         v4: i64 = ftos v1  v5: i64 = add v0, v2  v6: i64 = add v3, v4  v7: i64 = add v5, v6  v8: i8 = eq v7, 8761:i64  return v8",
    ),
    ("imports", "b0: v0: ptr = call @same(@nowhere_to_be_found)  v1: i32 = call_c @abs(-4:i32)  v2: i8 = eq v1, 4:i32  return v2"),
    (
        "a virtual call on a new object",
        "b0: v0: ptr = new %Cell, 24:i64  store v0, 16, 9:i64  v1: ptr = call @same(v0)  v2: ptr = load v1, 0 immutable
         v3: ptr = lookup v2, ?get  v4: i64 = call v3(v1)  v5: i8 = eq v4, 9:i64  return v5",
    ),
    (
        "every word can be an answer",
        "b0: v0: ptr = call @same(%Cell)  v1: ptr = call @same(%Ints)  v2: i32 = lookup v0, ?number  v3: i32 = lookup v1, ?number
         v4: i64 = lookup v1, ?number  v5: i32 = trunc v4  v6: i32 = add v3, v5  v7: i32 = add v6, v2  v8: i8 = eq v7, -154:i32  return v8",
    ),
    (
        "data refers to data and functions",
        "b0: v0: ptr = load $first, 8  v1: ptr = load v0, 8  v2: ptr = load v0, 16  v3: i8 = eq v1, $first  v4: i8 = eq v2, @get
         v5: i8 = and v3, v4  return v5",
    ),
    (
        "a failed check reaches the caller's handler",
        "b0: v0: i32 = call_c @abs(3:i32)  v1: ptr = new_array %Ints, v0, 4:i64  v2: i32 = call @element(v1, 2:i32)
           v3: i32 = call @element(v1, 3:i32)  guard b1, b2(v2)
         b1: return 0:i8
         b2(v4: i32): v5: i32 = load thread, 0 thread  store thread, 0, null thread  v6: i32 = add v4, v5
           v7: i8 = eq v6, 2:i32  return v7",
    ),
    (
        "switches pass arguments",
        "b0: v0: i32 = call @choose(-1:i32)  v1: i32 = call @choose(1:i32)  v2: i32 = call @choose(500:i32)
         v3: i32 = add v0, v1  v4: i32 = add v3, v2  v5: i8 = eq v4, 540:i32  return v5",
    ),
    (
        "block moves may overlap",
        "b0: v0: ptr = stack_alloc 200:i64  store v0, 8, 3:i64  v1: ptr = offset v0, 8  copy v1, v0, 21:i64
         v2: i64 = atomic_add v1, 2:i64  v3: i64 = compare_exchange v1, 2:i64, 40:i64  v4: i64 = call @get(v0)
         v5: i64 = load v0, 8 volatile  v6: i64 = add v4, v5  v7: i8 = eq v6, 43:i64  return v7",
    ),
];

pub fn first_failure(back_end: BackEnd) -> Option<String> {
    let mut checks = Checks { text: HELPERS.into(), ..Checks::default() };
    PROGRAMS.iter().for_each(|(name, body)| checks.add(name, body));
    operators(&mut checks);
    checks.run(back_end)
}
