//! The question that overlays and odds answer: who strikes whom, how, and what else is going on.

use egui::Ui;
use strum::{EnumIter, IntoEnumIterator};

use crate::{
    chronicle::Voice,
    lab::{odds::Maneuver, overlay::BlowQuery},
    language::{Language, say},
    rules::{FighterId, Order, OrderKind, Scene, legality},
    scenario::Scenario,
    ui::kit::{
        explain::Explained,
        fields::{dropdown, labelled},
        theme,
        widgets::{muted, section_title, small_print},
    },
};

/// What the target is doing, which decides its defence and whether it is distracted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter)]
enum TargetActivity {
    #[default]
    Waits,
    StrikesBack,
    FightsAnother,
    TotalDefense,
    AllOut,
    Runs,
    Busy,
}

#[derive(Default)]
pub struct Inquiry {
    /// None until there are two fighters to ask about.
    pub query: Option<BlowQuery>,
    activity: TargetActivity,
}

impl TargetActivity {
    fn name(self, l: Language) -> String {
        match self {
            Self::Waits => say!(l, "bearing-waits"),
            Self::StrikesBack => say!(l, "bearing-strikes-back"),
            Self::FightsAnother => say!(l, "bearing-fights-another"),
            Self::TotalDefense => l.term(OrderKind::TotalDefense),
            Self::AllOut => l.term(OrderKind::AllOut),
            Self::Runs => say!(l, "bearing-runs"),
            Self::Busy => say!(l, "bearing-busy"),
        }
    }

    fn order(self, scene: &Scene, query: &BlowQuery) -> Option<Order> {
        let target = scene.fighter(query.target);
        let others =
            scene.whole().conscious_enemies_of(target).filter(|it| it.id != query.attacker);
        let another = others.min_by_key(|it| it.at().distance_squared(target.at()));
        Some(match self {
            Self::Waits => Order::WAIT,
            Self::StrikesBack => Maneuver::ATTACK.at(query.attacker),
            Self::FightsAnother => Maneuver::ATTACK.at(another?.id),
            Self::TotalDefense => Order::TotalDefense,
            Self::AllOut => Maneuver::ALL_OUT.at(query.attacker),
            Self::Runs => Order::Run { to: target.at(), facing: None },
            Self::Busy => Order::Talk { words: "…".into() },
        })
    }
}

impl Inquiry {
    /// Asks about the first fighter with a ranged weapon in hand, and its farthest enemy.
    pub fn ask_about_a_shot(&mut self, scene: &Scene) {
        let view = scene.whole();
        let shooter =
            view.fighters().find(|it| view.weapon(it.first_weapon(view.things())).range.is_some());
        self.query = shooter.and_then(|shooter| {
            let target = view
                .conscious_enemies_of(shooter)
                .max_by_key(|it| it.at().distance_squared(shooter.at()))?;
            Some(BlowQuery::new(shooter.id, target.id))
        });
    }

    /// Mends the question after an edit, so that its fighters exist and are enemies.
    pub fn keep_within(&mut self, scene: &Scene) {
        let old = self.query.take();
        let exists = |id: &FighterId| id.0 < scene.fighters.len();
        let attacker = old.as_ref().map(|it| it.attacker).filter(exists).unwrap_or(FighterId(0));
        let Some(striker) = scene.fighters.get(attacker.0) else { return };
        let is_enemy = |id: &FighterId| scene.fighter(*id).is_enemy_of(striker);
        let mut enemies = scene.fighters.iter().map(|it| it.id).filter(is_enemy);
        let target = old
            .as_ref()
            .map(|it| it.target)
            .filter(exists)
            .filter(is_enemy)
            .or_else(|| enemies.next());
        let Some(target) = target else { return };
        let mut query =
            BlowQuery { attacker, target, ..old.unwrap_or(BlowQuery::new(attacker, target)) };
        query.other_blows.retain(|(id, _)| {
            exists(id) && *id != attacker && scene.fighter(*id).is_enemy_of(scene.fighter(target))
        });
        query.target_order = self.activity.order(scene, &query);
        self.query = Some(query);
    }

    /// Asks only for the two fighters, unless the question is `of_a_blow`.
    pub fn show(&mut self, ui: &mut Ui, l: Language, scenario: &Scenario, of_a_blow: bool) {
        let Some(query) = &mut self.query else {
            ui.label(muted(say!(l, "lab-needs-two")));
            return;
        };
        let (voice, scene) = (Voice::new(scenario, l), &scenario.opening);
        let named = |id: FighterId| (id, voice.word(scene.fighter(id).name()));
        let everyone = || scene.fighters.iter().map(|it| it.id);
        section_title(ui, &say!(l, "lab-question"));
        labelled(ui, &say!(l, "lab-attacker"), |ui| {
            dropdown(ui, "attacker", &mut query.attacker, everyone().map(named))
        });
        let enemies =
            everyone().filter(|&id| scene.fighter(id).is_enemy_of(scene.fighter(query.attacker)));
        labelled(ui, &say!(l, "lab-target"), |ui| {
            dropdown(ui, "target", &mut query.target, enemies.map(named))
        });
        if !of_a_blow {
            return;
        }
        let maneuvers = || Maneuver::all().into_iter().map(|it| (it, l.term(it.kind())));
        labelled(ui, &say!(l, "lab-maneuver"), |ui| {
            dropdown(ui, "maneuver", &mut query.maneuver, maneuvers())
        })
        .explains(voice, query.maneuver.kind());
        let activities = TargetActivity::iter().filter(|it| it.order(scene, query).is_some());
        let activities: Vec<_> = activities.map(|it| (it, it.name(l))).collect();
        labelled(ui, &say!(l, "lab-target-order"), |ui| {
            dropdown(ui, "bearing", &mut self.activity, activities)
        });

        ui.add_space(6.0);
        section_title(ui, &say!(l, "lab-other-blows"));
        let target = scene.fighter(query.target);
        let mut friends: Vec<_> = scene
            .whole()
            .conscious_enemies_of(target)
            .filter(|it| it.id != query.attacker)
            .collect();
        friends.sort_by_key(|it| it.at().distance_squared(target.at()));
        for friend in friends.into_iter().take(8) {
            let mut blow =
                query.other_blows.iter().find(|(id, _)| *id == friend.id).map(|&(_, it)| it);
            labelled(ui, &named(friend.id).1, |ui| {
                let options = [(None, say!(l, "edit-none"))]
                    .into_iter()
                    .chain(maneuvers().map(|(it, name)| (Some(it), name)));
                if dropdown(ui, friend.name(), &mut blow, options) {
                    query.other_blows.retain(|(id, _)| *id != friend.id);
                    query.other_blows.extend(blow.map(|it| (friend.id, it)));
                }
            });
            if let Some(Err(why)) =
                blow.map(|it| legality::check(scene.whole(), friend, &[], &it.at(target.id)))
            {
                ui.label(
                    small_print(say!(l, "not-now", why = voice.refusal(&why))).color(theme::BAD),
                );
            }
        }
    }
}
