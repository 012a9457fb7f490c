//! The camp: a campaign's story between its battles, and the band's training and gear.

mod band;
mod maker;
mod screen;
mod training;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

pub use self::screen::CampScreen;
use crate::ui::services::{
    context::UiParams, journey::CurrentJourney, navigation::GoTo, schedule::DrawUi,
};

/// Shows the camp while the app is in `state`.
pub fn plugin(state: impl States) -> impl Plugin {
    move |app: &mut App| {
        app.init_resource::<CampScreen>().add_systems(
            EguiPrimaryContextPass,
            draw.in_set(DrawUi::Screen).run_if(in_state(state.clone())),
        );
    }
}

fn draw(
    mut params: UiParams,
    mut screen: ResMut<CampScreen>,
    mut journey: ResMut<CurrentJourney>,
) -> Result {
    let mut edited = journey.clone();
    params.draw_screen(|ui, cx| match &mut edited.0 {
        Some(journey) => screen.show(ui, cx, journey),
        None => cx.send(GoTo::Start),
    })?;
    journey.set_if_neq(edited);
    Ok(())
}
