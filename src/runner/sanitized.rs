//! Builds C and C++ under the address and undefined-behaviour sanitizers.

use std::fs;
use std::path::Path;

use anyhow::{Result, anyhow, ensure};

use super::build::{PROGRAM, compile_object, make_runnable};
use super::cache::Entry;
use super::commands::{Build, Commands};
use super::compiler::{Compiler, was_refused, words};
use super::source::Source;
use super::system::IS_LINUX;
use super::{CompileError, Limits, MEGABYTE, NoSanitizers, Settings, like_judge};

const FORKER: &str = include_str!("hosts/forker.c");

const SANITIZERS: [&str; 2] = ["-fsanitize=address,undefined", "-w"];
const CHECKS: [&str; 4] = ["-g1", "-fPIC", "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"];

/// Tried in order. Optimising hides faults, but some programs link only with it: those with a C
/// function that is only `inline`, or a C++ constant member that is never defined.
const LEVELS: [&[&str]; 3] = [&["-O0"], &["-O0", "-fgnu89-inline"], &["-O2"]];

const OPTIONS: [(&str, &str); 2] = [
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:allocator_may_return_null=1"),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
];

pub fn build(
    files: &[Source],
    settings: &Settings,
    limits: Limits,
    folder: &Path,
) -> Result<Build> {
    // MinGW's GCC has none, and finding that out would cost each hunt several builds.
    ensure!(!cfg!(windows), NoSanitizers);
    let roomy =
        Limits { time: limits.time * 10, memory: limits.memory * 2 + 512 * MEGABYTE, ..limits };
    let compiler = compiler_for(files, settings)?;
    let entry = match solution(&compiler, roomy) {
        Err(error) if error.is::<CompileError>() => {
            let is_missing =
                was_refused(ours("int main(void) { return 0; }", &compiler).map(drop))?;
            // As text, so that it is not taken for a fault of the program's.
            let failed = anyhow!("it builds, but under the sanitizers {error}");
            return Err(if is_missing { NoSanitizers.into() } else { failed });
        }
        built => built?,
    };
    let (program, library) = (entry.path.join(PROGRAM), entry.path.join("main.so"));
    let mut commands = Commands::new(&compiler, words![[program]], entry);
    commands.environment.extend(OPTIONS.map(|(name, value)| (name, value.into())));
    if !settings.always_fresh && library.exists() {
        match ours(FORKER, &compiler) {
            Ok(forker) => {
                commands.forker = Some(words![[forker.path.join(PROGRAM), library]]);
                commands.entries.push(forker);
            }
            // The user's flags may not suit it, and fresh processes will do.
            Err(error) if error.is::<CompileError>() => {}
            Err(error) => return Err(error),
        }
    }
    let mut build = commands.into_build(settings, roomy, folder);
    // A report of the server's is only a lead, so its lines are not looked up, which is slow.
    if let Some(forker) = &mut build.forker {
        let hasty =
            |(name, value)| (name, format!("{value}:symbolize=0:malloc_context_size=0").into());
        forker.environment.extend(OPTIONS.map(hasty));
    }
    build.host = build.forker.clone();
    Ok(build)
}

fn compiler_for<'a>(files: &'a [Source], settings: &'a Settings) -> Result<Compiler<'a>> {
    let mut compiler = Compiler::new(files, settings)?;
    // The judge's command has it, so users pass it. The sanitizers cannot work with it.
    compiler.flags.retain(|flag| flag != "-static" && flag != "--static");
    compiler.flags.extend(SANITIZERS.map(String::from));
    Ok(compiler)
}

/// The solution as a program and, where it links as one, as a library for the fork server.
fn solution(compiler: &Compiler, limits: Limits) -> Result<Entry> {
    let stack = like_judge::stack_option(limits, false);
    compiler.cached(&format!("{CHECKS:?} {LEVELS:?} {stack:?}"), |folder| {
        let link = |rest: &[&str]| {
            compiler.run(folder, words![&compiler.flags, CHECKS, ["main.o", "-lm"], &stack, rest])
        };
        let attempt = |level: &[&str]| {
            compile_object(compiler, folder, &[&CHECKS, level].concat())?;
            link(&["-o", PROGRAM])
        };
        let mut built = attempt(LEVELS[0]);
        for level in &LEVELS[1..] {
            if built.as_ref().is_err_and(|error| error.is::<CompileError>()) {
                built = attempt(level);
            }
        }
        built?;
        // macOS leaves the line numbers in `main.o`, and has no fork server.
        if IS_LINUX {
            // Solutions name their globals `index` or `time`, and must not get the C library's.
            was_refused(link(&["-shared", "-Wl,-Bsymbolic", "-o", "main.so"]))?;
            fs::remove_file(folder.join("main.o"))?;
        }
        make_runnable(folder)
    })
}

/// A program of our own, with the same compiler and sanitizers as the solution.
fn ours(text: &str, like: &Compiler) -> Result<Entry> {
    let source = Source::new(like.source.language, "boardfuzz".into(), text.as_bytes());
    let compiler = compiler_for(std::slice::from_ref(&source), like.settings)?;
    compiler.cached("ours", |folder| {
        // Libraries that only the solution needs are still best loaded once.
        let libraries: &[_] = if IS_LINUX { &["-Wl,--no-as-needed", "-lm", "-ldl"] } else { &[] };
        compiler.run(
            folder,
            words![&compiler.flags, [&source.copy_name], libraries, ["-o", PROGRAM]],
        )?;
        make_runnable(folder)
    })
}
