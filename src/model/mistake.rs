//! Known ways to get a problem wrong.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Mistake {
    /// What the game's rules are asked to do in order to make it.
    pub slips: Slips,
    pub form: Form,
    /// It stands for many numbers of a limit, and gives way where the very number is found.
    pub is_vague: bool,
    /// In both, `{}` stands for a limit's number.
    name: &'static str,
    explanation: &'static str,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// It predicts a program's output on every test.
    Exact,
    /// A limit of the rules, which should be `right`, is another number from 1 to `most`.
    Limit { right: i64, most: i64 },
    /// A minimum or maximum starts at some number, which is then printed where no result beats it.
    /// The mistake's number has no sign.
    Printed,
    /// On each test, the program either makes the mistake or is right.
    Sometimes,
}

/// Switches for a game's rules, and the number for a limit among them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub struct Slips {
    switches: u64,
    pub number: i64,
}

impl Slips {
    pub const NONE: Self = Self { switches: 0, number: 0 };

    pub const fn only(switch: u8) -> Self {
        Self { switches: 1 << switch, number: 0 }
    }

    pub fn of(mistakes: &[Mistake]) -> Self {
        mistakes.iter().fold(Self::NONE, |all, Mistake { slips, .. }| Self {
            switches: all.switches | slips.switches,
            number: all.number.max(slips.number),
        })
    }

    #[inline(always)]
    pub fn has(self, other: impl Into<Self>) -> bool {
        self.switches & other.into().switches != 0
    }
}

impl Mistake {
    pub const fn new(slips: Slips, name: &'static str, explanation: &'static str) -> Self {
        Self { slips, form: Form::Exact, is_vague: false, name, explanation }
    }

    pub const fn limit(self, right: i64, most: i64) -> Self {
        Self { form: Form::Limit { right, most }, ..self }
    }

    pub const fn printed(self) -> Self {
        Self { form: Form::Printed, ..self }
    }

    pub const fn vague(self) -> Self {
        Self { is_vague: true, ..self }
    }

    /// Made now and then, where `like` is made always.
    pub const fn sometimes(self, like: u8) -> Self {
        Self { slips: Slips::only(like), form: Form::Sometimes, ..self }
    }

    pub fn with_number(self, number: i64) -> Self {
        Self { slips: Slips { number, ..self.slips }, ..self }
    }

    /// Stable: scripts may depend on it.
    pub fn name(&self) -> String {
        self.numbered(self.name)
    }

    pub fn explanation(&self) -> String {
        self.numbered(self.explanation)
    }

    fn numbered(&self, words: &str) -> String {
        match self.slips.number {
            0 => words.replace("{}", "N"),
            number => words.replace("{}", &number.to_string()),
        }
    }
}

/// Defines a game's `Switch` enum and its `CATALOGUE` from one list. An entry is the switch, the
/// name and the explanation, and may end in `.limit(..)`, `.printed()`, `.vague()` or
/// `.sometimes(..)`.
macro_rules! catalogue {
    ($($switch:ident $name:literal $explanation:literal $(.$form:ident($($argument:expr),*))?;)*) => {
        #[derive(Debug, Clone, Copy)]
        pub enum Switch {
            $($switch),*
        }

        impl From<Switch> for $crate::model::mistake::Slips {
            #[inline(always)]
            fn from(switch: Switch) -> Self {
                Self::only(switch as u8)
            }
        }

        pub const CATALOGUE: &[$crate::model::mistake::Mistake] = &[$(
            $crate::model::mistake::Mistake::new(
                $crate::model::mistake::Slips::only(Switch::$switch as u8),
                $name,
                $explanation,
            )$(.$form($($argument),*))?
        ),*];
    };
}
pub(crate) use catalogue;
