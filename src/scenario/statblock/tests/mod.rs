//! The samples in `tests/statblocks` are read correctly, and every guess is reported.

mod kinds;

use super::*;
use crate::{chronicle, scenario::file::WeaponFile};

fn read(text: &str) -> Vec<Imported> {
    import(SourceText::from_text("test", text), Language::English).expect("a stat block")
}

fn sample(name: &str) -> Vec<Imported> {
    let path = format!("{}/tests/statblocks/{name}.txt", env!("CARGO_MANIFEST_DIR"));
    read(&std::fs::read_to_string(path).expect("a sample"))
}

fn shown(value: Option<i64>) -> String {
    value.map_or("-".into(), |value| value.to_string())
}

fn weapon(it: &WeaponFile) -> String {
    let bonus = if it.strength == Some(true) { "+STR" } else { "" };
    let range = it.range.map_or(String::new(), |(normal, max)| format!(" {normal}/{max}m"));
    let damage = it.damage.clone().unwrap_or_default();
    format!("{} {}/{} {damage}{bonus}{range}", it.name, shown(it.attack), shown(it.defense))
}

/// The name; CON, STR, DEX and AGI; hit points, IP and attacks; and the weapons.
fn summary(Imported { fighter: it, .. }: &Imported) -> String {
    let stats = [it.con, it.str, it.dex, it.agi].map(shown).join(" ");
    let parts = [it.name.clone(), stats, [it.hp, it.ip, it.attacks].map(shown).join(" ")];
    parts.into_iter().chain(it.weapons.iter().map(weapon)).collect::<Vec<_>>().join("; ")
}

fn summaries(imported: &[Imported]) -> Vec<String> {
    imported.iter().map(summary).collect()
}

#[track_caller]
fn assert_remarks(imported: &Imported, wanted: &[&str]) {
    let said = imported.remarks.iter().map(|it| chronicle::remark(it, Language::English));
    let said = said.collect::<Vec<_>>().join("\n");
    for part in wanted {
        assert!(said.contains(part), "no {part:?} in:\n{said}");
    }
}

#[test]
fn the_samples_have_their_right_readings() {
    let readings: [(_, &[_]); 10] = [
        ("plain", &["Guarda do Porto; 13 14 12 11; 15 2 1; Espada 45/40 1d10; Faca 30/20 1d3"]),
        (
            "ranges",
            &["Salteador; 12 13 10 10; 13 2 1; Clava 35/25 1d6+STR; Arco curto 30/0 1d6 40/100m"],
        ),
        ("run-together", &["Mercenário; 17 19 14 15; 22 3 2; Machado 70/50 1d6+5"]),
        ("beast", &["Lobo Cinzento; 16 15 3 17; 14 1 2; Mordida 45/0 1d6+1; Garras 35/30 1d3+1"]),
        ("long-names", &["Irmã Benedita; 12 11 15 14; 13 - -"]),
        ("scanned", &["VIGIA; 12 13 11 -; - 1 -; Espada Curta 35/30 1d6"]),
        (
            "two-in-one",
            &[
                "Sentinela; 11 12 11 10; 12 1 1; Lança 35/30 1d6+2",
                "Capitã Inês; 14 13 16 15; 19 2 2; Sabre 60/55 1d6+2",
            ],
        ),
        (
            "forum-post",
            &[
                "Tião Pé-de-Cabra; 14 16 12 11; 17 1 1; Martelo de guerra 50/35 1d6+STR; Funda 30/0 1d4 20/40m",
            ],
        ),
        (
            "english",
            &[
                "Harbour Watchman; 13 14 12 11; 16 2 2; Long sword 45/40 1d10+1; Light crossbow 35/0 1d6 30/50m",
            ],
        ),
        (
            "table",
            &[
                "Goblin 1; 8 7 12 14; 8 0 -",
                "Orc; 15 16 10 9; 16 2 -",
                "Ogro do Pântano; 22 24 8 7; 30 - -; Clava 40/20 2d6+5",
            ],
        ),
    ];
    for (name, wanted) in readings {
        assert_eq!(summaries(&sample(name)), wanted, "{name}");
    }
}

#[test]
fn a_whole_and_clear_block_has_no_remarks() {
    for name in ["plain", "forum-post", "english"] {
        assert_eq!(sample(name)[0].remarks, [], "{name}");
    }
}

#[test]
fn skills_go_to_their_own_fields() {
    let guard = &sample("plain")[0].fighter;
    assert_eq!((guard.dodge, guard.shield, guard.first_aid), (Some(35), Some(40), Some(25)));
    assert_eq!((guard.faith, &guard.skills[..]), (2, &[("Intimidação".to_owned(), 30)][..]));
    let nun = &sample("long-names")[0].fighter;
    assert_eq!((nun.will, nun.dodge), (Some(16), Some(50)));
    assert_eq!((nun.brawl.attack, nun.brawl.defense), (Some(40), Some(35)));
    let thief = &sample("forum-post")[0].fighter;
    assert_eq!((thief.will, thief.dodge, thief.shield), (Some(13), Some(25), Some(30)));
    let pair = sample("two-in-one");
    assert_eq!([pair[0].fighter.blind_fighting, pair[1].fighter.blind_fighting], [false, true]);
    assert_eq!(sample("run-together")[0].fighter.level, Some(6));
}

