//! A yardstick: the best play against `Tactical` in a mirrored duel on two cells, solved exactly.
//!
//! The challenger knows every order that `Tactical` would give. A draw counts as half a win.

use super::*;
use crate::rules::{
    Hp, Part,
    damage::Distribution,
    defense::{self, BlowId},
    odds::{Blow, odds},
};

const CHALLENGER: FighterId = FOE;
/// Of two equal fighters, each with a d10 for initiative.
const CHANCE_OF_A_TIE: f64 = 0.1;
const TARGET: f64 = 0.54;

#[derive(Clone, Copy, PartialEq)]
enum Faster {
    Tactical,
    Challenger,
    Neither,
}

/// The place of an order among [`orders_at`].
type Move = usize;
const MOVES: usize = 4;

fn orders_at(target: FighterId) -> [Order; MOVES] {
    let called = Order::CalledShot { target, part: Part::Head, weapon: None };
    [attack(target), called, all_out(target), Order::TotalDefense]
}

/// The hit points of `Tactical` and of the challenger.
type Health = (i32, i32);

/// The challenger's chance to win from each health of two who stand.
type Chances = Vec<Vec<f64>>;

fn chance_from(chances: &Chances, (tactical, challenger): Health) -> f64 {
    match (tactical > 0, challenger > 0) {
        (true, true) => chances[tactical as usize][challenger as usize],
        (true, false) => 0.0,
        (false, true) => 1.0,
        (false, false) => 0.5,
    }
}

struct Duel {
    scene: Scene,
    hp: i32,
    /// What one move deals to a fighter who makes another.
    damage: [[Distribution; MOVES]; MOVES],
}

impl Duel {
    fn new(sheet: &str) -> Self {
        let ground = r#"version: 2, map: [".."]"#;
        let scene = Moment::new(ground, &[ours((0, 0), sheet), theirs((1, 0), sheet)]).0;
        let damage = orders_at(CHALLENGER).map(|mine| {
            orders_at(ME).map(|its| {
                dealt(&Moment(scene.clone()).declared(CHALLENGER, its).declared(ME, mine.clone()))
            })
        });
        Self { hp: scene.fighter(ME).hp().0, scene, damage }
    }

    fn moment(&self, round: Round, health: Health, faster: Faster) -> Moment {
        Moment(self.scene.clone()).with(|scene| {
            scene.round = round;
            let speeds = [faster != Faster::Challenger, faster != Faster::Tactical];
            for ((fighter, hp), is_fast) in
                scene.fighters.iter_mut().zip([health.0, health.1]).zip(speeds)
            {
                fighter.health.current = Hp(hp);
                fighter.initiative =
                    Some(InitiativeRoll { face: Face(1), total: Score(is_fast.into()) });
            }
        })
    }

    /// The challenger's chance once both have moved.
    fn outcome(
        &self,
        next: &Chances,
        health: Health,
        faster: Faster,
        (its, mine): (Move, Move),
    ) -> f64 {
        let mut chance = 0.0;
        for (taken, one) in &self.damage[its][mine].0 {
            for (dealt, other) in &self.damage[mine][its].0 {
                let after = match (faster, health.0 - dealt.0, health.1 - taken.0) {
                    (Faster::Tactical, _, ..=0) => (health.0, 0),
                    (Faster::Challenger, ..=0, _) => (0, health.1),
                    (_, tactical, challenger) => (tactical, challenger),
                };
                chance += one * other * chance_from(next, after);
            }
        }
        chance
    }

    fn best_chance(&self, next: &Chances, round: Round, health: Health) -> f64 {
        let best = |faster| {
            let moment = || self.moment(round, health, faster);
            let unheard = (faster != Faster::Tactical).then(|| move_of_tactical(&moment()));
            let chances = orders_at(ME).into_iter().enumerate().map(|(mine, order)| {
                let its = unheard
                    .unwrap_or_else(|| move_of_tactical(&moment().declared(CHALLENGER, order)));
                self.outcome(next, health, faster, (its, mine))
            });
            chances.fold(0.0, f64::max)
        };
        (best(Faster::Tactical) + best(Faster::Challenger)) * (1.0 - CHANCE_OF_A_TIE) / 2.0
            + best(Faster::Neither) * CHANCE_OF_A_TIE
    }

    /// Works back from a round so late that hardly any duel is still being fought.
    fn solve(&self) -> f64 {
        const LAST: i32 = 30;
        let size = self.hp as usize + 1;
        let chances = (1..=LAST).rev().fold(vec![vec![0.5; size]; size], |next, round| {
            let row = |tactical| {
                let chance = |challenger| match (tactical, challenger) {
                    (0, _) | (_, 0) => 0.0,
                    health => self.best_chance(&next, Round(round), health),
                };
                (0..=self.hp).map(chance).collect()
            };
            (0..=self.hp).map(row).collect()
        });
        chance_from(&chances, (self.hp, self.hp))
    }
}

/// The damage of the first fighter's order, against the other's default defence.
fn dealt(moment: &Moment) -> Distribution {
    let (view, attacker) = (moment.0.whole(), moment.fighter(ME));
    let Some(blow) = view.orders_of(attacker).find_map(|it| Blow::of(view, attacker, it)) else {
        return Distribution([(Hp::ZERO, 1.0)].into());
    };
    let splits = defense::by_default(view, blow.target);
    let guard =
        splits.iter().find_map(|split| split.guard_against(BlowId { attacker: ME, order: 0 }));
    odds(view, blow, guard).damage()
}

fn move_of_tactical(moment: &Moment) -> Move {
    // Every part of the body gives the same blow.
    let order = moment.advice().0.with_part(Part::Head);
    let known = orders_at(CHALLENGER).iter().position(|it| *it == order);
    known.unwrap_or_else(|| panic!("the solver does not know {order:?}"))
}

fn assert_holds_its_own((attack, defense): (i32, i32), damage: &str, ip: i32, hp: i32) {
    let sheet = format!(
        r#"hp: {hp}, ip: {ip}, weapons: [(name: "Blade", attack: {attack}, defense: {defense}, damage: "{damage}")]"#
    );
    let chance = Duel::new(&sheet).solve();
    println!(
        "{attack}/{defense}, {damage}, IP {ip}, {hp} hit points: best play wins {:.1}%",
        chance * 100.0
    );
    assert!((0.499..=TARGET).contains(&chance), "best play wins {chance:.3} with {sheet}");
}

#[test]
fn best_play_hardly_beats_it_with_the_sheets_that_it_was_tuned_on() {
    assert_holds_its_own((50, 50), "1d10+2", 2, 18);
    assert_holds_its_own((60, 60), "1d6+2", 2, 14);
}

#[test]
fn nor_with_other_sheets() {
    assert_holds_its_own((30, 30), "1d6", 1, 12);
    assert_holds_its_own((40, 60), "2d6", 3, 16);
    assert_holds_its_own((70, 40), "1d10", 0, 20);
    assert_holds_its_own((80, 80), "1d10+3", 4, 15);
    assert_holds_its_own((45, 35), "1d6+3", 5, 10);
}
