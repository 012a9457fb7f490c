//! Undo, redo and saves, on the bundled battles.

use super::*;
use crate::{
    rules::Seed,
    scenario::{bundled, write},
};

fn session(name: &str, seed: u64) -> Session {
    let mut scenario = Scenario::open(name).expect("a bundled scenario");
    scenario.file.seed = Some(Seed(seed));
    Session::new(scenario).expect("no rounds to go wrong")
}

/// One frame, with `Simple` standing in for the person. False once the battle is over.
fn step(session: &mut Session) -> bool {
    match session.turn() {
        Turn::Over(_) => return false,
        Turn::Computer => session.play_on(),
        Turn::Declaring | Turn::BeforeBeat | Turn::Die(_) | Turn::RoundOver => {
            unreachable!("there is no Narrator")
        }
        Turn::Defenses(id) => session.submit(Input::Defenses(id, None)).expect("the default"),
        Turn::Orders(id) => {
            let orders = Controller::Simple.orders(session.battle.view_to_declare(id), id);
            session.submit(Input::Orders(id, orders)).expect("legal orders");
        }
    }
    true
}

fn finished(mut session: Session) -> Session {
    while step(&mut session) {}
    session
}

fn reopened(text: &str) -> Session {
    let scenario = Scenario::parse("save", text).unwrap_or_else(|bad| panic!("{bad}"));
    Session::new(scenario).unwrap_or_else(|bad| panic!("{bad}"))
}

fn text(session: &Session) -> String {
    session.save().expect("a small save").text
}

#[test]
fn everything_can_be_undone_and_redone() {
    let mut session = finished(session(bundled::DEFAULT, 3));
    let (end, events) = (session.battle.snapshot(), session.events().to_vec());
    let journal = session.battle.journal().to_vec();
    let mut undos = 0;
    while session.can_undo() {
        session.undo();
        undos += 1;
        assert!(matches!(session.turn(), Turn::Orders(_)));
    }
    assert!(undos > 3 && session.scene().round.0 == 1);
    (0..undos).for_each(|_| session.redo());
    assert!(!session.can_redo());
    assert_eq!((session.battle.snapshot(), session.events()), (end, &events[..]));
    assert_eq!(session.battle.journal(), journal);
}

#[test]
fn the_same_orders_after_an_undo_meet_the_same_dice() {
    let mut session = finished(session(bundled::DEFAULT, 4));
    let events = session.events().to_vec();
    (0..5).for_each(|_| session.undo());
    assert!(session.events().len() < events.len());
    assert_eq!(finished(session).events(), events);
}

#[test]
fn pondering_on_another_battle_gives_the_same_orders() {
    let mut pondered = session(bundled::DEFAULT, 5);
    loop {
        match pondered.computer_orders_job() {
            Some(work) => work().into_iter().for_each(|it| pondered.submit(it).expect("legal")),
            None if step(&mut pondered) => {}
            None => break,
        }
    }
    assert_eq!(pondered.events(), finished(session(bundled::DEFAULT, 5)).events());
}

#[test]
fn a_save_made_at_any_moment_opens_as_it_stood() {
    let mut session = session(bundled::DEFAULT, 6);
    session.asks_for_defenses = true;
    while step(&mut session) {
        let opened = reopened(&text(&session));
        assert!(opened.divergence.is_none());
        assert_eq!(opened.scene(), session.scene());
        assert_eq!(opened.battle.phase(), session.battle.phase());
        assert_eq!(opened.events(), session.events());
        assert_eq!(text(&opened), text(&session));
    }
}

#[test]
fn the_state_alone_carries_every_bundled_battle_on_to_the_same_end() {
    for (name, _) in bundled::all() {
        let mut session = session(name, 7);
        while session.scene().round.0 < 3 && step(&mut session) {}
        let mut file = Scenario::parse("save", &text(&session)).expect("a save").file;
        file.rounds.retain(|round| round.stopped.is_some());
        let opened = reopened(&write::text(&file).expect("a small save"));
        assert!(opened.divergence.is_none(), "{name}");
        let (opened, session) = (finished(opened), finished(session));
        let state = |it: &Session| Scenario::parse("end", &text(it)).expect("a save").file.state;
        assert_eq!(state(&opened), state(&session), "{name}");
    }
}

#[test]
fn a_save_whose_rounds_lead_elsewhere_opens_from_its_state_and_keeps_them() {
    let session = finished(session(bundled::DEFAULT, 8));
    let mut file = Scenario::parse("save", &text(&session)).expect("a save").file;
    file.rounds[0].orders.clear();
    let tampered = write::text(&file).expect("a small save");
    let opened = reopened(&tampered);
    assert!(opened.divergence.is_some());
    assert_eq!(opened.turn(), session.turn());
    assert_eq!(text(&opened), tampered);
}

#[test]
fn undo_reaches_back_into_a_loaded_save() {
    let played = finished(session(bundled::DEFAULT, 9));
    let mut opened = reopened(&text(&played));
    while opened.can_undo() {
        opened.undo();
    }
    assert_eq!(opened.scene().round.0, 1);
    assert_eq!(finished(opened).events(), played.events());
}
