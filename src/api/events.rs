//! What happened in a battle, as a program wants it.

use bevy_ecs::message::Message;

use crate::{
    board::Cell,
    combat::{Battle, BattleEvent, FighterEvent, LogEntry, Outcome, Perception, RollResult},
    rules::{FighterId, Hp, Round, SideId},
};

/// Something that happened. The story tells of more than these.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GameEvent {
    /// Initiative was rolled for this round.
    RoundBegan(Round),
    /// A fighter walked, ran or charged.
    #[non_exhaustive]
    Moved {
        /// Who moved.
        fighter: FighterId,
        /// Where it got to.
        to: Cell,
    },
    /// A blow or a shot was rolled.
    #[non_exhaustive]
    Blow {
        /// None for one who is hidden from the side that is watching.
        attacker: Option<FighterId>,
        /// Whom it was struck at.
        target: FighterId,
        /// Whether it hit.
        result: RollResult,
        /// The hit points that the target lost.
        damage: Hp,
    },
    /// A power, an item or a fall did damage, with no roll to hit.
    #[non_exhaustive]
    Harmed {
        /// Who suffered it.
        fighter: FighterId,
        /// The hit points lost.
        damage: Hp,
    },
    /// A fighter regained hit points.
    #[non_exhaustive]
    Healed {
        /// Who was healed.
        fighter: FighterId,
        /// The hit points gained.
        amount: Hp,
    },
    /// A fighter lost consciousness.
    Fell(FighterId),
    /// A fighter regained it.
    Woke(FighterId),
    /// A fighter died.
    Died(FighterId),
    /// The battle is over.
    Ended(Outcome),
}

impl Battle {
    /// What a side has seen happen so far, or with none what the Narrator has.
    ///
    /// ```
    /// use zephyrus::{Game, GameEvent, Hp, Scenario};
    ///
    /// let mut game = Game::new(Scenario::open("toll-bridge")?)?;
    /// game.leave_to_the_computer();
    /// game.advance();
    ///
    /// let view = game.battle().view(None);
    /// let name = |id| view.fighter(id).map_or("?", |fighter| fighter.name());
    /// let mut dealt = Hp(0);
    /// for event in game.battle().events_seen_by(None) {
    ///     if let GameEvent::Blow { attacker: Some(attacker), target, damage, .. } = event {
    ///         println!("{} struck at {} for {damage}", name(attacker), name(target));
    ///         dealt += damage;
    ///     }
    /// }
    /// assert!(dealt > Hp(0));
    /// # Ok::<(), zephyrus::BadFile>(())
    /// ```
    pub fn events_seen_by(&self, side: Option<SideId>) -> impl Iterator<Item = GameEvent> {
        self.events().iter().filter_map(move |entry| GameEvent::of(entry, side))
    }
}

impl GameEvent {
    pub(super) fn of(entry: &LogEntry, side: Option<SideId>) -> Option<Self> {
        match (&entry.what, entry.perception(side)) {
            (_, Perception::Nothing)
            | (BattleEvent::Alerted { .. } | BattleEvent::GoalMet(_) | BattleEvent::Ruled(_), _) => {
                None
            }
            (BattleEvent::RoundBegan, _) => Some(Self::RoundBegan(entry.round)),
            (BattleEvent::Ended(outcome), _) => Some(Self::Ended(*outcome)),
            (BattleEvent::Fighter(fighter, event), seen) => Self::of_fighter(*fighter, event, seen),
        }
    }

    fn of_fighter(fighter: FighterId, event: &FighterEvent, seen: Perception) -> Option<Self> {
        Some(match *event {
            FighterEvent::Moved { ref path, .. } | FighterEvent::ClosedIn { ref path, .. }
                if path.moves() =>
            {
                Self::Moved { fighter, to: path.end() }
            }
            FighterEvent::BackedUp { to } => Self::Moved { fighter, to },
            FighterEvent::Blow(ref blow) => Self::Blow {
                attacker: (seen == Perception::Whole).then_some(fighter),
                target: blow.target,
                result: blow.result,
                damage: blow.injury.as_ref().map_or(Hp::ZERO, |injury| injury.totals.dealt),
            },
            FighterEvent::Harmed { ref injury, .. } => {
                Self::Harmed { fighter, damage: injury.totals.dealt }
            }
            FighterEvent::Healed { amount, .. } => Self::Healed { fighter, amount },
            FighterEvent::Fell => Self::Fell(fighter),
            FighterEvent::Woke => Self::Woke(fighter),
            FighterEvent::Died => Self::Died(fighter),
            _ => return None,
        })
    }
}
