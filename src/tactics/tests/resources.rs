//! Weapons, horses, healing and magic.

use super::*;
use crate::rules::{ActiveEffect, Effect, OrderKind, RitualWork};

fn far_from_a_swordsman(sheet: &str) -> Moment {
    Moment::new(FIELD, &[ours((10, 10), sheet), theirs((28, 10), SWORD)])
}

#[test]
fn an_archer_who_is_caught_draws_a_blade() {
    let archer =
        r#"weapons: [(name: "Short bow", attack: 30), (name: "Sabre", attack: 40, defense: 40)]"#;
    let moment = Moment::new(r#"map: [".."]"#, &[ours((0, 0), archer), theirs((1, 0), SWORD)]);
    assert_eq!(moment.advice(), (Order::Draw { thing: "Sabre".into() }, Motive::Caught));
}

#[test]
fn it_goes_back_for_its_weapon_and_picks_it_up() {
    let dropped_at = |cell| {
        far_from_a_swordsman(SWORD).with(|scene| {
            let sword = scene.fighters[ME.0].gear.held.remove(0);
            scene.field.lying.push((cell, sword));
        })
    };
    let (to, motive) = dropped_at(Cell::new(6, 10)).destination();
    assert_eq!((to, motive), (Cell::new(7, 10), Motive::FetchWeapon));
    let (order, motive) = dropped_at(Cell::new(9, 10)).advice();
    assert_eq!((order.kind(), motive), (OrderKind::PickUp, Motive::Rearm));
}

#[test]
fn it_mounts_a_horse_before_the_fight() {
    let ground = format!("{FIELD}, horses: [(at: (10, 11))]");
    let moment = Moment::new(&ground, &[ours((10, 10), SWORD), theirs((50, 10), SWORD)]);
    assert_eq!(moment.advice(), (Order::Mount { at: Cell::new(10, 11) }, Motive::Mount));
}

#[test]
fn it_leaves_a_horse_or_a_weapon_to_the_friend_who_has_declared_for_it() {
    let grounds = [
        (format!("{FIELD}, horses: [(at: (10, 11))]"), OrderKind::Mount),
        (
            format!(r#"{FIELD}, lying: [((10, 11), (name: "Long sword", of: "A"))]"#),
            OrderKind::PickUp,
        ),
    ];
    for (ground, kind) in grounds {
        let fighters = [ours((10, 10), SWORD), theirs((36, 10), SWORD), ours((10, 12), "hp: 14")];
        let moment = Moment::new(&ground, &fighters);
        let (takes_it, _) = moment.advice();
        assert_eq!(takes_it.kind(), kind);
        assert_ne!(moment.declared(THIRD, takes_it).advice().0.kind(), kind);
    }
}

#[test]
fn it_drinks_a_potion_only_when_badly_hurt() {
    let drinks_with = |wounds: i32| {
        let sheet = format!(r#"{SWORD}, wounds: {wounds}, items: ["Healing potion"]"#);
        far_from_a_swordsman(&sheet).advice().0.kind() == OrderKind::Drink
    };
    assert_eq!([drinks_with(2), drinks_with(11)], [false, true]);
}

#[test]
fn it_wakes_a_fallen_friend_by_miracle_or_first_aid() {
    let tends = |healer: &str, at| {
        let fallen = ours(at, &format!("{SWORD}, wounds: 14"));
        let (order, motive) =
            Moment::new(FIELD, &[ours((10, 10), healer), theirs((50, 10), SWORD), fallen]).advice();
        (order.kind(), motive)
    };
    assert_eq!(tends("faith: 2", (10, 11)), (OrderKind::Miracle, Motive::Revive));
    assert_eq!(tends("first_aid: 70", (10, 11)), (OrderKind::FirstAid, Motive::Revive));
    assert_eq!(tends("faith: 2", (10, 16)), (OrderKind::Walk, Motive::ReachPatient));
}

#[test]
fn it_casts_spells_that_harm_and_spells_that_help() {
    let (order, motive) = far_from_a_swordsman(r#"magic: 3, powers: ["Lightning"]"#).advice();
    assert_eq!((order.target(), motive), (Some(&FOE), Motive::SureHarm));
    let warded = format!(r#"{SWORD}, magic: 2, powers: ["Stone skin"]"#);
    let (order, motive) = far_from_a_swordsman(&warded).advice();
    assert_eq!((order.kind(), motive), (OrderKind::Spell, Motive::Bolster));
}

#[test]
fn it_carries_a_ritual_on_against_the_same_enemy() {
    let sorcerer = ours((10, 10), r#"magic: 4, powers: ["Firestorm"]"#);
    let moment = Moment::new(FIELD, &[sorcerer, theirs((40, 10), SWORD), theirs((45, 10), SWORD)]);
    assert_eq!(moment.advice().1, Motive::Ritual);
    let order = Order::Ritual { power: "Firestorm".into(), target: Some(THIRD), at: None };
    let work = RitualWork { order: order.clone(), done: Round(1) };
    let begun = moment.with(|scene| scene.fighters[ME.0].status.ritual = Some(Box::new(work)));
    assert_eq!(begun.advice().0, order);
}

#[test]
fn it_shoots_past_a_nearer_enemy_to_interrupt_a_ritual() {
    let sorcerer = theirs((40, 10), r#"hp: 30, magic: 4, powers: ["Firestorm"]"#);
    let ritual = Order::Ritual { power: "Firestorm".into(), target: Some(ME), at: None };
    let moment = Moment::new(FIELD, &[ours((10, 10), BOW), sorcerer, theirs((30, 10), SWORD)]);
    assert_eq!(moment.declared(FOE, ritual).advice(), (attack(FOE), Motive::Interrupt));
}

#[test]
fn hasted_it_uses_both_actions() {
    let haste = ActiveEffect {
        source: "Haste".into(),
        effect: Effect::Haste { rounds: Round(3) },
        until: Round(3),
    };
    let moment = far_from_a_swordsman(BOW)
        .with(|scene| haste.add_to(&mut scene.fighters[ME.0].status.effects));
    let targets: Vec<_> =
        moment.advice_to(ME).orders.iter().map(|order| order.target().copied()).collect();
    assert_eq!(targets, [Some(FOE); 2]);
}
