//! A Narrator's sitting, step by step.

use super::*;
use crate::{
    board::Cell,
    chronicle::Voice,
    language::Language,
    rules::{Condition, Face, Hp, Order},
    scenario::{
        Fault,
        file::{FighterFile, RulingFile},
    },
};

const ANA: FighterId = FighterId(0);
const BENTO: FighterId = FighterId(1);
const BRIGAND: FighterId = FighterId(2);
const ATTACK: Order = Order::Attack { target: BRIGAND, weapon: None };

fn narrated() -> Session {
    let text = r#"(size: (8, 3), fighters: [
        (name: "Ana", side: "Red", at: (1, 1), hp: 12, agi: 30, weapons: [(name: "Sabre", attack: 40)]),
        (name: "Bento", side: "Red", at: (7, 0)),
        (name: "Brigand", side: "Blue", at: (2, 1), facing: West, hp: 40),
    ])"#;
    let mut session = Session::new(Scenario::parse("ford", text).expect("sound")).expect("sound");
    session.narrate(true);
    session
}

fn settle(session: &mut Session) -> Turn {
    while session.turn() == Turn::Computer {
        session.play_on();
    }
    session.turn()
}

fn declaring() -> Session {
    let mut session = narrated();
    assert_eq!(session.turn(), Turn::RoundOver);
    session.next_round();
    assert_eq!(settle(&mut session), Turn::Declaring);
    session
}

fn orders(session: &Session, id: FighterId) -> Vec<Order> {
    session.scene().plan(id).orders.iter().map(|declared| declared.order.clone()).collect()
}

fn last_line(session: &Session, language: Language) -> String {
    let line = session
        .events()
        .last()
        .and_then(|event| Voice::new(&session.scenario, language).tell(event, None));
    line.expect("an event").text
}

fn asked(session: &mut Session) -> (DieRequest, String) {
    let Turn::Die(request) = settle(session) else { panic!("{:?}", session.turn()) };
    (request, Voice::new(&session.scenario, Language::English).die_request(&request))
}

#[test]
fn orders_come_in_any_sequence_and_may_change_until_they_are_closed() {
    let mut session = declaring();
    for (id, order) in
        [(ANA, Order::TotalDefense), (BRIGAND, Order::WAIT), (BENTO, Order::WAIT), (ANA, ATTACK)]
    {
        assert_eq!(session.submit(Input::Orders(id, vec![order])), Ok(()));
    }
    assert_eq!((session.turn(), session.orders_wanted().count()), (Turn::Declaring, 0));
    session.close_declarations();
    assert_eq!(orders(&session, ANA), [ATTACK]);
    assert!(session.submit(Input::Orders(ANA, Vec::new())).is_err());
    assert_eq!(settle(&mut session), Turn::RoundOver);

    session.undo();
    session.undo();
    assert_eq!(
        (session.turn(), orders(&session, ANA)),
        (Turn::Declaring, vec![Order::TotalDefense])
    );
}

#[test]
fn the_absent_defend_if_threatened_and_the_computer_plays_those_left_to_it() {
    let mut session = declaring();
    assert!(session.is_left_to_computer(BRIGAND) && !session.is_left_to_computer(ANA));
    session.leave_to_computer(BRIGAND, false);
    session.leave_to_computer(ANA, true);
    session.close_declarations();
    assert_eq!(orders(&session, ANA)[0].target(), Some(&BRIGAND));
    assert_eq!(orders(&session, BRIGAND), [Order::TotalDefense]);
    assert_eq!(orders(&session, BENTO), [Order::WAIT]);
}

#[test]
fn dice_are_typed_one_by_one_and_survive_undo_and_saving() {
    let mut session = declaring();
    session.ask_for_dice(true);
    session.submit(Input::Orders(ANA, vec![ATTACK])).expect("in reach");
    session.close_declarations();
    let (attack, words) = asked(&mut session);
    assert_eq!(words, "Ana’s attack on Brigand, d100");
    session.submit(attack.answered(Some(Face(101)))).expect("taken, to be asked again");
    assert_eq!(asked(&mut session).0.rejected, Some(Face(101)));
    session.submit(attack.answered(Some(Face(20)))).expect("a face");

    let save = Scenario::parse("save", &session.save().expect("small").text).expect("sound");
    for mut session in [Session::new(save).expect("sound"), session] {
        let (damage, words) = asked(&mut session);
        assert_eq!(words, "Ana’s damage to Brigand, d6");
        session.submit(damage.answered(Some(Face(1)))).expect("a face");
        session.undo();
        assert_eq!(session.turn(), Turn::Die(damage));
        session.submit(damage.answered(Some(Face(5)))).expect("a face");
        session.leave_dice_of_round();
        assert_eq!(settle(&mut session), Turn::RoundOver);
        assert_eq!(session.scene().fighter(BRIGAND).hp(), Hp(33));

        session.leave_dice_of(ANA, true);
        session.next_round();
        assert_eq!(asked(&mut session).1, "Bento’s initiative, d10");
    }
}

