//! A fighter's rating: what it attacks with, what it is worth, and whom it could reach.
//!
//! These are quick estimates for positions that do not exist yet. The rules check the order itself.

use super::worth::Worth;
use crate::{
    board::{Cell, Metres, PathCost, cells_between},
    rules::{
        Condition, Dice, Effect, Fighter, PowerRange, Round, Skill, ThingId, View, WeaponRange,
        damage::DamageKind,
    },
};

/// Against a middling defence, a blow hits about this much more often than its skill says.
const USUAL_MARGIN: Skill = Skill(25);
/// Even the feeblest fighter draws blows and keeps its side in the battle.
const LEAST_DAMAGE_RATE: f64 = 0.5;
/// How far to trust that a charge finds its way round something in the straight line.
const ROUNDABOUT: f64 = 0.4;

/// What a fighter usually attacks with.
#[derive(Clone, Copy, Debug)]
pub enum MainAttack {
    /// A melee weapon, or bare hands.
    Melee(Option<ThingId>),
    Ranged(ThingId, WeaponRange),
    Power {
        range: Metres,
        dice: Dice,
        kind: DamageKind,
        takes: Round,
    },
}

impl MainAttack {
    pub fn of_weapon(view: View, weapon: Option<ThingId>) -> Self {
        let bow = weapon.zip(view.weapon(weapon).range);
        bow.map_or(Self::Melee(weapon), |(bow, range)| Self::Ranged(bow, range))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Rating<'a> {
    pub fighter: &'a Fighter,
    pub main_attack: MainAttack,
    /// Roughly the damage that it deals in a round, at its best.
    pub damage_rate: f64,
    pub worth: Worth,
}

/// A cell from which an attack could come.
#[derive(Clone, Copy, Debug)]
pub struct Approach {
    pub from: Cell,
    pub likelihood: f64,
}

pub fn mean(dice: Dice) -> f64 {
    f64::from(dice.count * (dice.die.0 + 1)) / 2.0 + f64::from(dice.bonus)
}

fn damage_rate_with(view: View, fighter: &Fighter, thing: Option<ThingId>) -> f64 {
    let weapon = view.weapon(thing);
    let strength = fighter.profile.attributes.strength_bonus();
    let damage = mean(weapon.damage) + f64::from(strength.0 * i32::from(weapon.adds_strength));
    let skill = fighter.attack.weapons.with(thing, view.things());
    damage * (skill + USUAL_MARGIN).probability().min(1.0) * fighter.attack.blows as f64
}

/// The better of the weapons in hand, or none for bare hands.
pub fn best_weapon(view: View, fighter: &Fighter) -> Option<ThingId> {
    let held = fighter.held_weapons(view.things()).map(|(id, _)| id);
    let damage_rate = |id| damage_rate_with(view, fighter, Some(id));
    held.reduce(|best, other| if damage_rate(other) > damage_rate(best) { other } else { best })
}

impl<'a> Rating<'a> {
    pub fn of(view: View, fighter: &'a Fighter) -> Self {
        let weapon = best_weapon(view, fighter);
        let mut main_attack = MainAttack::of_weapon(view, weapon);
        let mut damage_rate = damage_rate_with(view, fighter, weapon);
        for power in &fighter.profile.powers {
            if let Effect::Harm { dice, kind } = power.spec.effect
                && let PowerRange::Metres(range) = power.spec.range
                && power.cost <= fighter.status.points_for(power)
                && mean(dice) / f64::from(power.takes.0) > damage_rate
            {
                main_attack = MainAttack::Power { range, dice, kind, takes: power.takes };
                damage_rate = mean(dice) / f64::from(power.takes.0);
            }
        }
        let spares = fighter.gear.pack.iter().filter(|&&id| view.thing(id).weapon().is_some());
        let spares = spares.map(|&id| damage_rate_with(view, fighter, Some(id)));
        let damage_rate = spares.fold(damage_rate.max(LEAST_DAMAGE_RATE), f64::max);
        Self { fighter, main_attack, damage_rate, worth: Worth::of(damage_rate, fighter.hp()) }
    }

    /// The same rating for a changed copy of the fighter.
    pub fn as_if<'b>(self, fighter: &'b Fighter) -> Rating<'b> {
        Rating {
            fighter,
            main_attack: self.main_attack,
            damage_rate: self.damage_rate,
            worth: self.worth,
        }
    }

    pub fn at(self) -> Cell {
        self.fighter.at()
    }

    /// How far it attacks without moving, unless it fights hand to hand.
    pub fn range(self) -> Option<Metres> {
        match self.main_attack {
            MainAttack::Melee(_) => None,
            MainAttack::Ranged(_, range) => Some(range.maximum),
            MainAttack::Power { range, .. } => Some(range),
        }
    }

    /// How far it is likely to walk to strike a blow.
    pub fn stride(self, view: View, engaged: bool) -> Metres {
        let (rules, walk) = (view.rules(), self.fighter.walk());
        match self.fighter.is(Condition::Prone) {
            true => Metres(0),
            false if rules.charge_moves && !engaged => walk,
            false => rules.attack_step.min(walk),
        }
    }

    /// Whether a cell is near enough to attack, if nothing is in the way.
    pub fn is_near(self, stride: Metres, target: Cell) -> bool {
        match self.range() {
            Some(range) => self.at().is_within(range, target),
            None => PathCost::unhindered(self.at(), beside(target, self.at())).fits(stride),
        }
    }

    /// Where it would attack a cell from, after walking up to `stride`.
    pub fn approach(self, view: View, stride: Metres, target: Cell) -> Option<Approach> {
        let (map, at) = (view.map(), self.at());
        if !self.is_near(stride, target) {
            None
        } else if self.range().is_some() || at.touches(target) {
            map.has_sight(at, target).then_some(Approach { from: at, likelihood: 1.0 })
        } else {
            let straight = cells_between(at, target).all(|cell| map.is_walkable(cell));
            let likelihood = if straight { 1.0 } else { ROUNDABOUT };
            Some(Approach { from: beside(target, at), likelihood })
        }
    }
}

/// The neighbour of `target` that is nearest to `from`.
fn beside(target: Cell, from: Cell) -> Cell {
    Cell::new(target.x + (from.x - target.x).signum(), target.y + (from.y - target.y).signum())
}
