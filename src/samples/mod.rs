//! Finds tests with their answers, as people keep them.

use std::collections::{BTreeSet, HashMap};
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Context, Result, ensure};
use zip::ZipArchive;

use crate::{files, text};

const MOST_UNPACKED_BYTES: u64 = 4 << 30;

#[derive(Default)]
pub struct Found {
    /// In natural order: `2.in` comes before `10.in`.
    pub samples: Vec<Sample>,
    /// The name of each file that looks like a test and is not used, and why.
    pub unused: Vec<(String, String)>,
}

pub struct Sample {
    pub input: Stored,
    pub answer: Option<Stored>,
}

/// A file on disk or in a zip.
#[derive(Clone)]
pub struct Stored {
    /// In a zip, the zip's path and then the entry's.
    path: PathBuf,
    entry: Option<(Arc<Mutex<ZipArchive<File>>>, usize)>,
}

impl Sample {
    pub fn name(&self) -> String {
        self.input.name()
    }
}

impl Stored {
    fn at(path: PathBuf) -> Self {
        Self { path, entry: None }
    }

    pub fn name(&self) -> String {
        files::name(&self.path)
    }

    pub fn read(&self, most_bytes: u64) -> Result<Vec<u8>> {
        let Some((archive, index)) = &self.entry else {
            return files::read(&self.path, most_bytes);
        };
        let unpack = || {
            let mut archive = archive.lock().unwrap_or_else(PoisonError::into_inner);
            let entry = archive.by_index(*index)?;
            let size = entry.size();
            ensure!(size <= most_bytes, files::TooLarge(most_bytes));
            let mut bytes = Vec::new();
            entry.take(size + 1).read_to_end(&mut bytes)?;
            ensure!(bytes.len() as u64 == size, "it is not of the size that the zip says");
            Ok(bytes)
        };
        unpack().with_context(|| format!("cannot read {}", self.name()))
    }
}

/// The tests below a folder or in a zip, or the one that a file is a part of. There may be none.
pub fn find(path: &Path) -> Result<Found> {
    if path.is_dir() {
        return Ok(pair(path, files::below(path)?.into_iter().map(Stored::at).collect()));
    }
    let found = if is_zip(path) { entries(path).map(|all| pair(path, all)) } else { around(path) };
    found.with_context(|| format!("cannot read {}", path.display()))
}

fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}

fn entries(path: &Path) -> Result<Vec<Stored>> {
    let mut archive = ZipArchive::new(File::open(path)?)?;
    let sizes = (0..archive.len()).map(|index| Ok(archive.by_index_raw(index)?.size()));
    let total = sizes.collect::<Result<Vec<_>>>()?.into_iter().fold(0, u64::saturating_add);
    let most = indicatif::BinaryBytes(MOST_UNPACKED_BYTES);
    ensure!(total <= MOST_UNPACKED_BYTES, "it unpacks to more than {most}, the most that is read");
    // Windows writes names in its own code page, and some of its tools write backslashes.
    let names = archive.file_names_raw().map(|name| text::decode(name).replace('\\', "/"));
    let names: Vec<_> = names.collect();
    let archive = Arc::new(Mutex::new(archive));
    let is_hidden = |part: &str| part != "." && files::is_hidden(part.as_ref());
    let shown = names.iter().enumerate();
    let shown = shown.filter(|(_, name)| !name.ends_with('/') && !name.split('/').any(is_hidden));
    let stored = |(index, name): (usize, &String)| Stored {
        path: path.join(name.trim_start_matches('/')),
        entry: Some((archive.clone(), index)),
    };
    Ok(shown.map(stored).collect())
}

/// The test that a file is the input or the answer of. Whatever else it is called, it is an input.
fn around(path: &Path) -> Result<Found> {
    path.metadata()?;
    let list = |folder: &Path| -> Vec<_> {
        let entries = fs::read_dir(Path::new(".").join(folder)).into_iter().flatten().flatten();
        let names = entries.map(|entry| entry.file_name()).filter(|name| !files::is_hidden(name));
        names.map(|name| folder.join(name)).collect()
    };
    let has_role = |folder: &Path| folder.file_name().and_then(Role::of_folder).is_some();
    let folder = path.parent().unwrap_or(Path::new(""));
    let (root, near) = match folder.parent() {
        Some(root) if has_role(folder) => {
            (root, list(root).iter().filter(|it| has_role(it)).flat_map(|it| list(it)).collect())
        }
        _ => (folder, list(folder)),
    };
    let mut found =
        pair(root, near.into_iter().filter(|it| it.is_file()).map(Stored::at).collect());
    let is_it = |stored: &Stored| stored.path == path;
    found.samples.retain(|it| is_it(&it.input) || it.answer.as_ref().is_some_and(is_it));
    let is_answer = Label::of(root, path).is_some_and(|label| label.role == Some(Role::Answer));
    found.unused.retain(|(name, _)| is_answer && Path::new(name) == path);
    if found.samples.is_empty() && !is_answer {
        found.samples.push(Sample { input: Stored::at(path.into()), answer: None });
    }
    Ok(found)
}

