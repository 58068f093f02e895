//! The files that `boardfuzz init` writes.

use std::path::Path;

use anyhow::Result;

use crate::files;

const FILES: [(&str, &str); 3] = [
    (super::FILE_NAME, include_str!("../../examples/problems/maze/problem.toml")),
    ("reference.c", include_str!("../../examples/problems/maze/reference.c")),
    ("wrong.c", include_str!("../../examples/problems/maze/wrong.c")),
];

pub fn write(folder: &Path) -> Result<()> {
    files::write_folder(folder, &[], &FILES)
}
