//! What a player wants to know before it chooses: its orders, their odds, and its defences.

use crate::{
    combat::{Battle, Rejection},
    rules::{
        self, FighterId, Order, Skill,
        defense::{self, BlowId, DefenseKind, DefensePool},
        forecast::forecast,
        legality::{self, Refusal},
        odds::Blow,
    },
};

/// What to expect of a blow, if nobody moves first and its target defends itself as by default.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct BlowOdds {
    /// The highest d100 that hits.
    pub chance: Skill,
    /// The highest d100 that is a critical hit.
    pub critical: Skill,
    /// In hit points, misses included.
    pub expected_damage: f64,
}

/// What a fighter has to defend itself with in this round, and against what.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct DefenseOptions {
    /// How many [`Split`](crate::Split)s it may make.
    pub count: usize,
    /// The points that one of them has to share out, for each kind that the fighter can use.
    pub points: Vec<(DefenseKind, Skill)>,
    /// The blows announced against it, in the order in which they will come.
    pub blows: Vec<BlowId>,
}

impl Battle {
    /// The orders that a fighter could legally give first, with every target and cell for each.
    ///
    /// Moves name no facing, and a called shot is at the torso. Orders that need words or a test,
    /// such as [`Order::Talk`], are left out. The list betrays no hidden enemy.
    ///
    /// ```
    /// use zephyrus::{Input, Need, Order, Scenario};
    ///
    /// let mut battle = Scenario::open("first-fight")?.battle();
    /// let Need::Orders(fighter) = battle.advance() else { unreachable!("a round begins so") };
    /// let orders = battle.legal_orders(fighter);
    /// assert!(orders.contains(&Order::TotalDefense));
    /// battle.submit(Input::Orders(fighter, vec![orders[0].clone()]))?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn legal_orders(&self, fighter: FighterId) -> Vec<Order> {
        let view = self.view(None);
        view.fighter(fighter).map(|fighter| rules::legal_orders(view, fighter)).unwrap_or_default()
    }

    /// The odds of an order as the fighter's side can know them, or none if it is no blow.
    ///
    /// # Errors
    ///
    /// If the order is not legal as the fighter's first.
    ///
    /// ```
    /// use zephyrus::{Order, Scenario, Skill};
    ///
    /// let battle = Scenario::parse("duel", r#"(size: (2, 1), fighters: [
    ///     (name: "Pirate", side: "A", at: (0, 0), facing: East,
    ///      weapons: [(name: "Sabre", attack: 40, defense: 25)]),
    ///     (name: "Sailor", side: "B", at: (1, 0), facing: West,
    ///      weapons: [(name: "Sabre", attack: 30, defense: 35)]),
    /// ])"#)?.battle();
    /// let ids: Vec<_> = battle.view(None).fighters().map(|fighter| fighter.id()).collect();
    ///
    /// let odds = battle.odds(ids[0], &Order::Attack { target: ids[1], weapon: None })?;
    /// assert_eq!(odds.map(|odds| odds.chance), Some(Skill(50 + 40 - 35)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn odds(&self, fighter: FighterId, order: &Order) -> Result<Option<BlowOdds>, Rejection> {
        let attacker = self.view(None).fighter(fighter).ok_or(Refusal::UnknownTarget)?;
        let view = self.view_to_declare(fighter);
        let declared = legality::check(view, attacker, &[], order)?;
        Ok(Blow::of(view, attacker, &declared).map(|blow| {
            let odds = forecast(view, blow, &[]).expected;
            let expected_damage = odds.damage().expected();
            BlowOdds { chance: odds.chance, critical: odds.critical, expected_damage }
        }))
    }

    /// What to answer [`Need::Defenses`](crate::Need::Defenses) from. [`Split::new`] has an example.
    ///
    /// It is empty for a fighter whose defences the battle is not waiting for.
    ///
    /// [`Split::new`]: crate::Split::new
    pub fn defense_options(&self, fighter: FighterId) -> DefenseOptions {
        let view = self.view(None);
        let Some(fighter) = view.fighter(fighter).filter(|_| self.awaits_defenses_of(fighter))
        else {
            return DefenseOptions::default();
        };
        let pool = DefensePool::of(view, fighter);
        DefenseOptions {
            count: pool.count,
            points: pool.available().map(|it| (it.guard.with, it.guard.value)).collect(),
            blows: defense::threats(view, fighter).iter().map(|threat| threat.id).collect(),
        }
    }
}
