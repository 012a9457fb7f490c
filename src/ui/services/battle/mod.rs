//! The battle that is open. Screens read it through a [`BattleView`], change it by sending a
//! [`BattleRequest`], and learn what happened from each [`BattleUpdate`].

mod active;
mod defense_draft;
mod messages;
mod options;
mod order_draft;
mod playback;
mod prompt;
mod prompting;
mod view;

use bevy::{prelude::*, window::RequestRedraw};

use super::{
    schedule::AddUiMessage,
    settings::{AnimationSpeed, UserSettings},
};
use crate::view::{BoardCamera, ShownScene};

pub use self::{
    active::ActiveBattle,
    defense_draft::DefenseDraft,
    messages::{BattleRequest, BattleUpdate, NarratorRequest},
    order_draft::{DraftStep, OrderDraft},
    prompt::Prompt,
    view::BattleView,
};

/// The longest step of an animation, in seconds. The first frame after a sleep would otherwise
/// skip all of it.
const LONGEST_STEP: f32 = 0.12;

pub(super) fn plugin(app: &mut App) {
    app.add_ui_message::<BattleRequest>().add_message::<BattleUpdate>().add_systems(
        Update,
        (apply_requests, advance.in_set(AdvanceBattle), publish_updates)
            .chain()
            .run_if(resource_exists::<ActiveBattle>),
    );
}

/// Plays the battle on, and animates it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AdvanceBattle;

fn apply_requests(
    mut requests: MessageReader<BattleRequest>,
    mut battle: ResMut<ActiveBattle>,
    mut shown: ResMut<ShownScene>,
) {
    for request in requests.read() {
        battle.apply(request.clone(), &mut shown);
    }
}

fn advance(
    mut battle: ResMut<ActiveBattle>,
    mut shown: ResMut<ShownScene>,
    mut camera: ResMut<BoardCamera>,
    time: Res<Time>,
    settings: Res<UserSettings>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let seconds = time.delta_secs().min(LONGEST_STEP);
    let viewer_before = shown.viewer;
    battle.advance(&mut shown, seconds, settings.speed);

    shown.actor = battle.actor();
    shown.is_calm = settings.less_motion;
    // Gliding from one player's view to another's would give away where the hidden fighters are.
    let jumps = settings.speed == AnimationSpeed::Instant
        || settings.less_motion
        || viewer_before != shown.viewer;
    let mut followed = camera.clone();
    // With less motion, the camera does not follow a walk or a shot on its way.
    let action = shown.action().filter(|_| {
        !settings.less_motion || shown.animation.as_ref().is_none_or(|it| it.landed().is_some())
    });
    let gliding =
        followed.follow(shown.view(), action, if jumps { f32::INFINITY } else { seconds });
    camera.set_if_neq(followed);
    if gliding || !battle.playback().is_at_rest() {
        redraw.write(RequestRedraw);
    }
}

fn publish_updates(mut battle: ResMut<ActiveBattle>, mut updates: MessageWriter<BattleUpdate>) {
    updates.write_batch(battle.take_updates());
}
