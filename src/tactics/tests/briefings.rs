//! Each bundled battle is won by doing what its briefing says, and far less often without.

use super::*;
use crate::{
    Controller, Input, Need, Outcome,
    board::{Facing, Metres},
    play,
    rules::{Condition, OrderKind, View, senses},
    scenario::bundled,
};

/// Small battles are quick, so more of them are played.
const FIGHTERS_IN_ALL: usize = 1_000;

/// The order that a briefing asks for. Where it has none, the player follows the computer's advice.
type Briefing = fn(View, &Fighter) -> Option<Order>;

/// The percentage of battles that the player's side wins against `Tactical`.
fn wins(scenario: &Scenario, player: impl Fn(View, &Fighter) -> Vec<Order>) -> usize {
    let side = scenario.opening.fighter(ME).side();
    let is_won = |&seed: &u64| {
        let mut battle = scenario.battle_with_seed(seed);
        loop {
            match battle.advance() {
                Need::Over(outcome) => return outcome == Outcome::Victory(side),
                Need::Orders(id) if battle.scene().fighter(id).side() == side => {
                    let orders = player(battle.view_to_declare(id), battle.scene().fighter(id));
                    battle.submit(Input::Orders(id, orders)).expect("legal orders");
                }
                need => _ = play::answer(&mut battle, &scenario.control, need),
            }
        }
    };
    let battles = FIGHTERS_IN_ALL / scenario.opening.fighters.len();
    100 * (0..battles as u64).filter(is_won).count() / battles
}

fn assert_wins_by(name: &str, briefing: Briefing) {
    let scenario = Scenario::open(name).expect("a bundled battle");
    let heeding = wins(&scenario, |view, me| {
        let order = briefing(view, me).filter(|it| legality::check(view, me, &[], it).is_ok());
        let times =
            |order: &Order| if order.kind().is_plain_blow() { me.blows_a_round() } else { 1 };
        order.map_or_else(|| advise(view, me.id).orders, |order| vec![order.clone(); times(&order)])
    });
    let heedless = [Controller::Simple, Controller::Berserker]
        .map(|player| wins(&scenario, |view, me| player.orders(view, me.id)));
    println!("{name}: {heeding}% won by the briefing, and {heedless:?} without");
    assert!(heeding >= 55, "{name}: {heeding}");
    assert!(
        heedless.iter().all(|&wins| wins + 10 <= heeding),
        "{name}: {heeding} against {heedless:?}"
    );
}

fn nearest_enemy<'a>(view: View<'a>, me: &'a Fighter) -> Option<&'a Fighter> {
    view.conscious_enemies_of(me).min_by_key(|it| it.at().distance_squared(me.at()))
}

fn has_a_bow(view: View, fighter: &Fighter) -> bool {
    view.weapon(fighter.first_weapon(view.things())).range.is_some()
}

/// Stands ready on a cell, for as long as enemy blades are still to come.
fn hold(view: View, me: &Fighter, post: Cell, facing: Facing) -> Option<Order> {
    let mut blades = view.conscious_enemies_of(me).filter(|it| !has_a_bow(view, it));
    if senses::in_close_combat(view, me) || blades.next().is_none() || view.round() > Round(25) {
        return None;
    }
    let facing = Some(facing);
    Some(if me.at() == post { Order::Ready { facing } } else { Order::Walk { to: post, facing } })
}

#[test]
fn the_first_fight_is_won_by_answering_the_other() {
    assert_wins_by("first-fight", |_, _| None);
}

#[test]
fn the_toll_bridge_is_won_by_holding_its_end() {
    assert_wins_by("toll-bridge", |view, me| {
        let post = [Cell::new(5, 8), Cell::new(5, 7)].get(me.id.0).copied()?;
        hold(view, me, post, Facing::East)
    });
}

#[test]
fn the_brawl_is_won_by_ganging_up() {
    assert_wins_by("tavern-brawl", |_, _| None);
}

#[test]
fn the_chapel_is_held_one_step_inside_the_door() {
    assert_wins_by("chapel-door", |view, me| hold(view, me, Cell::new(12, 7), Facing::West));
}

