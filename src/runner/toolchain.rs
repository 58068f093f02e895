//! Finds the real program behind a compiler's name, and the folders that it needs.

use std::collections::HashMap;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{LazyLock, Mutex};

use anyhow::{Context, Result, anyhow, ensure};

use super::language::{Kind, Language};
use super::launch::Environment;

#[derive(Clone)]
pub struct Toolchain {
    pub program: PathBuf,
    /// Where it is installed, with links followed.
    pub home: PathBuf,
    pub readable: Vec<PathBuf>,
    pub environment: Environment,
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
    let on_path = names.iter().flat_map(|name| which::which_all(name).into_iter().flatten());
    let on_path = on_path.filter(|path| !real(path).ends_with("ccache"));
    // What Windows keeps there is most often a stub that only advertises the Store, and never answers.
    let (aliases, programs): (Vec<_>, Vec<_>) =
        on_path.partition(|path| path.parent().is_some_and(|it| it.ends_with("WindowsApps")));
    let mut failure = None;
    for path in &programs {
        match installed_at(language, std::path::absolute(path)?) {
            Err(error) => failure = failure.or(Some(error)),
            found => return found,
        }
    }
    let missing = || anyhow!("`{}` was not found: install {}", names[0], language.install);
    let from_store = aliases.into_iter().find_map(|path| installed_at(language, path).ok());
    from_store.ok_or_else(|| failure.unwrap_or_else(missing))
}

/// With links followed, except the Store's, which cannot be.
fn real(path: &Path) -> PathBuf {
    dunce::canonicalize(path).unwrap_or(path.into())
}

fn installed_at(language: &Language, on_path: PathBuf) -> Result<Toolchain> {
    let mut environment = Environment::new();
    let program = match language.kind {
        Kind::Python => real_python(&on_path, &mut environment)?,
        Kind::Node => ask(&on_path, &["-p", "process.execPath"])?,
        Kind::Rust => tool_in(&ask(&on_path, &["--print", "sysroot"])?, "rustc"),
        Kind::Java => real_javac(&on_path)?,
        Kind::Kotlin => real_kotlinc(real(&on_path)),
        Kind::Native | Kind::Executable => on_path,
    };
    let real = real(&program);
    let file =
        real.symlink_metadata().with_context(|| format!("cannot find {}", real.display()))?;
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
    let identity = format!("{} {} {:?}", real.display(), file.len(), file.modified()?);
    Ok(Toolchain { program, home, readable, environment, identity })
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

pub fn tool_in(home: &Path, name: &str) -> PathBuf {
    home.join("bin").join(format!("{name}{EXE_SUFFIX}"))
}

fn real_python(on_path: &Path, environment: &mut Environment) -> Result<PathBuf> {
    let ask_for = |path: &str| {
        let script = format!("import os, sys; sys.stdout.buffer.write(os.fsencode({path}))");
        ask(on_path, &["-I", "-c", &script])
    };
    let program = ask_for("sys.executable")?;
    // On Windows, a virtual environment's program starts the real one as a child, whose memory we
    // would not see. `multiprocessing` goes round it in the same way.
    if cfg!(windows) && program.with_file_name("../pyvenv.cfg").exists() {
        environment.insert("__PYVENV_LAUNCHER__", program.into());
        return ask_for("sys._base_executable");
    }
    Ok(program)
}

fn real_javac(on_path: &Path) -> Result<PathBuf> {
    let real = real(on_path);
    if real.with_file_name("../lib/modules").exists() {
        return Ok(real);
    }
    let encodings = ["file", "stderr", "sun.stderr"].map(|it| format!("-J-D{it}.encoding=UTF-8"));
    let question = ["-J-XshowSettings:properties", "-version"];
    let settings = Command::new(on_path).args(encodings).args(question).output()?.stderr;
    let settings = String::from_utf8_lossy(&settings);
    let home = settings.lines().find_map(|line| line.trim().strip_prefix("java.home = "));
    let home = home.with_context(|| format!("{} does not work: {settings}", on_path.display()))?;
    // Java 8 names the runtime inside the JDK.
    Ok(tool_in(home.trim_end_matches("/jre").trim_end_matches("\\jre").as_ref(), "javac"))
}

/// conda and Homebrew put a wrapper script on the path.
fn real_kotlinc(wrapper: PathBuf) -> PathBuf {
    let wrapped = ["../libexec/kotlin/bin/kotlinc", "../libexec/bin/kotlinc"];
    wrapped
        .iter()
        .find_map(|path| dunce::canonicalize(wrapper.with_file_name(path)).ok())
        .unwrap_or(wrapper)
}

fn ask(program: &Path, arguments: &[&str]) -> Result<PathBuf> {
    let answer = Command::new(program).args(arguments).stdin(Stdio::null()).output()?;
    let complaint = String::from_utf8_lossy(&answer.stderr);
    ensure!(answer.status.success(), "{} does not work: {}", program.display(), complaint.trim());
    Ok(String::from_utf8(answer.stdout)?.trim_end().into())
}
