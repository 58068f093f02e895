//! How each kind of language is built and started.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::commands::{Build, Commands};
use super::compiler::{self, Compiler, words};
use super::language::Kind;
use super::source::Source;
use super::system::IS_LINUX;
use super::{Limits, MEGABYTE, Settings, jvm, like_judge};
use crate::files;

const C_HOST: &str = include_str!("hosts/host.c");
const ALL_HEADERS: &str = include_str!("hosts/stdc++.h");
const NODE_PRELUDE: &str = include_str!("hosts/as_linux.js");
const PYTHON_HOSTS: [(&str, &str); 4] = [
    ("boardfuzz_protocol.py", include_str!("hosts/boardfuzz_protocol.py")),
    ("deep.py", include_str!("hosts/deep.py")),
    ("forker.py", include_str!("hosts/forker.py")),
    ("host.py", include_str!("hosts/host.py")),
];

/// What a compiler makes.
pub const PROGRAM: &str = if cfg!(windows) { "main.exe" } else { "main" };

pub fn plain(
    files: &[Source],
    settings: &Settings,
    limits: Limits,
    folder: &Path,
) -> Result<Build> {
    let compiler = || Compiler::new(files, settings);
    let commands = match files[0].language.kind {
        Kind::Executable => executable(&files[0])?,
        Kind::Native => native(&compiler()?, limits)?,
        Kind::Rust => rust(&compiler()?, limits)?,
        Kind::Java | Kind::Kotlin => jvm::build(compiler()?, limits)?,
        Kind::Python => python(&compiler()?)?,
        Kind::Node => node(&compiler()?, limits)?,
    };
    Ok(commands.into_build(settings, limits, folder))
}

fn executable(source: &Source) -> Result<Commands> {
    let path = dunce::canonicalize(source.path.as_ref().context("an executable needs a file")?)?;
    let is_executable = match cfg!(windows) {
        true => path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("exe")),
        false => files::mode(&path)? & 0o111 != 0,
    };
    ensure!(
        is_executable,
        "it is not executable, and its extension names no language (--language names one)"
    );
    Ok(Commands {
        fresh: words![[&path]],
        environment: like_judge::environment(None),
        readable: vec![path],
        ..Commands::default()
    })
}

/// A confined linker cannot set the mode itself.
pub fn make_runnable(folder: &Path) -> Result<()> {
    Ok(files::set_mode(&folder.join(PROGRAM), 0o755)?)
}

/// Compiles C or C++ to `main.o`.
pub fn compile_object(compiler: &Compiler, folder: &Path, flags: &[&str]) -> Result<()> {
    // Searched last, so that the real one is used where there is one.
    const STAND_INS: &str = "boardfuzz-include";
    let stand_ins = folder.join(STAND_INS);
    if !stand_ins.exists() {
        files::write_folder(&stand_ins, &[], &[("bits/stdc++.h", ALL_HEADERS)])?;
    }
    let rest = ["-idirafter", STAND_INS, "-pipe", "-c", &compiler.source.copy_name, "-o", "main.o"];
    compiler.run(folder, words![&compiler.flags, like_judge::NATIVE_FLAGS, flags, rest])
}

fn native(compiler: &Compiler, limits: Limits) -> Result<Commands> {
    let stack = like_judge::stack_option(limits, false);
    let entry = compiler.cached(&format!("{C_HOST} {ALL_HEADERS} {stack:?}"), |folder| {
        compile_object(compiler, folder, &["-w"])?;
        let link = |parts: &[&str]| {
            let rest = words![like_judge::NATIVE_FLAGS, &stack, ["-w", "-lm", "-o", PROGRAM]];
            compiler.run(folder, words![&compiler.flags, parts, rest])
        };
        fs::write(folder.join("host.c"), C_HOST)?;
        let may_use_stdio = compiler.files.len() > 1 || compiler.source.may_use_stdio();
        let stdio = format!("-DMAY_USE_STDIO={}", u8::from(may_use_stdio));
        let hosted = || link(&[&stdio, "host.c", "main.o", "-static", "-Wl,--wrap=_exit"]);
        // There may be no static libraries, or the program may have a name that the host needs.
        if !IS_LINUX || compiler::was_refused(hosted())? {
            fs::remove_file(folder.join("host.c"))?;
            link(&["main.o"])?;
        }
        fs::remove_file(folder.join("main.o"))?;
        make_runnable(folder)
    })?;
    let program = entry.path.join(PROGRAM);
    let host = entry.path.join("host.c").exists().then(|| words![[&program], ["--boardfuzz-host"]]);
    Ok(Commands { host, ..Commands::new(compiler, words![[program]], entry) })
}

