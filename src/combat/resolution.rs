//! The Resolution stage: one dispatcher hands a beat's orders to their maneuvers, one at a time.

use bevy_app::App;
use bevy_ecs::prelude::*;
use smallvec::SmallVec;

use super::{
    FighterEvent, Phase,
    change::{Change, Gait, Move},
    extract::Now,
    log::Log,
    maneuvers::{self, Action},
    phase::Agenda,
    round::Stage,
};
use crate::rules::{
    DeclaredOrder, FighterId, OrderKind,
    legality::{self, Refusal},
    movement,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Stage::Resolution, dispatch);
}

fn dispatch(world: &mut World) -> Result {
    let Phase::Beat(beat) = world.resource::<Agenda>().phase else { return Ok(()) };
    let now = world.resource::<Now>();
    let acting = now.fighters.iter().filter(|fighter| fighter.initiative_total() == Some(beat));
    let mut acting: SmallVec<[_; 8]> = acting
        .filter(|fighter| fighter.is_conscious() && !fighter.status.this_round.fell)
        .map(|fighter| fighter.id)
        .collect();
    // By name, so that where one of a beat must come first the order of the file decides nothing.
    acting.sort_by_key(|&id| now.fighter(id).name());

    for actor in acting {
        let mut done = SmallVec::<[DeclaredOrder; 1]>::new();
        for slot in 0..world.resource::<Now>().plan(actor).orders.len() {
            if let Some(declared) = confirm(world, actor, slot, &mut done) {
                maneuvers::resolve(world, Action { actor, slot, declared })?;
            }
        }
    }
    Ok(())
}

/// Checks an order again, as the battle stands. One that is lost goes in the log.
fn confirm(
    world: &mut World,
    actor: FighterId,
    slot: usize,
    done: &mut SmallVec<[DeclaredOrder; 1]>,
) -> Option<DeclaredOrder> {
    let now = world.resource::<Now>();
    let (fighter, planned) = (now.fighter(actor), &now.plan(actor).orders[slot]);
    let order = planned.order.clone();
    let verdict = if now.plan(actor).forced {
        let forced = legality::force(now.whole(), fighter, done, &order);
        forced.map(|declared| DeclaredOrder { unannounced: planned.unannounced, ..declared })
    } else {
        legality::recheck(now.whole(), fighter, done, planned)
    };
    let mut declared = match verdict {
        Ok(declared) => declared,
        Err(why) => {
            note(world, actor, FighterEvent::OrderLost { order, why });
            return None;
        }
    };
    let intended = declared.path.end();
    declared.path = movement::follow(now.whole(), fighter, &declared.path);
    done.push(declared.clone());

    if order.kind().is_blow() && declared.path.moves() {
        let (path, charging) = (declared.path.clone(), order.kind() == OrderKind::AllOut);
        world.write_message(Change::Move(Move {
            mover: actor,
            path: path.clone(),
            gait: Gait::ClosingIn,
        }));
        note(world, actor, FighterEvent::ClosedIn { path, charging });
    }
    if order.kind().is_blow() && declared.path.end() != intended {
        note(world, actor, FighterEvent::OrderLost { order, why: Refusal::WayBlocked });
        return None;
    }
    Some(declared)
}

fn note(world: &mut World, who: FighterId, deed: FighterEvent) {
    world.resource_scope(|world, mut log: Mut<Log>| log.note(world.resource::<Now>(), who, deed));
}
