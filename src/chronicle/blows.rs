//! A blow as a sentence, in one of several wordings.

use super::{Line, Tone, Voice, dotted};
use crate::{
    combat::{BlowReport, RollResult},
    language::{say, sentence},
    rules::{DeclaredOrder, FighterId, Hp, Order, Part, defense::DefenseKind, odds::Odds},
};

/// Whether a sentence says how many hit points a blow took.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Damage {
    Told,
    Withheld,
}

impl Voice<'_> {
    pub(super) fn blow(self, id: FighterId, blow: &BlowReport) -> Line {
        let BlowReport { declared, odds, roll, result, injury, .. } = blow;
        let wound = odds.harm.zip(injury.as_ref());
        let wound =
            wound.map(|(harm, injury)| self.injury(&harm, injury, *result == RollResult::Critical));
        Line {
            text: sentence(self.blow_sentence(id, blow, Damage::Told)),
            detail: dotted([
                self.manner(declared, odds),
                self.sum(odds),
                wound.unwrap_or_default(),
            ]),
            die: Some((*roll, *result)),
            tone: Tone::Plain,
        }
    }

    /// The weapon, and what made the blow other than a plain one.
    pub(super) fn manner(self, declared: &DeclaredOrder, odds: &Odds) -> String {
        let maneuver = match &declared.order {
            Order::CalledShot { part, .. } => {
                say!(self.language, "tag-called", part = self.part(part))
            }
            Order::Disarm { .. } => say!(self.language, "tag-disarm"),
            _ => String::new(),
        };
        dotted([self.weapon(declared.thing), maneuver, self.circumstances(odds)])
    }

    pub(super) fn blow_sentence(self, id: FighterId, blow: &BlowReport, damage: Damage) -> String {
        let (l, who, target) = (self.language, self.the_fighter(id), self.the_fighter(blow.target));
        let (order, thing) = (&blow.declared.order, blow.declared.thing);
        let shot = self.cast.whole().is_shot(&blow.declared);
        let weapon = thing.map_or_else(|| say!(l, "story-bare-hands"), |id| self.the_thing(id));
        let (harm, disarms) = (self.harm_done(blow, damage), matches!(order, Order::Disarm { .. }));
        // The die picks among wordings, so that the same battle always reads the same.
        let turn = blow.roll.0 % 4;
        let dealt = blow.injury.as_ref().map(|injury| injury.tally.dealt);
        let victim = self.gender(blow.target);
        match (blow.result, dealt, order) {
            (RollResult::Miss, ..) if disarms => {
                say!(l, "story-not-disarmed", who = who, target = target)
            }
            (RollResult::Miss, ..) => match (blow.stopped_by(&self.cast.setting.rules), shot) {
                (Some(DefenseKind::Parry), _) => {
                    say!(l, "story-parried", who = who, target = target, turn = turn)
                }
                (Some(DefenseKind::Shield), false) => {
                    say!(l, "story-shielded", who = who, target = target, turn = turn)
                }
                (Some(DefenseKind::Shield), true) => {
                    say!(l, "story-shot-shielded", who = who, target = target, turn = turn)
                }
                (Some(DefenseKind::Dodge), false) => {
                    say!(l, "story-dodged", who = who, target = target, turn = turn)
                }
                (Some(DefenseKind::Dodge), true) => {
                    say!(l, "story-shot-dodged", who = who, target = target, turn = turn)
                }
                (None, false) => {
                    say!(l, "story-miss", who = who, target = target, weapon = weapon, turn = turn)
                }
                (None, true) => {
                    say!(l, "story-shot-misses", who = who, target = target, turn = turn)
                }
            },
            (RollResult::Critical, None, _) if disarms => {
                say!(l, "story-humiliates", who = who, target = target)
            }
            (_, None, _) if disarms => {
                say!(l, "story-disarms" for victim, who = who, target = target)
            }
            (_, None, _) => say!(l, "story-hits-thing", who = who, target = target),
            (_, Some(Hp::ZERO), _) => say!(l, "story-harmless", who = who, target = target),
            (RollResult::Critical, ..) => {
                say!(l, "story-critical", who = who, target = target, harm = harm, turn = turn)
            }
            (_, _, Order::CalledShot { part, .. }) => {
                let part = say!(l, "story-body-part", part = body_part(part));
                say!(
                    l,
                    "story-called-hit",
                    who = who,
                    target = target,
                    part = part,
                    harm = harm,
                    turn = turn
                )
            }
            (_, _, Order::AllOut { .. }) => {
                say!(l, "story-all-out-hit", who = who, target = target, harm = harm, turn = turn)
            }
            _ if shot => {
                say!(l, "story-shot-hits", who = who, target = target, harm = harm, turn = turn)
            }
            _ => say!(
                l,
                "story-hit",
                who = who,
                target = target,
                weapon = weapon,
                harm = harm,
                turn = turn
            ),
        }
    }

    /// A blow from nowhere.
    pub(super) fn nameless_blow(self, blow: &BlowReport, damage: Damage) -> String {
        let (l, target) = (self.language, self.the_fighter(blow.target));
        match (blow.result, &blow.injury) {
            (RollResult::Miss, _) => say!(l, "story-unseen-miss", target = target),
            (_, Some(_)) => {
                say!(l, "story-unseen-hit", target = target, harm = self.harm_done(blow, damage))
            }
            (_, None) => say!(l, "story-unseen-touch", target = target),
        }
    }

    /// The clause that ends a hit's sentence, which may be empty.
    fn harm_done(self, blow: &BlowReport, damage: Damage) -> String {
        let told = blow.injury.as_ref().filter(|_| damage == Damage::Told);
        told.map(|it| say!(self.language, "story-dealing", dealt = it.tally.dealt))
            .unwrap_or_default()
    }
}

/// The catalogues' key for where a called shot wounded. One at a thing wounds nobody.
fn body_part(part: &Part) -> &'static str {
    match part {
        Part::Head => "head",
        Part::Neck => "neck",
        Part::Arm => "arm",
        Part::Leg => "leg",
        Part::Torso | Part::Shield | Part::Item(_) => "torso",
    }
}