fn rust(compiler: &Compiler, limits: Limits) -> Result<Commands> {
    let has_edition = compiler.flags.iter().any(|flag| flag.starts_with("--edition"));
    let edition = (!has_edition).then_some("--edition=2021");
    let is_gnu = compiler.toolchain.home.to_string_lossy().contains("-windows-gnu");
    let stack = like_judge::stack_option(limits, !is_gnu).map(|it| format!("-Clink-arg={it}"));
    let entry = compiler.cached(&format!("{stack:?}"), |folder| {
        let rest = ["-Awarnings", "-Cstrip=debuginfo", "main.rs", "-o", PROGRAM];
        compiler.run(folder, words![edition, &stack, &compiler.flags, rest])?;
        make_runnable(folder)
    })?;
    Ok(Commands::new(compiler, words![[entry.path.join(PROGRAM)]], entry))
}

fn python(compiler: &Compiler) -> Result<Commands> {
    const CHECK: &str = "import sys; sys.tracebacklimit = 0\n\
        for name in sys.argv[1:]: compile(open(name, 'rb').read(), name, 'exec')";
    // Apart, so that the program's modules and ours cannot be taken for each other.
    const HOSTS: &str = "boardfuzz-hosts";
    let entry = compiler.cached(&format!("{PYTHON_HOSTS:?}"), |folder| {
        files::write_folder(&folder.join(HOSTS), &[], &PYTHON_HOSTS)?;
        let names = compiler.files.iter().map(|file| &file.copy_name);
        compiler.run(folder, words![["-S", "-c", CHECK], names])
    })?;
    // Within the usual limit on recursion, any stack will do.
    let goes_deep = compiler.files.iter().any(|file| file.text.contains("setrecursionlimit"));
    let deep = (goes_deep && !IS_LINUX).then(|| entry.path.join(HOSTS).join("deep.py"));
    let interpreter = words![[&compiler.toolchain.program], ["-B"], &compiler.flags, deep];
    let script = entry.path.join("main.py");
    let [host, forker] = ["host.py", "forker.py"]
        .map(|name| Some(words![&interpreter, [&entry.path.join(HOSTS).join(name), &script]]));
    Ok(Commands { host, forker, ..Commands::new(compiler, words![interpreter, [script]], entry) })
}

fn node(compiler: &Compiler, limits: Limits) -> Result<Commands> {
    let script = &compiler.source.copy_name;
    let entry = compiler.cached(NODE_PRELUDE, |folder| {
        fs::write(folder.join("as_linux.js"), NODE_PRELUDE)?;
        // Stops Node.js from looking for one in the folders above.
        fs::write(folder.join("package.json"), "{}")?;
        compiler.run(folder, words![["--check", script]])
    })?;
    let sizes = [
        // V8 keeps the stack's size in bytes in an `int`.
        format!("--stack-size={}", limits.memory.min(2000 * MEGABYTE) / 1024),
        format!("--max-old-space-size={}", limits.memory / MEGABYTE),
    ];
    let prelude = (!IS_LINUX).then(|| [PathBuf::from("--require"), entry.path.join("as_linux.js")]);
    let flags = words![sizes, prelude.into_iter().flatten(), &compiler.flags];
    let fresh = words![[&compiler.toolchain.program], flags, [entry.path.join(script)]];
    Ok(Commands::new(compiler, fresh, entry))
}
