//! Small, crowded scenarios that draw on every terrain, house rule, condition, power and item.

use std::{collections::HashSet, fmt};

use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
    strategy::ValueTree,
    test_runner::TestRunner,
};
use strum::{IntoEnumIterator, VariantNames};

use super::{cases, random_player::RandomPlayer};
use crate::{
    board::{Cell, Facing, Map, Terrain},
    combat::Battle,
    rules::{FighterState, OrderKind, RuleName},
    scenario::Scenario,
};

const NAMES: [&str; 6] = ["Dario", "Ana", "Fabio", "Clara", "Elisa", "Bento"];
const SIDES: [&str; 6] = ["Red", "Blue", "Red", "Blue", "Green", "Blue"];

/// Each field, with the values that it takes when it is not left out.
type FieldChoices = &'static [(&'static str, &'static [&'static str])];

const RULES: FieldChoices = &[
    ("sure_miss_above", &["50", "100"]),
    ("rear_arc", &["0", "90", "270"]),
    ("fighting_distracts", &["false"]),
    ("declaration", &["Blind"]),
    ("attack_step", &["2"]),
    ("bodies_give_cover", &["true"]),
    ("aim_clearance", &["0", "2"]),
    ("run_factor", &["1"]),
    ("running_loses", &["Dodge"]),
    ("charge_moves", &["false"]),
    ("shots_met_by", &["Shield", "Anything"]),
    ("shot_test", &["Plain"]),
    ("parting_blows", &["true", "false"]),
    ("zone_of_control", &["true", "false"]),
    ("moves_adapt", &["true", "false"]),
    ("blows_adapt", &["true", "false"]),
    ("defenses_adapt", &["true", "false"]),
    ("rear_defense", &["0", "100"]),
    ("flank_defense", &["60"]),
    ("aim_percent", &["100", "300"]),
    ("aim_bonus", &["20"]),
    ("long_range_attack", &["0", "33"]),
    ("all_out_attack", &["-10", "30"]),
    ("all_out_damage", &["0", "5"]),
    ("all_out_impact", &["0"]),
    ("called_shot_attack", &["100"]),
    ("called_shot_damage", &["0", "200"]),
    ("critical_damage", &["0", "100"]),
    ("blind_percent", &["0", "75"]),
    ("terrain_cover", &["true"]),
    ("morale", &["true"]),
    ("forbid", &["[AllOut, Disarm]", "[Run, Ready, Aim]", "[Attack]"]),
];

