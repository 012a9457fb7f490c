//! The JSON outputs. Their keys must stay stable, so they are written out here and not derived.

use serde_json::{Map, Value, json};

use super::Voice;
use crate::{
    combat::{BattleEvent, FighterEvent, LogEntry, Outcome},
    rules::{DeclaredOrder, Scene, legality::Refusal, odds::Odds},
};

pub fn battle(voice: Voice, events: &[LogEntry], scene: &Scene, outcome: Option<Outcome>) -> Value {
    let fighters = scene.present().map(|fighter| {
        json!({
            "name": fighter.name(),
            "side": scene.side_name(fighter.side()),
            "hp": fighter.hp(),
            "max_hp": fighter.health.maximum,
            "at": fighter.at(),
            "facing": fighter.stance.facing,
        })
    });
    let winner = match outcome {
        Some(Outcome::Victory(side)) => Some(scene.side_name(side)),
        Some(Outcome::Draw) | None => None,
    };
    json!({
        "rounds": scene.round,
        "finished": outcome.is_some(),
        "winner": winner,
        "fighters": fighters.collect::<Value>(),
        "events": events.iter().map(|it| event(voice, scene, it)).collect::<Value>(),
    })
}

fn event(voice: Voice, scene: &Scene, event: &LogEntry) -> Value {
    let (kind, mut fields) = match &event.what {
        BattleEvent::RoundBegan => ("round", json!({})),
        BattleEvent::Alerted { side, .. } => ("alerted", json!({"side": scene.side_name(*side)})),
        BattleEvent::GoalMet(goal) => (
            "goal_met",
            json!({"side": scene.side_name(goal.side), "goal": <&str>::from(goal.kind)}),
        ),
        BattleEvent::Ended(_) => ("ended", json!({})),
        BattleEvent::Ruled(ruling) => {
            let mut fields = json!({"ruling": <&str>::from(&ruling.kind)});
            if let Some(id) = ruling.kind.subject() {
                fields["fighter"] = scene.fighter(id).name().into();
            }
            ("ruled", fields)
        }
        BattleEvent::Fighter(who, fighter_event) => {
            let mut fields = details(scene, fighter_event);
            fields["fighter"] = scene.fighter(*who).name().into();
            if let Some(target) = fighter_event.target() {
                fields["target"] = scene.fighter(target).name().into();
            }
            (fighter_event.into(), fields)
        }
    };
    fields["round"] = event.round.0.into();
    fields["type"] = kind.into();
    fields["text"] = voice.tell(event, None).map(|line| line.text).unwrap_or_default().into();
    fields
}

fn details(scene: &Scene, fighter_event: &FighterEvent) -> Value {
    match fighter_event {
        FighterEvent::Initiative(roll) => json!({"roll": roll.face, "total": roll.total}),
        FighterEvent::Moved { path, .. } | FighterEvent::ClosedIn { path, .. } => {
            json!({"from": path.start, "to": path.end()})
        }
        FighterEvent::Blow(blow) => json!({
            "maneuver": <&str>::from(blow.declared.order.kind().maneuver()),
            "from_behind": blow.from_behind,
            "heroic": blow.injury.as_ref().map_or(0, |injury| injury.totals.heroic.0),
            "ranged": scene.whole().is_shot(&blow.declared),
            "weapon": blow.declared.thing.map(|id| &scene.thing(id).name),
            "attack": blow.odds.attack,
            "defense": blow.odds.defense,
            "chance": blow.odds.chance,
            "roll": blow.roll,
            "result": <&str>::from(blow.result),
            "dice": blow.injury.as_ref().map_or(&[][..], |injury| &injury.faces),
            "damage": blow.injury.as_ref().map_or(0, |injury| injury.totals.dealt.0),
        }),
        FighterEvent::Tested(test) => {
            json!({"chance": test.chance, "roll": test.roll, "result": <&str>::from(test.result)})
        }
        FighterEvent::Resisted(test) => {
            json!({"chance": test.chance, "roll": test.roll, "result": <&str>::from(test.result)})
        }
        FighterEvent::Morale { chance, roll, result } => {
            json!({"chance": chance, "roll": roll, "result": <&str>::from(result)})
        }
        FighterEvent::Arrived { at } => json!({"at": at}),
        FighterEvent::Regenerated { amount } => json!({"healing": amount}),
        FighterEvent::Harmed { injury, .. } => {
            json!({"dice": injury.faces, "damage": injury.totals.dealt, "heroic": injury.totals.heroic})
        }
        FighterEvent::Healed { faces, amount, .. } => json!({"dice": faces, "healing": amount}),
        _ => json!({}),
    }
}

pub fn odds(voice: Voice, result: &Result<(DeclaredOrder, Odds), Refusal>) -> Value {
    let (declared, odds) = match result {
        Ok(blow) => blow,
        Err(why) => return json!({"legal": false, "reason": voice.refusal(why)}),
    };
    let damage = odds.damage();
    let shares: Map<_, _> =
        damage.0.iter().map(|(lost, &share)| (lost.to_string(), share.into())).collect();
    let steps = odds.steps.iter().map(|&step| {
        json!({"reason": <&str>::from(step.reason), "label": voice.step(step, declared).0, "change": step.change})
    });
    json!({
        "legal": true,
        "attack": odds.attack,
        "defense": odds.defense,
        "chance": odds.chance,
        "critical": odds.critical,
        "damage": shares,
        "expected_damage": damage.expected(),
        "steps": steps.collect::<Value>(),
    })
}
