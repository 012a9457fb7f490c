//! A message and a system for each maneuver, and the table from orders to them.

mod aim;
mod all_out;
mod attack;
mod called_shot;
mod casting;
mod disarm;
mod door;
mod first_aid;
mod handling;
mod item;
mod posture;
mod resolver;
mod riding;
mod ritual;
mod skill_test;
mod speech;
mod total_defense;
mod travel;

use std::marker::PhantomData;

use bevy_app::App;
use bevy_ecs::{prelude::*, system::SystemId};

use crate::rules::{DeclaredOrder, FighterId, Order};

pub fn plugin(app: &mut App) {
    app.add_plugins((attack::plugin, called_shot::plugin, disarm::plugin, all_out::plugin))
        .add_plugins((total_defense::plugin, aim::plugin, travel::plugin, posture::plugin))
        .add_plugins((door::plugin, handling::plugin, riding::plugin, speech::plugin))
        .add_plugins((item::plugin, casting::plugin, ritual::plugin))
        .add_plugins((first_aid::plugin, skill_test::plugin));
}

/// Writes an order's maneuver message, and runs that maneuver's system alone.
pub fn resolve(world: &mut World, action: Action) -> Result {
    match action.declared.order.clone() {
        Order::Attack { .. } => run(world, action, attack::PlainAttack),
        Order::CalledShot { .. } => run(world, action, called_shot::CalledShot),
        Order::Disarm { .. } => run(world, action, disarm::Disarm),
        Order::AllOut { .. } => run(world, action, all_out::AllOut),
        Order::TotalDefense => run(world, action, total_defense::TotalDefense),
        Order::Aim { target } => run(world, action, aim::TakeAim { target }),
        Order::Walk { to, facing } => {
            run(world, action, travel::Travel { to, facing, running: false })
        }
        Order::Run { to, facing } => {
            run(world, action, travel::Travel { to, facing, running: true })
        }
        Order::StandUp => run(world, action, posture::StandUp),
        Order::Wait { facing } => run(world, action, posture::Wait { facing }),
        Order::Open { at } | Order::Close { at } => run(world, action, door::WorkDoor { at }),
        Order::Drink { .. } | Order::Use { .. } | Order::Read { .. } => {
            run(world, action, item::UseItem)
        }
        Order::Spell { power, .. } | Order::Miracle { power, .. } => {
            run(world, action, casting::Cast { power })
        }
        Order::Ritual { power, .. } => run(world, action, ritual::WorkRitual { power }),
        Order::FirstAid { target } => run(world, action, first_aid::FirstAid { target }),
        Order::SkillTest { test, difficulty } | Order::Improvise { test, difficulty, .. } => {
            run(world, action, skill_test::SkillTest { test, difficulty })
        }
        Order::PickUp { .. } | Order::Draw { .. } => run(world, action, handling::Handle::Ready),
        Order::Drop { .. } => run(world, action, handling::Handle::LetFall),
        Order::Mount { at } => run(world, action, riding::Ride::Mount(at)),
        Order::Dismount => run(world, action, riding::Ride::Dismount),
        Order::Talk { words } => run(world, action, speech::Speak { words, loudly: false }),
        Order::Shout { words } => run(world, action, speech::Speak { words, loudly: true }),
    }
}

/// An order that is still legal in its beat.
pub struct Action {
    pub actor: FighterId,
    /// Its place among the actor's orders.
    pub slot: usize,
    pub declared: DeclaredOrder,
}

/// The message of the maneuver `M`.
#[derive(Message)]
struct Ordered<M: Send + Sync + 'static>(Action, M);

/// The system that resolves the maneuver `M`.
#[derive(Resource)]
struct Resolves<M: Send + Sync + 'static>(SystemId, PhantomData<M>);

trait AddManeuver {
    fn add_maneuver<M: Send + Sync + 'static, Marker>(
        &mut self,
        system: impl IntoSystem<(), (), Marker> + 'static,
    ) -> &mut Self;
}

impl AddManeuver for App {
    fn add_maneuver<M: Send + Sync + 'static, Marker>(
        &mut self,
        system: impl IntoSystem<(), (), Marker> + 'static,
    ) -> &mut Self {
        let system = self.register_system(system);
        self.add_message::<Ordered<M>>().insert_resource(Resolves::<M>(system, PhantomData))
    }
}

fn run<M: Send + Sync + 'static>(world: &mut World, action: Action, maneuver: M) -> Result {
    world.write_message(Ordered(action, maneuver));
    world.run_system(world.resource::<Resolves<M>>().0)?;
    // A world with no app around it never clears its messages.
    world.resource_mut::<Messages<Ordered<M>>>().clear();
    Ok(())
}

/// What every maneuver's file needs.
mod prelude {
    pub use bevy_app::App;
    pub use bevy_ecs::prelude::*;

    pub(super) use super::{AddManeuver, Ordered, resolver::Resolver};
    pub use crate::combat::{FighterEvent, change::*, extract::Now};
}
