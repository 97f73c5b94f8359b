//! Two kinds of test: what the passes make of textual IR, and that random programs behave the same afterwards.

mod generate;
mod interpret;
mod snapshots;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use whet_ir::*;

use crate::{Level, Optimizer, TransferAddresses, Transfers, expand};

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
        prop_assert_eq!(interpret::run(&program, false, &|func| transferring(&optimizer, func)), expected, "{}", text);
    }
}

/// The bodies of a program whose loops soon move to their continuations, which have the high `FuncId`s.
fn transferring(optimizer: &Optimizer, func: FuncId) -> Function {
    let (owner, continuation) = (FuncId(func.0 % 256), func.index() / 256);
    let transfers = match Transfers::new(optimizer.optimized_at(owner, Level::Quick).unwrap()) {
        Ok(transfers) => transfers,
        Err(unchanged) => return *unchanged,
    };
    let continuations = (1..=transfers.count() as i64).map(|number| number * 256 + i64::from(owner.0)).collect();
    let addresses = TransferAddresses { countdown: interpret::SPARE_WORD, continuations };
    match continuation.checked_sub(1) {
        None => transfers.counting(&addresses, 1),
        Some(index) => optimizer.optimize_part(owner, transfers.continuation(index, &addresses)),
    }
}
