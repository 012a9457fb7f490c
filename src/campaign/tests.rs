//! A small campaign, played by setting its battles' ends.

use super::*;
use crate::{
    combat::Outcome,
    lab::batch::Progress,
    language::Language,
    rules::{Hp, Seed, SideId},
    scenario::{BadFile, Scenario, SourceText},
};

const TWO_ROADS: &str = r#"(version: 2, name: {"en": "Two roads"}, side: "Us", chapters: [
    (id: "start", joins: ["Ana", "Bia", "Caio"], points: 10, rest: 3, loot: ["Placas", "Healing potion"],
     next: [(to: "left", choice: {"en": "Left"}), (to: "right", choice: {"en": "Right"})],
     battle: (size: (9, 4), fighters: [
        (name: "Ana", like: "Swordsman", side: "Us", at: (0, 0), items: ["Healing potion"]),
        (name: "Bia", like: "Archer", side: "Us", at: (0, 1)),
        (name: "Caio", like: "Guard", side: "Us", at: (0, 2)),
        (like: "Wolf", side: "Them", at: (8, 0))])),
    (id: "left", battle: (size: (9, 4), deploy: {"Us": ((0, 0), (1, 3))}, fighters: [(like: "Wolf", side: "Them", at: (8, 0))])),
    (id: "right", battle: (size: (9, 4), deploy: {"Us": ((0, 0), (1, 3))}, goals: {"Us": [Fell(who: "Bear")]},
        fighters: [(like: "Bear", side: "Them", at: (8, 0))])),
])"#;

fn parsed(text: &str) -> Result<Campaign, BadFile> {
    Campaign::from_source(SourceText::from_text("campaign", text))
}

/// Ends the first battle with Ana, Bia and Caio at these hit points.
fn after_the_first_battle(winner: usize, left: [i32; 3]) -> Journey {
    let mut journey = Journey::begin(&parsed(TWO_ROADS).expect("a campaign"), Seed(1), false);
    journey.march();
    let scenario = journey.battle().expect("a battle");
    let mut end = scenario.opening.clone();
    for (fighter, hp) in end.fighters.iter_mut().zip(left) {
        fighter.health.current = Hp(hp);
    }
    end.fighters[0].gear.pack.clear();
    journey.conclude(&scenario, &end, Outcome::Victory(SideId(winner)));
    journey
}

#[test]
fn the_dead_stay_dead_wounds_take_time_and_loot_comes() {
    let mut journey = after_the_first_battle(0, [12, -3, -5]);
    let band: Vec<_> = journey
        .band
        .iter()
        .map(|it| (it.sheet.name.as_str(), it.sheet.wounds, it.points))
        .collect();
    // Ana has 20 hit points, and Bia 14, of which she is left 1.
    assert_eq!(band, [("Ana", 8 - 3, 10), ("Bia", 13 - 3, 10)]);
    assert_eq!(journey.fallen, ["Caio"]);
    assert!(journey.band[0].sheet.items.is_empty());
    journey.take_road(1);
    journey.give(0, 0);
    assert_eq!(journey.stash, ["Healing potion", "Leather"]);
    assert!(journey.has_useful_loot());
    journey.give(0, 1);
    assert!(!journey.has_useful_loot(), "nobody wants the cast-off leather");

    journey.march();
    assert_eq!(journey.leg, Leg::Camp, "two are too few");
    let newcomer = |name: &str| {
        let mut member = callings(Language::English).remove(0);
        member.sheet.name = name.into();
        member
    };
    for name in ["Caio", "Davi", "Edu"] {
        journey.enlist(newcomer(name));
    }
    journey.march();
    let scene = journey.battle().expect("a battle").opening;
    let cast: Vec<_> =
        scene.fighters.iter().map(|it| (it.name(), it.hp().0, it.ip.plain.0)).collect();
    assert_eq!(cast, [("Ana", 15, 5), ("Bia", 4, 1), ("Davi", 20, 1), ("Bear", 34, 2)]);
}

#[test]
fn a_defeat_costs_nothing_and_brings_new_dice() {
    let mut journey = after_the_first_battle(1, [-5; 3]);
    assert_eq!((journey.leg, journey.defeats, journey.fallen.len()), (Leg::Camp, 1, 0));
    let lost = journey.battle_seed();
    journey.march();
    assert_ne!(journey.battle_seed(), lost);
}

