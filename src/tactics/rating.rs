//! A fighter's rating: what it attacks with, what it is worth, and whom it could reach.
//!
//! These are quick estimates for positions that do not exist yet. The rules check the order itself.

use super::worth::Worth;
use crate::{
    board::{Cell, Metres, PathCost, cells_between},
    rules::{
        Condition, Dice, Effect, Fighter, Hp, OrderKind, PowerRange, Round, Skill, ThingId, View,
        WeaponRange,
        damage::{DamageKind, DamageSpec},
    },
};

/// Against a middling defence, a blow hits about this much more often than its skill says.
const USUAL_MARGIN: Skill = Skill(25);
/// Even the feeblest fighter draws blows and keeps its side in the battle.
const LEAST_DAMAGE_RATE: f64 = 0.5;
/// How much of what a wound brings counts, since it may be resisted or be there already.
const ON_HIT: f64 = 0.4;
/// How far to trust that a charge finds its way round something in the straight line.
const ROUNDABOUT: f64 = 0.4;

/// One on whom the battle hangs is worth as much as if it dealt this much more in a round.
const GOAL_STAKE: f64 = 12.0;

/// Whether a side wins by felling this fighter, or by its getting somewhere.
pub fn is_named_by_a_goal(view: View, fighter: &Fighter) -> bool {
    view.goals().iter().any(|goal| goal.kind.fighter() == Some(fighter.id))
}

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

/// The harm that an effect does at once, or over the next few rounds.
pub fn lasting_harm(effect: &Effect) -> Option<(Dice, DamageKind)> {
    /// Later doses may well come after the fight is decided.
    const DOSES: Round = Round(2);
    match *effect {
        Effect::Harm { dice, kind } => Some((dice, kind)),
        Effect::Poison { dice, rounds } if rounds > Round(0) => {
            let doses = rounds.min(DOSES).0;
            Some((
                Dice { count: dice.count * doses, bonus: dice.bonus * doses, ..dice },
                DamageKind::Poison,
            ))
        }
        _ => None,
    }
}

/// The mean damage of a hit, less what the armour and wards of a foe take off it.
fn mean_damage(dice: Dice, kind: DamageKind, bonus: Hp, foe: Option<&Fighter>) -> f64 {
    let whole = mean(dice) + f64::from(bonus.0);
    let Some(foe) = foe else { return whole };
    let (spec, typical) = (DamageSpec::plain(dice, kind, foe), Hp(whole.ceil() as i32));
    (whole - f64::from((typical - spec.after_ip(typical, spec.ip)).0)).max(0.0)
}

fn damage_rate_with(
    view: View,
    fighter: &Fighter,
    thing: Option<ThingId>,
    foe: Option<&Fighter>,
) -> f64 {
    let weapon = view.weapon(thing);
    let damage = mean_damage(weapon.damage, weapon.kind, fighter.strength_with(weapon), foe);
    let venom = weapon.on_hit.as_ref().filter(|_| damage > 0.0).map_or(0.0, |on_hit| {
        let harm = lasting_harm(&on_hit.effect)
            .filter(|_| foe.is_none_or(|foe| !foe.is_immune_to(&on_hit.effect)));
        harm.map_or(0.0, |(dice, _)| mean(dice) * ON_HIT)
    });
    let damage = if weapon.is_empty() { 0.0 } else { damage + venom };
    let skill = fighter.attack.weapons.with(thing, view.things());
    damage * (skill + USUAL_MARGIN).probability().min(1.0) * fighter.attack.blows as f64
}

/// The better of the weapons in hand, against a foe or anyone. None is bare hands.
pub fn best_weapon(view: View, fighter: &Fighter, foe: Option<&Fighter>) -> Option<ThingId> {
    let held = fighter.usable_weapons(view.things()).map(|(id, _)| id);
    let damage_rate = |id| damage_rate_with(view, fighter, Some(id), foe);
    held.reduce(|best, other| if damage_rate(other) > damage_rate(best) { other } else { best })
}

/// The weapon in hand or the power that deals most, and how much.
fn best_attack(view: View, fighter: &Fighter, foe: Option<&Fighter>) -> (MainAttack, f64) {
    let weapon = best_weapon(view, fighter, foe);
    let mut best =
        (MainAttack::of_weapon(view, weapon), damage_rate_with(view, fighter, weapon, foe));
    for power in &fighter.profile.powers {
        if let Effect::Harm { dice, kind } = power.spec.effect
            && let PowerRange::Metres(range) = power.spec.range
            && power.cost <= fighter.status.points_for(power)
        {
            let damage_rate = mean_damage(dice, kind, Hp::ZERO, foe) / f64::from(power.takes.0);
            if damage_rate > best.1 {
                best = (MainAttack::Power { range, dice, kind, takes: power.takes }, damage_rate);
            }
        }
    }
    best
}

/// The damage that it takes to fell a fighter.
pub fn staying_power(fighter: &Fighter) -> Hp {
    fighter.hp() + if fighter.is_conscious() { fighter.status.heroic } else { Hp::ZERO }
}

impl<'a> Rating<'a> {
    pub fn of(view: View, fighter: &'a Fighter) -> Self {
        let (main_attack, damage_rate) = best_attack(view, fighter, None);
        let spares = fighter.gear.pack.iter().filter(|&&id| view.thing(id).weapon().is_some());
        let spares = spares.map(|&id| damage_rate_with(view, fighter, Some(id), None));
        let damage_rate = spares.fold(damage_rate.max(LEAST_DAMAGE_RATE), f64::max);
        let stake = if is_named_by_a_goal(view, fighter) { GOAL_STAKE } else { 0.0 };
        Self {
            fighter,
            main_attack,
            damage_rate,
            worth: Worth::of(damage_rate + stake, staying_power(fighter)),
        }
    }

    /// The same with the attack that does most to this foe.
    pub fn against(self, view: View, foe: &Fighter) -> Self {
        Self { main_attack: best_attack(view, self.fighter, Some(foe)).0, ..self }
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

    /// What it is worth for its blows alone, whatever the goals.
    pub fn fighting_worth(self) -> Worth {
        Worth::of(self.damage_rate, staying_power(self.fighter))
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

    pub fn is_melee(self) -> bool {
        self.range().is_none()
    }

    /// How far it is likely to walk to strike a blow.
    pub fn stride(self, view: View, engaged: bool) -> Metres {
        let (rules, walk) = (view.rules(), self.fighter.walk());
        match self.fighter.is(Condition::Prone) {
            true => Metres(0),
            false if rules.charge_moves && rules.allows(OrderKind::AllOut) && !engaged => walk,
            false => rules.attack_step.min(walk),
        }
    }

    /// Whether a cell is near enough to attack, if nothing is in the way.
    pub fn is_near(self, stride: Metres, target: Cell) -> bool {
        match self.range() {
            Some(range) => self.at().is_within(range, target),
            None => PathCost::unhindered_to_touch(self.at(), target).fits(stride),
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
            let map = view.map_for(self.fighter);
            let straight = map.is_open_between(at, target)
                || cells_between(at, target).all(|cell| map.is_walkable(cell));
            let likelihood = if straight { 1.0 } else { ROUNDABOUT };
            Some(Approach { from: target.step_toward(at), likelihood })
        }
    }
}
