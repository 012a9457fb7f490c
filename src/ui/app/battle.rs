//! Sets a battle's resources up and removes them, and draws the battle screen with the Narrator's.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use egui::Ui;

use super::screen::Screen;
use crate::{
    chronicle,
    ui::{
        panels::{dialogs::is_dialog_open, post::PostDialog},
        screens::{battle::BattleScreen, narrator::NarratorScreen},
        services::{
            autosave::{self, Autosave},
            battle::{ActiveBattle, AdvanceBattle},
            context::{UiContext, UiParams},
            journey,
            notices::Notices,
            schedule::DrawUi,
            settings::UserSettings,
        },
    },
    view::{BoardCamera, ShownScene},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NextBattle>()
        .configure_sets(Update, AdvanceBattle.run_if(not(is_dialog_open)))
        .add_systems(OnEnter(Screen::Battle), enter)
        .add_systems(
            OnExit(Screen::Battle),
            (autosave::write_before_closing, journey::conclude, exit).chain(),
        )
        .add_systems(
            EguiPrimaryContextPass,
            draw.in_set(DrawUi::Screen).run_if(in_state(Screen::Battle)),
        );
}

/// The battle that the next entry into [`Screen::Battle`] opens. It waits here so that the battle
/// before it is still there to be saved on exit.
#[derive(Resource, Default)]
pub(super) struct NextBattle(pub Option<(ActiveBattle, Autosave)>);

fn enter(
    mut next: ResMut<NextBattle>,
    mut camera: ResMut<BoardCamera>,
    settings: Res<UserSettings>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let Some((battle, autosave)) = next.0.take() else { return };
    let (l, session) = (settings.language, battle.session());
    if let Some(divergence) = &session.divergence {
        notices.warn(divergence.notice(l));
    }
    if let Some(text) = chronicle::notices_in_brief(&session.scenario, l) {
        notices.warn(text);
    }
    let shown = battle.still();
    camera.frame(shown.view());
    commands.insert_resource(BattleScreen::new(battle.session()));
    commands.insert_resource(NarratorScreen::default());
    commands.insert_resource(PostDialog::new(battle.session()));
    commands.insert_resource(shown);
    commands.insert_resource(autosave);
    commands.insert_resource(battle);
}

fn exit(mut commands: Commands) {
    commands.remove_resource::<BattleScreen>();
    commands.remove_resource::<NarratorScreen>();
    commands.remove_resource::<PostDialog>();
    commands.remove_resource::<ShownScene>();
    commands.remove_resource::<Autosave>();
    commands.remove_resource::<ActiveBattle>();
}

fn draw(
    mut params: UiParams,
    mut battle: ResMut<ActiveBattle>,
    shown: Res<ShownScene>,
    mut screen: ResMut<BattleScreen>,
    mut narrator: ResMut<NarratorScreen>,
    mut post: ResMut<PostDialog>,
) -> Result {
    params.draw_screen(|ui, cx| {
        show(ui, cx, &mut battle, &shown, &mut screen, &mut narrator, &mut post);
    })
}

/// The Narrator's strip goes between the battle's panels and its board, which takes the room left.
pub fn show(
    ui: &mut Ui,
    cx: &mut UiContext,
    battle: &mut ActiveBattle,
    shown: &ShownScene,
    screen: &mut BattleScreen,
    narrator: &mut NarratorScreen,
    post: &mut PostDialog,
) {
    let l = cx.language();
    narrator.run_keys(ui);
    screen.show_panels(ui, cx, battle, shown);
    narrator.show_strip(ui, cx, battle.view(shown, l), post, screen.inspected());
    screen.show_board(ui, cx, battle, shown);
    narrator.show_over_board(ui, cx, battle.view(shown, l));
    post.show(ui, cx, battle.view(shown, l));
}
