//! A bad file's problems, each with its line and the offending text.

use std::{fmt, ops::Range};

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use super::{Voice, refusal};
use crate::{
    combat::Rejection,
    language::{Language, printable, say},
    rules::{Dice, DiceError, ForbiddenOrders, FormatVersion, WantedValue},
    scenario::{BadFile, Fault, Limit, Locator, Place, Problem, Scenario, SourceText},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Plain,
    /// With colour codes, which the terminal's stream strips where they are not wanted.
    Coloured,
}

impl fmt::Display for BadFile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&render(self, Language::English, Style::Plain))
    }
}

impl std::error::Error for BadFile {}

impl fmt::Display for Rejection {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&refusal(Language::English, &self.why, &|name| name.to_string()))
    }
}

impl std::error::Error for Rejection {}

pub fn render(bad: &BadFile, language: Language, style: Style) -> String {
    let level = Level::ERROR.with_name(say!(language, "error"));
    with_excerpts(&bad.source, &bad.problems, &level, language, style)
}

/// What a file that opens probably does not mean. `None` if there is nothing.
pub fn notices(scenario: &Scenario, language: Language, style: Style) -> Option<String> {
    let level = Level::WARNING.with_name(say!(language, "notice"));
    let notices = &scenario.notices;
    (!notices.is_empty()).then(|| with_excerpts(&scenario.source, notices, &level, language, style))
}

/// The first few of them, each with the number of its line, for a window.
pub fn notices_in_brief(scenario: &Scenario, language: Language) -> Option<String> {
    const MOST_LISTED: usize = 3;
    let text = &scenario.source.text;
    let mut locator = Locator::new(text);
    let lines = scenario.notices.iter().take(MOST_LISTED).map(|notice| {
        let words = shortened(&fault(&notice.fault, language));
        match &notice.place {
            Place::Value(path) if !text.is_empty() => {
                let line = text[..locator.find(path).start].matches('\n').count() + 1;
                say!(language, "notice-at-line", line = line, words = words)
            }
            _ => crate::language::sentence(words),
        }
    });
    (!scenario.notices.is_empty()).then(|| lines.collect::<Vec<_>>().join("\n"))
}

fn with_excerpts(
    source: &SourceText,
    problems: &[Problem],
    level: &Level,
    language: Language,
    style: Style,
) -> String {
    let renderer = if style == Style::Coloured { Renderer::styled() } else { Renderer::plain() };
    let name = printable(&source.name);
    let text = &source.text;
    let mut locator = Locator::new(text);
    let mut located: Vec<(Option<Range<usize>>, _)> = Vec::new();
    for problem in problems {
        let bytes = match &problem.place {
            Place::File => None,
            Place::Text(bytes) => Some(bytes.clone()),
            Place::Value(value_path) => Some(locator.find(value_path)),
        };
        located.push((bytes, &problem.fault));
    }
    located.sort_by_key(|(bytes, fault)| {
        (matches!(fault, Fault::TooMany(_)), bytes.as_ref().map(|bytes| bytes.start))
    });

    let reports = located.into_iter().map(|(bytes, problem)| {
        let level = level.clone();
        let words = shortened(&fault(problem, language));
        renderer.render(&[match bytes {
            None => Group::with_title(level.primary_title(format!("{name}: {words}"))),
            Some(bytes) => {
                excerpt(Group::with_title(level.primary_title(words)), &name, text, bytes)
            }
        }])
    });
    reports.collect::<Vec<_>>().join("\n\n")
}

/// Adds the offending line to a report, or of a very long line the part around the offence.
fn excerpt<'a>(report: Group<'a>, name: &'a str, text: &'a str, bytes: Range<usize>) -> Group<'a> {
    const AROUND: usize = 200;
    let (before, after) = text.split_at(bytes.start);
    let line_start = before.rfind('\n').map_or(0, |at| at + 1);
    let line_end = bytes.start + after.find('\n').unwrap_or(after.len());
    let line = before.bytes().filter(|&byte| byte == b'\n').count() + 1;
    let start = text.floor_char_boundary(bytes.start.saturating_sub(AROUND)).max(line_start);
    let end = text.ceil_char_boundary(bytes.start + AROUND).min(line_end);
    let marked = AnnotationKind::Primary.span(bytes.start - start..bytes.end.min(end) - start);
    let snippet = Snippet::source(&text[start..end]).line_start(line).annotation(marked);
    if start == line_start {
        return report.element(snippet.path(name));
    }
    let column = before[line_start..].chars().count() + 1;
    report.element(Origin::path(name).line(line).char_column(column)).element(snippet)
}

