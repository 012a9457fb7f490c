//! A Bevy app that hosts a battle, and keeps a scoreboard of entities from its messages.
//!
//! It needs no window: `cargo run --no-default-features --example bevy_host`.

use std::error::Error;

use bevy_app::{App, AppExit, ScheduleRunnerPlugin, Startup, Update};
use bevy_ecs::prelude::*;
use zephyrus::{
    Controller, FighterId, Game, GameEvent, GamePlugin, GameSystems, Hp, Input, Need, Scenario,
};

/// The fighter that one of this app's own entities stands for.
#[derive(Component)]
struct Token(FighterId);

#[derive(Component, Default)]
struct DamageDealt(Hp);

fn main() -> Result<AppExit, Box<dyn Error>> {
    let game = Game::new(Scenario::open("toll-bridge")?)?;
    Ok(App::new()
        .add_plugins((ScheduleRunnerPlugin::default(), GamePlugin))
        .insert_resource(game)
        .add_systems(Startup, spawn_tokens)
        .add_systems(Update, (answer_needs, count_damage, finish).chain().after(GameSystems))
        .run())
}

fn spawn_tokens(mut commands: Commands, game: Res<Game>) {
    for fighter in game.battle().view(None).fighters() {
        let name = Name::new(fighter.name().to_owned());
        commands.spawn((Token(fighter.id()), name, DamageDealt::default()));
    }
}

/// Stands in for a person. A real game would open a menu of `legal_orders` here.
fn answer_needs(game: Res<Game>, mut needs: MessageReader<Need>, mut inputs: MessageWriter<Input>) {
    inputs.write_batch(needs.read().filter_map(|need| match *need {
        Need::Orders(id) => {
            Some(Input::Orders(id, Controller::Tactical.orders_for(game.battle(), id)))
        }
        Need::Defenses(id) => Some(Input::Defenses(id, None)),
        _ => None,
    }));
}

fn count_damage(
    mut events: MessageReader<GameEvent>,
    mut tokens: Query<(&Token, &Name, &mut DamageDealt)>,
) {
    for event in events.read() {
        if let GameEvent::Blow { attacker: Some(attacker), damage, .. } = *event
            && damage > Hp(0)
            && let Some((_, name, mut dealt)) = tokens.iter_mut().find(|it| it.0.0 == attacker)
        {
            dealt.0 += damage;
            println!("{name} deals {damage}.");
        }
    }
}

fn finish(
    mut events: MessageReader<GameEvent>,
    tokens: Query<(&Name, &DamageDealt)>,
    mut exit: MessageWriter<AppExit>,
) {
    if events.read().any(|event| matches!(event, GameEvent::Ended(_))) {
        println!("\nDamage dealt:");
        for (name, dealt) in &tokens {
            println!("{:>4}  {name}", dealt.0);
        }
        exit.write(AppExit::Success);
    }
}
