//! Works out what to ask of the people at the screen.

use super::{defense_draft::DefenseDraft, order_draft::OrderDraft, prompt::Prompt};
use crate::{
    combat::{BeatId, Phase},
    play::{Handover, HotSeat, Session, Turn},
    rules::{Fighter, FighterId},
};

/// None while it is the computer's turn. The Narrator may have `selected` whose orders come next.
pub fn next_prompt(
    session: &Session,
    hot_seat: &mut HotSeat,
    selected: Option<FighterId>,
) -> Option<Prompt> {
    Some(match session.turn() {
        Turn::Computer => return None,
        Turn::Orders(id) | Turn::Defenses(id) => prompt_for(id, session, hot_seat),
        Turn::Declaring | Turn::BeforeBeat => next_to_declare(session, selected)
            .map_or(Prompt::GoOn, |id| prompt_for(id, session, hot_seat)),
        Turn::RoundOver => Prompt::GoOn,
        Turn::Die(request) => Prompt::Die(request),
        // The Narrator gets no end screen, having the last post still to write.
        Turn::Over(outcome) if session.is_narrated() => Prompt::Over(outcome),
        Turn::Over(outcome) => Prompt::Ending(outcome),
    })
}

/// Hands the screen to a fighter's player, behind a curtain if that side has secrets.
fn prompt_for(id: FighterId, session: &Session, hot_seat: &mut HotSeat) -> Prompt {
    let side = session.scene().fighter(id).side();
    match (hot_seat.hand_over(session, side), session.turn()) {
        (Handover::NeedsCurtain, _) => Prompt::Curtain(side),
        (Handover::Done, Turn::Defenses(_)) => Prompt::Defenses(DefenseDraft::new(session, id)),
        (Handover::Done, _) => {
            Prompt::Orders(Box::new(OrderDraft::new(session.scene(), session.phase(), id)))
        }
    }
}

/// The selected fighter. Or else, of those not left to the computer, the slowest that still needs
/// orders, or one who acts in the next beat.
fn next_to_declare(session: &Session, selected: Option<FighterId>) -> Option<FighterId> {
    let (view, phase) = (session.scene().whole(), session.phase());
    let to_act = || view.fighters().filter(|it| phase.is_before_the_beat_of(it));
    let is_next = |it: &&Fighter| {
        it.initiative_total().is_some_and(|own| phase == Phase::Beat(BeatId::of(own)))
    };
    let mut waited_for = session.orders_wanted().chain(to_act().filter(is_next).map(Fighter::id));
    let selected = selected.filter(|&id| to_act().any(|it| it.id == id));
    selected.or_else(|| waited_for.find(|&id| !session.is_left_to_computer(id)))
}
