//! Hill climbing toward a goal, budgeted in steps so that the result depends on the seed alone.

use anyhow::Result;

use crate::random::Rng;

/// Steps without getting closer after which a climb starts afresh.
const PATIENCE: u64 = 4000;

/// A climb begins at the best of this many starts.
const STARTS: u64 = 64;

pub struct Climb<Start, Mutate, Distance> {
    pub start: Start,
    pub mutate: Mutate,
    /// Zero at the goal, and `u64::MAX` where there is nothing to climb from.
    pub distance: Distance,
}

impl<T, Start, Mutate, Distance> Climb<Start, Mutate, Distance>
where
    Start: Fn(&mut Rng) -> Result<T>,
    Mutate: Fn(&T, &mut Rng) -> Option<T>,
    Distance: Fn(&T) -> Result<u64>,
{
    pub fn run(&self, rng: &mut Rng, steps: u64) -> Result<Option<T>> {
        let mut best: Option<(T, u64)> = None;
        let (mut age, mut idle) = (0, 0);
        for _ in 0..steps {
            (age, idle) = (age + 1, idle + 1);
            if idle > PATIENCE {
                (best, age, idle) = (None, 0, 0);
            }
            let to_beat = best.as_ref().map_or(u64::MAX, |&(_, distance)| distance);
            let candidate = match &best {
                Some((current, _)) if age > STARTS && to_beat < u64::MAX => {
                    (self.mutate)(current, rng)
                }
                _ => Some((self.start)(rng)?),
            };
            let Some(candidate) = candidate else { continue };
            let distance = (self.distance)(&candidate)?;
            if distance == 0 {
                return Ok(Some(candidate));
            }
            if distance < to_beat {
                idle = 0;
            }
            // Equal steps are taken too: they drift to places with other neighbours.
            if distance <= to_beat {
                best = Some((candidate, distance));
            }
        }
        Ok(None)
    }
}
