//! How each kind of language is built and started.

use std::ffi::OsString;
use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};

use super::cache::Entry;
use super::compiler::{self, Compiler, words};
use super::sandbox::Role;
use super::spawn::Launch;
use super::syscalls;
use crate::runner::language::{JAVA, Kind};
use crate::runner::source::Source;
use crate::runner::{CompileError, Limits, MEGABYTE, Settings};

const C_HOST: &str = include_str!("../hosts/host.c");
const JAVA_HOST: &str = include_str!("../hosts/BoardfuzzHost.java");
const PYTHON_HOSTS: [(&str, &str); 3] = [
    ("boardfuzz_protocol.py", include_str!("../hosts/boardfuzz_protocol.py")),
    ("forker.py", include_str!("../hosts/forker.py")),
    ("host.py", include_str!("../hosts/host.py")),
];

pub struct Build {
    pub fresh: Launch,
    pub host: Option<Launch>,
    /// A host that forks for each test.
    pub forker: Option<Launch>,
    _in_use: Vec<Entry>,
}

/// The command lines of a built program, and what they read.
#[derive(Default)]
pub struct Commands {
    pub fresh: Vec<OsString>,
    pub host: Option<Vec<OsString>>,
    /// Without its last argument, the filter for its children.
    pub forker: Option<Vec<OsString>>,
    pub environment: Vec<OsString>,
    pub readable: Vec<PathBuf>,
    pub entries: Vec<Entry>,
}

pub fn plain(
    files: &[Source],
    settings: &Settings,
    limits: Limits,
    folder: &Path,
) -> Result<Build> {
    let compiler = || Compiler::new(files, settings);
    let commands = match files[0].language.kind {
        Kind::Executable => executable(&files[0])?,
        Kind::Native => native(&compiler()?)?,
        Kind::Rust => rust(&compiler()?)?,
        Kind::Java | Kind::Kotlin => jvm(compiler()?, limits)?,
        Kind::Python => python(&compiler()?)?,
        Kind::Node => node(&compiler()?, limits)?,
    };
    Ok(commands.into_build(settings, limits, folder))
}

impl Commands {
    pub fn new(compiler: &Compiler, fresh: Vec<OsString>, entry: Entry) -> Self {
        let (environment, readable) =
            (compiler.environment.clone(), compiler.toolchain.readable.clone());
        Self { fresh, host: None, forker: None, environment, readable, entries: vec![entry] }
    }

    pub fn into_build(mut self, settings: &Settings, limits: Limits, folder: &Path) -> Build {
        self.readable.extend(self.entries.iter().map(|entry| entry.path.clone()));
        let fresh = Launch {
            arguments: self.fresh,
            environment: self.environment,
            folder: folder.into(),
            role: Role::Solution,
            is_traced: false,
            limits,
            sandbox: compiler::sandbox(settings, &self.readable, None),
        };
        // A slow test is only a lead, so a host need not wait out the whole limit. Its files hold
        // a batch of inputs and outputs, and not one.
        let time = (limits.time / 4).max(Duration::from_millis(100)).min(limits.time);
        let limits = Limits { time, output: limits.output.max(32 * MEGABYTE), ..limits };
        let host = self.host.map(|arguments| Launch {
            arguments,
            role: Role::Host,
            limits,
            ..fresh.clone()
        });
        let filter = if settings.unconfined { String::new() } else { syscalls::filter_for_forks() };
        let forker = self.forker.map(|arguments| Launch {
            arguments: words![arguments, [filter]],
            role: Role::Forker,
            limits,
            ..fresh.clone()
        });
        Build { fresh, host, forker, _in_use: self.entries }
    }
}

fn executable(source: &Source) -> Result<Commands> {
    let path = source.path.as_ref().context("an executable needs a file")?.canonicalize()?;
    ensure!(
        path.metadata()?.permissions().mode() & 0o111 != 0,
        "it is not executable, and its extension names no language (--language names one)"
    );
    let environment = compiler::environment(None);
    Ok(Commands {
        fresh: words![[&path]],
        environment,
        readable: vec![path],
        ..Commands::default()
    })
}

