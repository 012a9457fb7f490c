//! The Narrator's round, from the orders to the post.

use super::*;
use crate::{
    board::Facing,
    combat::FighterEvent,
    play::Turn,
    rules::{Condition, FighterId, Hp, Round, SideId},
    scenario::file::{FighterFile, RulingFile},
};

const FORD: &str = r#"(size: (12, 6), seed: 1, fighters: [
    (name: "Ana", side: "Players", at: (2, 2), facing: East, agi: 30, weapons: [(name: "Sabre", attack: 40)]),
    (name: "Bento", side: "Players", at: (0, 5), agi: 15),
    (name: "Brigand", side: "Foes", at: (3, 2), facing: West, agi: 0, hp: 40),
    (name: "Lurker", side: "Foes", at: (11, 0), agi: 0, conditions: [Hidden]),
])"#;

const TYPED_DICE: &str =
    "Switches between the program’s dice and typing in those rolled on the forum";
const RULING: &str = "Changes a sheet, adds an effect or a narration, or ends the battle. A right click on a token is quicker.";

fn narrating() -> Tester {
    let mut player = Tester::of(FORD);
    player.control(Key::N);
    player
}

/// What the last frame put on the clipboard.
fn copy_the_post(player: &mut Tester) -> String {
    player.0.get_by_label_contains("BBCode").click();
    player.0.step();
    let mut commands = player.0.output().platform_output.commands.iter();
    let copied = commands.find_map(|it| {
        if let egui::OutputCommand::CopyText(text) = it { Some(text) } else { None }
    });
    copied.expect("a post").clone()
}

#[test]
fn orders_come_in_any_sequence_and_dice_are_typed_beside_their_rolls() {
    let mut player = narrating();
    assert!(player.sees("Lurker"));
    player.click("Ana · default: Total defence").click_cell(3, 2);
    player.click(TYPED_DICE);
    assert!(player.click("Resolve the round").sees("Ana’s attack on Brigand, d100"));
    let Turn::Die(asked) = player.session().turn() else { panic!("no die is asked for") };
    let needs = asked.needs.expect("a chance");
    assert!(player.sees(&format!("needs {needs}")));
    player.write("101").press(&[Key::Enter]);
    assert!(player.sees("Ana’s attack on Brigand, d100"));
    player.press(&[Key::Backspace; 3]).write("30").press(&[Key::Enter]);
    assert!(player.sees("Ana’s damage to Brigand, d6"));
    player.write("4").press(&[Key::Enter]);
    while player.session().turn() != Turn::RoundOver {
        player.click("Roll all the rest");
    }
    assert_eq!(player.session().scene().fighters[2].hp(), Hp(34));
    let mut events = player.session().events().iter().filter_map(|event| event.fighter_event());
    assert!(events.any(
        |it| matches!(it, (FighterId(0), FighterEvent::Blow(blow)) if blow.odds.chance == needs)
    ));
    let post = copy_the_post(&mut player);
    assert!(post.contains("[spoiler") && post.contains("Ana") && !post.contains("34"), "{post}");
}

#[test]
fn an_order_that_the_rules_refuse_can_be_forced() {
    let mut player = narrating();
    assert!(player.caption().contains("Bento to choose"));
    player.click("Force").click_cell(3, 2).click("Done");
    assert!(player.session().scene().plans[1].forced && player.sees("Bento · attacks Brigand"));
    assert!(!player.control(Key::Z).session().scene().plans[1].forced);
}

#[test]
fn an_order_that_is_half_given_outlasts_a_turn_to_another_fighter() {
    let mut player = narrating();
    player.click("Force").click_cell(3, 2).click("Ana · default: Total defence");
    assert!(player.sees("Bento · attacks Brigand") && player.caption().contains("Ana to choose"));
}

#[test]
fn a_move_that_lacks_only_its_facing_is_made_when_the_round_is_resolved() {
    let mut player = narrating();
    player.click_cell(1, 4).press(&[Key::G]);
    assert_eq!(player.session().scene().fighters[1].at(), Cell::new(1, 4));
}

#[test]
fn leaving_the_initiative_to_the_program_leaves_it_no_blow() {
    let mut player = narrating();
    player.press(&[Key::G]).click(TYPED_DICE);
    player.click("Begin round 2").click("Roll all the rest");
    assert_eq!(player.session().turn(), Turn::Declaring);
    assert!(!player.session().save().expect("a save").text.contains("program_rolls_round"));
}

