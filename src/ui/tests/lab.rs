//! The lab's editor, and its answers.

use super::*;
use crate::{
    board::Facing,
    scenario::file::ScenarioFile,
    ui::services::{
        files::{ChooseFile, FileAction},
        navigation::{OpenBattle, OpenInLab},
        notices::Notify,
    },
};

const PAIR: &str = r#"(size: (12, 9), fighters: [
    (name: "Ana", side: "Blues", at: (4, 4), facing: East, weapons: [(name: "Sabre", attack: 40)]),
    (name: "Bruno", side: "Reds", at: (5, 4), facing: West, shield: 40),
])"#;

fn in_the_lab(text: &str, tab: &str) -> Tester {
    let mut player = Tester::of(text);
    let mut lab = LabScreen::default();
    assert!(lab.load(player.session().scenario.file.clone()));
    player.0.state_mut().lab = Some(lab);
    player.settle().click(tab);
    player
}

fn file(player: &Tester) -> &ScenarioFile {
    &player.app().lab.as_ref().expect("the lab").editor.bench.file
}

#[test]
fn a_stroke_of_terrain_is_one_step_of_undo() {
    let mut player = in_the_lab(PAIR, "Set-up");
    player.click("Wall").drag((1, 1), (4, 1));
    assert_eq!(file(&player).map.as_ref().expect("a drawn map")[1], ".####.......");
    assert_eq!(file(player.control(Key::Z)).map, None);
    assert!(file(player.control(Key::Y)).map.is_some());
}

#[test]
fn the_work_of_an_earlier_run_is_not_undone_and_not_taken_for_a_copy() {
    let mut lab = LabScreen::default();
    let file = Scenario::parse("", PAIR).expect("sound").file;
    lab.editor.bench.resume(file.clone());
    assert!(!lab.editor.bench.can_undo() && lab.editor.bench.own_work().is_some());
    lab.load(file);
    assert_eq!(lab.editor.bench.own_work(), None);
}

#[test]
fn a_fighter_is_dragged_turned_copied_and_deleted() {
    let mut player = in_the_lab(PAIR, "Set-up");
    player.drag((5, 4), (8, 2)).press(&[Key::E, Key::D]);
    let [_, bruno, copy] = &file(&player).fighters[..] else { panic!("three fighters") };
    assert_eq!((bruno.at, bruno.facing), (Cell::new(8, 2), Facing::NorthWest));
    assert!(copy.name == "Bruno 2" && copy.at.touches(bruno.at));
    assert_eq!(file(player.press(&[Key::Delete])).fighters.len(), 2);
}

#[test]
fn an_impossible_set_up_is_marked_and_cannot_be_played() {
    let mut player = in_the_lab(PAIR, "Set-up");
    player.click("Water").click_cell(5, 4).click("Play from here");
    assert!(player.sees("Bruno") && player.sees("water") && player.outbox().is_empty());
    let ring = crate::view::BoardMark::Ring(Cell::new(5, 4), crate::view::Rgba8::BLOOD);
    assert!(player.app().cx.marks.contains(&ring));
    let asked = player.control(Key::Z).click("Play from here").sent();
    assert!(matches!(asked[..], [OpenBattle::Play(_)]));
}

#[test]
fn the_chance_overlay_shows_the_back_and_follows_a_turn() {
    let mut player = in_the_lab(PAIR, "Overlays");
    // 50 + 40 − 40 from the front and the sides, and half the shield from behind.
    assert_eq!(player.app().cx.tint.cells.len(), 8);
    assert!(player.sees("50%") && player.sees("70%"));
    assert!(player.point_at(6, 4).sees("Defence halved from behind: + 20"));
    player.click_cell(5, 4).press(&[Key::E; 4]);
    assert!(!player.point_at(6, 4).sees("Defence halved from behind"));
    assert!(player.point_at(9, 4).sees("out of reach"));
}

#[test]
fn every_overlay_has_a_legend_a_reason_and_a_picture() {
    let mut player =
        in_the_lab(include_str!("../../../assets/lab/01-practice-yard.ron"), "Overlays");
    for overlay in ["Chance to hit", "Expected damage", "Aim", "Sight", "Hiding", "Moves", "Danger"]
    {
        assert!(!player.click(overlay).app().cx.tint.cells.is_empty(), "{overlay}");
        assert!(player.point_at(15, 7).sees("(15, 7) · road"), "{overlay}");
        player.click("Save as a picture…");
        let asked = player.sent();
        assert!(matches!(asked[..], [ChooseFile(FileAction::Write(_))]), "{overlay}");
    }
}

#[test]
fn the_odds_stand_side_by_side() {
    let player = in_the_lab(PAIR, "Odds");
    for text in ["50%", "60%", "30%", "Halved for a called shot: − 20", "Chance by distance"] {
        assert!(player.sees(text), "{text}");
    }
}

#[test]
fn with_no_blow_to_weigh_the_odds_show_no_empty_table_or_plot() {
    let player =
        in_the_lab(&PAIR.replace("facing: East,", "facing: East, hp: 9, wounds: 9,"), "Odds");
    assert!(player.sees("All-out") && !player.sees("Chance to fell"));
    assert!(!player.sees("Chance by distance"));
}

