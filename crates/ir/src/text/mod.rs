//! The IR as text. What [`print`] writes, [`TextProgram`] reads back, spans apart.
//!
//! ```text
//! type %Circle size 16 { ?Area = @Circle.Area }
//! data $limits mutable { 10:i32, 20:i32 }
//! import @abs(i32) -> (i32)
//!
//! func @Circle.Area(ptr) -> (f64) {
//! b0(v0: ptr):
//!   check_null v0
//!   v1: f64 = load v0, 8 field 0
//!   v2: f64 = fmul v1, 3.14:f64
//!   return v2
//! }
//! ```

mod body;
mod print;
mod program;
mod scanner;

pub(crate) use print::list;
pub use print::{Printer, print};
pub use program::TextProgram;

use crate::Type;

const TYPE_NAMES: [(Type, &str); 12] = [
    (Type::I8, "i8"),
    (Type::I16, "i16"),
    (Type::I32, "i32"),
    (Type::I64, "i64"),
    (Type::F32, "f32"),
    (Type::F64, "f64"),
    (Type::Ptr, "ptr"),
    (Type::V64, "vec64"),
    (Type::V96, "vec96"),
    (Type::V128, "vec128"),
    (Type::V256, "vec256"),
    (Type::V512, "vec512"),
];

impl std::fmt::Display for Type {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(TYPE_NAMES[*self as usize].1)
    }
}

/// Names of other characters are quoted.
fn is_word_character(character: char) -> bool {
    character.is_ascii_alphanumeric() || matches!(character, '_' | '.' | '-')
}

#[cfg(test)]
mod tests {
    use crate::{Program, TextProgram, print, verify};

    const DECLARATIONS: &str = "type %T size 16 { ?q = 1 } data $d { 1:i32, %T } import @abs(i32) -> (i32)\n";

    #[test]
    fn vector_instructions_read_back() {
        let text = "func @main(vec256, f32) -> (i64) {
b0(v0: vec256, v1: f32):
  v2: vec256 = lanes f32 splat v1
  v3: vec256 = lanes f32 fma v0, v2, 0:vec256
  v4: vec256 = lanes i16 shl v3, 3:i32
  v5: vec256 = lanes i8 upper.zext v4
  v6: vec128 = lanes vec128 extract.1 v5
  v7: i64 = lanes i32 signs v6
  return v7
}
";
        let program = TextProgram::parse(text).unwrap();
        let function = program.body(program.entry()).unwrap();
        assert_eq!(verify(&function), Ok(()));
        assert_eq!(format!("func @main{}", print(&function, &program)), text);
    }

    #[test]
    fn every_instruction_reads_back() {
        let text = r#"func @"List<int>.Add"(ptr, i32, f64) -> (i32, f64) {
  s0 = slot 16 align 8
b0(v0: ptr, v1: i32, v2: f64):
  v3: i32 = clz v1
  v4: i32 = add v3, -1:i32
  v5: i8 = flt v2, 1.5e-7:f64
  v6: i8 = smul_overflows v1, v4
  v7: f32 = select v5, 0x7fc00001:f32, -0.0:f32
  v8: i64 = sext v1
  v9: f64 = fma v2, v2, inf:f64
  v10: ptr = offset s0, 8
  v11: ptr = index v0, v8, 4
  v12: i16 = load v11, 16 element i16 volatile
  store $d, 0, v1 field 3
  v13: ptr = load thread, 0 thread
  copy s0, v0, 16:i64
  fill s0, 0:i8, v8
  v14: ptr = compare_exchange v0, null, v10
  v15: i32 = atomic_add v0, v1
  fence
  v16: ptr = stack_alloc v8
  keep_alive v0
  check_null v0
  check_bounds v1, v3
  fail_if v6, overflow
  v17: ptr = new %T, 16:i64
  v18: ptr = new_array %T, v1, 4:i64
  write_barrier v11, 8:i64
  v19: ptr = load v0, 0 immutable
  v20: i8 = lookup v19, ?q
  v21: i32 = call_c @abs(v1)
  call_c !whet_write_barrier_range(v0, v8)
  v22: i32, v23: f64 = call @"List<int>.Add"(v0, v1, v2)
  guard b1(v22), b3
b1(v24: i32):
  switch v24, [-1: b1(0:i32), 7: b2], b4
b2:
  branch v20, b5, b1(v4)
b3 cold:
  unwind
b4:
  unreachable
b5:
  return v24, v2
}
"#;
        let program = TextProgram::parse(&format!("{DECLARATIONS}{text}")).unwrap();
        let func = program.func("List<int>.Add").unwrap();
        let function = program.body(func).unwrap();
        assert_eq!(verify(&function), Ok(()));
        assert_eq!(format!("func @\"List<int>.Add\"{}", print(&function, &program)), text);
    }

    fn check(blocks: &str) -> String {
        let text = format!("func @main(i32) -> (i32) {{ b0(v0: i32): {blocks} }}");
        TextProgram::parse(&text).and_then(|program| verify(&program.body(program.entry()).unwrap())).unwrap_err()
    }

    #[test]
    fn malformed_text_is_refused() {
        assert_eq!(check("return v1"), "line 1: `v1` is not defined");
        assert_eq!(check("leap b0"), "line 1: `leap` is no instruction");
        assert_eq!(check("call @missing() return v0"), "`@missing` is not defined");
    }

    #[test]
    fn malformed_functions_are_refused() {
        assert_eq!(check("v1: i32 = add v0, 1:i64 return v1"), "b0, instruction 0: (i32, i64) -> (i32) do not suit it");
        assert_eq!(check("jump b1 b1(v1: i32): return v1"), "b0: the edge to b1 passes (), not (i32)");
        assert_eq!(check("guard b1, b1 b1: return v0"), "b0: the guard follows nothing that may throw");
        assert_eq!(
            check("branch 1:i8, b1, b2 b1: v1: i32 = neg v0 jump b2 b2: return v1"),
            "b2: an operand's definition does not dominate it"
        );
    }
}