#[test]
fn what_is_garbled_guessed_or_missing_is_reported() {
    let garbled =
        ["“J\\GI 12” was not", "“P\\Ts 14” was not", "read as 10", "AGI 10", "hit points"];
    assert_remarks(&sample("scanned")[0], &garbled);
    assert_eq!(sample("run-together")[0].fighter.heroic, 10);
    assert_remarks(&sample("ranges")[0], &["“AGI 8 a 12” is a range", "(couro)", "the armoury’s"]);
    assert_remarks(&sample("beast")[0], &["(x2)", "Mordida has one value"]);
}

#[test]
fn a_doubtful_value_is_always_reported() {
    for (text, ip, remark) in [
        ("IP 0 ou 1", Some(1), "is a range"),
        ("IP 2/4", Some(2), "a guess"),
        ("IP 2+1", Some(2), "a guess"),
        ("IP 2, IP 4", Some(2), "“IP 4” differs"),
        ("IP 2 (escudo 4)", Some(2), "(escudo 4)"),
        ("IP 1,5", None, "IP 0"),
        ("IP 1 2", None, "IP 0"),
        ("IP -1", None, "IP 0"),
        ("IP 1d4", None, "IP 0"),
        ("Ganha um bônus em IP 3", None, "IP 0"),
    ] {
        let [orc] = &read(&format!("Orc\nCON 12, FR 14\n{text}"))[..] else { panic!("{text}") };
        assert_eq!((orc.fighter.ip, orc.fighter.shield), (ip, None), "{text}");
        assert_remarks(orc, &[remark]);
    }
}

#[test]
fn a_weapons_missing_values_are_filled_in_and_reported() {
    for (text, wanted, remark) in [
        ("ESPADA LONGA 40/30", "ESPADA LONGA 40/30 1d10", "the armoury’s"),
        ("Foice 40/30", "Foice 40/30 1d6", "1d6 is a guess"),
        ("Foice d8 - 1", "Foice -/- 1d8-1", "used at DEX"),
        ("Besta pesada 40% 2d6", "Besta pesada 40/0 2d6 40/60m", "40/60 m is a guess"),
        ("Foice 40/30 dano 1d6+1d4", "Foice 40/30 1d6", "“1d4” was not"),
        ("lanca 40/30, Natação 20%\nLança: 2d4", "Lanca 40/30 2d4", ""),
        ("Espada\ncurta 40/30\nDano: 1d8", "Espada curta 40/30 1d8", ""),
    ] {
        let orc = &read(&format!("Orc\nCON 12, FR 14\n{text}"))[0];
        assert_eq!(orc.fighter.weapons.iter().map(weapon).collect::<Vec<_>>(), [wanted]);
        assert_remarks(orc, &[remark]);
    }
}

#[test]
fn names_are_found_and_kept_apart() {
    let names =
        |text: &str| -> Vec<_> { read(text).into_iter().map(|it| it.fighter.name).collect() };
    assert_eq!(names("Bestiário\n\nOrc\nCON 12 FR 14"), ["Orc"]);
    assert_eq!(names("Rui\nHumano, 30 anos\nCON 12 FR 14"), ["Rui"]);
    assert_eq!(names("Ficha 3\nNome: Mestre da Força\nCON 12 FR 14"), ["Mestre da Força"]);
    assert_eq!(names("Orc: CON 12 FR 14. Troll: CON 20 FR 22"), ["Orc", "Troll"]);
    assert_eq!(names("Orc\nCON 9 FR 9\nPerícias: Faro 30\nOrc 2\nCON 9 FR 9"), ["Orc", "Orc 2"]);
    assert_eq!(names("Orc\nCON 9 FR 9\nOrc\nCON 9 FR 9"), ["Orc", "Orc 2"]);
    assert_eq!(names("CON 12 FR 14\nCON 9 FR 9"), ["Fighter", "Fighter 2"]);
}

#[test]
fn a_weapon_printed_before_the_attributes_stays_with_its_owner() {
    let text = "Orc\nFaca 30/20 1d3\nCON 9 FR 9\n\nTroll\nClava 40/20 2d6\nCON 20 FR 22";
    let wanted =
        ["Orc; 9 9 - -; - - -; Faca 30/20 1d3", "Troll; 20 22 - -; - - -; Clava 40/20 2d6"];
    assert_eq!(summaries(&read(text)), wanted);
}

#[test]
fn a_table_with_a_cell_missing_is_not_shifted() {
    let orc = &read("Orc\nINT 9, PER 9\nCON FR DEX AGI\n12 14 11")[0];
    assert_eq!(summary(orc), "Orc; - - - -; - - -");
    assert_remarks(orc, &["“CON FR DEX AGI” was not", "“12 14 11” was not"]);
}
