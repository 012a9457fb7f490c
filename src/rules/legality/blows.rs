//! The legality of blows and aims.

use super::{OrderCheck, Refusal};
use crate::{
    board::{Cell, Metres, Path},
    rules::{
        DeclaredOrder, Fighter, FighterId, Order, OrderKind, Part, ThingId, View, WeaponRange, aim,
        movement, senses,
    },
};

/// The thing that a disarm or a called shot would strike from its target, if it is after one.
pub fn struck_thing(
    view: View,
    order: &Order,
    target: &Fighter,
) -> Result<Option<ThingId>, Refusal> {
    let thing = match order {
        Order::Disarm { .. } => target.first_weapon(view.things()).ok_or(Refusal::TargetUnarmed),
        Order::CalledShot { part: Part::Shield, .. } => {
            target.held_shield(view.things()).ok_or(Refusal::TargetHasNoShield)
        }
        Order::CalledShot { part: Part::Item(name), .. } => {
            let carried = target.gear.carried().find(|&id| view.thing(id).name == *name);
            carried.ok_or_else(|| Refusal::TargetLacks(name.clone()))
        }
        _ => return Ok(None),
    };
    thing.map(Some)
}

impl OrderCheck<'_> {
    pub(super) fn blow(self, target: FighterId) -> Result<DeclaredOrder, Refusal> {
        let target = self.conscious_enemy(target)?;
        let thing = self.striking_weapon()?;
        let range = self.view.weapon(thing).range;
        let melee_only = matches!(self.order.kind(), OrderKind::Disarm | OrderKind::AllOut);
        self.insist(!(melee_only && range.is_some()), Refusal::NeedsMelee)?;
        struck_thing(self.view, self.order, target)?;

        // Blows after a step are struck from where it ended.
        let earlier_blows = || self.earlier.iter().filter(|earlier| earlier.victim().is_some());
        let from = earlier_blows().next_back().map_or(self.actor.at(), |blow| blow.path.end());
        let stride = self.stride();
        let path = match range {
            Some(range) => self.in_range(from, target, range).map(|()| Path::staying(from))?,
            None if self.view.map().in_reach(from, target.at()) => Path::staying(from),
            None => match self.close_in(target, stride) {
                Err(_) if self.forced => Path::staying(from),
                closing => closing?,
            },
        };
        let unannounced = match self.declared {
            Some(declared) => declared.unannounced,
            None => senses::is_surprise(self.view, self.actor, path.end(), target),
        };
        let follow_up = earlier_blows().any(|blow| blow.victim() == Some(target.id));
        Ok(DeclaredOrder { path, stride, thing, unannounced, follow_up, ..self.allowed() })
    }

    /// The named weapon or the first held. One disarmed meanwhile strikes with what it then holds.
    fn striking_weapon(self) -> Result<Option<ThingId>, Refusal> {
        let first = self.actor.first_weapon(self.view.things());
        let Some(name) = self.order.instrument() else { return Ok(first) };
        // Of two alike it is the second that needs naming.
        let held = self.actor.held_weapons(self.view.things()).map(|(id, _)| id);
        match held.filter(|&id| self.view.thing(id).name == *name).last() {
            Some(named) => Ok(Some(named)),
            None if self.declared.is_some() || self.forced => Ok(first),
            None => Err(Refusal::NotHeld(name.clone())),
        }
    }

    fn may_charge(self) -> bool {
        self.order.kind() == OrderKind::AllOut && self.view.rules().charge_moves
    }

    /// How far the blow may walk. Whether it is a charge is settled when it is declared.
    fn stride(self) -> Metres {
        if self.free_to_move().is_err() {
            return Metres(0);
        }
        let allowed = match self.declared {
            Some(declared) => declared.stride,
            None if self.may_charge() && !senses::in_close_combat(self.view, self.actor) => {
                self.actor.walk()
            }
            None => self.view.rules().attack_step,
        };
        allowed.min(self.actor.walk())
    }

    fn close_in(self, target: &Fighter, stride: Metres) -> Result<Path, Refusal> {
        if stride > Metres(0) {
            return movement::approach(self.view, self.actor, target, stride)
                .ok_or(Refusal::OutOfStride(stride));
        }
        let held_back = self.declared.is_none()
            && self.may_charge()
            && senses::in_close_combat(self.view, self.actor);
        Err(if held_back { Refusal::NoChargeFromMelee } else { Refusal::OutOfReach })
    }

    fn in_range(self, from: Cell, target: &Fighter, range: WeaponRange) -> Result<(), Refusal> {
        self.within_sight(from, target.at(), range.maximum)
    }

    pub(super) fn within_sight(self, from: Cell, to: Cell, maximum: Metres) -> Result<(), Refusal> {
        self.insist(
            from.is_within(maximum, to),
            Refusal::OutOfRange { away: from.metres_to(to), maximum },
        )?;
        self.insist(self.view.map().has_sight(from, to), Refusal::NoSight)
    }

    pub(super) fn aim(self, target: FighterId) -> Result<(), Refusal> {
        self.insist(!self.actor.status.this_round.aim_spoiled, Refusal::AimSpoiled)?;
        let weapon = self.view.weapon(self.actor.first_weapon(self.view.things()));
        let range = weapon.range.ok_or(Refusal::NeedsRanged)?;
        let target = self.conscious_enemy(target)?;
        self.in_range(self.actor.at(), target, range)?;
        self.insist(senses::can_see(self.view, self.actor, target.at()), Refusal::CannotSee)?;
        self.waivable(aim::undisturbed(self.view, self.actor, target))
    }
}
