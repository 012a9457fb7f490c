//! Each event as a sentence, with its arithmetic and its die.

use super::{Voice, blows::DamageText, dotted, with_minus};
use crate::{
    board::Facing,
    combat::{BattleEvent, FighterEvent, LogEntry, Outcome, Perception, RollResult},
    language::{say, sentence},
    rules::{Effect, Face, FighterId, Hp, Order, SideId, damage::DamageKind},
};

/// One event, as the story shows it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct StoryLine {
    pub text: String,
    /// The arithmetic or other detail, which may be empty.
    pub detail: String,
    /// The d100 that decided it.
    pub die: Option<(Face, RollResult)>,
    pub tone: Tone,
}

/// How a line is emphasised.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    Heading,
    /// Bookkeeping, which a screen may show elsewhere instead.
    Aside,
    #[default]
    Plain,
    Grave,
    /// The Narrator's own words.
    Prose,
    /// The Narrator's record of a ruling, which no player reads.
    Note,
}

impl StoryLine {
    pub(super) fn plain(text: String) -> Self {
        Self { text: sentence(text), ..Self::default() }
    }

    pub(super) fn with_detail(self, detail: String) -> Self {
        Self { detail, ..self }
    }

    pub(super) fn with_tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }
}

impl Voice<'_> {
    /// An event as `side` saw it, or `None` if it saw nothing worth telling. No side means the
    /// Narrator, who sees everything.
    pub fn tell(self, event: &LogEntry, side: Option<SideId>) -> Option<StoryLine> {
        let l = self.language;
        Some(match (&event.what, event.perception(side)) {
            (_, Perception::Nothing) | (BattleEvent::Alerted { startled: false, .. }, _) => {
                return None;
            }
            (BattleEvent::Fighter(_, FighterEvent::Blow(blow)), Perception::Nameless) => {
                StoryLine::plain(self.nameless_blow(blow, DamageText::Shown))
            }
            (BattleEvent::Fighter(who, fighter_event), _) => self.fighter_line(*who, fighter_event),
            (BattleEvent::Ruled(ruling), _) => {
                let line = self.ruling(ruling, DamageText::Shown);
                return (side.is_none() || line.tone != Tone::Note).then_some(line);
            }
            (BattleEvent::RoundBegan, _) => {
                StoryLine::plain(say!(l, "round", number = event.round)).with_tone(Tone::Heading)
            }
            (BattleEvent::Alerted { side, .. }, _) => {
                StoryLine::plain(say!(l, "story-alerted", side = self.side(*side)))
                    .with_tone(Tone::Aside)
            }
            (BattleEvent::GoalMet(goal), _) => {
                StoryLine::plain(self.goal_met(goal)).with_tone(Tone::Grave)
            }
            (BattleEvent::Ended(outcome), _) => {
                StoryLine::plain(self.outcome(*outcome)).with_tone(Tone::Grave)
            }
        })
    }

    pub fn outcome(self, outcome: Outcome) -> String {
        match outcome {
            Outcome::Victory(side) => say!(self.language, "story-victory", side = self.side(side)),
            Outcome::Draw => say!(self.language, "story-draw"),
        }
    }

    pub(super) fn fighter_line(self, id: FighterId, fighter_event: &FighterEvent) -> StoryLine {
        let l = self.language;
        let who = self.the_fighter(id);
        let gender = self.gender(id);
        let does =
            |doing: String| StoryLine::plain(say!(l, "story-does", who = who, doing = doing));
        // An arm gives the text of a plain line, or returns a whole line if that has a detail or a tone.
        let text = match fighter_event {
            FighterEvent::Blow(blow) => return self.blow(id, blow),
            FighterEvent::Tested(test) => return self.tested(&who, test),
            FighterEvent::Initiative(roll) => {
                let sum = format!("{}{:+}", roll.face, roll.total.0 - roll.face.0);
                let text = format!("{} ({})", self.fighter(id), roll.total);
                return StoryLine::plain(text).with_detail(sum).with_tone(Tone::Aside);
            }
            FighterEvent::OrderLost { order, why } => {
                let text = say!(l, "story-order-lost", who = who, why = self.refusal(why));
                return StoryLine::plain(text).with_detail(say!(
                    l,
                    "story-order-was",
                    doing = self.order_phrase(order)
                ));
            }
            FighterEvent::Moved { path, .. } if !path.moves() => {
                say!(l, "story-blocked", who = who)
            }
            FighterEvent::Moved { path, running, stopped_short } => {
                let metres = self.metres(path.cost().metres());
                let doing = if *running {
                    say!(l, "intent-run", metres = metres)
                } else {
                    say!(l, "intent-walk", metres = metres)
                };
                let way = Facing::toward(path.start, path.end());
                let doing = way.map_or(doing.clone(), |way| {
                    say!(l, "story-toward", doing = doing, way = l.term(way))
                });
                let short =
                    if *stopped_short { say!(l, "story-stopped-short") } else { String::new() };
                return does(doing)
                    .with_detail(dotted([say!(l, "story-to-cell", cell = path.end()), short]));
            }
            FighterEvent::ClosedIn { path, charging } => {
                let metres = self.metres(path.cost().metres());
                if *charging {
                    say!(l, "story-charges", who = who, metres = metres)
                } else {
                    say!(l, "story-closes-in", who = who, metres = metres)
                }
            }
            FighterEvent::BackedUp { to } => {
                return StoryLine::plain(say!(l, "story-backs-up" for gender, who = who))
                    .with_detail(say!(l, "story-to-cell", cell = to));
            }
            FighterEvent::Waited { turned: None } => {
                return does(self.order_phrase(&Order::WAIT)).with_tone(Tone::Aside);
            }
            FighterEvent::Waited { turned } => {
                return does(self.order_phrase(&Order::Wait { facing: *turned }));
            }
            FighterEvent::Readied => return does(say!(l, "intent-ready")),
            FighterEvent::StoodUp => return does(self.order_phrase(&Order::StandUp)),
            FighterEvent::Defended { defenses } => {
                return does(self.order_phrase(&Order::TotalDefense)).with_detail(say!(
                    l,
                    "story-defenses",
                    count = defenses
                ));
            }
            FighterEvent::Aimed { target } => {
                return does(self.order_phrase(&Order::Aim { target: *target }));
            }
            FighterEvent::AimBroken { why } => {
                say!(l, "story-aim-broken", who = who, why = self.refusal(why))
            }
            FighterEvent::Fell => {
                return StoryLine::plain(say!(l, "story-falls" for gender, who = who))
                    .with_tone(Tone::Grave);
            }
            FighterEvent::Died if self.scene.fighter(id).health.lifeless => {
                return StoryLine::plain(say!(l, "story-destroyed" for gender, who = who))
                    .with_tone(Tone::Grave);
            }
            FighterEvent::Regenerated { amount } => {
                say!(l, "story-regenerates", who = who, amount = amount)
            }
            FighterEvent::RanOut { .. } => say!(l, "story-ran-out", who = who),
            FighterEvent::Unaffected { source } => {
                say!(l, "story-unaffected", who = who, name = self.name(source))
            }
            FighterEvent::Resisted(test) => return self.resisted(&who, test),
            FighterEvent::Died => {
                return StoryLine::plain(say!(l, "story-dies", who = who)).with_tone(Tone::Grave);
            }
            FighterEvent::Bled { left } => {
                let text = say!(l, "story-bleeds", who = who);
                return StoryLine::plain(text).with_detail(say!(
                    l,
                    "story-left-with",
                    hp = with_minus(&left.to_string())
                ));
            }
            FighterEvent::Arrived { at } => {
                return StoryLine::plain(say!(l, "story-arrives", who = who))
                    .with_detail(at.to_string());
            }
            &FighterEvent::Morale { chance, roll, result } => {
                return self.morale(&who, chance, roll, result);
            }
            FighterEvent::Yielded => {
                return StoryLine::plain(say!(l, "story-yields", who = who)).with_tone(Tone::Grave);
            }
            FighterEvent::Woke => say!(l, "story-wakes" for gender, who = who),
            FighterEvent::Revealed => say!(l, "story-revealed" for gender, who = who),
            FighterEvent::LostHold { thing, lands } => {
                let text = say!(l, "story-loses-hold", who = who, thing = self.the_thing(*thing));
                return StoryLine::plain(text).with_detail(lands.to_string());
            }
            FighterEvent::Caught { thing } => {
                say!(l, "story-catches", who = who, thing = self.the_thing(*thing))
            }
            FighterEvent::Broke { thing } => {
                say!(l, "story-breaks", who = who, thing = self.the_thing(*thing))
            }
            FighterEvent::PickedUp { thing } => {
                return does(say!(l, "intent-pick-up", name = self.the_thing(*thing)));
            }
            FighterEvent::Drew { thing } => {
                return does(say!(l, "intent-draw", name = self.the_thing(*thing)));
            }
            FighterEvent::Dropped { thing } => {
                return does(say!(l, "intent-drop", name = self.the_thing(*thing)));
            }
            FighterEvent::Fumbled => say!(l, "story-fumbles", who = who),
            FighterEvent::Worked { at, now } if now.closed().is_some() => {
                return does(self.order_phrase(&Order::Open { at: *at }));
            }
            FighterEvent::Worked { at, .. } => {
                return does(self.order_phrase(&Order::Close { at: *at }));
            }
            FighterEvent::Jammed { at } => {
                return StoryLine::plain(say!(l, "story-jammed")).with_detail(at.to_string());
            }
            FighterEvent::Mounted => return does(say!(l, "intent-mount")),
            FighterEvent::Dismounted => return does(self.order_phrase(&Order::Dismount)),
            FighterEvent::Unhorsed => say!(l, "story-unhorsed" for gender, who = who),
            FighterEvent::Invoked { order } => {
                let Order::Ritual { power, .. } = order else {
                    return does(self.order_phrase(order));
                };
                say!(l, "story-ritual-done", who = who, name = self.name(power))
            }
            FighterEvent::ReadOut { text } => say!(l, "story-text", text = self.word(text)),
            FighterEvent::RitualWorked { power, done, takes } => {
                let progress = say!(l, "ritual-progress", done = done, takes = takes);
                return does(say!(l, "intent-ritual", name = self.name(power)))
                    .with_detail(progress);
            }
            FighterEvent::RitualBroken => say!(l, "story-ritual-broken", who = who),
            FighterEvent::Healed { dice, faces, amount } => {
                let rolled = self.rolled(*dice, faces, Hp(dice.total(faces)));
                return StoryLine::plain(say!(l, "story-healed", who = who, amount = amount))
                    .with_detail(rolled);
            }
            FighterEvent::Harmed { harm, injury } => {
                let dealt = injury.totals.dealt;
                let text = match harm.kind {
                    DamageKind::Fall => say!(l, "story-falls-through", who = who, dealt = dealt),
                    _ if dealt == Hp::ZERO && injury.totals.heroic > Hp::ZERO => {
                        say!(l, "story-heroic-escape", who = who)
                    }
                    DamageKind::Poison => say!(l, "story-poison-works", who = who, dealt = dealt),
                    kind => say!(l, "story-harmed", who = who, dealt = dealt, kind = l.term(kind)),
                };
                return StoryLine::plain(text).with_detail(self.injury(harm, injury, false));
            }
            FighterEvent::Affected { source, effect } => {
                let text = match effect {
                    Effect::Poison { .. } => say!(l, "story-poisoned" for gender, who = who),
                    Effect::Mark { name, .. } => {
                        say!(l, "story-marked", who = who, name = self.name(name))
                    }
                    _ => say!(l, "story-affected", who = who, name = self.name(source)),
                };
                return StoryLine::plain(text).with_detail(self.effect(effect));
            }
            FighterEvent::Darkened { centre, effect } => {
                return StoryLine::plain(say!(l, "story-darkness"))
                    .with_detail(dotted([centre.to_string(), self.effect(effect)]));
            }
            FighterEvent::EffectEnded { effect: Effect::Poison { .. }, .. } => {
                say!(l, "story-poison-ends", who = who)
            }
            FighterEvent::EffectEnded { source, effect } => {
                say!(l, "story-effect-ends", who = who, name = self.effect_name(source, effect))
            }
            FighterEvent::Spoke { words, loudly: false } => {
                say!(l, "story-says", who = who, words = self.word(words))
            }
            FighterEvent::Spoke { words, loudly: true } => {
                say!(l, "story-shouts", who = who, words = self.word(words))
            }
        };
        StoryLine::plain(text)
    }
}
