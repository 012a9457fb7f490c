//! What the engine promises to a new rule, tried with rules that only these tests have.

use strum::IntoEnumIterator;

use super::{
    Battle, Input, Need, Phase, Purpose, Snapshot,
    agenda::{Agenda, Beat, BeatId},
    prelude::*,
};
use crate::{
    rules::{
        Dice, Die, DieKey, Face, FighterId, Hp, Order, Round, Score, Seed,
        damage::{DamageKind, DamageSpec},
    },
    scenario::Scenario,
};

const ANA: FighterId = FighterId(0);
const BO: FighterId = FighterId(1);

impl Battle {
    /// Runs every stage whatever its conditions, but for Morale, which is a house rule.
    pub(crate) fn skipping_no_stage(snapshot: Snapshot) -> Self {
        Self::with_plugins(snapshot, |app: &mut App| {
            for stage in Stage::iter().filter(|&stage| stage != Stage::Morale) {
                app.run_stage_if(stage, |_| true);
            }
        })
    }
}

/// Ana is always the faster.
fn duel(more: fn(&mut App)) -> Battle {
    let text = r#"(size: (2, 1), fighters: [
        (name: "Ana", side: "Red", at: (0, 0), facing: East, agi: 30, hp: 20, ip: 1),
        (name: "Bo", side: "Blue", at: (1, 0), facing: West, agi: 10, hp: 20)])"#;
    let scenario = Scenario::parse("duel", text).expect("a scenario");
    Battle::with_plugins(scenario.start(Seed(1)), more)
}

/// Both attack, until the first round ends or a die is wanted.
fn play_first_round(battle: &mut Battle) -> Option<Need> {
    while battle.scene().round < Round(1) || battle.phase().is_in_a_round() {
        let input = match battle.step() {
            Ok(()) => continue,
            Err(Need::Orders(id)) => {
                let target = if id == ANA { BO } else { ANA };
                Input::Orders(id, vec![Order::Attack { target, weapon: None }])
            }
            Err(Need::Defenses(id)) => Input::Defenses(id, None),
            Err(need) => return Some(need),
        };
        battle.submit(input).expect("a legal input");
    }
    None
}

fn burn_ana_at_upkeep(app: &mut App) {
    let burn = |mut resolver: Resolver| {
        let ana = resolver.scene().fighter(ANA);
        resolver.harm(ana, ANA, DamageSpec::plain(Dice::new(1, 6), DamageKind::Kinetic, ana));
    };
    app.edit_schedule(Stage::Upkeep, |upkeep| {
        upkeep.add_systems(burn.ambiguous_with_all());
    });
    app.run_stage_if(Stage::Upkeep, |_| true);
}

#[test]
fn upkeep_asks_for_a_die_and_deals_its_damage_like_a_beat() {
    let mut battle = duel(burn_ana_at_upkeep);
    battle.ask_for_dice(true);
    for id in [ANA, BO] {
        battle.submit(Input::Initiative(id, Some(Face(1)))).expect("between rounds");
        battle.submit(Input::Die(id, Some(Face(100)))).expect("a miss");
    }
    let Some(Need::Die(request)) = play_first_round(&mut battle) else { panic!("no die") };
    assert_eq!((request.fighter, request.purpose), (ANA, Purpose::Damage(ANA)));
    assert_eq!((battle.phase(), battle.scene().fighter(ANA).hp()), (Phase::Upkeep, Hp(20)));

    battle.submit(request.answered(Some(Face(5)))).expect("the die that was asked for");
    assert_eq!(play_first_round(&mut battle), None);
    assert_eq!(battle.scene().fighter(ANA).hp(), Hp(16), "5, less an IP of 1");
}

#[test]
fn a_die_at_upkeep_follows_those_of_the_fighters_own_beat() {
    let mut battle = duel(burn_ana_at_upkeep);
    play_first_round(&mut battle);
    let own: Vec<_> = battle.rolls().iter().filter(|roll| roll.fighter == ANA).collect();
    let key = DieKey { seed: Seed(1), round: Round(1), fighter: "Ana", ordinal: own.len() - 1 };
    assert!(key.ordinal >= 2, "initiative and the blow came first");
    assert_eq!(own[key.ordinal].face, Die(6).roll(key));
}

#[test]
fn a_rule_can_add_a_beat_to_the_queue() {
    let mut battle = duel(|app| {
        let again = |mut agenda: ResMut<Agenda>, mut given: Local<bool>| {
            if !std::mem::replace(&mut given, true) {
                agenda
                    .beats
                    .push_front(Beat { id: BeatId::of(Score(25)), actors: vec![ANA].into() });
            }
        };
        app.add_systems(Stage::Aftermath, again.ambiguous_with_all())
            .run_stage_if(Stage::Aftermath, |_| true);
    });
    play_first_round(&mut battle);
    let blows = battle.rolls().iter().filter(|roll| matches!(roll.purpose, Purpose::Blow(_)));
    assert_eq!(Vec::from_iter(blows.map(|roll| roll.fighter)), [ANA, ANA, BO]);
}
