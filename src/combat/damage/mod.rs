//! The Damage stage: all the changes that another stage has queued land at once.

mod affliction;
mod effects;
mod gear;
mod health;
mod motion;
mod riding;
mod status;
mod terrain;

use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Changes>().add_systems(
        Stage::Damage,
        (
            affliction::afflict.run_if(queued(|changes| &changes.afflictions)),
            (health::stop_felled_movers, motion::apply_moves)
                .chain()
                .run_if(queued(|changes| &changes.moves)),
            motion::apply_turns,
            terrain::apply_terrain.run_if(queued(|changes| &changes.terrain)),
            gear::apply_transfers.run_if(queued(|changes| &changes.transfers)),
            gear::spend_ammo.run_if(queued(|changes| &changes.shots)),
            status::apply_status,
            health::apply_health.run_if(queued(|changes| &changes.health)),
            // After the wounds, so that a ward does not stop a blow of its own beat.
            effects::apply_effects.run_if(queued(|changes| &changes.effects)),
            riding::apply_riding.run_if(queued(|changes| &changes.riding)),
        )
            .chain(),
    );
}

/// A run condition: this queue is not empty.
fn queued<T: 'static>(queue: impl Fn(&Changes) -> &Vec<T>) -> impl Fn(Res<Changes>) -> bool {
    move |changes| !queue(&changes).is_empty()
}
