//! Plays the rounds written in a file, and blames the right line for one that cannot be played.

use std::collections::{BTreeMap, HashMap};

use crate::{
    combat::{Battle, DieRequest, Input, Need, Phase, Purpose, Rejection},
    rules::{
        Face, FighterId, Round,
        defense::{self, BlowId, Split},
        legality::Refusal,
    },
    scenario::{
        Fault, Problem, Scenario, ScriptedPart, ScriptedRound, ValuePath, file::RoundPoint,
    },
};

/// Plays one round, to its end or to where it is `stopped`. `watch` is called after each step.
pub fn play_round(
    scenario: &Scenario,
    battle: &mut Battle,
    script: &ScriptedRound,
    watch: &mut dyn FnMut(&Battle),
) -> Result<(), Problem> {
    let (round, first_roll) = (battle.scene().round + Round(1), battle.rolls().len());
    let mut runner = RoundRunner { scenario, battle, script, round, first_roll, ruled: 0, watch };
    runner.rule()?;
    runner.list_dice();
    if script.stopped != Some(RoundPoint::BeforeInitiative) {
        runner.play()?;
        runner.no_face_left_over()?;
    }
    if runner.ruled < script.rulings.len() {
        return Err(Fault::MomentNeverCame.at(runner.next_ruling().nth(0)));
    }
    Ok(())
}

struct RoundRunner<'a> {
    scenario: &'a Scenario,
    battle: &'a mut Battle,
    script: &'a ScriptedRound,
    round: Round,
    /// Where this round begins among the battle's rolls.
    first_roll: usize,
    /// How many of its rulings have been made.
    ruled: usize,
    watch: &'a mut dyn FnMut(&Battle),
}

