//! A fighter's sheet, with its current values.

use egui::{RichText, Ui};
use strum::{EnumIter, IntoStaticStr};

use super::board::labels::state_icon;
use crate::{
    chronicle::{Voice, dotted},
    language::{Term, say},
    rules::{
        Fighter, FighterState, Points, ThingId, View,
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
        if let Some(range) = view.weapon(id).range {
            line(
                ui,
                SheetRow::Range,
                format!("{} / {}", range.normal, voice.metres(range.maximum.0.into())),
            );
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
    if fighter.profile.blind_fighting {
        line(ui, SheetRow::BlindFighting, "✓".to_owned());
    }
    let tools = fighter.gear.held.iter().filter(|&&id| view.thing(id).item().is_some());
    let carried: Vec<_> = tools.chain(&fighter.gear.pack).map(|&id| voice.thing(id)).collect();
    if !carried.is_empty() {
        line(ui, SheetRow::Pack, carried.join(", "));
    }
    for active in &fighter.status.effects {
        let until =
            say!(l, "effect-until", name = voice.name(&active.source), round = active.until);
        ui.label(small_print(until).color(GOLD)).on_hover_text(voice.effect(active.effect));
    }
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
    let l = voice.language;
    if FighterState::shown_for(fighter).next().is_some() {
        ui.horizontal_wrapped(|ui| {
            for state in FighterState::shown_for(fighter) {
                let text = format!(
                    "{}\u{a0}{}",
                    state_icon(state),
                    l.term_for(state, fighter.profile.noun.gender)
                );
                ui.label(RichText::new(text).size(SMALL).color(GOLD)).explains(voice, state);
            }
        });
    }
}
