//! Any moment can be exported as a set-up, and any battle as a rule test.

use proptest::{prelude::*, sample::Index};

use super::{cases, saves::saved, skirmish::skirmishes};
use crate::{
    lab,
    play::Session,
    rules::{Fighter, Name, Profile, Scene, SideId},
    scenario::{Scenario, write},
};

fn parsed(text: &str) -> Scenario {
    Scenario::parse("export", text).unwrap_or_else(|bad| panic!("{bad}\n{text}"))
}

/// What a set-up must keep of a fighter.
fn kept(scene: &Scene, fighter: &Fighter) -> impl PartialEq + std::fmt::Debug + use<> {
    let things = &scene.setting.things;
    let held = fighter.held_weapons(things);
    let held =
        held.map(|(id, weapon)| (weapon.clone(), fighter.attack.weapons.with(Some(id), things)));
    let mut carried: Vec<Name> =
        fighter.gear.carried().map(|id| scene.thing(id).name.clone()).collect();
    carried.sort();
    carried.dedup();
    let status = &fighter.status;
    // A side that has yielded to the last is left out, and the later ones move up.
    let profile = Profile { side: SideId::PUBLIC, ..Profile::clone(&fighter.profile) };
    (
        (
            profile,
            scene.side_name(fighter.side()).to_owned(),
            fighter.ip,
            fighter.stance,
            fighter.hp(),
        ),
        (status.conditions, status.horse, status.magic, status.faith),
        (held.collect::<Vec<_>>(), fighter.held_shield(things).is_some(), carried),
    )
}

proptest! {
    #![proptest_config(cases(120))]

    #[test]
    fn any_frame_is_a_sound_set_up(skirmish in skirmishes(), moment: Index, frame: Index) {
        let session = Session::new(parsed(&saved(&skirmish, moment).1)).expect("a save");
        let frame = frame.index(session.frames().len());
        let set_up = parsed(&write::text(&session.set_up_at(frame, None)).expect("a small file"));
        let (then, now) = (session.frames()[frame].scene(), &set_up.opening);
        for (was, is) in then.fighters.iter().filter(|it| !it.health.yielded).zip(&now.fighters) {
            assert_eq!(kept(now, is), kept(then, was));
        }
    }

    #[test]
    fn whole_rounds_are_a_rule_test_that_passes(skirmish in skirmishes(), moment: Index) {
        let scenario = parsed(&saved(&skirmish, moment).1);
        let played = scenario.rounds.iter().filter(|round| round.stopped.is_none()).count();
        let test = Session::new(scenario).expect("a save").rule_test().map(|text| parsed(&text));
        assert_eq!(test.as_ref().map_or(0, |test| test.rounds.len()), played);
        if let Some(test) = test {
            assert!(test.rounds.iter().all(|round| !round.expect.is_empty()));
            assert!(lab::check::failures(&test).expect("sound rounds").is_empty());
        }
    }
}
