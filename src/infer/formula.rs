//! The simple formulas that sizes and limits tend to be.

/// The values of the plain lines so far, each in its slot. `None` for one that is not an integer.
pub type Known = [Option<i64>];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Formula {
    Fixed(i64),
    Linear { slot: usize, times: i64, plus: i64 },
    Sum(usize, usize),
    Product(usize, usize),
    PowerOfTwo(usize),
}

use Formula::*;

/// Multiples and offsets, and how many bits of surprise each is.
const LINEAR: [(i64, i64, f64); 7] =
    [(1, 0, 0.), (1, -1, 2.5), (2, 0, 3.), (3, 0, 5.), (4, 0, 5.), (1, 1, 6.5), (2, -1, 6.5)];

impl Formula {
    pub fn of(slot: usize) -> Self {
        Linear { slot, times: 1, plus: 0 }
    }

    /// Every formula of these slots.
    pub fn all(slots: &[usize]) -> Vec<Self> {
        let mut all = Vec::new();
        for (at, &slot) in slots.iter().enumerate() {
            all.extend(LINEAR.map(|(times, plus, _)| Linear { slot, times, plus }));
            all.extend([Product(slot, slot), PowerOfTwo(slot)]);
            all.extend(
                slots[..at].iter().flat_map(|&other| [Product(other, slot), Sum(other, slot)]),
            );
        }
        all
    }

    pub fn value(self, known: &Known) -> Option<i64> {
        let get = |slot: usize| *known.get(slot)?;
        match self {
            Fixed(value) => Some(value),
            Linear { slot, times, plus } => get(slot)?.checked_mul(times)?.checked_add(plus),
            Sum(a, b) => get(a)?.checked_add(get(b)?),
            Product(a, b) => get(a)?.checked_mul(get(b)?),
            PowerOfTwo(slot) => 2i64.checked_pow(get(slot)?.try_into().ok()?),
        }
    }

    pub fn slots(self) -> Vec<usize> {
        match self {
            Fixed(_) => vec![],
            Linear { slot, .. } | PowerOfTwo(slot) => vec![slot],
            Sum(a, b) | Product(a, b) => vec![a, b],
        }
    }

    /// Its slot, if it is just that.
    pub fn plain(self) -> Option<usize> {
        self.slots().pop().filter(|&slot| self == Self::of(slot))
    }

    pub fn is_fixed(self) -> bool {
        matches!(self, Fixed(_))
    }

    /// How surprising it is, beyond the choice of its slots.
    pub fn bits(self) -> f64 {
        match self {
            Fixed(value) => 5. + (value.max(1) as f64).log2(),
            Linear { times, plus, .. } => {
                LINEAR.iter().find(|it| (it.0, it.1) == (times, plus)).map_or(6., |it| it.2)
            }
            Product(..) => 3.,
            PowerOfTwo(_) => 4.,
            Sum(..) => 2.5,
        }
    }

    /// As the notation has it, with a number added.
    pub fn written(self, added: i64, name: impl Fn(usize) -> String) -> String {
        let (text, plus) = match self {
            Fixed(value) => return (value + added).to_string(),
            Linear { slot, times: 1, plus } => (name(slot), plus),
            Linear { slot, times, plus } => (format!("{times}*{}", name(slot)), plus),
            Sum(a, b) => (format!("{}+{}", name(a), name(b)), 0),
            Product(a, b) => (format!("{}*{}", name(a), name(b)), 0),
            PowerOfTwo(slot) => (format!("2^{}", name(slot)), 0),
        };
        if plus + added == 0 { text } else { format!("{text}{:+}", plus + added) }
    }
}
