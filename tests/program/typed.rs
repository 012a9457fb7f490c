//! Files as people type them: in Portuguese, with slips, and with saves edited by hand.

use crate::sandbox::{Sandbox, assert_has};

fn with_fighters(fighters: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let text = format!(
        r#"(size: (6, 3), fighters: [(name: "Bento", side: "Blue", at: (2, 1)),
        {fighters}])"#
    );
    sandbox.write("fight.ron", text);
    sandbox
}

fn ana(fields: &str) -> Sandbox {
    with_fighters(&format!(r#"(name: "Ana", side: "Red", at: (1, 1), {fields})"#))
}

#[test]
fn fields_and_words_are_understood_in_portuguese_and_in_any_case() {
    let english = ana(
        r#"facing: East, hp: 30, conditions: [Hidden], blind_fighting: true, wards: {Fire: 2}, weapons: [(name: "Sabre", attack: 40)]"#,
    );
    let typed = ana(
        r#"Direção: Leste, PV: 30, CONDITIONS: [oculto], luta_as_cegas: Sim, wards: {fogo: 2}, armas: [(nome: "Sabre", ataque: 40)]"#,
    );
    for sandbox in [&english, &typed] {
        sandbox.run("run fight.ron --save save.ron").succeeds();
    }
    assert_eq!(english.read("save.ron"), typed.read("save.ron"));
}

#[test]
fn a_slip_is_named_with_its_right_spelling() {
    for (fields, phrases) in [
        ("dodge: 40%", ["percent sign", "`dodge: 40`"]),
        (
            r#"weapons: [(name: "Sabre", attack: 40/30)]"#,
            ["two numbers", "`attack: 40, defense: 30`"],
        ),
        (r#"weapons: [(name: "Short bow", range: 40/100)]"#, ["two numbers", "`range: (40, 100)`"]),
        ("dodge: 40.5", ["not a whole number", "`dodge: 41`"]),
        ("dodge: 40,5", ["not a whole number", "`dodge: 41`"]),
        (r#"dodge: "40""#, ["quotation marks", "`dodge: 40`"]),
        (r#"weapons: [(name: "Pole", damage: 1d6+1)]"#, ["is dice", r#"`damage: "1d6+1"`"#]),
        ("facing: Lest", ["`Lest`", "Did you mean `leste`?"]),
        ("pv: -3", ["-3", "fight.ron:2:"]),
        (r#"like: "Wolff""#, ["bestiary", "Did you mean `Wolf`?"]),
        ("wards: {Poison: 2}", ["no IP", "`immune`"]),
    ] {
        assert_has(&ana(fields).run("run fight.ron").refused(), &phrases);
    }
}

#[test]
fn what_does_nothing_gets_a_notice_and_the_file_still_opens() {
    for (fields, phrase) in [
        (r#"skills: {"Sabre": 90}"#, r#"`weapons: [(name: "Sabre", attack: 90)]`"#),
        (r#"skills: {"Esquiva": 80}"#, "`dodge: 80`"),
        (r#"weapons: [(name: "Short bow", defense: 30)]"#, "always parries at 0"),
        (r#"weapons: [(name: "Dagger", ammo: 3)]"#, "no `range`"),
        ("shield_stowed: true", "without `shield`"),
        (r#"powers: ["Fire dart"]"#, "can never be used"),
    ] {
        assert_has(
            &ana(fields).run("run fight.ron").exits(0).err,
            &["notice", "fight.ron:2:", phrase],
        );
    }
}

#[test]
fn names_that_look_alike_are_shown_side_by_side() {
    for (side, shown) in [
        ("Blue ", r#""Blue " and "Blue""#),
        ("blüe", r#""blüe" and "Blue""#),
        ("Bl\u{200b}ue", r#""Bl\u{200b}ue" and"#),
    ] {
        let sandbox = with_fighters(&format!(r#"(name: "Caio", side: "{side}", at: (0, 0))"#));
        assert_has(&sandbox.run("run fight.ron").exits(0).err, &[shown, "two sides"]);
    }
}

#[test]
fn a_save_whose_set_up_was_edited_says_what_was_not_taken() {
    let sandbox = ana("hp: 90");
    sandbox.run("run fight.ron --rounds 1 --save save.ron").succeeds();
    sandbox.edit("save.ron", "hp: 90,\n", "hp: 90, magic: 5, items: [\"Healing potion\"],\n");
    let notice = sandbox.run("run save.ron").exits(0).err;
    assert_has(
        &notice,
        &["Ana, `magic`", "give 5", "Ana, `pack`", "Healing potion", "`state.fighters`"],
    );
}

#[test]
fn a_finished_save_goes_on_once_its_end_is_undone_by_hand() {
    let sandbox = ana(r#"hp: 90, weapons: [(name: "Sabre", attack: 200, damage: "1d1+11")]"#);
    let won =
        sandbox.run("run fight.ron --control Red=Simple --save save.ron --format json").json();
    let hp = won["fighters"][0]["hp"].to_string();
    sandbox.edit("save.ron", &format!("hp: {hp},"), "hp: 9,");
    let drawn = ana("hp: 90");
    drawn.run("run fight.ron --rule round_limit=1 --save save.ron").succeeds();
    for (sandbox, flags, ended) in
        [(&sandbox, "", &won["rounds"]), (&drawn, "--rule round_limit=3", &1.into())]
    {
        let output = sandbox.run(&format!("run save.ron {flags} --format json")).exits(0);
        let again: serde_json::Value = serde_json::from_str(&output.out).expect("JSON");
        assert!(again["rounds"].as_i64() > ended.as_i64(), "{again}");
    }
}
