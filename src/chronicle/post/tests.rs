//! Each format shows users' text as text, and the players' version keeps the enemy's secrets.

use strum::IntoEnumIterator;

use super::*;
use crate::{language::Language, play::Opening, scenario::Scenario};

const DUEL: &str = r#"(
    name: "Duel",
    map: ["..#.", "....", "...*"],
    fighters: [
        (name: "Ana", side: "Red", at: (0, 1), facing: East, gender: Feminine, hp: 30, agi: 20,
         weapons: [(name: "Sabre", attack: 40, defense: 25)]),
        (name: "Bruxa", side: "Blue", at: (1, 1), facing: West, gender: Feminine, article: true,
         hp: 77, ip: 1, agi: 10, faith: 3, weapons: [(name: "Mace", attack: 33, defense: 41)]),
        (name: "Lurker", side: "Green", at: (3, 2), conditions: [Hidden]),
    ],
    rounds: [
        (initiative: {"Ana": 7, "Bruxa": 3, "Lurker": 1},
         orders: [("Ana", Attack(target: "Bruxa")), ("Bruxa", Attack(target: "Ana"))],
         dice: {"Ana": [21, 4], "Bruxa": [20, 9]}),
        (initiative: {"Ana": 7, "Bruxa": 3, "Lurker": 1},
         orders: [("Ana", Shout(words: "Help")), ("Bruxa", Miracle(power: "Prayer of healing"))],
         dice: {"Bruxa": [2]}),
    ],
)"#;

const RED: Option<SideId> = Some(SideId(0));

fn post(file: &str, language: Language, format: PostFormat, audience: Option<SideId>) -> String {
    let scenario = Scenario::parse("duel", file).expect("a sound file");
    let battle = Opening::of(&scenario).play(None, &mut |_| {}).expect("legal rounds");
    write(
        Voice::new(&scenario, language),
        PostOptions { format, audience, table: false },
        battle.events(),
        battle.scene(),
    )
}

#[track_caller]
fn assert_has(post: &str, parts: &[&str]) {
    for part in parts {
        assert!(post.contains(part), "no {part:?} in:\n{post}");
    }
}

#[test]
fn the_narrator_reads_everything() {
    assert_has(
        &post(DUEL, Language::Portuguese, PostFormat::BbCode, None),
        &[
            "[b]Rodada 1[/b]\n\nIniciativa: Ana (27), Bruxa (13), Lurker (11)",
            "Ana vence a guarda da Bruxa, causando 5 de dano. A Bruxa acerta Ana com a maça, causando 9",
            "[spoiler]\nIniciativa: Ana (7+20=27),",
            "Ana → Bruxa: d100: 21 · Sabre · 50+40-41=49% · 1d6+2 [4] = 6, − IP 1 = 5",
            "Bruxa: 74/77 PV · pontos de fé: 2 · (1, 1), para o oeste · Maça",
            "Lurker: 11/11 PV · à espreita",
            "[code]\n   0 1 2 3\n0  . . # .\n1  A b . .\n2  . . . l\n",
            "Legenda: A = Ana · b = Bruxa · l = Lurker",
        ],
    );
}

#[test]
fn the_players_read_their_own_figures() {
    assert_has(
        &post(DUEL, Language::English, PostFormat::Text, RED),
        &[
            "Initiative: Ana (27), Bruxa\n",
            "Ana gets through the Bruxa’s guard. The Bruxa hits Ana with the mace, for 9 damage.",
            "Ana → Bruxa: d100: 21 · Sabre · 50+40-? · 1d6+2 [4] = 6\n",
            "Ana: 21/30 HP",
            "Bruxa: scratched · (1, 1)",
        ],
    );
}

