//! What a side must not learn: of a hidden enemy, and of orders declared blind.

use proptest::{prelude::*, sample::Index};

use super::{
    cases,
    invariants::{BattleStep, each_step},
    orders::declaring,
    random_player::RandomPlayer,
    skirmish::skirmishes,
};
use crate::{
    board::Cell,
    chronicle::{StoryLine, Voice},
    combat::{Battle, BattleEvent, FighterEvent, Input, Need, Phase},
    language::Language,
    rules::{Condition, Fighter, FighterId, GoalKind, SideId, defense, legality, movement},
    scenario::{Scenario, file::FighterFile},
};

/// Adds a hidden fighter, last in the file and on its own side, so that no id changes and nobody
/// knows of it. It is blind, so that it cannot reveal anyone else.
fn with_a_hidden_fighter(scenario: Scenario, at: Cell) -> Scenario {
    let sheet = format!(r#"(name: "Zeca", side: "Black", at: {at}, conditions: [Hidden, Blind])"#);
    let hidden_fighter: FighterFile = ron::Options::default()
        .with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME)
        .from_str(&sheet)
        .expect("a fighter");
    scenario.with_edits(|file| file.fighters.push(hidden_fighter)).expect("a free cell")
}

/// Advances to the next choice that is not the hidden fighter's, who always waits.
fn advance_past(battle: &mut Battle, hidden_fighter: FighterId) -> Need {
    while battle.advance() == Need::Orders(hidden_fighter) {
        assert_eq!(battle.submit(Input::Orders(hidden_fighter, Vec::new())), Ok(()));
    }
    battle.advance()
}

/// Whether an order given this round runs into whoever is on a cell.
fn is_disturbed(battle: &Battle, cell: Cell, hidden_fighter: FighterId) -> bool {
    let others = &battle.scene().plans[..hidden_fighter.0];
    others.iter().flat_map(|plan| &plan.orders).any(|declared| {
        // A charge recomputes its path in its beat.
        let may_stray = declared.stride.0 > 0;
        may_stray || declared.order.cell() == Some(cell) || declared.path.steps.contains(&cell)
    })
}

fn story(scenario: &Scenario, battle: &Battle, side: SideId) -> Vec<StoryLine> {
    let voice = Voice::new(scenario, Language::English);
    battle.events().iter().filter_map(|event| voice.tell(event, Some(side))).collect()
}

