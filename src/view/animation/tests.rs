//! Each way in which a blow can end looks and sounds different.

use super::*;
use crate::{play::Session, rules::SideId, scenario::Scenario, view::art::EffectShape};

/// The beat in which Ana strikes Bia with these dice, as Bia's side sees it.
fn beat(ana: &str, bia: &str, dice: &str) -> BeatAnimation {
    let text = format!(
        r#"(version: 2, size: (9, 1), fighters: [(name: "Ana", side: "A", at: (0, 0), facing: East, {ana}),
            (name: "Bia", side: "B", at: (1, 0), hp: 12, conditions: [Alert], {bia})],
            rounds: [(initiative: {{"Ana": 9, "Bia": 1}}, orders: [("Ana", Attack(target: "Bia"))], dice: {{"Ana": [{dice}]}})])"#
    );
    let session =
        Session::new(Scenario::parse("test", &text).unwrap_or_else(|bad| panic!("{bad}")))
            .unwrap_or_else(|bad| panic!("{bad}"));
    let animations = session.frames().windows(2).map(|pair| {
        BeatAnimation::new(
            pair[0].scene(),
            pair[1].scene().clone(),
            &session.events()[pair[0].events()..pair[1].events()],
            Some(SideId(1)),
        )
    });
    animations.into_iter().find(|it| !it.callouts.is_empty()).expect("a blow")
}

const SWORD: &str = r#"weapons: [(name: "Long sword", attack: 40)]"#;

#[test]
fn seven_endings_have_seven_looks_and_sounds() {
    let endings = [
        (
            r#"facing: West, weapons: [(name: "Sabre", defense: 50)]"#,
            "80",
            EffectShape::Sparks,
            Cue::Steel,
        ),
        ("facing: West, shield: 50", "80", EffectShape::Shield, Cue::Wood),
        ("facing: West, dodge: 50", "80", EffectShape::Streaks, Cue::Step),
        ("facing: West, ip: 6", "50, 3", EffectShape::Hoop, Cue::Armor),
        ("facing: West", "50, 3", EffectShape::Slash, Cue::Wound),
        ("facing: West", "2, 3", EffectShape::Slash, Cue::Critical),
        ("facing: West, wounds: 10", "50, 3", EffectShape::Cloud, Cue::Fall),
    ];
    for (bia, dice, shape, cue) in endings {
        let mut beat = beat(SWORD, bia, dice);
        assert_eq!(beat.flourishes.last().map(|it| it.shape), Some(shape), "{bia}");
        assert_eq!(beat.advance(f32::INFINITY).last(), Some(&cue), "{bia}");
    }
}

#[test]
fn a_blow_from_behind_is_called_out() {
    let is_called =
        |bia| beat(SWORD, bia, "99").callouts.iter().any(|(_, it, _)| *it == Callout::FromBehind);
    assert_eq!(["facing: East", "facing: West"].map(is_called), [true, false]);
}

#[test]
fn a_blow_from_hiding_does_not_show_where_it_came_from() {
    let beat = beat(&format!("conditions: [Hidden], {SWORD}"), "facing: East", "50, 3");
    assert!(beat.strikes.is_empty() && beat.responses.iter().all(|it| it.direction == Vec2::ZERO));
}
