//! Called shot (Ataque Localizado): a harder blow, at a part of the body or a carried thing.

use super::{
    attack,
    blow::{AttackModifier, BlowRules},
    prelude::*,
};
use crate::rules::{Fighter, HouseRules, Part, ThingId, View, damage::DamageSpec, odds::Reason};

pub const RULES: ManeuverRules = ManeuverRules { blow: Some(BLOW), ..attack::RULES };

pub const BLOW: BlowRules = BlowRules {
    order: |target, weapon| Order::CalledShot { target, part: Part::Torso, weapon },
    modifier: |rules| Some((Reason::CalledShot, AttackModifier::Scaled(rules.called_shot_attack))),
    damage,
    struck_thing,
    ..attack::BLOW
};

/// A blow at the body does more damage, and one at a thing does none.
fn damage(rules: &HouseRules, order: &Order, plain: DamageSpec) -> Option<DamageSpec> {
    let at_the_body = order.part().is_some_and(|part| Part::BODY.contains(part));
    at_the_body.then_some(DamageSpec { added: rules.called_shot_damage, ..plain })
}

/// The shield or other thing that the shot is aimed at, unless it is aimed at the body.
pub fn struck_thing(
    view: View,
    order: &Order,
    target: &Fighter,
) -> Result<Option<ThingId>, Refusal> {
    let thing = match order.part() {
        Some(Part::Shield) => target.held_shield(view.things()).ok_or(Refusal::TargetHasNoShield),
        Some(Part::Item(name)) => {
            let carried = target.gear.carried().find(|&id| view.thing(id).name == *name);
            let carried = carried.ok_or_else(|| Refusal::TargetLacks(name.clone()))?;
            require(!view.thing(carried).is_natural(), Refusal::Natural(name.clone()))
                .map(|()| carried)
        }
        Some(Part::Head | Part::Neck | Part::Torso | Part::Arm | Part::Leg) | None => {
            return Ok(None);
        }
    };
    thing.map(Some)
}
