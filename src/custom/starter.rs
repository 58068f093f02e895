//! The files that `boardfuzz init` writes: an example, or a problem made from a user's samples.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use super::helper::Helper;
use crate::infer::{self, Guess, Trouble};
use crate::judge::{self, Case, Judge};
use crate::model::OwnPrograms;
use crate::model::sample::SampleText;
use crate::runner::{Allowance, Settings};
use crate::{files, interrupt, samples, text};

const EXAMPLE: [(&str, &str); 3] = [
    (super::FILE_NAME, include_str!("../../examples/problems/maze/problem.toml")),
    ("reference.c", include_str!("../../examples/problems/maze/reference.c")),
    ("wrong.c", include_str!("../../examples/problems/maze/wrong.c")),
];

const SAMPLES: &str = "samples";
/// Of all samples together, and of each reference.
const MOST_BYTES: u64 = 16 << 20;
const TOLERANCE: f64 = 1e-6;

pub fn write_example(folder: &Path) -> Result<()> {
    files::write_folder(folder, &[], &EXAMPLE)
}

/// A problem that has been started.
pub struct Start {
    pub samples: Vec<SampleText>,
    /// `None` if no sample was given.
    pub guess: Option<Guess>,
    pub has_tolerance: bool,
    /// On files that were not used, and on samples with no answer.
    pub notes: Vec<String>,
    /// What must be put right before a hunt.
    pub faults: Vec<String>,
}

/// Nothing is written if this fails.
pub fn write(
    folder: &Path,
    references: &[PathBuf],
    sample_paths: &[PathBuf],
    settings: &Settings,
) -> Result<Start> {
    let file = folder.join(super::FILE_NAME);
    ensure!(!file.exists(), "{} is in the way: name another folder, or delete it", file.display());
    let (samples, notes) = read_samples(sample_paths)?;
    let inputs: Vec<_> = samples.iter().map(|sample| &*sample.input).collect();
    let guess = (!inputs.is_empty()).then(|| infer::guess(&inputs));
    let mut start = Start { samples, guess, has_tolerance: false, notes, faults: Vec::new() };
    start.faults.extend(start.trouble());
    let mut contents = start.sample_files(folder, sample_paths)?;
    let mut names = Vec::new();
    for (path, number) in references.iter().zip(1..) {
        let bytes = files::read(path, MOST_BYTES)?;
        let fault = start.try_reference(path, settings)?;
        start.faults.extend(fault);
        if let Ok(within) = files::resolve(path).strip_prefix(files::resolve(folder)) {
            names.push(within.to_string_lossy().replace('\\', "/"));
            continue;
        }
        // Two references may both be `Main.java`.
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let is_taken = names.contains(&name) || folder.join(&name).exists();
        names.push(if is_taken { format!("reference-{number}/{name}") } else { name });
        contents.push((names[number - 1].clone(), bytes));
    }
    contents.push((super::FILE_NAME.into(), start.toml(&names).into()));
    files::write_folder(folder, &[], &contents)?;
    if start.faults.is_empty() && start.guess.is_some() && !references.is_empty() {
        let checked = super::load(&file, settings).and_then(|it| it.samples().map(drop));
        interrupt::check()?;
        start.faults.extend(checked.err().map(|error| format!("{error:#}")));
    }
    Ok(start)
}

fn read_samples(paths: &[PathBuf]) -> Result<(Vec<SampleText>, Vec<String>)> {
    let (mut texts, mut notes, mut room) = (Vec::<SampleText>::new(), Vec::new(), MOST_BYTES);
    let mut read = |file: &samples::Stored| {
        let bytes = file.read(room).context("the samples are too large: give a few small ones")?;
        room -= bytes.len() as u64;
        let text = text::decode(&bytes).replace("\r\n", "\n").replace('\r', "\n");
        ensure!(!text.contains('\0'), "{} is not text", file.name());
        Ok(text.trim_end().lines().flat_map(|line| [line.trim_end(), "\n"]).collect::<String>())
    };
    for path in paths {
        let found = samples::find(path)?;
        notes.extend(found.unused.iter().map(|(name, why)| format!("{name} is not used: {why}")));
        for sample in found.samples {
            // A shell's `*` names both the input and the answer.
            let name = sample.name();
            if texts.iter().any(|other| other.name == name) {
                continue;
            }
            let input = read(&sample.input)?;
            if input.is_empty() {
                notes.push(format!("{name} is not used: it is empty"));
                continue;
            }
            let answer = sample.answer.as_ref().map(&mut read).transpose()?;
            notes.extend(answer.is_none().then(|| format!("{name} has no answer to check")));
            texts.push(SampleText { name, input, answer: answer.map(String::into_bytes) });
        }
    }
    ensure!(
        paths.is_empty() || !texts.is_empty(),
        "there is no sample in {}. Name them as in `1.in` and `1.out`{}",
        text::list(paths.iter().map(|path| path.display())),
        notes.iter().map(|note| format!("\n  {note}")).collect::<String>()
    );
    Ok((texts, notes))
}

