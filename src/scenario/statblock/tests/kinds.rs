//! Each kind of layout that is easy to misread, in its sample and in other forms.

use serde_json::{Value, json};

use super::*;

/// Asserts that every field of `wanted` is in `found`, at any depth. Null stands for a missing one.
#[track_caller]
fn assert_holds(found: &Value, wanted: &Value, context: &str) {
    match wanted {
        Value::Object(fields) => {
            fields.iter().for_each(|(key, value)| assert_holds(&found[key], value, context))
        }
        Value::Array(items) if items.iter().any(Value::is_object) => {
            assert_eq!(found.as_array().map(Vec::len), Some(items.len()), "{context}");
            items
                .iter()
                .enumerate()
                .for_each(|(index, item)| assert_holds(&found[index], item, context));
        }
        _ => assert_eq!(found, wanted, "{context}"),
    }
}

#[track_caller]
fn assert_reads(imported: &[Imported], wanted: &Value, text: &str) {
    let found =
        serde_json::to_value(Vec::from_iter(imported.iter().map(|it| &it.fighter))).expect("JSON");
    assert_holds(&found, wanted, &format!("{text}\n{found}"));
}

#[test]
fn each_sample_has_its_right_reading_and_its_remark() {
    let poison = |dice, rounds, resist: Value| json!({"effect": {"Poison": {"dice": dice, "rounds": rounds}}, "resist": resist});
    let samples = [
        (
            "gun-as-melee",
            json!([{"weapons": [{"name": "Espingarda", "range": [20, 50], "kind": "Ballistic"}, {"range": [20, 50]}]}]),
            "is a guess",
        ),
        ("scanned-bracket", json!([{"attacks": 1, "ip": 3}]), "read as 1"),
        ("scanned-refused", json!([{"attacks": 3, "hp": 32}]), "read as 3"),
        (
            "scanned-letters",
            json!([{"dex": 0, "cha": 0, "ip": 0, "weapons": [{"damage": "1d3", "natural": true}]}]),
            "read as 1d3",
        ),
        ("class-as-name", json!([{"name": "Osvaldo Brenha", "level": 6}]), "Mercenário"),
        (
            "poison-as-weapon",
            json!([{"weapons": [{"name": "Ferrão", "natural": true, "damage": "1d3", "on_hit": poison("4d6", 1, Value::Null)}]}]),
            "4d6",
        ),
        (
            "flat-damage",
            json!([{"weapons": [{"name": "Castiçal", "damage": "1d1+1"}, {"name": "Soco", "damage": "1d1"}]}]),
            "always rolled",
        ),
        ("ip-by-kind", json!([{"ip": null, "wards": {"Fire": 8}, "hp": 14}]), "Avental"),
        (
            "weapon-in-brackets",
            json!([{"attacks": 1, "ip": 1, "weapons": [{"name": "Foice", "attack": 80, "defense": 70, "damage": "1d10+2"}]}]),
            "",
        ),
        (
            "weapon-group",
            json!([{"dodge": 45, "weapons": [{"name": "Sabre", "attack": 80, "defense": 75}, {"attack": 25, "defense": 25}]}]),
            "escolha",
        ),
        (
            "weapon-after-prose",
            json!([{"hp": 40, "regenerates": 1, "weapons": [{"name": "Garras", "attack": 75, "damage": "1d10+4", "natural": true}]}]),
            "Línguas",
        ),
        ("skill-range", json!([{"brawl": {"attack": 30, "defense": 35}}]), "is a range"),
        (
            "dice-attributes",
            json!([{"str": 14, "dex": 8, "int": 4, "ip": 4, "weapons": [{"strength": true}]}]),
            "mean",
        ),
        ("points-misread", json!([{"hp": 25, "magic": 9}]), "Criar"),
        (
            "forum-party",
            json!([
                {"name": "Sir Aldric", "gender": "Masculine", "armor": "Chain mail", "shield": 45, "items": ["Healing potion", "Healing potion", "Tocha"], "weapons": [{"attack": 50, "strength": true}]},
                {"gender": "Feminine", "armor": "Leather", "weapons": [{"ammo": 20}, {"ammo": null}]},
                {"items": ["Gazuas", "Healing potion"], "weapons": [{"name": "Adaga", "thrown": [10, 20], "damage": "1d3+1"}, {"name": "Adaga", "attack": 45}]},
                {"name": "Prisioneiro", "hp": 9, "wounds": 4},
            ]),
            "penalties",
        ),
        (
            "forum-monsters",
            json!([
                {"name": "Esqueleto 1", "immune": ["Poison"]}, {}, {}, {}, {"name": "Esqueleto 5"},
                {"dodge": 30, "weapons": [{"natural": true, "on_hit": poison("1d3", 3, json!("Con"))}]},
                {"name": "Ogro"},
            ]),
            "metade do dano",
        ),
    ];
    for (name, wanted, remark) in samples {
        let imported = sample(name);
        assert_reads(&imported, &wanted, name);
        assert_remarks(&imported[0], &[remark]);
    }
}

