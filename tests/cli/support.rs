use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;

/// The smallest test of 23288. Its answer is 4.
pub const TINY: &str = "2 2 1\n1 1\n1 1\n";

/// Whether this is the Linux runner. The others need `--no-sandbox`, which every command then gets.
pub const IS_CONFINED: bool = cfg!(all(target_os = "linux", not(feature = "portable")));

/// An empty working folder.
pub struct Desk(tempfile::TempDir);

#[derive(Debug)]
pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    pub fn of(command: &mut Command) -> Self {
        let output = command.stdin(Stdio::null()).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            code: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    /// Checks the exit code, and that these words were printed.
    #[track_caller]
    pub fn says(self, code: i32, words: &str) -> Self {
        assert!(
            self.code == code && (self.out.contains(words) || self.err.contains(words)),
            "wanted {code}, {words:?}; got {}\n{}{}",
            self.code,
            self.out,
            self.err
        );
        self
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{self:?}"))
    }
}

impl Desk {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Each file below a folder, by its path there, with its bytes.
    pub fn files(&self, folder: &str) -> Vec<(PathBuf, Vec<u8>)> {
        let entries = walkdir::WalkDir::new(self.path(folder))
            .sort_by_file_name()
            .into_iter()
            .map(Result::unwrap);
        let files = entries.filter(|entry| entry.path().is_file());
        files
            .map(|file| {
                (
                    file.path().strip_prefix(self.path(folder)).unwrap().into(),
                    fs::read(file.path()).unwrap(),
                )
            })
            .collect()
    }

    /// Arguments are split as a shell would. One that starts with `@` is a path in the repository.
    pub fn command(&self, line: &str) -> Command {
        let flag = if IS_CONFINED || line.is_empty() { "" } else { "--no-sandbox" };
        self.command_of(Path::new(env!("CARGO_BIN_EXE_boardfuzz")), &format!("{flag} {line}"))
    }

    pub fn command_of(&self, program: &Path, line: &str) -> Command {
        let mut command = Command::new(program);
        for word in shlex::split(line).unwrap() {
            command.arg(word.strip_prefix('@').map_or(word.clone().into(), in_repository));
        }
        command
            .current_dir(self.0.path())
            .env("BOARDFUZZ_CACHE", env!("CARGO_TARGET_TMPDIR"))
            .env("BOARDFUZZ_NO_FIX", "1")
            .env_remove("CLICOLOR_FORCE");
        command
    }

    pub fn run(&self, line: &str) -> Run {
        Run::of(&mut self.command(line))
    }

    /// The JSON for the one solution of a hunt.
    pub fn hunt(&self, line: &str) -> Value {
        self.run(&format!("hunt {line} --json")).json()["solutions"][0].take()
    }
}

pub fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn example(path: &str) -> String {
    fs::read_to_string(in_repository("examples").join(path)).unwrap()
}

/// An example with one piece of text replaced.
#[track_caller]
pub fn edited(text: &str, old: &str, new: &str) -> String {
    assert!(text.contains(old), "{old}");
    text.replace(old, new)
}

/// Says so where the test runner does not hide it, unless skips are forbidden.
pub fn skip(why: &str) {
    assert!(std::env::var_os("BOARDFUZZ_NO_SKIPS").is_none(), "{why}");
    let _ = writeln!(
        std::io::stderr(),
        "skipped {}: {why}",
        std::thread::current().name().unwrap_or_default()
    );
}

pub fn has(tool: &str) -> bool {
    let is_there = which::which(tool).is_ok();
    if !is_there {
        skip(&format!("{tool} is not installed"));
    }
    is_there
}

/// Whether the toolchain for a source file is installed.
pub fn can_run(file: &str) -> bool {
    match file.rsplit('.').next().unwrap() {
        "cpp" => has("g++"),
        "java" => has("javac"),
        "c" if cfg!(windows) => has("gcc"),
        "py" => has(if cfg!(windows) { "python" } else { "python3" }),
        "js" => has("node"),
        "kt" => has("kotlinc"),
        _ => true,
    }
}
