//! The rest of a round, played ahead by the engine on what one side knows.

use super::answer;
use crate::{
    board::{Cell, Path},
    combat::{Battle, BlowReport, FighterEvent, LogEntry, Phase, Snapshot},
    rules::{DeclaredOrder, Fighter, FighterId, Order, Plan, Scene, View, legality},
};

/// What the declared orders will come to if nobody falls, and those yet to declare do nothing.
pub struct Preview {
    /// In the order in which they will be struck.
    pub blows: Vec<PreviewedBlow>,
    /// The walks and runs. A charge's path is in its blow.
    pub moves: Vec<(FighterId, Path)>,
    /// The battle after the last beat.
    pub after: Scene,
}

pub struct PreviewedBlow {
    pub attacker: FighterId,
    /// Where the target will be standing.
    pub lands_on: Cell,
    /// Its roll is a miss, whatever the dice will be.
    pub report: BlowReport,
}

impl Preview {
    /// The round if a fighter gave these orders, in place of any that it has.
    pub fn of(
        view: View,
        id: FighterId,
        orders: impl IntoIterator<Item = DeclaredOrder>,
        forced: bool,
    ) -> Self {
        let mut scene = view.to_scene();
        scene.plans[id.0] = Plan { orders: orders.into_iter().collect(), defenses: None, forced };
        // An empty beat changes nothing, and an army has many.
        for (fighter, plan) in scene.fighters.iter_mut().zip(&scene.plans) {
            fighter.initiative = fighter.initiative.filter(|_| !plan.orders.is_empty());
        }
        let mut battle = Battle::new(Snapshot::for_preview(scene));
        let (mut blows, mut moves) = (Vec::new(), Vec::new());
        let mut places = Vec::new();
        while battle.phase() != Phase::Upkeep {
            let told = battle.events().len();
            if matches!(battle.phase(), Phase::Beat(_)) {
                places = battle.scene().fighters.iter().map(Fighter::at).collect();
            }
            if let Err(need) = battle.step()
                && !answer(&mut battle, &[], need)
            {
                break;
            }
            for (who, event) in battle.events()[told..].iter().filter_map(LogEntry::fighter_event) {
                if let FighterEvent::Blow(report) = event {
                    let (lands_on, report) = (places[report.target.0], BlowReport::clone(report));
                    blows.push(PreviewedBlow { attacker: who, lands_on, report });
                } else if let FighterEvent::Moved { path, .. } = event {
                    moves.push((who, path.clone()));
                }
            }
        }
        Self { blows, moves, after: battle.scene().clone() }
    }

    pub fn blows_at(&self, target: FighterId) -> impl Iterator<Item = &PreviewedBlow> {
        self.blows.iter().filter(move |blow| blow.report.target == target)
    }

    pub fn blows_by(&self, attacker: FighterId) -> impl Iterator<Item = &PreviewedBlow> {
        self.blows.iter().filter(move |blow| blow.attacker == attacker)
    }

    /// The enemies who could charge a fighter in the next round, or strike it where they stand.
    pub fn chargers_of(&self, target: FighterId) -> Vec<FighterId> {
        let view = self.after.whole();
        let charge = Order::AllOut { target, weapon: None };
        let enemies = view.conscious_enemies_of(self.after.fighter(target));
        let able = enemies.filter(|enemy| legality::check(view, enemy, &[], &charge).is_ok());
        able.map(Fighter::id).collect()
    }
}
