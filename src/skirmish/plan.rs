//! All of a skirmish but the enemy's strength, and the scenario that it comes to.

use rand::seq::{IndexedRandom, IteratorRandom};
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use super::{
    Random, Site, SkirmishRequest,
    forces::{self, Host, Strength},
    sites::Layout,
};
use crate::{
    board::{Area, Cell, Doors, Facing},
    language::{Language, Term, say},
    rules::FormatVersion,
    scenario::file::{FighterFile, GoalFile, Pairs, ScenarioFile},
};

const HOLD_FOR: i64 = 3;
const SURVIVE_FOR: i64 = 7;
/// Against a party that need only last, every second enemy comes in this round.
const SECOND_WAVE: i64 = 3;

/// What the player's side is out to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Objective {
    Hunt,
    Escort,
    Seize,
    Endure,
}

impl Term for Objective {
    const FAMILY: &'static str = "objective";
}

pub struct Plan {
    site: Site,
    layout: Layout,
    host: &'static Host,
    pub objective: Objective,
    /// The player's side, in place.
    party: ScenarioFile,
}

impl Plan {
    /// A `plain` one is a hunt, which can always be balanced.
    pub fn draw(request: &SkirmishRequest, plain: bool, random: &mut Random) -> Self {
        let site = request.site.or_else(|| Site::iter().choose(random)).unwrap_or(Site::Village);
        let own = &request.own.fighters[..request.own.fighters.len().min(request.fighters)];
        let has_a_place_to_spare = request.fighters >= 3 && own.len() < request.fighters;
        let suits = |&objective: &Objective| {
            objective == Objective::Hunt
                || (!plain && (objective != Objective::Escort || has_a_place_to_spare))
        };
        let objective = Vec::from_iter(Objective::iter().filter(suits))
            .choose(random)
            .copied()
            .unwrap_or(Objective::Hunt);
        let escorted = (objective == Objective::Escort).then(forces::escorted);
        let hired = forces::party(own, request.fighters - escorted.iter().len(), random);

        let layout = site.draw(random);
        let mut party = ScenarioFile::default();
        party.set_map(&layout.map);
        for sheet in own.iter().cloned().chain(hired).chain(escorted) {
            party.copy_definitions(&sheet, &request.own);
            let side = say!(Language::English, "skirmish-party");
            let fresh = FighterFile {
                side,
                arrives: None,
                conditions: Vec::new(),
                aiming_at: None,
                ..sheet
            };
            party.deploy_fighter(fresh, layout.start, layout.camp, &layout.map);
        }
        Self { site, layout, host: Host::at(site, random), objective, party }
    }

    pub fn party_size(&self) -> usize {
        self.party.fighters.len()
    }

    /// How many enemies to try first.
    pub fn usual_count(&self) -> usize {
        match self.objective {
            Objective::Endure => 2 * self.party_size(),
            Objective::Hunt => self.party_size() + 1,
            Objective::Escort | Objective::Seize => self.party_size(),
        }
    }

    pub fn file(&self, strength: Strength) -> ScenarioFile {
        let mut file = self.party.clone();
        let (ours, theirs) =
            (say!(Language::English, "skirmish-party"), Language::English.term(self.host.kind));
        for (index, sheet) in self.host.muster(self.party_size(), strength).into_iter().enumerate()
        {
            let is_late = self.objective == Objective::Endure && index % 2 == 1;
            let post = if is_late { self.layout.exit.centre() } else { self.layout.camp };
            let sheet = FighterFile {
                side: theirs.clone(),
                arrives: is_late.then_some(SECOND_WAVE),
                ..sheet
            };
            self.place_enemy(&mut file, sheet, post);
        }
        file.version = Some(FormatVersion::NEWEST.number());
        file.deploy = Pairs(vec![(ours.clone(), self.layout.start.corners())]);
        file.goals = self.goals(&file, ours, theirs);
        self.write_briefing(&mut file);
        file.settle_likes();
        file
    }

    /// On a cell near its post, with room between it and the others.
    fn place_enemy(&self, file: &mut ScenarioFile, sheet: FighterFile, post: Cell) {
        let Layout { map, start, .. } = &self.layout;
        let home =
            map.nearest_free(post, |_| true).and_then(|post| map.region_of(post, Doors::Block));
        let has_room = |cell: Cell| {
            home.is_none_or(|home| home.contains(cell))
                && map.has_sight(cell, post)
                && file.fighters.iter().all(|it| it.at.distance_squared(cell) > 1)
        };
        let at = map.nearest_free(post, has_room).unwrap_or(post);
        let facing = Facing::toward(at, start.centre()).unwrap_or_default();
        file.add_fighter(FighterFile { at, facing, ..sheet }, map);
    }

    fn goals(
        &self,
        file: &ScenarioFile,
        ours: String,
        theirs: String,
    ) -> Pairs<String, Vec<GoalFile>> {
        let name = |index: usize| file.fighters[index].name.clone();
        let hold = |area: Area| GoalFile::Hold { area: area.corners(), rounds: HOLD_FOR };
        let (our_goal, their_goal) = match self.objective {
            Objective::Hunt => (GoalFile::Fell { who: name(self.party_size()) }, None),
            Objective::Escort => {
                let who = name(self.party_size() - 1);
                (
                    GoalFile::Reach { who: Some(who.clone()), area: self.layout.exit.corners() },
                    Some(GoalFile::Fell { who }),
                )
            }
            Objective::Seize => (hold(self.layout.middle), Some(hold(self.layout.middle))),
            Objective::Endure => (GoalFile::Survive { rounds: SURVIVE_FOR }, None),
        };
        Pairs(
            [(ours, vec![our_goal])]
                .into_iter()
                .chain(their_goal.map(|goal| (theirs, vec![goal])))
                .collect(),
        )
    }

    fn write_briefing(&self, file: &mut ScenarioFile) {
        let english = Language::English;
        for l in Language::ALL {
            let site: &str = self.site.into();
            let title = say!(l, "skirmish-title", host = l.term(self.host.kind), site = site);
            let host: &str = self.host.kind.into();
            let sentences = [
                say!(l, "skirmish-host", host = host, site = site),
                say!(l, "skirmish-site", site = site),
                l.term(self.objective),
            ];
            let (name, description) = (Some(title), Some(sentences.join(" ")));
            if l == english {
                file.name = name;
                file.description = description;
                continue;
            }
            let translation = file.translation_mut(l);
            translation.name = name;
            translation.description = description;
            file.add_translation(l, say!(english, "skirmish-party"), say!(l, "skirmish-party"));
            file.add_translation(l, english.term(self.host.kind), l.term(self.host.kind));
        }
    }
}
