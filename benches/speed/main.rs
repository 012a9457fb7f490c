//! Times the engine against its targets. Each benchmark also asserts what its work came to.
//!
//! `cargo bench --no-default-features --bench speed [-- NAME...]` runs all, or those named. The
//! harness is plain since most targets are ratios, and two need processes of their own.

mod armies;
mod bare_duel;
mod clock;
mod processes;

use std::{error::Error, hint::black_box, time::Duration};

use clock::Timing;
use zephyrus::{
    Battle, Scenario,
    workload::{self, Overlay},
};

type Fallible<T = ()> = Result<T, Box<dyn Error>>;
type Benchmark = fn() -> Fallible;

const DUEL: &str = include_str!("../duel.ron");
const FOUR_A_SIDE: &str = include_str!("../../tests/arenas/four-a-side.ron");

/// Each overlay, and the cells that it paints among the ruins.
const OVERLAYS: [(Overlay, usize); 8] = [
    (Overlay::Attack, 8),
    (Overlay::Charge, 450),
    (Overlay::Shot, 2_836),
    (Overlay::SharedShot, 2_836),
    (Overlay::Aim, 2_762),
    (Overlay::Sight, 1_855),
    (Overlay::Range, 3_602),
    (Overlay::Danger, 3_244),
];

const BENCHMARKS: [(&str, Benchmark); 6] = [
    ("duel", duel),
    ("four-a-side", four_a_side),
    ("threads", processes::threads),
    ("armies", armies),
    ("overlays", overlays),
    ("memory", processes::memory),
];

fn main() -> Fallible {
    let args: Vec<_> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    if let Some(done) = processes::serve(&args) {
        return done;
    }
    let wanted = |name: &str| args.is_empty() || args.iter().any(|arg| arg == name);
    BENCHMARKS.iter().filter(|(name, _)| wanted(name)).try_for_each(|(_, run)| run())
}

fn verdict(figure: &str, target: &str, met: bool) {
    println!("{figure} (target {target}: {})\n", if met { "met" } else { "MISSED" });
}

/// The pirate, the sailor and the draw come within four standard errors of the exact answer.
fn assert_exact_duel(endings: &[u32]) {
    let runs = f64::from(endings.iter().sum::<u32>());
    for (&battles, share) in endings.iter().zip([0.455_354, 0.533_820, 0.010_826]) {
        let error = f64::sqrt(share * (1.0 - share) / runs);
        assert!((f64::from(battles) / runs - share).abs() < 4.0 * error, "{endings:?}");
    }
}

fn duel() -> Fallible {
    const BARE_RUNS: u32 = 500_000;
    const RUNS: u32 = 2_000;
    let scenario = Scenario::parse("duel", DUEL)?;
    let bare = Timing::of(20, || assert_exact_duel(&bare_duel::play(black_box(BARE_RUNS))));
    let engine = Timing::of(20, || assert_exact_duel(&workload::simulate(&scenario, RUNS, 1)));
    let (bare, engine) = (bare.each(BARE_RUNS), engine.each(RUNS));
    println!("a duel in the bare loop: {bare}\na duel in the engine: {engine}");
    let ratio = engine.ratio_to(bare);
    verdict(&format!("{ratio:.0} times the bare loop"), "200", ratio <= 200.0);
    Ok(())
}

/// The sides mirror each other, so neither wins much more than half.
fn assert_even(endings: &[u32]) {
    let runs = f64::from(endings.iter().sum::<u32>());
    let lead = f64::from(endings[0].abs_diff(endings[1]));
    assert!(lead < 4.0 * runs.sqrt() && f64::from(endings[2]) < 0.05 * runs, "{endings:?}");
}

fn four_a_side() -> Fallible {
    const RUNS: u32 = 100;
    let scenario = Scenario::parse("four-a-side", FOUR_A_SIDE)?;
    let battle = Timing::of(10, || assert_even(&workload::simulate(&scenario, RUNS, 1))).each(RUNS);
    println!("a battle of four a side: {battle}");
    let rate = battle.cost().as_secs_f64().recip();
    verdict(&format!("{rate:.0} battles a second"), "200", rate >= 200.0);
    Ok(())
}

fn armies() -> Fallible {
    let hundred = round_of_armies(100, 128, 10)?;
    let cost = hundred.cost();
    verdict(&format!("{cost:.1?} a round"), "50 ms", cost < Duration::from_millis(50));
    let ratio = round_of_armies(1_000, 400, 3)?.ratio_to(hundred);
    verdict(&format!("{ratio:.1} times the smaller battle"), "20", ratio <= 20.0);
    Ok(())
}

/// The mean of the first rounds, which cover the approach, the charge and the melee.
fn round_of_armies(each: usize, width: usize, samples: u32) -> Fallible<Timing> {
    const ROUNDS: u32 = 6;
    let scenario = Scenario::parse("armies", &armies::in_ranks(each, width))?;
    let round = Timing::of(samples, || {
        let mut battle = scenario.battle();
        (0..ROUNDS).for_each(|_| workload::play_round(&mut battle, &scenario));
        assert!((each / 10..each * 3 / 2).contains(&fallen(&battle)), "{}", fallen(&battle));
    });
    println!("a round of {each} against {each}: {}", round.each(ROUNDS));
    Ok(round.each(ROUNDS))
}

fn fallen(battle: &Battle) -> usize {
    battle.view(None).fighters().filter(|fighter| !fighter.is_conscious()).count()
}

fn overlays() -> Fallible {
    let scenario = Scenario::parse("ruins", &armies::among_ruins())?;
    let mut slowest = Duration::ZERO;
    for (overlay, painted) in OVERLAYS {
        let timing = Timing::of(100, || assert_eq!(overlay.painted(&scenario), painted));
        println!("{overlay:?} overlay, {painted} cells: {timing}");
        slowest = slowest.max(timing.cost());
    }
    verdict(&format!("{slowest:.1?} for the slowest"), "8 ms", slowest < Duration::from_millis(8));
    Ok(())
}