#[test]
fn the_ambush_is_won_by_lying_still_until_all_can_strike() {
    assert_wins_by("road-ambush", |view, me| {
        let can_strike = |friend: &Fighter| {
            let charges =
                |target: &Fighter| legality::check(view, friend, &[], &all_out(target.id)).is_ok();
            has_a_bow(view, friend) || view.conscious_enemies_of(friend).any(charges)
        };
        let band = || view.fighters().filter(|it| !it.is_enemy_of(me));
        let is_too_soon = band().all(|it| it.is(Condition::Hidden)) && !band().all(can_strike);
        is_too_soon.then_some(Order::WAIT)
    });
}

#[test]
fn the_cellar_is_won_in_the_shadows() {
    assert_wins_by("dark-cellar", |view, me| {
        let is_prey = |it: &Fighter| view.is_dark(it.at()) && it.at().is_within(me.walk(), me.at());
        (me.is(Condition::Hidden) && !view.conscious_enemies_of(me).any(is_prey))
            .then_some(Order::WAIT)
    });
}

#[test]
fn the_long_field_is_won_by_aiming_and_by_shooting_at_runners() {
    assert_wins_by("long-field", |view, me| {
        let is_far = |it: &&Fighter| !it.at().is_within(Metres(26), me.at());
        let nearest = nearest_enemy(view, me).filter(is_far).filter(|_| has_a_bow(view, me))?;
        let runs = |it: &&Fighter| view.orders_of(it).any(|it| it.order.kind() == OrderKind::Run);
        let runner = view.conscious_enemies_of(me).find(runs).map(Fighter::id);
        let mark = me.status.aim.map(|aim| aim.target).or(runner);
        Some(mark.map_or(Order::Aim { target: nearest.id }, attack))
    });
}

#[test]
fn the_ritual_is_stopped_by_closing_in_and_shooting_at_the_sorcerer() {
    assert_wins_by("ritual", |view, me| {
        let sorcerer = view.conscious_enemies_of(me).find(|it| !it.profile.powers.is_empty())?;
        has_a_bow(view, me).then(|| attack(sorcerer.id))
    });
}

#[test]
fn the_riders_win_from_the_saddle() {
    assert_wins_by("riders", |view, me| {
        let mut horses = view.field().horses.iter().map(|&(at, _)| Order::Mount { at });
        horses.find(|mount| legality::check(view, me, &[], mount).is_ok())
    });
}

#[test]
fn the_crypt_is_won_by_holding_the_stair() {
    assert_wins_by("crypt", |view, me| {
        let post = [Cell::new(4, 5), Cell::new(4, 6)].get(me.id.0).copied()?;
        hold(view, me, post, Facing::East).filter(|_| view.round() <= Round(3))
    });
}

#[test]
fn the_troll_falls_to_many_blows_in_one_round() {
    assert_wins_by("troll-ford", |_, _| None);
}

#[test]
fn the_pitched_battle_is_even_and_is_lost_without_a_line() {
    let scenario = Scenario::open("pitched-battle").expect("a bundled battle");
    let heedless = wins(&scenario, |view, me| Controller::Berserker.orders(view, me.id));
    assert!(heedless < 30, "{heedless}");
}

#[test]
fn nobody_can_touch_the_sorcerer_from_the_starting_cells() {
    let (name, text) = bundled::all().find(|(name, _)| *name == "ritual").expect("the ritual");
    let scene = Scenario::parse(name, text).expect("a bundled battle").opening;
    let view = scene.whole();
    let sorcerer = view.fighters().find(|it| it.name() == "Sorcerer").expect("a sorcerer");
    for warden in view.conscious_enemies_of(sorcerer) {
        for available in crate::rules::available_orders(view, warden) {
            let order = available.order.with_target(sorcerer.id);
            let is_at_him = order.target() == Some(&sorcerer.id);
            assert!(!is_at_him || legality::check(view, warden, &[], &order).is_err(), "{order:?}");
        }
    }
}
