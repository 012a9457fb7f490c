//! Hosts a game in a Bevy app.

use bevy_app::{App, Plugin, Update};
use bevy_ecs::prelude::*;

use super::{Game, GameEvent};
use crate::combat::{Input, Need, Rejection};

/// Plays the [`Game`] resource, whenever there is one, by one phase or beat in each update.
///
/// It talks to the app in messages:
///
/// | Message | Written by | When |
/// |---|---|---|
/// | [`GameEvent`] | the plugin | Something happened. Hidden fighters are not left out |
/// | [`Need`] | the plugin | The game has stopped for a person, or has ended |
/// | [`Input`] | the app | To answer a need |
/// | [`Rejection`] | the plugin | An input was refused. The need still stands |
///
/// ```
/// use bevy_app::App;
/// use bevy_ecs::message::Messages;
/// use zephyrus::{Game, GameEvent, GamePlugin, Round, Scenario};
///
/// let mut app = App::new();
/// app.add_plugins(GamePlugin).insert_resource(Game::new(Scenario::open("first-fight")?)?);
/// app.update();
///
/// let mut events = app.world_mut().resource_mut::<Messages<GameEvent>>();
/// assert_eq!(events.drain().next(), Some(GameEvent::RoundBegan(Round(1))));
/// # Ok::<(), zephyrus::BadFile>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct GamePlugin;

/// The systems in `Update` that play the game on and report its events. A run condition on this
/// set paces the battle. Inputs are taken in every update, just before it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameSystems;

impl Plugin for GamePlugin {
    fn build(&self, app: &mut App) {
        let has_a_phase_to_play = |game: Option<Res<Game>>| game.is_some_and(|it| !it.is_waiting());
        let play = (play_a_phase.run_if(has_a_phase_to_play), report_events).chain();
        app.add_message::<Input>()
            .add_message::<Need>()
            .add_message::<Rejection>()
            .add_message::<GameEvent>()
            .add_systems(
                Update,
                (submit_inputs, play.in_set(GameSystems)).chain().run_if(resource_exists::<Game>),
            );
    }
}

fn submit_inputs(
    mut game: ResMut<Game>,
    mut inputs: MessageReader<Input>,
    mut rejections: MessageWriter<Rejection>,
) {
    for input in inputs.read() {
        if let Err(rejection) = game.submit(input.clone()) {
            rejections.write(rejection);
        }
    }
}

fn play_a_phase(mut game: ResMut<Game>, mut needs: MessageWriter<Need>) {
    let phase = game.battle().phase();
    while game.battle().phase() == phase {
        if let Err(need) = game.step() {
            needs.write(need);
            return;
        }
    }
}

fn report_events(mut game: ResMut<Game>, mut events: MessageWriter<GameEvent>) {
    // Reading the log is no change that the app should react to.
    let new = game.bypass_change_detection().take_new_events();
    events.write_batch(new.iter().filter_map(|entry| GameEvent::of(entry, None)));
}
