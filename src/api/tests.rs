use bevy_app::App;
use bevy_ecs::prelude::*;

use crate::{
    Controller, Game, GameEvent, GamePlugin, Hp, Input, Language, Need, Order, Rejection, Scenario,
    SideId, scenario::bundled,
};

fn game(name: &str) -> Game {
    Game::new(Scenario::open(name).expect("a bundled battle")).expect("it has no rounds")
}

fn answer(game: &Game, need: Need) -> Option<Input> {
    match need {
        Need::Orders(id) => {
            Some(Input::Orders(id, Controller::Simple.orders_for(game.battle(), id)))
        }
        Need::Defenses(id) => Some(Input::Defenses(id, None)),
        Need::Die(_) | Need::Over(_) => None,
    }
}

/// Plays to the end, and passes the game through `between` before each choice.
fn play_out(mut game: Game, mut between: impl FnMut(Game) -> Game) -> Game {
    loop {
        let need = game.advance();
        game = between(game);
        let Some(input) = answer(&game, need) else { return game };
        game.submit(input).expect("the computer's choice is legal");
    }
}

#[test]
fn a_game_saved_and_resumed_at_every_choice_tells_the_same_story() {
    for name in ["first-fight", "toll-bridge"] {
        let straight = play_out(game(name), |game| game);
        let resumed = play_out(game(name), |game| {
            let save = game.save().expect("a small save");
            let game = Game::new(Scenario::parse("save", save.text()).expect("it reads"));
            let game = game.expect("it resumes");
            assert_eq!(game.notice(Language::English), None);
            game
        });
        assert_eq!(resumed.story(Language::English, None), straight.story(Language::English, None));
    }
}

#[test]
fn the_story_only_grows_at_its_end() {
    for (name, _) in bundled::all().filter(|(name, _)| name.contains("ambush")) {
        let mut told = [Vec::new(), Vec::new()];
        play_out(game(name), |game| {
            for (side, before) in told.iter_mut().enumerate() {
                let now = game.story(Language::English, Some(SideId(side)));
                assert!(now.starts_with(before), "{name}");
                *before = now;
            }
            game
        });
        assert!(told[0].len() > 5, "{name}");
    }
}

#[test]
fn the_events_account_for_every_hit_point() {
    let start = game("first-fight");
    let mut expected: Vec<Hp> = start.battle().view(None).fighters().map(|it| it.hp()).collect();
    let game = play_out(start, |game| game);
    for event in game.battle().events_seen_by(None) {
        if let GameEvent::Blow { target, damage, .. } = event {
            expected[target.0] -= damage;
        }
    }
    let left: Vec<_> = game.battle().view(None).fighters().map(|it| it.hp()).collect();
    assert_eq!(left, expected);
}

#[test]
fn every_listed_order_is_accepted_and_can_be_described() {
    let mut game = game("toll-bridge");
    let Need::Orders(id) = game.advance() else { panic!("a person plays one side") };
    let (orders, snapshot) = (game.battle().legal_orders(id), game.battle().snapshot());
    assert!(orders.len() > 20);
    for order in orders {
        assert!(game.describe(Language::Portuguese, &order).is_some());
        game.battle.restore(snapshot.clone());
        assert_eq!(game.battle.submit(Input::Orders(id, vec![order])), Ok(()));
    }
}

fn take<M: Message>(app: &mut App) -> Vec<M> {
    app.world_mut().resource_mut::<Messages<M>>().drain().collect()
}

#[test]
fn the_plugin_reports_each_event_and_each_need_once() {
    let mut app = App::new();
    app.add_plugins(GamePlugin);
    app.update();
    app.insert_resource(game("toll-bridge"));
    let (mut events, mut ends) = (Vec::new(), 0);
    for _ in 0..2_000 {
        app.update();
        events.extend(take::<GameEvent>(&mut app));
        for need in take::<Need>(&mut app) {
            match answer(app.world().resource(), need) {
                Some(input) => _ = app.world_mut().write_message(input),
                None => ends += 1,
            }
        }
        assert_eq!(take::<Rejection>(&mut app), []);
    }
    let direct = play_out(game("toll-bridge"), |game| game);
    assert_eq!(events, Vec::from_iter(direct.battle().events_seen_by(None)));
    assert_eq!(ends, 1);
}

#[test]
fn the_plugin_reports_a_refused_input_and_goes_on_waiting() {
    let mut app = App::new();
    app.add_plugins(GamePlugin).insert_resource(game("first-fight"));
    let id = loop {
        app.update();
        if let [Need::Orders(id)] = take::<Need>(&mut app)[..] {
            break id;
        }
    };
    app.world_mut().write_message(Input::Orders(id, vec![Order::Dismount]));
    app.update();
    assert_eq!(take::<Rejection>(&mut app).len(), 1);
    assert_eq!(app.world_mut().resource_mut::<Game>().advance(), Need::Orders(id));
}
