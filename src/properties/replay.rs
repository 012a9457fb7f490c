//! Ways of playing a battle again that must give the same battle.

use proptest::{prelude::*, sample::Index};

use super::{cases, random_player::RandomPlayer, skirmish::skirmishes};
use crate::{
    chronicle::Voice,
    combat::{Battle, DieRequest, Need, Purpose, Roll},
    language::Language,
    play,
    rules::{Face, Round, Seed},
    scenario::{Controller, SavedState, Scenario},
};

/// A battle's story and final state, sorted so that the order of the file's fighters does not show.
fn unordered(scenario: &Scenario) -> impl PartialEq + std::fmt::Debug + use<> {
    let battle = RandomPlayer::of(scenario).play(scenario.battle(), |_| {});
    let voice = Voice::new(scenario, Language::English);
    let lines = battle.events().iter().filter_map(|it| Some((it.round, voice.tell(it, None)?)));
    let mut story: Vec<_> = lines.map(|(round, line)| (round, line.text, line.detail)).collect();
    story.sort();
    let end = SavedState { scene: battle.scene().clone(), outcome: battle.outcome() };
    let mut end = end.to_file(&scenario.opening);
    end.fighters.sort_by(|a, b| a.name.cmp(&b.name));
    end.lying.sort_by_key(|(cell, thing)| (*cell, thing.name.clone(), thing.of.clone(), thing.nth));
    (story, end)
}

/// The roll that was made, among `rolls`, for the die that a battle now asks for.
fn rolled_for(request: DieRequest, battle: &Battle, rolls: &[Roll]) -> Roll {
    let initiative = request.purpose == Purpose::Initiative;
    let round = battle.scene().round + Round(initiative.into());
    let mut own =
        rolls.iter().filter(|roll| (roll.round, roll.fighter) == (round, request.fighter));
    let earlier = if initiative { 0 } else { 1 + battle.faces_listed(request.fighter) };
    *own.nth(earlier).expect("a die that the seeded battle rolled")
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn reordering_the_fighters_changes_nothing(skirmish in skirmishes(), turn: Index) {
        let scenario = skirmish.scenario();
        let reordered = scenario.clone().with_edits(|file| {
            // By default a person plays the side that comes first, and that one tests no morale.
            for side in scenario.opening.sides() {
                file.control.set(scenario.opening.side_name(side).to_owned(), scenario.controller_of(side));
            }
            let by = turn.index(file.fighters.len() - 1);
            file.fighters.reverse();
            file.fighters.rotate_left(by);
        });
        assert_eq!(unordered(&reordered.expect("the same fighters")), unordered(&skirmish.scenario()));
    }

    #[test]
    fn a_restored_snapshot_goes_on_to_the_same_battle(skirmish in skirmishes(), moment: Index) {
        let mut moments = Vec::new();
        let mut played = skirmish.play(|it| moments.push((it.snapshot(), it.events().len())));
        let (snapshot, seen) = moment.get(&moments).clone();
        let end = played.snapshot();
        let rest = played.events()[seen..].to_vec();
        played.restore(snapshot.clone());
        for battle in [played, Battle::new(snapshot)] {
            let battle = RandomPlayer::of(&skirmish.scenario()).play(battle, |_| {});
            assert_eq!((battle.events(), &battle.snapshot()), (&rest[..], &end));
        }
    }

    #[test]
    fn the_scene_is_always_what_the_components_say(skirmish in skirmishes()) {
        skirmish.play(|battle| assert_eq!(battle.scene(), &battle.snapshot().scene));
    }

    #[test]
    fn a_stage_is_skipped_only_when_it_would_do_nothing(skirmish in skirmishes()) {
        let (scenario, played) = (skirmish.scenario(), skirmish.play(|_| {}));
        let thorough = Battle::skipping_no_stage(scenario.battle().snapshot());
        let thorough = RandomPlayer::of(&scenario).play(thorough, |_| {});
        assert_eq!((thorough.events(), thorough.snapshot()), (played.events(), played.snapshot()));
    }

    #[test]
    fn declaring_a_phase_at_once_plays_the_same_battle(skirmish in skirmishes()) {
        let players = [Controller::Tactical, Controller::Berserker, Controller::Simple];
        let [mut singly, mut at_once] = [(); 2].map(|()| skirmish.scenario().battle());
        play::play_out(&mut singly, &players, None);
        assert!(play::play_unless_cancelled(&mut at_once, &players, || false));
        assert_eq!((at_once.journal(), at_once.events()), (singly.journal(), singly.events()));
        assert_eq!(at_once.snapshot(), singly.snapshot());
    }

    #[test]
    fn the_journal_plays_the_same_battle(skirmish in skirmishes()) {
        let played = skirmish.play(|_| {});
        let mut again = skirmish.scenario().battle();
        for input in played.journal() {
            again.advance();
            assert_eq!(again.submit(input.clone()), Ok(()));
        }
        again.advance();
        assert_eq!((again.events(), again.snapshot()), (played.events(), played.snapshot()));
    }

    #[test]
    fn typed_dice_take_the_place_of_the_seed(skirmish in skirmishes()) {
        let scenario = skirmish.scenario();
        let seeded = skirmish.play(|_| {});
        let mut typed = Battle::new(scenario.start(Seed(u64::MAX)));
        typed.ask_for_dice(true);
        loop {
            let input = match typed.advance() {
                Need::Over(_) => break,
                Need::Die(request) => {
                    // First type a face that the die lacks, which must be asked for again.
                    let bad_face = Some(Face(request.die.0 + 1));
                    assert_eq!(typed.submit(request.answered(bad_face)), Ok(()));
                    assert_eq!(typed.advance(), Need::Die(DieRequest { rejected: bad_face, ..request }));
                    let roll = rolled_for(request, &typed, seeded.rolls());
                    assert_eq!(roll.purpose, request.purpose);
                    request.answered(Some(roll.face))
                }
                choice => RandomPlayer::of(&scenario).answer(&typed, choice),
            };
            assert_eq!(typed.submit(input), Ok(()));
        }
        assert_eq!((typed.events(), typed.rolls()), (seeded.events(), seeded.rolls()));
        assert_eq!(typed.scene(), seeded.scene());
    }
}
