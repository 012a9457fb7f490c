//! Parry, shield and dodge: what a fighter has, and how it may share that among blows.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use smallvec::{SmallVec, smallvec};
use strum::{EnumIter, IntoStaticStr};

use super::{
    Attribute, Fighter, FighterId, OrderKind, ShotsMetBy, Skill, Stat, ThingId, View,
    legality::Refusal,
    odds::{Blow, Guard},
    split::default_splits,
};

/// A way to meet a blow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum DefenseKind {
    /// With the held weapon of the best defence, or else bare hands.
    Parry,
    /// With a shield in hand.
    Shield,
    /// With the Dodge skill, or else plain AGI.
    Dodge,
}

impl DefenseKind {
    pub(crate) const ALL: [Self; 3] = [Self::Parry, Self::Shield, Self::Dodge];

    pub(crate) fn meets(self, view: View, blow: Blow) -> bool {
        !blow.is_shot(view) || self.meets_shots(view)
    }

    fn meets_shots(self, view: View) -> bool {
        match view.rules().shots_met_by {
            ShotsMetBy::ShieldOrDodge => self != Self::Parry,
            ShotsMetBy::Shield => self == Self::Shield,
            ShotsMetBy::Anything => true,
        }
    }
}

/// One blow of a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct BlowId {
    /// Who strikes it.
    pub attacker: FighterId,
    /// Its place among the attacker's orders, from 0.
    pub order: usize,
}

/// One defence, as a fighter shares it out.
#[derive(Debug, PartialEq)]
pub struct Split {
    /// A defence is of one kind throughout.
    pub(crate) with: DefenseKind,
    /// How much of it goes to which blow.
    pub(crate) parts: Parts,
}

type Parts = SmallVec<[(BlowId, Skill); 2]>;

/// By hand, since a `SmallVec` clones its items one by one.
impl Clone for Split {
    fn clone(&self) -> Self {
        Self { with: self.with, parts: Parts::from_slice(&self.parts) }
    }
}

/// A split that was found legal, with the weapon or shield on which it depends.
#[derive(Clone, Debug, PartialEq)]
pub struct AssignedDefense {
    pub split: Split,
    pub thing: Option<ThingId>,
    /// The points of it that have met blows, where defences adapt.
    pub(super) spent: Skill,
    /// The split's parts sorted by blow, if there are several.
    sorted_parts: Box<[(BlowId, Skill)]>,
}

/// Most fighters have one defence a round.
pub type AssignedDefenses = SmallVec<[AssignedDefense; 1]>;

/// A blow announced against a fighter.
#[derive(Clone, Copy, Debug)]
pub struct Threat<'a> {
    pub id: BlowId,
    pub blow: Blow<'a>,
}

/// Few blows come at one fighter in a round.
pub type Threats<'a> = SmallVec<[Threat<'a>; 2]>;

/// One kind of defence at its whole value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AvailableDefense {
    pub guard: Guard,
    pub thing: Option<ThingId>,
}

/// What a fighter has to defend itself with this round, given its orders.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DefensePool {
    pub count: usize,
    /// Indexed by [`DefenseKind`].
    by_kind: [Option<AvailableDefense>; DefenseKind::ALL.len()],
}

/// What an order does to its fighter's defences for the round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DefenseChange {
    None,
    LoseAll,
    LoseDodge,
    /// This many more. They do not stack.
    Extra(usize),
}

