//! The Narrator's rulings in sentences, and the dice that the Narrator is asked for.

use strum::IntoEnumIterator;

use super::{Voice, with_minus};
use crate::{
    combat::{DieRequest, Purpose, RulingKind},
    language::{say, sentence},
    rules::{
        Attribute, Fighter, FighterState, Hp, Name, Skill, ThingId,
        damage::DamageKind,
        defense::DefenseKind,
        skill_test::{Adjustment, Difficulty},
    },
};

/// A label and its value. The value is empty if the fighter has none.
type SheetLine = (String, String);

impl Voice<'_> {
    /// "Ana's attack on the Brigand, d100".
    pub fn die_request(self, request: &DieRequest) -> String {
        let l = self.language;
        let who = self.the_fighter(request.fighter);
        let faces = request.die.0;
        sentence(match request.purpose {
            Purpose::Initiative => say!(l, "die-initiative", who = who, faces = faces),
            Purpose::Test => say!(l, "die-test", who = who, faces = faces),
            Purpose::Blow(id) => {
                say!(l, "die-blow", who = who, target = self.the_fighter(id), faces = faces)
            }
            Purpose::Damage(id) if id == request.fighter => {
                say!(l, "die-own-damage", who = who, faces = faces)
            }
            Purpose::Damage(id) => {
                say!(l, "die-damage", who = who, target = self.the_fighter(id), faces = faces)
            }
            Purpose::Healing(id) if id == request.fighter => {
                say!(l, "die-own-healing", who = who, faces = faces)
            }
            Purpose::Healing(id) => {
                say!(l, "die-healing", who = who, target = self.the_fighter(id), faces = faces)
            }
        })
    }

    pub(super) fn ruling(self, kind: &RulingKind) -> String {
        let l = self.language;
        let who = kind.subject().map(|id| self.the_fighter(id)).unwrap_or_default();
        match kind {
            RulingKind::Sheet { before, after } => match self.changes(before, after) {
                changes if changes.is_empty() => say!(l, "ruling-sheet-same", who = who),
                changes => say!(l, "ruling-sheet", who = who, changes = changes.join("; ")),
            },
            RulingKind::EndEffect(_, source) => {
                say!(l, "ruling-end-effect", who = who, name = self.name(source))
            }
            RulingKind::Add(fighter) => {
                say!(
                    l,
                    "ruling-add",
                    who = who,
                    side = self.side(fighter.side()),
                    cell = fighter.at()
                )
            }
            RulingKind::Remove(_) => say!(l, "ruling-remove", who = who),
            RulingKind::Test(_, adjustment) if *adjustment == Adjustment::default() => {
                say!(l, "ruling-test-plain", who = who)
            }
            RulingKind::Test(_, Adjustment { difficulty, modifier }) => {
                let eased = (*difficulty != Difficulty::Normal).then(|| l.term(*difficulty));
                let by =
                    (*modifier != Skill::ZERO).then(|| with_minus(&format!("{:+}", modifier.0)));
                say!(l, "ruling-test", who = who, terms = listed(eased.into_iter().chain(by)))
            }
            RulingKind::Force(_, orders) if orders.is_empty() => {
                say!(l, "ruling-unforce", who = who)
            }
            RulingKind::Force(_, orders) => {
                let doing = listed(orders.iter().map(|order| self.order_phrase(order)));
                say!(l, "ruling-force", who = who, doing = doing)
            }
            RulingKind::Line(text) => self.word(text),
        }
    }

    /// "hit points 12 → 5", for each line of the sheet that differs.
    fn changes(self, before: &Fighter, after: &Fighter) -> Vec<String> {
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

fn listed(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().collect::<Vec<_>>().join(", ")
}
