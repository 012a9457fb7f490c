//! A fighter as plain data, and the figures derived from its sheet.

use std::sync::Arc;

use enumset::EnumSet;
use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use super::{
    Condition, Effect, Face, Figure, Gear, Health, HouseRules, Hp, Immunity, Name, Power, Score,
    Skill, Stat, Status, Thing, ThingId, Weapon,
    damage::{DamageKind, Protection},
};
use crate::{
    board::{Cell, Facing, Metres},
    language::Noun,
};

/// A fighter, for as long as its battle lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FighterId(pub(crate) usize);

/// A side, counted in the order in which the file first names them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SideId(pub(crate) usize);

impl SideId {
    /// An onlooker of no side, who knows only what every side knows.
    pub(crate) const PUBLIC: Self = Self(usize::MAX);
}

/// One of the eight attributes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[allow(missing_docs, reason = "the rulebook's own abbreviations")]
pub enum Attribute {
    Con,
    Str,
    Dex,
    Agi,
    Int,
    Will,
    Per,
    Cha,
}

/// After armour, in the order of [`Attribute`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Attributes(pub [Score; 8]);

impl std::ops::Index<Attribute> for Attributes {
    type Output = Score;

    fn index(&self, attribute: Attribute) -> &Score {
        &self.0[attribute as usize]
    }
}

impl Attributes {
    pub fn hit_points(&self, level: i32) -> Hp {
        Hp((self[Attribute::Con] + self[Attribute::Str]).0).halved() + Hp(level)
    }

    pub fn strength_bonus(&self) -> Hp {
        Hp(match self[Attribute::Str].0 {
            ..=2 => -3,
            3..=4 => -2,
            5..=8 => -1,
            9..=12 => 0,
            strength => (strength - 13) / 2,
        })
    }
}

/// What only the Narrator can change about a fighter.
#[derive(Clone, Debug, PartialEq)]
pub struct Profile {
    pub name: String,
    /// What people read in place of the name. Dice and files still go by the name.
    pub known_as: Option<String>,
    pub noun: Noun,
    pub side: SideId,
    pub attributes: Attributes,
    /// The attributes as its sheet gives them. No rule reads these.
    pub unarmored: Attributes,
    pub level: i32,
    pub armor: Option<Name>,
    /// With none, the picture follows from the rest of the sheet.
    pub figure: Option<Figure>,
    pub blind_fighting: bool,
    pub flies: bool,
    /// The hit points that it regains at each upkeep.
    pub regenerates: Hp,
    pub immune: EnumSet<Immunity>,
    pub first_aid: Skill,
    pub skills: Vec<(Name, Skill)>,
    pub powers: Vec<Power>,
}

impl Profile {
    pub fn agility(&self, status: &Status) -> Score {
        Score((self.attributes[Attribute::Agi].0 + status.modifier(Stat::Agi)).max(0))
    }

    pub fn power(&self, name: &Name) -> Option<&Power> {
        self.powers.iter().find(|power| power.name == *name)
    }
}

/// Attack or defence values, weapon by weapon.
#[derive(Clone, Debug, PartialEq)]
pub struct WeaponSkills {
    pub brawl: Skill,
    /// With the weapons that the fighter brought.
    pub trained: Arc<[(ThingId, Skill)]>,
    pub untrained: Skill,
}

