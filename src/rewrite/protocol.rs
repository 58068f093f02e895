//! What passes between boardfuzz and the code in `runtime/`, by way of the standard streams.
//!
//! Before the input comes a header of 24 digits: 8 that choose the edit, or 0, and 16 of fuel.
//! With no edit, a program's output holds a block with its counts, anywhere. Each count is in base
//! 16, lowest digit first, written with the letters `a` to `p`, and followed by a comma.

use crate::runner::{Ending, Outcome};

pub const ENDLESS_FUEL: u64 = 10u64.pow(16) - 1;
const OUT_OF_FUEL: Ending = Ending::Exited(213);
const BLOCK_START: &[u8] = b"\x01counts";
const BLOCK_END: u8 = 2;

pub fn request(choice: usize, fuel: u64, rest: &str) -> String {
    format!("{choice:08}{:016}{rest}", fuel.min(ENDLESS_FUEL))
}

/// The outcome as the program itself would have had it, and the counts if they came whole.
pub fn reply(mut outcome: Outcome, counters: usize) -> (Outcome, Option<Vec<u32>>) {
    if outcome.ending == OUT_OF_FUEL {
        outcome.ending = Ending::TimeLimit;
    }
    let counts = take_block(&mut outcome.stdout).filter(|counts| counts.len() == counters);
    (outcome, counts)
}

fn take_block(output: &mut Vec<u8>) -> Option<Vec<u32>> {
    let start = output.windows(BLOCK_START.len()).position(|bytes| bytes == BLOCK_START)?;
    let end = start + output[start..].iter().position(|&byte| byte == BLOCK_END)?;
    let count = |digits: &[u8]| {
        let digits = digits.iter().rev().skip(1);
        digits.fold(0u32, |count, digit| {
            count.saturating_mul(16) | u32::from(digit.wrapping_sub(b'a'))
        })
    };
    let counts = output[start + BLOCK_START.len()..end].split_inclusive(|&byte| byte == b',');
    let counts = counts.map(count).collect();
    output.drain(start..=end);
    Some(counts)
}
