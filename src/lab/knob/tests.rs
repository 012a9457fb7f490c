//! Every knob changes the value that it names.

use super::*;
use crate::{chronicle::Voice, language::Language};

fn duel() -> Scenario {
    Scenario::parse("duel", include_str!("../../../benches/duel.ron")).expect("a scenario")
}

#[test]
fn every_knob_goes_where_it_is_turned_and_has_words() {
    let duel = duel();
    for knob in Knob::all(&duel) {
        let values = match knob.domain() {
            KnobDomain::Numbers(range) => {
                [*range.start(), *range.end()].map(KnobValue::Number).into()
            }
            KnobDomain::Choices(choices) => choices,
        };
        assert!(values.len() > 1, "{knob:?}");
        for value in values {
            let changed = knob.apply(&duel, value).expect("a value of its domain");
            assert_eq!(knob.current(&changed), Some(value), "{knob:?}");
            for language in Language::ALL {
                assert!(!Voice::new(&duel, language).setting(knob, value).contains("knob-"));
            }
        }
    }
}

#[test]
fn a_value_or_a_fighter_that_is_not_there_is_refused() {
    let hp = |fighter| Knob::Stat(FighterId(fighter), FighterStat::Hp);
    assert!(hp(0).apply(&duel(), KnobValue::Number(0)).is_err());
    assert!(hp(0).apply(&duel(), KnobValue::Choice("true")).is_err());
    assert!(hp(2).apply(&duel(), KnobValue::Number(5)).is_err());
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
