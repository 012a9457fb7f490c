//! The Holding stage: how long each goal's area has been held.

use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Stage::Holding, count_upkeeps_held)
        .run_stage_if(Stage::Holding, |scene| !scene.field.goals.is_empty());
}

fn count_upkeeps_held(scene: Res<CurrentScene>, mut ground: ResMut<Ground>) {
    for goal in &mut ground.goals {
        goal.held = goal.held_after_upkeep(&scene);
    }
}