fn pair(root: &Path, mut all: Vec<Stored>) -> Found {
    all.sort_by_cached_key(|stored| (natural(&stored.name()), stored.path.clone()));
    let labels: Vec<_> = all.iter().map(|stored| Label::of(root, &stored.path)).collect();
    let mut groups: HashMap<_, Vec<usize>> = HashMap::new();
    for (index, label) in labels.iter().enumerate() {
        label.iter().for_each(|it| groups.entry((it.role, &it.key)).or_default().push(index));
    }
    let group = |role, key| groups.get(&(Some(role), key)).map_or(&[][..], Vec::as_slice);
    let (mut found, mut used) = (Found::default(), BTreeSet::new());
    for (index, label) in labels.iter().enumerate() {
        let Some(Label { role, key }) = label else { continue };
        let input = &all[index];
        // Of several, the one beside the input, and `.out` before `.ans`.
        let answer = group(Role::Answer, key).iter().copied().min_by_key(|&answer| {
            let path = &all[answer].path;
            let is_out = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("out"));
            (path.with_extension("") != input.path.with_extension(""), !is_out)
        });
        let is_implied = role.is_none() && answer.is_some() && group(Role::Input, key).is_empty();
        if *role == Some(Role::Input) || is_implied {
            used.extend(answer.into_iter().chain([index]));
            let answer = answer.map(|answer| all[answer].clone());
            found.samples.push(Sample { input: input.clone(), answer });
        }
    }
    for (index, stored) in all.iter().enumerate().filter(|(index, _)| !used.contains(index)) {
        let why = match &labels[index] {
            None if is_zip(&stored.path) => "a zip is read only when it is named itself",
            Some(Label { role: Some(_), key }) if group(Role::Input, key).is_empty() => {
                "it looks like an answer, and no input has a name to match"
            }
            Some(Label { role: Some(_), .. }) => "its input has another answer",
            Some(Label { role: None, .. }) if looks_like_test(&stored.path) => {
                "its name does not say whether it is an input or an answer, as `1.in` and `1.out` do"
            }
            _ => continue,
        };
        found.unused.push((stored.name(), why.into()));
    }
    found
}

fn looks_like_test(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    name.contains(|c: char| c.is_ascii_digit())
        || ["test", "sample", "example", "case", "예제"].iter().any(|word| name.contains(word))
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Role {
    Input,
    Answer,
}

impl Role {
    fn of_word(word: &str) -> Option<Self> {
        match word {
            "in" | "inp" | "input" | "inputs" => Some(Self::Input),
            "out" | "output" | "outputs" | "ans" | "answer" | "answers" | "expected" => {
                Some(Self::Answer)
            }
            _ => None,
        }
    }

    fn of_folder(name: &std::ffi::OsStr) -> Option<Self> {
        match &words(&name.to_string_lossy())[..] {
            [word] => Self::of_word(word),
            _ => None,
        }
    }
}

/// What a file's name says of it.
struct Label {
    role: Option<Role>,
    /// The rest of the name, which an input shares with its answer.
    key: Vec<String>,
}

impl Label {
    /// `None` for a file of another kind, such as `input.py`.
    fn of(root: &Path, path: &Path) -> Option<Self> {
        let path = path.strip_prefix(root).unwrap_or(path);
        let name = path.file_name()?.to_string_lossy().to_lowercase();
        let name = [".txt", ".dat"].iter().find_map(|it| name.strip_suffix(it)).unwrap_or(&name);
        let (stem, mut role) = match name.rsplit_once('.') {
            Some((stem, "a" | "sol" | "ok")) => (stem, Some(Role::Answer)),
            Some((stem, last)) if Role::of_word(last).is_some() => (stem, Role::of_word(last)),
            Some((_, last)) if !last.starts_with(|c: char| c.is_ascii_digit()) => return None,
            _ => (name, None),
        };
        let mut key = words(stem);
        role = role.or(key.iter().rev().find_map(|word| Role::of_word(word)));
        key.retain(|word| Role::of_word(word).is_none());
        for folder in path.parent()?.iter().rev() {
            match Role::of_folder(folder) {
                Some(of_folder) => role = role.or(Some(of_folder)),
                None => key.push(format!("{}/", folder.to_string_lossy())),
            }
        }
        Some(Self { role, key })
    }
}

/// A name's runs of letters and of digits, in lower case, with the words for roles in English.
fn words(name: &str) -> Vec<String> {
    // macOS keeps Korean names letter by letter.
    let inputs = ["input", "입력", "\u{110b}\u{1175}\u{11b8}\u{1105}\u{1167}\u{11a8}"];
    let outputs = ["output", "출력", "정답", "\u{110e}\u{116e}\u{11af}\u{1105}\u{1167}\u{11a8}"];
    let mut name = name.to_lowercase().replace("puts", "put");
    for same in [&inputs[..], &outputs] {
        same.iter().for_each(|word| name = name.replace(word, &format!(" {} ", same[0])));
    }
    let letters: Vec<_> = name.chars().collect();
    let runs = letters.chunk_by(|a, b| {
        a.is_alphanumeric() == b.is_alphanumeric() && a.is_ascii_digit() == b.is_ascii_digit()
    });
    runs.filter(|run| run[0].is_alphanumeric()).map(String::from_iter).collect()
}

fn natural(name: &str) -> Vec<String> {
    let is_number = |word: &str| word.starts_with(|c: char| c.is_ascii_digit());
    let pad = |word: String| if is_number(&word) { format!("{word:0>20}") } else { word };
    words(name).into_iter().map(pad).collect()
}

#[cfg(test)]
mod tests;
