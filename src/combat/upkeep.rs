//! The end of a round: bleeding, durations, aims, hiding, and whether the battle is over.

use bevy_app::App;
use bevy_ecs::prelude::*;

use super::{
    BattleEvent, FighterEvent, Outcome, Phase,
    components::{Ground, Intent, Life, Roster, Sheet, State},
    dice_box::DiceBox,
    extract::{Now, extract, extract_plans},
    log::Log,
    phase::Agenda,
    round::Stage,
};
use crate::rules::{Aim, Condition, Fighter, Plan, RoundFlags, SideId, senses};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Stage::Upkeep,
        (
            bleed,
            end_effects,
            carry_work_over,
            extract,
            find_the_hidden,
            alert_the_attacked,
            clear_the_round,
            extract,
            extract_plans,
            judge,
        )
            .chain(),
    );
}

fn bleed(
    mut lives: Query<&mut Life>,
    roster: Res<Roster>,
    now: Res<Now>,
    mut log: ResMut<Log>,
) -> Result {
    for fighter in now.fighters.iter().filter(|fighter| fighter.health.bleeds_after(now.round)) {
        let mut life = lives.get_mut(roster[fighter.id])?;
        life.bleed();
        log.note(&now, fighter.id, FighterEvent::Bled { left: life.current });
        if !life.is_alive() {
            log.note(&now, fighter.id, FighterEvent::Died);
        }
    }
    Ok(())
}

fn end_effects(
    mut states: Query<&mut State>,
    mut ground: ResMut<Ground>,
    roster: Res<Roster>,
    now: Res<Now>,
    mut log: ResMut<Log>,
) -> Result {
    for fighter in now.fighters.iter().filter(|fighter| !fighter.status.effects.is_empty()) {
        let mut state = states.get_mut(roster[fighter.id])?;
        for ended in state.effects.extract_if(.., |lasting| lasting.until <= now.round) {
            log.note(&now, fighter.id, FighterEvent::EffectEnded { source: ended.source });
        }
    }
    if !ground.shadows.is_empty() {
        ground.shadows.retain(|shadow| shadow.until > now.round);
    }
    Ok(())
}

/// This round's aims become ready and last round's lapse; a ritual left alone is broken.
fn carry_work_over(
    mut states: Query<&mut State>,
    roster: Res<Roster>,
    now: Res<Now>,
    mut log: ResMut<Log>,
) -> Result {
    for fighter in
        now.fighters.iter().filter(|f| f.status.aim.is_some() || f.status.ritual.is_some())
    {
        let mut state = states.get_mut(roster[fighter.id])?;
        let kept = state.aim.filter(|aim| !aim.ready && now.fighter(aim.target).is_conscious());
        state.aim = kept.map(|aim| Aim { ready: true, ..aim });
        if !state.this_round.worked_ritual && state.ritual.take().is_some() {
            log.note(&now, fighter.id, FighterEvent::RitualBroken);
        }
    }
    Ok(())
}

fn find_the_hidden(
    mut states: Query<&mut State>,
    roster: Res<Roster>,
    now: Res<Now>,
    mut log: ResMut<Log>,
) -> Result {
    let view = now.whole();
    for hidden in now.fighters.iter().filter(|fighter| fighter.is(Condition::Hidden)) {
        let found = || {
            view.conscious_enemies_of(hidden).any(|seeker| senses::finds(view, seeker, hidden.at()))
        };
        if hidden.status.this_round.attacked || found() {
            states.get_mut(roster[hidden.id])?.conditions.remove(Condition::Hidden);
            log.announce(&now, BattleEvent::Fighter(hidden.id, FighterEvent::Revealed));
        }
    }
    Ok(())
}

/// Alerts a whole side, and says whether that is news to it.
pub fn alert(side: SideId, states: &mut Query<(&Sheet, &mut State)>) -> bool {
    let mut news = false;
    for (sheet, mut state) in states {
        if sheet.side == side && !state.is(Condition::Alert) {
            state.conditions.insert(Condition::Alert);
            news = true;
        }
    }
    news
}

fn alert_the_attacked(
    mut states: Query<(&Sheet, &mut State)>,
    now: Res<Now>,
    mut log: ResMut<Log>,
) {
    for side in now.sides() {
        let startled = |fighter: &Fighter| {
            fighter.side() == side
                && fighter.status.this_round.was_attacked
                && !fighter.is(Condition::Alert)
        };
        if now.fighters.iter().any(startled) && alert(side, &mut states) {
            log.announce(&now, BattleEvent::Alerted(side));
        }
    }
}

fn clear_the_round(mut combatants: Query<(&mut State, &mut Intent)>, mut dice: ResMut<DiceBox>) {
    for (mut state, mut intent) in &mut combatants {
        state.this_round = RoundFlags::default();
        intent.0 = Plan::default();
    }
    dice.cups.clear();
}

fn judge(now: Res<Now>, mut agenda: ResMut<Agenda>, mut log: ResMut<Log>) {
    let outcome = Outcome::of(&now);
    agenda.phase = outcome.map_or(Phase::BetweenRounds, Phase::Over);
    if let Some(outcome) = outcome {
        log.announce(&now, BattleEvent::Ended(outcome));
    }
}
