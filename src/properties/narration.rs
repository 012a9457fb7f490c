//! Whatever a Narrator does can be put into words, undone, saved and replayed.

use proptest::prelude::*;

use super::{
    cases,
    random_narrator::RandomNarrator,
    skirmish::{Skirmish, skirmishes},
};
use crate::{
    chronicle::{StoryLine, Voice, json, post},
    combat::{DieRequest, LogEntry},
    lab,
    language::Language,
    play::{Session, Turn},
    rules::{Condition, Fighter, FighterId},
    scenario::{
        Controller, Scenario,
        file::{RulingFile, StateFile},
        write,
    },
};

prop_compose! {
    /// A skirmish, the session's settings, and how many random actions to take.
    fn session_cases()(
        skirmish in skirmishes(),
        narrated in prop::bool::weighted(0.8),
        dice: bool,
        defenses: bool,
        seed: u64,
        acts in 0..160_usize,
    ) -> SessionCase {
        SessionCase { skirmish, narrated, dice, defenses: defenses && narrated, seed, acts }
    }
}

#[derive(Debug)]
pub struct SessionCase {
    skirmish: Skirmish,
    narrated: bool,
    dice: bool,
    defenses: bool,
    seed: u64,
    acts: usize,
}

impl SessionCase {
    fn play(&self) -> (Session, RandomNarrator) {
        let mut session = Session::new(self.skirmish.scenario()).expect("no rounds");
        session.narrate(self.narrated);
        session.ask_for_dice(self.dice);
        session.asks_for_defenses = self.defenses;
        if !self.narrated {
            for side in session.scene().sides() {
                session.set_controller(side, Controller::Human);
            }
        }
        let mut narrator = RandomNarrator::new(self.seed);
        for _ in 0..self.acts {
            narrator.act(&mut session);
        }
        (session, narrator)
    }
}

fn parsed(text: &str) -> Scenario {
    Scenario::parse("save", text).unwrap_or_else(|bad| panic!("{bad}\n{text}"))
}

fn opened(text: &str) -> Session {
    let session = Session::new(parsed(text)).unwrap_or_else(|bad| panic!("{bad}\n{text}"));
    assert!(session.divergence.is_none(), "{text}");
    session
}

fn saved(session: &Session) -> String {
    session.save().expect("a small save").text
}

/// The session's turn, ignoring any rejected face in a die request.
fn turn(session: &Session) -> Turn {
    match session.turn() {
        Turn::Die(request) => Turn::Die(DieRequest { rejected: None, ..request }),
        turn => turn,
    }
}

fn story(session: &Session, events: &[LogEntry]) -> Vec<StoryLine> {
    let voice = Voice::new(&session.scenario, Language::English);
    events.iter().filter_map(|event| voice.tell(event, None)).collect()
}

/// The saved state, with the things on the ground sorted, since their order is arbitrary.
fn state(session: &Session) -> StateFile {
    let mut state = parsed(&saved(session)).file.state.expect("a state");
    state.lying.sort_by_key(|(cell, it)| (*cell, it.name.clone(), it.of.clone(), it.nth));
    state
}

proptest! {
    #![proptest_config(cases(250))]

    #[test]
    fn a_narrated_battle_reopens_where_it_was_put_down(case in session_cases()) {
        let (mut session, narrator) = case.play();
        let text = saved(&session);
        let mut reopened = opened(&text);
        assert_eq!(turn(&reopened), turn(&session), "{text}");
        assert_eq!((reopened.scene(), reopened.events()), (session.scene(), session.events()));
        assert_eq!(saved(&reopened), text);

        for session in [&mut session, &mut reopened] {
            let mut narrator = narrator.clone();
            for _ in 0..40 {
                narrator.take_turn(session);
            }
        }
        assert_eq!(saved(&reopened), saved(&session));
    }

    #[test]
    fn a_narrated_battle_goes_on_alike_from_its_state_alone(case in session_cases()) {
        let (mut session, narrator) = case.play();
        let mut file = parsed(&saved(&session)).file;
        file.rounds.retain(|round| round.stopped.is_some());
        let mut reopened = opened(&write::text(&file).expect("a small save"));
        assert_eq!(state(&reopened), state(&session));

        let stories = [&mut session, &mut reopened].map(|session| {
            let seen = session.events().len();
            let mut narrator = narrator.clone();
            for _ in 0..40 {
                narrator.take_turn(session);
            }
            story(session, &session.events()[seen..])
        });
        assert_eq!(stories[0], stories[1]);
        assert_eq!(state(&reopened), state(&session));
    }

    #[test]
    fn a_ruling_is_undone_and_redone_and_a_refused_one_changes_nothing(case in session_cases()) {
        let (mut session, mut narrator) = case.play();
        let ids: Vec<_> = session.scene().present().map(Fighter::id).collect();
        for id in ids {
            let Some(ruling) = narrator.ruling(&session, id) else { continue };
            let state_of = |it: &Session| (turn(it), it.scene().clone(), saved(it));
            let before = state_of(&session);
            if session.rule(ruling).is_ok() {
                let after = state_of(&session);
                session.undo();
                assert_eq!(state_of(&session), before);
                session.redo();
                assert_eq!(state_of(&session), after);
                session.undo();
            }
            assert_eq!(state_of(&session), before);
        }
    }

    #[test]
    fn a_sheet_handed_back_as_it_was_changes_nothing(case in session_cases()) {
        let (mut session, _) = case.play();
        let ids: Vec<FighterId> = session.scene().present().map(Fighter::id).collect();
        for id in ids {
            let sheet = session.sheet_of(id);
            let was = session.scene().fighter(id).clone();
            assert_eq!(session.rule(RulingFile::Sheet(Box::new(sheet.clone()))), Ok(()));
            let is = session.scene().fighter(id);
            assert_eq!(session.sheet_of(id), sheet);
            assert_eq!((&is.profile, is.health, &is.status), (&was.profile, was.health, &was.status));
            assert_eq!(is.gear.held.len(), was.gear.held.len());
            assert_eq!(is.gear.pack.len(), was.gear.pack.len());
        }
    }

    #[test]
    fn a_narrated_battle_can_be_told_and_exported(case in session_cases()) {
        let (session, _) = case.play();
        let scene = session.scene();
        let events = session.events();
        for language in Language::ALL {
            let voice = Voice::new(&session.scenario, language);
            let end = post::write(voice, post::PostOptions::default(), &[], scene) + &json::battle(voice, &[], scene, None).to_string();
            assert!(scene.fighters.iter().all(|it| !it.is_removed() || !end.contains(&format!("{}:", it.name()))));
            assert_eq!(json::battle(voice, events, scene, None)["events"].as_array().map(Vec::len), Some(events.len()));
        }
        for pair in session.frames().windows(2) {
            let hidden = |it: &&Fighter| it.is(Condition::Hidden);
            for hidden_fighter in pair[1].scene().present().filter(hidden) {
                let rulings = events[pair[0].events()..pair[1].events()].iter();
                let mut about = rulings.filter(|it| it.ruling().is_some_and(|it| it.kind.subject() == Some(hidden_fighter.id())));
                assert!(about.all(|event| event.secret_of == Some(hidden_fighter.side())));
            }
        }
        if scene.present().next().is_some() {
            parsed(&write::text(&session.set_up_at(usize::MAX, None)).expect("a small file"));
        }
        if let Some(test) = session.rule_test() {
            let failures = lab::check::failures(&parsed(&test)).unwrap_or_else(|bad| panic!("{bad}"));
            assert!(failures.is_empty(), "{failures:?}\n{test}");
        }
    }
}
