//! How a save's state differs from where its rounds lead.

use serde_json::Value;

use crate::scenario::{Fault, file::StateFile};

#[derive(Clone, Debug, PartialEq)]
pub enum Divergence {
    /// The rounds can no longer be played.
    Unplayable(Fault),
    /// Never empty.
    Differs(Vec<StateDifference>),
}

/// One field of a save's `state`, with both values as text.
#[derive(Clone, Debug, PartialEq)]
pub struct StateDifference {
    pub fighter: Option<String>,
    pub field: String,
    pub reached: String,
    pub saved: String,
}

impl Divergence {
    /// `None` if the two are the same.
    pub fn between(reached: &StateFile, saved: &StateFile) -> Option<Self> {
        if reached == saved {
            return None;
        }
        // As JSON, so that a field which is added to the format is compared too.
        let [mut reached, mut saved] =
            [reached, saved].map(|it| serde_json::to_value(it).unwrap_or_default());
        let mut differences = Vec::new();
        for list in ["fighters", "cast"] {
            let [ours, theirs] = [&mut reached, &mut saved].map(|state| state[list].take());
            let count = |list: &Value| list.as_array().map_or(0, Vec::len);
            for index in 0..count(&ours).max(count(&theirs)) {
                let name = ours[index]["name"].as_str().or(theirs[index]["name"].as_str());
                differences.extend(differing_fields(name, &ours[index], &theirs[index]));
            }
        }
        differences.extend(differing_fields(None, &reached, &saved));
        Some(Self::Differs(differences))
    }
}

fn differing_fields(fighter: Option<&str>, reached: &Value, saved: &Value) -> Vec<StateDifference> {
    let mut fields: Vec<_> = [reached, saved]
        .into_iter()
        .filter_map(Value::as_object)
        .flat_map(|it| it.keys())
        .collect();
    fields.sort();
    fields.dedup();
    let difference = |field: &String| StateDifference {
        fighter: fighter.map(str::to_owned),
        field: field.clone(),
        reached: in_brief(&reached[field]),
        saved: in_brief(&saved[field]),
    };
    fields.into_iter().filter(|&field| reached[field] != saved[field]).map(difference).collect()
}

/// The values alone, without the names of their fields.
fn in_brief(value: &Value) -> String {
    let joined =
        |parts: Vec<&Value>| parts.into_iter().map(in_brief).collect::<Vec<_>>().join(", ");
    match value {
        Value::Null => "–".to_owned(),
        Value::String(text) => text.clone(),
        Value::Array(items) if items.iter().all(Value::is_number) => {
            format!("({})", joined(items.iter().collect()))
        }
        Value::Array(items) => format!("[{}]", joined(items.iter().collect())),
        Value::Object(fields) if fields.len() == 1 => joined(fields.values().collect()),
        Value::Object(fields) => format!("({})", joined(fields.values().collect())),
        Value::Bool(_) | Value::Number(_) => value.to_string(),
    }
}
