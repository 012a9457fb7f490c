//! What can be made of the battle on the table.

use strum::EnumIter;

use super::Table;
use crate::{
    chronicle::Voice,
    language::{Language, say},
    ui::desk::{Desk, Request},
};

#[derive(Clone, Copy, EnumIter)]
pub enum Export {
    Save,
    RuleTest,
    Post,
    /// The moment that is showing, as a set-up in the lab.
    Moment,
}

impl Export {
    pub fn name(self, l: Language) -> String {
        match self {
            Self::Save => say!(l, "save-as"),
            Self::RuleTest => say!(l, "save-as-test"),
            Self::Post => say!(l, "post-open"),
            Self::Moment => say!(l, "open-in-lab"),
        }
    }

    pub fn of(self, table: &mut Table, desk: &mut Desk) {
        let (l, session) = (desk.language(), &table.session);
        let text = match self {
            Self::Moment => {
                let moment = session.set_up_at(table.cursor, table.viewer());
                return desk.ask(Request::Edit(moment.into()));
            }
            Self::Post => return table.post.open = true,
            Self::RuleTest if !session.has_rounds_to_test() => {
                return desk.ask(Request::Warn(say!(l, "test-needs-a-round")));
            }
            Self::RuleTest => session.rule_test(),
            Self::Save => session.save().map(|save| {
                if let Some(dropped) = save.dropped_rounds {
                    desk.ask(Request::Warn(dropped.notice(l)));
                }
                save.text
            }),
        };
        desk.ask(match text {
            Some(text) => Request::to_write(&Voice::new(&session.scenario, l).title(), "ron", text),
            None => Request::Warn(say!(l, "save-too-large")),
        });
    }
}