impl DefensePool {
    pub fn of<'a>(view: View<'a>, fighter: &'a Fighter) -> Self {
        let kinds = view.orders_of(fighter).map(|declared| declared.order.kind());
        Self::if_ordered(view, fighter, kinds)
    }

    /// What it would have, given orders of these kinds.
    pub fn if_ordered(
        view: View,
        fighter: &Fighter,
        kinds: impl IntoIterator<Item = OrderKind>,
    ) -> Self {
        let (count, dodges) = Self::limits(view, fighter, kinds);
        let usable = |kind| {
            let is_left = count > 0 && (dodges || kind != DefenseKind::Dodge);
            is_left.then(|| available(view, fighter, kind)).flatten()
        };
        let [parry, shield, dodge] = DefenseKind::ALL;
        Self { count, by_kind: [usable(parry), usable(shield), usable(dodge)] }
    }

    /// One defence, of one kind.
    pub fn single(guard: Guard) -> Self {
        let defense =
            |kind| (kind == guard.with).then_some(AvailableDefense { guard, thing: None });
        Self { count: 1, by_kind: DefenseKind::ALL.map(defense) }
    }

    /// The same kinds for fewer defences.
    pub fn less(self, used: usize) -> Self {
        Self { count: self.count - used, ..self }
    }

    /// Each kind that it can use.
    pub fn available(&self) -> impl Iterator<Item = &AvailableDefense> {
        self.by_kind.iter().flatten()
    }

    /// The `count` alone, which is quicker to find.
    pub fn count_for<'a>(view: View<'a>, fighter: &'a Fighter) -> usize {
        let kinds = view.orders_of(fighter).map(|declared| declared.order.kind());
        Self::count_if_ordered(view, fighter, kinds)
    }

    pub fn count_if_ordered(
        view: View,
        fighter: &Fighter,
        kinds: impl IntoIterator<Item = OrderKind>,
    ) -> usize {
        Self::limits(view, fighter, kinds).0
    }

    /// How many defences these orders leave, and whether they leave the dodge.
    fn limits(
        view: View,
        fighter: &Fighter,
        kinds: impl IntoIterator<Item = OrderKind>,
    ) -> (usize, bool) {
        let (mut extra, mut dodges) = (0, true);
        for kind in kinds {
            match (kind.rules().defense)(fighter, view.rules()) {
                DefenseChange::None => {}
                DefenseChange::LoseAll => return (0, false),
                DefenseChange::LoseDodge => dodges = false,
                DefenseChange::Extra(more) => extra = extra.max(more),
            }
        }
        (1 + extra, dodges)
    }

    /// The greatest whole defence that can meet a blow. Of equals, the first kind.
    pub fn best_against(&self, view: View, blow: Blow) -> Option<Guard> {
        let is_shot = blow.is_shot(view);
        let guards = self.available().map(|available| available.guard);
        let usable = guards.filter(|guard| !is_shot || guard.with.meets_shots(view));
        usable.reduce(|best, other| if other.value > best.value { other } else { best })
    }

    pub fn with(&self, kind: DefenseKind) -> Option<AvailableDefense> {
        self.by_kind[kind as usize]
    }
}

/// A kind of defence at its whole value, whatever the fighter's orders.
pub fn available(view: View, fighter: &Fighter, with: DefenseKind) -> Option<AvailableDefense> {
    let skills = &fighter.defense;
    let (thing, skill) = match with {
        DefenseKind::Parry => {
            let parries = fighter.held_weapons(view.things()).map(|(id, weapon)| {
                let melee = weapon.range.is_none();
                (Some(id), melee.then(|| skills.parry.with(Some(id), view.things())))
            });
            let best = parries.min_by_key(|&(_, skill)| Reverse(skill));
            best.unwrap_or((None, Some(skills.parry.brawl)))
        }
        DefenseKind::Shield => (Some(fighter.held_shield(view.things())?), Some(skills.shield)),
        DefenseKind::Dodge => {
            (None, skills.dodge.or(Some(fighter.attribute(Attribute::Agi).into())))
        }
    };
    // A ranged weapon parries at 0, whatever the effects.
    let effects = Skill(fighter.status.modifier(Stat::Defense));
    let value = skill.map_or(Skill::ZERO, |skill| (skill + effects).max(Skill::ZERO));
    Some(AvailableDefense { guard: Guard { with, value }, thing })
}

/// The blows announced against a fighter, in the order in which they will come.
pub fn threats<'a>(view: View<'a>, target: &'a Fighter) -> Threats<'a> {
    let mut threats = Threats::new();
    view.blows_at(|id| id == target.id).for_each(|(id, attacker, declared)| {
        let blow = Blow { attacker, target, declared };
        if attacker.is_enemy_of(target)
            && attacker.is_conscious()
            && !declared.unannounced
            && blow.meets_defenses()
        {
            threats.push(Threat { id, blow });
        }
    });
    in_coming_order(&mut threats);
    threats
}

/// Ties go by name, so that the order of a file decides nothing.
pub fn in_coming_order(threats: &mut [Threat]) {
    threats.sort_by_key(|threat| {
        let attacker = threat.blow.attacker;
        (Reverse(attacker.initiative_total()), attacker.name(), threat.id.order)
    });
}

/// How a fighter shares out its defences unless told otherwise.
pub fn by_default<'a>(view: View<'a>, fighter: &'a Fighter) -> Vec<Split> {
    default_splits(view, &DefensePool::of(view, fighter), &threats(view, fighter)).into_vec()
}

/// The default splits, as [`check`] would assign them.
pub fn assign_default<'a>(view: View<'a>, fighter: &'a Fighter) -> AssignedDefenses {
    let pool = DefensePool::of(view, fighter);
    let mut assigned = AssignedDefenses::new();
    for split in default_splits(view, &pool, &threats(view, fighter)) {
        assigned.push(AssignedDefense::out_of(&pool, split));
    }
    debug_assert_eq!(check(view, fighter, &by_default(view, fighter)).as_ref(), Ok(&assigned));
    assigned
}

