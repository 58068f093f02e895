//! Stands in for the runner where there is none, so that the other commands still build.

use std::path::Path;

use anyhow::{Result, bail};

use super::source::Source;
use super::{Allowance, Limits, Mode, Outcome, Settings};

pub enum Program {}

impl Program {
    pub fn check_confinement(_: &Settings) -> Result<()> {
        bail!("running solutions needs Linux; on Windows use WSL2, and on macOS a container")
    }

    pub fn build(_: &Path, _: &Allowance, settings: &Settings) -> Result<Self> {
        Self::check_confinement(settings).map(|()| unreachable!())
    }

    pub fn sanitized(&self) -> Option<Result<Self>> {
        match *self {}
    }

    pub fn cache_sanitized(_: &Path, _: &Allowance, _: &Settings) {}

    pub fn source(&self) -> &Source {
        match *self {}
    }

    pub fn limits(&self) -> Limits {
        match *self {}
    }

    pub fn mode(&self) -> Mode {
        match *self {}
    }

    pub fn run_fresh(&self, _: &str, _: &[String]) -> Result<Outcome> {
        match *self {}
    }

    pub fn run_some(&self, _: &[&str]) -> Result<Vec<Outcome>> {
        match *self {}
    }

    pub fn run_again(&self, _: &str, _: u32) -> Result<Outcome> {
        match *self {}
    }

    pub fn varies(&self) -> bool {
        match *self {}
    }

    pub fn run_apart(&self, _: &[&str]) -> Result<Vec<Outcome>> {
        match *self {}
    }

    pub fn is_cheap_apart(&self) -> bool {
        match *self {}
    }

    pub fn under_pypy(&self) -> Option<Result<Self>> {
        match *self {}
    }

    pub fn doubt_warm_runs(&self) {}

    pub fn stop_warm_runs(&self) {}
}
