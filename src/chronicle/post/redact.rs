//! Redacts an event for one side's players, so that no enemy's numbers can be inferred from it.

use crate::{
    chronicle::{StoryLine, Voice, blows::DamageText, dotted},
    combat::{
        BattleEvent, BlowReport, FighterEvent, LogEntry, Perception, RollResult, RulingKind,
        TestReport,
    },
    language::{say, sentence},
    rules::{
        FighterId, Order, Scene, SideId, damage::DamageKind, legality::Refusal, skill_test::Test,
    },
};

pub fn line(
    voice: Voice,
    event: &LogEntry,
    scene: &Scene,
    audience: Option<SideId>,
) -> Option<StoryLine> {
    let line = voice.tell(event, audience)?;
    let Some(side) = audience else { return Some(line) };
    let is_own = |id| scene.fighter(id).side() == side;
    let bare = |text| StoryLine { text: sentence(text), tone: line.tone, ..StoryLine::default() };
    Some(match &event.what {
        BattleEvent::Alerted { side: other, .. } if *other != side => return None,
        BattleEvent::Ruled(ruling) => {
            match (&ruling.kind, ruling.kind.subject().is_none_or(is_own)) {
                // The chance would give away the value that resisted it.
                (RulingKind::Check(check), true)
                    if check.against.as_ref().is_some_and(|it| !is_own(it.0)) =>
                {
                    StoryLine { detail: String::new(), ..line }
                }
                (_, true) | (RulingKind::Dice { .. }, _) => line,
                (RulingKind::Test(..), false) if ruling.words.is_none() => return None,
                (_, false) => {
                    let text = voice.ruling(ruling, DamageText::Hidden).text;
                    StoryLine { text, tone: line.tone, ..StoryLine::default() }
                }
            }
        }
        BattleEvent::Fighter(who, FighterEvent::Blow(blow)) => {
            let damage = if is_own(blow.target) { DamageText::Shown } else { DamageText::Hidden };
            if event.perception(audience) == Perception::Nameless {
                bare(voice.nameless_blow(blow, damage))
            } else if is_own(*who) {
                let text = sentence(voice.blow_sentence(*who, blow, damage));
                StoryLine { text, detail: attacker_numbers(voice, blow), ..line }
            } else {
                bare(voice.blow_sentence(*who, blow, damage))
            }
        }
        // Drop the detail, which shows the dice of whoever caused the damage.
        BattleEvent::Fighter(who, FighterEvent::Harmed { .. }) if is_own(*who) => {
            bare(line.text.clone())
        }
        BattleEvent::Fighter(who, fighter_event) if !is_own(*who) => {
            bare(without_numbers(voice, *who, fighter_event).unwrap_or_else(|| line.text.clone()))
        }
        _ => line,
    })
}

/// The attacker's own numbers. The chance would reveal the target's defence, and the damage dealt
/// its IP.
fn attacker_numbers(voice: Voice, blow: &BlowReport) -> String {
    let BlowReport { declared, odds, result, injury, .. } = blow;
    let sum = odds
        .base()
        .map_or_else(|| format!("{}%", odds.attack), |base| format!("{base}+{}-?", odds.attack));
    let rolled = odds.harm.zip(injury.as_ref());
    let rolled =
        rolled.map(|(harm, it)| voice.before_ip(&harm, it, *result == RollResult::Critical));
    dotted([voice.weapon_and_tags(declared, odds), sum, rolled.unwrap_or_default()])
}

/// A replacement sentence for an enemy's event, if the usual one contains a number.
fn without_numbers(voice: Voice, id: FighterId, fighter_event: &FighterEvent) -> Option<String> {
    let l = voice.language;
    let who = voice.the_fighter(id);
    let gender = voice.gender(id);
    Some(match fighter_event {
        FighterEvent::Initiative(_) => voice.fighter(id),
        FighterEvent::Healed { .. } | FighterEvent::Regenerated { .. } => {
            say!(l, "post-healed" for gender, who = who)
        }
        FighterEvent::Harmed { harm, .. } if harm.kind == DamageKind::Fall => {
            say!(l, "post-falls-through", who = who)
        }
        FighterEvent::Harmed { harm, .. } => {
            say!(l, "post-harmed" for gender, who = who, kind = l.term(harm.kind))
        }
        FighterEvent::Tested(TestReport {
            order: Order::SkillTest { test: Test::Value(_), .. },
            result,
            ..
        }) => {
            let doing = say!(l, "post-tests");
            let result = <&str>::from(result);
            say!(l, "story-tested", who = who, doing = doing, verdict = result)
        }
        FighterEvent::OrderLost { why, .. } if has_numbers(why) => {
            say!(l, "post-order-lost", who = who)
        }
        FighterEvent::AimBroken { why } if has_numbers(why) => {
            say!(l, "post-aim-broken", who = who)
        }
        _ => return None,
    })
}

fn has_numbers(why: &Refusal) -> bool {
    use Refusal::{NotEnoughPoints, OutOfRange, OutOfStride, TooFar};
    matches!(why, OutOfStride(_) | OutOfRange { .. } | TooFar { .. } | NotEnoughPoints { .. })
}
