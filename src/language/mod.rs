//! The Fluent catalogues, which hold all text that a user reads.

mod grammar;
mod io_fault;
mod spelling;
mod synonyms;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

pub use fluent_bundle::FluentArgs;
use fluent_bundle::{FluentResource, FluentValue, concurrent::FluentBundle};
pub use grammar::{Gender, Noun, capitalised, sentence};
use include_dir::{Dir, include_dir};
pub use io_fault::{IoFault, ReadOnlyFile};
use serde::{Deserialize, Serialize};
pub use spelling::{fold, nearest, printable};
pub use synonyms::{meant, nearest_spelling};

static CATALOGUES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/language");

/// A language in which battles can be told.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Language {
    /// British English.
    #[default]
    English,
    /// Brazilian Portuguese.
    Portuguese,
}

/// Formats a message: `say!(language, "round", number = 3)`.
///
/// `"id" for gender` takes the form that agrees with an `Option<Gender>`, where there is one.
macro_rules! say {
    ($language:expr, $id:literal) => {
        $language.message($id, None)
    };
    ($language:expr, $id:literal, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut args = $crate::language::FluentArgs::new();
        $(args.set(stringify!($name), $crate::language::Argument::value(&$value));)+
        $language.message($id, Some(&args))
    }};
    ($language:expr, $id:literal for $gender:expr) => {
        $language.gendered_message($id, $gender, None)
    };
    ($language:expr, $id:literal for $gender:expr, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut args = $crate::language::FluentArgs::new();
        $(args.set(stringify!($name), $crate::language::Argument::value(&$value));)+
        $language.gendered_message($id, $gender, Some(&args))
    }};
}
pub(crate) use say;

impl Language {
    pub(crate) const ALL: [Self; 2] = [Self::English, Self::Portuguese];

    pub(crate) fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Portuguese => "pt-BR",
        }
    }

    /// Reads `pt-BR`, `pt_PT.UTF-8`, `EN` and the like.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let primary = tag.split(['-', '_', '.']).next()?;
        Self::ALL.into_iter().find(|known| known.tag()[..2].eq_ignore_ascii_case(primary))
    }

    /// The first of the system's languages that has a catalogue, or English.
    pub fn of_system() -> Self {
        // `sys_locale` goes on to `LANG`, which `LC_ALL` overrides even when it has no catalogue.
        match std::env::var("LC_ALL") {
            Ok(tag) if !tag.is_empty() => Self::from_tag(&tag),
            _ => sys_locale::get_locales().find_map(|tag| Self::from_tag(&tag)),
        }
        .unwrap_or_default()
    }

    fn sources(self) -> impl Iterator<Item = &'static str> {
        let files = CATALOGUES.get_dir(self.tag()).into_iter().flat_map(Dir::files);
        files.filter_map(|file| file.contents_utf8())
    }

    fn load(self) -> FluentBundle<FluentResource> {
        let locales = self.tag().parse::<unic_langid::LanguageIdentifier>();
        let mut bundle = FluentBundle::new_concurrent(locales.into_iter().collect());
        // Direction marks would end up in terminals and forum posts.
        bundle.set_use_isolating(false);
        grammar::add_prepositions(&mut bundle);
        for source in self.sources() {
            let parsed = FluentResource::try_new(source.to_owned());
            bundle.add_resource_overriding(parsed.unwrap_or_else(|(partial, _)| partial));
        }
        bundle
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: LazyLock<[FluentBundle<FluentResource>; 2]> =
            LazyLock::new(|| Language::ALL.map(Language::load));
        &BUNDLES[self as usize]
    }

    /// Prefer [`say!`], whose ids a test checks against the catalogues.
    pub(crate) fn message(self, id: &str, args: Option<&FluentArgs>) -> String {
        self.gendered_message(id, None, args)
    }

    /// Formats a message's form for `gender`, or its neutral form if it has none.
    pub(crate) fn gendered_message(
        self,
        id: &str,
        gender: Option<Gender>,
        args: Option<&FluentArgs>,
    ) -> String {
        let bundle = self.bundle();
        let pattern = bundle.get_message(id).and_then(|message| {
            let form = gender.and_then(|gender| message.get_attribute(gender.into()));
            form.map(|form| form.value()).or(message.value())
        });
        let Some(pattern) = pattern else {
            debug_assert!(false, "no message `{id}` in {}", self.tag());
            return id.to_owned();
        };
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, args, &mut errors);
        debug_assert!(errors.is_empty(), "`{id}` in {}: {errors:?}", self.tag());
        text.into_owned()
    }

    /// The word for one of a closed set of values.
    pub(crate) fn term<T: Term>(self, value: T) -> String {
        self.term_for(value, None)
    }

    /// The word for a value, in the form that agrees with `gender`.
    pub(crate) fn term_for<T: Term>(self, value: T, gender: Option<Gender>) -> String {
        self.gendered_message(&format!("{}-{}", T::FAMILY, value.into()), gender, None)
    }

    /// A number to at most one decimal place, with the language's decimal mark.
    pub(crate) fn decimal(self, number: f64) -> String {
        let text = self.decimals(number, 1);
        let whole = format!("{}0", say!(self, "decimal-mark"));
        text.strip_suffix(&whole).map_or_else(|| text.clone(), str::to_owned)
    }

    pub(crate) fn decimals(self, number: f64, places: usize) -> String {
        format!("{number:.places$}").replace('.', &say!(self, "decimal-mark"))
    }
}

/// An enum whose variants each have a message named `<FAMILY>-<variant>`.
pub trait Term: Into<&'static str> {
    const FAMILY: &'static str;
}

/// A value that can be passed to a message.
pub trait Argument {
    fn value(&self) -> FluentValue<'static>;
}

impl Argument for str {
    fn value(&self) -> FluentValue<'static> {
        printable(self).into()
    }
}

impl Argument for String {
    fn value(&self) -> FluentValue<'static> {
        self.as_str().value()
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> FluentValue<'static> {
        T::value(self)
    }
}

macro_rules! numeric_arguments {
    ($($number:ty),+) => {$(
        impl Argument for $number {
            fn value(&self) -> FluentValue<'static> {
                (*self).into()
            }
        }
    )+};
}
numeric_arguments!(i32, i64, u32, usize);
