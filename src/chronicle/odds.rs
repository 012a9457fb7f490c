//! A blow's arithmetic in words.

use super::{Voice, dotted};
use crate::{
    combat::Injury,
    language::say,
    rules::{
        DeclaredOrder, Dice, Face, Hp, Percent, Skill,
        damage::{DamageKind, DamageSpec},
        odds::{Odds, OddsStep, Reason},
    },
};

/// `+ 40`, `− 35`; a step that changes nothing is a bare `0`.
fn signed(change: Skill) -> String {
    match change.0 {
        0 => "0".to_owned(),
        ..0 => format!("− {}", -change.0),
        _ => format!("+ {change}"),
    }
}

impl Voice<'_> {
    /// A step's label and its value.
    pub fn step(self, step: OddsStep, declared: &DeclaredOrder) -> (String, String) {
        match step.reason {
            Reason::Base => (self.language.term(step.reason), step.change.to_string()),
            Reason::Skill => (self.weapon(declared.thing), signed(step.change)),
            reason => (self.term(reason), signed(step.change)),
        }
    }

    /// The sum as the forum writes it: `50+40-40=50%`.
    pub fn sum(self, odds: &Odds) -> String {
        let Odds { attack, defense, chance, .. } = odds;
        let base = odds.base();
        let total = base.unwrap_or_default() + *attack - *defense;
        let terms = base.map_or(String::new(), |base| format!("{base}+{attack}-{defense}="));
        if total == *chance {
            format!("{terms}{chance}%")
        } else {
            format!("{terms}{total} → {chance}%")
        }
    }

    /// Short tags for the modifiers that applied to a blow.
    pub fn circumstances(self, odds: &Odds) -> String {
        let l = self.language;
        dotted(odds.steps.iter().filter_map(|step| {
            Some(match step.reason {
                Reason::AllOut => say!(l, "tag-all-out"),
                Reason::Mounted => say!(l, "tag-mounted"),
                Reason::Surprise => say!(l, "tag-surprise"),
                Reason::Distracted => say!(l, "tag-distracted"),
                Reason::Aimed => say!(l, "tag-aimed"),
                Reason::LongRange => say!(l, "tag-long-range"),
                Reason::Cover | Reason::TerrainCover => say!(l, "tag-cover"),
                Reason::TargetUnseen => say!(l, "tag-blindly"),
                Reason::FromBehind => say!(l, "tag-from-behind"),
                Reason::FromFlank => say!(l, "tag-from-flank"),
                Reason::RuledModifier | Reason::RuledEasy | Reason::RuledHard => {
                    l.term(step.reason)
                }
                _ => return None,
            })
        }))
    }

    /// `1d6+2 against IP 2`, with the kind of damage where it is not the usual one.
    pub fn damage_spec(self, harm: &DamageSpec) -> String {
        let l = self.language;
        let mut dice = harm.full_dice().to_string();
        if harm.added != Percent::NONE {
            dice += &format!(" +{}%", harm.added);
        }
        if !harm.kind.is_physical() {
            dice = format!("{dice} ({})", l.term(harm.kind));
        }
        let immune = harm.harmless.then(|| say!(l, "injury-immune"));
        let heroic = (harm.heroic > Hp::ZERO).then(|| say!(l, "harm-heroic", points = harm.heroic));
        dotted(
            [say!(l, "harm-against", dice = dice, ip = harm.ip)]
                .into_iter()
                .chain(immune)
                .chain(heroic),
        )
    }

    /// `1d6+2 [4] = 6`
    pub fn rolled(self, dice: Dice, faces: &[Face], total: Hp) -> String {
        let faces: Vec<_> = faces.iter().map(Face::to_string).collect();
        format!("{dice} [{}] = {total}", faces.join(" "))
    }

    /// The arithmetic from the damage dice to the total before IP.
    pub(super) fn before_ip(self, harm: &DamageSpec, injury: &Injury, critical: bool) -> String {
        let rolled = self.rolled(harm.full_dice(), &injury.faces, injury.totals.base);
        match harm.boost(critical) {
            Percent::NONE => rolled,
            Percent::WHOLE => format!("{rolled}, ×2 = {}", injury.totals.boosted),
            boost => format!("{rolled}, +{boost}% = {}", injury.totals.boosted),
        }
    }

    /// The arithmetic from the damage dice to the hit points lost.
    pub fn injury(self, harm: &DamageSpec, injury: &Injury, critical: bool) -> String {
        let l = self.language;
        let totals = injury.totals;
        let mut stages = vec![self.before_ip(harm, injury, critical)];
        let through = (totals.boosted - harm.ip).max(Hp::ZERO);
        if harm.ip > Hp::ZERO && harm.kind != DamageKind::Fall {
            stages.push(say!(l, "injury-ip", ip = harm.ip, left = through));
        }
        if harm.harmless {
            stages.push(say!(l, "injury-immune"));
        } else if totals.dealt + totals.heroic > through {
            stages.push(say!(l, "injury-impact", impact = totals.dealt + totals.heroic));
        }
        if totals.heroic > Hp::ZERO {
            stages.push(say!(l, "injury-heroic", points = totals.heroic, left = totals.dealt));
        }
        stages.join(", ")
    }
}
