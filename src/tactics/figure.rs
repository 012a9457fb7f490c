//! A fighter sized up: what it fights with, what it is worth, and whom it could get at.
//!
//! These are quick guesses, for moments that have not come. The rules judge the order itself.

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
const LEAST_MIGHT: f64 = 0.5;
/// How far to trust that a charge finds its way round something in the straight line.
const ROUNDABOUT: f64 = 0.4;

/// What a fighter usually attacks with.
#[derive(Clone, Copy, Debug)]
pub enum Arm {
    /// A melee weapon, or bare hands.
    Blade(Option<ThingId>),
    Bow(ThingId, WeaponRange),
    Power {
        range: Metres,
        dice: Dice,
        kind: DamageKind,
        takes: Round,
    },
}

impl Arm {
    pub fn of_weapon(view: View, weapon: Option<ThingId>) -> Self {
        let bow = weapon.zip(view.weapon(weapon).range);
        bow.map_or(Self::Blade(weapon), |(bow, range)| Self::Bow(bow, range))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Figure<'a> {
    pub fighter: &'a Fighter,
    pub arm: Arm,
    /// Roughly the damage that it deals in a round, at its best.
    pub might: f64,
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

fn might_with(view: View, fighter: &Fighter, thing: Option<ThingId>) -> f64 {
    let weapon = view.weapon(thing);
    let strength = fighter.profile.attributes.strength_bonus();
    let damage = mean(weapon.damage) + f64::from(strength.0 * i32::from(weapon.adds_strength));
    let skill = fighter.attack.weapons.with(thing, view.things());
    damage * (skill + USUAL_MARGIN).probability().min(1.0) * fighter.attack.blows as f64
}

/// The better of the weapons in hand, or none for bare hands.
pub fn best_weapon(view: View, fighter: &Fighter) -> Option<ThingId> {
    let held = fighter.held_weapons(view.things()).map(|(id, _)| id);
    let might = |id| might_with(view, fighter, Some(id));
    held.reduce(|best, other| if might(other) > might(best) { other } else { best })
}

impl<'a> Figure<'a> {
    pub fn of(view: View, fighter: &'a Fighter) -> Self {
        let weapon = best_weapon(view, fighter);
        let mut arm = Arm::of_weapon(view, weapon);
        let mut might = might_with(view, fighter, weapon);
        for power in &fighter.profile.powers {
            if let Effect::Harm { dice, kind } = power.spec.effect
                && let PowerRange::Metres(range) = power.spec.range
                && power.cost <= fighter.status.points_for(power)
                && mean(dice) / f64::from(power.takes.0) > might
            {
                arm = Arm::Power { range, dice, kind, takes: power.takes };
                might = mean(dice) / f64::from(power.takes.0);
            }
        }
        let spares = fighter.gear.pack.iter().filter(|&&id| view.thing(id).weapon().is_some());
        let spares = spares.map(|&id| might_with(view, fighter, Some(id)));
        let might = spares.fold(might.max(LEAST_MIGHT), f64::max);
        Self { fighter, arm, might, worth: Worth::of(might, fighter.hp()) }
    }

    /// The same fighter, standing or faring otherwise.
    pub fn as_if<'b>(self, fighter: &'b Fighter) -> Figure<'b> {
        Figure { fighter, arm: self.arm, might: self.might, worth: self.worth }
    }

    pub fn at(self) -> Cell {
        self.fighter.at()
    }

    /// How far it attacks without moving, unless it fights hand to hand.
    pub fn range(self) -> Option<Metres> {
        match self.arm {
            Arm::Blade(_) => None,
            Arm::Bow(_, range) => Some(range.maximum),
            Arm::Power { range, .. } => Some(range),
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
