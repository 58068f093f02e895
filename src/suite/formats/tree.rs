//! The files that a format writes.

use std::collections::{BTreeMap, HashMap};

#[derive(Default)]
pub struct Tree {
    /// By their paths, with `/` between the parts.
    pub files: BTreeMap<String, File>,
    /// What the setter should know of them.
    pub remarks: Vec<String>,
    /// Where each file of a test was first put, by its name.
    homes: HashMap<String, String>,
}

pub struct File {
    pub bytes: Vec<u8>,
    pub is_script: bool,
    /// The relative path of an equal file, which a folder links to.
    pub original: Option<String>,
}

impl Tree {
    pub fn add(&mut self, path: impl Into<String>, bytes: impl Into<Vec<u8>>) {
        self.files
            .insert(path.into(), File { bytes: bytes.into(), is_script: false, original: None });
    }

    pub fn add_script(&mut self, path: String, commands: &str) {
        let bytes = format!("#!/bin/sh\nset -e\n{commands}\n").into();
        self.files.insert(path, File { bytes, is_script: true, original: None });
    }

    /// A name that was added before is the same test, in another group. Judges' tools complain of
    /// equal tests unless they are links.
    pub fn add_test(&mut self, folder: &str, name: &str, bytes: impl Into<Vec<u8>>) {
        let path = format!("{folder}/{name}");
        let home = self.homes.entry(name.into()).or_insert_with(|| path.clone());
        let original = (*home != path).then(|| "../".repeat(folder.split('/').count()) + home);
        self.files.insert(path, File { bytes: bytes.into(), is_script: false, original });
    }
}
