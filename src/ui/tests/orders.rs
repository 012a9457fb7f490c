//! Every kind of order can be given with the mouse, and the chief ones with the keys.

use std::collections::HashSet;

use strum::IntoEnumIterator;

use super::*;
use crate::rules::OrderKind;

/// Ana has a use for nearly every order. `ANA` stands for what a case adds to her.
const KITCHEN_SINK: &str = r#"(seed: 1, map: [
    "......+.......",
    "....../.......",
    "..............",
    "..............",
    "..............",
    "..............",
    ], control: {"Reds": Simple}, horses: [(at: (4, 2))], fighters: [
    (name: "Ana", side: "Blues", at: (5, 1), agi: 30, con: 30, hp: 90, wounds: 5, POWERS
     items: ["Healing potion", "Scroll of warding"], ANA),
    (name: "Bruno", side: "Reds", at: (BRUNO), agi: 0, shield: 30, weapons: [(name: "Sabre")]),
])"#;

fn player(ana: &str) -> Tester {
    let armed = if ana.contains("weapons") {
        ""
    } else {
        r#"weapons: [(name: "Sabre"), (name: "Knife")],"#
    };
    // A caster's powers take the places of the finer blows on the order bar.
    let powers = if ana.contains("caster") {
        r#"magic: 9, faith: 3, powers: ["Fire dart", "Darkness", "Haste"],"#
    } else {
        ""
    };
    let bruno = if ana.contains("bow") || ana.contains("far") { "13, 5" } else { "5, 2" };
    let text = KITCHEN_SINK.replace("POWERS", powers).replace("BRUNO", bruno);
    Tester::of(&text.replace("ANA", &format!("{armed} {ana}")))
}

type Clicks = fn(&mut Tester) -> &mut Tester;

fn more<'a>(player: &'a mut Tester, entry: &str) -> &'a mut Tester {
    player.click("More…").click(entry)
}