/// This shows that none of the enemy's numbers can be inferred from the post.
#[test]
fn the_players_version_is_the_same_whatever_the_enemys_figures() {
    let lurker = r#"(name: "Lurker", side: "Green", at: (3, 2), conditions: [Hidden]),"#;
    let changes = [
        ("hp: 77, ip: 1, agi: 10, faith: 3", "hp: 60, ip: 2, agi: 12, faith: 9, str: 17"),
        ("attack: 33, defense: 41", "attack: 50, defense: 30"),
        ("[20, 9]", "[24, 7]"),
        ("[2]", "[1]"),
        (lurker, ""),
        (r#", "Lurker": 1"#, ""),
    ];
    let other = changes.iter().fold(DUEL.to_owned(), |file, (old, new)| file.replace(old, new));
    for (format, language) in PostFormat::iter().zip(Language::ALL.into_iter().cycle()) {
        assert_eq!(post(DUEL, language, format, RED), post(&other, language, format, RED));
        assert_ne!(post(DUEL, language, format, None), post(&other, language, format, None));
    }
}

/// Typed, in Markdown, and in BBCode; `¦` stands for a zero-width space.
const AWKWARD: [[&str; 3]; 16] = [
    ["Zé (18)", "Zé (18¦)", "Zé (18¦)"],
    ["[b]Zé[/b]", r"\[b\]Zé\[/b\]", "[¦b]Zé[¦/b]"],
    ["*Zé*", r"\*Zé\*", "*Zé*"],
    ["<img src=x>", "&lt;img src=x&gt;", "<¦img src=x>"],
    ["{ $x }", r"{ \$x }", "{ $x }"],
    ["```Zé`", r"\`\`\`Zé\`", "```Zé`"],
    ["- Zé", r"\- Zé", "- Zé"],
    ["1. Zé", r"1\. Zé", "1. Zé"],
    ["# Zé", r"\# Zé", "# Zé"],
    ["> Zé", "&gt; Zé", "> Zé"],
    ["http://ze.example", "http:¦//ze.example", "http:¦//ze.example"],
    ["www.ze.example", "www¦.ze.example", "www¦.ze.example"],
    ["ze@ze.example :D", "ze@¦ze.example :¦D", "ze@¦ze.example :¦D"],
    ["[/code]", r"\[/code\]", "[¦/code]"],
    ["[/spoiler]", r"\[/spoiler\]", "[¦/spoiler]"],
    ["</details>", "&lt;/details&gt;", "<¦/details>"],
];

/// The duel with one text for its title, a fighter, a side and a shout.
fn duel_with(text: &str) -> String {
    let quoted = format!("{text:?}");
    let names = [r#""Duel""#, r#""Ana""#, r#""Red""#, r#""Help""#];
    names.iter().fold(DUEL.to_owned(), |file, name| file.replace(name, &quoted))
}

#[test]
fn users_text_changes_no_markup() {
    let without_map = |post: String| post.split_once("0 1 2 3").expect("a map").0.to_owned();
    for (column, format) in PostFormat::iter().enumerate() {
        let plain = without_map(post(&duel_with("Zed"), Language::English, format, None));
        for forms in AWKWARD {
            let typed = forms[0];
            let written = forms[column].replace('¦', "\u{200b}");
            let post = post(&duel_with(typed), Language::English, format, None);
            assert_eq!(format.escape(typed), written);
            // A list's mark needs no escape in the middle of a line.
            let mid_line = format.escape(&format!("x {typed}")).replacen("x ", "", 1);
            assert_has(&post, &[&format!("Z = {mid_line} ·")[1..]]);
            let restored = without_map(post).replace(&written, "Zed").replace(&mid_line, "Zed");
            assert_eq!(restored, plain, "{typed}");
        }
    }
}

#[test]
fn a_shout_can_neither_command_a_terminal_nor_begin_a_line() {
    let file = DUEL.replace("Help", r"\u{1b}[2J\u{9b}1m\n# Hi\r\n\u{2028}");
    for format in PostFormat::iter() {
        let loud = post(&file, Language::English, format, None);
        assert!(!loud.contains(|c: char| c != '\n' && (c.is_control() || c == '\u{2028}')));
        assert_eq!(
            loud.lines().count(),
            post(DUEL, Language::English, format, None).lines().count()
        );
    }
}

#[test]
fn a_large_map_is_cut_down_to_the_fight() {
    let file = r#"(size: (500, 2), fighters: [(name: "Ana", side: "Red", at: (100, 1))])"#;
    let grid = "               1 1 1 1 1 1 1\n   9 9 9 9 9 9 0 0 0 0 0 0 0\n   4 5 6 7 8 9 0 1 2 3 4 5 6\n";
    assert_has(
        &post(file, Language::English, PostFormat::Text, None),
        &[grid, "1  . . . . . . A ."],
    );
}

fn with_a_ruling() -> String {
    let sheet = r#"(name: "Bruxa", side: "Blue", at: (1, 1), gender: Feminine, article: true, hp: 88, faith: 3)"#;
    let shout = r#"orders: [("Ana", Shout"#;
    DUEL.replace(shout, &format!("rulings: [(BeforeInitiative, Sheet({sheet}))], {shout}"))
}

#[test]
fn a_ruling_ahead_of_a_round_opens_its_story() {
    let post = post(&with_a_ruling(), Language::Portuguese, PostFormat::Text, None);
    let (first, second) = post.split_once("Rodada 2").expect("two rounds");
    assert!(!first.contains("88"), "{first}");
    assert_has(second, &["A Bruxa já não empunha a maça.", "77 → 88"]);
}

#[test]
fn the_players_do_not_read_what_a_ruling_made_of_an_enemy() {
    let post = post(&with_a_ruling(), Language::English, PostFormat::Text, RED);
    assert_has(&post, &["The Bruxa no longer holds the mace."]);
    assert!(!post.contains("88"), "{post}");
}
