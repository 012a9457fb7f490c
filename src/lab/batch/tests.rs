//! Batches give the engine's own answers, whatever the threads.

use super::*;
use crate::{
    combat::Outcome,
    lab::{
        knob::{self, FighterStat, Knob, KnobValue},
        summary::Measure,
    },
    rules::{FighterId, OrderKind, RuleName, SideId},
};

const PIRATES: Outcome = Outcome::Victory(SideId(0));

fn duel() -> Scenario {
    Scenario::parse("duel", include_str!("../../../benches/duel.ron")).expect("a scenario")
}

fn batch(runs: u32, threads: usize) -> Batch {
    Batch { runs, threads: NonZeroUsize::new(threads) }
}

#[test]
fn the_threads_change_nothing() {
    let bridge = Scenario::open("toll-bridge").expect("a bundled battle");
    let [one, three] = [1, 3].map(|n| batch(12, n).simulate(&bridge, &Progress::default()));
    assert_eq!(one, three);
}

#[test]
fn the_totals_agree_with_one_another() {
    let report = batch(200, 2).simulate(&duel(), &Progress::default());
    let [pirate, sailor] = &report.fighters[..] else { panic!("two fighters") };
    assert_eq!(report.endings.iter().map(|ending| ending.battles).sum::<u32>(), 200);
    assert_eq!(report.lengths.values().sum::<u32>(), 200);
    assert_eq!(
        (pirate.stood, pirate.summary[Measure::DamageDealt]),
        (report.battles(PIRATES), sailor.summary[Measure::DamageTaken])
    );
    assert_eq!(pirate.maneuvers(), [(OrderKind::Attack, 1.0)]);
    assert_eq!(report.mean(pirate.orders(OrderKind::Attack)), report.mean_rounds().value);
}

#[test]
fn an_example_plays_again_to_the_same_end() {
    let bridge = Scenario::open("toll-bridge").expect("a bundled battle");
    for ending in batch(10, 2).simulate(&bridge, &Progress::default()).endings {
        for run in ending.examples {
            let alone = run.scenario(&bridge);
            assert!(!alone.control.contains(&Controller::Human));
            let mut battle = alone.battle();
            play::play_out(&mut battle, &alone.control, None);
            assert_eq!(battle.outcome(), Some(ending.outcome), "run {run}");
        }
    }
}

#[test]
fn a_cancelled_batch_reports_what_it_has() {
    let duel = duel();
    let progress = Progress::default();
    let study = thread::scope(|scope| {
        let running = scope.spawn(|| batch(u32::MAX, 2).study(&[&duel, &duel], &progress));
        while progress.done() < 10 && !running.is_finished() {
            thread::yield_now();
        }
        progress.cancel();
        running.join().expect("no panic")
    });
    assert_eq!(u64::from(study.runs()), progress.done());
    assert_eq!(study.variants[0].report, study.variants[1].report);
}

#[test]
fn a_real_change_is_beyond_noise_and_an_idle_one_is_not() {
    let change = |knob: Knob, values: [i32; 2]| {
        let [before, after] = values.map(|it| {
            knob::apply(&duel(), &[(knob, KnobValue::Number(it))]).expect("a good value")
        });
        batch(300, 2).study(&[&before, &after], &Progress::default()).variants[1]
            .difference
            .of(PIRATES)
    };
    let skill = change(Knob::Stat(FighterId(0), FighterStat::Attack(0)), [40, 50]);
    assert!(skill.is_beyond_noise() && skill.value > 0.0, "{skill:?}");
    let idle = change(Knob::Rule(RuleName::AimClearance), [10, 0]);
    assert!(!idle.is_beyond_noise() && idle.value == 0.0, "{idle:?}");
}

#[test]
fn variants_that_share_a_battle_come_out_as_they_do_alone() {
    let yard = Scenario::open("practice-yard").expect("a scenario");
    let turned = ["rear_defense=0", "Clara.at=(0,0)", "Clara.range=3", "Guard.hp=40"].map(|text| {
        let (name, value) = text.split_once('=').expect("a pair");
        let knob = Knob::parse(&yard, name).expect("a knob");
        knob::apply(&yard, &[(knob, knob.read(value).expect("a value"))]).expect("a set-up")
    });
    let together = batch(6, 2).study(&turned.each_ref(), &Progress::default());
    for (variant, alone) in together.variants.iter().zip(&turned) {
        assert_eq!(variant.report, batch(6, 1).simulate(alone, &Progress::default()));
    }
}

#[test]
fn the_maps_count_every_blow_and_every_fall() {
    let report = batch(40, 2)
        .simulate(&Scenario::open("practice-yard").expect("a scenario"), &Progress::default());
    let on_the_map = |what| report.by_cell(what).iter().map(|(_, mean)| mean).sum::<f64>();
    let blows = report.fighters.iter().map(|it| it.summary[Measure::Blows]).sum();
    let down = report.fighters.iter().map(|it| u64::from(40 - it.stood)).sum();
    assert!((on_the_map(CellCount::Blows) - report.mean(blows)).abs() < 1e-9);
    assert!((on_the_map(CellCount::Falls) - report.mean(down)).abs() < 1e-9);
}