#[test]
fn attack_and_defence_are_bought_apart_and_a_bow_costs_double() {
    let mut band = after_the_first_battle(0, [20, 14, 17]).band;
    band[0].raise(Training::Attack(0), 4);
    band[0].raise(Training::Defense(0), 99);
    let values =
        |member: &Member| [Training::Attack(0), Training::Defense(0)].map(|it| member.value(it));
    assert_eq!((values(&band[0]), band[0].points), ([64, 61], 0));
    band[0].lower(Training::Attack(0), 99);
    assert_eq!((values(&band[0]), band[0].points), ([60, 61], 4));
    band[1].raise(Training::Attack(0), 99);
    assert_eq!(band[1].value(Training::Attack(0)), 55);
    assert!(!band[1].trainings().contains(&Training::Defense(0)));
}

#[test]
fn a_save_opens_as_it_was_and_a_damaged_one_is_refused() -> std::io::Result<()> {
    let mut journey = after_the_first_battle(0, [12, 3, 9]);
    journey.take_road(0);
    journey.band[0].raise(Training::Dodge, 3);
    let (file, text) = (tempfile::NamedTempFile::new()?, journey.text().expect("a small file"));
    let opened = |text: &str| std::fs::write(&file, text).map(|()| Journey::open(file.path()).ok());
    assert_eq!(opened(&text)?, Some(journey));
    for damaged in [
        &text[..text.len() / 2],
        &text.replace("chapter: 1", "chapter: 9"),
        &text.replacen("Leather", "Silk", 1),
    ] {
        assert_eq!(opened(damaged)?, None);
    }
    Ok(())
}

#[test]
fn a_fault_is_reported_on_its_own_line() {
    for (right, wrong, line, words) in [
        (r#"who: "Bear""#, r#"who: "Boar""#, 10, "Did you mean `Bear`?"),
        (r#"to: "left""#, r#"to: "start""#, 3, "no later chapter `start`"),
        ("((0, 0), (1, 3))", "((0, 0), (0, 3))", 9, "6 free cells"),
        (r#"["Ana", "#, r#"["Wolf", "#, 2, "no fighter `Wolf`"),
        (r#"(like: "Bear""#, r#"(name: "Bia", like: "Bear""#, 11, "Bia"),
        ("Placas", "Gold", 2, "`Gold`"),
    ] {
        let report = parsed(&TWO_ROADS.replacen(right, wrong, 1)).expect_err(wrong).to_string();
        assert!(
            report.contains(&format!("campaign:{line}:")) && report.contains(words),
            "{report}"
        );
    }
}

#[test]
fn a_campaign_given_as_a_battle_is_named_as_one() {
    let refused = Scenario::from_source(SourceText::from_text("roads.ron", TWO_ROADS));
    let report = refused.expect_err("no battle").to_string();
    assert!(report.contains("this is a campaign"), "{report}");
}

#[test]
fn the_computer_finishes_the_bundled_campaign_about_half_the_time() {
    let campaign = Campaign::bundled();
    let report = play_many(&campaign, 200, Seed(0), &Progress::default()).expect("sound battles");
    assert!((60..=140).contains(&report.finished), "{report:?}");
    assert!(report.chapters.iter().all(|it| it.played > 0), "{report:?}");
    for chapter in campaign.chapters() {
        let texts = [&chapter.story, &chapter.after];
        assert!(texts.iter().all(|it| it.text(Language::English) != it.text(Language::Portuguese)));
    }
}

#[test]
fn a_campaign_and_its_progress_in_format_2_still_open() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/2/campaign");
    let campaign = Campaign::open(&folder.join("two-roads.ron")).expect("a campaign");
    assert_eq!(
        (campaign.name(Language::English).as_str(), campaign.chapters().len()),
        ("Two roads", 3)
    );
    let journey = Journey::open(&folder.join("progress.ron")).expect("a journey");
    let band: Vec<_> = journey.band.iter().map(|it| (it.sheet.name.as_str(), it.points)).collect();
    assert_eq!((journey.won, journey.chapter().id.as_str()), (1, "mill"));
    assert_eq!(band, [("Rui", 10), ("Berta", 10), ("Téo", 10)]);
    assert!(journey.battle().is_ok() && journey.stash == ["Healing potion"]);
}