/// A confined linker cannot set the mode itself.
pub fn make_runnable(folder: &Path) -> Result<()> {
    Ok(fs::set_permissions(folder.join("main"), Permissions::from_mode(0o755))?)
}

fn native(compiler: &Compiler) -> Result<Commands> {
    let entry = compiler.cached(C_HOST, |folder| {
        let run = |rest: &[&str]| compiler.run(folder, words![&compiler.flags, ["-w"], rest]);
        run(&["-pipe", "-c", &compiler.source.copy_name, "-o", "main.o"])?;
        fs::write(folder.join("host.c"), C_HOST)?;
        let may_use_stdio = compiler.files.len() > 1 || compiler.source.may_use_stdio();
        let stdio = format!("-DMAY_USE_STDIO={}", u8::from(may_use_stdio));
        let hosted =
            run(&[&stdio, "host.c", "main.o", "-static", "-lm", "-Wl,--wrap=_exit", "-o", "main"]);
        if compiler::was_refused(hosted)? {
            // There are no static libraries, or the program has a name that the host needs.
            fs::remove_file(folder.join("host.c"))?;
            run(&["main.o", "-lm", "-o", "main"])?;
        }
        fs::remove_file(folder.join("main.o"))?;
        make_runnable(folder)
    })?;
    let program = entry.path.join("main");
    let host = entry.path.join("host.c").exists().then(|| words![[&program], ["--boardfuzz-host"]]);
    Ok(Commands { host, ..Commands::new(compiler, words![[program]], entry) })
}

fn rust(compiler: &Compiler) -> Result<Commands> {
    let has_edition = compiler.flags.iter().any(|flag| flag.starts_with("--edition"));
    let edition = (!has_edition).then_some("--edition=2021");
    let entry = compiler.cached("", |folder| {
        compiler.run(
            folder,
            words![
                edition,
                &compiler.flags,
                ["-Awarnings", "-Cstrip=debuginfo", "main.rs", "-o", "main"]
            ],
        )?;
        make_runnable(folder)
    })?;
    Ok(Commands::new(compiler, words![[entry.path.join("main")]], entry))
}

fn python(compiler: &Compiler) -> Result<Commands> {
    const CHECK: &str = "import sys; sys.tracebacklimit = 0\n\
        for name in sys.argv[1:]: compile(open(name, 'rb').read(), name, 'exec')";
    // Apart, so that the program's modules and ours cannot be taken for each other.
    const HOSTS: &str = "boardfuzz-hosts";
    let entry = compiler.cached(&format!("{PYTHON_HOSTS:?}"), |folder| {
        crate::files::write_folder(&folder.join(HOSTS), &[], &PYTHON_HOSTS)?;
        let names = compiler.files.iter().map(|file| &file.copy_name);
        compiler.run(folder, words![["-S", "-c", CHECK], names])
    })?;
    let interpreter = words![[&compiler.toolchain.program], ["-B"], &compiler.flags];
    let script = entry.path.join("main.py");
    let [host, forker] = ["host.py", "forker.py"]
        .map(|name| Some(words![&interpreter, [&entry.path.join(HOSTS).join(name), &script]]));
    Ok(Commands { host, forker, ..Commands::new(compiler, words![interpreter, [script]], entry) })
}

fn node(compiler: &Compiler, limits: Limits) -> Result<Commands> {
    let script = &compiler.source.copy_name;
    let entry = compiler.cached("", |folder| {
        // Stops Node.js from looking for one in the folders above.
        fs::write(folder.join("package.json"), "{}")?;
        compiler.run(folder, words![["--check", script]])
    })?;
    let sizes = [
        // V8 keeps the stack's size in bytes in an `int`.
        format!("--stack-size={}", limits.memory.min(2000 * MEGABYTE) / 1024),
        format!("--max-old-space-size={}", limits.memory / MEGABYTE),
    ];
    let fresh =
        words![[&compiler.toolchain.program], sizes, &compiler.flags, [entry.path.join(script)]];
    Ok(Commands::new(compiler, fresh, entry))
}

/// The JVM logs its own warnings to standard output unless told not to.
const JVM_FLAGS: [&str; 5] = [
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-Xlog:disable",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-Dfile.encoding=UTF-8",
];

