//! What the board says is what happens, when nobody else changes anything.

use proptest::prelude::*;

use super::{cases, orders::declaring, random_player::RandomPlayer, skirmish::skirmishes};
use crate::{
    combat::{Battle, FighterEvent, Input, LogEntry, Need, Phase, RollResult},
    play::{Declarer, Preview},
    rules::{
        Condition, DeclarationRule, DeclaredOrder, Fighter, FighterId, Order, Skill, Stance,
        forecast, legality, odds::Blow,
    },
};

/// Whether the side knows of every fighter, and has heard every order.
fn knows_all(battle: &Battle, fighter: &Fighter) -> bool {
    let scene = battle.scene();
    let mut enemies = scene.whole().conscious_enemies_of(fighter);
    let is_secret = |enemy: &Fighter| {
        enemy.is(Condition::Hidden) || scene.plan(enemy.id).orders.iter().any(|it| it.unannounced)
    };
    scene.setting.rules.declaration == DeclarationRule::Open && !enemies.any(is_secret)
}

/// Plays the round on with the real dice, up to the first beat in which they change the battle.
/// Says whether there was none.
fn play_on(battle: &mut Battle) -> bool {
    let is_luck = |(_, event): (_, &FighterEvent)| match event {
        FighterEvent::Blow(blow) => blow.result != RollResult::Miss,
        FighterEvent::Harmed { .. } | FighterEvent::Healed { .. } => true,
        _ => false,
    };
    while battle.phase() != Phase::Upkeep {
        match battle.step() {
            Ok(()) => {}
            Err(Need::Orders(id)) => battle.submit(Input::Orders(id, Vec::new())).expect("a wait"),
            Err(Need::Defenses(id)) => {
                battle.submit(Input::Defenses(id, None)).expect("the default")
            }
            Err(need) => panic!("{need:?}"),
        }
        if battle.events().iter().filter_map(LogEntry::fighter_event).any(is_luck) {
            return false;
        }
    }
    true
}

fn assert_happens(preview: &Preview, battle: &mut Battle) {
    let whole_round = play_on(battle);
    let events = battle.events().iter().filter_map(LogEntry::fighter_event);
    let struck = events.filter_map(|(who, event)| match event {
        FighterEvent::Blow(it) => Some((who, it.target, &it.declared, it.occasion, &it.odds)),
        _ => None,
    });
    let struck: Vec<_> = struck.collect();
    let shown = preview.blows.iter().map(|blow| {
        let it = &blow.report;
        (blow.attacker, it.target, &it.declared, it.occasion, &it.odds)
    });
    let compared = if whole_round { usize::MAX } else { struck.len() };
    assert_eq!(shown.take(compared).collect::<Vec<_>>(), struck);
    if whole_round {
        let stances = |all: &[Fighter]| Vec::<Stance>::from_iter(all.iter().map(|it| it.stance));
        assert_eq!(stances(&preview.after.fighters), stances(&battle.scene().fighters));
    }
}

/// Whether the fighter acts before all who have declared, so that nothing changes before its blow.
fn acts_first(battle: &Battle, id: FighterId) -> bool {
    let scene = battle.scene();
    let mut declared = scene.present().filter(|it| !scene.plan(it.id).orders.is_empty());
    declared.all(|other| other.initiative_total() < scene.fighter(id).initiative_total())
}

fn first_chance(preview: &Preview, id: FighterId) -> Option<Skill> {
    preview.blows_by(id).next().map(|blow| blow.report.odds.chance)
}

proptest! {
    #![proptest_config(cases(150))]

    #[test]
    fn a_preview_is_what_then_happens(skirmish in skirmishes()) {
        let scenario = skirmish.scenario();
        let mut copy = scenario.battle();
        skirmish.play(|battle| {
            let Some(id) = declaring(battle) else { return };
            let me = battle.scene().fighter(id);
            if !knows_all(battle, me) {
                return;
            }
            let orders = RandomPlayer::of(&scenario).chooser(battle, id).legal_orders();
            let view = battle.view(Some(me.side()));
            let declared = legality::check_all(view, me, &orders).expect("legal orders");
            let preview = Preview::of(view, id, declared, false);
            copy.restore(battle.snapshot());
            copy.submit(Input::Orders(id, orders)).expect("legal orders");
            assert_happens(&preview, &mut copy);
        });
    }
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn the_chances_on_targets_and_on_the_ends_of_a_charge_are_the_previews(skirmish in skirmishes()) {
        skirmish.play(|battle| {
            let Some(id) = declaring(battle).filter(|&id| acts_first(battle, id)) else { return };
            let declarer = Declarer::new(battle.scene(), id, &[], false);
            let shown = |declared: &DeclaredOrder| first_chance(&declarer.preview(Some(declared)), id);
            for end in declarer.charge_ends().into_iter().take(3) {
                let declared = declarer.check(&end.order()).expect("a legal charge");
                assert_eq!(shown(&declared), Some(end.chance), "{end:?}");
            }
            for enemy in declarer.enemies() {
                let attack = Order::Attack { target: enemy.id, weapon: None };
                let Ok(declared) = declarer.check(&attack) else { continue };
                let blow = Blow::of(declarer.view, declarer.fighter, &declared).expect("a blow");
                let tag = forecast::forecast(declarer.view, blow, &[]).expected.chance;
                assert_eq!(shown(&declared), Some(tag), "{id:?}: {:?}", battle.scene().plans);
            }
        });
    }
}
