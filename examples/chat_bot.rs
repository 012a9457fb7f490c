//! A bot that hosts a battle by messages. Each run takes one message and ends, as a bot behind a
//! web hook does, so the battle lives in its save.
//!
//! ```text
//! cargo run --no-default-features --example chat_bot -- fight.ron start first-fight
//! cargo run --no-default-features --example chat_bot -- fight.ron walk 6 3
//! cargo run --no-default-features --example chat_bot -- fight.ron 1
//! cargo run --no-default-features --example chat_bot -- fight.ron post
//! ```

use std::{error::Error, path::Path, process::ExitCode};

use zephyrus::{
    Cell, FighterId, Game, Input, Language, Need, Order, PostFormat, Round, Scenario, SideId,
};

type Fallible<T = ()> = Result<T, Box<dyn Error>>;

const LANGUAGE: Language = Language::English;
const USAGE: &str = "chat_bot SAVE (start SCENARIO | NUMBER | walk X Y | post)";

fn main() -> ExitCode {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let result = match words[..] {
        [save, "start", scenario] => start(save.as_ref(), scenario),
        [save, "post"] => post(save.as_ref()),
        [save, ref message @ ..] => take_order(save.as_ref(), message),
        [] => Err(USAGE.into()),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn start(save: &Path, scenario: &str) -> Fallible {
    if save.exists() {
        return Err(format!("{} exists already.", save.display()).into());
    }
    let mut game = Game::new(Scenario::open(scenario)?)?;
    let next = next_to_order(&mut game)?;
    let side = next.and_then(|id| side_of(&game, id));
    reply(&game, side, 0, next, save)
}

fn post(save: &Path) -> Fallible {
    let mut game = resume(save)?;
    let side = next_to_order(&mut game)?.and_then(|id| side_of(&game, id));
    println!("{}", game.post(LANGUAGE, PostFormat::BbCode, side, Round(1)));
    Ok(())
}

fn take_order(save: &Path, message: &[&str]) -> Fallible {
    let mut game = resume(save)?;
    let fighter = next_to_order(&mut game)?.ok_or("The battle is over.")?;
    let side = side_of(&game, fighter);
    let order = match *message {
        ["walk", x, y] => Order::Walk { to: Cell::new(x.parse()?, y.parse()?), facing: None },
        [number] => {
            let place = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
            place.and_then(|place| menu(&game, fighter).into_iter().nth(place)).ok_or(USAGE)?
        }
        _ => return Err(USAGE.into()),
    };
    let told = game.story(LANGUAGE, side).len();
    game.submit(Input::Orders(fighter, vec![order])).map_err(|why| game.explain(LANGUAGE, &why))?;
    let next = next_to_order(&mut game)?;
    reply(&game, side, told, next, save)
}

fn resume(save: &Path) -> Fallible<Game> {
    let game = Game::new(Scenario::open(save)?)?;
    if let Some(notice) = game.notice(LANGUAGE) {
        println!("{notice}");
    }
    Ok(game)
}

/// Plays on to the next fighter that needs an order. Defences are shared out by default.
fn next_to_order(game: &mut Game) -> Fallible<Option<FighterId>> {
    loop {
        match game.advance() {
            Need::Orders(id) => return Ok(Some(id)),
            Need::Defenses(id) => game.submit(Input::Defenses(id, None))?,
            Need::Over(_) => return Ok(None),
            need => return Err(format!("unexpected {need:?}").into()),
        }
    }
}

fn side_of(game: &Game, fighter: FighterId) -> Option<SideId> {
    game.battle().view(None).fighter(fighter).map(|fighter| fighter.side())
}

/// Moves are too many to list, so they are typed.
fn menu(game: &Game, fighter: FighterId) -> Vec<Order> {
    let mut orders = game.battle().legal_orders(fighter);
    orders.retain(|order| !matches!(order, Order::Walk { .. } | Order::Run { .. }));
    orders
}

/// Saves, tells what is new after the first `told` lines, and asks for the next order.
fn reply(
    game: &Game,
    side: Option<SideId>,
    told: usize,
    next: Option<FighterId>,
    save: &Path,
) -> Fallible {
    game.save().ok_or("The battle is too large to save.")?.write_to(save)?;
    for line in game.story(LANGUAGE, side).iter().skip(told) {
        println!("{line}");
    }
    let Some(next) = next else { return Ok(()) };
    println!();
    for fighter in game.battle().view(side_of(game, next)).fighters() {
        let turn = if fighter.id() == next { ", and is to act:" } else { "." };
        println!("{} is at {}{turn}", fighter.name(), fighter.at());
        if fighter.id() == next {
            list_orders(game, next)?;
        }
    }
    Ok(())
}

fn list_orders(game: &Game, fighter: FighterId) -> Fallible {
    for (number, order) in (1..).zip(menu(game, fighter)) {
        let words = game.describe(LANGUAGE, &order).unwrap_or_default();
        match game.battle().odds(fighter, &order)? {
            Some(odds) => println!("  {number}. {words} ({}%)", odds.chance),
            None => println!("  {number}. {words}"),
        }
    }
    println!("  or: walk X Y");
    Ok(())
}
