//! What each ruling does to the components.

use std::sync::Arc;

use super::{Ruling, RulingKind, revise::revise_round};
use crate::{
    combat::{
        BattleEvent, LogEntry, Phase,
        agenda::Agenda,
        alertness::SetAlert,
        combatant::{fighter_mut, write_fighter},
        log::Log,
        prelude::*,
        round_end::check_outcome,
        runner::RoundRunner,
        scene::rebuild_scene,
    },
    rules::{
        ActiveEffect, Condition, DarkArea, DeclaredOrders, Effect, Fighter, FighterId, Order, Plan,
        Round, Scene, SideId, Status, ThingId, legality, maneuvers::riding,
    },
};

/// Records a ruling that fits the battle, carries it out, and brings the round into line with it.
pub fn apply(ruling: &Arc<Ruling>, world: &mut World, runner: &mut RoundRunner) {
    let scene = world.resource::<CurrentScene>();
    let (round, secret_of) = (scene.round, ruling.kind.secret_of(scene));
    let what = BattleEvent::Ruled(ruling.clone());
    let entry = LogEntry { round, what, secret_of, hidden_target: None };
    world.resource_mut::<Log>().entries.push(entry);

    world.insert_resource(Setting(ruling.setting.clone()));
    match &ruling.kind {
        RulingKind::Sheet { before, after } => change_sheet(world, ruling.phase, before, after),
        RulingKind::EndEffect(id, source) => {
            Effects::remove_from(fighter_mut(world, *id), |effect| effect.source == *source);
        }
        RulingKind::Add(fighter) => add(world, fighter),
        RulingKind::Remove(id) => remove(world, *id),
        RulingKind::Test(id, adjustment) => {
            if let Some(mut this_round) = fighter_mut(world, *id).get_mut::<ThisRound>() {
                this_round.ruled = *adjustment;
            }
        }
        RulingKind::Force(id, orders) => force(world, ruling.phase, *id, orders),
        RulingKind::Change(id, orders) => set_orders(world, *id, orders.clone(), false),
        RulingKind::Affect(id, effect) => affect(world, *id, effect),
        RulingKind::Paint(area, terrain) => {
            let mut ground = world.resource_mut::<Ground>();
            let map = Arc::make_mut(&mut ground.map);
            area.cells().for_each(|cell| map.set(cell, *terrain));
        }
        RulingKind::EndDarkness => world.resource_mut::<Ground>().dark_areas.clear(),
        RulingKind::End(verdict) => world.resource_mut::<Ground>().verdict = Some(*verdict),
        // The new setting is all that `Light` brings.
        RulingKind::Light
        | RulingKind::Line(_)
        | RulingKind::Check(_)
        | RulingKind::Dice { .. } => {}
    }
    rebuild_scene(world);
    runner.apply_changes(world);

    let may_decide = matches!(
        ruling.kind,
        RulingKind::Sheet { .. } | RulingKind::Add(_) | RulingKind::Remove(_) | RulingKind::End(_)
    );
    if ruling.phase.is_in_a_round() {
        revise_round(world);
    } else if may_decide && round > Round(0) {
        world.run_system_cached(check_outcome).expect("the engine's resources");
    }
}

fn change_sheet(world: &mut World, phase: Phase, before: &Fighter, after: &Fighter) {
    let mut fighter = after.clone();
    // One who is felled loses its round, unless it is raised again while orders are being given.
    let fell = &mut fighter.status.this_round.fell;
    match phase {
        Phase::Orders => *fell = !after.is_conscious() && after.initiative.is_some(),
        _ => *fell |= phase.is_in_a_round() && before.is_conscious() && !after.is_conscious(),
    }
    fighter.status.holds_a_blow &= after.is_conscious();
    let mut plan = world.resource::<CurrentScene>().plan(after.id).clone();
    keep_defenses(&mut plan, before, after, world.resource::<Setting>());
    write_fighter(world, fighter, plan);
    throw_if_down(world, after);

    if before.side() == after.side() {
        set_alert(world, after.side(), after.is(Condition::Alert));
    } else {
        join_side(world, after);
    }
    if before.is(Condition::Hidden) && !after.is(Condition::Hidden) {
        let round = world.resource::<CurrentRound>().0;
        let revealed = BattleEvent::Fighter(after.id, FighterEvent::Revealed);
        world.resource_mut::<Log>().announce(round, revealed);
    }
}

