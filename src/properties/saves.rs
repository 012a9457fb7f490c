//! A save made at any moment reopens in the same state, and continues identically.

use proptest::{prelude::*, sample::Index};

use super::{
    cases,
    random_player::RandomPlayer,
    skirmish::{Skirmish, skirmishes},
};
use crate::{
    combat::Battle,
    play::{Opening, Transcript},
    scenario::{SavedState, Scenario, file::StateFile, write},
};

/// A battle played up to one of its moments, and the text of its save.
pub fn saved(skirmish: &Skirmish, moment: Index) -> (Battle, String) {
    let mut moments = 0;
    skirmish.play(|_| moments += 1);
    saved_after(skirmish, moment.index(moments))
}

pub fn saved_after(skirmish: &Skirmish, steps: usize) -> (Battle, String) {
    let scenario = skirmish.scenario();
    let mut battle = scenario.battle();
    let mut transcript = Opening::of(&scenario).transcript();
    for _ in 0..steps {
        RandomPlayer::of(&scenario).step(&mut battle);
        transcript.watch(&battle);
    }
    let text = transcript.save(&scenario, &battle).expect("a small save").text;
    (battle, text)
}

fn reopened(text: &str) -> (Scenario, Battle, Transcript) {
    let scenario = Scenario::parse("save", text).unwrap_or_else(|bad| panic!("{bad}"));
    let opening = Opening::of(&scenario);
    assert!(opening.divergence.is_none(), "{text}");
    let mut transcript = opening.transcript();
    let battle = opening.play(None, &mut |battle| transcript.watch(battle));
    let battle = battle.unwrap_or_else(|bad| panic!("{bad}"));
    (scenario, battle, transcript)
}

fn state(battle: &Battle, scenario: &Scenario) -> StateFile {
    SavedState { scene: battle.scene().clone(), outcome: battle.outcome() }
        .to_file(&scenario.opening)
}

pub fn assert_goes_on_alike(battle: Battle, text: String) {
    let (scenario, opened, transcript) = reopened(&text);
    assert_eq!((opened.phase(), opened.scene()), (battle.phase(), battle.scene()));
    assert_eq!(Vec::from_iter(opened.awaited()), Vec::from_iter(battle.awaited()), "{text}");
    assert_eq!(transcript.save(&scenario, &opened).map(|save| save.text), Some(text));

    let [opened, battle] = [opened, battle].map(|it| RandomPlayer::of(&scenario).play(it, |_| {}));
    assert_eq!((opened.events(), opened.scene()), (battle.events(), battle.scene()));
}

proptest! {
    #![proptest_config(cases(250))]

    #[test]
    fn a_save_opens_as_it_stood_and_goes_on_alike(skirmish in skirmishes(), moment: Index) {
        let (battle, text) = saved(&skirmish, moment);
        assert_goes_on_alike(battle, text);
    }

    #[test]
    fn a_save_goes_on_alike_from_its_state_alone(skirmish in skirmishes(), moment: Index) {
        let (battle, text) = saved(&skirmish, moment);
        let mut file = reopened(&text).0.file;
        file.rounds.retain(|round| round.stopped.is_some());
        let (scenario, opened, _) = reopened(&write::text(&file).expect("a small save"));
        assert_eq!(opened.phase(), battle.phase());

        let [opened, battle] = [opened, battle].map(|it| RandomPlayer::of(&scenario).play(it, |_| {}));
        let kept = scenario.saved.as_ref().expect("a state").scene.round;
        let seen = battle.events().partition_point(|event| event.round <= kept);
        assert_eq!(opened.events(), &battle.events()[seen..]);
        assert_eq!(state(&opened, &scenario), state(&battle, &scenario));
    }
}
