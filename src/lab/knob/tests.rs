//! Every knob changes the value that it names.

use super::*;
use crate::{
    board::Cell,
    chronicle::Voice,
    language::Language,
    rules::{Dice, ForbiddenOrders},
};

fn duel() -> Scenario {
    Scenario::parse("duel", include_str!("../../../benches/duel.ron")).expect("a scenario")
}

fn yard() -> Scenario {
    Scenario::open("practice-yard").expect("a scenario")
}

#[test]
fn every_knob_goes_where_it_is_turned_and_has_words() {
    let yard = yard();
    for knob in Knob::all(&yard) {
        let values = match knob.domain() {
            KnobDomain::Numbers(range) => {
                [*range.start(), *range.end()].map(KnobValue::Number).into()
            }
            KnobDomain::Choices(choices) => choices,
            KnobDomain::Dice => [Dice::new(1, 2), Dice::new(3, 6)].map(KnobValue::Dice).into(),
            KnobDomain::Cells => [Cell::new(0, 0), Cell::new(5, 6)].map(KnobValue::Cell).into(),
            KnobDomain::Orders => {
                [ForbiddenOrders::NONE, ForbiddenOrders::candidates()].map(KnobValue::Orders).into()
            }
        };
        assert!(values.len() > 1, "{knob:?}");
        for value in values {
            let changed = apply(&yard, &[(knob, value)]).expect("a value of its domain");
            assert_eq!(knob.current(&changed), Some(value), "{knob:?}");
            for language in Language::ALL {
                assert!(!Voice::new(&yard, language).setting(knob, value).contains("knob-"));
            }
        }
    }
}

#[test]
fn a_value_or_a_fighter_that_is_not_there_is_refused() {
    let hp = |fighter, value| {
        apply(&duel(), &[(Knob::Stat(FighterId(fighter), FighterStat::Hp), value)])
    };
    assert!(hp(0, KnobValue::Number(0)).is_err());
    assert!(hp(0, KnobValue::Choice("true")).is_err());
    assert!(hp(2, KnobValue::Number(5)).is_err());
}

#[test]
fn flags_spell_knobs() {
    let parse = |text| Knob::parse(&duel(), text).ok();
    let sailors = |stat| Some(Knob::Stat(FighterId(1), stat));
    assert_eq!(parse("rear_arc"), Some(Knob::Rule(RuleName::RearArc)));
    assert_eq!(parse("navy.player"), Some(Knob::Player(SideId(1))));
    assert_eq!(parse("Sailor.ip"), sailors(FighterStat::Ip));
    assert_eq!(parse("Sailor.attack"), sailors(FighterStat::Attack(0)));
    assert_eq!(parse("Sailor.sabre.defense"), sailors(FighterStat::Defense(0)));
    assert_eq!(["Sailor", "Sailor.Axe.attack", "Navy.hp", "Sailor.luck"].map(parse), [None; 4]);
}

#[test]
fn knobs_have_portuguese_names() {
    let parse = |text| Knob::parse(&yard(), text).ok();
    let claras = |stat| Some(Knob::Stat(FighterId(1), stat));
    assert_eq!(parse("Clara.alcance"), claras(FighterStat::Range(0)));
    assert_eq!(parse("clara.Adaga.dano"), claras(FighterStat::Damage(1)));
    assert_eq!(parse("Clara.posição"), claras(FighterStat::At));
    assert_eq!(parse("Guarnição.jogador"), Some(Knob::Player(SideId(1))));
    assert_eq!(["Ana.range", "Clara.Dagger.range"].map(parse), [None; 2]);
    for rule in RuleName::iter() {
        let label = Voice::new(&yard(), Language::Portuguese).knob(Knob::Rule(rule));
        assert_eq!(RuleName::meant(&label), Some(rule), "{label}");
    }
}

#[test]
fn two_fighters_can_swap_cells() {
    let duel = duel();
    let at = |fighter| Knob::Stat(FighterId(fighter), FighterStat::At);
    let [first, second] = [0, 1].map(|fighter| at(fighter).current(&duel).expect("a cell"));
    assert!(matches!(apply(&duel, &[(at(0), second)]), Err(Fault::SharedCell { .. })));
    assert!(apply(&duel, &[(at(0), second), (at(1), first)]).is_ok());
}

#[test]
fn sweeps_are_read_in_every_form() {
    let values = |text| {
        let values = Axis::parse(&yard(), text).ok()?.values;
        Some(values.iter().map(KnobValue::to_string).collect::<Vec<_>>().join(" "))
    };
    for (text, expected) in [
        ("Ana.attack=30..50:10", "30 40 50"),
        ("all_out_attack=-1..1", "-1 0 1"),
        ("Ana.damage=1d6-1..1d6+1", "1d6-1 1d6 1d6+1"),
        ("Ana.dano=1d6,2d6", "1d6 2d6"),
        ("Clara.range=(10,20),15/30,5", "(10, 20) (15, 30) 5"),
        ("Ana.at=(0,0),(1, 0)", "(0, 0) (1, 0)"),
        ("Ana.at=(12,7)..(15,7)", "(12, 7) (13, 7) (15, 7)"),
        ("Ana.facing=leste,south-west", "East SouthWest"),
        ("forbid=[],[AllOut,Disarm]", "[] [Disarm, AllOut]"),
    ] {
        assert_eq!(values(text).as_deref(), Some(expected), "{text}");
    }
    assert_eq!(["Ana.damage=1d6..1d8", "Ana.damage", "Ana.at=1,2"].map(values), [None, None, None]);
}

#[test]
fn a_sweep_of_cells_covers_the_map_and_keeps_an_ambusher_out_of_sight() {
    let whole = Axis::parse(&yard(), "Clara.at").expect("a sweep");
    let cells = whole.cells().expect("cells");
    assert!(
        whole.spacing > 1 && cells.iter().any(|it| it.x > 22) && cells.iter().any(|it| it.y > 12)
    );

    let ambush = Scenario::open("road-ambush").expect("a bundled battle");
    let sergeant =
        ambush.opening.fighters.iter().find(|it| it.name() == "Sergeant").expect("he is there");
    let sight = crate::lab::overlay::cell_sight(&ambush.opening, sergeant.id);
    for cell in Axis::parse(&ambush, "Iara.at").expect("a sweep").cells().expect("cells") {
        assert_eq!(sight(cell).hiding, crate::lab::overlay::Hiding::Safe);
    }
}