impl WeaponSkills {
    /// With this very weapon, or else one of its name, or else untrained. No weapon means Brawl.
    pub fn with(&self, weapon: Option<ThingId>, things: &[Thing]) -> Skill {
        let Some(weapon) = weapon else { return self.brawl };
        let own = self.trained.iter().find(|(id, _)| *id == weapon);
        let alike =
            || self.trained.iter().find(|(id, _)| things[id.0].name == things[weapon.0].name);
        own.or_else(alike).map_or(self.untrained, |&(_, skill)| skill)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct AttackSkills {
    pub weapons: WeaponSkills,
    /// Blows for one action.
    pub blows: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct DefenseSkills {
    pub parry: WeaponSkills,
    pub shield: Skill,
    /// Without the skill, plain AGI serves.
    pub dodge: Option<Skill>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InitiativeRoll {
    pub face: Face,
    pub total: Score,
}

impl InitiativeRoll {
    pub fn new(face: Face, profile: &Profile, status: &Status) -> Self {
        let modifier = status.modifier(Stat::Initiative);
        Self { face, total: profile.agility(status) + Score(face.0 + modifier) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stance {
    pub at: Cell,
    pub facing: Facing,
}

/// One combatant at one moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Fighter {
    pub(crate) id: FighterId,
    pub(crate) profile: Arc<Profile>,
    pub(crate) attack: AttackSkills,
    pub(crate) defense: DefenseSkills,
    pub(crate) ip: Protection,
    /// None for one who was not conscious when the round began.
    pub(crate) initiative: Option<InitiativeRoll>,
    pub(crate) stance: Stance,
    pub(crate) health: Health,
    pub(crate) status: Status,
    pub(crate) gear: Gear,
}

impl Fighter {
    /// What orders call it by.
    pub fn id(&self) -> FighterId {
        self.id
    }

    /// Its name in the file.
    pub fn name(&self) -> &str {
        &self.profile.name
    }

    pub(crate) fn shown_name(&self) -> &str {
        self.profile.known_as.as_deref().unwrap_or(&self.profile.name)
    }

    /// The side that it fights for.
    pub fn side(&self) -> SideId {
        self.profile.side
    }

    /// The cell that it is on.
    pub fn at(&self) -> Cell {
        self.stance.at
    }

    /// The hit points that it has left.
    pub fn hp(&self) -> Hp {
        self.health.current
    }

    /// Whether it is still in the fight.
    pub fn is_conscious(&self) -> bool {
        self.health.is_conscious()
    }

    /// One who is felled loses its orders, even if it is healed before its beat.
    pub(crate) fn keeps_its_orders(&self) -> bool {
        self.is_conscious() && !self.status.this_round.fell
    }

    /// It keeps its id and its name, and is in no view.
    pub(crate) fn is_removed(&self) -> bool {
        self.health.removed
    }

    pub(crate) fn is_to_come(&self) -> bool {
        self.status.arrives.is_some()
    }

    /// Whether it keeps its side from being beaten.
    pub(crate) fn is_in_the_running(&self) -> bool {
        self.is_conscious() || self.is_to_come()
    }

    pub(crate) fn is(&self, condition: Condition) -> bool {
        self.status.is(condition)
    }

    pub(crate) fn is_enemy_of(&self, other: &Self) -> bool {
        self.side() != other.side()
    }

    pub(crate) fn initiative_total(&self) -> Option<Score> {
        self.initiative.map(|roll| roll.total)
    }

    pub(crate) fn actions(&self) -> usize {
        1 + usize::from(self.status.is_hasted())
    }

    pub(crate) fn blows_a_round(&self) -> usize {
        self.attack.blows * self.actions()
    }

    /// What its strength adds to the damage of a weapon.
    pub(crate) fn strength_with(&self, weapon: &Weapon) -> Hp {
        if weapon.adds_strength { self.profile.attributes.strength_bonus() } else { Hp::ZERO }
    }

    pub(crate) fn attribute(&self, attribute: Attribute) -> Score {
        match attribute {
            Attribute::Agi => self.profile.agility(&self.status),
            _ => self.profile.attributes[attribute],
        }
    }

    pub(crate) fn walk(&self) -> Metres {
        Metres(self.status.horse.map_or(self.attribute(Attribute::Agi), |horse| horse.agi).0)
    }

    pub(crate) fn run(&self, rules: &HouseRules) -> Metres {
        let con = self.status.horse.map_or(self.attribute(Attribute::Con), |horse| horse.con);
        Metres(con.0 * rules.run_factor)
    }

    /// With its natural weapons.
    pub(crate) fn held_weapons<'a>(
        &self,
        things: &'a [Thing],
    ) -> impl Iterator<Item = (ThingId, &'a Weapon)> {
        self.gear.held.iter().filter_map(|&id| Some((id, things[id.0].weapon()?)))
    }

    /// The held and natural weapons that have not run out of shots.
    pub(crate) fn usable_weapons<'a>(
        &self,
        things: &'a [Thing],
    ) -> impl Iterator<Item = (ThingId, &'a Weapon)> {
        self.held_weapons(things).filter(|(_, weapon)| !weapon.is_empty())
    }

    /// The weapon that a blow uses unless its order names another.
    pub(crate) fn first_weapon(&self, things: &[Thing]) -> Option<ThingId> {
        self.usable_weapons(things).next().map(|(id, _)| id)
    }

    pub(crate) fn is_immune(&self, to: Immunity) -> bool {
        self.profile.immune.contains(to) || (to == Immunity::Poison && self.health.lifeless)
    }

    pub(crate) fn is_immune_to(&self, effect: &Effect) -> bool {
        effect.immunity().is_some_and(|to| self.is_immune(to))
    }

    /// A rider goes where its horse can.
    pub(crate) fn flies(&self) -> bool {
        self.profile.flies && self.status.horse.is_none()
    }

    pub(crate) fn held_shield(&self, things: &[Thing]) -> Option<ThingId> {
        self.gear.held.iter().copied().find(|id| things[id.0].is_shield())
    }

    /// Its IP against one kind of damage, with the wards now on it.
    pub(crate) fn ip_against(&self, kind: DamageKind) -> Hp {
        self.ip.against(kind, &self.status.effects)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_strength_table_at_each_edge() {
        let bonus = |strength| Attributes([Score(strength); 8]).strength_bonus().0;
        let bonuses = [0, 2, 3, 4, 5, 8, 9, 14, 15, 16, 17, 18, 19].map(bonus);
        assert_eq!(bonuses, [-3, -3, -2, -2, -1, -1, 0, 0, 1, 1, 2, 2, 3]);
    }
}