#[test]
fn a_comparison_runs_in_the_background_and_a_battle_of_it_can_be_watched() {
    let mut player = in_the_lab(PAIR, "Simulate");
    player.click("Compare").click("Run the battles");
    while player.settle().sees("Stop, and") {}
    assert!(
        player.sees("1000 battles")
            && player.sees("Defence from behind = 0%")
            && player.sees("noise")
    );
    assert!(player.sees("Lost\norders") && player.sees("Where fighters fell"));
    let asked = player.click("Watch battle number").sent();
    let [OpenBattle::Play(battle)] = &asked[..] else { panic!("{asked:?}") };
    assert!(battle.file.seed.is_some() && !battle.control.contains(&crate::Controller::Human));
}

#[test]
fn a_failing_test_says_why_and_opens_at_its_round() -> std::io::Result<()> {
    let folder = tempfile::tempdir()?;
    let with_rounds =
        |hp| PAIR.replace("\n])", &format!(r#"], rounds: [(), (expect: [Hp("Ana", {hp})])])"#));
    std::fs::write(folder.path().join("right.ron"), with_rounds(11))?;
    std::fs::write(folder.path().join("wrong.ron"), with_rounds(3))?;
    let mut player = in_the_lab(PAIR, "Tests");
    player.0.state_mut().lab.as_mut().expect("the lab").run_tests(folder.path().to_owned());
    while !player.settle().sees("passed") {}
    assert!(player.sees("1 passed, 1 failed") && player.sees("actual Hp(11)"));
    let asked = player.click("Open at round 2").outbox().take();
    assert!(matches!(asked[..], [OpenBattle::Replay(_, crate::Round(2))]));
    assert!(matches!(player.sent()[..], [Notify::Warning(_)]));
    Ok(())
}

#[test]
fn a_pasted_stat_block_joins_the_set_up_and_the_roster() {
    let mut player = in_the_lab(PAIR, "Set-up");
    player.click("+ Add a fighter");
    player.0.get_by_role(egui::accesskit::Role::MultilineTextInput).focus();
    player.settle().write("Ogro\nCON 18, FR 20, DEX 9, AGI 8\nPVs 25, IP 3\nClava 50/30 dano 2d6");
    let ogre = file(player.click("Add this fighter")).fighters[2].clone();
    assert_eq!((ogre.name.as_str(), ogre.str, ogre.hp), ("Ogro", Some(20), Some(25)));
    player.click("Keeps it in the roster, for other battles").click("+ Add a fighter");
    assert_eq!(player.app().cx.roster.fighters[0].weapons, ogre.weapons);
}

#[test]
fn each_example_answers_its_question() {
    for (example, answer) in [
        ("What is a back attack worth?", "↓ Defence from behind"),
        ("From what distance does aiming pay?", "Aiming pays at"),
        ("What bonus balances the all-out attack?", "The balance lies between"),
        ("From which cell is the ambush best?", "Iara: starting cell = ("),
    ] {
        let mut player = in_the_lab(PAIR, "Simulate");
        let asked = player.click(example).sent();
        let [OpenInLab::SetUp(file)] = &asked[..] else { panic!("{asked:?}") };
        let lab = player.0.state_mut().lab.as_mut().expect("the lab");
        lab.load(ScenarioFile::clone(file));
        lab.ask_example(Language::English);
        while !player.settle().sees(answer) {
            assert!(player.sees("Stop, and"), "{example}");
        }
    }
}

#[test]
fn a_room_is_one_drag_and_one_step_of_undo() {
    let mut player = in_the_lab(PAIR, "Set-up");
    player.click("Drag a room, with walls round it").drag((7, 1), (10, 3));
    let rows = file(&player).map.clone().expect("a drawn map");
    assert_eq!([&rows[1], &rows[3]], [".......####."; 2]);
    assert_eq!(rows[2].matches('#').count(), 2);
    assert_eq!(file(player.control(Key::Z)).map, None);
}

#[test]
fn a_typed_list_of_monsters_is_placed_with_a_click_each() {
    let mut player = in_the_lab(PAIR, "Set-up");
    player.click("+ Add a fighter").write("2 skeletons, ogre").press(&[Key::Enter]);
    player.click_cell(9, 4).click_cell(9, 6).click_cell(4, 8).click_cell(0, 0);
    let placed: Vec<_> = file(&player).fighters[2..]
        .iter()
        .map(|it| (&*it.name, &*it.side, it.at, it.facing))
        .collect();
    assert_eq!(
        placed,
        [
            ("Skeleton 1", "Reds", Cell::new(9, 4), Facing::West),
            ("Skeleton 2", "Reds", Cell::new(9, 6), Facing::West),
            ("Ogre", "Reds", Cell::new(4, 8), Facing::North),
        ]
    );
}

#[test]
fn a_power_and_an_item_are_made_in_the_window() {
    let mut player = in_the_lab(PAIR, "Set-up");
    player.click("Own powers and items").click("+ New power").click("+ New item");
    let bench = &player.app().lab.as_ref().expect("the lab").editor.bench;
    assert_eq!((bench.file.powers.len(), bench.file.items.len()), (1, 1));
    assert!(bench.playable().is_some());
}

#[test]
fn the_roster_keeps_a_fighters_wounds() {
    let mut player = in_the_lab(&PAIR.replace("facing: East,", "wounds: 4,"), "Set-up");
    player.click("Keeps it in the roster, for other battles");
    assert_eq!(player.app().cx.roster.fighters[0].wounds, 4);
}
