//! Two kinds of test: what the passes make of textual IR, and that random programs behave the same afterwards.

mod generate;
mod interpret;
mod snapshots;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use whet_ir::*;

use crate::{Level, Optimizer, expand};

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn random_programs_keep_their_behaviour(choices in proptest::collection::vec(any::<u8>(), 0..600)) {
        let text = generate::program(&choices);
        let program = TextProgram::parse(&text).unwrap();
        let expected = interpret::run(&program, false, &|func| program.body(func).unwrap());
        let optimizer = Optimizer::new(&program, Level::Full);
        for (level, expanded) in [(Level::Quick, true), (Level::Full, false)] {
            let found = interpret::run(&program, expanded, &|func| {
                let mut function = optimizer.optimized_at(func, level).unwrap();
                if expanded {
                    expand(&mut function, &program, &|_| true);
                }
                function
            });
            prop_assert_eq!(&found, &expected, "at {:?}:\n{}", level, text);
        }
    }
}
