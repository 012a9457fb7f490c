//! A blow as a sentence, in one of several wordings.

use super::{StoryLine, Tone, Voice, dotted};
use crate::{
    combat::{BlowReport, RollResult},
    language::{say, sentence},
    rules::{
        DeclaredOrder, FighterId, Hp, Order, OrderKind, Part, beat::Occasion, defense::DefenseKind,
        odds::Odds,
    },
};

/// Whether a sentence says how many hit points a blow took.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DamageText {
    Shown,
    Hidden,
}

impl Voice<'_> {
    pub(super) fn blow(self, id: FighterId, blow: &BlowReport) -> StoryLine {
        let BlowReport { declared, odds, roll, result, injury, .. } = blow;
        let wound = odds.harm.zip(injury.as_ref());
        let wound =
            wound.map(|(harm, injury)| self.injury(&harm, injury, *result == RollResult::Critical));
        StoryLine {
            text: sentence(self.blow_sentence(id, blow, DamageText::Shown)),
            detail: dotted([
                self.weapon_and_tags(declared, odds),
                self.sum(odds),
                wound.unwrap_or_default(),
            ]),
            die: Some((*roll, *result)),
            tone: Tone::Plain,
        }
    }

    /// The weapon, the maneuver if it is special, and the blow's circumstances.
    pub(super) fn weapon_and_tags(self, declared: &DeclaredOrder, odds: &Odds) -> String {
        let maneuver = if let Order::CalledShot { part, .. } = &declared.order {
            say!(self.language, "tag-called", part = self.part(part))
        } else if declared.order.kind() == OrderKind::Disarm {
            say!(self.language, "tag-disarm")
        } else {
            String::new()
        };
        if declared.order.kind() == OrderKind::Shove {
            return self.language.term(OrderKind::Shove);
        }
        dotted([self.weapon(declared.thing), maneuver, self.circumstances(odds)])
    }

    /// The blow and its result, after a sentence on why it is struck now if it was not so declared.
    pub(super) fn blow_sentence(
        self,
        id: FighterId,
        blow: &BlowReport,
        damage: DamageText,
    ) -> String {
        let l = self.language;
        let (who, target) = (self.the_fighter(id), self.the_fighter(blow.target));
        let result = self.result_sentence(id, blow, damage);
        let occasion = match blow.occasion {
            Occasion::Declared => return result,
            Occasion::Redirected => say!(l, "story-redirected", who = who, target = target),
            Occasion::Parting => say!(l, "story-parting", target = target),
            Occasion::Held => say!(l, "story-held", who = who),
        };
        format!("{occasion} {}", sentence(result))
    }

    fn result_sentence(self, id: FighterId, blow: &BlowReport, damage: DamageText) -> String {
        let l = self.language;
        let who = self.the_fighter(id);
        let target = self.the_fighter(blow.target);
        let DeclaredOrder { order, thing, .. } = &blow.declared;
        let shot = self.scene.whole().is_shot(&blow.declared);
        let weapon = thing.map_or_else(|| say!(l, "story-bare-hands"), |id| self.the_thing(id));
        let harm = self.damage_clause(blow, damage);
        let disarms = order.kind() == OrderKind::Disarm;
        let called_part =
            if let Order::CalledShot { part, .. } = order { Some(part) } else { None };
        // The die picks among wordings, so that the same battle always reads the same.
        let variant = blow.roll.0 % 4;
        let dealt = blow.injury.as_ref().map(|injury| injury.totals.dealt);
        let victim = self.gender(blow.target);
        let view = self.scene.whole();
        let natural = Some(view.weapon(*thing))
            .filter(|it| it.natural && !shot)
            .map(|it| <&str>::from(it.look));
        let thrown = order.kind() == OrderKind::Throw;
        let was_saved = blow.injury.as_ref().is_some_and(|injury| injury.totals.heroic > Hp::ZERO);
        match (blow.result, dealt, called_part) {
            (RollResult::Miss, ..) if order.kind() == OrderKind::Shove => {
                say!(l, "story-not-shoved", who = who, target = target)
            }
            _ if order.kind() == OrderKind::Shove => {
                say!(l, "story-shoves", who = who, target = target)
            }
            (RollResult::Miss, ..) if thrown => {
                say!(l, "story-throw-misses", who = who, target = target, weapon = weapon)
            }
            (RollResult::Miss, ..) if disarms => {
                say!(l, "story-not-disarmed", who = who, target = target)
            }
            (RollResult::Miss, ..) => match (blow.stopped_by(&self.scene.setting.rules), shot) {
                (Some(DefenseKind::Parry), _)
                    if view.weapon(blow.target_weapon).natural || natural.is_some() =>
                {
                    say!(l, "story-beaten-off", who = who, target = target, turn = variant)
                }
                (None, false) if let Some(look) = natural => {
                    say!(l, "story-natural-miss", who = who, target = target, look = look)
                }
                (Some(DefenseKind::Parry), _) if blow.target_weapon.is_none() => {
                    say!(l, "story-fended-off", who = who, target = target, turn = variant)
                }
                (Some(DefenseKind::Parry), _) => {
                    say!(l, "story-parried", who = who, target = target, turn = variant)
                }
                (Some(DefenseKind::Shield), false) => {
                    say!(l, "story-shielded", who = who, target = target, turn = variant)
                }
                (Some(DefenseKind::Shield), true) => {
                    say!(l, "story-shot-shielded", who = who, target = target, turn = variant)
                }
                (Some(DefenseKind::Dodge), false) => {
                    say!(l, "story-dodged", who = who, target = target, turn = variant)
                }
                (Some(DefenseKind::Dodge), true) => {
                    say!(l, "story-shot-dodged", who = who, target = target, turn = variant)
                }
                (None, false) => {
                    say!(
                        l,
                        "story-miss",
                        who = who,
                        target = target,
                        weapon = weapon,
                        turn = variant
                    )
                }
                (None, true) => {
                    say!(l, "story-shot-misses", who = who, target = target, turn = variant)
                }
            },
            (RollResult::Critical, None, _) if disarms => {
                say!(l, "story-humiliates", who = who, target = target)
            }
            (_, None, _) if disarms => {
                say!(l, "story-disarms" for victim, who = who, target = target)
            }
            (_, None, _) => say!(l, "story-hits-thing", who = who, target = target),
            (_, Some(Hp::ZERO), _) if was_saved => {
                say!(l, "story-heroic", who = who, target = target, turn = variant)
            }
            (_, Some(Hp::ZERO), _) => say!(l, "story-harmless", who = who, target = target),
            _ if thrown => say!(
                l,
                "story-throw-hits",
                who = who,
                target = target,
                weapon = weapon,
                harm = harm
            ),
            (_, _, part) if let Some(look) = natural => {
                let verb = say!(l, "story-natural-verb", look = look);
                match part.map(|part| say!(l, "story-body-part", part = body_part(part))) {
                    _ if blow.result == RollResult::Critical => say!(
                        l,
                        "story-natural-critical",
                        who = who,
                        verb = verb,
                        target = target,
                        harm = harm
                    ),
                    Some(part) => say!(
                        l,
                        "story-natural-called",
                        who = who,
                        verb = verb,
                        target = target,
                        part = part,
                        harm = harm
                    ),
                    None => say!(
                        l,
                        "story-natural-hit",
                        who = who,
                        verb = verb,
                        target = target,
                        harm = harm,
                        turn = variant
                    ),
                }
            }
            (RollResult::Critical, ..) if armour_took_most(blow) => {
                say!(l, "story-critical-blunted", who = who, target = target, harm = harm)
            }
            (RollResult::Critical, ..) => {
                say!(l, "story-critical", who = who, target = target, harm = harm, turn = variant)
            }
            (_, _, Some(part)) => {
                let part = say!(l, "story-body-part", part = body_part(part));
                say!(
                    l,
                    "story-called-hit",
                    who = who,
                    target = target,
                    part = part,
                    harm = harm,
                    turn = variant
                )
            }
            _ if order.kind().maneuver() == OrderKind::AllOut => {
                say!(
                    l,
                    "story-all-out-hit",
                    who = who,
                    target = target,
                    harm = harm,
                    turn = variant
                )
            }
            _ if shot => {
                say!(l, "story-shot-hits", who = who, target = target, harm = harm, turn = variant)
            }
            _ => say!(
                l,
                "story-hit",
                who = who,
                target = target,
                weapon = weapon,
                harm = harm,
                turn = variant
            ),
        }
    }

    /// A blow whose attacker the reader cannot see.
    pub(super) fn nameless_blow(self, blow: &BlowReport, damage: DamageText) -> String {
        let l = self.language;
        let target = self.the_fighter(blow.target);
        match (blow.result, &blow.injury) {
            (RollResult::Miss, _) => say!(l, "story-unseen-miss", target = target),
            (_, Some(_)) => {
                say!(
                    l,
                    "story-unseen-hit",
                    target = target,
                    harm = self.damage_clause(blow, damage)
                )
            }
            (_, None) => say!(l, "story-unseen-touch", target = target),
        }
    }

    /// The clause that ends a hit's sentence, which may be empty.
    fn damage_clause(self, blow: &BlowReport, damage: DamageText) -> String {
        match (&blow.injury, damage) {
            (Some(injury), DamageText::Shown) => {
                say!(self.language, "story-dealing", dealt = injury.totals.dealt)
            }
            _ => String::new(),
        }
    }
}

fn armour_took_most(blow: &BlowReport) -> bool {
    blow.injury
        .as_ref()
        .map(|injury| (injury.totals.dealt + injury.totals.heroic, injury.totals.boosted))
        .is_some_and(|(through, whole)| through + through <= whole)
}

/// The catalogues' key for the body part that a called shot wounded. Shots at a shield or an item
/// never wound.
fn body_part(part: &Part) -> &'static str {
    match part {
        Part::Head => "head",
        Part::Neck => "neck",
        Part::Arm => "arm",
        Part::Leg => "leg",
        Part::Torso | Part::Shield | Part::Item(_) => "torso",
    }
}
