//! Known ways to get a problem wrong.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Mistake {
    /// The switch in the game's mistaken simulator.
    pub switch: MistakeSet,
    /// Stable: scripts may depend on it.
    pub name: &'static str,
    pub explanation: &'static str,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub struct MistakeSet(u64);

impl MistakeSet {
    pub const NONE: Self = Self(0);

    pub const fn only(number: u8) -> Self {
        Self(1 << number)
    }

    pub fn of(mistakes: &[Mistake]) -> Self {
        Self(mistakes.iter().fold(0, |bits, mistake| bits | mistake.switch.0))
    }

    pub fn has(self, other: impl Into<Self>) -> bool {
        self.0 & other.into().0 != 0
    }
}

/// Defines a game's `Switch` enum and its `CATALOGUE` from one list.
macro_rules! catalogue {
    ($($switch:ident $name:literal $explanation:literal)*) => {
        use $crate::model::mistake::{Mistake, MistakeSet};

        #[derive(Debug, Clone, Copy)]
        pub enum Switch {
            $($switch),*
        }

        impl From<Switch> for MistakeSet {
            fn from(switch: Switch) -> Self {
                Self::only(switch as u8)
            }
        }

        pub const CATALOGUE: &[Mistake] = &[$(Mistake {
            switch: MistakeSet::only(Switch::$switch as u8),
            name: $name,
            explanation: $explanation,
        }),*];
    };
}
pub(crate) use catalogue;
