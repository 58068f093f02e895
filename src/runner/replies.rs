//! What passes between boardfuzz and a warm host. Numbers are four bytes, lowest first.
//!
//! A request is each input's length and bytes. The host appends a reply for each input as it
//! finishes: a status (see [`ending`]), then the output's length and bytes.

use super::{Ending, Uncaught};

pub fn request(inputs: &[&str]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for input in inputs {
        bytes.extend((input.len() as u32).to_le_bytes());
        bytes.extend(input.as_bytes());
    }
    bytes
}

/// From its lowest byte, a status holds the exit status, the signal if there was one, and 1 or 2
/// for an uncaught exception that was deliberate or an accident.
pub fn ending(status: i32) -> (Ending, Option<Uncaught>) {
    let [code, signal, uncaught, _] = status.to_le_bytes();
    let ending = match signal {
        0 => Ending::Exited(code.into()),
        _ => Ending::Signalled(signal.into()),
    };
    let uncaught = match uncaught {
        0 => None,
        1 => Some(Uncaught::Deliberate),
        _ => Some(Uncaught::Accident),
    };
    (ending, uncaught)
}

/// Each whole reply's status and output. The solution can write here too, so nothing is trusted.
pub fn parse(mut bytes: &[u8]) -> impl Iterator<Item = (i32, &[u8])> {
    std::iter::from_fn(move || {
        let (status, rest) = bytes.split_first_chunk()?;
        let (length, rest) = rest.split_first_chunk()?;
        let (output, rest) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
        bytes = rest;
        Some((i32::from_le_bytes(*status), output))
    })
}
