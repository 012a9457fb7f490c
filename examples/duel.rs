//! Sets up the forum's own example, and plays the pirate against the computer.

use std::error::Error;

use zephyrus::{Controller, Hp, Input, Need, Order, Outcome, Scenario};

const DUEL: &str = r#"(
    size: (6, 3),
    fighters: [
        (name: "Pirate", side: "Pirates", at: (1, 1), facing: East, hp: 20,
         weapons: [(name: "Sabre", attack: 40, defense: 25)]),
        (name: "Sailor", side: "Navy", at: (2, 1), facing: West, hp: 20, ip: 1,
         weapons: [(name: "Sabre", attack: 30, defense: 40)]),
    ],
)"#;

fn main() -> Result<(), Box<dyn Error>> {
    let mut battle = Scenario::parse("duel", DUEL)?.battle_with_seed(7);
    let ids: Vec<_> = battle.view(None).fighters().map(|fighter| fighter.id()).collect();
    let [pirate, sailor] = ids[..] else { return Err("a duel has two fighters".into()) };

    let outcome = loop {
        let input = match battle.advance() {
            Need::Orders(id) if id == pirate => {
                let reeling = battle.view(None).fighter(sailor).is_some_and(|it| it.hp() < Hp(8));
                let (target, weapon) = (sailor, None);
                let blow = match reeling {
                    true => Order::AllOut { target, weapon },
                    false => Order::Attack { target, weapon },
                };
                // A refusal leaves the battle as it was, as when the sailor has stepped away.
                let Err(why) = battle.submit(Input::Orders(pirate, vec![blow])) else { continue };
                println!("The pirate must think again: {why}.");
                Input::Orders(pirate, Controller::Simple.orders_for(&battle, pirate))
            }
            Need::Orders(id) => Input::Orders(id, Controller::Tactical.orders_for(&battle, id)),
            Need::Defenses(id) => Input::Defenses(id, None),
            Need::Over(outcome) => break outcome,
            need => return Err(format!("unexpected {need:?}").into()),
        };
        battle.submit(input)?;
    };

    let view = battle.view(None);
    for fighter in view.fighters() {
        println!("{} has {} hit points.", fighter.name(), fighter.hp());
    }
    let winner = if let Outcome::Victory(side) = outcome { view.side_name(side) } else { None };
    println!("{} won in round {}.", winner.unwrap_or("Nobody"), view.round());
    Ok(())
}
