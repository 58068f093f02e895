//! All that is needed to start a process.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::PathBuf;

use super::Limits;
use super::system::Sandbox;

pub type Environment = BTreeMap<&'static str, OsString>;

#[derive(Clone)]
pub struct Launch {
    pub arguments: Vec<OsString>,
    pub environment: Environment,
    pub folder: PathBuf,
    pub role: Role,
    pub limits: Limits,
    pub sandbox: Option<Sandbox>,
    /// Whether it is held at its exit for a last look, on a system that can do so.
    pub is_traced: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// May start processes, and write in its folder.
    Compiler,
    Solution,
    /// Confined like a solution, but with no limit on its CPU time over all tests.
    Host,
    /// A host that may fork. It runs none of the solution's code, and each child gives the right up.
    Forker,
}
