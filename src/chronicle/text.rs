//! The odds of a blow, as plain text for a terminal.

use super::{Voice, dotted};
use crate::{
    language::{say, sentence},
    rules::{DeclaredOrder, Fighter, Hp, odds::Odds},
};

pub fn odds(
    voice: Voice,
    attacker: &Fighter,
    target: &Fighter,
    declared: &DeclaredOrder,
    odds: &Odds,
) -> String {
    const BAR_WIDTH: f64 = 40.0;
    let l = voice.language;
    let percent = |share: f64| format!("{}%", l.decimals(share * 100.0, 2));
    let mut rows: Vec<_> = odds.steps.iter().map(|&step| voice.step(step, declared)).collect();
    rows.push((say!(l, "odds-chance"), format!("{}%", odds.chance)));
    let width = rows.iter().map(|(label, _)| label.chars().count()).max().unwrap_or(0);

    let who = voice.the_fighter(attacker.id);
    let mut out = vec![
        sentence(say!(l, "story-does", who = who, doing = voice.intent(declared))),
        String::new(),
    ];
    out.extend(rows.iter().map(|(label, number)| format!("  {label:width$}  {number:>6}")));
    out.push(format!(
        "\n{}",
        dotted([voice.sum(odds), say!(l, "odds-critical", index = odds.critical)])
    ));
    let Some(harm) = &odds.harm else {
        out.push(say!(l, "odds-no-damage"));
        return out.join("\n");
    };
    let damage = odds.damage();
    out.push(format!("{}\n", voice.damage_spec(harm)));
    out.extend(damage.0.iter().map(|(Hp(lost), &share)| {
        let bar = "█".repeat((share * BAR_WIDTH).round() as usize);
        format!("  {lost:>4}  {:>7}  {bar}", percent(share)).trim_end().to_owned()
    }));
    let expected = say!(l, "odds-expected", damage = l.decimals(damage.expected(), 2));
    let fells = say!(l, "odds-fells", chance = percent(damage.chance_of_at_least(target.hp())));
    out.push(format!("\n{}", dotted([expected, fells])));
    out.join("\n")
}
