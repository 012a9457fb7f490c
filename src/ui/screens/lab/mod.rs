//! The lab: an editor of set-ups, and the questions that can be put to one.

mod canvas;
mod charts;
mod definitions;
mod editor;
mod examples;
mod goal_form;
mod inquiry;
mod new_map;
mod odds;
mod overlays;
mod persistence;
mod problems;
mod question_form;
mod result_map;
mod results;
mod screen;
mod set_up;
mod simulation;
mod test_runner;
mod top_bar;
mod workbench;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    ui::services::{context::UiParams, schedule::DrawUi},
    view::ShownScene,
};

pub use self::screen::LabScreen;

/// Shows the lab while the app is in `state`.
pub fn plugin(state: impl States) -> impl Plugin {
    move |app: &mut App| {
        // It outlasts the state, so that the set-up is still there after it has been played.
        app.init_resource::<LabScreen>()
            .add_plugins(persistence::plugin)
            .add_systems(OnEnter(state.clone()), enter)
            .add_systems(OnExit(state.clone()), exit)
            .add_systems(
                EguiPrimaryContextPass,
                draw.in_set(DrawUi::Screen).run_if(in_state(state.clone())),
            );
    }
}

fn enter(mut lab: ResMut<LabScreen>, mut commands: Commands) {
    lab.editor.reframe = true;
    commands.insert_resource(ShownScene::still(lab.editor.bench.scene().clone(), None));
}

fn exit(mut lab: ResMut<LabScreen>, mut commands: Commands) {
    lab.editor.bench.commit();
    commands.remove_resource::<ShownScene>();
}

fn draw(mut params: UiParams, mut lab: ResMut<LabScreen>, mut shown: ResMut<ShownScene>) -> Result {
    params.draw_screen(|ui, cx| lab.show(ui, cx, &mut shown))
}
