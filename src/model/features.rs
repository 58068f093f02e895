//! What happened in a run of the rules or of a reference, which is what a search keeps tests for.

use rustc_hash::FxHashSet;

#[derive(Default)]
pub struct Features {
    /// With some repeats.
    pub situations: Vec<Situation>,
    pub measures: Vec<Measure>,
}

impl Features {
    /// What a program's probes show: roughly how often each was passed, and exactly.
    pub fn of_counts(counts: &[u32]) -> Self {
        let mut features = Self::default();
        for (place, &count) in (0..=u16::MAX).zip(counts).filter(|&(_, &count)| count > 0) {
            let times = if count < 4 { count } else { count.ilog2() + 2 };
            features
                .situations
                .push(Situation(u64::from(place) << (8 * FACETS) | u64::from(times)));
            let (place, count) = (place.into(), count.into());
            features.measures.push(Measure {
                name: "a probe",
                place,
                least: count,
                greatest: count,
            });
        }
        features
    }
}

/// The least and the greatest value that a named quantity had.
#[derive(Clone, Copy)]
pub struct Measure {
    pub name: &'static str,
    /// Tells apart measures of one name: the probes in a program.
    pub place: u32,
    pub least: i64,
    pub greatest: i64,
}

/// A named event with up to six small facets: a hash of the name, and then a byte for each.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Default)]
pub struct Situation(pub u64);

const FACETS: u64 = 6;

impl Situation {
    #[inline(always)]
    pub fn new(name: &'static str, facets: impl Facets) -> Self {
        let hash = name.bytes().fold(0u16, |hash, byte| hash.wrapping_mul(251) ^ u16::from(byte));
        Self(u64::from(hash) << (8 * FACETS) | facets.packed())
    }

    /// Each facet's value by itself. These plain facts count for more than their combinations.
    pub fn facts(self) -> impl Iterator<Item = Fact> {
        let name = (self.0 >> (8 * FACETS)) as u16;
        (0..FACETS).map(move |facet| Fact(name, facet as u8, (self.0 >> (8 * facet)) as u8))
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Fact(u16, u8, u8);

/// The facts and the situations that some tests have shown.
#[derive(Default, Clone)]
pub struct Coverage {
    pub facts: FxHashSet<Fact>,
    pub situations: FxHashSet<Situation>,
}

impl Coverage {
    pub fn of(situations: &[Situation]) -> Self {
        let mut coverage = Self::default();
        coverage.absorb(situations);
        coverage
    }

    /// Tells whether any fact was new.
    pub fn absorb(&mut self, situations: &[Situation]) -> bool {
        let known = self.facts.len();
        for &situation in situations {
            if self.situations.insert(situation) {
                self.facts.extend(situation.facts());
            }
        }
        self.facts.len() > known
    }
}

/// A value, or a tuple of values, each of which tells apart at most 256 cases.
pub trait Facets {
    fn packed(self) -> u64;
}

macro_rules! facets_of_numbers {
    ($($type:ty),*) => {$(
        impl Facets for $type {
            #[inline(always)]
            fn packed(self) -> u64 {
                u64::from(self as u8)
            }
        }
    )*};
}
facets_of_numbers!(bool, u8, i32, i64, usize, std::cmp::Ordering);

macro_rules! facets_of_tuples {
    ($(($($type:ident $index:tt),*))*) => {$(
        impl<$($type: Facets),*> Facets for ($($type,)*) {
            #[inline(always)]
            fn packed(self) -> u64 {
                0 $(| self.$index.packed() << (8 * $index))*
            }
        }
    )*};
}
facets_of_tuples! {
    ()
    (A 0, B 1)
    (A 0, B 1, C 2)
    (A 0, B 1, C 2, D 3)
    (A 0, B 1, C 2, D 3, E 4)
    (A 0, B 1, C 2, D 3, E 4, F 5)
}

/// How many of the ascending `starts` a value has reached: a facet for a quantity.
pub fn bucket<T: PartialOrd>(starts: &[T], value: T) -> usize {
    starts.partition_point(|start| *start <= value)
}
