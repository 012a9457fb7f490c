//! A battle being played: by a file's rounds, by the computer, or by people at the window.

mod declarer;
mod divergence;
mod hot_seat;
mod opening;
mod pasted_dice;
mod preview;
mod proposal;
pub mod script;
mod session;
mod transcript;

pub use declarer::{ChargeEnd, Declarer};
pub use divergence::{Divergence, StateDifference};
pub use hot_seat::{Handover, HotSeat};
pub use opening::Opening;
pub use pasted_dice::PastedDice;
pub use preview::{Preview, PreviewedBlow};
pub use proposal::{ClickMode, Proposal};
pub use session::{Frame, Session, Turn};
pub use transcript::{Save, Transcript};

use crate::{
    combat::{Battle, Input, Need, Phase},
    rules::{Round, Scene},
    scenario::Controller,
};

/// Gives a computer player's answer to what the battle needs. False once it needs nothing more.
pub fn answer(battle: &mut Battle, control: &[Controller], need: Need) -> bool {
    let Some(input) = computer_input(battle.scene(), control, need) else { return false };
    if let Err(rejection) = battle.submit(input) {
        debug_assert!(false, "a computer player was refused: {rejection}");
        // Waiting is always legal, so a slip of the computer's costs it a turn and nothing more.
        return matches!(need, Need::Orders(id) if battle.submit(Input::Orders(id, Vec::new())).is_ok());
    }
    true
}

/// None once the battle is over.
fn computer_input(scene: &Scene, control: &[Controller], need: Need) -> Option<Input> {
    match need {
        Need::Orders(id) => {
            let player = Controller::of(scene.fighter(id).side(), control);
            Some(Input::Orders(id, player.orders(scene.seen_to_declare(id), id)))
        }
        Need::Defenses(id) => Some(Input::Defenses(id, None)),
        Need::Die(request) => Some(request.answered(None)),
        Need::Over(_) => None,
    }
}

/// Plays one phase, or lets the computer answer one need. False once the battle is over.
fn play_step(battle: &mut Battle, control: &[Controller]) -> bool {
    battle.step().map_or_else(|need| answer(battle, control, need), |()| true)
}

/// Lets the computer play every side to the end. False if it was cancelled first.
pub fn play_unless_cancelled(
    battle: &mut Battle,
    control: &[Controller],
    is_cancelled: impl Fn() -> bool,
) -> bool {
    while !is_cancelled() {
        battle.submit_declarations(|scene, need| {
            if is_cancelled() { None } else { computer_input(scene, control, need) }
        });
        if !play_step(battle, control) {
            return true;
        }
    }
    false
}

/// Lets the computer play every side, to the end of the battle or of round `last`.
pub fn play_out(battle: &mut Battle, control: &[Controller], last: Option<Round>) {
    play_out_watched(battle, control, last, |_| {});
}

/// As `play_out`, calling `watch` after each step.
pub fn play_out_watched(
    battle: &mut Battle,
    control: &[Controller],
    last: Option<Round>,
    mut watch: impl FnMut(&Battle),
) {
    while battle.phase() != Phase::BetweenRounds
        || last.is_none_or(|last| battle.scene().round < last)
    {
        if !play_step(battle, control) {
            return;
        }
        watch(battle);
    }
}
