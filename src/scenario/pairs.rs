//! Keyed values in file order, repeats included, since `ron` would drop a repeated key silently.

use std::{fmt, marker::PhantomData};

use derive_more::{Deref, DerefMut};
use ron::value::RawValue;
use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{MapAccess, Visitor},
    ser::{Error, SerializeStruct},
};

use crate::rules::RuleName;

/// A map, written `{key: value}`.
#[derive(Clone, Debug, PartialEq, Deref, DerefMut)]
pub struct Pairs<K, V>(pub Vec<(K, V)>);

impl<K, V> Default for Pairs<K, V> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<K: PartialEq, V> Pairs<K, V> {
    pub fn set(&mut self, key: K, value: V) {
        match self.iter_mut().find(|(known, _)| *known == key) {
            Some((_, old)) => *old = value,
            None => self.push((key, value)),
        }
    }
}

struct PairsVisitor<K, V>(pub PhantomData<(K, V)>);

impl<'de, K: Deserialize<'de>, V: Deserialize<'de>> Visitor<'de> for PairsVisitor<K, V> {
    type Value = Vec<(K, V)>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("keys and values")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}

impl<'de, K: Deserialize<'de>, V: Deserialize<'de>> Deserialize<'de> for Pairs<K, V> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(PairsVisitor(PhantomData)).map(Self)
    }
}

impl<K: Serialize, V: Serialize> Serialize for Pairs<K, V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter().map(|(key, value)| (key, value)))
    }
}

/// A field's name, borrowed from the text.
#[derive(Deserialize)]
#[serde(field_identifier)]
enum FieldName<'a> {
    Any(&'a str),
}

/// Any fields at all, written `(name: value)`, with each value left as text.
struct RawFields<'a>(pub Vec<(&'a str, &'a RawValue)>);

impl<'de> Deserialize<'de> for RawFields<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let fields = deserializer.deserialize_struct("", &[], PairsVisitor(PhantomData))?;
        Ok(Self(fields.into_iter().map(|(FieldName::Any(name), value)| (name, value)).collect()))
    }
}

/// House rules as text, so that files and flags share one reader.
#[derive(Clone, Debug, Default, PartialEq, Deref, DerefMut)]
pub struct RuleSettings(pub Pairs<String, String>);

impl<'de> Deserialize<'de> for RuleSettings {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let RawFields(fields) = RawFields::deserialize(deserializer)?;
        let usual =
            |name: &'de str| RuleName::meant(name).map_or(name, |rule| <&'static str>::from(rule));
        let settings = fields
            .into_iter()
            .map(|(name, value)| (usual(name).to_owned(), value.trim().get_ron().to_owned()));
        Ok(Self(Pairs(settings.collect())))
    }
}

impl Serialize for RuleSettings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Rules", self.len())?;
        for (name, value) in self.iter() {
            let rule = RuleName::meant(name).ok_or_else(|| S::Error::custom(name))?;
            fields.serialize_field(
                rule.into(),
                RawValue::from_ron(value).map_err(S::Error::custom)?,
            )?;
        }
        fields.end()
    }
}