#[test]
fn a_change_of_sheet_says_what_changed() {
    let mut session = narrated();
    let sheet = FighterFile { wounds: 7, ..session.sheet_of(ANA) };
    session.rule(RulingFile::Sheet(Box::new(sheet))).expect("sound");
    assert_eq!(
        Language::ALL.map(|language| last_line(&session, language)),
        ["Ana takes 7 damage.", "Ana sofre 7 de dano."]
    );
    assert_eq!(session.events()[0].ruling().and_then(|it| it.kind.subject()), Some(ANA));
}

#[test]
fn a_bad_ruling_is_a_fault() {
    let mut session = narrated();
    let ana = session.sheet_of(ANA);
    let mut sheet = |sheet| session.rule(RulingFile::Sheet(Box::new(sheet)));
    assert!(matches!(
        sheet(FighterFile { at: Cell::new(2, 1), ..ana.clone() }),
        Err(Fault::SharedCell { .. })
    ));
    assert!(matches!(
        sheet(FighterFile { hp: Some(0), ..ana.clone() }),
        Err(Fault::NotBetween { .. })
    ));
    assert!(matches!(
        sheet(FighterFile { name: "Eva".into(), ..ana.clone() }),
        Err(Fault::Unknown { .. })
    ));
    assert!(matches!(session.rule(RulingFile::Add(Box::new(ana))), Err(Fault::RepeatedName(_))));
    assert!(matches!(
        session.rule(RulingFile::force(session.scene(), ANA, &[ATTACK])),
        Err(Fault::CannotAct(_))
    ));
    assert!(matches!(
        session.rule(RulingFile::Remove("Nobody".into())),
        Err(Fault::Unknown { .. })
    ));
    assert_eq!(session.rule(RulingFile::Line(" ".into())), Err(Fault::BlankLine));
    assert!(session.events().is_empty() && !session.can_undo());
}

#[test]
fn an_order_that_a_ruling_makes_illegal_is_wanted_again() {
    let mut session = declaring();
    session.submit(Input::Orders(ANA, vec![ATTACK])).expect("in reach");
    session.rule(RulingFile::Remove("Brigand".into())).expect("present");
    assert!(session.orders_wanted().eq([BENTO, ANA]));
}

#[test]
fn legal_orders_take_the_place_of_forced_ones() {
    let mut session = declaring();
    session.rule(RulingFile::force(session.scene(), BENTO, &[ATTACK])).expect("yet to act");
    assert!(session.submit(Input::Orders(BENTO, vec![ATTACK])).is_err());
    assert_eq!(orders(&session, BENTO), [ATTACK]);
    session.submit(Input::Orders(BENTO, vec![Order::TotalDefense])).expect("legal");
    assert!(!session.scene().plan(BENTO).forced);
}

#[test]
fn between_rounds_a_ruling_can_end_the_battle_and_another_reopen_it() {
    let mut session = declaring();
    session.close_declarations();
    settle(&mut session);
    let wolf = FighterFile {
        name: "Wolf".into(),
        side: "Wild".into(),
        conditions: vec![Condition::Hidden],
        ..session.sheet_of(BRIGAND)
    };
    session.rule(RulingFile::Remove("Brigand".into())).expect("present");
    assert_eq!(session.turn(), Turn::Over(Outcome::Victory(SideId(0))));
    session.rule(RulingFile::Add(Box::new(wolf))).expect("a free cell");
    assert_eq!(session.turn(), Turn::RoundOver);
    assert!(last_line(&session, Language::English).starts_with("Wolf joins"));
    assert_eq!(session.events().last().and_then(|event| event.secret_of), Some(SideId(2)));
    assert!(session.is_left_to_computer(FighterId(3)));
}