const SHEET: FieldChoices = &[
    ("str", &["3", "17"]),
    // Close to the default, so that many beats are shared.
    ("agi", &["9", "10"]),
    ("hp", &["7", "30"]),
    ("wounds", &["1", "4", "6", "8"]),
    ("armor", &[r#""Leather""#, r#""Chain mail""#]),
    ("wards", &["{Fire: 2, Ballistic: 1}"]),
    (
        "weapons",
        &[
            r#"[(name: "Sabre", attack: 45, defense: 35)]"#,
            r#"[(name: "Rapier", attack: 160, defense: 20), (name: "Dagger", off_hand: true)]"#,
            r#"[(name: "Greatsword", attack: 70, defense: 15), (name: "Knife", attack: 30)]"#,
            r#"[(name: "Short bow", attack: 50, range: (3, 6)), (name: "Sabre", defense: 30)]"#,
            r#"[(name: "Long bow", attack: 35)]"#,
            r#"[(name: "Torch", attack: 250, damage: "1d4-1", kind: Fire)]"#,
            r#"[(name: "Dagger", attack: 50, thrown: (3, 6)), (name: "Dagger", thrown: (3, 6), off_hand: true)]"#,
            r#"[(name: "Short bow", attack: 50, ammo: 2), (name: "Axe", thrown: (2, 9))]"#,
            r#"[(name: "Claws", natural: true, attack: 60, damage: "1d6"), (name: "Sting", natural: true, attack: 70, damage: "1d3", on_hit: (effect: Poison(dice: "1d3", rounds: 2), resist: Con))]"#,
            r#"[(name: "Spit", natural: true, attack: 60, damage: "1d4", range: (3, 6), ammo: 1, on_hit: (effect: Blindness(rounds: 1))), (name: "Spear", on_hit: (effect: Mark(name: "Cursed", rounds: 1)))]"#,
        ],
    ),
    ("shield", &["35"]),
    ("dodge", &["25"]),
    ("attacks", &["2", "3"]),
    ("blind_fighting", &["true"]),
    (
        "conditions",
        &["[Hidden]", "[Hidden, Alert]", "[Prone]", "[Blind]", "[Deaf, Alert]", "[Distracted]"],
    ),
    ("first_aid", &["70", "200"]),
    ("skills", &[r#"{"Climb": 45}"#]),
    ("magic", &["4", "12", "20"]),
    ("faith", &["3"]),
    (
        "powers",
        &[
            r#"["Fire dart", "Mend", "Stone skin", "Haste"]"#,
            r#"["Lightning", "Fire ward", "Keen edge", "Firestorm"]"#,
            r#"["Slow", "Blinding flash", "Darkness", "Haste"]"#,
        ],
    ),
    (
        "items",
        &[
            r#"["Quicksilver", "Healing potion", "Healing potion", "Wand of frost"]"#,
            r#"["Quicksilver", "Scroll of warding", "Flask of acid"]"#,
            r#"["Elixir of speed", "Smoke bomb", "Letter"]"#,
        ],
    ),
    ("horse", &["(agi: 6)"]),
    ("heroic", &["2", "9"]),
    ("regenerates", &["2"]),
    ("immune", &["[Fire, Poison]", "[Ballistic, Blindness, Darkness, Modifier]"]),
    ("lifeless", &["true"]),
    ("flies", &["true"]),
];

/// Dario and Ana are always there, and every map has these cells. Most battles have no goals.
const GOALS: [&str; 6] = [
    "{}",
    "{}",
    "{}",
    r#"{"Red": [Hold(area: ((0, 0), (2, 1)), rounds: 3)], "Blue": [Fell(who: "Dario")]}"#,
    r#"{"Red": [Survive(rounds: 4)], "Blue": [Hold(area: ((3, 1), (0, 0)), rounds: 2)]}"#,
    r#"{"Blue": [Reach(who: "Ana", area: ((0, 0), (0, 0)))], "Red": [Reach(area: ((0, 0), (0, 0)))]}"#,
];

const ITEMS: &str = r#"[
        (name: "Quicksilver", kind: Potion, effect: Haste(rounds: 4)),
        (name: "Letter", kind: Writing, text: "Hold the ford."),
    ]"#;

/// A scenario's text, which a failing test prints so that it can be saved and opened.
#[derive(Clone)]
pub struct Skirmish(pub String);

impl fmt::Debug for Skirmish {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Skirmish {
    pub fn scenario(&self) -> Scenario {
        Scenario::parse("skirmish", &self.0).unwrap_or_else(|bad| panic!("{bad}"))
    }

    /// Plays to the end with random orders, and calls `watch` after every step.
    pub fn play(&self, watch: impl FnMut(&Battle)) -> Battle {
        let scenario = self.scenario();
        RandomPlayer::of(&scenario).play(scenario.battle(), watch)
    }
}

fn fields(table: FieldChoices) -> impl Strategy<Value = String> {
    let field = |&(name, values): &(&str, &[&str])| {
        let given = values.iter().map(|value| format!("{name}: {value}, "));
        select([String::new()].into_iter().chain(given).collect::<Vec<_>>())
    };
    table.iter().map(field).collect::<Vec<_>>().prop_map(|fields| fields.concat())
}

fn terrain() -> impl Strategy<Value = Terrain> {
    prop_oneof![
        3 => Just(Terrain::Ground),
        1 => Just(Terrain::ClosedTrapdoor),
        3 => select(Terrain::iter().collect::<Vec<_>>()),
    ]
}

pub fn maps() -> impl Strategy<Value = Map> {
    maps_within(8, 6)
}

pub fn skirmishes() -> impl Strategy<Value = Skirmish> {
    skirmishes_within(8, 6)
}

fn maps_within(width: i32, height: i32) -> impl Strategy<Value = Map> {
    let cells = vec(terrain(), (width * height) as usize);
    (4..width + 1, 2..height + 1, cells).prop_map(|(width, height, terrain)| {
        let mut map = Map::open(width, height);
        for (cell, terrain) in map.cells().zip(terrain) {
            map.set(cell, terrain);
        }
        map
    })
}

prop_compose! {
    pub fn skirmishes_within(width: i32, height: i32)(
        map in maps_within(width, height),
        places in vec(any::<Index>(), 2..=NAMES.len()),
        sheets in vec((select(&Facing::ALL[..]), fields(SHEET)), NAMES.len()),
        rules in fields(RULES),
        version in 1..=2,
        round_limit in 4..9,
        dark in prop::bool::weighted(0.1),
        seed in any::<u32>(),
        goals in select(&GOALS[..]),
        arrives in select(&["", "", "arrives: 1, ", "arrives: 3, "][..]),
    ) -> Skirmish {
        let mut map = map;
        if !map.is_walkable(Cell::new(0, 0)) {
            map.set(Cell::new(0, 0), Terrain::Ground);
        }
        let mut fighters = String::new();
        let mut free: Vec<_> = map.cells().collect();
        let cells: Vec<_> = places.iter().map(|it| free.remove(it.index(free.len()))).collect();
        for (index, (&at, (facing, sheet))) in cells.iter().zip(sheets).enumerate() {
            if !map.is_walkable(at) {
                map.set(at, Terrain::ClosedTrapdoor);
            }
            let name = NAMES[index];
            let side = SIDES[index];
            let sheet = if index == 3 { sheet + arrives } else { sheet };
            fighters += &format!(
                "        (name: {name:?}, side: {side:?}, at: {at}, facing: {facing:?}, {sheet}),\n"
            );
        }
        let rows = map.rows();
        let stable = cells[0];
        Skirmish(format!(
            "(
    version: {version},
    seed: {seed},
    map: {rows:?},
    dark: {dark},
    rules: ({rules}round_limit: {round_limit}),
    goals: {goals},
    items: {ITEMS},
    horses: [(at: {stable})],
    fighters: [\n{fighters}    ],\n)\n"
        ))
    }
}

#[test]
fn the_skirmishes_reach_every_rule_order_state_power_and_item() {
    let mut runner = TestRunner::new(cases(1));
    let mut text = String::new();
    let mut orders = HashSet::new();
    let mut states = HashSet::new();
    let mut used = HashSet::new();
    for _ in 0..600 {
        let skirmish = skirmishes().new_tree(&mut runner).expect("no filter").current();
        skirmish.play(|battle| {
            let scene = battle.scene();
            for declared in scene.plans.iter().flat_map(|plan| &plan.orders) {
                orders.insert(declared.order.kind());
                used.extend(declared.order.instrument().map(ToString::to_string));
            }
            let holds = |state: &FighterState| scene.fighters.iter().any(|it| state.holds_for(it));
            states.extend(FighterState::iter().filter(holds).map(<&str>::from));
        });
        text += &skirmish.0;
    }
    assert_eq!(OrderKind::iter().find(|kind| !orders.contains(kind)), None);
    assert_eq!(FighterState::iter().find(|&state| !states.contains(<&str>::from(state))), None);
    assert_eq!(RuleName::VARIANTS.iter().find(|&rule| !text.contains(rule)), None);

    let starters = include_str!("../../assets/armoury.ron").lines();
    let mut starters =
        starters.filter(|line| line.contains("effect:")).filter_map(|line| line.split('"').nth(1));
    assert_eq!(starters.find(|&name| !used.contains(name)), None);
}
