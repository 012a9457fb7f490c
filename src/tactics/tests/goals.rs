//! `Tactical` plays for its own goals, and against the other side's.

use rayon::prelude::*;

use super::*;
use crate::{Input, Need, Outcome, board::Area, play, rules::SideId};

const EXIT: &str = "((38, 9), (39, 11))";

fn field_with(goals: &str) -> String {
    format!("version: 2, {FIELD}, goals: {{{goals}}}")
}

#[test]
fn it_races_when_the_way_is_open_and_arriving_wins() {
    let ground = field_with(&format!(r#""Ours": [Reach(area: {EXIT})]"#));
    let (to, motive) =
        Moment::new(&ground, &[ours((20, 10), SWORD), theirs((20, 15), SWORD)]).destination();
    assert_eq!((to.x, motive), (38, Motive::Race));
}

#[test]
fn one_who_is_escorted_keeps_out_of_reach_until_it_can_arrive() {
    let ground = field_with(&format!(r#""Ours": [Reach(who: "A", area: {EXIT})]"#));
    let advice = |at| {
        let fighters = [ours(at, "agi: 8"), theirs((24, 15), SWORD), ours((12, 12), SWORD)];
        Moment::new(&ground, &fighters).advice()
    };
    assert_ne!(advice((5, 10)).1, Motive::Race);
    assert_eq!(advice((30, 10)).1, Motive::Race);
}

#[test]
fn it_steps_onto_ground_that_the_enemy_is_about_to_win_by() {
    let ground = field_with(r#""Theirs": [Hold(area: ((30, 5), (36, 15)), rounds: 1)]"#);
    let (to, motive) =
        Moment::new(&ground, &[ours((10, 10), BOW), theirs((36, 15), BOW)]).destination();
    assert!(Area::new(30, 5, 7, 11).contains(to) && motive == Motive::Contest, "{to} {motive:?}");
}

#[test]
fn it_goes_for_the_one_whose_fall_wins() {
    let fighters = [ours((20, 10), SWORD), theirs((21, 9), SWORD), theirs((21, 11), SWORD)];
    for (name, id) in [("B", FOE), ("C", THIRD)] {
        let ground = field_with(&format!(r#""Ours": [Fell(who: "{name}")]"#));
        assert_eq!(Moment::new(&ground, &fighters).advice().0.target(), Some(&id));
    }
}

#[test]
fn it_lets_the_enemy_come_when_time_wins() {
    let ground = field_with(r#""Ours": [Survive(rounds: 4)]"#);
    let moment = Moment::new(&ground, &[ours((5, 10), SWORD), theirs((55, 10), SWORD)]);
    assert_eq!(moment.advice().1, Motive::WaitThemOut);
}

/// The percentage of battles that a side wins, if it plays as if there were no goals or not.
fn wins(scenario: &Scenario, side: SideId, heeds_goals: bool) -> usize {
    const BATTLES: u64 = 200;
    let is_won = |&seed: &u64| {
        let mut battle = scenario.battle_with_seed(seed);
        loop {
            match battle.advance() {
                Need::Over(outcome) => return outcome == Outcome::Victory(side),
                Need::Orders(id) if !heeds_goals && battle.scene().fighter(id).side() == side => {
                    let mut scene = battle.scene().clone();
                    scene.field.goals.clear();
                    battle
                        .submit(Input::Orders(id, advise(scene.seen_to_declare(id), id).orders))
                        .expect("legal orders");
                }
                need => _ = play::answer(&mut battle, &scenario.control, need),
            }
        }
    };
    100 * (0..BATTLES).into_par_iter().filter(is_won).count() / BATTLES as usize
}

#[test]
fn each_side_does_better_for_heeding_the_goals() {
    let mut gains = Vec::new();
    for name in ["breakout", "courier", "hilltop", "last-stand", "regicide"] {
        let scenario =
            Scenario::open(format!("{}/tests/arenas/goals/{name}.ron", env!("CARGO_MANIFEST_DIR")))
                .expect("an arena");
        for side in scenario.opening.sides() {
            let [heeding, heedless] = [true, false].map(|heeds| wins(&scenario, side, heeds));
            println!(
                "{name}, {}: {heeding}% against {heedless}%",
                scenario.opening.side_name(side)
            );
            gains.push(heeding as i32 - heedless as i32);
        }
    }
    // Of 200 battles, seven points could be noise.
    assert!(gains.iter().all(|&gain| gain >= -7) && gains.iter().sum::<i32>() >= 100, "{gains:?}");
}
