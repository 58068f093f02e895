//! Sets of situations. A game numbers its situations in groups, each a product of a few axes.

const WORDS: usize = 90;

#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Coverage([u64; WORDS]);

impl Default for Coverage {
    fn default() -> Self {
        Self([0; WORDS])
    }
}

impl Coverage {
    pub fn mark<const AXES: usize>(&mut self, group: Group<AXES>, values: [usize; AXES]) {
        debug_assert!(values.iter().zip(group.axes).all(|(&value, length)| value < length));
        let offset =
            values.iter().zip(group.axes).fold(0, |sum, (value, length)| sum * length + value);
        let id = group.first + offset;
        self.0[id / 64] |= 1 << (id % 64);
    }

    /// Marks every combination in the group that `is_possible` accepts.
    pub fn mark_all<const AXES: usize>(
        &mut self,
        group: Group<AXES>,
        is_possible: impl Fn([usize; AXES]) -> bool,
    ) {
        for mut rest in 0..group.len() {
            let values = group.axes.map(|length| {
                let value = rest % length;
                rest /= length;
                value
            });
            if is_possible(values) {
                self.mark(group, values);
            }
        }
    }

    /// Adds the other set, and tells whether any of it was new.
    pub fn absorb(&mut self, other: &Self) -> bool {
        let mut new = 0;
        for (ours, theirs) in self.0.iter_mut().zip(&other.0) {
            new |= theirs & !*ours;
            *ours |= theirs;
        }
        new != 0
    }

    pub fn within(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }

    pub fn count(&self) -> usize {
        self.count_beyond(&Self::default())
    }

    /// How many of these the other set lacks.
    pub fn count_beyond(&self, other: &Self) -> usize {
        self.0
            .iter()
            .zip(&other.0)
            .map(|(ours, theirs)| (ours & !theirs).count_ones() as usize)
            .sum()
    }
}

#[derive(Clone, Copy)]
pub struct Group<const AXES: usize> {
    first: usize,
    axes: [usize; AXES],
}

impl<const AXES: usize> Group<AXES> {
    pub const fn first(axes: [usize; AXES]) -> Self {
        Self { first: 0, axes }
    }

    /// The group numbered after this one.
    pub const fn then<const NEXT: usize>(self, axes: [usize; NEXT]) -> Group<NEXT> {
        let next = Group { first: self.first + self.len(), axes };
        assert!(next.first + next.len() <= WORDS * 64, "too many situations: raise WORDS");
        next
    }

    const fn len(self) -> usize {
        let (mut product, mut axis) = (1, 0);
        while axis < AXES {
            product *= self.axes[axis];
            axis += 1;
        }
        product
    }
}

/// The index of the last of the ascending `starts` that `value` has reached.
pub fn bucket(starts: &[usize], value: usize) -> usize {
    starts.partition_point(|&start| start <= value) - 1
}
