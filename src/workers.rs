//! Workers that go through numbered items together, with a result that does not depend on how
//! many workers there are.

use std::num::NonZeroUsize;
use std::ops::Range;
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};

use anyhow::Result;

use crate::interrupt::{self, Interrupted};

/// Workers size their chunks to take about this long: long enough to hide the cost of a batch,
/// and short enough to stop soon after a finding.
const CHUNK_TIME: Duration = Duration::from_millis(20);
const MOST_IN_A_CHUNK: u64 = 256;

pub struct Workers {
    /// One worker needs no thread of its own.
    pool: Option<rayon::ThreadPool>,
}

/// No chunk is started after `at`, unless it is needed to reach item `not_before`.
#[derive(Clone, Copy)]
pub struct Deadline {
    pub at: Instant,
    pub not_before: u64,
}

pub struct Scan<T> {
    /// The find with the lowest number.
    pub found: Option<(u64, T)>,
    /// Without a find, every item before this one was visited.
    pub reached: u64,
}

struct Shared<T> {
    next: u64,
    end: u64,
    found: Option<(u64, T)>,
    failed: Option<(u64, anyhow::Error)>,
}

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, NonZeroUsize::get)
}

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
}

impl Workers {
    pub fn new(workers: usize) -> Result<Self> {
        let pool =
            (workers > 1).then(|| rayon::ThreadPoolBuilder::new().num_threads(workers).build());
        Ok(Self { pool: pool.transpose()? })
    }

    pub fn count(&self) -> usize {
        self.pool.as_ref().map_or(1, rayon::ThreadPool::current_num_threads)
    }

    fn all_do(&self, work: impl Fn() + Sync) {
        match &self.pool {
            Some(pool) => drop(pool.broadcast(|_| work())),
            None => work(),
        }
    }

    /// Applies `work` to each item, one at a time for each worker, and keeps their order.
    pub fn map<T: Sync, U: Send>(&self, items: &[T], work: impl Fn(&T) -> U + Sync) -> Vec<U> {
        let (queue, results) = (Mutex::new(items.iter().enumerate()), Mutex::new(Vec::new()));
        let next = || lock(&queue).next();
        self.all_do(|| {
            while let Some((index, item)) = next() {
                let result = work(item);
                lock(&results).push((index, result));
            }
        });
        let mut results = std::mem::take(&mut *lock(&results));
        results.sort_by_key(|&(index, _)| index);
        results.into_iter().map(|(_, result)| result).collect()
    }

    /// Looks for the first item of interest. `visit` is given chunks, and returns the first find
    /// in each, with its offset in the chunk.
    pub fn scan<T: Send>(
        &self,
        items: Range<u64>,
        deadline: Option<Deadline>,
        visit: impl Fn(Range<u64>) -> Result<Option<(usize, T)>> + Sync,
    ) -> Result<Scan<T>> {
        let workers = self.count() as u64;
        let shared =
            Mutex::new(Shared { next: items.start, end: items.end, found: None, failed: None });
        self.all_do(|| {
            let mut size = 1;
            let claim = |size| lock(&shared).claim(size, workers, deadline);
            while let Some(chunk) = claim(size) {
                let started = Instant::now();
                let result =
                    interrupt::check().map_err(Into::into).and_then(|()| visit(chunk.clone()));
                let result = result.or_else(|error| find_before(error, chunk.clone(), &visit));
                match started.elapsed() {
                    took if took < CHUNK_TIME / 16 => size = MOST_IN_A_CHUNK.min(size * 4),
                    took if took < CHUNK_TIME => size = MOST_IN_A_CHUNK.min(size * 2),
                    took if took > 4 * CHUNK_TIME => size = 1.max(size / 4),
                    _ => {}
                }
                lock(&shared).record(chunk.start, result);
            }
        });
        let Shared { next, found, failed, .. } =
            shared.into_inner().unwrap_or_else(|poisoned| poisoned.into_inner());
        let is_found_first = |at, error: &anyhow::Error| {
            found.as_ref().is_some_and(|&(index, _)| index < at || error.is::<Interrupted>())
        };
        match failed {
            Some((at, error)) if !is_found_first(at, &error) => Err(error),
            _ => Ok(Scan { found, reached: next }),
        }
    }

    /// [`scan`](Self::scan) over a slice.
    pub fn find<Item: Sync, T: Send>(
        &self,
        items: &[Item],
        visit: impl Fn(&[Item]) -> Result<Option<(usize, T)>> + Sync,
    ) -> Result<Option<(u64, T)>> {
        let visit = |chunk: Range<u64>| visit(&items[chunk.start as usize..chunk.end as usize]);
        Ok(self.scan(0..items.len() as u64, None, visit)?.found)
    }
}

impl<T> Shared<T> {
    fn claim(&mut self, size: u64, workers: u64, deadline: Option<Deadline>) -> Option<Range<u64>> {
        let is_late = deadline.is_some_and(|deadline| {
            self.next >= deadline.not_before && Instant::now() >= deadline.at
        });
        if is_late || self.next >= self.end {
            return None;
        }
        // Smaller near the end, so that the workers finish together.
        let size = size.min((self.end - self.next).div_ceil(2 * workers));
        self.next += size;
        Some(self.next - size..self.next)
    }

    fn record(&mut self, start: u64, result: Result<Option<(usize, T)>>) {
        match result {
            Ok(None) => return,
            Ok(Some((offset, find))) => keep_lowest(&mut self.found, start + offset as u64, find),
            Err(error) => keep_lowest(&mut self.failed, start, error),
        }
        self.end = self.end.min(start);
    }
}

/// An error in a chunk must not hide a find before it, or the result would depend on the chunks.
fn find_before<T>(
    error: anyhow::Error,
    chunk: Range<u64>,
    visit: impl Fn(Range<u64>) -> Result<Option<(usize, T)>>,
) -> Result<Option<(usize, T)>> {
    if chunk.end - chunk.start > 1 && !error.is::<Interrupted>() {
        for (offset, item) in chunk.enumerate() {
            if let Some((_, find)) = visit(item..item + 1)? {
                return Ok(Some((offset, find)));
            }
        }
    }
    Err(error)
}

fn keep_lowest<T>(slot: &mut Option<(u64, T)>, index: u64, value: T) {
    if slot.as_ref().is_none_or(|&(lowest, _)| index < lowest) {
        *slot = Some((index, value));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_find_is_not_hidden_by_an_error_later_in_its_chunk() {
        for count in [1, 2, 8] {
            let scan = Workers::new(count).unwrap().scan(0..5000, None, |mut chunk| {
                anyhow::ensure!(!chunk.contains(&411), "the reference fails");
                Ok(chunk.position(|item| item == 410).map(|offset| (offset, ())))
            });
            assert_eq!(scan.unwrap().found, Some((410, ())));
        }
    }
}