#[rustfmt::skip]
const CASES: &[(&str, Clicks, &str)] = &[
    ("", |it| it.click_cell(5, 2), r#"Attack(target:"Bruno")"#),
    ("", |it| it.click("Called shot").click_cell(5, 2), r#"CalledShot(target:"Bruno",part:Torso)"#),
    ("", |it| it.click("Called shot").click("Choose the part").click_cell(5, 2).click("Shield"), r#"CalledShot(target:"Bruno",part:Shield)"#),
    ("", |it| it.click("Disarm").click_cell(5, 2), r#"Disarm(target:"Bruno")"#),
    ("", |it| it.click("Shove").click_cell(5, 2), r#"Shove(target:"Bruno")"#),
    (r#"weapons: [(name: "Spear", thrown: (10, 20))] /* far */"#, |it| it.click("Throw").click_cell(13, 5), r#"Throw(target:"Bruno")"#),
    ("", |it| it.click("All-out").click_cell(5, 2), r#"AllOut(target:"Bruno")"#),
    ("/* far */", |it| it.click("All-out").click_cell(13, 4), r#"Charge(target:"Bruno",from:(13,4))"#),
    ("", |it| it.click("Ready").click_cell(9, 1), "Ready(facing:East)"),
    ("", |it| it.click("Total defence"), "TotalDefense"),
    (r#"weapons: [(name: "Short bow")]"#, |it| it.click("Aim").click_cell(13, 5), r#"Aim(target:"Bruno")"#),
    ("", |it| it.click_cell(2, 4).click_cell(1, 5), "Walk(to:(2,4),facing:SouthWest)"),
    ("", |it| more(it, "Run").click_cell(9, 2).click_cell(9, 2), "Run(to:(9,2),facing:West)"),
    ("conditions: [Prone]", |it| it.click_cell(5, 1), "StandUp"),
    ("", |it| it.click("Wait").click_cell(9, 1), "Wait(facing:East)"),
    ("", |it| it.click_cell(6, 0), "Open(at:(6,0))"),
    ("", |it| more(it, "Close: open door (6, 1)"), "Close(at:(6,1))"),
    ("", |it| more(it, "Drink: Healing potion"), r#"Drink(item:"Healing potion")"#),
    (r#"holding: "Wand of frost""#, |it| more(it, "Use: Wand of frost").click_cell(5, 2), r#"Use(item:"Wand of frost",target:"Bruno")"#),
    ("", |it| more(it, "Read: Scroll of warding").click_cell(5, 1), r#"Read(item:"Scroll of warding",target:"Ana")"#),
    ("/* caster */", |it| more(it, "Spell: Fire dart").click_cell(5, 2), r#"Spell(power:"Fire dart",target:"Bruno")"#),
    ("/* caster */", |it| more(it, "Spell: Darkness").click_cell(3, 4), r#"Spell(power:"Darkness",at:(3,4))"#),
    ("/* caster */", |it| more(it, "Ritual: Haste").click_cell(5, 1), r#"Ritual(power:"Haste",target:"Ana")"#),
    ("/* caster */", |it| more(it, "Miracle: Prayer of healing"), r#"Miracle(power:"Prayer of healing")"#),
    ("/* caster */", |it| it.click("Fire dart").click_cell(5, 2), r#"Spell(power:"Fire dart",target:"Bruno")"#),
    ("/* caster */", |it| more(it, "Disarm: Sabre").click_cell(5, 2), r#"Disarm(target:"Bruno")"#),
    ("", |it| more(it, "First aid").click_cell(5, 1), r#"FirstAid(target:"Ana")"#),
    ("", |it| more(it, "Skill test").click("WILL").click("Hard").click("Confirm"), "SkillTest(test:Attribute(Will),difficulty:Hard)"),
    ("", |it| more(it, "Improvise").write("swing").click("Confirm"), r#"Improvise(what:"swing",test:Attribute(Per),difficulty:Normal)"#),
    ("", |it| more(more(it, "Drop: Sabre"), "Pick up: Sabre"), r#"PickUp(thing:"Sabre",at:(5,1))"#),
    ("", |it| more(it, "Draw: Knife"), r#"Draw(thing:"Knife")"#),
    ("", |it| it.click_cell(4, 2), "Mount(at:(4,2))"),
    ("horse: ()", |it| more(it, "Dismount"), "Dismount"),
    ("", |it| more(it, "Talk").write("Yield!").click("Confirm"), r#"Talk(words:"Yield!")"#),
    ("", |it| more(it, "Shout").write("Help!").click("Confirm"), r#"Shout(words:"Help!")"#),
];

#[test]
fn every_kind_of_order_can_be_given_with_the_mouse() {
    let mut kinds = HashSet::new();
    for (ana, clicks, order) in CASES {
        let mut player = player(ana);
        assert_eq!(clicks(&mut player).orders().last().map(String::as_str), Some(*order));
        kinds.extend(player.app().given.iter().map(Order::kind));
    }
    assert_eq!(OrderKind::iter().find(|kind| !kinds.contains(kind)), None);
}

#[test]
fn several_attacks_are_given_one_by_one_and_can_be_cut_short() {
    let mut player = player("attacks: 3");
    assert!(player.click_cell(5, 2).click("Disarm").click_cell(5, 2).orders().is_empty());
    assert_eq!(
        player.click("Done").orders(),
        [r#"Attack(target:"Bruno")"#, r#"Disarm(target:"Bruno")"#]
    );
}

#[test]
fn the_keys_alone_give_orders() {
    use Key::*;
    for (keys, order) in [
        (&[A, Enter][..], r#"Attack(target:"Bruno")"#),
        (&[N, Enter], r#"Attack(target:"Bruno")"#),
        (&[C, C, Enter, ArrowDown, Enter], r#"CalledShot(target:"Bruno",part:Arm)"#),
        (&[ArrowLeft, ArrowLeft, Enter, ArrowUp, Enter], "Walk(to:(3,1),facing:North)"),
        (&[E, Enter], "Ready(facing:South)"),
        (&[W, Enter], "Wait(facing:South)"),
        (&[Tab, Enter], r#"Drink(item:"Healing potion")"#),
        (&[D, Escape, T], "TotalDefense"),
    ] {
        assert_eq!(player("").press(keys).orders(), [order]);
    }
    assert_eq!(
        player("/* caster */").press(&[Num1, Enter]).orders(),
        [r#"Spell(power:"Fire dart",target:"Bruno")"#]
    );
}
