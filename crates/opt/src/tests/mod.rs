//! Two kinds of test: what the passes make of textual IR, and that random programs behave the same afterwards.

mod generate;
mod interpret;
mod snapshots;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use whet_ir::*;

use self::interpret::Mode;
use crate::{Level, Optimizer, expand, flatten};

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn random_programs_keep_their_behaviour(choices in proptest::collection::vec(any::<u8>(), 0..600)) {
        let text = generate::program(&choices);
        let program = TextProgram::parse(&text).unwrap();
        let optimizer = Optimizer::new(&program, Level::Full);
        let generated = |func| program.body(func).unwrap();
        let optimized = |func| optimizer.optimize(func).unwrap();
        let expanded = |func| {
            let mut function = optimized(func);
            flatten(&mut function);
            expand(&mut function, &program, crate::Leaving::ALL);
            function
        };
        let expected = interpret::run(&program, Mode::Plain, &generated);
        prop_assert_eq!(&interpret::run(&program, Mode::Plain, &optimized), &expected, "optimised:\n{}", text);
        prop_assert_eq!(&interpret::run(&program, Mode::Expanded, &expanded), &expected, "expanded:\n{}", text);
        prop_assert_eq!(&interpret::run(&program, Mode::Resuming(&optimizer), &generated), &expected, "resumed:\n{}", text);
    }
}
