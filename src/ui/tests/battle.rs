//! The panels of the battle screen.

use egui::accesskit::Role;

use super::*;
use crate::{
    play::Turn,
    scenario::bundled,
    ui::{
        screens::start::StartScreen,
        services::navigation::{OpenBattle, OpenDialog},
    },
};

/// Ana is always the faster, so she hears both enemies before she chooses.
const OUTNUMBERED: &str = r#"(size: (12, 8), seed: 1, control: {"Reds": Simple}, fighters: [
    (name: "Ana", side: "Blues", at: (4, 4), facing: East, agi: 25, hp: 60,
     weapons: [(name: "Sabre", attack: 40, defense: 40)]),
    (name: "Bruno", side: "Reds", at: (5, 4), facing: West, agi: 5, hp: 60,
     weapons: [(name: "Sabre", attack: 30, defense: 25)]),
    (name: "Caio", side: "Reds", at: (5, 5), facing: West, agi: 5, hp: 60,
     weapons: [(name: "Knife", attack: 20, defense: 20)]),
])"#;

#[test]
fn the_initiative_list_shows_what_each_has_declared() {
    let player = Tester::of(OUTNUMBERED);
    assert!(player.sees("Bruno · attacks Ana") && player.sees("Ana · your order?"));
}

#[test]
fn the_sheet_of_a_lifeless_fighter_calls_it_destroyed() {
    let bones = OUTNUMBERED.replace("at: (5, 5),", "at: (5, 5), lifeless: true, wounds: 60,");
    let mut player = Tester::of(&bones);
    assert!(player.hover("Caio · destroyed").sees("\u{a0}destroyed"));
}

#[test]
fn pointing_at_an_enemy_shows_every_step_of_the_odds() {
    let mut player = Tester::of(OUTNUMBERED);
    player.point_at(5, 4);
    for text in
        ["Attacks Bruno", "65%", "Base: 50", "Sabre: + 40", "Parry: − 25", "1d6+2 against IP 0"]
    {
        assert!(player.sees(text), "{text}");
    }
}

#[test]
fn pointing_at_a_cell_shows_the_metres_and_who_could_charge() {
    let mut player = Tester::of(OUTNUMBERED);
    player.point_at(1, 3);
    assert!(
        player.sees("Walks 3.5 m")
            && player.sees("Open next round to a charge from Bruno and Caio.")
    );
}

#[test]
fn a_charge_is_feared_from_where_the_enemy_is_going() {
    let mut player = Tester::of(
        r#"(size: (40, 3), control: {"Reds": Simple}, fighters: [
        (name: "Ana", side: "Blues", at: (0, 1), agi: 30), (name: "Bruno", side: "Reds", at: (39, 1))])"#,
    );
    player.press(&[Key::Minus; 4]);
    // He walks 10 m to column 29, and from there a charge reaches column 18.
    assert!(player.point_at(18, 1).sees("Open next round to a charge from Bruno."));
    assert!(player.point_at(17, 1).sees("next round no enemy in sight is within a charge"));
}

#[test]
fn a_dropped_weapon_is_picked_up_from_underfoot() {
    let mut player = Tester::of(OUTNUMBERED);
    player.press(&[Key::Tab]).click("Drop: Sabre").click_cell(4, 4);
    assert_eq!(player.orders()[1], r#"PickUp(thing:"Sabre",at:(4,4))"#);
}

#[test]
fn a_click_on_a_far_door_walks_up_to_it() {
    let mut player = Tester::of(
        r#"(map: [".....+.."], fighters: [
        (name: "Ana", side: "Blues", at: (0, 0)), (name: "Bruno", side: "Reds", at: (7, 0))])"#,
    );
    assert!(player.point_at(5, 0).sees("Walks 4 m"));
}

