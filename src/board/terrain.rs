//! What a cell is made of, and the glyph that spells it in a file.

use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Terrain {
    Ground,
    Road,
    Planks,
    Flagstones,
    Wall,
    Water,
    Clutter,
    Brush,
    Darkness,
    ClosedDoor,
    OpenDoor,
    ClosedWindow,
    OpenWindow,
    ClosedTrapdoor,
    OpenTrapdoor,
}

impl Terrain {
    pub fn glyph(self) -> char {
        match self {
            Self::Ground => '.',
            Self::Road => ',',
            Self::Planks => '_',
            Self::Flagstones => ';',
            Self::Wall => '#',
            Self::Water => '~',
            Self::Clutter => '%',
            Self::Brush => '*',
            Self::Darkness => ':',
            Self::ClosedDoor => '+',
            Self::OpenDoor => '/',
            Self::ClosedWindow => '=',
            Self::OpenWindow => '-',
            Self::ClosedTrapdoor => 'o',
            Self::OpenTrapdoor => 'O',
        }
    }

    pub fn from_glyph(glyph: char) -> Option<Self> {
        Self::iter().find(|terrain| terrain.glyph() == glyph)
    }

    pub fn is_walkable(self) -> bool {
        !matches!(
            self,
            Self::Wall
                | Self::Water
                | Self::Clutter
                | Self::ClosedDoor
                | Self::ClosedWindow
                | Self::OpenWindow
                | Self::OpenTrapdoor
        )
    }

    pub fn is_opaque(self) -> bool {
        matches!(self, Self::Wall | Self::ClosedDoor | Self::ClosedWindow)
    }

    /// What this becomes when opened, if it is something closed.
    pub fn opened(self) -> Option<Self> {
        match self {
            Self::ClosedDoor => Some(Self::OpenDoor),
            Self::ClosedWindow => Some(Self::OpenWindow),
            Self::ClosedTrapdoor => Some(Self::OpenTrapdoor),
            _ => None,
        }
    }

    /// What this becomes when closed, if it is something open.
    pub fn closed(self) -> Option<Self> {
        match self {
            Self::OpenDoor => Some(Self::ClosedDoor),
            Self::OpenWindow => Some(Self::ClosedWindow),
            Self::OpenTrapdoor => Some(Self::ClosedTrapdoor),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn closing_undoes_opening() {
        for (one, other) in Terrain::iter().flat_map(|one| Terrain::iter().map(move |it| (one, it)))
        {
            assert_eq!(
                one.opened() == Some(other),
                other.closed() == Some(one),
                "{one:?}, {other:?}"
            );
        }
    }
}
