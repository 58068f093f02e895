//! Assembles a seccomp filter (see seccomp(2) and the kernel's `filter.rst`).
//!
//! The kernel compiles the filter for every process, in time that grows with its length. Libraries
//! spend five instructions on each allowed call, which cost more than a small solution's whole
//! run. Here one bit mask covers 32 calls.

use std::collections::BTreeMap;

use libc::*;

pub type Filter = Vec<sock_filter>;

/// `AUDIT_ARCH_*`. On any other processor nothing matches, and so nothing is allowed.
const ARCHITECTURE: u32 = if cfg!(target_arch = "aarch64") { 0xc000_00b7 } else { 0xc000_003e };

/// Offsets in `struct seccomp_data`.
const NUMBER: u32 = 0;
const ARCH: u32 = 4;
const ARGUMENTS: u32 = 16;

/// Stands for the distance to the last instruction, which allows the call.
const TO_ALLOW: u8 = u8::MAX;

/// Allows a call if the masked low half of one argument has one of the values.
pub struct Condition {
    pub call: c_long,
    pub argument: u32,
    pub mask: c_int,
    pub values: Vec<c_int>,
}

fn plain(code: u32, k: u32) -> sock_filter {
    sock_filter { code: code as u16, jt: 0, jf: 0, k }
}

fn jump(test: u32, k: u32, if_true: u8, if_false: u8) -> sock_filter {
    sock_filter { jt: if_true, jf: if_false, ..plain(BPF_JMP | test, k) }
}

fn load(offset: u32) -> sock_filter {
    plain(BPF_LD | BPF_W | BPF_ABS, offset)
}

/// Denies one call unless its first argument has the flag. It is to go on top of a filter from
/// [`assemble`], which checks the architecture: the kernel obeys the strictest of them.
pub fn only_with_flag(call: c_long, flag: c_int) -> Filter {
    vec![
        load(NUMBER),
        jump(BPF_JEQ, call as u32, 0, 3),
        load(ARGUMENTS),
        jump(BPF_JSET, flag as u32, 1, 0),
        plain(BPF_RET, SECCOMP_RET_ERRNO | ENOSYS as u32),
        plain(BPF_RET, SECCOMP_RET_ALLOW),
    ]
}

/// All other calls fail with ENOSYS, which makes libraries fall back on older ones.
pub fn assemble(allowed: &[c_long], conditions: &[Condition]) -> Filter {
    let deny = plain(BPF_RET, SECCOMP_RET_ERRNO | ENOSYS as u32);
    let mut filter = vec![load(ARCH), jump(BPF_JEQ, ARCHITECTURE, 1, 0), deny, load(NUMBER)];

    for Condition { call, argument, mask, values } in
        conditions.iter().filter(|c| !allowed.contains(&c.call))
    {
        filter.push(jump(BPF_JEQ, *call as u32, 0, values.len() as u8 + 3));
        filter.extend([load(ARGUMENTS + 8 * argument), plain(BPF_ALU | BPF_AND, *mask as u32)]);
        filter.extend(values.iter().map(|&value| jump(BPF_JEQ, value as u32, TO_ALLOW, 0)));
        filter.push(deny);
    }

    // X = 1 << (number % 32), and A = number / 32.
    let (to_x, from_x) = (plain(BPF_MISC, 0), plain(BPF_MISC | BPF_TXA, 0));
    filter.extend([plain(BPF_ALU | BPF_AND, 31), to_x, plain(BPF_LD | BPF_IMM, 1)]);
    filter.extend([
        plain(BPF_ALU | BPF_LSH | BPF_X, 0),
        to_x,
        load(NUMBER),
        plain(BPF_ALU | BPF_RSH, 5),
    ]);
    let mut masks = BTreeMap::new();
    allowed.iter().for_each(|call| *masks.entry(call / 32).or_insert(0) |= 1 << (call % 32));
    for (word, mask) in masks {
        filter.extend([
            jump(BPF_JEQ, word as u32, 0, 3),
            from_x,
            jump(BPF_JSET, mask, TO_ALLOW, 0),
            deny,
        ]);
    }

    filter.extend([deny, plain(BPF_RET, SECCOMP_RET_ALLOW)]);
    for (distance, instruction) in filter.iter_mut().rev().skip(1).enumerate() {
        if instruction.jt == TO_ALLOW {
            instruction.jt = distance.try_into().expect("the filter is under 256 instructions");
        }
    }
    filter
}