impl RoundRunner<'_> {
    fn play(&mut self) -> Result<(), Problem> {
        if self.battle.outcome().is_some() {
            let ended = self.battle.scene().round;
            return Err(Fault::RoundAfterEnd { ended }.at(self.script.place.clone()));
        }
        self.step()?;
        self.battle.hold_declarations(true);
        let declared = self.rule().and_then(|()| self.declare());
        self.battle.hold_declarations(false);
        declared?;
        if self.goes_on() {
            self.step()?;
        }
        if self.battle.phase() == Phase::Defenses {
            self.rule()?;
        }
        self.defend()?;
        while self.battle.phase().is_in_a_round() {
            self.rule()?;
            if !self.goes_on() {
                break;
            }
            self.step()?;
        }
        Ok(())
    }

    fn next_ruling(&self) -> ValuePath {
        self.script.place.field("rulings").nth(self.ruled)
    }

    /// Makes the rulings that are due. Those of a stage come before its choices.
    fn rule(&mut self) -> Result<(), Problem> {
        while let Some((moment, raw)) = self.script.rulings.get(self.ruled)
            && *moment == self.battle.phase().into()
        {
            let ruling =
                self.scenario.check_ruling(self.battle, raw, &self.next_ruling().nth(1))?;
            let taken = self.battle.submit(Input::Ruling(ruling));
            debug_assert_eq!(taken, Ok(()), "it was checked against this very moment");
            self.ruled += 1;
            (self.watch)(self.battle);
        }
        Ok(())
    }

    /// A round may name a fighter before the ruling that adds it.
    fn name(&self, id: FighterId) -> String {
        let fighter = self.battle.scene().fighters.get(id.0);
        fighter.map_or_else(|| format!("#{}", id.0 + 1), |fighter| fighter.name().to_owned())
    }

    fn goes_on(&self) -> bool {
        match (self.battle.phase(), self.script.stopped) {
            (Phase::BetweenRounds | Phase::Over(_), _) => false,
            (_, None) => true,
            (Phase::Orders, Some(stopped)) => stopped != RoundPoint::Declaring,
            (Phase::Defenses | Phase::Beat(_), Some(RoundPoint::BeforeUpkeep)) => true,
            (Phase::Defenses, Some(stopped)) => stopped.beat().is_some(),
            (Phase::Beat(beat), Some(stopped)) => {
                stopped.beat().is_some_and(|it| beat.is_before(it))
            }
            (Phase::Upkeep, Some(_)) => false,
        }
    }

    fn list_dice(&mut self) {
        let initiative =
            self.script.initiative.iter().map(|&(id, face)| Input::Initiative(id, Some(face)));
        let dice = self
            .script
            .dice
            .iter()
            .flat_map(|(id, faces)| faces.iter().map(|&face| Input::Die(*id, Some(face))));
        for input in initiative.chain(dice) {
            // A face for one who is not there is reported as left over.
            self.battle.submit(input).ok();
        }
    }

    /// One stage or beat. Whoever the file does not name waits, and defends by default.
    fn step(&mut self) -> Result<(), Problem> {
        let input = match self.battle.step() {
            Ok(()) | Err(Need::Over(_)) => {
                (self.watch)(self.battle);
                return Ok(());
            }
            Err(Need::Orders(id)) => Input::Orders(id, Vec::new()),
            Err(Need::Defenses(id)) => Input::Defenses(id, None),
            Err(Need::Die(request @ DieRequest { rejected: Some(face), .. })) => {
                return Err(self.no_such_face(request, face));
            }
            Err(Need::Die(request)) => request.answered(None),
        };
        let phase = self.battle.phase();
        let taken = self.battle.submit(input);
        debug_assert_eq!(taken, Ok(()), "defaults are always legal");
        // The defences must be seen as they were declared, before a beat shares them out again.
        if self.battle.phase() != phase {
            (self.watch)(self.battle);
        }
        Ok(())
    }

    fn declare(&mut self) -> Result<(), Problem> {
        let mut lines: BTreeMap<FighterId, Vec<usize>> = BTreeMap::new();
        for (line, (id, _)) in self.script.orders.iter().enumerate() {
            lines.entry(*id).or_default().push(line);
        }
        let in_turn: Vec<_> = self.battle.awaited().collect();
        for id in in_turn {
            match lines.remove(&id) {
                Some(lines) => self.give_orders(id, &lines)?,
                None if self.goes_on() => self.give_orders(id, &[])?,
                None => {}
            }
        }
        // Whoever is left has no turn, and the battle says why.
        lines.iter().try_for_each(|(id, lines)| self.give_orders(*id, lines))
    }

    fn give_orders(&mut self, id: FighterId, lines: &[usize]) -> Result<(), Problem> {
        let orders = lines.iter().map(|&line| self.script.orders[line].1.clone()).collect();
        if let Err(Rejection { index, why }) = self.battle.submit(Input::Orders(id, orders)) {
            let fault = Fault::IllegalOrder { fighter: self.name(id), round: self.round, why };
            let line = lines.get(index).copied().unwrap_or_default();
            return Err(fault.at(self.script.place.field("orders").nth(line).nth(1)));
        }
        (self.watch)(self.battle);
        Ok(())
    }

    fn defend(&mut self) -> Result<(), Problem> {
        for (line, (id, defenses)) in self.script.defenses.iter().enumerate() {
            self.assign(*id, defenses).map_err(|why| {
                let fault =
                    Fault::IllegalDefense { fighter: self.name(*id), round: self.round, why };
                fault.at(self.script.place.field("defenses").nth(line))
            })?;
            (self.watch)(self.battle);
        }
        Ok(())
    }

    fn assign(&mut self, id: FighterId, defenses: &[Vec<ScriptedPart>]) -> Result<(), Refusal> {
        let view = self.battle.view(None);
        let fighter = view.fighter(id).ok_or(Refusal::NotAsked)?;
        let mut blows_by: HashMap<FighterId, Vec<BlowId>> = HashMap::new();
        for threat in defense::threats(view, fighter) {
            blows_by.entry(threat.id.attacker).or_default().push(threat.id);
        }
        // A part that names no blow meets the one after that attacker's last.
        let mut next_of: HashMap<FighterId, usize> = HashMap::new();
        let mut aim_part = |part: &ScriptedPart| {
            let next = next_of.entry(part.against).or_default();
            let place = part.blow.unwrap_or(*next);
            *next = place + 1;
            let blow = blows_by.get(&part.against).and_then(|blows| blows.get(place));
            blow.map(|&blow| (blow, part.value)).ok_or(Refusal::NoSuchBlow)
        };
        let split = |parts: &Vec<ScriptedPart>| {
            Ok(Split {
                with: parts[0].with,
                parts: parts.iter().map(&mut aim_part).collect::<Result<_, _>>()?,
            })
        };
        let splits: Vec<_> = defenses
            .iter()
            .filter(|parts| !parts.is_empty())
            .map(split)
            .collect::<Result<_, _>>()?;
        defense::check(view, fighter, &splits)?;
        // `[]` asks nothing of a fighter that has nothing to assign.
        if splits.is_empty() && !self.battle.awaited().any(|awaited| awaited == id) {
            return Ok(());
        }
        self.battle.submit(Input::Defenses(id, Some(splits))).map_err(|rejection| rejection.why)
    }

    fn faces_of(&self, id: FighterId) -> ValuePath {
        let line = self.script.dice.iter().position(|(listed, _)| *listed == id);
        self.script.place.field("dice").nth(line.unwrap_or_default())
    }

    fn no_such_face(&self, DieRequest { fighter, die, .. }: DieRequest, face: Face) -> Problem {
        let place = self.faces_of(fighter).nth(self.battle.faces_listed(fighter));
        Fault::NoSuchFace { fighter: self.name(fighter), face, die }.at(place)
    }

    fn no_face_left_over(&self) -> Result<(), Problem> {
        let mut rolled: HashMap<(FighterId, bool), usize> = HashMap::new();
        for roll in &self.battle.rolls()[self.first_roll..] {
            *rolled.entry((roll.fighter, roll.purpose == Purpose::Initiative)).or_default() += 1;
        }
        let left_over = |id, face, place| {
            Err(Fault::FaceLeftOver { fighter: self.name(id), face, round: self.round }.at(place))
        };
        for (line, &(id, face)) in self.script.initiative.iter().enumerate() {
            if !rolled.contains_key(&(id, true)) {
                return left_over(id, face, self.script.place.field("initiative").nth(line));
            }
        }
        // In a stopped round, faces may be listed ahead of their beat.
        for (id, faces) in self.script.dice.iter().filter(|_| self.script.stopped.is_none()) {
            let used = rolled.get(&(*id, false)).copied().unwrap_or(0);
            if let Some(&face) = faces.get(used) {
                return left_over(*id, face, self.faces_of(*id).nth(used));
            }
        }
        Ok(())
    }
}
