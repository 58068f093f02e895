//! How Java and Kotlin are built and started.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};

use super::cache::Entry;
use super::commands::Commands;
use super::compiler::{Compiler, words};
use super::language::{JAVA, Kind};
use super::source::Source;
use super::{CompileError, Limits, MEGABYTE, Settings, toolchain};

const JAVA_HOST: &str = include_str!("hosts/BoardfuzzHost.java");

/// The JVM logs its own warnings to standard output unless told not to, and outside Linux it takes
/// its encoding and its decimal point from the system.
const JVM_FLAGS: [&str; 9] = [
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-Xlog:disable",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
    "-Duser.language=en",
    "-Duser.country=US",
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

pub fn build(mut compiler: Compiler, limits: Limits) -> Result<Commands> {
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
        compiler.environment.insert("JAVA_HOME", javac.toolchain.home.clone().into());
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
            [toolchain::tool_in(&javac.toolchain.home, "java")],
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