/// A defence goes on with the weapon of the same name that has replaced its own.
fn keep_defenses(plan: &mut Plan, before: &Fighter, after: &Fighter, setting: &Setting) {
    let name = |id: &ThingId| &setting.things[id.0].name;
    for old in plan.defenses.iter_mut().flatten().filter_map(|defense| defense.thing.as_mut()) {
        if before.gear.held.contains(old)
            && !after.gear.held.contains(old)
            && let Some(new) = after.gear.held.iter().find(|new| name(new) == name(old))
        {
            *old = *new;
        }
    }
}

fn affect(world: &mut World, id: FighterId, active: &ActiveEffect) {
    let centre = world.resource::<CurrentScene>().fighter(id).at();
    world.resource_mut::<Changes>().effects.push(match active.effect {
        Effect::Darkness { radius, .. } => {
            EffectChange::DarknessFalls(DarkArea { centre, radius, until: active.until })
        }
        _ => EffectChange::Begins(id, active.clone()),
    });
}

fn add(world: &mut World, fighter: &Fighter) {
    write_fighter(world, fighter.clone(), Plan::default());
    throw_if_down(world, fighter);
    join_side(world, fighter);
}

fn throw_if_down(world: &mut World, fighter: &Fighter) {
    if riding::is_thrown(fighter) {
        world.resource_mut::<Changes>().riding.push((fighter.id, RidingChange::IsThrown));
    }
}

/// A side with a new member is alert if the member is, or if the side was.
fn join_side(world: &mut World, member: &Fighter) {
    let scene: &Scene = world.resource::<CurrentScene>();
    let mut side = scene.fighters.iter().filter(|other| other.side() == member.side());
    let alert = member.is(Condition::Alert) || side.any(|other| other.is(Condition::Alert));
    set_alert(world, member.side(), alert);
}

fn set_alert(world: &mut World, side: SideId, alert: bool) {
    world.trigger(SetAlert { side, alert, cause: None });
}

fn remove(world: &mut World, id: FighterId) {
    let mut gone = world.resource::<CurrentScene>().fighter(id).clone();
    gone.health.removed = true;
    gone.initiative = None;
    // Alertness belongs to the side, so it alone is kept.
    gone.status =
        Status { conditions: gone.status.conditions & Condition::Alert, ..Status::default() };
    write_fighter(world, gone, Plan::default());
    world.resource_mut::<Agenda>().drop_from_beats(id);

    let mut aimers = world.query::<(Entity, &Aiming)>();
    let at_it = aimers.iter(world).filter(|(_, aim)| aim.target == id);
    for aimer in Vec::from_iter(at_it.map(|(aimer, _)| aimer)) {
        world.entity_mut(aimer).remove::<Aiming>();
    }
}

/// With no orders, the fighter declares anew if it still can, and otherwise waits.
fn force(world: &mut World, phase: Phase, id: FighterId, orders: &[Order]) {
    let forced = !orders.is_empty();
    let orders = if forced || phase == Phase::Orders { orders } else { &[Order::WAIT] };
    let scene = world.resource::<CurrentScene>();
    let declared = legality::force_all(scene.whole(), scene.fighter(id), orders);
    set_orders(world, id, declared, forced);
}

fn set_orders(world: &mut World, id: FighterId, declared: DeclaredOrders, forced: bool) {
    if let Some(mut orders) = fighter_mut(world, id).get_mut::<Orders>() {
        *orders = Orders { declared, forced };
    }
}
