//! The Damage stage: everything that a beat brought about lands at once.

mod aims;
mod gear;
mod ground;
mod health;
mod motion;
mod status;

use bevy_app::App;
use bevy_ecs::prelude::*;

use super::{
    Phase,
    change::Change,
    extract::{Now, extract},
    phase::{Agenda, first_beat},
    round::Stage,
};
use crate::rules::Fighter;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Stage::Damage,
        (
            motion::apply_moves,
            motion::apply_turns,
            ground::apply_terrain,
            gear::apply_transfers,
            status::apply_status,
            health::apply_health,
            ground::apply_riding,
            extract,
            (aims::watch_aims, extract).chain().run_if(aims::anyone_aims),
            next_beat,
        )
            .chain(),
    );
}

fn next_beat(now: Res<Now>, mut agenda: ResMut<Agenda>, mut changes: ResMut<Messages<Change>>) {
    changes.clear();
    if let Phase::Beat(played) = agenda.phase {
        let initiatives = now.fighters.iter().filter_map(Fighter::initiative_total);
        agenda.phase = first_beat(initiatives.filter(|&total| total < played));
    }
}

/// What every applying system needs.
mod prelude {
    pub use bevy_ecs::prelude::*;

    pub use crate::combat::{FighterEvent, change::*, components::*, extract::Now, log::Log};
}