#[test]
fn other_layouts_of_each_kind_are_read_too() {
    for (text, wanted) in [
        ("Funda 40% dano 1d4", json!({"weapons": [{"range": [20, 40]}]})),
        ("Flechas 35/0 dano 1d6", json!({"weapons": [{"range": [40, 100], "ammo": null}]})),
        ("Revólver .38 40% dano 1d6+2", json!({"weapons": [{"range": [15, 40]}]})),
        ("Garra da besta 40/30 1d6", json!({"weapons": [{"range": null, "natural": true}]})),
        ("#Ataques 12], IP 2", json!({"attacks": 2, "ip": 2})),
        ("#Ataques [2l, PVs l8", json!({"attacks": 2, "hp": 18})),
        (
            "D EX 9, AG1 11, lNT 8, W ILL 1O, lP 3",
            json!({"dex": 9, "agi": 11, "int": 8, "will": 10, "ip": 3}),
        ),
        (
            "Garras 3O/2O dano ldlO+l",
            json!({"weapons": [{"attack": 30, "defense": 20, "damage": "1d10+1"}]}),
        ),
        (
            "Mordida 40/0 dano 1d6 e veneno",
            json!({"weapons": [{"on_hit": {"effect": {"Poison": {"dice": "1d3"}}}}]}),
        ),
        (
            "Garras 40/30 1d6\nPicada 40/0 1d3\nVeneno: 1d6 por 2 rodadas, teste de CON",
            json!({"weapons": [{"on_hit": null}, {"on_hit": {"resist": "Con"}}]}),
        ),
        (
            "Bite 40/0 damage 1d6 + poison (1d3 for 4 rounds)",
            json!({"weapons": [{"on_hit": {"effect": {"Poison": {"rounds": 4}}, "resist": null}}]}),
        ),
        ("Venenos 40%", json!({"weapons": null, "skills": {"Venenos": 40}})),
        ("IP 2 cinético, 5 balístico", json!({"ip": 2, "wards": {"Ballistic": 3}})),
        ("IP: cinético 4, balístico 1", json!({"ip": 1, "wards": {"Kinetic": 3}})),
        ("IP 2 (6 contra fogo), PVs 9", json!({"ip": 2, "wards": {"Fire": 6}, "hp": 9})),
        ("Armas Brancas (machado) 50/40", json!({"weapons": [{"name": "Machado", "attack": 50}]})),
        (
            "Enxerga no escuro Espada Longa 50/40 1d10",
            json!({"weapons": [{"name": "Espada Longa"}]}),
        ),
        ("Regeneração: 3 PVs por rodada, PVs 20", json!({"regenerates": 3, "hp": 20})),
        ("Regenera 1 PV por hora. PVs 20", json!({"regenerates": null, "hp": 20})),
        ("Espada 30/20-50/40 1d6", json!({"weapons": [{"attack": 40, "defense": 30}]})),
        ("PVs 3d6+2", json!({"hp": 13})),
        ("Cura 2 PVs. PVs 25", json!({"hp": 25})),
        ("PVs 15+12, IP 1", json!({"hp": 15, "heroic": 12, "ip": 1})),
        ("PV 12, PV atual 7", json!({"hp": 12, "wounds": 5})),
        (
            "Morto-vivo. Pode voar. Imune a fogo, frio e venenos",
            json!({"lifeless": true, "flies": true, "immune": ["Fire", "Cold", "Poison"]}),
        ),
        ("Não voa", json!({"flies": null})),
        ("Arco curto 40% 1d6 (12 flechas)", json!({"weapons": [{"ammo": 12}]})),
        (
            "Equipment: healing potion x3, leather armour, rope",
            json!({"armor": "Leather", "items": ["Healing potion", "Healing potion", "Healing potion", "Rope"]}),
        ),
        (
            "Sopro 60% dano 3d6 de fogo",
            json!({"weapons": [{"natural": true, "kind": "Fire", "range": [10, 15]}]}),
        ),
    ] {
        assert_reads(&read(&format!("Orc\nCON 12, FR 14\n{text}")), &json!([wanted]), text);
    }
}

