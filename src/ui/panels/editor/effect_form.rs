//! The fields of an effect, for a weapon's wound, a power, an item or a ruling.

use std::mem::discriminant;

use egui::{DragValue, Ui};
use strum::IntoEnumIterator;

use crate::{
    board::Metres,
    language::{Language, say},
    rules::{Effect, Hp, Round, Stat, damage::DamageKind},
    scenario::Limit,
    ui::kit::{
        fields::{dropdown, labelled, text_field},
        widgets::capitalised,
    },
};

const MOST: i32 = Limit::Number.max() as i32;

/// A usual poison, which is what most weapons with an effect have.
pub fn poison() -> Effect<String> {
    Effect::Poison { dice: "1d3".into(), rounds: Round(3) }
}

/// One effect of each kind, with figures to start from, and what the kind is called.
fn kinds(l: Language) -> [(Effect<String>, String); 9] {
    let rounds = Round(3);
    [
        (poison(), say!(l, "effect-kind-poison")),
        (Effect::Harm { dice: "1d6".into(), kind: DamageKind::Fire }, say!(l, "effect-kind-harm")),
        (Effect::Heal { dice: "1d6".into() }, say!(l, "effect-kind-heal")),
        (Effect::Modifier { to: Stat::Attack, by: -10, rounds }, say!(l, "effect-kind-modifier")),
        (
            Effect::Ward { kind: DamageKind::Kinetic, ip: Hp(3), rounds },
            say!(l, "effect-kind-ward"),
        ),
        (Effect::Blindness { rounds }, say!(l, "effect-kind-blindness")),
        (Effect::Darkness { radius: Metres(2), rounds }, say!(l, "effect-kind-darkness")),
        (Effect::Haste { rounds }, say!(l, "effect-kind-haste")),
        (
            Effect::Mark { name: say!(l, "effect-mark-example").as_str().into(), rounds },
            say!(l, "effect-kind-mark"),
        ),
    ]
}

pub fn show(ui: &mut Ui, l: Language, effect: &mut Effect<String>) {
    show_among(ui, l, effect, kinds(l).into());
}

/// Offers only the effects that have a duration.
pub fn show_lasting(ui: &mut Ui, l: Language, effect: &mut Effect<String>) {
    show_among(
        ui,
        l,
        effect,
        kinds(l).into_iter().filter(|(it, _)| it.rounds().is_some()).collect(),
    );
}

fn show_among(
    ui: &mut Ui,
    l: Language,
    effect: &mut Effect<String>,
    kinds: Vec<(Effect<String>, String)>,
) {
    labelled(ui, &say!(l, "edit-effect"), |ui| {
        let mut kind = discriminant(effect);
        if dropdown(
            ui,
            "effect",
            &mut kind,
            kinds.iter().map(|(it, name)| (discriminant(it), name.clone())),
        ) && let Some((fresh, _)) = kinds.into_iter().find(|(it, _)| discriminant(it) == kind)
        {
            *effect = fresh;
        }
    });
    figures(ui, l, effect);
    if let Some(rounds) = effect.rounds_mut() {
        labelled(ui, &say!(l, "edit-rounds"), |ui| {
            ui.add(DragValue::new(&mut rounds.0).range(0..=MOST).speed(0.1))
        });
    }
}

fn figures(ui: &mut Ui, l: Language, effect: &mut Effect<String>) {
    let number = |ui: &mut Ui, label: String, value: &mut i32, least: i32| {
        labelled(ui, &label, |ui| ui.add(DragValue::new(value).range(least..=MOST).speed(0.2)));
    };
    match effect {
        Effect::Heal { dice } | Effect::Poison { dice, .. } => dice_field(ui, l, dice),
        Effect::Harm { dice, kind } => {
            dice_field(ui, l, dice);
            kind_field(ui, l, kind, |_| true);
        }
        Effect::Ward { kind, ip, .. } => {
            kind_field(ui, l, kind, DamageKind::can_be_warded);
            number(ui, say!(l, "figure-ip"), &mut ip.0, 0);
        }
        Effect::Modifier { to, by, .. } => {
            let stats = Stat::iter().map(|it| (it, capitalised(&l.term(it))));
            labelled(ui, &say!(l, "edit-modified"), |ui| dropdown(ui, "stat", to, stats));
            number(ui, say!(l, "ruling-modifier"), by, -MOST);
        }
        Effect::Darkness { radius, .. } => number(ui, say!(l, "edit-radius"), &mut radius.0, 0),
        Effect::Mark { name, .. } => {
            labelled(ui, &say!(l, "edit-name"), |ui| {
                if let Some(typed) = text_field(ui, name.to_string(), ui.available_width()) {
                    *name = typed.as_str().into();
                }
            });
        }
        Effect::Blindness { .. } | Effect::Haste { .. } => {}
    }
}

fn dice_field(ui: &mut Ui, l: Language, dice: &mut String) {
    labelled(ui, &say!(l, "edit-dice"), |ui| {
        if let Some(typed) = text_field(ui, dice.clone(), 90.0) {
            *dice = typed;
        }
    });
}

fn kind_field(ui: &mut Ui, l: Language, kind: &mut DamageKind, offered: fn(DamageKind) -> bool) {
    let kinds =
        DamageKind::iter().filter(|&it| offered(it)).map(|it| (it, capitalised(&l.term(it))));
    labelled(ui, &say!(l, "edit-kind"), |ui| dropdown(ui, "effect-kind", kind, kinds));
}