/// Asserts that the two battles look the same to a fighter who is about to choose.
fn assert_look_alike(player: RandomPlayer, battles: [&Battle; 2], id: FighterId) {
    let me = battles[0].scene().fighter(id);
    let [with, without] = battles.map(|battle| battle.view_to_declare(id));
    assert!(with.fighters().eq(without.fighters()));
    assert_eq!(with.field(), without.field());
    assert!(with.fighters().all(|it| with.orders_of(it).eq(without.orders_of(it))));
    assert_eq!(with.nameless_blows_at(me), without.nameless_blows_at(me));
    let [range, other] = [with, without].map(|view| movement::reachable(view, me, me.walk()));
    assert!(range.cells().eq(other.cells()));

    let hidden_fighter = FighterId(battles[1].scene().fighters.len());
    let mut chooser = player.chooser(battles[1], id);
    for order in (0..60).map(|_| chooser.any_order()) {
        // Check against the full scene, as `submit` does.
        for order in [order.clone().map_names(|_| hidden_fighter, |name| name), order] {
            let judge = |battle: &Battle| legality::check(battle.view(None), me, &[], &order);
            assert_eq!(judge(battles[0]), judge(battles[1]));
        }
    }
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn a_hidden_enemy_leaves_no_trace_until_it_is_met(skirmish in skirmishes(), place: Index) {
        let plain = skirmish.scenario();
        let view = plain.opening.whole();
        // One who hides on ground that is to be held is in the way, as one on a path is.
        let is_to_be_held = |cell| view.goals().iter().any(|it| matches!(it.kind, GoalKind::Hold { area, .. } if area.contains(cell)));
        let free = |&cell: &Cell| view.map().is_walkable(cell) && view.living_at(cell).is_none() && !is_to_be_held(cell);
        let free: Vec<_> = view.map().cells().filter(free).collect();
        prop_assume!(!free.is_empty());
        let at = *place.get(&free);
        let hidden_fighter = FighterId(plain.opening.fighters.len());
        let with_hidden = with_a_hidden_fighter(plain.clone(), at);
        let player = RandomPlayer::of(&plain);

        let (mut with, mut without) = (with_hidden.battle(), plain.battle());
        while let need @ (Need::Orders(id) | Need::Defenses(id)) = without.advance() {
            assert_eq!(advance_past(&mut with, hidden_fighter), need);
            // One who arrives on that cell is put beside it, which is a meeting too.
let is_walked_into = without.view(None).fighters().any(|it| it.at() == at);
if is_walked_into || !with.scene().fighter(hidden_fighter).is(Condition::Hidden) {
                break;
            }
            assert_look_alike(player, [&with, &without], id);
            let side = with.scene().fighter(id).side();
            assert_eq!(story(&with_hidden, &with, side), story(&plain, &without, side));

            let input = player.answer(&without, need);
            assert_eq!((with.submit(input.clone()), without.submit(input)), (Ok(()), Ok(())));
            if is_disturbed(&with, at, hidden_fighter) {
                break;
            }
        }
    }

    #[test]
    fn no_story_names_an_enemy_who_stays_hidden(skirmish in skirmishes()) {
        let scenario = skirmish.scenario();
        let voice = Voice::new(&scenario, Language::English);
        each_step(&skirmish, |&BattleStep { events, after, .. }| {
            for hidden in after.fighters.iter().filter(|it| it.is(Condition::Hidden)) {
                for side in after.sides().filter(|&side| side != hidden.side()) {
                    for line in events.iter().filter_map(|event| voice.tell(event, Some(side))) {
                        assert!(!format!("{line:?}").contains(hidden.name()), "{line:?}");
                    }
                }
            }
        });
    }

    #[test]
    fn a_blow_from_hiding_is_told_without_name_or_figures(skirmish in skirmishes()) {
        let scenario = skirmish.scenario();
        let voice = Voice::new(&scenario, Language::English);
        each_step(&skirmish, |&BattleStep { before, events, .. }| {
            for event in events {
                let BattleEvent::Fighter(who, FighterEvent::Blow(blow)) = &event.what else { continue };
                let attacker = before.fighter(*who);
                let victim = before.fighter(blow.target);
                let line = voice.tell(event, Some(victim.side())).expect("a blow is felt");
                let shown = [line.text.contains(attacker.name()), !line.detail.is_empty()];
                assert_eq!(shown, [!attacker.is(Condition::Hidden); 2], "{line:?}");
                assert!(line.text.contains(victim.name()), "{line:?}");
            }
        });
    }

    #[test]
    fn each_announced_blow_is_heard_of_by_name_or_without(skirmish in skirmishes()) {
        skirmish.play(|battle| {
            for id in battle.awaited().filter(|_| battle.phase() == Phase::Defenses) {
                let me = battle.scene().fighter(id);
                let view = battle.view(Some(me.side()));
                let ids = |view| defense::threats(view, me).into_iter().map(|threat| threat.id);
                let (nameless, named): (Vec<_>, Vec<_>) = ids(battle.view(None))
                    .partition(|blow| battle.scene().fighter(blow.attacker).is(Condition::Hidden));
                assert_eq!((view.nameless_blows_at(me), ids(view).collect()), (nameless, named));
            }
        });
    }

    #[test]
    fn blind_declaration_keeps_orders_secret_until_all_are_in(skirmish in skirmishes()) {
        let blind = skirmish.scenario().with_edits(|file| {
            file.rules.set("declaration".to_owned(), "Blind".to_owned());
        });
        let blind = blind.expect("a house rule");
        RandomPlayer::of(&blind).play(blind.battle(), |battle| {
            let scene = battle.scene();
            for me in scene.fighters.iter().filter(|_| declaring(battle).is_some()) {
                let view = battle.view(Some(me.side()));
                let heard = |other: &Fighter| view.orders_of(scene.fighter(other.id)).count();
                for other in &scene.fighters {
                    let given = scene.plan(other.id).orders.len();
                    assert_eq!(heard(other), if other.is_enemy_of(me) { 0 } else { given });
                }
                assert!(view.nameless_blows_at(me).is_empty());
            }
        });
    }
}
