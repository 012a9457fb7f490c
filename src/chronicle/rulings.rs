//! The Narrator's rulings, told as what happens in the fight.

use super::{StoryLine, Tone, Voice, blows::DamageText, sheet_changes::listed, with_minus};
use crate::{
    combat::{FighterEvent, Ruling, RulingKind},
    language::say,
    rules::{
        ActiveEffect, Effect, Fighter, FighterId, Hp, Order, Skill,
        skill_test::{Adjustment, Difficulty},
    },
};

impl Voice<'_> {
    /// What no fighter would notice is a [`Tone::Note`].
    pub(super) fn ruling(self, ruling: &Ruling, damage: DamageText) -> StoryLine {
        let usual = self.usual_ruling(&ruling.kind, damage);
        match ruling.words.as_deref() {
            None => usual,
            Some("") => usual.with_tone(Tone::Note),
            Some(words) => StoryLine { text: self.word(words), tone: Tone::Prose, ..usual },
        }
    }

    fn usual_ruling(self, kind: &RulingKind, damage: DamageText) -> StoryLine {
        let l = self.language;
        let who = kind.subject().map(|id| self.the_fighter(id)).unwrap_or_default();
        let note = |text| StoryLine::plain(text).with_tone(Tone::Note);
        let doing = |orders: &mut dyn Iterator<Item = &Order>| {
            listed(orders.map(|it| self.order_phrase(it)))
        };
        match kind {
            RulingKind::Sheet { before, after } => self.edited_sheet(before, after, damage),
            RulingKind::EndEffect(_, source) => {
                StoryLine::plain(say!(l, "story-effect-ends", who = who, name = self.name(source)))
            }
            RulingKind::Add(fighter) => StoryLine::plain(say!(l, "story-arrives", who = who))
                .with_detail(format!("{} · {}", self.side(fighter.side()), fighter.at())),
            RulingKind::Remove(_) => StoryLine::plain(say!(l, "ruling-remove", who = who)),
            RulingKind::Test(_, adjustment) if *adjustment == Adjustment::default() => {
                StoryLine::plain(say!(l, "ruling-test-plain", who = who))
            }
            RulingKind::Test(_, adjustment) => StoryLine::plain(say!(
                l,
                "ruling-test",
                who = who,
                terms = self.adjustment(*adjustment)
            )),
            RulingKind::Force(_, orders) if orders.is_empty() => {
                note(say!(l, "ruling-unforce", who = who))
            }
            RulingKind::Force(_, orders) => {
                note(say!(l, "ruling-force", who = who, doing = doing(&mut orders.iter())))
            }
            RulingKind::Change(_, orders) => {
                let doing = doing(&mut orders.iter().map(|declared| &declared.order));
                note(say!(l, "ruling-change", who = who, doing = doing))
            }
            RulingKind::Line(text) => {
                StoryLine { text: self.word(text), tone: Tone::Prose, ..StoryLine::default() }
            }
            RulingKind::Affect(id, active) => self.affected(*id, active),
            RulingKind::Check(check) => self.check(check),
            RulingKind::Dice { by, dice, faces } => {
                let (written, total) = (dice.to_string(), Hp(dice.total(faces)));
                let text = match by {
                    Some(_) => say!(l, "ruling-dice-by", who = who, dice = written, total = total),
                    None => say!(l, "ruling-dice", dice = written, total = total),
                };
                StoryLine::plain(text).with_detail(self.rolled(*dice, faces, total))
            }
            RulingKind::Paint(area, terrain) => {
                let (first, last) = area.corners();
                note(say!(
                    l,
                    "ruling-paint",
                    terrain = l.term(*terrain),
                    first = first,
                    last = last
                ))
            }
            RulingKind::EndDarkness => StoryLine::plain(say!(l, "ruling-darkness-ends")),
            RulingKind::Light => StoryLine::plain(say!(l, "ruling-light")),
            RulingKind::End(_) => note(say!(l, "ruling-end")),
        }
    }

    fn edited_sheet(self, before: &Fighter, after: &Fighter, damage: DamageText) -> StoryLine {
        let happenings = self.happenings(before, after, damage);
        let line = if happenings.is_empty() {
            let who = self.the_fighter(after.id);
            StoryLine::plain(say!(self.language, "ruling-sheet", who = who)).with_tone(Tone::Note)
        } else if before.is_conscious() && !after.is_conscious() {
            StoryLine::plain(happenings.join(" ")).with_tone(Tone::Grave)
        } else {
            StoryLine::plain(happenings.join(" "))
        };
        line.with_detail(self.changes(before, after).join("; "))
    }

    fn affected(
        self,
        id: FighterId,
        ActiveEffect { source, effect, .. }: &ActiveEffect,
    ) -> StoryLine {
        if let Effect::Darkness { .. } = effect {
            return StoryLine::plain(say!(self.language, "story-darkness"))
                .with_detail(self.effect(effect));
        }
        self.fighter_line(
            id,
            &FighterEvent::Affected { source: source.clone(), effect: effect.clone() },
        )
    }

    /// "Hard, +10". It is empty if nothing is adjusted.
    pub(super) fn adjustment(self, Adjustment { difficulty, modifier }: Adjustment) -> String {
        let eased = (difficulty != Difficulty::Normal).then(|| self.language.term(difficulty));
        let by = (modifier != Skill::ZERO).then(|| with_minus(&format!("{:+}", modifier.0)));
        listed(eased.into_iter().chain(by))
    }
}
