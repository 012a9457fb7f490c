//! Applies together the changes that a beat, a stage or a ruling has queued.

mod affliction;
mod effects;
mod gear;
mod health;
mod motion;
mod riding;
mod status;
mod terrain;

use super::{handle::ResourceHandle, one_shot::OneShot, prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Changes>();
}

/// The systems that apply the queues of [`Changes`], in their order.
///
/// They are in no schedule, since a beat fills few of the queues, and a schedule pays for each
/// system that it skips.
pub struct Damage {
    systems: Vec<(Queue, OneShot)>,
    changes: ResourceHandle<Changes>,
}

impl Damage {
    pub fn new(world: &mut World) -> Self {
        let systems = vec![
            (Queue::Afflictions, OneShot::new(world, affliction::afflict)),
            (Queue::Moves, OneShot::new(world, health::stop_felled_movers)),
            (Queue::Moves, OneShot::new(world, motion::apply_moves)),
            (Queue::Terrain, OneShot::new(world, terrain::apply_terrain)),
            (Queue::Transfers, OneShot::new(world, gear::apply_transfers)),
            (Queue::Shots, OneShot::new(world, gear::spend_ammo)),
            (Queue::Status, OneShot::new(world, status::apply_status)),
            (Queue::Health, OneShot::new(world, health::apply_health)),
            // After the wounds, so that a ward does not stop a blow of its own beat.
            (Queue::Effects, OneShot::new(world, effects::apply_effects)),
            (Queue::Riding, OneShot::new(world, riding::apply_riding)),
        ];
        Self { systems, changes: ResourceHandle::new(world) }
    }

    /// Applies each queue in its turn. Says whether that has left changes for a further pass.
    pub fn apply(&mut self, world: &mut World) -> bool {
        let mut waiting = self.changes.get(world).waiting();
        for (queue, system) in &mut self.systems {
            if waiting.is_empty() {
                break;
            }
            if waiting.contains(*queue) {
                system.run(world);
                waiting = self.changes.get(world).waiting();
            }
        }
        !waiting.is_empty()
    }
}
