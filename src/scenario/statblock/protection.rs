//! IP that is given by kind of damage: `IP 8 contra fogo`, `IP: 2 cinético, 5 balístico`.

use strum::IntoEnumIterator;

use super::{
    cursor::Cursor,
    vocabulary::{Label, StatField, is_among},
};
use crate::{language::meant, rules::damage::DamageKind, scenario::file::FighterFile};

/// Each value with its kind. One with no kind is the plain IP.
pub type PrintedProtection = Vec<(Option<DamageKind>, i64)>;

const AGAINST: &str = "contra,vs,versus,x,para,against,for";

impl Cursor<'_> {
    /// A kind of damage, in any language and number.
    pub fn damage_kind(self) -> Option<(DamageKind, Self)> {
        let (word, end) = self.word()?;
        let kind = match word {
            _ if is_among(word, "cinetica,cineticos,fisico,fisica,fisicos,impacto,physical") => {
                Some(DamageKind::Kinetic)
            }
            _ if is_among(
                word,
                "balistica,balisticos,balas,projeteis,flechas,bullets,missiles,arrows",
            ) =>
            {
                Some(DamageKind::Ballistic)
            }
            _ if is_among(word, "calor,chamas,heat") => Some(DamageKind::Fire),
            _ if is_among(word, "eletrica,raios,relampagos,electricity,lightning") => {
                Some(DamageKind::Electric)
            }
            _ => meant(word, DamageKind::iter(), Into::into),
        };
        Some((kind?, end))
    }

    /// `None` unless some value has a kind.
    pub fn protection(self) -> Option<(PrintedProtection, Self)> {
        let mut end = self.skip_label(Label::Stat(StatField::Ip))?;
        let mut values = PrintedProtection::new();
        while values.len() < DamageKind::iter().len() {
            let start = end.skip(".:=,;/([+").maybe("e,and");
            let start = start.skip_label(Label::Stat(StatField::Ip)).unwrap_or(start);
            let plain = || {
                start
                    .number()
                    .filter(|_| values.is_empty())
                    .map(|(value, after)| (None, value, after))
            };
            let Some((kind, value, after)) = start.value_and_kind().or_else(plain) else { break };
            values.push((kind, value));
            end = after.skip(")]");
        }
        values.iter().any(|(kind, _)| kind.is_some()).then_some((values, end))
    }

    fn value_and_kind(self) -> Option<(Option<DamageKind>, i64, Self)> {
        let kind = |start: Self| {
            start
                .skip("(")
                .maybe(AGAINST)
                .skip(".")
                .maybe("dano,damage")
                .maybe("de,por")
                .damage_kind()
        };
        let value_first = || {
            let (value, after) = self.number()?;
            // In "IP 2 Fogo 40%" the word begins another entry.
            let (kind, end) =
                kind(after).filter(|(_, end)| end.skip_separator().number().is_none())?;
            Some((Some(kind), value, end))
        };
        value_first().or_else(|| {
            let (kind, after) = kind(self)?;
            let (value, end) =
                after.skip(":=)").number().filter(|(_, end)| end.mark("%/").is_none())?;
            Some((Some(kind), value, end))
        })
    }
}

/// A sheet gives the whole IP against each kind. In a file, plain IP stops both physical kinds, and a
/// ward adds to it.
pub fn store(by_kind: &[(DamageKind, i64)], fighter: &mut FighterFile) {
    let against =
        |wanted| by_kind.iter().find(|&&(kind, _)| kind == wanted).map(|&(_, value)| value);
    let kinetic = against(DamageKind::Kinetic).or(fighter.ip);
    let ballistic = against(DamageKind::Ballistic);
    if let Some(kinetic) = kinetic {
        fighter.ip = Some(kinetic.min(ballistic.unwrap_or(kinetic)));
    }
    for kind in DamageKind::iter().filter(|kind| kind.can_be_warded()) {
        let whole = if kind == DamageKind::Kinetic { kinetic } else { against(kind) };
        let plain = fighter.ip.filter(|_| kind.is_physical()).unwrap_or(0);
        fighter
            .wards
            .extend(whole.filter(|&whole| whole > plain).map(|whole| (kind, whole - plain)));
    }
}
