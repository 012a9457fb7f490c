//! What the Narrator can rule, how it is told, and what is carried into the next fight.

use super::*;
use crate::{
    board::{Cell, Terrain},
    chronicle::{
        Voice,
        post::{self, PostFormat, PostOptions},
    },
    combat::FighterEvent,
    language::Language,
    play::Declarer,
    rules::{Condition, Dice, Hp, Order, Points, Round, legality::Refusal},
    scenario::{
        Fault, Interval,
        file::{FighterFile, RulingFile, ScenarioFile},
        write,
    },
};

const ANA: FighterId = FighterId(0);
const BENTO: FighterId = FighterId(1);
const GHOUL: FighterId = FighterId(2);
const PLAYERS: Option<SideId> = Some(SideId(0));

const CRYPT: &str = r#"(version: 2, seed: 3, size: (12, 5), dark: true, description: "The door gives way.", fighters: [
    (name: "Ana", side: "Red", at: (1, 1), facing: East, gender: Feminine, hp: 20, agi: 40, str: 14, magic: 3,
     items: ["Healing potion", "Healing potion"], skills: {"Climbing": 30},
     weapons: [(name: "Short bow", attack: 45, ammo: 5), (name: "Sabre", attack: 40)]),
    (name: "Bento", side: "Red", at: (1, 3), agi: 25, hp: 20, weapons: [(name: "Mace", attack: 55)], shield: 30),
    (name: "Ghoul", side: "Blue", at: (2, 1), facing: West, hp: 77, agi: 0, str: 12),
])"#;

fn open(text: &str) -> Session {
    let scenario = Scenario::parse("crypt", text).unwrap_or_else(|bad| panic!("{bad}\n{text}"));
    let mut session = Session::new(scenario).unwrap_or_else(|bad| panic!("{bad}\n{text}"));
    session.narrate(true);
    session
}

fn opened(file: &ScenarioFile) -> Session {
    open(&write::text(file).expect("a small file"))
}

fn ruling(text: &str) -> RulingFile {
    let options =
        ron::Options::default().with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME);
    options.from_str(text).expect("a ruling")
}

impl Session {
    #[track_caller]
    fn ruled(&mut self, text: &str) -> &mut Self {
        assert_eq!(self.rule(ruling(text)), Ok(()));
        self
    }

    fn edited(&mut self, id: FighterId, edit: impl FnOnce(&mut FighterFile)) -> &mut Self {
        let mut sheet = self.sheet_of(id);
        edit(&mut sheet);
        assert_eq!(self.rule(RulingFile::Sheet(sheet.into())), Ok(()));
        self
    }

    fn gone_on(&mut self) -> &mut Self {
        self.go_on();
        while self.turn() == Turn::Computer {
            self.play_on();
        }
        self
    }

    fn ordered(&mut self, id: FighterId, order: Order) -> &mut Self {
        assert_eq!(self.submit(Input::Orders(id, vec![order])), Ok(()));
        self
    }

    fn post(&self, audience: Option<SideId>) -> String {
        let options = PostOptions { format: PostFormat::BbCode, audience, table: true };
        post::write(
            Voice::new(&self.scenario, Language::Portuguese),
            options,
            self.events(),
            self.scene(),
        )
    }

    #[track_caller]
    fn assert_saves_whole(&self) {
        let again = open(&self.save().expect("a save").text);
        assert_eq!((&again.divergence, again.post(None)), (&None, self.post(None)));
    }
}

#[track_caller]
fn assert_has(post: &str, parts: &[&str]) {
    for part in parts {
        assert!(post.contains(part), "no {part:?} in:\n{post}");
    }
}