#[test]
fn a_ruling_shows_in_the_story_and_can_be_undone() {
    let mut player = narrating();
    player.click(RULING).click("Difficulty").click("Hard").click("Apply");
    player
        .click("Brings fighters in, each with a click on the board")
        .click("Start from a plain one");
    let newcomer = player.click("Foes").click_cell(6, 4).session().scene().fighters[4].clone();
    assert_eq!(
        (newcomer.at(), newcomer.side(), newcomer.stance.facing),
        (Cell::new(6, 4), SideId(1), Facing::NorthWest)
    );
    assert!(player.sees("Fighter joins"));
    player.right_click_cell(6, 4).click("Take out of the battle");
    assert_eq!(player.session().scene().whole().fighters().count(), 4);
    player.control(Key::Z).control(Key::Z);
    assert_eq!(player.session().scene().fighters.len(), 4);
    assert!(!player.sees("Fighter joins") && player.sees("Hard"));
}

#[test]
fn a_wound_a_condition_and_an_effect_each_take_two_clicks() {
    let mut player = narrating();
    for button in ["−7", "+2", "Blind", "3 r"] {
        player.right_click_cell(3, 2).click(button);
    }
    let brigand = &player.session().scene().fighters[2];
    assert_eq!((brigand.hp(), brigand.status.effects[0].until), (Hp(35), Round(4)));
    assert!(brigand.is(Condition::Blind) && player.sees("Brigand takes 7 damage."));
}

#[test]
fn several_dice_are_pasted_at_once() {
    let mut player = narrating();
    player
        .click("Ana · default: Total defence")
        .click_cell(3, 2)
        .click(TYPED_DICE)
        .press(&[Key::G]);
    player.write("'d100' : 30 'd6' : 4").click("Use 2 dice").settle();
    assert!(player.sees("for 6 damage"));
}

#[test]
fn by_beats_the_next_order_can_be_changed_or_forced() {
    let mut player = narrating();
    player.click("Stops before each fighter acts, so that any order still to come can be changed");
    assert!(player.press(&[Key::G]).sees("Force") && player.caption().contains("Ana to choose"));
    assert!(player.click_cell(3, 2).sees("New order: Ana attacks Brigand"));
    assert_eq!(player.click("Play the next beat").session().turn(), Turn::BeforeBeat);
    let mut events = player.session().events().iter().filter_map(|event| event.fighter_event());
    assert!(events.any(|it| matches!(it, (FighterId(0), FighterEvent::Blow(_)))));
}

#[test]
fn a_test_is_rolled_and_the_map_is_painted() {
    let mut player = narrating();
    player
        .click("Rolls a test, an opposed test or loose dice, for anyone")
        .click("WILL")
        .click("Roll it");
    assert!(player.sees("Bento makes a test of WILL"));
    player.click("Changes the map").drag((7, 1), (8, 3)).press(&[Key::Escape]);
    assert_eq!(player.session().scene().field.map.rows()[2], ".......##...");
    assert!(player.sees("Resolve the round") && player.outbox().is_empty());
}

#[test]
fn the_post_is_copied_as_it_was_edited() {
    let mut player = narrating();
    player.press(&[Key::G]).click("Forum post…");
    player.0.get_by_role(egui::accesskit::Role::MultilineTextInput).focus();
    player.settle().write("Boa sorte!").click("Close");
    assert!(copy_the_post(&mut player).contains("Boa sorte!"));
    assert!(!copy_the_post(player.settle().press(&[Key::G])).contains("Boa sorte!"));
}

#[test]
fn the_post_outlasts_the_undoing_of_the_side_that_it_was_for() {
    let mut player = narrating();
    let wolf = FighterFile { name: "Wolf".into(), side: "Wild".into(), ..Default::default() };
    let TestApp { battle, shown, .. } = player.0.state_mut();
    assert_eq!(battle.session_mut().rule(RulingFile::Add(wolf.into())), Ok(()));
    battle.apply(BattleRequest::LeaveReplay, shown);
    player.settle().click("Forum post…").click("Wild").click("Close");
    assert!(player.sees("for: Wild") && player.control(Key::Z).sees("for: Anyone"));
    assert!(!copy_the_post(&mut player).contains("Lurker"));
}
