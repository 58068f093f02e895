//! The built binary, as users call it.

mod basics;
mod judge_data;
mod support;
mod systems;

#[cfg(target_os = "linux")]
mod ci_runs;
#[cfg(target_os = "linux")]
mod confinement;
#[cfg(target_os = "linux")]
mod fixes;
#[cfg(target_os = "linux")]
mod folders;
#[cfg(target_os = "linux")]
mod guesses;
#[cfg(target_os = "linux")]
mod hunting;
#[cfg(target_os = "linux")]
mod init;
#[cfg(target_os = "linux")]
mod languages;
#[cfg(target_os = "linux")]
mod mutants;
#[cfg(target_os = "linux")]
mod own_problems;
#[cfg(target_os = "linux")]
mod packages;
#[cfg(target_os = "linux")]
mod readme;
#[cfg(target_os = "linux")]
mod recognition;
#[cfg(target_os = "linux")]
mod reports;
#[cfg(target_os = "linux")]
mod setters;
#[cfg(target_os = "linux")]
mod trust;
#[cfg(target_os = "linux")]
mod verdicts;
#[cfg(target_os = "linux")]
mod warm;
