//! What is kept of one finished battle.

use std::cmp::Reverse;

use smallvec::SmallVec;
use strum::{EnumCount, IntoEnumIterator};

use crate::{
    board::Cell,
    combat::{Battle, FighterEvent, Input, LogEntry, Outcome},
    lab::summary::{self, FighterSummary},
    rules::{Fighter, OrderKind, Round, Scene},
};

pub(super) struct BattleRecord {
    pub outcome: Option<Outcome>,
    pub rounds: Round,
    /// Whether it is a draw because the rounds ran out.
    pub stalled: bool,
    pub fighters: Vec<FighterTotals>,
    /// Where those who were struck down lay at the end.
    pub falls: SmallVec<[Cell; 8]>,
    /// Where each blow was struck from.
    pub blows: SmallVec<[Cell; 16]>,
}

/// One fighter's totals over any number of battles.
#[derive(Clone, Debug, PartialEq)]
pub struct FighterTotals {
    /// The battles that it ended conscious.
    pub stood: u32,
    /// The battles that it ended alive, conscious or not.
    pub survived: u32,
    pub summary: FighterSummary,
    orders: [u64; OrderKind::COUNT],
}

impl BattleRecord {
    pub fn of(battle: &Battle, opening: &Scene) -> Self {
        let scene = battle.scene();
        let summaries = summary::per_fighter(battle.events(), scene.fighters.len());
        let totals = |(fighter, summary): (&Fighter, _)| FighterTotals {
            stood: fighter.is_conscious().into(),
            survived: fighter.health.is_alive().into(),
            summary,
            ..FighterTotals::default()
        };
        let mut fighters: Vec<_> = scene.fighters.iter().zip(summaries).map(totals).collect();
        for input in battle.journal() {
            if let Input::Orders(id, orders) = input {
                let given = &mut fighters[id.0].orders;
                given[OrderKind::Wait as usize] += u64::from(orders.is_empty());
                for order in orders {
                    given[order.kind() as usize] += 1;
                }
            }
        }
        let fallen = scene
            .fighters
            .iter()
            .zip(&opening.fighters)
            .filter(|(now, before)| before.hp().0 > 0 && now.hp().0 <= 0);
        let blows =
            battle.events().iter().filter_map(LogEntry::fighter_event).filter_map(|(_, event)| {
                match event {
                    FighterEvent::Blow(blow) => Some(blow.declared.path.end()),
                    _ => None,
                }
            });
        Self {
            outcome: battle.outcome(),
            rounds: scene.round,
            stalled: battle.outcome() == Some(Outcome::Draw)
                && scene.round >= scene.setting.rules.round_limit
                && scene.fighters.iter().any(Fighter::is_conscious),
            fighters,
            falls: fallen.map(|(fighter, _)| fighter.at()).collect(),
            blows: blows.collect(),
        }
    }
}

impl Default for FighterTotals {
    fn default() -> Self {
        Self {
            stood: 0,
            survived: 0,
            summary: FighterSummary::default(),
            orders: [0; OrderKind::COUNT],
        }
    }
}

impl FighterTotals {
    /// How many orders of one kind it gave. Each of several blows is an order.
    pub fn orders(&self, kind: OrderKind) -> u64 {
        self.orders[kind as usize]
    }

    /// Each kind of order that it gave, with its share of them all, the commonest first.
    pub fn maneuvers(&self) -> Vec<(OrderKind, f64)> {
        let total: u64 = self.orders.iter().sum();
        let mut given: Vec<_> = OrderKind::iter().filter(|&kind| self.orders(kind) > 0).collect();
        given.sort_by_key(|&kind| Reverse(self.orders(kind)));
        given.into_iter().map(|kind| (kind, self.orders(kind) as f64 / total as f64)).collect()
    }

    pub(super) fn add(&mut self, other: &Self) {
        self.stood += other.stood;
        self.survived += other.survived;
        self.summary += other.summary;
        for (ours, theirs) in self.orders.iter_mut().zip(other.orders) {
            *ours += theirs;
        }
    }
}
