//! The screens, driven with no window.

mod battle;
mod campaign;
mod explanations;
mod lab;
mod narrator;
mod orders;
mod previews;
mod secrets;

use bevy::prelude::Message;
use egui::{Event, Key, Modifiers, PointerButton, Pos2, vec2};
use egui_kittest::{Harness, kittest::Queryable};

use crate::{
    board::Cell,
    campaign::Journey,
    combat::Input,
    language::Language,
    play::Session,
    rules::Order,
    scenario::Scenario,
    ui::{
        kit::theme,
        panels::{board::point_of, post::PostDialog},
        screens::{
            battle::BattleScreen, camp::CampScreen, deployment::DeploymentScreen, lab::LabScreen,
            narrator::NarratorScreen,
        },
        services::{
            battle::{ActiveBattle, BattleRequest},
            context::UiContext,
            outbox::Outbox,
            settings::AnimationSpeed,
        },
    },
    view::{ShownScene, centre},
};

/// What the app keeps in resources.
struct TestApp {
    cx: UiContext,
    battle: ActiveBattle,
    shown: ShownScene,
    screen: BattleScreen,
    narrator: NarratorScreen,
    post: PostDialog,
    /// When there is one, it is on screen instead of the battle.
    lab: Option<LabScreen>,
    /// Likewise.
    camp: Option<(CampScreen, Journey)>,
    deployment: Option<DeploymentScreen>,
    theme_installed: bool,
    /// Every order that the screen has handed in.
    given: Vec<Order<String>>,
}

/// A person at the battle screen, in the smallest window.
struct Tester(Harness<'static, TestApp>);

impl Tester {
    fn of(text: &str) -> Self {
        Self::speaking(text, Language::English)
    }

    fn speaking(text: &str, language: Language) -> Self {
        let scenario = Scenario::parse("test", text).unwrap_or_else(|bad| panic!("{bad}"));
        let session = Session::new(scenario).unwrap_or_else(|bad| panic!("{bad}"));
        let (screen, post) = (BattleScreen::new(&session), PostDialog::new(&session));
        let battle = ActiveBattle::new(session);
        let shown = battle.still();
        let mut cx = UiContext::default();
        cx.settings.language = language;
        cx.camera.frame(shown.view());
        let app = TestApp {
            cx,
            battle,
            shown,
            screen,
            narrator: NarratorScreen::default(),
            post,
            lab: None,
            camp: None,
            deployment: None,
            theme_installed: false,
            given: Vec::new(),
        };
        let builder = Harness::builder().with_size(vec2(1024.0, 640.0));
        let mut player = Self(builder.build_ui_state(Self::frame, app));
        player.settle();
        player
    }

    fn frame(ui: &mut egui::Ui, app: &mut TestApp) {
        if !std::mem::replace(&mut app.theme_installed, true) {
            return theme::install(ui);
        }
        app.cx.marks.clear();
        if let Some(lab) = &mut app.lab {
            return lab.show(ui, &mut app.cx, &mut app.shown);
        }
        if let Some((camp, journey)) = &mut app.camp {
            return camp.show(ui, &mut app.cx, journey);
        }
        if let Some(deployment) = &mut app.deployment {
            return deployment.show(ui, &mut app.cx, &mut app.shown);
        }
        let TestApp { cx, battle, shown, screen, narrator, post, .. } = app;
        for update in battle.take_updates() {
            screen.on_update(update);
            narrator.on_update(update);
        }
        super::app::battle::show(ui, cx, battle, shown, screen, narrator, post);
        for request in cx.outbox.take::<BattleRequest>() {
            if let BattleRequest::Submit(Input::Orders(_, orders)) = &request {
                app.given.extend(orders.iter().map(|order| order.to_file(shown.scene())));
            }
            battle.apply(request, shown);
        }
    }

    /// Until the computer has had its say and the panels have found their sizes.
    fn settle(&mut self) -> &mut Self {
        for _ in 0..3 {
            self.0.step();
            let TestApp { battle, shown, .. } = self.0.state_mut();
            while !battle.playback().is_at_rest() {
                battle.advance(shown, 0.0, AnimationSpeed::Instant);
            }
        }
        self
    }

    fn app(&self) -> &TestApp {
        self.0.state()
    }

    fn session(&self) -> &Session {
        self.app().battle.session()
    }

    fn outbox(&mut self) -> &mut Outbox {
        &mut self.0.state_mut().cx.outbox
    }

    /// Takes the messages that have been sent, and asserts that they are all of this type.
    fn sent<M: Message>(&mut self) -> Vec<M> {
        let sent = self.outbox().take();
        assert!(self.outbox().is_empty(), "{:?}", self.outbox());
        sent
    }

    fn caption(&self) -> &str {
        self.app().cx.caption.as_deref().unwrap_or_default()
    }

    /// The orders handed in so far, as a file would spell them.
    fn orders(&self) -> Vec<String> {
        let options = ron::Options::default()
            .with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME);
        self.app().given.iter().map(|order| options.to_string(order).expect("an order")).collect()
    }

    fn sees(&self, text: &str) -> bool {
        self.0.query_all_by_label_contains(text).next().is_some()
    }

    fn point_at(&mut self, x: i32, y: i32) -> &mut Self {
        self.move_to(point_of(&self.app().cx.camera, centre(Cell::new(x, y))))
    }

    fn move_to(&mut self, point: Pos2) -> &mut Self {
        self.0.event(Event::PointerMoved(point));
        self.settle()
    }

    fn click_at(&mut self, pos: Pos2) -> &mut Self {
        self.click_with(PointerButton::Primary, pos)
    }

    fn click_with(&mut self, button: PointerButton, pos: Pos2) -> &mut Self {
        self.move_to(pos);
        for pressed in [true, false] {
            self.0.event(Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE });
        }
        self.settle()
    }

    fn right_click_cell(&mut self, x: i32, y: i32) -> &mut Self {
        let pos = point_of(&self.app().cx.camera, centre(Cell::new(x, y)));
        self.click_with(PointerButton::Secondary, pos)
    }

    fn click_cell(&mut self, x: i32, y: i32) -> &mut Self {
        self.click_at(point_of(&self.app().cx.camera, centre(Cell::new(x, y))))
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
            let pos = point_of(&self.point_at(x, y).app().cx.camera, centre(Cell::new(x, y)));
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
