//! A side's goals, as a file gives them.

use serde::{Deserialize, Serialize};

use super::is_default;
use crate::board::Cell;

/// Two opposite corners.
pub type AreaFile = (Cell, Cell);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Goal", deny_unknown_fields)]
pub enum GoalFile {
    Reach {
        #[serde(default, skip_serializing_if = "is_default")]
        who: Option<String>,
        area: AreaFile,
    },
    Fell {
        who: String,
    },
    Survive {
        rounds: i64,
    },
    Hold {
        area: AreaFile,
        rounds: i64,
    },
}

impl GoalFile {
    pub fn fighter_mut(&mut self) -> Option<&mut String> {
        match self {
            Self::Reach { who, .. } => who.as_mut(),
            Self::Fell { who } => Some(who),
            Self::Survive { .. } | Self::Hold { .. } => None,
        }
    }

    pub fn area_mut(&mut self) -> Option<&mut AreaFile> {
        match self {
            Self::Reach { area, .. } | Self::Hold { area, .. } => Some(area),
            Self::Fell { .. } | Self::Survive { .. } => None,
        }
    }
}
