//! The notice that a save's rounds do not lead to its state.

use crate::{
    language::{Language, say},
    play::{Divergence, StateDifference},
};

impl Divergence {
    /// Says what differs, and where an edit would hold.
    pub fn notice(&self, l: Language) -> String {
        const MOST_LISTED: usize = 8;
        let mut lines = vec![say!(l, "save-strayed")];
        match self {
            Self::Unplayable(fault) => lines.push(format!("  {}", super::fault(fault, l))),
            Self::Differs(differences) => {
                for StateDifference { fighter, field, reached, saved } in
                    differences.iter().take(MOST_LISTED)
                {
                    let field = fighter
                        .as_ref()
                        .map_or(format!("`{field}`"), |name| format!("{name}, `{field}`"));
                    lines.push(format!(
                        "  {}",
                        say!(l, "save-differs", field = field, reached = reached, saved = saved)
                    ));
                }
                if let Some(more @ 1..) = differences.len().checked_sub(MOST_LISTED) {
                    lines.push(format!("  {}", say!(l, "lab-more-problems", count = more)));
                }
            }
        }
        lines.push(say!(l, "save-edit-the-state"));
        lines.join("\n")
    }
}
