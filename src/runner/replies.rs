//! What passes between boardfuzz and a warm host. Numbers are four bytes, lowest first.
//!
//! A field is a length and that many bytes. A request has three fields for each call: its input,
//! its arguments with a zero byte after each, and its files, which are fields in turn. The host
//! appends a reply for each call as it finishes: a status (see [`ending`]), and the output as a field.

use anyhow::Result;

use super::{Call, Ending, Uncaught};

/// Adds a call to a request. The host will put its files at these paths.
pub(super) fn add_call(request: &mut Vec<u8>, call: &Call, paths: &[String]) -> Result<()> {
    let words = call.words(paths)?;
    add_field(request, |field| field.extend(call.input.as_bytes()));
    add_field(request, |field| field.extend(words.iter().flat_map(|word| word.bytes().chain([0]))));
    add_field(request, |files| {
        call.files().for_each(|bytes| add_field(files, |field| field.extend(bytes)));
    });
    Ok(())
}

fn add_field(bytes: &mut Vec<u8>, fill: impl FnOnce(&mut Vec<u8>)) {
    let start = bytes.len() + 4;
    bytes.resize(start, 0);
    fill(bytes);
    let length = (bytes.len() - start) as u32;
    bytes[start - 4..start].copy_from_slice(&length.to_le_bytes());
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
