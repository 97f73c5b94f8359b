//! Shrinks a program while it still shows a fault.

use crate::code::Code;

/// Tries each simplification from the outside in, until none is left that keeps `is_faulty` true.
pub fn reduce(mut program: Code, is_faulty: &mut dyn FnMut(&Code) -> bool) -> Code {
    while shrink(&mut program, &mut Vec::new(), is_faulty) {}
    program
}

/// Says whether anything at or below `path` became smaller.
fn shrink(program: &mut Code, path: &mut Vec<usize>, is_faulty: &mut dyn FnMut(&Code) -> bool) -> bool {
    let (original, mut changed) = (at(program, path).clone(), false);
    let length = original.to_string().len();
    for candidate in alternatives(&original).into_iter().filter(|it| it.to_string().len() < length) {
        *at(program, path) = candidate;
        changed = is_faulty(program);
        if changed {
            break;
        }
    }
    if !changed {
        *at(program, path) = original;
    }
    // Later statements go first, since they use what earlier ones declare.
    for index in (0..at(program, path).parts().len()).rev() {
        path.push(index);
        changed |= shrink(program, path, is_faulty);
        path.pop();
    }
    changed
}

fn at<'a>(program: &'a mut Code, path: &[usize]) -> &'a mut Code {
    path.iter().fold(program, |code, &index| &mut code.parts_mut()[index])
}

fn alternatives(code: &Code) -> Vec<Code> {
    match code {
        Code::Text(_) | Code::Sequence(_) => Vec::new(),
        Code::Optional(inner) => {
            let nested = nearest(inner, &|part| matches!(part, Code::Optional(_)));
            let unwrapped = (!nested.is_empty()).then_some(Code::Sequence(nested));
            [Code::from("")].into_iter().chain(unwrapped).collect()
        }
        Code::Value(ty, inner) => {
            let nested = nearest(inner, &|part| matches!(part, Code::Value(other, _) if other == ty));
            [Code::from(format!("default({ty})"))].into_iter().chain(nested).collect()
        }
    }
}

/// The outermost parts that pass the test.
fn nearest(code: &Code, test: &dyn Fn(&Code) -> bool) -> Vec<Code> {
    if test(code) { vec![code.clone()] } else { code.parts().iter().flat_map(|part| nearest(part, test)).collect() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_shows_the_fault_is_left() {
        let mut programs = (0..).map(crate::generate::program);
        let program = programs.find(|program| program.to_string().contains("finally")).unwrap();
        let reduced = reduce(program.clone(), &mut |code| code.to_string().contains("finally")).to_string();
        assert_eq!(reduced.matches("finally").count(), 1);
        assert!(reduced.len() * 4 < program.to_string().len(), "{reduced}");
    }
}
