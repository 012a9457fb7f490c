//! Flags that take a whole number.

use std::{error::Error, fmt::Display, ops::RangeInclusive, str::FromStr};

/// The range that a refused number should have been in. `usage` puts it into words.
#[derive(Debug, derive_more::Display)]
#[display("{least}..={most}")]
pub struct OutOfRange {
    pub least: String,
    pub most: String,
}

impl Error for OutOfRange {}

pub fn whole_number<T>(range: RangeInclusive<T>) -> impl Fn(&str) -> Result<T, OutOfRange> + Clone
where
    T: FromStr + PartialOrd + Display + Clone,
{
    move |text| {
        let number = text.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| OutOfRange {
            least: range.start().to_string(),
            most: range.end().to_string(),
        })
    }
}