impl Start {
    fn trouble(&self) -> Option<String> {
        let Trouble { sample, line, why } = self.guess.as_ref()?.trouble.as_ref()?;
        Some(format!("{}, line {line}: {why}", self.samples[*sample].name))
    }

    /// None if the samples are already where the problem looks for them.
    fn sample_files(&self, folder: &Path, given: &[PathBuf]) -> Result<Vec<(String, Vec<u8>)>> {
        let place = folder.join(SAMPLES);
        if place.is_dir() && !samples::find(&place)?.samples.is_empty() {
            let is_there =
                |path: &PathBuf| files::resolve(path).starts_with(files::resolve(&place));
            ensure!(given.iter().all(is_there), "{} is in the way", place.display());
            return Ok(Vec::new());
        }
        let files = self.samples.iter().zip(1..).flat_map(|(sample, number)| {
            let parts = [("in", Some(sample.input.clone().into())), ("ans", sample.answer.clone())];
            parts.map(|(ending, bytes)| Some((format!("{SAMPLES}/{number}.{ending}"), bytes?)))
        });
        Ok(files.flatten().collect())
    }

    /// Its first fault on the samples, if any. Fails if it cannot be built.
    fn try_reference(&mut self, path: &Path, settings: &Settings) -> Result<Option<String>> {
        let time = Duration::from_secs(10);
        let own = OwnPrograms {
            references: Vec::new(),
            validator: None,
            checker: None,
            allowance: Allowance { time, memory_mb: 512, has_time_bonus: true, times: Vec::new() },
            settings: settings.clone(),
        };
        let helper = Helper::new("reference", path, &own);
        let program = helper.program()?;
        for SampleText { name, input, answer } in &self.samples {
            let outcome = program.run_fresh(input, &[])?;
            let actual = match helper.output(outcome, || format!("the sample {name}")) {
                Ok(actual) => actual,
                Err(error) => return Ok(Some(format!("{error:#}"))),
            };
            let Some(expected) = answer else { continue };
            let case = Case { input, expected, actual: &actual };
            let has_reals = |output| judge::tokens(output).any(|token| decimals(token) > 0);
            let is_near = (has_reals(expected) || has_reals(&actual))
                && Judge::Tolerance(TOLERANCE).objection(case)?.is_none();
            let is_same = judge::accepts(expected, &actual);
            if !is_same && !is_near {
                let [actual, expected] = [&actual, expected].map(|output| text::in_brief(output));
                let title = helper.title();
                return Ok(Some(format!(
                    "{title} prints `{actual}` for the sample {name}, whose answer is `{expected}`. \
                     If several answers are right, the problem needs a `checker`"
                )));
            }
            // No judge asks for so many digits exactly.
            self.has_tolerance |= !is_same || judge::tokens(expected).any(|it| decimals(it) > 6);
        }
        Ok(None)
    }

    fn toml(&self, references: &[String]) -> String {
        let mut text = String::from("format = 1\n\n");
        text += "# A solution that you trust. With a list of them, a test on which they differ is dropped.\n";
        let _ = match references {
            [] => writeln!(text, "# reference = \"accepted.cpp\""),
            [one] => writeln!(text, "reference = {}", toml::Value::from(&**one)),
            _ => writeln!(text, "reference = {}", toml::Value::from(references.to_vec())),
        };
        text += "time_limit = \"2s\"  # as in the statement\nmemory_limit_mb = 512\n";
        if self.has_tolerance {
            let _ = writeln!(text, "tolerance = {TOLERANCE:e}  # how far a real number may be off");
        }
        text += ADVICE;
        let trouble = self.trouble().map(|it| format!("\n# {}\n", text::printable_line(&it)));
        let _ = match &self.guess {
            None => write!(text, "\n{UNGUESSED}"),
            Some(guess) => {
                write!(text, "{GUESSED}\n{}{}", guess.toml(), trouble.unwrap_or_default())
            }
        };
        text
    }
}

const ADVICE: &str = "
# For what tables cannot say, such as a maze being connected, name a program that refuses illegal
# input, or one that prints a test for the seed given as its argument.
# validator = \"validator.py\"
# generator = \"generator.py\"

# The input, from top to bottom. Limits include both ends, and may use earlier values.
";

const GUESSED: &str = "\
# These tables were guessed from the samples, which do not show the limits. Widen each limit to the
# statement's, delete any rule that the statement lacks, and then delete the table's `guessed` line.
";

const UNGUESSED: &str = "\
# [[input]]
# line = \"N: 1..20, M: 1..20\"

# [[input]]
# grid = \"N by M\"
# values = \"0..9\"
";

/// How many digits follow the point of a number.
fn decimals(token: &[u8]) -> usize {
    let number = str::from_utf8(token).ok().filter(|text| text.parse::<f64>().is_ok());
    number.and_then(|text| text.split_once('.')).map_or(0, |(_, digits)| digits.len())
}