#[test]
fn the_lines_under_a_name_describe_it() {
    for text in [
        "Rui Brenha\nCaçador de recompensas",
        "Rui Brenha\n\nGuerreiro",
        "Bestiário\nRui Brenha\nBatedor nível 3",
    ] {
        let two = read(&format!(
            "{text}\nCON 12 FR 14\n\n{}\nCON 9 FR 9",
            text.replace("Rui", "Ivo").replace("Bestiário\n", "")
        ));
        assert_reads(&two, &json!([{"name": "Rui Brenha"}, {"name": "Ivo Brenha"}]), text);
    }
    assert_eq!(read("3x Rato\nCON 5 FR 5").len(), 3);
}

#[test]
fn a_traits_word_in_a_name_stays_in_it() {
    for (title, name, lifeless) in [
        ("Aranha Morta-viva\n", "Aranha Morta-viva", json!(true)),
        ("Morto-vivo Gigante\n\n", "Morto-vivo Gigante", json!(true)),
        ("Cavaleiro morto vivo\nGuerreiro\n", "Cavaleiro morto vivo", json!(true)),
        ("Undead Hound ", "Undead Hound", json!(true)),
        ("Undead Hound (x1)\n", "Undead Hound", json!(true)),
        ("Poison Toad:\n", "Poison Toad", Value::Null),
        ("Giant Fly\n", "Giant Fly", Value::Null),
    ] {
        let text = format!("Orc\nCON 9, FR 9\n\n{title}CON 12, FR 14");
        let wanted = json!([
            {"name": "Orc", "lifeless": null},
            {"name": name, "lifeless": lifeless, "flies": null, "con": 12},
        ]);
        assert_reads(&read(&text), &wanted, &text);
    }
    let text = "Orc\nCON 9, FR 9\n\nMorto-vivo\n\nOgro\nCON 12, FR 14";
    let wanted = json!([{"name": "Orc", "lifeless": true}, {"name": "Ogro", "lifeless": null}]);
    assert_reads(&read(text), &wanted, text);
}

#[test]
fn an_unlikely_figure_is_a_remark_and_a_bad_block_spares_the_others() {
    for text in ["#Ataques [14]", "DEX 112", "Espada 450/30 1d6", "Espada 45/30 1d61"] {
        assert_remarks(&read(&format!("Orc\nCON 12, FR 14\n{text}"))[0], &["unlikely"]);
    }
    let imported = read("Orc\nCON 12, FR 14\n\nTroll\nCON 99999, FR 14\n\nOgro\nCON 20, FR 22");
    assert_reads(&imported, &json!([{"name": "Orc"}, {"name": "Ogro"}]), "");
    assert_remarks(&imported[0], &["block at line 5 is left out"]);
}