#[test]
fn a_change_of_sheet_is_told_as_what_happens() {
    let mut session = open(CRYPT);
    session.edited(ANA, |it| it.conditions.push(Condition::Prone)).edited(ANA, |it| it.wounds = 4);
    session
        .edited(GHOUL, |it| (it.wounds, it.str) = (61, Some(19)))
        .edited(GHOUL, |it| it.con = Some(33));
    let post = session.post(PLAYERS);
    assert_has(
        &post,
        &["Ana cai no chão.", "Ana sofre 4 de dano.", "Ghoul sofre um ferimento.", "quase caindo"],
    );
    assert!(["Narrador", "icha", "61", "19", "33"].iter().all(|it| !post.contains(it)), "{post}");
    assert_has(&session.post(None), &["Ghoul sofre 61 de dano.", "CON 10 → 33"]);
}

#[test]
fn a_ruling_is_told_in_the_narrators_words_or_not_at_all() {
    let mut session = open(CRYPT);
    session.ruled(r#"Told("A [b]rock falls.", Remove("Bento"))"#).ruled(r#"Told("", Light)"#);
    let post = session.post(PLAYERS);
    assert_has(&post, &["[i]A [\u{200b}b]rock falls.[/i]"]);
    assert!(
        !post.contains("Bento") && !post.contains("A luz") && !session.scene().setting.dark,
        "{post}"
    );
    session.gone_on().gone_on().assert_saves_whole();
}

#[test]
fn tests_and_loose_dice_go_into_the_post_with_their_sums() {
    let mut session = open(CRYPT);
    session
        .ruled(r#"Check((fighter: "Ana", test: Skill("climbing"), difficulty: Easy, roll: 61))"#)
        .ruled(r#"Check((fighter: "Ana", test: Attribute(Str), against: ("Ghoul", Attribute(Str)), roll: 57))"#)
        .ruled(r#"Dice(dice: "2d6+1", faces: [4, 2])"#);
    let told = [
        "Ana faz um teste de Climbing e falha.",
        "Ana vence a disputa com Ghoul.",
        "2d6+1 dá 7",
        "2d6+1 [4 2] = 7",
    ];
    assert_has(&session.post(PLAYERS), &told);
    assert_has(
        &session.post(None),
        &["precisava de 60 ou menos", "contra FR × 4 = 48 · precisava de 58 ou menos"],
    );
    assert!(!session.post(PLAYERS).contains("58"));
    session.assert_saves_whole();
}

#[test]
fn a_roll_that_cannot_be_names_its_fault() {
    let refusal = |text: &str| open(CRYPT).rule(ruling(text)).expect_err("a refusal");
    let not_between = |found, max| Fault::NotBetween { found, min: 1, max };
    assert_eq!(
        refusal(r#"Dice(dice: "2d6", faces: [4])"#),
        Fault::FaceCount { dice: Dice::new(2, 6), found: 1 }
    );
    assert_eq!(refusal(r#"Dice(dice: "1d6", faces: [7])"#), not_between(7, 6));
    assert_eq!(refusal(r#"Check((fighter: "Ana", test: Value(5), roll: 0))"#), not_between(0, 100));
    assert_eq!(
        refusal(r#"Check((fighter: "Bento", test: Skill("Climbing"), roll: 1))"#),
        Fault::LacksSkill("Bento".into())
    );
    assert_eq!(
        refusal(r#"Affect(fighter: "Ana", source: "X", effect: Heal(dice: "1d6"))"#),
        Fault::EffectDoesNotLast
    );
    assert!(matches!(refusal(r##"Paint(((0, 0), (1, 1)), "#")"##), Fault::NotWalkable { .. }));
    assert!(matches!(refusal(r##"Paint(((0, 0), (12, 0)), "#")"##), Fault::CornerOffMap { .. }));
}

#[test]
fn a_named_effect_lasts_its_rounds_and_can_be_ended() {
    let mut session = open(CRYPT);
    for name in ["Ana", "Bento"] {
        session.ruled(&format!(
            r#"Affect(fighter: "{name}", source: "Fear", effect: Mark(name: "Fear", rounds: 2))"#
        ));
    }
    session
        .gone_on()
        .gone_on()
        .ruled(r#"EndEffect(fighter: "Bento", source: "fear")"#)
        .assert_saves_whole();
    let counts = |it: &Session| [ANA, BENTO].map(|id| it.scene().fighter(id).status.effects.len());
    assert_eq!(counts(&session), [1, 0]);
    assert_eq!(counts(session.gone_on().gone_on()), [0, 0]);
}

#[test]
fn the_narrator_renames_paints_lifts_darkness_and_ends_the_battle() {
    let mut session = open(CRYPT);
    session
        .edited(GHOUL, |it| it.known_as = Some("Conde".into()))
        .ruled(r#"Paint(((5, 0), (5, 4)), "~")"#);
    session.ruled(
        r#"Affect(fighter: "Bento", source: "Gloom", effect: Darkness(radius: 1, rounds: 9))"#,
    );
    assert_eq!(session.gone_on().scene().field.dark_areas.len(), 1);
    session.ruled("EndDarkness").ruled(r#"End(Winner("Blue"))"#);
    assert_eq!(session.gone_on().turn(), Turn::Over(Outcome::Victory(SideId(1))));
    assert_eq!(session.scene().field.map.terrain(Cell::new(5, 2)), Terrain::Water);
    assert_has(
        &session.post(PLAYERS),
        &["Ghoul agora é Conde.", "A escuridão se dissipa.", "[td]Conde[/td]"],
    );
    session.assert_saves_whole();
    assert_eq!(session.set_up_at(usize::MAX, None).fighters[2].name, "Conde");
}

#[test]
fn between_rounds_the_battle_ends_at_once() {
    let mut session = open(CRYPT);
    assert_eq!(session.gone_on().gone_on().ruled("End(Draw)").turn(), Turn::Over(Outcome::Draw));
    session.assert_saves_whole();
}

#[test]
fn by_beats_an_order_still_to_come_can_be_changed() {
    let mut session = open(CRYPT);
    session.go_by_beats(true);
    session.gone_on().ordered(ANA, Order::WAIT).ordered(BENTO, Order::WAIT);
    assert_eq!(session.gone_on().gone_on().turn(), Turn::BeforeBeat);
    let walk = |x| Order::Walk { to: Cell::new(x, 4), facing: None };
    assert_eq!(session.submit(Input::Orders(ANA, vec![walk(0)])), Err(Refusal::NotAsked.into()));
    assert!(session.submit(Input::Orders(BENTO, vec![walk(99)])).is_err());
    session.ordered(BENTO, walk(6)).assert_saves_whole();
    assert_eq!(session.gone_on().scene().fighter(BENTO).at(), Cell::new(6, 4));
    session.undo();
    assert_eq!(
        (session.turn(), session.scene().fighter(BENTO).at()),
        (Turn::BeforeBeat, Cell::new(1, 3))
    );
}

#[test]
fn a_forced_blow_is_struck_with_the_weapon_just_drawn() {
    let attack = Order::Attack { target: GHOUL, weapon: None };
    for text in [CRYPT, &CRYPT.replace("version: 2,", "")] {
        let mut session = open(text);
        let scene = session.gone_on().scene();
        let draw =
            Declarer::new(scene, ANA, &[], true).check(&Order::Draw { thing: "Sabre".into() });
        let given = [draw.expect("a sabre in the pack")];
        let declarer = Declarer::new(scene, ANA, &given, true);
        let blow = declarer.check(&attack).expect("a forced blow");
        let talk = declarer
            .available_orders()
            .into_iter()
            .find(|it| matches!(it.order, Order::Talk { .. }));
        assert_eq!(declarer.check_available(&talk.expect("an order to talk")), Ok(()));
        let forced = RulingFile::force(scene, ANA, &[given[0].order.clone(), blow.order]);
        assert_eq!(session.rule(forced), Ok(()));
        let struck =
            session.gone_on().events().iter().find_map(|event| match event.fighter_event()? {
                (ANA, FighterEvent::Blow(blow)) => blow.declared.thing,
                _ => None,
            });
        assert_eq!(session.scene().thing(struck.expect("a blow")).name.as_str(), "Sabre");
    }
}

/// Ana has shot once, and is wounded and afraid. Bento has dropped his mace and his shield.
fn after_a_fight() -> Session {
    let mut session = open(CRYPT);
    session.gone_on().ordered(ANA, Order::Attack { target: GHOUL, weapon: None });
    session
        .ruled(r#"Force(fighter: "Bento", orders: [Drop(thing: "Mace"), Drop(thing: "Shield")])"#);
    session.gone_on().edited(ANA, |it| (it.wounds, it.magic) = (7, 1));
    session.ruled(r#"Affect(fighter: "Ana", source: "Fear", effect: Modifier(to: Attack, by: -10, rounds: 3))"#);
    session.ruled(
        r#"Affect(fighter: "Ghoul", source: "Gloom", effect: Darkness(radius: 1, rounds: 2))"#,
    );
    session
}

#[test]
fn a_moment_in_the_lab_keeps_its_effects_and_its_ground_but_not_its_dice() {
    let file = after_a_fight().set_up_at(usize::MAX, None);
    assert_eq!(file.seed, None);
    let mut next = opened(&file);
    let scene = next.scene();
    assert_eq!(scene.fighter(ANA).status.effects[0].until, Round(3));
    assert_eq!((scene.field.lying.len(), scene.field.dark_areas[0].until), (2, Round(2)));
    assert_eq!(scene.fighter(BENTO).gear.carried().count(), 0);
    next.gone_on()
        .ordered(BENTO, Order::PickUp { thing: "Mace".into(), at: None })
        .gone_on()
        .assert_saves_whole();
    assert_eq!(next.sheet_of(BENTO).weapons[0].attack, Some(55));
}

#[test]
fn the_survivors_go_on_with_or_without_a_rest() {
    let session = after_a_fight();
    for (interval, hp, magic, effects) in [(Interval::NoRest, 13, 1, 1), (Interval::Rest, 20, 3, 0)]
    {
        let next = opened(&session.survivors(interval));
        let ana = next.scene().fighter(ANA);
        assert_eq!(
            (ana.hp(), ana.status.magic, ana.status.effects.len()),
            (Hp(hp), Points(magic), effects)
        );
        assert_eq!((next.scene().fighters.len(), next.sheet_of(ANA).weapons[0].ammo), (2, Some(4)));
        assert_eq!(next.sheet_of(BENTO).weapons[0].name, "Mace");
    }
}

#[test]
fn the_post_opens_with_the_briefing_and_ends_with_the_next_initiative() {
    let post = after_a_fight().gone_on().post(PLAYERS);
    let parts = [
        "[i]The door gives way.[/i]",
        "[b]Rodada 1[/b]",
        "(4 disparos), Poção de cura ×2",
        "[code]",
        "[b]Rodada 2[/b]",
    ];
    assert_has(&post, &parts);
    assert!(parts.map(|part| post.find(part)).is_sorted(), "{post}");
    assert!(post.lines().last().is_some_and(|line| line.starts_with("Iniciativa: Ana")), "{post}");
}

#[test]
fn what_a_hidden_enemy_leaves_is_seen_only_when_the_enemy_is() {
    let mut session = open(
        r#"(map: ["......*", "......*"], fighters: [
        (name: "Ana", side: "Red", at: (0, 0), facing: East),
        (name: "Ghost", side: "Blue", at: (6, 0), conditions: [Hidden], horse: ()),
        (name: "Shade", side: "Blue", at: (6, 1), conditions: [Hidden], weapons: [(name: "Kris", damage: "1d4")]),
    ], rounds: [(orders: [("Ghost", Dismount), ("Shade", Drop(thing: "Kris"))])])"#,
    );
    let shows = |it: &Session, side| ["Kris", "cavalo"].map(|word| it.post(side).contains(word));
    assert_eq!((shows(&session, PLAYERS), shows(&session, None)), ([false; 2], [true; 2]));
    assert!(session.set_up_at(usize::MAX, PLAYERS).horses.is_empty());
    assert_eq!(shows(&open(&session.save().expect("a save").text), PLAYERS), [false; 2]);
    assert_eq!(
        shows(session.edited(FighterId(2), |it| it.conditions.clear()), PLAYERS),
        [true, false]
    );
}
