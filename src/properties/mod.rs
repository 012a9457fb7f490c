//! Property tests over generated battles, played with random orders.
//!
//! The cases are the same on every run. Set `PROPTEST_CASES` or `PROPTEST_RNG_SEED` to try others.

mod board;
mod corruption;
mod exports;
mod invariants;
mod narration;
mod odds;
mod orders;
mod preview;
mod random_narrator;
mod random_player;
mod replay;
mod saves;
mod secrecy;
mod skirmish;
mod soak;
mod statblocks;

use proptest::test_runner::{Config, RngSeed};

fn cases(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 400,
        ..Config::default()
    }
}
