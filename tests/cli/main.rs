//! The built binary, as users call it. `systems` is what every system must pass; the modules that
//! count on the sandbox, a POSIX shell or GCC run on Linux alone.

mod basics;
mod judge_data;
#[cfg_attr(any(not(target_os = "linux"), feature = "portable"), allow(dead_code))]
mod support;
mod systems;

#[cfg(all(target_os = "linux", not(feature = "portable")))]
mod ci_runs;
#[cfg(all(target_os = "linux", not(feature = "portable")))]
mod confinement;
#[cfg(all(target_os = "linux", not(feature = "portable")))]
mod fixes;
#[cfg(all(target_os = "linux", not(feature = "portable")))]
mod folders;
#[cfg(all(target_os = "linux", not(feature = "portable")))]
mod guesses;
#[cfg(all(target_os = "linux", not(feature = "portable")))]
mod hunting;
#[cfg(all(target_os = "linux", not(feature = "portable")))]
mod init;
#[cfg(all(target_os = "linux", not(feature = "portable")))]
mod languages;
#[cfg(all(target_os = "linux", not(feature = "portable")))]
mod mutants;
#[cfg(all(target_os = "linux", not(feature = "portable")))]
mod own_problems;
#[cfg(all(target_os = "linux", not(feature = "portable")))]
mod packages;
#[cfg(all(target_os = "linux", not(feature = "portable")))]
mod readme;
#[cfg(all(target_os = "linux", not(feature = "portable")))]
mod recognition;
#[cfg(all(target_os = "linux", not(feature = "portable")))]
mod reports;
#[cfg(all(target_os = "linux", not(feature = "portable")))]
mod setters;
#[cfg(all(target_os = "linux", not(feature = "portable")))]
mod trust;
#[cfg(all(target_os = "linux", not(feature = "portable")))]
mod verdicts;
#[cfg(all(target_os = "linux", not(feature = "portable")))]
mod warm;