#[test]
fn an_order_that_is_not_allowed_says_why() {
    let mut player = Tester::of(
        r#"(size: (30, 5), control: {"Reds": Simple}, fighters: [
        (name: "Archer", side: "Blues", at: (0, 0), agi: 0, weapons: [(name: "Short bow")]),
        (name: "Guard", side: "Blues", at: (7, 0), agi: 30),
        (name: "Far", side: "Reds", at: (6, 4), agi: 30),
        (name: "Near", side: "Reds", at: (8, 0), agi: 30)])"#,
    );
    player.hover("Aim");
    assert!(player.sees("a fight is 7 m away, and aiming needs 10"));
    assert_eq!(player.click("Aim").click_cell(6, 4).orders(), [r#"Attack(target:"Far")"#]);
}

#[test]
fn a_click_on_a_panel_never_reaches_the_board_under_it() {
    let mut player = Tester::of(OUTNUMBERED);
    player.press(&[Key::Plus; 8]);
    for panel in [Pos2::new(900.0, 400.0), Pos2::new(100.0, 330.0), Pos2::new(700.0, 12.0)] {
        assert!(player.app().cx.camera.cell_at(bevy::math::vec2(panel.x, panel.y)).is_some());
        assert!(player.click_at(panel).click_at(panel).orders().is_empty());
    }
    assert_eq!(player.click_cell(5, 4).orders(), [r#"Attack(target:"Bruno")"#]);
}

#[test]
fn a_defence_can_be_shared_by_hand_and_the_chances_follow() {
    let mut player = Tester::of(OUTNUMBERED);
    player.press(&[Key::F]).click_cell(5, 4);
    // By default all 40 meets the sabre: 50 + 30 − 40, and 50 + 20 for the knife.
    assert!(player.sees("How does Ana defend?") && player.sees("40%") && player.sees("70%"));
    let row = player.0.get_by_role_and_label(Role::Label, "Caio").rect().center().y;
    let mut sliders = player.0.get_all_by_role(Role::Slider).map(|it| it.rect());
    let knife = sliders.find(|it| it.y_range().contains(row)).expect("a slider for each blow");
    drop(sliders);
    player.click_at(knife.left_center() + vec2(149.0, 0.0));
    assert!(player.sees("80%") && player.sees("30%"));
    player.click("Confirm");
    let saved = player.session().save().expect("a save").text;
    assert!(saved.contains(r#""Ana": [[(against: "Caio", with: Parry, value: 40)]]"#), "{saved}");
}

#[test]
fn undo_and_redo_go_back_and_forth_between_choices() {
    let mut player = Tester::of(OUTNUMBERED);
    assert!(player.click_cell(5, 4).caption().contains("Round 2"));
    let events = player.session().events().to_vec();
    assert!(player.control(Key::Z).caption().contains("Round 1"));
    assert_eq!(player.control(Key::Y).session().events(), events);
    assert_eq!(player.control(Key::Z).click_cell(5, 4).session().events(), events);
}

#[test]
fn a_replay_steps_back_by_round_and_plays_on_from_there() {
    let mut player = Tester::of(OUTNUMBERED);
    player.click_cell(5, 4).click_cell(5, 4).press(&[Key::R, Key::ArrowUp, Key::ArrowUp]);
    assert!(player.caption().ends_with("Round 2 · Replay"), "{}", player.caption());
    assert_eq!(player.session().scene().round.0, 3);
    assert!(player.press(&[Key::Enter]).caption().ends_with("Round 2 · Ana to choose"));
    assert_eq!(player.session().scene().round.0, 2);
}

#[test]
fn every_bundled_battle_can_be_played_to_its_end_screen_by_advice() {
    for ((name, text), language) in bundled::all().zip(Language::ALL.into_iter().cycle()) {
        let mut player = Tester::speaking(text, language);
        while !matches!(player.session().turn(), Turn::Over(_)) {
            let frames = player.session().frames().len();
            player.press(&[Key::H, Key::H]);
            assert!(player.session().frames().len() > frames, "{name}");
        }
        assert!(player.settle().sees(&crate::language::say!(language, "feats-felled")), "{name}");
    }
}

#[test]
fn the_help_card_and_the_menu_open_by_key() {
    let mut player = Tester::of(OUTNUMBERED);
    let asked = player.press(&[Key::F1, Key::Escape]).sent::<OpenDialog>();
    assert_eq!(asked, [OpenDialog::Help, OpenDialog::Menu]);
}

#[test]
fn the_start_screen_briefs_a_battle_and_begins_it_with_the_house_rules_chosen() {
    let screen =
        |ui: &mut egui::Ui, (start, cx, theme_installed): &mut (StartScreen, UiContext, bool)| {
            if std::mem::replace(theme_installed, true) {
                start.show(ui, cx, &mut None, &Default::default())
            } else {
                theme::install(ui)
            }
        };
    let mut harness = Harness::builder()
        .with_size(vec2(1024.0, 640.0))
        .build_ui_state(screen, Default::default());
    for label in
        ["The Toll Bridge", "See or change them", "Zones of control", "See or change them", "Begin"]
    {
        harness.run_steps(8);
        // A switch has the same label as the text beside it.
        let widget = harness.get_all_by_label(label).last().expect("it is on screen");
        widget.scroll_to_me();
        harness.run_steps(8);
        harness.get_all_by_label(label).last().expect("it is on screen").click();
    }
    harness.run_steps(2);
    let outbox = &mut harness.state_mut().1.outbox;
    let [OpenBattle::Play(scenario)] = &outbox.take()[..] else { panic!("no battle") };
    assert!(outbox.is_empty());
    assert_eq!(scenario.source.name, "toll-bridge");
    let rules = &scenario.opening.setting.rules;
    assert_eq!((rules.zone_of_control, rules.parting_blows), (false, true));
}
