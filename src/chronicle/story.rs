//! Each event as a sentence, with its arithmetic and its die.

use super::{Voice, blows::Damage, dotted, with_minus};
use crate::{
    combat::{Deed, Edict, Event, Happening, Outcome, Sight, TestReport, Verdict},
    language::{say, sentence},
    rules::{Face, FighterId, Hp, Order, SideId, damage::DamageKind, trial::Difficulty},
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Line {
    pub text: String,
    /// The small print, which may be empty.
    pub detail: String,
    /// The d100 that decided it.
    pub die: Option<(Face, Verdict)>,
    pub tone: Tone,
}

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
}

impl Line {
    fn plain(text: String) -> Self {
        Self { text: sentence(text), ..Self::default() }
    }

    fn with(self, detail: String) -> Self {
        Self { detail, ..self }
    }

    fn toned(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }
}

impl Voice<'_> {
    /// An event as one side saw it, if it saw it at all. None is the Narrator, who sees everything.
    pub fn tell(self, event: &Event, side: Option<SideId>) -> Option<Line> {
        let l = self.language;
        Some(match (&event.what, event.sight(side)) {
            (_, Sight::Nothing) => return None,
            (Happening::Deed(_, Deed::Blow(blow)), Sight::Nameless) => {
                Line::plain(self.nameless_blow(blow, Damage::Told))
            }
            (Happening::Deed(who, deed), _) => self.deed(*who, deed),
            (Happening::Ruled(decree), _) if matches!(decree.edict, Edict::Line(_)) => {
                Line { text: self.ruling(&decree.edict), tone: Tone::Prose, ..Line::default() }
            }
            (Happening::Ruled(decree), _) => Line::plain(self.ruling(&decree.edict)),
            (Happening::RoundBegan, _) => {
                Line::plain(say!(l, "round", number = event.round)).toned(Tone::Heading)
            }
            (Happening::Alerted(side), _) => {
                Line::plain(say!(l, "story-alerted", side = self.side(*side))).toned(Tone::Aside)
            }
            (Happening::Ended(outcome), _) => {
                Line::plain(self.outcome(*outcome)).toned(Tone::Grave)
            }
        })
    }

    pub fn outcome(self, outcome: Outcome) -> String {
        match outcome {
            Outcome::Victory(side) => say!(self.language, "story-victory", side = self.side(side)),
            Outcome::Draw => say!(self.language, "story-draw"),
        }
    }

    fn deed(self, id: FighterId, deed: &Deed) -> Line {
        let (l, who, gender) = (self.language, self.the_fighter(id), self.gender(id));
        let does = |doing: String| Line::plain(say!(l, "story-does", who = who, doing = doing));
        let text = match deed {
            Deed::Blow(blow) => return self.blow(id, blow),
            Deed::Tested(test) => return self.tested(&who, test),
            Deed::Initiative(roll) => {
                let sum = format!("{}{:+}", roll.face, roll.total.0 - roll.face.0);
                let text = format!("{} ({})", self.fighter(id), roll.total);
                return Line::plain(text).with(sum).toned(Tone::Aside);
            }
            Deed::OrderLost { order, why } => {
                let text = say!(l, "story-order-lost", who = who, why = self.refusal(why));
                return Line::plain(text).with(say!(
                    l,
                    "story-order-was",
                    doing = self.deed_of(order)
                ));
            }
            Deed::Moved { path, .. } if !path.moves() => say!(l, "story-blocked", who = who),
            Deed::Moved { path, running, stopped_short } => {
                let metres = self.metres(path.cost().metres());
                let doing = if *running {
                    say!(l, "intent-run", metres = metres)
                } else {
                    say!(l, "intent-walk", metres = metres)
                };
                let short =
                    if *stopped_short { say!(l, "story-stopped-short") } else { String::new() };
                return does(say!(l, "story-to-cell", doing = doing, cell = path.end()))
                    .with(short);
            }
            Deed::ClosedIn { path, charging } => {
                let metres = self.metres(path.cost().metres());
                if *charging {
                    say!(l, "story-charges", who = who, metres = metres)
                } else {
                    say!(l, "story-closes-in", who = who, metres = metres)
                }
            }
            Deed::BackedUp { to } => say!(l, "story-backs-up" for gender, who = who, cell = to),
            Deed::Waited { turned: None } => {
                return does(self.deed_of(&Order::WAIT)).toned(Tone::Aside);
            }
            Deed::Waited { turned } => return does(self.deed_of(&Order::Wait { facing: *turned })),
            Deed::StoodUp => return does(self.deed_of(&Order::StandUp)),
            Deed::Defended { defenses } => {
                return does(self.deed_of(&Order::TotalDefense)).with(say!(
                    l,
                    "story-defenses",
                    count = defenses
                ));
            }
            Deed::Aimed { target } => return does(self.deed_of(&Order::Aim { target: *target })),
            Deed::AimBroken { why } => {
                say!(l, "story-aim-broken", who = who, why = self.refusal(why))
            }
            Deed::Fell => {
                return Line::plain(say!(l, "story-falls" for gender, who = who))
                    .toned(Tone::Grave);
            }
            Deed::Died => return Line::plain(say!(l, "story-dies", who = who)).toned(Tone::Grave),
            Deed::Bled { left } => {
                let text = say!(l, "story-bleeds", who = who);
                return Line::plain(text).with(say!(
                    l,
                    "story-left-with",
                    hp = with_minus(&left.to_string())
                ));
            }
            Deed::Woke => say!(l, "story-wakes" for gender, who = who),
            Deed::Revealed => say!(l, "story-revealed" for gender, who = who),
            Deed::LostHold { thing, lands } => {
                say!(l, "story-loses-hold", who = who, thing = self.the_thing(*thing), cell = lands)
            }
            Deed::Caught { thing } => {
                say!(l, "story-catches", who = who, thing = self.the_thing(*thing))
            }
            Deed::Broke { thing } => {
                say!(l, "story-breaks", who = who, thing = self.the_thing(*thing))
            }
            Deed::PickedUp { thing } => {
                return does(say!(l, "intent-pick-up", name = self.the_thing(*thing)));
            }
            Deed::Drew { thing } => {
                return does(say!(l, "intent-draw", name = self.the_thing(*thing)));
            }
            Deed::Dropped { thing } => {
                return does(say!(l, "intent-drop", name = self.the_thing(*thing)));
            }
            Deed::Fumbled => say!(l, "story-fumbles", who = who),
            Deed::Worked { at, now } if now.closed().is_some() => {
                return does(self.deed_of(&Order::Open { at: *at }));
            }
            Deed::Worked { at, .. } => return does(self.deed_of(&Order::Close { at: *at })),
            Deed::Jammed { at } => say!(l, "story-jammed", cell = at),
            Deed::Mounted => return does(say!(l, "intent-mount")),
            Deed::Dismounted => return does(self.deed_of(&Order::Dismount)),
            Deed::Unhorsed => say!(l, "story-unhorsed" for gender, who = who),
            Deed::Invoked { order: Order::Ritual { power, .. } } => {
                say!(l, "story-ritual-done", who = who, name = self.name(power))
            }
            Deed::Invoked { order } => return does(self.deed_of(order)),
            Deed::ReadOut { text } => say!(l, "story-text", text = self.word(text)),
            Deed::RitualWorked { power, done, takes } => {
                let progress = say!(l, "ritual-progress", done = done, takes = takes);
                return does(say!(l, "intent-ritual", name = self.name(power))).with(progress);
            }
            Deed::RitualBroken => say!(l, "story-ritual-broken", who = who),
            Deed::Healed { dice, faces, amount } => {
                let rolled = self.rolled(*dice, faces, Hp(dice.total(faces)));
                return Line::plain(say!(l, "story-healed", who = who, amount = amount))
                    .with(rolled);
            }
            Deed::Harmed { harm, injury } => {
                let dealt = injury.tally.dealt;
                let text = match harm.kind {
                    DamageKind::Fall => say!(l, "story-falls-through", who = who, dealt = dealt),
                    kind => say!(l, "story-harmed", who = who, dealt = dealt, kind = l.term(kind)),
                };
                return Line::plain(text).with(self.injury(harm, injury, false));
            }
            Deed::Affected { source, effect } => {
                return Line::plain(say!(l, "story-affected", who = who, name = self.name(source)))
                    .with(self.effect(*effect));
            }
            Deed::Darkened { centre, effect } => {
                return Line::plain(say!(l, "story-darkness", cell = centre))
                    .with(self.effect(*effect));
            }
            Deed::EffectEnded { source } => {
                say!(l, "story-effect-ends", who = who, name = self.name(source))
            }
            Deed::Spoke { words, loudly: false } => {
                say!(l, "story-says", who = who, words = self.word(words))
            }
            Deed::Spoke { words, loudly: true } => {
                say!(l, "story-shouts", who = who, words = self.word(words))
            }
        };
        Line::plain(text)
    }

    fn tested(self, who: &str, TestReport { order, chance, roll, verdict }: &TestReport) -> Line {
        let l = self.language;
        let verdict_key: &str = verdict.into();
        let text =
            say!(l, "story-tested", who = who, doing = self.deed_of(order), verdict = verdict_key);
        let terms = match order {
            Order::SkillTest { test, difficulty } | Order::Improvise { test, difficulty, .. } => {
                let eased = (*difficulty != Difficulty::Normal).then(|| l.term(*difficulty));
                dotted([self.test(test), eased.unwrap_or_default()])
            }
            _ => String::new(),
        };
        let detail = dotted([terms, say!(l, "story-needed", chance = chance)]);
        Line { detail, die: Some((*roll, *verdict)), ..Line::plain(text) }
    }
}
