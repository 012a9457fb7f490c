//! Many random battles, on larger maps than the other properties have time for.

use std::panic::{self, AssertUnwindSafe};

use proptest::{
    prelude::*,
    strategy::ValueTree,
    test_runner::{Config, RngSeed, TestRunner},
};
use rayon::prelude::*;

use super::{
    invariants::{assert_all, stepwise},
    saves::{assert_goes_on_alike, saved_after},
    skirmish::{Skirmish, skirmishes_within},
};
use crate::{
    combat::{Battle, Phase},
    play,
    scenario::Controller,
};

/// An upper bound for eight rounds of six fighters, even with two beats and a defence for each.
const MAX_STEPS: usize = 8 * (4 * 6 + 6);
const ONE_SAVED_IN: u64 = 10;
const ONE_BY_THE_COMPUTER_IN: u64 = 4;

fn soak(battles: u64) {
    let failed = (0..battles).into_par_iter().find_map_first(|number| {
        let mut runner =
            TestRunner::new(Config { rng_seed: RngSeed::Fixed(number), ..Config::default() });
        // Alternate between small and large maps.
        let (width, height) = [(8, 6), (14, 9), (24, 16)][number as usize % 3];
        let drawn = skirmishes_within(width, height).new_tree(&mut runner);
        let skirmish = drawn.expect("no filter").current();
        let played = panic::catch_unwind(AssertUnwindSafe(|| play(&skirmish, number)));
        played.err().map(|_| (number, skirmish))
    });
    if let Some((number, skirmish)) = failed {
        panic!("battle {number} failed:\n{skirmish:?}");
    }
}

fn play(skirmish: &Skirmish, number: u64) {
    let phases = phases_of(skirmish, |watch| _ = skirmish.play(watch));
    if number.is_multiple_of(ONE_SAVED_IN) {
        let mid_round = |&step: &usize| phases[step].is_in_a_round();
        let steps: Vec<_> = (0..phases.len()).filter(mid_round).collect();
        if let Some(&step) = steps.iter().cycle().nth((number / ONE_SAVED_IN) as usize % MAX_STEPS)
        {
            let (battle, text) = saved_after(skirmish, step);
            assert_goes_on_alike(battle, text);
        }
    }
    if number.is_multiple_of(ONE_BY_THE_COMPUTER_IN) {
        let players = [Controller::Tactical, Controller::Berserker, Controller::Simple];
        let mut battle = skirmish.scenario().battle();
        phases_of(skirmish, |watch| play::play_out_watched(&mut battle, &players, None, watch));
        assert!(battle.outcome().is_some());
    }
}

/// Checks the invariants at each step, and that the battle ends. Returns the phase of each step.
fn phases_of(skirmish: &Skirmish, play: impl FnOnce(&mut dyn FnMut(&Battle))) -> Vec<Phase> {
    let mut phases = Vec::new();
    let mut check = stepwise(&skirmish.scenario(), assert_all);
    play(&mut |battle| {
        check(battle);
        phases.push(battle.phase());
        assert!(phases.len() < MAX_STEPS, "it does not end");
    });
    phases
}

#[test]
fn two_thousand_battles() {
    soak(2_000);
}

#[test]
#[ignore = "takes minutes: `cargo soak`"]
fn a_hundred_thousand_battles() {
    soak(100_000);
}
