//! Parry, shield and dodge: what a fighter has, and how it may share that among blows.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use strum::{EnumIter, IntoStaticStr};

use super::{
    Attribute, Fighter, FighterId, OrderKind, ShotsMetBy, Skill, Stat, ThingId, View,
    legality::Refusal,
    odds::{Blow, Guard},
};

/// A way to meet a blow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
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
        !blow.is_shot(view)
            || match view.rules().shots_met_by {
                ShotsMetBy::ShieldOrDodge => self != Self::Parry,
                ShotsMetBy::Shield => self == Self::Shield,
                ShotsMetBy::Anything => true,
            }
    }
}

/// One blow of a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BlowId {
    /// Who strikes it.
    pub attacker: FighterId,
    /// Its place among the attacker's orders, from 0.
    pub order: usize,
}

/// One defence, as a fighter shares it out. Only the window and files make these.
#[derive(Clone, Debug, PartialEq)]
pub struct Split {
    /// The one means of the whole defence.
    pub(crate) with: DefenseKind,
    /// How much of it goes to which blow.
    pub(crate) parts: SmallVec<[(BlowId, Skill); 2]>,
}

/// A split that was found legal, with the weapon or shield on which it depends.
#[derive(Clone, Debug, PartialEq)]
pub struct AssignedDefense {
    pub split: Split,
    pub thing: Option<ThingId>,
}

/// A blow announced against a fighter.
#[derive(Clone, Copy, Debug)]
pub struct Threat<'a> {
    pub id: BlowId,
    pub blow: Blow<'a>,
}

/// One means at its whole value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AvailableDefense {
    pub guard: Guard,
    pub thing: Option<ThingId>,
}

/// What a fighter has to defend itself with this round, given its orders.
#[derive(Clone, Debug, PartialEq)]
pub struct DefensePool {
    pub count: usize,
    pub means: SmallVec<[AvailableDefense; 3]>,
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
        let (mut extra, mut dodges) = (0, true);
        for kind in kinds {
            match (kind.rules().defense)(fighter, view.rules()) {
                DefenseChange::None => {}
                DefenseChange::LoseAll => return Self { count: 0, means: SmallVec::new() },
                DefenseChange::LoseDodge => dodges = false,
                DefenseChange::Extra(more) => extra = extra.max(more),
            }
        }
        let mut means = SmallVec::new();
        for kind in DefenseKind::ALL {
            if let Some(available) = available(view, fighter, kind)
                && (dodges || kind != DefenseKind::Dodge)
            {
                means.push(available);
            }
        }
        Self { count: 1 + extra, means }
    }

    pub fn with(&self, means: DefenseKind) -> Option<AvailableDefense> {
        self.means.iter().copied().find(|available| available.guard.with == means)
    }
}

/// A means at its whole value, whatever the fighter's orders.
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
pub fn threats<'a>(view: View<'a>, target: &'a Fighter) -> Vec<Threat<'a>> {
    let mut threats = Vec::new();
    let is_a_threat = |other: &&Fighter| other.is_enemy_of(target) && other.is_conscious();
    for attacker in view.attackers_of(|id| id == target.id).filter(is_a_threat) {
        for (order, declared) in view.numbered_orders_of(attacker) {
            if declared.victim() == Some(target.id) && !declared.unannounced {
                let id = BlowId { attacker: attacker.id, order };
                threats.push(Threat { id, blow: Blow { attacker, target, declared } });
            }
        }
    }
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

/// The one gate from wished-for splits to defences.
pub fn check<'a>(
    view: View<'a>,
    fighter: &'a Fighter,
    splits: &[Split],
) -> Result<Vec<AssignedDefense>, Refusal> {
    let resources = DefensePool::of(view, fighter);
    if splits.len() > resources.count {
        return Err(Refusal::TooManyDefenses { has: resources.count });
    }
    let mut unmet = threats(view, fighter);
    let mut check_split = |split: &Split| {
        let available = resources.with(split.with).ok_or(Refusal::LacksMeans(split.with))?;
        let mut left = available.guard.value;
        for &(id, value) in &split.parts {
            let index =
                unmet.iter().position(|threat| threat.id == id).ok_or(Refusal::NoSuchBlow)?;
            if !split.with.meets(view, unmet.remove(index).blow) {
                return Err(Refusal::CannotMeetShot(split.with));
            }
            if !(Skill::ZERO..=left).contains(&value) {
                return Err(Refusal::Overspent(available.guard));
            }
            left -= value;
        }
        Ok(AssignedDefense { split: split.clone(), thing: available.thing })
    };
    let mut defenses = splits.iter().map(&mut check_split).collect::<Result<Vec<_>, _>>()?;
    // A defence with no parts meets nothing, and a save could not spell its means.
    defenses.retain(|defense| !defense.split.parts.is_empty());
    Ok(defenses)
}

impl Split {
    pub(crate) fn guard_against(&self, blow: BlowId) -> Option<Guard> {
        let part = self.parts.iter().find(|(id, _)| *id == blow);
        part.map(|&(_, value)| Guard { with: self.with, value })
    }
}

/// The part that meets a blow in its beat: none if it rests on something no longer held.
pub fn guard_against(view: View, target: &Fighter, blow: BlowId) -> Option<Guard> {
    let still_held =
        |defense: &&AssignedDefense| defense.thing.is_none_or(|id| target.gear.held.contains(&id));
    let mut defenses =
        view.defenses_of(target).filter(|_| target.is_conscious())?.iter().filter(still_held);
    defenses.find_map(|defense| defense.split.guard_against(blow))
}
