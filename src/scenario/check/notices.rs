//! What a file is allowed to say, but probably does not mean.

use std::collections::HashMap;

use super::MAX_PROBLEMS;
use crate::{
    language::{fold, meant},
    rules::{Fighter, ItemKind, PowerRange, Scene},
    scenario::{
        ARMOURY, Fault, IdleField, NameKind, Problem, ValuePath,
        file::{FighterFile, ScenarioFile, WeaponFile},
    },
};

pub fn notices(file: &ScenarioFile, opening: &Scene) -> Vec<Problem> {
    let place = |index| ValuePath::top("fighters").nth(index);
    let names = file.fighters.iter().map(|it| it.name.as_str());
    let sides = file.fighters.iter().map(|it| it.side.as_str());
    let mut notices: Vec<_> = alike(NameKind::Fighter, names)
        .map(|(index, it)| it.at(place(index).field("name")))
        .collect();
    notices
        .extend(alike(NameKind::Side, sides).map(|(index, it)| it.at(place(index).field("side"))));
    for (index, (raw, fighter)) in file.fighters.iter().zip(&opening.fighters).enumerate() {
        notices.extend(ignored_skills(raw, &place(index)));
        notices.extend(idle_fields(raw, fighter, &place(index)));
    }
    for (index, item) in file.items.iter().enumerate() {
        if item.kind == ItemKind::Potion && item.range != PowerRange::Oneself {
            notices.push(
                Fault::Idle(IdleField::PotionRange)
                    .at(ValuePath::top("items").nth(index).field("range")),
            );
        }
    }
    notices.truncate(MAX_PROBLEMS);
    notices
}

/// Each new spelling that differs from an earlier one only by case, accents, or what cannot be seen.
fn alike<'a>(
    kind: NameKind,
    names: impl Iterator<Item = &'a str>,
) -> impl Iterator<Item = (usize, Fault)> {
    let mut seen = HashMap::<String, Vec<&str>>::new();
    names.enumerate().filter_map(move |(index, name)| {
        let visible = fold(name).chars().filter(|&c| !is_invisible(c)).collect();
        let spellings = seen.entry(visible).or_default();
        if spellings.contains(&name) {
            return None;
        }
        spellings.push(name);
        let other = (*spellings.first().filter(|&&first| first != name)?).to_owned();
        Some((index, Fault::AlikeNames { kind, found: name.to_owned(), other }))
    })
}

fn is_invisible(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

fn ignored_skills(raw: &FighterFile, place: &ValuePath) -> impl Iterator<Item = Problem> {
    raw.skills.iter().enumerate().filter_map(move |(index, (skill, value))| {
        let is_own_weapon = raw.weapons.iter().any(|weapon| fold(&weapon.name) == fold(skill));
        let instead = match meant(
            skill,
            ["dodge", "shield", "first_aid", "brawl", "blind_fighting"],
            |it| it,
        ) {
            Some("brawl") => format!("brawl: (attack: {value}, defense: {value})"),
            Some("blind_fighting") => "blind_fighting: true".to_owned(),
            Some(field) => format!("{field}: {value}"),
            None if is_own_weapon || ARMOURY.weapon(skill).is_some() => {
                format!("weapons: [(name: {skill:?}, attack: {value})]")
            }
            None => return None,
        };
        Some(
            Fault::IgnoredSkill { skill: skill.clone(), instead }
                .at(place.field("skills").key(index)),
        )
    })
}

fn idle_fields(raw: &FighterFile, fighter: &Fighter, place: &ValuePath) -> Vec<Problem> {
    let has_no_points = |power| fighter.status.points_for(power).0 == 0 && power.cost.0 > 0;
    let of_the_fighter = [
        (raw.shield_stowed && raw.shield.is_none(), "shield_stowed", IdleField::NoShieldToStow),
        (fighter.profile.powers.iter().any(has_no_points), "powers", IdleField::PowerUnaffordable),
    ];
    let found = |place: ValuePath| {
        move |(holds, field, idle): (bool, _, _)| {
            holds.then(|| Fault::Idle(idle).at(place.field(field)))
        }
    };
    let of_weapons = raw.weapons.iter().enumerate().flat_map(|(index, weapon)| {
        idle_weapon_fields(weapon).into_iter().filter_map(found(place.field("weapons").nth(index)))
    });
    of_the_fighter.into_iter().filter_map(found(place.clone())).chain(of_weapons).collect()
}

/// Each field that may be idle, with whether it is.
fn idle_weapon_fields(weapon: &WeaponFile) -> [(bool, &'static str, IdleField); 8] {
    let ranged = weapon.range.or_else(|| ARMOURY.weapon(&weapon.name)?.range).is_some();
    [
        (ranged && weapon.defense.is_some_and(|it| it > 0), "defense", IdleField::RangedDefense),
        (
            ranged && weapon.points.defense.is_some_and(|it| it > 0),
            "points",
            IdleField::RangedDefense,
        ),
        (ranged && weapon.two_handed == Some(false), "two_handed", IdleField::RangedOneHanded),
        (!ranged && weapon.ammo.is_some(), "ammo", IdleField::MeleeAmmo),
        ((ranged || weapon.natural) && weapon.thrown.is_some(), "thrown", IdleField::Unthrowable),
        (weapon.natural && weapon.stowed, "stowed", IdleField::NaturalInHand),
        (weapon.natural && weapon.off_hand, "off_hand", IdleField::NaturalInHand),
        (!weapon.natural && weapon.stowed && weapon.off_hand, "off_hand", IdleField::StowedOffHand),
    ]
}
