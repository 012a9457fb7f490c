//! The form in which the Narrator rolls a test, an opposed test or loose dice.

use egui::{Context, DragValue, TextEdit, Ui};
use strum::IntoEnumIterator;

use super::{ruling_form::FormAction, telling::Telling};
use crate::{
    chronicle::Voice,
    language::{Language, say},
    play::{PastedDice, Session},
    rules::{
        Attribute, Dice, Face, FighterId,
        skill_test::{Difficulty, Test},
    },
    scenario::{
        Fault,
        file::{CheckFile, RulingFile},
    },
    ui::{
        kit::{
            fields::{dropdown, labelled},
            theme,
            widgets::{
                capitalised, choice_row, dialog_buttons, form_dialog, gold_button, small_print,
            },
        },
        panels::test_field::test_field,
    },
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum RollKind {
    Test,
    Opposed,
    Loose,
}

pub struct RollForm {
    kind: RollKind,
    roller: (FighterId, Test),
    opponent: (FighterId, Test),
    /// Whose the loose dice are, if anyone's.
    by: Option<FighterId>,
    difficulty: Difficulty,
    modifier: i64,
    dice: String,
    /// Blank for the program to roll.
    faces: String,
    telling: Telling,
}

impl RollForm {
    pub fn new(session: &Session, about: FighterId) -> Self {
        let scene = session.scene();
        let roller = scene.fighter(about);
        let enemies = scene.whole().conscious_enemies_of(roller);
        let nearest = enemies.min_by_key(|it| it.at().distance_squared(roller.at()));
        let test = Test::Attribute(Attribute::Per);
        Self {
            kind: RollKind::Test,
            roller: (about, test.clone()),
            opponent: (nearest.unwrap_or(roller).id, test),
            by: Some(about),
            difficulty: Difficulty::Normal,
            modifier: 0,
            dice: "1d6".to_owned(),
            faces: String::new(),
            telling: Telling::default(),
        }
    }

    pub fn show(&mut self, ctx: &Context, session: &Session, l: Language) -> Option<FormAction> {
        let mut answer = None;
        let dismissed = form_dialog(ctx, "roll", 500.0, |ui| {
            ui.heading(say!(l, "roll-title"));
            let kinds = [
                (RollKind::Test, say!(l, "form-test")),
                (RollKind::Opposed, say!(l, "roll-opposed")),
                (RollKind::Loose, say!(l, "roll-loose")),
            ];
            choice_row(ui, &mut self.kind, kinds);
            self.fields(ui, Voice::new(&session.scenario, l), session);
            labelled(ui, &say!(l, "roll-faces"), |ui| {
                let field =
                    TextEdit::singleline(&mut self.faces).hint_text(say!(l, "roll-faces-blank"));
                ui.add(field.char_limit(PastedDice::LONGEST).desired_width(f32::INFINITY).margin(4))
            });
            self.telling.show(ui, l);
            let ruling = self.ruling(session, l);
            if let Err(why) = &ruling {
                ui.label(small_print(capitalised(why)).color(theme::BAD));
            }
            dialog_buttons(ui, |ui| {
                let label = if self.faces.trim().is_empty() {
                    say!(l, "dice-roll")
                } else {
                    say!(l, "confirm")
                };
                if gold_button(ui, label, ruling.is_ok()) {
                    answer = ruling.ok().map(|it| FormAction::Rule(vec![self.telling.tell(it)]));
                }
                if ui.button(say!(l, "cancel")).clicked() {
                    answer = Some(FormAction::Cancel);
                }
            });
        });
        answer.or(dismissed.then_some(FormAction::Cancel))
    }

    fn fields(&mut self, ui: &mut Ui, voice: Voice, session: &Session) {
        let (l, scene) = (voice.language, session.scene());
        let everyone = || scene.present().map(|it| (it.id, voice.fighter(it.id)));
        if self.kind == RollKind::Loose {
            let anyone = everyone().map(|(id, name)| (Some(id), name));
            let anyone = [(None, say!(l, "edit-nobody"))].into_iter().chain(anyone);
            labelled(ui, &say!(l, "roll-who"), |ui| dropdown(ui, "by", &mut self.by, anyone));
            labelled(ui, &say!(l, "edit-dice"), |ui| {
                ui.add(
                    TextEdit::singleline(&mut self.dice)
                        .char_limit(20)
                        .desired_width(90.0)
                        .margin(4),
                )
            });
            return;
        }
        let tester = |ui: &mut Ui, label: String, (id, test): &mut (FighterId, Test)| {
            labelled(ui, &label, |ui| dropdown(ui, &label, id, everyone()));
            test_field(ui, voice, scene.fighter(*id), test);
        };
        tester(ui, say!(l, "roll-who"), &mut self.roller);
        if self.kind == RollKind::Opposed {
            tester(ui, say!(l, "roll-against"), &mut self.opponent);
        }
        labelled(ui, &say!(l, "ruling-modifier"), |ui| {
            ui.add(DragValue::new(&mut self.modifier).range(-200..=200).suffix("%"));
            choice_row(ui, &mut self.difficulty, Difficulty::iter().map(|it| (it, l.term(it))));
        });
    }

    /// The ruling with its faces, or else what is wrong with the form.
    fn ruling(&self, session: &Session, l: Language) -> Result<RulingFile, String> {
        let name = |id| session.scene().fighter(id).name().to_owned();
        let dice = match self.kind {
            RollKind::Test | RollKind::Opposed => Dice::new(1, 100),
            RollKind::Loose => self.dice.parse().map_err(|why| {
                Voice::new(&session.scenario, l).fault(&Fault::BadDice(self.dice.clone(), why))
            })?,
        };
        let faces = self
            .faces_of(dice, session)
            .ok_or_else(|| say!(l, "roll-faces-unfit", dice = dice.to_string()))?;
        let ruling = match (self.kind, &faces[..]) {
            (RollKind::Test | RollKind::Opposed, &[roll]) => {
                RulingFile::Check(Box::new(CheckFile {
                    fighter: name(self.roller.0),
                    test: self.roller.1.clone(),
                    roll,
                    against: (self.kind == RollKind::Opposed)
                        .then(|| (name(self.opponent.0), self.opponent.1.clone())),
                    difficulty: self.difficulty,
                    modifier: self.modifier,
                }))
            }
            _ => RulingFile::Dice { fighter: self.by.map(name), dice: dice.to_string(), faces },
        };
        session
            .check_ruling(&ruling)
            .map_err(|fault| Voice::new(&session.scenario, l).fault(&fault))?;
        Ok(ruling)
    }

    fn faces_of(&self, dice: Dice, session: &Session) -> Option<Vec<Face>> {
        if self.faces.trim().is_empty() {
            return Some(session.loose_faces(dice));
        }
        let mut typed =
            PastedDice::parse(&self.faces).filter(|it| it.count() == dice.count as usize)?;
        (0..dice.count).map(|_| typed.take(dice.die)).collect()
    }
}
