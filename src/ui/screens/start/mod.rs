//! The start screen: battles to continue, the campaign, skirmishes, and the bundled battles.

mod briefing;
mod campaign;
mod gallery;
mod lead;
mod screen;
mod skirmish;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::ui::services::{
    autosave,
    context::UiParams,
    journey::CurrentJourney,
    navigation::{GoTo, Offer},
    notices::Notices,
    records::Records,
    schedule::DrawUi,
    settings::UserSettings,
    storage::AppFolders,
};

pub use self::screen::StartScreen;

/// Shows the start screen while the app is in `state`.
pub fn plugin(state: impl States) -> impl Plugin {
    move |app: &mut App| {
        // It outlasts the state, so that the gallery is painted only once.
        app.init_resource::<StartScreen>()
            .add_systems(Update, take_offers)
            .add_systems(OnEnter(state.clone()), list_autosaves)
            .add_systems(
                EguiPrimaryContextPass,
                draw.in_set(DrawUi::Screen).run_if(in_state(state.clone())),
            );
    }
}

fn list_autosaves(
    mut screen: ResMut<StartScreen>,
    folders: Res<AppFolders>,
    settings: Res<UserSettings>,
    mut notices: ResMut<Notices>,
) {
    screen.set_autosaves(autosave::list_saved(&folders, settings.language, &mut notices));
}

fn take_offers(
    mut offers: MessageReader<Offer>,
    mut screen: ResMut<StartScreen>,
    mut go_to: MessageWriter<GoTo>,
) {
    for offer in offers.read() {
        screen.offer(offer.clone());
        go_to.write(GoTo::Start);
    }
}

fn draw(
    mut params: UiParams,
    mut screen: ResMut<StartScreen>,
    mut journey: ResMut<CurrentJourney>,
    records: Res<Records>,
) -> Result {
    let mut edited = journey.clone();
    params.draw_screen(|ui, cx| screen.show(ui, cx, &mut edited, &records))?;
    journey.set_if_neq(edited);
    Ok(())
}
