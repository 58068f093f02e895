//! Puts a suite on disk, whole or not at all, and never over anything that is not a suite's.

use std::fs::{self, File};
use std::io::{Cursor, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use zip::write::SimpleFileOptions;

use super::Suite;
use super::formats::{Files, Format, is_script};
use super::manifest::{self, Manifest};
use crate::files;
use crate::model::{Problem, Submission};

const MOST_BYTES: u64 = 256 << 20;

pub struct Destination {
    path: PathBuf,
    format: Format,
    /// The files of an earlier suite in a folder.
    outdated: Vec<PathBuf>,
}

enum Container {
    Folder,
    Archive,
    /// With the manifest beside it.
    SingleFile,
}

impl Destination {
    /// Fails if the place is taken, so that this is known before the work is done.
    pub fn claim(path: &Path, format: Format, force: bool) -> Result<Self> {
        let mut destination = Self { path: path.into(), format, outdated: Vec::new() };
        let is_taken = match destination.container()? {
            Container::Folder => {
                fs::read_dir(path).map_or(path.exists(), |mut entries| entries.next().is_some())
            }
            Container::Archive => path.exists(),
            Container::SingleFile => path.exists() || destination.manifest_path().exists(),
        };
        if is_taken {
            ensure!(
                force,
                "{} is in the way: name another place, or pass --force to replace an earlier suite",
                path.display()
            );
            let refusal = || {
                format!(
                    "{} is not an earlier suite as it was written, so it is not replaced",
                    path.display()
                )
            };
            destination.find_earlier_suite().with_context(refusal)?;
        }
        Ok(destination)
    }

    fn container(&self) -> Result<Container> {
        let is_archive =
            self.path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"));
        ensure!(
            !(is_archive && self.format == Format::Cph),
            "the cph format is one JSON file, so name a `.json` file"
        );
        Ok(match self.format {
            Format::Cph => Container::SingleFile,
            _ if is_archive => Container::Archive,
            _ => Container::Folder,
        })
    }

    fn manifest_path(&self) -> PathBuf {
        match self.format {
            Format::Cph => self.path.with_extension("manifest.json"),
            _ => self.path.join(manifest::PATH),
        }
    }

    fn find_earlier_suite(&mut self) -> Result<()> {
        let manifest_path = self.manifest_path();
        let read_manifest = || Manifest::parse(&files::read(&manifest_path, MOST_BYTES)?);
        match self.container()? {
            Container::Archive => check_archive(&self.path)?,
            Container::SingleFile => {
                let manifest = read_manifest()?;
                let is_intact = !self.path.exists()
                    || manifest
                        .vouches_for(Format::CPH_FILE, &files::read(&self.path, MOST_BYTES)?);
                ensure!(is_intact, "it has been changed");
            }
            // With no manifest nothing is ours, and the suite is added if no name is taken.
            Container::Folder if self.path.is_dir() && !manifest_path.exists() => {}
            Container::Folder => {
                let manifest = read_manifest()?;
                for path in files::below(&self.path)? {
                    let name = path.strip_prefix(&self.path)?.to_string_lossy().replace('\\', "/");
                    if manifest.lists(&name) {
                        ensure!(
                            manifest.vouches_for(&name, &files::read(&path, MOST_BYTES)?),
                            "{name} has been changed"
                        );
                        self.outdated.push(path);
                    }
                }
                self.outdated.push(manifest_path);
            }
        }
        Ok(())
    }

    pub fn write(&self, problem: &Problem, suite: &Suite, wrong: &[Submission]) -> Result<()> {
        let mut contents = self.format.files(problem, suite, wrong)?;
        let manifest = Manifest::new(problem, suite, self.format, &contents).to_json()?;
        contents.push((manifest::PATH.into(), manifest.clone().into()));
        match self.container()? {
            Container::Folder => {
                files::fill_folder(&self.path, &self.outdated, |staged| unpack(&contents, staged))
            }
            Container::Archive => files::replace(&self.path, &archive(&contents)?),
            Container::SingleFile => {
                files::replace(&self.path, &contents[0].1)?;
                files::replace(&self.manifest_path(), manifest.as_bytes())
            }
        }
    }
}

fn unpack(contents: &Files, folder: &Path) -> Result<()> {
    for (name, bytes) in contents {
        let (path, mut options) = (folder.join(name), File::options());
        files::parent(&path)?;
        #[cfg(unix)]
        if is_script(name) {
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o777);
        }
        options.write(true).create_new(true).open(path)?.write_all(bytes)?;
    }
    Ok(())
}

/// The same bytes on every platform and at any time.
fn archive(contents: &Files) -> Result<Vec<u8>> {
    let options = SimpleFileOptions::default()
        .last_modified_time(zip::DateTime::default())
        .system(zip::System::Unix);
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in contents {
        writer.start_file(
            name,
            options.unix_permissions(if is_script(name) { 0o755 } else { 0o644 }),
        )?;
        writer.write_all(bytes)?;
    }
    Ok(writer.finish()?.into_inner())
}

fn check_archive(path: &Path) -> Result<()> {
    let mut archive = zip::ZipArchive::new(File::open(path)?)?;
    let read = |entry: &mut dyn Read| {
        let mut bytes = Vec::new();
        entry.take(MOST_BYTES).read_to_end(&mut bytes).map(|_| bytes)
    };
    let manifest = Manifest::parse(&read(&mut archive.by_name(manifest::PATH)?)?)?;
    for index in 0..archive.len() {
        let mut entry = archive.by_index(index)?;
        let name = entry.name()?.into_owned();
        ensure!(
            name == manifest::PATH || manifest.vouches_for(&name, &read(&mut entry)?),
            "{name} has been added or changed"
        );
    }
    Ok(())
}
