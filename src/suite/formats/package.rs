//! The Kattis problem package, in its legacy and 2025-09 versions.

use anyhow::{Result, ensure};

use super::{Files, own_validator};
use crate::model::{Problem, Submission};
use crate::runner::source::pattern;
use crate::suite::{Chosen, Suite};
use crate::{judge, text};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Version {
    Legacy,
    Of2025,
}

pub fn files(
    version: Version,
    problem: &Problem,
    suite: &Suite,
    wrong: &[Submission],
) -> Result<Files> {
    let shape = problem.inputs.shape.as_ref();
    ensure!(
        shape.is_some() || problem.validator.is_some(),
        "a package needs an input validator: add [[input]] tables, or a `validator`"
    );
    let folder = if version == Version::Legacy { "problem_statement" } else { "statement" };
    let mut files = vec![
        ("problem.yaml".into(), settings(version, problem)),
        (format!("{folder}/problem.en.tex"), statement(version, problem)),
    ];
    files.extend(shape.map(|it| ("input_validators/validate.py".into(), it.python_validator())));
    if let Some(source) = &problem.validator {
        files.extend(own_validator::files(source)?);
    }
    if version == Version::Of2025 {
        files.push(("answer_validators/validate.py".into(), answer_validator(suite)));
    }
    let mut files: Files =
        files.into_iter().map(|(name, text): (_, String)| (name, text.into())).collect();
    let width = suite.tests.len().to_string().len();
    // The easiest test that prints anything is the one shown with the statement.
    let sample = suite.tests.iter().position(|test| !test.answer.is_empty()).map(|index| index + 1);
    for (number, test) in (1..).zip(&suite.tests) {
        let group =
            if Some(number) == sample && suite.tests.len() > 1 { "sample" } else { "secret" };
        files.push((format!("data/{group}/{number:0width$}.in"), test.input.clone().into()));
        let answer =
            if version == Version::Legacy { test.answer.clone() } else { tidied(&test.answer) };
        files.push((format!("data/{group}/{number:0width$}.ans"), answer));
    }
    for (number, submission) in (1..).zip(problem.submissions.iter().chain(wrong)) {
        let verdict = if submission.is_right { "accepted" } else { "wrong_answer" };
        let (stem, extension) =
            submission.file_name.rsplit_once('.').unwrap_or((&submission.file_name, ""));
        // Java ties the file's name to its class. A folder for each keeps equal names apart.
        let name = match extension {
            "java" | "kt" => format!("submission{number}/{}", submission.file_name),
            _ => format!(
                "{number}-{}.{extension}",
                stem.replace(|c: char| !c.is_ascii_alphanumeric(), "_")
            ),
        };
        files.push((format!("submissions/{verdict}/{name}"), submission.source.clone().into()));
    }
    Ok(files.into_iter().map(|(name, bytes)| (name, as_specified(&bytes).into())).collect())
}

/// Every file is UTF-8 with no byte-order mark, and each line ends with one line feed.
fn as_specified(bytes: &[u8]) -> String {
    let text = str::from_utf8(bytes).map_or_else(|_| text::decode(bytes), Into::into);
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    if text.is_empty() || text.ends_with('\n') { text } else { text + "\n" }
}

fn settings(version: Version, problem: &Problem) -> String {
    // A JSON string is also a YAML one.
    let name = serde_json::Value::from(problem.title.as_str());
    let hash = text::digest(format!("{} {}", problem.id, problem.statement));
    let uuid = format!(
        "{}-{}-8{}-8{}-{}",
        &hash[..8],
        &hash[8..12],
        &hash[13..16],
        &hash[17..20],
        &hash[20..32]
    );
    let common =
        format!("name: {name}\nuuid: {uuid}\nlimits:\n  memory: {}\n", problem.allowance.memory_mb);
    match version {
        // This version has no time limit: the judge derives one from the accepted submissions.
        Version::Legacy => common,
        Version::Of2025 => format!(
            "problem_format_version: 2025-09\n{common}  time_limit: {:?}\n  time_resolution: 0.001\n",
            problem.allowance.time.as_secs_f64()
        ),
    }
}

fn statement(version: Version, problem: &Problem) -> String {
    let name = if version == Version::Legacy { latex(&problem.title) } else { String::new() };
    let body = latex(problem.statement.trim())
        .replace("\nInput: ", "\n\\section*{Input}\n")
        .replace("\nOutput: ", "\n\\section*{Output}\n");
    let limits = problem.inputs.shape.iter().flat_map(|shape| shape.limits_in_words());
    let mut limits: String = limits.map(|limit| format!("\\item {}\n", latex(&limit))).collect();
    if !limits.is_empty() {
        limits = format!("\n\\section*{{Limits}}\n\\begin{{itemize}}\n{limits}\\end{{itemize}}\n");
    }
    format!("\\problemname{{{name}}}\n\n{body}\n{limits}")
}

fn latex(text: &str) -> String {
    let escape = |c: char| match c {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{c}"),
        '\\' | '^' | '~' | '<' | '>' | '|' => format!("\\symbol{{{}}}", u32::from(c)),
        _ => c.into(),
    };
    let escaped: String = text.chars().map(escape).collect();
    // Letters to be read or printed are written `like this`.
    pattern(r"`([^`\n]+)`").replace_all(&escaped, r"\texttt{${1}}").into_owned()
}

/// BAPCtools refuses an answer with any spare white space.
fn tidied(answer: &[u8]) -> Vec<u8> {
    let answer = as_specified(answer).into_bytes();
    let lines =
        answer.split(|&byte| byte == b'\n').map(|line| judge::tokens(line).collect::<Vec<_>>());
    lines
        .filter(|words| !words.is_empty())
        .flat_map(|words| [words.join(&b' '), vec![b'\n']])
        .flatten()
        .collect()
}

fn answer_validator(suite: &Suite) -> String {
    let runs = [("-?[0-9]+", "0"), ("[a-z]+", "a"), ("[A-Z]+", "A")];
    let entry = |test: &Chosen| {
        let outline = runs.iter().fold(as_specified(&tidied(&test.answer)), |text, (run, mark)| {
            pattern(run).replace_all(&text, *mark).into_owned()
        });
        let [input, outline] = [as_specified(test.input.as_bytes()), outline].map(text::digest);
        format!("    \"{}\": \"{}\",\n", &input[..16], &outline[..16])
    };
    let entries: String = suite.tests.iter().map(entry).collect();
    let program =
        include_str!("answer_validator.py").replace("= {}", &format!("= {{\n{entries}}}"));
    let answers: String = suite.tests.iter().map(|test| as_specified(&test.answer)).collect();
    let fits = |word: &&str| {
        let whole = pattern(&format!(r"\A{word}\z"));
        answers.split_ascii_whitespace().all(|word| whole.is_match(word))
    };
    // The narrowest kind of word that holds all the answers.
    match ["(0|-?[1-9][0-9]*)", "[A-Za-z]+", "(0|-?[1-9][0-9]*|[A-Za-z]+)", "[!-~]+"]
        .into_iter()
        .find(fits)
    {
        Some(word) => program.replace(r"[^ \n]+", word),
        None => program,
    }
}
