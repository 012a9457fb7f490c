//! The screen on which people place their fighters before the first round.

mod screen;

use bevy::{prelude::*, state::state::FreelyMutableState};
use bevy_egui::EguiPrimaryContextPass;

pub use self::screen::DeploymentScreen;
use crate::{
    ui::services::{context::UiParams, navigation::Deploy, schedule::DrawUi},
    view::ShownScene,
};

/// Enters `state` on each [`Deploy`], and shows the screen while the app is in it.
pub fn plugin<S: FreelyMutableState>(state: S) -> impl Plugin {
    move |app: &mut App| {
        let entered = state.clone();
        let open = move |mut requests: MessageReader<Deploy>,
                         mut next: ResMut<NextState<S>>,
                         mut commands: Commands| {
            for Deploy(scenario) in requests.read() {
                commands.insert_resource(DeploymentScreen::new(*scenario.clone()));
                next.set(entered.clone());
            }
        };
        app.add_systems(Update, open)
            .add_systems(OnEnter(state.clone()), enter)
            .add_systems(OnExit(state.clone()), exit)
            .add_systems(
                EguiPrimaryContextPass,
                draw.in_set(DrawUi::Screen).run_if(in_state(state.clone())),
            );
    }
}

fn enter(screen: Res<DeploymentScreen>, mut commands: Commands) {
    commands.insert_resource(screen.still());
}

fn exit(mut commands: Commands) {
    commands.remove_resource::<ShownScene>();
}

fn draw(
    mut params: UiParams,
    mut screen: ResMut<DeploymentScreen>,
    mut shown: ResMut<ShownScene>,
) -> Result {
    params.draw_screen(|ui, cx| screen.show(ui, cx, &mut shown))
}
