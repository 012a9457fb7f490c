//! `zephyrus import`.

use serde_json::json;

use crate::sandbox::{Sandbox, assert_has, project};

fn sample(name: &str) -> String {
    project(&format!("tests/statblocks/{name}.txt"))
}

#[test]
fn json_has_the_field_names_of_the_file_format() {
    let fighters = Sandbox::new().zephyrus(&["import", &sample("plain"), "--json"]).json();
    let guard = json!({
        "name": "Guarda do Porto", "con": 13, "str": 14, "dex": 12, "agi": 11, "int": 10,
        "will": 11, "per": 13, "cha": 9, "hp": 15, "ip": 2, "attacks": 1, "shield": 40,
        "dodge": 35, "first_aid": 25, "faith": 2, "skills": {"Intimidação": 30},
        "weapons": [
            {"name": "Espada", "attack": 45, "defense": 40, "damage": "1d10", "strength": false},
            {"name": "Faca", "attack": 30, "defense": 20, "damage": "1d3", "strength": false},
        ],
    });
    assert_eq!(fighters, json!([guard]));
}

#[test]
fn the_ron_needs_only_a_side_and_a_cell() {
    let sandbox = Sandbox::new();
    let fighters = sandbox.zephyrus(&["import", &sample("two-in-one")]).exits(0).out;
    sandbox.write("fight.ron", format!("(size: (2, 1), fighters: {fighters})"));
    sandbox.edit("fight.ron", r#""Sentinela","#, r#""Sentinela", side: "A", at: (0, 0),"#);
    sandbox.edit("fight.ron", r#"Inês","#, r#"Inês", side: "B", at: (1, 0),"#);
    assert_has(&sandbox.run("run fight.ron").succeeds(), &["Capitã Inês"]);
}

#[test]
fn doubts_go_to_standard_error_in_either_language() {
    for (lang, doubt) in [("en", "was not understood"), ("pt-BR", "não foi entendido")] {
        let output =
            Sandbox::new().zephyrus(&["import", &sample("scanned"), "--lang", lang]).exits(0);
        assert_has(&output.err, &["VIGIA:", "J\\GI 12", doubt]);
    }
}

#[test]
fn text_with_no_stat_block_is_an_error() {
    let message = Sandbox::new().zephyrus(&["import", &sample("prose")]).refused();
    assert_has(&message, &["prose.txt", "no stat block"]);
}
