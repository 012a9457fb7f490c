//! The card that a right click on a token opens, with the rulings that take one more click.

use egui::{Area, Button, Context, Id, Order, Pos2, TextEdit, Ui, vec2};
use strum::IntoEnumIterator;

use super::telling::Telling;
use crate::{
    chronicle::{Voice, dotted},
    language::{Language, say},
    play::Session,
    rules::{Condition, Effect, Fighter, FighterId, FighterState, Round},
    scenario::{Limit, file::RulingFile},
    ui::kit::{
        theme,
        widgets::{capitalised, small_print, strong},
    },
};

const WIDTH: f32 = 356.0;
const AMOUNTS: std::ops::RangeInclusive<i64> = 1..=12;
const DURATIONS: [i32; 5] = [1, 2, 3, 5, 10];

pub enum TokenAction {
    Rule(RulingFile),
    OpenSheet,
    OpenRoll,
    Close,
}

pub struct TokenMenu {
    pub about: FighterId,
    at: Pos2,
    effect: String,
    telling: Telling,
}

impl TokenMenu {
    pub fn new(about: FighterId, at: Pos2, l: Language) -> Self {
        Self { about, at, effect: say!(l, "token-effect-example"), telling: Telling::default() }
    }

    pub fn show(&mut self, ctx: &Context, session: &Session, l: Language) -> Option<TokenAction> {
        let Some(fighter) = session.scene().whole().fighter(self.about) else {
            return Some(TokenAction::Close);
        };
        let area = Area::new(Id::new("token menu")).order(Order::Foreground);
        let card = area.fixed_pos(self.at + vec2(18.0, -40.0)).constrain(true).show(ctx, |ui| {
            theme::card().inner_margin(12).show(ui, |ui| self.rows(ui, session, fighter, l)).inner
        });
        let is_outside = |at: Pos2| !card.response.rect.contains(at);
        let pressed_outside = ctx.input(|it| {
            it.pointer.any_pressed() && it.pointer.interact_pos().is_some_and(is_outside)
        });
        match card.inner {
            Some(TokenAction::Rule(ruling)) => Some(TokenAction::Rule(self.telling.tell(ruling))),
            None if pressed_outside => Some(TokenAction::Close),
            action => action,
        }
    }

    fn rows(
        &mut self,
        ui: &mut Ui,
        session: &Session,
        fighter: &Fighter,
        l: Language,
    ) -> Option<TokenAction> {
        let voice = Voice::new(&session.scenario, l);
        ui.set_width(WIDTH);
        ui.spacing_mut().item_spacing = vec2(3.0, 4.0);
        ui.spacing_mut().button_padding = vec2(6.0, 3.0);
        let hp = say!(l, "hit-points-of", hp = fighter.hp(), maximum = fighter.health.maximum);
        ui.label(strong(dotted([voice.fighter(fighter.id), hp])));
        let rulings = [
            wounds(ui, session, fighter, l),
            conditions(ui, session, fighter, l),
            self.effects(ui, voice, fighter),
        ];
        ui.separator();
        self.telling.show(ui, l);
        let mut action = rulings.into_iter().flatten().next().map(TokenAction::Rule);
        ui.horizontal_wrapped(|ui| {
            for (label, clicked) in [
                (say!(l, "roll-open"), TokenAction::OpenRoll),
                (say!(l, "token-sheet"), TokenAction::OpenSheet),
                (
                    say!(l, "form-remove"),
                    TokenAction::Rule(RulingFile::Remove(fighter.name().to_owned())),
                ),
            ] {
                if ui.button(label).clicked() {
                    action = Some(clicked);
                }
            }
        });
        action
    }

    fn effects(&mut self, ui: &mut Ui, voice: Voice, fighter: &Fighter) -> Option<RulingFile> {
        let (l, name) = (voice.language, || fighter.name().to_owned());
        let mut ruling = None;
        ui.label(small_print(say!(l, "token-effect")));
        ui.horizontal_wrapped(|ui| {
            let field = TextEdit::singleline(&mut self.effect).char_limit(Limit::NameLength.max());
            ui.add(field.desired_width(150.0).margin(4));
            let source = self.effect.trim();
            for rounds in DURATIONS {
                let button = Button::new(say!(l, "token-rounds", rounds = rounds));
                if ui.add_enabled(!source.is_empty(), button).clicked() {
                    let effect = Effect::Mark { name: source.into(), rounds: Round(rounds) };
                    ruling =
                        Some(RulingFile::Affect { fighter: name(), source: source.into(), effect });
                }
            }
            for active in &fighter.status.effects {
                if ui
                    .button(say!(l, "form-end-effect", name = voice.name(&active.source)))
                    .clicked()
                {
                    ruling = Some(RulingFile::EndEffect {
                        fighter: name(),
                        source: active.source.clone(),
                    });
                }
            }
        });
        ruling
    }
}

fn wounds(ui: &mut Ui, session: &Session, fighter: &Fighter, l: Language) -> Option<RulingFile> {
    let mut change = None;
    let is_hurt = fighter.hp() < fighter.health.maximum;
    for (title, sign, factor, colour, enabled) in [
        (say!(l, "effect-kind-harm"), '−', 1, theme::BAD, true),
        (say!(l, "effect-kind-heal"), '+', -1, theme::GOOD, is_hurt),
    ] {
        ui.label(small_print(title));
        ui.horizontal(|ui| {
            ui.spacing_mut().button_padding.x = 1.0;
            for amount in AMOUNTS {
                let button =
                    Button::new(strong(format!("{sign}{amount}")).size(12.0).color(colour));
                if ui.add_enabled(enabled, button.min_size(vec2(26.5, 24.0))).clicked() {
                    change = Some(factor * amount);
                }
            }
        });
    }
    let change = change?;
    let mut sheet = session.sheet_of(fighter.id);
    sheet.wounds = (sheet.wounds + change).clamp(0, Limit::Number.max() as i64);
    Some(RulingFile::Sheet(sheet.into()))
}

fn conditions(
    ui: &mut Ui,
    session: &Session,
    fighter: &Fighter,
    l: Language,
) -> Option<RulingFile> {
    let mut toggled = None;
    ui.label(small_print(say!(l, "post-states")));
    ui.horizontal_wrapped(|ui| {
        for condition in Condition::iter() {
            let name = l.term_for(FighterState::from(condition), fighter.profile.noun.gender);
            if ui.add(Button::new(capitalised(&name)).selected(fighter.is(condition))).clicked() {
                toggled = Some(condition);
            }
        }
    });
    let toggled = toggled?;
    let mut sheet = session.sheet_of(fighter.id);
    sheet.conditions = (fighter.status.conditions ^ toggled).iter().collect();
    Some(RulingFile::Sheet(sheet.into()))
}
