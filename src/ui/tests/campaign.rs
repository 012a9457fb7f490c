//! The camp between two battles, and the deployment before one.

use super::*;
use crate::{
    campaign::{Campaign, Leg},
    combat::Outcome,
    rules::{Seed, SideId},
    ui::services::navigation::OpenBattle,
};

const GATE: &str = r#"(version: 2, size: (12, 8), deploy: {"Band": ((0, 0), (3, 7))}, fighters: [
    (name: "Ana", side: "Band", at: (1, 1)),
    (name: "Guard", side: "Watch", at: (10, 4)),
])"#;

fn in_camp(points: u8) -> Tester {
    let mut journey = Journey::begin(&Campaign::bundled(), Seed(1), false);
    journey.march();
    let first = journey.battle().expect("a battle");
    journey.conclude(&first, &first.opening, Outcome::Victory(SideId(0)));
    journey.take_road(0);
    journey.band[0].points = points.into();
    let mut player = Tester::of(GATE);
    player.0.state_mut().camp = Some((CampScreen::default(), journey));
    player.settle();
    player
}

fn journey(player: &Tester) -> &Journey {
    &player.app().camp.as_ref().expect("the camp").1
}

#[test]
fn points_are_spent_in_camp() {
    let mut player = in_camp(17);
    let before = journey(&player).band[0].sheet.clone();
    assert!(player.sees("17 points to spend") && player.sees("There are points still to spend."));
    let after = &journey(player.click("Spend the points for me")).band[0];
    assert!(after.points < 2 && after.sheet != before);
}

#[test]
fn the_band_marches_and_may_retreat() {
    let mut player = in_camp(0);
    assert_eq!(journey(player.click("To battle")).leg, Leg::Battle);
    assert!(matches!(player.sent()[..], [OpenBattle::OfCampaign]));
    let first_dice = journey(&player).battle_seed();
    assert!(player.click("Retreat, and try again").sees("The last try failed."));
    assert_ne!(journey(player.click("To battle")).battle_seed(), first_dice);
}

#[test]
fn a_fighter_is_deployed_within_the_area_only() {
    let mut player = Tester::of(GATE);
    let scenario = player.session().scenario.clone();
    player.0.state_mut().deployment = Some(DeploymentScreen::new(scenario));
    player
        .settle()
        .drag((1, 1), (3, 5))
        .click_cell(8, 5)
        .drag((10, 4), (2, 2))
        .press(&[Key::Enter]);
    let [OpenBattle::Deployed(scenario)] = &player.sent()[..] else { panic!("no battle") };
    let cells: Vec<_> = scenario.opening.fighters.iter().map(|it| it.at()).collect();
    assert_eq!(cells, [Cell::new(3, 5), Cell::new(10, 4)]);
}
