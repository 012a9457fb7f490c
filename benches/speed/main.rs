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
    Battle, GameEvent, Scenario,
    workload::{self, Overlay},
};

type Fallible<T = ()> = Result<T, Box<dyn Error>>;
type Benchmark = fn() -> Fallible;

const DUEL: &str = include_str!("../duel.ron");
const FOUR_A_SIDE: &str = include_str!("../../tests/arenas/four-a-side.ron");

/// The rounds that two armies take to approach, charge and fight.
const APPROACH_AND_MELEE: u32 = 6;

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

const BENCHMARKS: [(&str, Benchmark); 9] = [
    ("duel", duel),
    ("four-a-side", four_a_side),
    ("threads", processes::threads),
    ("armies", armies),
    ("river", river),
    ("blows", blows),
    ("cover", cover),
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
    for (version, target) in [(1, 500.0), (2, 300.0)] {
        let text = FOUR_A_SIDE.replace("version: 2", &format!("version: {version}"));
        let scenario = Scenario::parse("four-a-side", &text)?;
        let battle =
            Timing::of(10, || assert_even(&workload::simulate(&scenario, RUNS, 1))).each(RUNS);
        println!("a battle of four a side in version {version}: {battle}");
        let rate = battle.cost().as_secs_f64().recip();
        verdict(&format!("{rate:.0} battles a second"), &target.to_string(), rate >= target);
    }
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

fn round_of_armies(each: usize, width: usize, samples: u32) -> Fallible<Timing> {
    let some_fall = |battle: &Battle| (each / 10..each * 3 / 2).contains(&fallen(battle));
    let name = format!("{each} against {each}");
    mean_round(&name, &armies::in_ranks(each, width), APPROACH_AND_MELEE, samples, some_fall)
}

fn river() -> Fallible {
    const EACH: usize = 50;
    const WIDTH: usize = 512;
    let open = round_of_armies(EACH, WIDTH, 20)?;
    let nobody_crosses = |battle: &Battle| {
        let mut fighters = battle.view(None).fighters().enumerate();
        fighters.all(|(number, it)| (number < EACH) == (it.at().x < WIDTH as i32 / 2))
    };
    let text = armies::across_a_river(EACH, WIDTH);
    let parted =
        mean_round("the same across a river", &text, APPROACH_AND_MELEE, 20, nobody_crosses)?;
    let ratio = parted.ratio_to(open);
    verdict(&format!("{ratio:.1} times open ground"), "3", ratio <= 3.0);
    Ok(())
}

fn blows() -> Fallible {
    let round = |blows: usize, samples| {
        let all_are_struck = |battle: &Battle| blows_struck(battle) == blows;
        let name = format!("{blows} blows at one defender");
        mean_round(&name, &armies::at_one_defender(blows / 10), 1, samples, all_are_struck)
    };
    let few = round(1_000, 20)?;
    let ratio = round(10_000, 3)?.ratio_to(few);
    verdict(&format!("{ratio:.1} times the smaller round"), "15", ratio <= 15.0);
    Ok(())
}

fn cover() -> Fallible {
    const EACH: usize = 500;
    let round = |cover: bool| {
        let most_shoot = |battle: &Battle| blows_struck(battle) > EACH;
        let name = format!("1,000 archers with bodies_give_cover = {cover}");
        mean_round(&name, &armies::of_archers(EACH, 256, cover), 3, 3, most_shoot)
    };
    let without = round(false)?;
    let ratio = round(true)?.ratio_to(without);
    verdict(&format!("{ratio:.1} times the round without cover"), "3", ratio <= 3.0);
    Ok(())
}

/// The mean of the first rounds of a set-up, which must leave the battle `as_expected`.
fn mean_round(
    name: &str,
    text: &str,
    rounds: u32,
    samples: u32,
    as_expected: impl Fn(&Battle) -> bool,
) -> Fallible<Timing> {
    let scenario = Scenario::parse("set-up", text)?;
    let timing = Timing::of(samples, || {
        let mut battle = scenario.battle();
        for _ in 0..rounds {
            workload::play_round(&mut battle, &scenario);
        }
        assert!(as_expected(&battle), "{name}");
    });
    println!("a round of {name}: {}", timing.each(rounds));
    Ok(timing.each(rounds))
}

fn fallen(battle: &Battle) -> usize {
    battle.view(None).fighters().filter(|fighter| !fighter.is_conscious()).count()
}

fn blows_struck(battle: &Battle) -> usize {
    battle.events_seen_by(None).filter(|event| matches!(event, GameEvent::Blow { .. })).count()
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
