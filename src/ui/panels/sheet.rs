//! A fighter's sheet, with its current values.

use egui::{RichText, Ui};
use strum::{EnumIter, IntoStaticStr};

use super::board::labels::state_icon;
use crate::{
    chronicle::{Voice, dotted},
    language::{Term, say},
    rules::{
        Fighter, FighterState, Hp, Points, ThingId, View, Weapon, WeaponRange,
        damage::DamageKind,
        defense::{self, DefenseKind},
    },
    ui::kit::{
        explain::Explained,
        theme::{GOLD, MUTED, SMALL, TEXT},
        widgets::{small_print, value_row},
    },
};

/// A line of the sheet, which has a name and an explanation in the catalogues.
#[derive(Clone, Copy, Debug, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum SheetRow {
    HitPoints,
    Weapon,
    Range,
    Ip,
    Attacks,
    Moves,
    Magic,
    Faith,
    Powers,
    BlindFighting,
    Pack,
    Heroic,
    Regenerates,
    Immune,
    Lifeless,
    Flies,
    Ammo,
    Thrown,
    OnHit,
}

impl Term for SheetRow {
    const FAMILY: &'static str = "figure";
}

pub fn show(ui: &mut Ui, voice: Voice, view: View, fighter: &Fighter) {
    let l = voice.language;
    ui.spacing_mut().item_spacing.y = 4.0;
    ui.spacing_mut().interact_size.y = 14.0;
    states(ui, voice, fighter);
    let line = |ui: &mut Ui, entry: SheetRow, value: String| {
        value_row(ui, &l.term(entry), &value, [MUTED, TEXT]).explains(voice, entry);
    };
    line(ui, SheetRow::HitPoints, format!("{} / {}", fighter.hp(), fighter.health.maximum));
    let held: Vec<_> = fighter.held_weapons(view.things()).map(|(id, _)| Some(id)).collect();
    for &id in if held.is_empty() { &[None][..] } else { &held } {
        value_row(ui, &voice.weapon(id), &weapon(view, fighter, id), [MUTED, TEXT])
            .explains(voice, SheetRow::Weapon);
        for (row, value) in weapon_rows(voice, view.weapon(id)) {
            line(ui, row, value);
        }
    }
    for kind in [DefenseKind::Shield, DefenseKind::Dodge] {
        if let Some(available) = defense::available(view, fighter, kind) {
            value_row(ui, &l.term(kind), &available.guard.value.to_string(), [MUTED, TEXT])
                .explains(voice, kind);
        }
    }
    let armor = fighter.profile.armor.as_ref().map(|name| voice.name(name));
    let ip = fighter.ip_against(DamageKind::Kinetic).to_string();
    line(ui, SheetRow::Ip, dotted([ip, armor.unwrap_or_default()]));
    let run = voice.metres(fighter.run(view.rules()).0.into());
    line(ui, SheetRow::Moves, format!("{} / {run}", fighter.walk()));
    if fighter.attack.blows > 1 {
        line(ui, SheetRow::Attacks, fighter.attack.blows.to_string());
    }
    for (entry, points) in
        [(SheetRow::Magic, fighter.status.magic), (SheetRow::Faith, fighter.status.faith)]
    {
        if points > Points(0) {
            line(ui, entry, points.to_string());
        }
    }
    if !fighter.profile.powers.is_empty() {
        let powers: Vec<_> = fighter.profile.powers.iter().map(|it| voice.name(&it.name)).collect();
        line(ui, SheetRow::Powers, powers.join(", "));
    }
    for (row, value) in nature_rows(voice, fighter) {
        line(ui, row, value);
    }
    let tools = fighter.gear.held.iter().filter(|&&id| view.thing(id).item().is_some());
    let carried: Vec<_> = tools.chain(&fighter.gear.pack).map(|&id| voice.thing(id)).collect();
    if !carried.is_empty() {
        line(ui, SheetRow::Pack, carried.join(", "));
    }
    for active in &fighter.status.effects {
        let until = say!(
            l,
            "effect-until",
            name = voice.effect_name(&active.source, &active.effect),
            round = active.until
        );
        ui.label(small_print(until).color(GOLD)).on_hover_text(voice.effect(&active.effect));
    }
}

/// The rows under a weapon's own, for whatever it has.
fn weapon_rows(voice: Voice, weapon: &Weapon) -> impl Iterator<Item = (SheetRow, String)> {
    let ranges =
        |range: WeaponRange| format!("{} / {}", range.normal, voice.metres(range.maximum.0.into()));
    let rows = [
        (SheetRow::Range, weapon.range.map(ranges)),
        (SheetRow::Thrown, weapon.thrown.map(ranges)),
        (SheetRow::Ammo, weapon.ammo.map(|shots| shots.to_string())),
        (SheetRow::OnHit, weapon.on_hit.as_ref().map(|on_hit| voice.on_hit(on_hit))),
    ];
    rows.into_iter().filter_map(|(row, value)| Some((row, value?)))
}

/// The rows for what only some fighters have.
fn nature_rows(voice: Voice, fighter: &Fighter) -> impl Iterator<Item = (SheetRow, String)> {
    let profile = &fighter.profile;
    let points = |points: Hp| (points > Hp::ZERO).then(|| points.to_string());
    let tick = |holds: bool| holds.then(|| "✓".to_owned());
    let immunities: Vec<_> = profile.immune.iter().map(|it| voice.term(it)).collect();
    let rows = [
        (SheetRow::Heroic, points(fighter.status.heroic)),
        (SheetRow::Regenerates, points(profile.regenerates)),
        (SheetRow::Immune, (!immunities.is_empty()).then(|| immunities.join(", "))),
        (SheetRow::Lifeless, tick(fighter.health.lifeless)),
        (SheetRow::Flies, tick(profile.flies)),
        (SheetRow::BlindFighting, tick(profile.blind_fighting)),
    ];
    rows.into_iter().filter_map(|(row, value)| Some((row, value?)))
}

/// A weapon's attack, parry and damage: `45 / 35 · 1d6+2`.
pub fn weapon(view: View, fighter: &Fighter, id: Option<ThingId>) -> String {
    let (weapon, attack) = (view.weapon(id), fighter.attack.weapons.with(id, view.things()));
    let parry = weapon.range.is_none().then(|| fighter.defense.parry.with(id, view.things()));
    let strength = fighter.strength_with(weapon);
    let dice = crate::rules::Dice { bonus: weapon.damage.bonus + strength.0, ..weapon.damage };
    format!("{attack} / {} · {dice}", parry.unwrap_or_default())
}

fn states(ui: &mut Ui, voice: Voice, fighter: &Fighter) {
    if FighterState::shown_for(fighter).next().is_some() {
        ui.horizontal_wrapped(|ui| {
            for state in FighterState::shown_for(fighter) {
                let text = format!("{}\u{a0}{}", state_icon(state), voice.state_of(fighter, state));
                let label = ui.label(RichText::new(text).size(SMALL).color(GOLD));
                match state {
                    FighterState::Dead if fighter.health.lifeless => {
                        label.explains(voice, SheetRow::Lifeless)
                    }
                    _ => label.explains(voice, state),
                };
            }
        });
    }
}
