//! What an edit of a sheet changed: as things that happen, and as figures.

use strum::IntoEnumIterator;

use super::{Voice, blows::DamageText};
use crate::{
    language::{say, sentence},
    rules::{
        Attribute, Condition, Fighter, FighterState, Hp, Name, Order, ThingId, Vitality,
        damage::DamageKind, defense::DefenseKind,
    },
};

/// A label and its value. The value is empty if the fighter has none.
type SheetLine = (String, String);

impl Voice<'_> {
    /// A sentence for each change that someone watching would see.
    pub(super) fn happenings(
        self,
        before: &Fighter,
        after: &Fighter,
        damage: DamageText,
    ) -> Vec<String> {
        let (l, who) = (self.language, self.the_fighter(after.id));
        let does = |doing: String| say!(l, "story-does", who = who, doing = doing);
        let mut told = Vec::new();
        if before.shown_name() != after.shown_name() {
            let [old, new] =
                [before, after].map(|it| l.phrase(self.word(it.shown_name()), it.profile.noun));
            told.push(say!(l, "ruling-renamed", old = old, new = new));
        }
        if before.side() != after.side() {
            told.push(say!(l, "ruling-changes-side", who = who, side = self.side(after.side())));
        }
        if before.at() != after.at() {
            told.push(say!(l, "ruling-moved", who = who));
        } else if before.stance.facing != after.stance.facing {
            told.push(does(self.order_phrase(&Order::Wait { facing: Some(after.stance.facing) })));
        }
        told.extend(self.health_happenings(before, after, damage));
        for condition in after.status.conditions ^ before.status.conditions {
            let (gender, state) = (self.gender(after.id), FighterState::from(condition));
            told.push(match (condition, after.is(condition)) {
                (Condition::Prone, true) => say!(l, "ruling-knocked-down", who = who),
                (Condition::Prone, false) => does(self.order_phrase(&Order::StandUp)),
                // The engine tells of one who is revealed.
                (Condition::Hidden, false) => continue,
                (_, true) => {
                    say!(l, "ruling-becomes", who = who, state = l.term_for(state, gender))
                }
                (_, false) => {
                    say!(l, "ruling-no-longer", who = who, state = l.term_for(state, gender))
                }
            });
        }
        match (before.status.horse, after.status.horse) {
            (None, Some(_)) => told.push(does(say!(l, "intent-mount"))),
            (Some(_), None) => told.push(does(self.order_phrase(&Order::Dismount))),
            _ => {}
        }
        let lacked_by = |other: &Fighter, id: ThingId| {
            other
                .gear
                .held
                .iter()
                .all(|&held| self.scene.thing(held).name != self.scene.thing(id).name)
        };
        for &id in before.gear.held.iter().filter(|&&id| lacked_by(after, id)) {
            told.push(say!(l, "ruling-lets-go", who = who, thing = self.the_thing(id)));
        }
        for &id in after.gear.held.iter().filter(|&&id| lacked_by(before, id)) {
            told.push(say!(l, "ruling-wields", who = who, thing = self.the_thing(id)));
        }
        told.into_iter().map(sentence).collect()
    }

    fn health_happenings(
        self,
        before: &Fighter,
        after: &Fighter,
        damage: DamageText,
    ) -> Vec<String> {
        let (l, who, gender) = (self.language, self.the_fighter(after.id), self.gender(after.id));
        let wounds = |it: &Fighter| it.health.maximum - it.hp();
        // A new maximum alone is no wound.
        let lost =
            if wounds(before) == wounds(after) { Hp::ZERO } else { before.hp() - after.hp() };
        let wound = match (lost.0, damage) {
            (0, _) => None,
            (1.., DamageText::Shown) => Some(say!(l, "ruling-wounded", who = who, dealt = lost)),
            (1.., DamageText::Hidden) => Some(say!(l, "ruling-wounded-unseen", who = who)),
            (_, DamageText::Shown) => Some(say!(l, "story-healed", who = who, amount = -lost.0)),
            (_, DamageText::Hidden) => Some(say!(l, "post-healed" for gender, who = who)),
        };
        let fate = match (before.health.vitality(), after.health.vitality()) {
            (was, is) if was == is => None,
            (_, Vitality::Dead) if after.health.lifeless => {
                Some(say!(l, "story-destroyed" for gender, who = who))
            }
            (_, Vitality::Dead) => Some(say!(l, "story-dies", who = who)),
            (Vitality::Dead, _) => Some(say!(l, "ruling-revived", who = who)),
            (_, Vitality::Unconscious) => Some(say!(l, "story-falls" for gender, who = who)),
            (_, Vitality::Conscious | Vitality::Yielded) => {
                Some(say!(l, "story-wakes" for gender, who = who))
            }
        };
        wound.into_iter().chain(fate).collect()
    }

    /// "hit points 12 → 5", for each line of the sheet that differs.
    pub(super) fn changes(self, before: &Fighter, after: &Fighter) -> Vec<String> {
        let sheets = [before, after].map(|fighter| self.sheet_lines(fighter));
        let mut labels: Vec<&String> = Vec::new();
        for (label, _) in sheets.iter().flatten() {
            if !labels.contains(&label) {
                labels.push(label);
            }
        }
        let change = |label: &String| {
            let [old, new] = sheets.each_ref().map(|sheet| {
                let said = listed(sheet.iter().filter(|it| it.0 == *label).map(|it| it.1.clone()));
                if said.is_empty() { "—".to_owned() } else { said }
            });
            (old != new).then(|| format!("{label} {old} → {new}"))
        };
        labels.into_iter().filter_map(change).collect()
    }

    fn sheet_lines(self, fighter: &Fighter) -> Vec<SheetLine> {
        let Fighter { profile, attack, defense, status, gear, ip, .. } = fighter;
        let l = self.language;
        let states = FighterState::iter().filter(|state| state.holds_for(fighter));
        let things =
            |ids: &[ThingId]| self.sorted(ids.iter().map(|&id| &self.scene.thing(id).name));
        let horse = status.horse.map(|horse| {
            format!(
                "{} {}, {} {}",
                l.term(Attribute::Agi),
                horse.agi,
                l.term(Attribute::Con),
                horse.con
            )
        });
        let shielded = gear.carried().any(|id| self.scene.thing(id).is_shield());
        let mut lines = vec![
            (say!(l, "ruled-hp"), fighter.hp().to_string()),
            (say!(l, "ruled-max-hp"), fighter.health.maximum.to_string()),
            (say!(l, "ruled-at"), fighter.at().to_string()),
            (say!(l, "ruled-facing"), l.term(fighter.stance.facing)),
            (say!(l, "ruled-side"), self.side(fighter.side())),
            (say!(l, "ruled-states"), listed(states.map(|state| l.term(state)))),
            (say!(l, "ruled-level"), profile.level.to_string()),
            (say!(l, "ruled-armor"), self.sorted(profile.armor.iter())),
            (say!(l, "ruled-ip"), ip.plain.to_string()),
            (say!(l, "ruled-attacks"), attack.blows.to_string()),
            (say!(l, "ruled-held"), things(&gear.held)),
            (say!(l, "ruled-pack"), things(&gear.pack)),
            (self.weapon(None), format!("{}/{}", attack.weapons.brawl, defense.parry.brawl)),
            (l.term(DefenseKind::Shield), listed(shielded.then(|| defense.shield.to_string()))),
            (l.term(DefenseKind::Dodge), listed(defense.dodge.map(|skill| skill.to_string()))),
            (say!(l, "ruled-first-aid"), profile.first_aid.to_string()),
            (
                say!(l, "ruled-blind-fighting"),
                listed(profile.blind_fighting.then(|| say!(l, "ruled-yes"))),
            ),
            (say!(l, "ruled-magic"), status.magic.to_string()),
            (say!(l, "ruled-faith"), status.faith.to_string()),
            (say!(l, "ruled-heroic"), status.heroic.to_string()),
            (say!(l, "ruled-regenerates"), profile.regenerates.to_string()),
            (say!(l, "ruled-immune"), listed(profile.immune.iter().map(|it| l.term(it)))),
            (
                say!(l, "ruled-lifeless"),
                listed(fighter.health.lifeless.then(|| say!(l, "ruled-yes"))),
            ),
            (say!(l, "ruled-flies"), listed(profile.flies.then(|| say!(l, "ruled-yes")))),
            (say!(l, "ruled-powers"), self.sorted(profile.powers.iter().map(|power| &power.name))),
            (say!(l, "ruled-horse"), listed(horse)),
        ];
        lines.extend(Attribute::iter().map(|it| (l.term(it), profile.unarmored[it].to_string())));
        let warded = DamageKind::iter().filter(|&kind| ip.wards[kind as usize] != Hp::ZERO);
        lines.extend(warded.map(|kind| {
            (say!(l, "ruled-ward", kind = l.term(kind)), ip.wards[kind as usize].to_string())
        }));
        lines.extend(
            profile.skills.iter().map(|(name, skill)| (self.name(name), skill.to_string())),
        );
        lines.extend(gear.carried().filter_map(|id| self.weapon_line(fighter, id)));
        lines
    }

    /// "Sabre", "40/25 1d6+2".
    fn weapon_line(self, fighter: &Fighter, id: ThingId) -> Option<SheetLine> {
        let weapon = self.scene.thing(id).weapon()?;
        let things = &self.scene.setting.things;
        let attack = fighter.attack.weapons.with(Some(id), things);
        let defense = fighter.defense.parry.with(Some(id), things);
        let mut details = match weapon.range {
            Some(range) => format!(
                "{attack} {} {}/{}",
                weapon.damage,
                range.normal.0,
                self.metres(range.maximum.0.into())
            ),
            None => format!("{attack}/{defense} {}", weapon.damage),
        };
        if !weapon.kind.is_physical() {
            details = format!("{details} ({})", self.language.term(weapon.kind));
        }
        Some((self.thing(id), details))
    }

    fn sorted<'n>(self, names: impl Iterator<Item = &'n Name>) -> String {
        let mut names: Vec<_> = names.map(|name| self.name(name)).collect();
        names.sort();
        listed(names)
    }
}

pub(super) fn listed(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().collect::<Vec<_>>().join(", ")
}
