//! The Resolution stage: each order of a beat is checked again, and triggers its maneuver.

use super::{
    agenda::Agenda,
    maneuvers::{self, Action},
    prelude::*,
};
use crate::rules::{
    DeclaredOrder, DeclaredOrders, Fighter, FighterId, Order, View,
    legality::{self, Refusal},
    movement,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Stage::Resolution, play_beat).add_observer(record_lost_order);
}

/// An order that is no longer legal in its beat. As an event it keeps its place in the story.
#[derive(Event)]
struct OrderLost {
    actor: FighterId,
    order: Order,
    why: Refusal,
}

fn play_beat(
    fighters: Query<(&Orders, &ThisRound, Vitals)>,
    roster: Res<Roster>,
    scene: Res<CurrentScene>,
    mut agenda: ResMut<Agenda>,
    mut commands: Commands,
) -> Result {
    let beat = agenda.beats.pop_front().ok_or("no beat is left to play")?;
    agenda.move_to_next_beat();
    for actor in beat.actors {
        let (orders, this_round, vitals) = fighters.get(roster[actor])?;
        if vitals.health().is_conscious() && !this_round.fell {
            trigger_orders(
                &mut commands,
                roster[actor],
                scene.whole(),
                scene.fighter(actor),
                orders,
            );
        }
    }
    Ok(())
}

fn trigger_orders(
    commands: &mut Commands,
    entity: Entity,
    view: View,
    fighter: &Fighter,
    orders: &Orders,
) {
    let mut done = DeclaredOrders::new();
    for (slot, planned) in orders.declared.iter().enumerate() {
        let mut declared = match check_again(view, fighter, &done, planned, orders.forced) {
            Ok(declared) => declared,
            Err(why) => {
                commands.trigger(OrderLost {
                    actor: fighter.id,
                    order: planned.order.clone(),
                    why,
                });
                continue;
            }
        };
        let intended = declared.path.end();
        declared.path = movement::follow(view, fighter, &declared.path);
        if slot + 1 < orders.declared.len() {
            done.push(declared.clone());
        }
        let blocked = declared.path.end() != intended;
        maneuvers::trigger(commands, entity, Action { actor: fighter.id, slot, declared, blocked });
    }
}

fn check_again(
    view: View,
    fighter: &Fighter,
    done: &[DeclaredOrder],
    planned: &DeclaredOrder,
    forced: bool,
) -> Result<DeclaredOrder, Refusal> {
    if !forced {
        return legality::recheck(view, fighter, done, planned);
    }
    let declared = legality::force(view, fighter, done, &planned.order)?;
    Ok(DeclaredOrder { unannounced: planned.unannounced, ..declared })
}

fn record_lost_order(lost: On<OrderLost>, mut log: Recorder) {
    let event = FighterEvent::OrderLost { order: lost.order.clone(), why: lost.why.clone() };
    log.record(lost.actor, event);
}
