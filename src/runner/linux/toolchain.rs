//! Finds the real program behind a compiler's name, and the folders that it needs.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{LazyLock, Mutex};

use anyhow::{Context, Result, anyhow, ensure};

use crate::runner::language::{Kind, Language};

#[derive(Clone)]
pub struct Toolchain {
    pub program: PathBuf,
    /// Where it is installed, with links followed.
    pub home: PathBuf,
    pub readable: Vec<PathBuf>,
    /// Changes when the program is replaced.
    pub identity: String,
}

/// Shims cost up to a tenth of a second and read the user's files, so each is asked only once,
/// and outside the sandbox. No solution is involved in that.
pub fn find(language: &Language, chosen: Option<&str>) -> Result<Toolchain> {
    static FOUND: LazyLock<Mutex<HashMap<String, Toolchain>>> = LazyLock::new(Mutex::default);
    let key = format!("{} {chosen:?}", language.name);
    let mut found = FOUND.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
    if !found.contains_key(&key) {
        found.insert(key.clone(), resolve(language, chosen)?);
    }
    Ok(found[&key].clone())
}

pub fn is_installed(language: &Language, chosen: Option<&str>) -> bool {
    chosen.is_some() || language.tools.iter().any(|name| which::which(name).is_ok())
}

fn resolve(language: &Language, chosen: Option<&str>) -> Result<Toolchain> {
    let names = chosen.as_ref().map_or(language.tools, std::slice::from_ref);
    // ccache needs the user's cache folder, and we keep a cache of our own.
    let is_direct =
        |path: &PathBuf| path.canonicalize().is_ok_and(|real| !real.ends_with("ccache"));
    let on_path =
        names.iter().flat_map(|name| which::which_all(name).into_iter().flatten()).find(is_direct);
    let on_path = on_path
        .ok_or_else(|| anyhow!("`{}` was not found: install {}", names[0], language.install))?;
    let on_path = std::path::absolute(on_path)?;
    let program = match language.kind {
        Kind::Python => ask(&on_path, &["-I", "-c", "import sys; print(sys.executable)"])?,
        Kind::Node => ask(&on_path, &["-p", "process.execPath"])?,
        Kind::Rust => ask(&on_path, &["--print", "sysroot"])?.join("bin/rustc"),
        Kind::Java => real_javac(&on_path)?,
        Kind::Kotlin => real_kotlinc(on_path.canonicalize()?),
        Kind::Native | Kind::Executable => on_path,
    };
    let real =
        program.canonicalize().with_context(|| format!("cannot find {}", program.display()))?;
    let home_of = |program: &Path| program.ancestors().nth(2).unwrap_or(program).to_path_buf();
    let home = home_of(&real);
    let mut readable = vec![real.clone()];
    // A virtual environment has a home of its own beside that of the interpreter it links to.
    for home in [&home, &home_of(&program)] {
        readable.extend(installed_parts(home));
    }
    if language.kind == Kind::Java {
        // Distributions link the JDK's settings to /etc, and conda keeps its libraries further up.
        let linked = ["conf", "jre/lib"]
            .into_iter()
            .flat_map(|settings| walkdir::WalkDir::new(home.join(settings)))
            .flatten()
            .map(|entry| entry.into_path());
        readable.extend(linked.chain([home.join("lib/jvm.cfg")]).filter(|path| path.is_symlink()));
        readable.extend(home.parent().filter(|parent| parent.ends_with("lib")).map(PathBuf::from));
    }
    let file = real.metadata()?;
    let identity = format!("{} {} {:?}", real.display(), file.len(), file.modified()?);
    Ok(Toolchain { program, home, readable, identity })
}

/// Never the whole folder: for `~/bin/g++` or `~/.local/bin/python3` it holds the user's files.
fn installed_parts(home: &Path) -> Vec<PathBuf> {
    const PARTS: [&str; 11] = [
        "bin",
        "lib",
        "lib64",
        "libexec",
        "include",
        "conf",
        "jre",
        "lib_pypy",
        "lib-python",
        "pyvenv.cfg",
        "build.txt",
    ];
    let is_part = |name: &str| PARTS.contains(&name) || name.ends_with("-linux-gnu");
    let entries = fs::read_dir(home).into_iter().flatten().flatten();
    let is_system = home == Path::new("/") || home == Path::new("/usr");
    entries
        .filter(|entry| !is_system && entry.file_name().to_str().is_some_and(is_part))
        .map(|entry| entry.path())
        .collect()
}

fn real_javac(on_path: &Path) -> Result<PathBuf> {
    let real = on_path.canonicalize()?;
    if real.with_file_name("../lib/modules").exists() {
        return Ok(real);
    }
    let settings =
        Command::new(on_path).args(["-J-XshowSettings:properties", "-version"]).output()?.stderr;
    let settings = String::from_utf8_lossy(&settings);
    let home = settings.lines().find_map(|line| line.trim().strip_prefix("java.home = "));
    let home = home.with_context(|| format!("{} does not work: {settings}", on_path.display()))?;
    // Java 8 names the runtime inside the JDK.
    Ok(Path::new(home.trim_end_matches("/jre")).join("bin/javac"))
}

/// conda and Homebrew put a wrapper script on the path.
fn real_kotlinc(wrapper: PathBuf) -> PathBuf {
    let wrapped = ["../libexec/kotlin/bin/kotlinc", "../libexec/bin/kotlinc"];
    wrapped
        .iter()
        .find_map(|path| wrapper.with_file_name(path).canonicalize().ok())
        .unwrap_or(wrapper)
}

fn ask(program: &Path, arguments: &[&str]) -> Result<PathBuf> {
    let answer = Command::new(program).args(arguments).stdin(Stdio::null()).output()?;
    let complaint = String::from_utf8_lossy(&answer.stderr);
    ensure!(answer.status.success(), "{} does not work: {}", program.display(), complaint.trim());
    Ok(String::from_utf8(answer.stdout)?.trim_end().into())
}