/// Cuts the middle out of a message that quotes a very long text.
fn shortened(message: &str) -> String {
    const ENDS: usize = 600;
    if message.len() <= 2 * ENDS {
        return message.to_owned();
    }
    let tail = message.ceil_char_boundary(message.len() - ENDS);
    format!("{}…{}", &message[..message.floor_char_boundary(ENDS)], &message[tail..])
}

impl Voice<'_> {
    /// Describes a fault with the fighters' names translated, as the editor shows them.
    pub fn fault(self, original: &Fault) -> String {
        let mut translated = original.clone();
        if let Fault::SharedCell { other, .. } = &mut translated {
            *other = self.word(other);
        }
        if let Fault::OffMap { name, .. }
        | Fault::NotWalkable { name, .. }
        | Fault::SharedCell { name, .. }
        | Fault::CannotBeAiming(name) = &mut translated
        {
            *name = self.word(name);
        }
        fault(&translated, self.language)
    }
}

/// What is wrong, and what would be right.
pub fn fault(fault: &Fault, l: Language) -> String {
    let refused = |why| refusal(l, why, &|name| name.to_string());
    match fault {
        Fault::NoSuchFile { nearest_bundled } => {
            say!(l, "fault-no-such-file", nearest = nearest_bundled)
        }
        Fault::Unreadable(cause) => say!(l, "fault-unreadable", cause = cause.describe(l)),
        Fault::IsFolder => say!(l, "fault-is-folder"),
        Fault::NotText => say!(l, "fault-not-text"),
        Fault::Empty => say!(l, "fault-empty"),
        Fault::OverLimit(limit) => {
            let max = if *limit == Limit::FileSize { limit.max() >> 20 } else { limit.max() };
            say!(l, "fault-over-limit", most = max, what = l.term(*limit))
        }
        Fault::NewerVersion(found) => {
            say!(l, "fault-newer-version", found = found, known = FormatVersion::NEWEST.number())
        }
        Fault::NoStatBlock => say!(l, "fault-no-stat-block"),
        Fault::EmptyStatBlocks => say!(l, "fault-empty-stat-blocks"),
        Fault::NoSuchTextFile => say!(l, "fault-no-such-text-file"),
        Fault::TooMany(shown) => say!(l, "fault-too-many", shown = shown),
        Fault::Expected(token) => say!(l, "fault-expected", token = l.term(*token)),
        Fault::CurlyQuotes => say!(l, "fault-curly-quotes"),
        Fault::EndsTooSoon => say!(l, "fault-ends-too-soon"),
        Fault::WrongLength { found } => say!(l, "fault-wrong-length", found = found),
        Fault::MissingField(field) => say!(l, "fault-missing-field", field = field),
        Fault::GivenTwice(key) => say!(l, "fault-given-twice", key = key),
        Fault::Unknown { kind, found, nearest, known } => {
            let mut sentences = vec![say!(l, "fault-unknown", kind = l.term(*kind), found = found)];
            if let Some(nearest) = nearest {
                sentences.push(say!(l, "fault-nearest", nearest = nearest));
            }
            if known.len() > 1 {
                sentences.push(say!(l, "fault-known", known = known.join(" · ")));
            }
            sentences.join(" ")
        }
        Fault::NotBetween { found, min, max } => {
            say!(l, "fault-not-between", found = found.to_string(), least = min, most = max)
        }
        Fault::BadDice(found, DiceError::Malformed) => say!(l, "fault-bad-dice", found = found),
        Fault::BadDice(found, DiceError::TooLarge) => say!(
            l,
            "fault-large-dice",
            found = found,
            dice = Dice::MOST_DICE,
            faces = Dice::MOST_FACES,
            bonus = Dice::LARGEST_BONUS,
        ),
        Fault::BadRule { rule, found, wanted: WantedValue::OneOf(values) } => {
            say!(l, "fault-rule-choice", rule = rule, found = found, values = values.join(", "))
        }
        Fault::BadRule { rule, found, wanted: WantedValue::Orders } => {
            say!(
                l,
                "fault-rule-orders",
                rule = rule,
                found = found,
                values = ForbiddenOrders::candidates().to_string()
            )
        }
        Fault::BadRule { rule, found, wanted: WantedValue::Between(range) } => {
            say!(
                l,
                "fault-rule-number",
                rule = rule,
                found = found,
                least = range.start(),
                most = range.end()
            )
        }
        Fault::BlankName => say!(l, "fault-blank-name"),
        Fault::RepeatedName(name) => say!(l, "fault-repeated-name", name = name),
        Fault::NoMap => say!(l, "fault-no-map"),
        Fault::MapAndSize => say!(l, "fault-map-and-size"),
        Fault::RaggedRow { found, wanted } => {
            say!(l, "fault-ragged-row", found = found, wanted = wanted)
        }
        Fault::NoFighters => say!(l, "fault-no-fighters"),
        Fault::OffMap { name, cell, last } => {
            say!(l, "fault-off-map", name = name, cell = cell, last = last)
        }
        Fault::NotWalkable { name, cell, terrain } => {
            say!(l, "fault-not-walkable", name = name, cell = cell, terrain = l.term(*terrain))
        }
        Fault::SharedCell { name, other, cell } => {
            say!(l, "fault-shared-cell", name = name, other = other, cell = cell)
        }
        Fault::UnknownWeapon { found, nearest } => {
            say!(l, "fault-unknown-weapon", found = found, nearest = nearest)
        }
        Fault::ValueAndPoints => say!(l, "fault-value-and-points"),
        Fault::NotACell(found) => say!(l, "fault-not-a-cell", found = found),
        Fault::NoWeaponFor { fighter, field } => {
            say!(l, "fault-no-weapon-for", fighter = fighter, field = field)
        }
        Fault::BackwardRange => say!(l, "fault-backward-range"),
        Fault::NoHandFree(name) => say!(l, "fault-no-hand-free", name = name),
        Fault::CannotBeWarded(kind) => say!(l, "fault-cannot-be-warded", kind = l.term(*kind)),
        Fault::Slip { slip, found, right } => {
            say!(l, "fault-slip", slip = <&str>::from(slip), found = found, right = right)
        }
        // Escaped, so that a space at the end or an invisible character shows.
        Fault::AlikeNames { kind, found, other } => {
            say!(
                l,
                "fault-alike-names",
                kind = <&str>::from(kind),
                found = format!("{found:?}"),
                other = format!("{other:?}")
            )
        }
        Fault::IgnoredSkill { skill, instead } => {
            say!(l, "fault-ignored-skill", skill = skill, instead = instead)
        }
        Fault::Idle(field) => l.term(*field),
        Fault::CannotBeAiming(name) => say!(l, "fault-cannot-be-aiming", name = name),
        Fault::HostileToOneself => say!(l, "fault-hostile-to-oneself"),
        Fault::MixedDefenseKinds => say!(l, "fault-mixed-means"),
        Fault::NoSuchFace { fighter, face, die } => {
            say!(l, "fault-no-such-face", fighter = fighter, face = face.0, faces = die.0)
        }
        Fault::FaceLeftOver { fighter, face, round } => {
            say!(l, "fault-face-left-over", fighter = fighter, face = face.0, round = round)
        }
        Fault::IllegalOrder { fighter, round, why } => {
            say!(l, "fault-illegal-order", fighter = fighter, round = round, why = refused(why))
        }
        Fault::IllegalDefense { fighter, round, why } => {
            say!(l, "fault-illegal-defense", fighter = fighter, round = round, why = refused(why))
        }
        Fault::StoppedEarly => say!(l, "fault-stopped-early"),
        Fault::NoSuchThing { thing, owner } => {
            say!(l, "fault-no-such-thing", thing = thing, owner = owner)
        }
        Fault::InTwoPlaces(thing) => say!(l, "fault-in-two-places", thing = thing),
        Fault::ItemNamedShield => say!(l, "fault-item-named-shield"),
        Fault::CornerOffMap { cell, last } => {
            say!(l, "fault-corner-off-map", cell = cell, last = last)
        }
        Fault::IsCampaign => say!(l, "fault-is-campaign"),
        Fault::NoChapters => say!(l, "fault-no-chapters"),
        Fault::NoRoomToDeploy { side, cells } => {
            say!(l, "fault-no-room-to-deploy", side = side, cells = cells)
        }
        Fault::AreaHasNoFloor => say!(l, "fault-area-has-no-floor"),
        Fault::CastOutOfOrder(name) => say!(l, "fault-cast-out-of-order", name = name),
        Fault::Removed(name) => say!(l, "fault-removed", name = name),
        Fault::NoSuchEffect { fighter, source } => {
            say!(l, "fault-no-such-effect", fighter = fighter, source = source)
        }
        Fault::CannotAct(name) => say!(l, "fault-cannot-act", name = name),
        Fault::BlankLine => say!(l, "fault-blank-line"),
        Fault::EffectDoesNotLast => say!(l, "fault-effect-does-not-last"),
        Fault::LacksSkill(name) => say!(l, "fault-lacks-skill", name = name),
        Fault::FaceCount { dice, found } => {
            say!(l, "fault-face-count", dice = dice.to_string(), count = dice.count, found = found)
        }
        Fault::MomentNeverCame => say!(l, "fault-moment-never-came"),
        Fault::RoundAfterEnd { ended } => say!(l, "fault-round-after-end", ended = ended),
    }
}
