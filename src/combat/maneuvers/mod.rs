//! An entity event and an observer for each maneuver, and the table from orders to them.
//!
//! When a maneuver is allowed, and what it does to the odds, is in `rules::maneuvers`.

mod aim;
mod all_out;
mod attack;
mod blow;
mod called_shot;
mod disarm;
mod door;
mod first_aid;
mod handling;
mod item;
mod posture;
mod power;
mod ready;
mod riding;
mod ritual;
mod shove;
mod skill_test;
mod speech;
mod throw;
mod total_defense;
mod travel;

use super::prelude::*;
use crate::rules::{
    Order,
    beat::{Action, Occasion},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        (attack::plugin, called_shot::plugin, disarm::plugin, all_out::plugin, ready::plugin),
        (
            shove::plugin,
            throw::plugin,
            total_defense::plugin,
            aim::plugin,
            travel::plugin,
            posture::plugin,
        ),
        (door::plugin, handling::plugin, riding::plugin, speech::plugin),
        (item::plugin, power::plugin, ritual::plugin, first_aid::plugin, skill_test::plugin),
    ));
}

/// Triggers an order's maneuver on the fighter who carries it out.
pub fn trigger(commands: &mut Commands, entity: Entity, action: Action) {
    match action.declared.order {
        Order::Attack { .. } if action.occasion == Occasion::Held => {
            commands.trigger(ready::ReleaseBlow { entity, action });
        }
        Order::Attack { .. } => commands.trigger(attack::PlainAttack { entity, action }),
        Order::CalledShot { .. } => commands.trigger(called_shot::CalledShot { entity, action }),
        Order::Disarm { .. } => commands.trigger(disarm::Disarm { entity, action }),
        Order::AllOut { .. } | Order::Charge { .. } => {
            commands.trigger(all_out::AllOut { entity, action });
        }
        Order::Shove { .. } => commands.trigger(shove::Shove { entity, action }),
        Order::Throw { .. } => commands.trigger(throw::Throw { entity, action }),
        Order::Ready { facing } => commands.trigger(ready::HoldBlow { entity, action, facing }),
        Order::TotalDefense => commands.trigger(total_defense::TotalDefense { entity, action }),
        Order::Aim { target } => commands.trigger(aim::TakeAim { entity, action, target }),
        Order::Walk { to, .. } => {
            commands.trigger(travel::Travel { entity, action, to, running: false });
        }
        Order::Run { to, .. } => {
            commands.trigger(travel::Travel { entity, action, to, running: true });
        }
        Order::StandUp => commands.trigger(posture::StandUp { entity, action }),
        Order::Wait { facing } => commands.trigger(posture::Wait { entity, action, facing }),
        Order::Open { at } | Order::Close { at } => {
            commands.trigger(door::WorkDoor { entity, action, at });
        }
        Order::Drink { .. } | Order::Use { .. } | Order::Read { .. } => {
            commands.trigger(item::UseItem { entity, action });
        }
        Order::Spell { ref power, .. } | Order::Miracle { ref power, .. } => {
            commands.trigger(power::Cast { entity, power: power.clone(), action });
        }
        Order::Ritual { ref power, .. } => {
            commands.trigger(ritual::WorkRitual { entity, power: power.clone(), action });
        }
        Order::FirstAid { target } => {
            commands.trigger(first_aid::FirstAid { entity, action, target });
        }
        Order::SkillTest { ref test, difficulty }
        | Order::Improvise { ref test, difficulty, .. } => {
            let test = test.clone();
            commands.trigger(skill_test::SkillTest { entity, action, test, difficulty });
        }
        Order::PickUp { .. } | Order::Draw { .. } => {
            commands.trigger(handling::TakeInHand { entity, action });
        }
        Order::Drop { .. } => commands.trigger(handling::LetFall { entity, action }),
        Order::Mount { at } => commands.trigger(riding::Mount { entity, action, at }),
        Order::Dismount => commands.trigger(riding::Dismount { entity, action }),
        Order::Talk { ref words } => {
            commands.trigger(speech::Speak { entity, words: words.clone(), action, loudly: false });
        }
        Order::Shout { ref words } => {
            commands.trigger(speech::Speak { entity, words: words.clone(), action, loudly: true });
        }
    }
}
