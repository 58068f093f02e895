//! Reading with a limit, and writing all of a file or none of it.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

#[derive(Debug, thiserror::Error)]
#[error("it is larger than {}, the most that is read", indicatif::BinaryBytes(*.0))]
pub struct TooLarge(pub u64);

/// A `path` of `-` is standard input.
pub fn read(path: &Path, most_bytes: u64) -> Result<Vec<u8>> {
    let read_all = || -> Result<_> {
        let source: Box<dyn Read> =
            if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
        let mut bytes = Vec::new();
        source.take(most_bytes + 1).read_to_end(&mut bytes)?;
        ensure!(bytes.len() as u64 <= most_bytes, TooLarge(most_bytes));
        Ok(bytes)
    };
    read_all().with_context(|| format!("cannot read {}", name(path)))
}

pub fn name(path: &Path) -> String {
    if path == "-" { "standard input".into() } else { path.display().to_string() }
}

/// The one name of a file that may not exist yet, with no link or `..` in it.
pub fn resolve(path: &Path) -> PathBuf {
    let mut resolved = dunce::canonicalize(".").unwrap_or_default();
    for part in path.components() {
        match part {
            Component::ParentDir => _ = resolved.pop(),
            _ => resolved.push(part),
        }
        // By itself, `C:` is the working folder on that drive.
        if resolved.has_root() {
            resolved = dunce::canonicalize(&resolved).unwrap_or(resolved);
        }
    }
    resolved
}

/// The folder that holds `path`, made if need be.
pub fn parent(path: &Path) -> io::Result<&Path> {
    let parent = path.parent().filter(|parent| *parent != "").unwrap_or(Path::new("."));
    fs::create_dir_all(parent).map(|()| parent)
}

/// Makes hidden temporary files and folders, with the permissions of ordinary ones.
pub fn staging(mode: u32) -> tempfile::Builder<'static, 'static> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(".boardfuzz-");
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(mode));
    #[cfg(not(unix))]
    let _ = mode;
    builder
}

/// A file's permissions, on the systems that have them.
pub fn mode(path: &Path) -> io::Result<u32> {
    cfg_select! {
        unix => Ok(std::os::unix::fs::MetadataExt::mode(&path.metadata()?)),
        _ => path.metadata().map(|_| 0),
    }
}

#[cfg_attr(not(unix), allow(unused_variables))]
pub fn set_mode(path: &Path, mode: u32) -> io::Result<()> {
    cfg_select! {
        unix => fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(mode)),
        _ => Ok(()),
    }
}

fn stage(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let mut file = staging(0o666).tempfile_in(parent(path)?)?;
    file.as_file_mut().write_all(bytes).map(|()| file)
}

/// Writes a file, replacing any that is there.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let written = match path.metadata() {
        // Such as /dev/stdout, which must not be renamed over.
        Ok(existing) if !existing.is_file() => fs::write(path, bytes),
        _ => {
            let path = path.canonicalize().unwrap_or(path.into());
            stage(&path, bytes).and_then(|file| Ok(file.persist(path).map(drop)?))
        }
    };
    written.with_context(|| format!("cannot write {}", path.display()))
}

/// Writes a file, unless it is already there with these bytes. Any other is left alone.
pub fn create(path: &Path, bytes: &[u8]) -> Result<()> {
    match stage(path, bytes).and_then(|file| Ok(file.persist_noclobber(path).map(drop)?)) {
        Err(_) if fs::read(path).is_ok_and(|existing| existing == bytes) => Ok(()),
        result => result.with_context(|| format!("cannot write {}", path.display())),
    }
}

/// Adds files to a folder, once `fill` has written them all to a hidden one. The files named in
/// `outdated` are removed then, and no other is touched.
pub fn fill_folder(
    path: &Path,
    outdated: &[PathBuf],
    fill: impl FnOnce(&Path) -> Result<()>,
) -> Result<()> {
    let create = || {
        let exists = path.exists();
        ensure!(!exists || path.is_dir(), "a file of that name is in the way");
        let staged = staging(0o777).tempdir_in(if exists { path } else { parent(path)? })?;
        fill(staged.path())?;
        if !exists {
            return Ok(fs::rename(staged.path(), path)?);
        }
        let target =
            |file: PathBuf| anyhow::Ok((path.join(file.strip_prefix(staged.path())?), file));
        let moves = below(staged.path())?.into_iter().map(target).collect::<Result<Vec<_>>>()?;
        for (to, _) in &moves {
            ensure!(
                to.symlink_metadata().is_err() || outdated.contains(to),
                "{} is in the way",
                to.display()
            );
        }
        for file in outdated {
            fs::remove_file(file)?;
            file.ancestors()
                .skip(1)
                .take_while(|folder| *folder != path)
                .for_each(|empty| drop(fs::remove_dir(empty)));
        }
        Ok(moves.iter().try_for_each(|(to, from)| parent(to).and_then(|_| fs::rename(from, to)))?)
    };
    create().with_context(|| format!("cannot write {}", path.display()))
}

/// [`fill_folder`] with these names and contents.
pub fn write_folder(
    path: &Path,
    outdated: &[PathBuf],
    contents: &[(impl AsRef<Path>, impl AsRef<[u8]>)],
) -> Result<()> {
    fill_folder(path, outdated, |staged| {
        for (name, bytes) in contents {
            let path = staged.join(name);
            parent(&path)?;
            fs::write(path, bytes)?;
        }
        Ok(())
    })
}

pub fn is_hidden(name: &OsStr) -> bool {
    // macOS adds `__MACOSX` to the archives that it makes.
    name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX"
}

/// The files below a folder, in order, without those in hidden or linked folders.
pub fn below(folder: &Path) -> Result<Vec<PathBuf>> {
    let is_shown = |entry: &walkdir::DirEntry| entry.depth() == 0 || !is_hidden(entry.file_name());
    let entries =
        walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_shown);
    let paths = entries.map(|entry| Ok(entry?.into_path())).collect::<Result<Vec<_>>>();
    let paths = paths.with_context(|| format!("cannot read {}", folder.display()))?;
    Ok(paths.into_iter().filter(|path| path.is_file()).collect())
}

/// The text as one harmless component of a path.
pub fn safe_name(text: &str) -> String {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let name = words.collect::<Vec<_>>().join("-");
    if name.is_empty() { "problem".into() } else { name.chars().take(60).collect() }
}