/// The one check of whether a fighter may share out its defences in this way.
pub fn check<'a>(
    view: View<'a>,
    fighter: &'a Fighter,
    splits: &[Split],
) -> Result<AssignedDefenses, Refusal> {
    let pool = DefensePool::of(view, fighter);
    let mut threats = threats(view, fighter);
    if splits.len() > pool.count {
        return Err(Refusal::TooManyDefenses { has: pool.count });
    }
    threats.sort_unstable_by_key(|threat| threat.id);
    let mut met: SmallVec<[bool; 16]> = smallvec![false; threats.len()];
    let mut assigned = AssignedDefenses::new();
    for split in splits {
        let available = pool.with(split.with).ok_or(Refusal::LacksDefense(split.with))?;
        let mut left = available.guard.value;
        for &(id, value) in &split.parts {
            let found = threats.binary_search_by_key(&id, |threat| threat.id).ok();
            let index = found.filter(|&index| !met[index]).ok_or(Refusal::NoSuchBlow)?;
            met[index] = true;
            if !split.with.meets(view, threats[index].blow) {
                return Err(Refusal::CannotMeetShot(split.with));
            }
            if !(Skill::ZERO..=left).contains(&value) {
                return Err(Refusal::Overspent(available.guard));
            }
            left -= value;
        }
        // A defence with no parts meets nothing, and a save could not say of which kind it is.
        if !split.parts.is_empty() {
            assigned.push(AssignedDefense::new(split.clone(), available.thing));
        }
    }
    Ok(assigned)
}

impl Split {
    /// One defence of a kind, with so many of its points against each blow.
    ///
    /// ```
    /// use zephyrus::{DefenseKind, Input, Need, Order, Scenario, Skill, Split};
    ///
    /// let mut battle = Scenario::parse("two on one", r#"(size: (3, 1), fighters: [
    ///     (name: "Knight", side: "A", at: (1, 0), weapons: [(name: "Sabre", defense: 50)]),
    ///     (name: "Thug", side: "B", at: (0, 0)),
    ///     (name: "Crook", side: "B", at: (2, 0)),
    /// ])"#)?.battle();
    /// let knight = battle.view(None).fighters().next().ok_or("nobody")?.id();
    /// while let Need::Orders(id) = battle.advance() {
    ///     let blow = Order::Attack { target: knight, weapon: None };
    ///     battle.submit(Input::Orders(id, if id == knight { vec![] } else { vec![blow] }))?;
    /// }
    ///
    /// let blows = battle.defense_options(knight).blows;
    /// let parry = Split::new(DefenseKind::Parry, [(blows[0], Skill(30)), (blows[1], Skill(20))]);
    /// battle.submit(Input::Defenses(knight, Some(vec![parry])))?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(kind: DefenseKind, parts: impl IntoIterator<Item = (BlowId, Skill)>) -> Self {
        Self { with: kind, parts: parts.into_iter().collect() }
    }

    pub(crate) fn guard_against(&self, blow: BlowId) -> Option<Guard> {
        let part = self.parts.iter().find(|(id, _)| *id == blow);
        part.map(|&(_, value)| Guard { with: self.with, value })
    }
}

impl AssignedDefense {
    pub(super) fn new(split: Split, thing: Option<ThingId>) -> Self {
        let mut sorted_parts: Box<[_]> =
            if split.parts.len() > 1 { split.parts[..].into() } else { Box::default() };
        sorted_parts.sort_unstable();
        Self { split, thing, spent: Skill::ZERO, sorted_parts }
    }

    /// A split that the rules themselves made of a pool.
    pub(super) fn out_of(pool: &DefensePool, split: Split) -> Self {
        let thing = pool.with(split.with).and_then(|available| available.thing);
        Self::new(split, thing)
    }

    pub(super) fn with_parts(&self, parts: impl IntoIterator<Item = (BlowId, Skill)>) -> Self {
        Self { spent: self.spent, ..Self::new(Split::new(self.split.with, parts), self.thing) }
    }

    pub(super) fn guard_against(&self, blow: BlowId) -> Option<Guard> {
        if self.sorted_parts.is_empty() {
            return self.split.guard_against(blow);
        }
        let index = self.sorted_parts.binary_search_by_key(&blow, |&(id, _)| id).ok()?;
        Some(Guard { with: self.split.with, value: self.sorted_parts[index].1 })
    }
}

/// The part that meets a blow in its beat: none if it rests on something no longer held.
pub fn guard_against(
    assigned: &[AssignedDefense],
    target: &Fighter,
    blow: BlowId,
) -> Option<Guard> {
    let is_usable = |defense: &&AssignedDefense| {
        target.is_conscious() && defense.thing.is_none_or(|id| target.gear.held.contains(&id))
    };
    assigned.iter().filter(is_usable).find_map(|defense| defense.guard_against(blow))
}
