//! One small moment for each thing that `Tactical` should do, and proofs that it plays fair.

mod briefings;
mod duel;
mod fairness;
mod footwork;
mod goals;
mod hiding;
mod maneuvers;
mod resources;
mod stalls;
mod teamwork;

use super::{Advice, Motive, advise};
use crate::{
    board::Cell,
    rules::{Face, Fighter, FighterId, InitiativeRoll, Order, Round, Scene, Score, legality},
    scenario::Scenario,
};

const ME: FighterId = FighterId(0);
/// The second and third fighters of a moment.
const FOE: FighterId = FighterId(1);
const THIRD: FighterId = FighterId(2);

const FIELD: &str = "size: (60, 30)";
const SWORD: &str = r#"hp: 14, weapons: [(name: "Long sword", attack: 40, defense: 40)]"#;
const BOW: &str = r#"weapons: [(name: "Short bow", attack: 40)]"#;

/// A first round being declared. The fighters are listed from the fastest to the slowest.
struct Moment(Scene);

fn ours(at: (i32, i32), sheet: &str) -> String {
    format!(r#"side: "Ours", at: {at:?}, facing: East, {sheet}"#)
}

fn theirs(at: (i32, i32), sheet: &str) -> String {
    format!(r#"side: "Theirs", at: {at:?}, facing: West, {sheet}"#)
}

/// An archer, an enemy near enough to charge it, and a friend some way off.
fn archer_and_swordsmen() -> [String; 3] {
    [ours((20, 10), BOW), theirs((28, 10), SWORD), ours((5, 10), SWORD)]
}

fn attack(target: FighterId) -> Order {
    Order::Attack { target, weapon: None }
}

fn all_out(target: FighterId) -> Order {
    Order::AllOut { target, weapon: None }
}

fn scenario(ground: &str, fighters: &[String]) -> Scenario {
    let named =
        fighters.iter().zip('A'..).map(|(rest, name)| format!(r#"(name: "{name}", {rest}),"#));
    let text = format!("({ground}, fighters: [{}])", named.collect::<String>());
    Scenario::parse("moment", &text).unwrap_or_else(|bad| panic!("{bad}"))
}

impl Moment {
    fn new(ground: &str, fighters: &[String]) -> Self {
        let mut scene = scenario(ground, fighters).opening;
        scene.round = Round(1);
        for (fighter, total) in scene.fighters.iter_mut().rev().zip(1..) {
            let roll = InitiativeRoll { face: Face(1), total: Score(total) };
            fighter.initiative = fighter.is_conscious().then_some(roll);
        }
        Self(scene)
    }

    fn declared(mut self, id: FighterId, order: Order) -> Self {
        let plan = legality::check_all(self.0.whole(), self.0.fighter(id), &[order]);
        self.0.plans[id.0].orders = plan.expect("a legal order");
        self
    }

    fn with(mut self, change: impl FnOnce(&mut Scene)) -> Self {
        change(&mut self.0);
        self
    }

    fn fighter(&self, id: FighterId) -> &Fighter {
        self.0.fighter(id)
    }

    fn advice_to(&self, id: FighterId) -> Advice {
        advise(self.0.seen_to_declare(id), id)
    }

    /// The one order advised to the fastest fighter, and why.
    fn advice(&self) -> (Order, Motive) {
        let Advice { mut orders, motive } = self.advice_to(ME);
        assert_eq!(orders.len(), 1, "{orders:?}");
        (orders.remove(0), motive)
    }

    /// Where the fastest fighter is advised to go, and why.
    fn destination(&self) -> (Cell, Motive) {
        match self.advice() {
            (Order::Walk { to, .. } | Order::Run { to, .. }, motive) => (to, motive),
            other => panic!("not a move: {other:?}"),
        }
    }
}
