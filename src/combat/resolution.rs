//! A beat: each of its orders is checked again, and triggers its maneuver.

use bevy_ecs::system::SystemParam;
use smallvec::SmallVec;

use super::{
    agenda::{Agenda, Beat},
    maneuvers,
    prelude::*,
};
use crate::rules::{
    FighterId, Order,
    beat::{self, Action, Occasion, Resolved},
    legality::Refusal,
    reshare,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(record_lost_order);
}

/// An order that is no longer legal in its beat. As an event it keeps its place in the story.
#[derive(Event)]
struct OrderLost {
    actor: FighterId,
    order: Order,
    why: Refusal,
}

#[derive(SystemParam)]
pub struct Actors<'w, 's> {
    fighters: Query<'w, 's, (&'static Orders, &'static mut Defense, &'static mut ThisRound)>,
}

pub fn play_beat(
    mut actors: Actors,
    scene: Res<CurrentScene>,
    mut agenda: ResMut<Agenda>,
    mut resolved: Local<Vec<Resolved>>,
    mut commands: Commands,
) -> Result {
    let beat = agenda.beats.pop_front().ok_or("no beat is left to play")?;
    for &id in &beat.actors {
        actors.resolve(&scene, id, beat.id.held > 0, &mut resolved)?;
    }
    if scene.setting.rules.parting_blows {
        for early in actors.add_parting_blows(&scene, &beat, &mut agenda, &mut resolved)? {
            let (.., mut this_round) = actors.fighters.get_mut(scene.entity(early))?;
            this_round.acted_early = true;
        }
    }
    actors.reshare_defenses(&scene, &agenda, &resolved)?;

    for order in resolved.drain(..) {
        match order {
            Resolved::Done(action) => {
                maneuvers::trigger(&mut commands, scene.entity(action.actor), action)
            }
            Resolved::Lost { actor, order, why } => {
                commands.trigger(OrderLost { actor, order, why })
            }
        }
    }
    Ok(())
}

impl Actors<'_, '_> {
    fn resolve(
        &self,
        scene: &CurrentScene,
        id: FighterId,
        held: bool,
        resolved: &mut Vec<Resolved>,
    ) -> Result {
        let (truth, fighter) = (scene.whole(), scene.fighter(id));
        if !fighter.keeps_its_orders() {
            return Ok(());
        }
        let (orders, ..) = self.fighters.get(scene.entity(id))?;
        if held {
            resolved
                .extend(Action::held_blow(truth, fighter, &orders.declared).map(Resolved::Done));
        } else {
            beat::resolve(truth, fighter, &orders.declared, orders.forced, resolved);
        }
        Ok(())
    }

    /// Brings into the beat those whose reach its movers leave, and says whom it took from a later one.
    fn add_parting_blows(
        &self,
        scene: &CurrentScene,
        beat: &Beat,
        agenda: &mut Agenda,
        resolved: &mut Vec<Resolved>,
    ) -> Result<Vec<FighterId>> {
        let (mut early, mut partings) = (Vec::new(), Vec::new());
        // The list grows, since one who is brought in may move too.
        let mut next = 0;
        while let Some(order) = resolved.get(next) {
            let mover = order.actor();
            let end = order
                .action()
                .map(|it| &it.declared.path)
                .filter(|it| it.moves())
                .map(|it| it.end());
            let mut parting = end.map_or_else(SmallVec::new, |end| {
                beat::left_behind(scene.whole(), scene.fighter(mover), end)
            });
            for &enemy in &parting {
                if agenda.has_a_beat_for(enemy) && scene.fighter(enemy).keeps_its_orders() {
                    agenda.drop_from_beats(enemy);
                    self.resolve(scene, enemy, false, resolved)?;
                    early.push(enemy);
                }
            }
            parting.retain(|enemy| beat.actors.contains(enemy) || early.contains(enemy));
            partings.extend(parting.iter().map(|&enemy| (enemy, Some(mover))));
            if let Resolved::Done(action) = &mut resolved[next] {
                action.parting = parting;
            }
            next += 1;
        }
        for order in resolved.iter_mut() {
            if let Resolved::Done(blow) = order
                && partings.contains(&(blow.actor, blow.victim()))
            {
                blow.occasion = Occasion::Parting;
            }
        }
        resolved.sort_by_key(|order| scene.fighter(order.actor()).name());
        Ok(early)
    }

    /// Lets each fighter who is struck in this beat use what is free of its defences.
    fn reshare_defenses(
        &mut self,
        scene: &CurrentScene,
        agenda: &Agenda,
        resolved: &[Resolved],
    ) -> Result {
        let adapts = scene.setting.rules.defenses_adapt;
        let actions = resolved.iter().filter_map(Resolved::action);
        let blows =
            actions.filter(|it| (adapts || it.occasion == Occasion::Held) && it.meets_defenses());
        let mut blows: Vec<_> = blows.collect();
        blows.sort_by_key(|blow| blow.victim());
        for at_one in blows.chunk_by(|a, b| a.victim() == b.victim()) {
            let target = scene.fighter(at_one[0].victim().ok_or("the order is no blow")?);
            let (_, mut defense, _) = self.fighters.get_mut(scene.entity(target.id))?;
            if defense.was_declined() {
                continue;
            }
            let assigned = defense.assigned.as_deref().unwrap_or_default();
            let yet_to_act = |id| {
                let attacker = scene.fighter(id);
                agenda.has_a_beat_for(id) && agenda.phase.is_before_the_beat_of(attacker)
            };
            let anew = reshare::for_beat(scene.whole(), target, assigned, at_one, yet_to_act);
            defense.assigned = (!anew.is_empty()).then_some(anew);
        }
        Ok(())
    }
}

fn record_lost_order(lost: On<OrderLost>, mut log: Recorder) {
    let event = FighterEvent::OrderLost { order: lost.order.clone(), why: lost.why.clone() };
    log.record(lost.actor, event);
}
