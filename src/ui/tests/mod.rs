//! The screens, driven with no window.

mod battle;
mod lab;
mod narrator;
mod orders;
mod secrets;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, vec2};
use egui_kittest::{Harness, kittest::Queryable};

use super::{
    battle::{Table, show},
    board::point_of,
    desk::Desk,
    lab::Lab,
    settings::Speed,
    theme,
};
use crate::{
    board::Cell,
    combat::Input,
    language::Language,
    play::Session,
    rules::Order,
    scenario::Scenario,
    view::{Shown, centre},
};

struct Room {
    desk: Desk,
    table: Table,
    /// When there is one, it is on screen instead of the table.
    lab: Option<Lab>,
    shown: Shown,
    dressed: bool,
    /// Every order that the screen has handed in.
    given: Vec<Order<String>>,
}

/// A person at the battle screen, in the smallest window.
struct Player(Harness<'static, Room>);

impl Player {
    fn of(text: &str) -> Self {
        Self::speaking(text, Language::English)
    }

    fn speaking(text: &str, language: Language) -> Self {
        let scenario = Scenario::parse("test", text).unwrap_or_else(|bad| panic!("{bad}"));
        let table = Table::new(Session::new(scenario).unwrap_or_else(|bad| panic!("{bad}")), None);
        let (shown, mut desk) = (table.still(), Desk::default());
        desk.settings.language = language;
        desk.lens.frame(shown.view());
        let room = Room { desk, table, lab: None, shown, dressed: false, given: Vec::new() };
        let builder = Harness::builder().with_size(vec2(1024.0, 640.0));
        let mut player = Self(builder.build_ui_state(Self::frame, room));
        player.settle();
        player
    }

    fn frame(ui: &mut egui::Ui, room: &mut Room) {
        if !std::mem::replace(&mut room.dressed, true) {
            return theme::install(ui);
        }
        room.desk.marks.clear();
        if let Some(lab) = &mut room.lab {
            return lab.show(ui, &mut room.desk, &mut room.shown);
        }
        for intent in show(ui, &mut room.desk, &mut room.table, &room.shown) {
            if let super::battle::Intent::Submit(Input::Orders(_, orders)) = &intent {
                room.given.extend(orders.iter().map(|order| order.spelled(room.shown.scene())));
            }
            room.table.apply(intent, &mut room.shown);
        }
    }

    /// Until the computer has had its say and the panels have found their sizes.
    fn settle(&mut self) -> &mut Self {
        for _ in 0..3 {
            self.0.step();
            let Room { table, shown, .. } = self.0.state_mut();
            while !table.is_at_rest() {
                table.advance(shown, 0.0, Speed::Instant);
            }
        }
        self
    }

    fn room(&self) -> &Room {
        self.0.state()
    }

    fn caption(&self) -> &str {
        self.room().desk.caption.as_deref().unwrap_or_default()
    }

    /// As a file would spell them.
    fn orders(&self) -> Vec<String> {
        let options = ron::Options::default()
            .with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME);
        self.room().given.iter().map(|order| options.to_string(order).expect("an order")).collect()
    }

    fn sees(&self, text: &str) -> bool {
        self.0.query_all_by_label_contains(text).next().is_some()
    }

    fn point_at(&mut self, x: i32, y: i32) -> &mut Self {
        self.move_to(point_of(&self.room().desk.lens, centre(Cell::new(x, y))))
    }

    fn move_to(&mut self, point: Pos2) -> &mut Self {
        self.0.event(Event::PointerMoved(point));
        self.settle()
    }

    fn click_at(&mut self, pos: Pos2) -> &mut Self {
        self.move_to(pos);
        for pressed in [true, false] {
            let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
            self.0.event(Event::PointerButton { pos, button, pressed, modifiers });
        }
        self.settle()
    }

    fn click_cell(&mut self, x: i32, y: i32) -> &mut Self {
        self.click_at(point_of(&self.room().desk.lens, centre(Cell::new(x, y))))
    }

    fn button<'a>(&'a self, label: &'a str) -> egui_kittest::Node<'a> {
        self.0.get_by_role_and_label(egui::accesskit::Role::Button, label)
    }

    fn hover(&mut self, label: &str) -> &mut Self {
        self.move_to(self.button(label).rect().center()).settle()
    }

    fn click(&mut self, label: &str) -> &mut Self {
        self.button(label).scroll_to_me();
        self.settle().settle();
        self.click_at(self.button(label).rect().center())
    }

    fn press(&mut self, keys: &[Key]) -> &mut Self {
        for &key in keys {
            self.0.key_press(key);
            self.settle();
        }
        self
    }

    fn control(&mut self, key: Key) -> &mut Self {
        self.0.key_press_modifiers(Modifiers::COMMAND, key);
        self.settle()
    }

    fn drag(&mut self, from: (i32, i32), to: (i32, i32)) -> &mut Self {
        for ((x, y), pressed) in [(from, true), (to, false)] {
            let pos = point_of(&self.point_at(x, y).room().desk.lens, centre(Cell::new(x, y)));
            let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
            self.0.event(Event::PointerButton { pos, button, pressed, modifiers });
            self.settle();
        }
        self
    }

    fn write(&mut self, text: &str) -> &mut Self {
        self.0.event(Event::Text(text.to_owned()));
        self.settle()
    }
}