/// Short runs are over before the optimising compiler pays for itself.
const QUICK_JIT: &str = "-XX:TieredStopAtLevel=1";

/// One array must fit in the old generation, so that gets all that the JVM itself leaves of the
/// limit. It grows in small steps, so that garbage is collected before it can break the limit.
fn heap_flags(limits: Limits) -> [String; 4] {
    const OWN_MB: u64 = 24;
    let limit_mb = limits.memory / MEGABYTE;
    let (young, old) = ((limit_mb / 16).max(8), limit_mb.saturating_sub(OWN_MB).max(16));
    [
        "-Xms16m".into(),
        format!("-Xmx{}m", young + old),
        format!("-XX:MaxNewSize={young}m"),
        "-XX:MinHeapFreeRatio=20".into(),
    ]
}

fn compile_classes(compiler: &Compiler) -> Result<Entry> {
    let jvm_flags = JVM_FLAGS
        .iter()
        .chain(&[QUICK_JIT, "-Xmx1g", "-Xms64m", "-Djava.io.tmpdir=."])
        .map(|flag| format!("-J{flag}"));
    let own_flags = (compiler.source.language.kind == Kind::Java).then_some([
        "-encoding",
        "UTF-8",
        "-proc:none",
    ]);
    compiler.cached("", |folder| {
        fs::create_dir(folder.join("classes"))?;
        let names = compiler.files.iter().map(|file| format!("./{}", file.copy_name));
        let output = words![["-nowarn", "-d", "classes"], names];
        compiler.run(
            folder,
            words![jvm_flags, own_flags.into_iter().flatten(), &compiler.flags, output],
        )
    })
}

fn jvm(mut compiler: Compiler, limits: Limits) -> Result<Commands> {
    let source = compiler.source;
    let host_source = Source::new(&JAVA, "BoardfuzzHost.java".into(), JAVA_HOST.as_bytes());
    let java_settings = match source.language.kind {
        Kind::Java => Settings { flags: Vec::new(), ..compiler.settings.clone() },
        _ => Settings { unconfined: compiler.settings.unconfined, ..Settings::default() },
    };
    let javac = Compiler::new(std::slice::from_ref(&host_source), &java_settings)?;
    let mut libraries = Vec::new();
    if source.language.kind == Kind::Kotlin {
        libraries.push(compiler.toolchain.home.join("lib/kotlin-stdlib.jar"));
        compiler.environment.push(format!("JAVA_HOME={}", javac.toolchain.home.display()).into());
        compiler.toolchain.readable.extend(javac.toolchain.readable.clone());
    }
    let entry = compile_classes(&compiler)?;
    if source.language.kind == Kind::Java && !compiler.files.iter().any(Source::has_java_main) {
        let advice =
            "has no main method: add `public static void main(String[] args)` to its class";
        return Err(CompileError(format!("{} {advice}", source.name)).into());
    }
    let classes = entry.path.join("classes");

    let heap = heap_flags(limits);
    let java = |flags: &[&str], classes: &Path, class: &str| -> Result<_> {
        let path = std::env::join_paths(libraries.iter().map(PathBuf::as_path).chain([classes]));
        let path = path.context("the build cache's path cannot be a Java class path")?;
        Ok(words![
            [javac.toolchain.home.join("bin/java")],
            JVM_FLAGS,
            ["-Xss512m", "-DONLINE_JUDGE=1", "-DBOJ=1"],
            &heap,
            flags,
            ["-cp"],
            [path],
            [class]
        ])
    };
    let mut commands = Commands::new(&compiler, java(&[], &classes, &source.main_class)?, entry);
    if compiler.settings.always_fresh {
        return Ok(commands);
    }
    let host = compile_classes(&javac).map_err(|error| anyhow!("the warm host: {error:#}"))?;
    // The classes have just come from the compiler, and would be verified for every test.
    let flags =
        [QUICK_JIT, "-XX:+UnlockDiagnosticVMOptions", "-XX:-BytecodeVerificationRemote", "-Xmn8m"];
    let start = java(&flags, &host.path.join("classes"), &host_source.main_class)?;
    commands.host = Some(words![start, [classes], [&source.main_class]]);
    commands.entries.push(host);
    Ok(commands)
}
