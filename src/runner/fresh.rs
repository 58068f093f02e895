//! One process for one input, as a judge runs it.

use anyhow::Result;

use super::launch::{Launch, Role};
use super::like_judge::with_unix_lines;
use super::system::{self, Process};
use super::watch::{Event, Watch};
use super::{Call, Ending, Outcome, crash};

/// How much of the start, and of the end, of standard error is kept.
const KEPT_BYTES: usize = 64 << 10;

/// About the most memory that a kernel can clear and hand out in a second of CPU time.
const MOST_BYTES_A_SECOND: f64 = 10e9;

pub fn run(launch: &Launch, call: &Call) -> Result<Outcome> {
    let limits = launch.limits;
    let mut process = Process::fresh(launch, call)?;
    let (mut watch, mut said) = (Watch::new(limits), Vec::new());
    let stopped = loop {
        match watch.wait(&mut process, &mut said)? {
            Event::Ended => break None,
            Event::Other => keep_ends(&mut said),
            Event::Tick => match watch.broken_limit(&mut process)? {
                None => {}
                broken => break broken,
            },
        }
    };
    let exit = process.reap(&mut said)?;
    keep_ends(&mut said);
    let stderr = String::from_utf8_lossy(&with_unix_lines(said)).into_owned();

    // The kernel's figure is our own peak if that is the larger, and then it says nothing. A
    // program that had the time to break the limit is run again, and held at its exit for a look.
    let used_too_much = || -> Result<bool> {
        if exit.peak_memory <= limits.memory || launch.is_traced {
            return Ok(false);
        }
        let had_time = exit.time.as_secs_f64() * MOST_BYTES_A_SECOND > limits.memory as f64;
        let again = || run(&Launch { is_traced: true, ..launch.clone() }, call);
        Ok(!exit.is_peak_in_doubt
            || (had_time
                && launch.role == Role::Solution
                && again()?.ending == Ending::MemoryLimit))
    };
    let ending = match stopped {
        _ if watch.is_flooding(&process)? => Ending::OutputLimit,
        Some(broken) => broken,
        None if used_too_much()? => Ending::MemoryLimit,
        None if exit.ending != Ending::Exited(0) && crash::ran_out_of_memory(&stderr) => {
            Ending::MemoryLimit
        }
        None if exit.time > limits.time => Ending::TimeLimit,
        None => exit.ending,
    };
    let kept = if ending == Ending::OutputLimit { KEPT_BYTES as u64 } else { limits.output };
    let stdout = with_unix_lines(system::contents(&process.output, kept)?);
    let was_asleep = watch.has_overslept();
    Ok(Outcome { ending, stdout, stderr, was_warm: false, was_asleep, uncaught: None })
}

fn keep_ends(said: &mut Vec<u8>) {
    if said.len() > 3 * KEPT_BYTES {
        said.drain(KEPT_BYTES..said.len() - KEPT_BYTES);
    }
}
