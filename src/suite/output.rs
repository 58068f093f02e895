//! Puts a suite on disk, whole or not at all, and never over anything that is not a suite's.

use std::fs::{self, File};
use std::io::{Cursor, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use zip::write::SimpleFileOptions;

use super::formats::{Format, Tree};
use super::manifest::{self, Manifest};
use super::subtasks::TestSet;
use super::wrong::Marked;
use crate::files;
use crate::model::Problem;

const MOST_BYTES: u64 = 256 << 20;

pub struct Destination {
    path: PathBuf,
    format: Format,
    /// The files of an earlier suite in a folder.
    outdated: Vec<PathBuf>,
}

enum Container {
    Folder,
    /// With what each name in it starts with.
    Archive(String),
    /// With the manifest beside it.
    SingleFile,
}

fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

pub fn is_kpp(path: &Path) -> bool {
    has_extension(path, "kpp") && !path.is_dir()
}

impl Destination {
    /// Fails if the place is taken, so that this is known before the work is done.
    pub fn claim(path: &Path, format: Format, force: bool) -> Result<Self> {
        let mut destination = Self { path: path.into(), format, outdated: Vec::new() };
        let is_taken = match destination.container()? {
            Container::Folder => {
                fs::read_dir(path).map_or(path.exists(), |mut entries| entries.next().is_some())
            }
            Container::Archive(_) => path.exists(),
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
        let (is_zip, is_kpp) = (has_extension(&self.path, "zip"), is_kpp(&self.path));
        ensure!(
            !is_kpp || self.format.is_package(),
            "a `.kpp` file is a problem package: use --format kattis or icpc, or name a `.zip` file"
        );
        ensure!(
            !(is_zip && self.format == Format::Cph),
            "the cph format is one JSON file, so name a `.json` file"
        );
        Ok(match self.format {
            Format::Cph => Container::SingleFile,
            // DOMjudge and the like want the files at the top. The package format wants the folder.
            _ if is_zip => Container::Archive(String::new()),
            _ if is_kpp => Container::Archive(format!(
                "{}/",
                self.path.file_stem().unwrap_or_default().display()
            )),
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
            Container::Archive(top) => check_archive(&self.path, &top)?,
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

    /// Gives what the setter should know of the files.
    pub fn write(&self, problem: &Problem, set: &TestSet, wrong: &[Marked]) -> Result<Vec<String>> {
        let mut tree = self.format.tree(problem, set, wrong)?;
        let manifest = Manifest::new(problem, set, self.format, &tree).to_json()?;
        tree.add(manifest::PATH, &*manifest);
        match self.container()? {
            Container::Folder => {
                files::fill_folder(&self.path, &self.outdated, |staged| unpack(&tree, staged))?;
            }
            Container::Archive(top) => files::replace(&self.path, &archive(&tree, &top)?)?,
            Container::SingleFile => {
                files::replace(&self.path, &tree.files[Format::CPH_FILE].bytes)?;
                files::replace(&self.manifest_path(), manifest.as_bytes())?;
            }
        }
        Ok(tree.remarks)
    }
}

fn unpack(tree: &Tree, folder: &Path) -> Result<()> {
    for (name, file) in &tree.files {
        let (path, mut options) = (folder.join(name), File::options());
        files::parent(&path)?;
        #[cfg(unix)]
        {
            use std::os::unix::fs::{OpenOptionsExt, symlink};
            // A file system with no links gets a copy.
            if file.original.as_ref().is_some_and(|original| symlink(original, &path).is_ok()) {
                continue;
            }
            options.mode(if file.is_script { 0o777 } else { 0o666 });
        }
        options.write(true).create_new(true).open(path)?.write_all(&file.bytes)?;
    }
    Ok(())
}

/// The same bytes on every platform and at any time. It has no links, which many tools unpack as text.
fn archive(tree: &Tree, top: &str) -> Result<Vec<u8>> {
    let options = SimpleFileOptions::default()
        .last_modified_time(zip::DateTime::default())
        .system(zip::System::Unix);
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, file) in &tree.files {
        writer.start_file(
            format!("{top}{name}"),
            options.unix_permissions(if file.is_script { 0o755 } else { 0o644 }),
        )?;
        writer.write_all(&file.bytes)?;
    }
    Ok(writer.finish()?.into_inner())
}

fn check_archive(path: &Path, top: &str) -> Result<()> {
    let mut archive = zip::ZipArchive::new(File::open(path)?)?;
    let read = |entry: &mut dyn Read| {
        let mut bytes = Vec::new();
        entry.take(MOST_BYTES).read_to_end(&mut bytes).map(|_| bytes)
    };
    let manifest_name = format!("{top}{}", manifest::PATH);
    let manifest = Manifest::parse(&read(&mut archive.by_name(&manifest_name)?)?)?;
    for index in 0..archive.len() {
        let mut entry = archive.by_index(index)?;
        let name = entry.name()?.into_owned();
        let contents = read(&mut entry)?;
        let is_intact = |name| manifest.vouches_for(name, &contents);
        ensure!(
            name == manifest_name || name.strip_prefix(top).is_some_and(is_intact),
            "{name} has been added or changed"
        );
    }
    Ok(())
}
