//! What passes between boardfuzz and a warm host. Numbers are four bytes, lowest first.
//!
//! A request is each input's length and bytes. The host appends a reply for each input as it
//! finishes: the exit status, then the output's length and bytes.

pub fn request(inputs: &[&str]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for input in inputs {
        bytes.extend((input.len() as u32).to_le_bytes());
        bytes.extend(input.as_bytes());
    }
    bytes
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
