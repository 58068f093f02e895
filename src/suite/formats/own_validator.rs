//! A problem's own validator, with the `build` and `run` scripts by which judges' tools start it.
//! The source stays as it is, and `run` turns its exit code into 42 or 43.

use anyhow::{Result, bail};

use crate::runner::language::{CPP, Kind};
use crate::runner::source::Source;
use crate::shell;

const FOLDER: &str = "input_validators/own";

/// BAPCtools caps the address space, of which a JVM would reserve gigabytes.
const SMALL_JVM: &str = "-XX:+UseSerialGC -Xmx512m -XX:CompressedClassSpaceSize=128m";

pub fn files(source: &Source) -> Result<[(String, String); 3]> {
    let (name, (build, run)) = (&source.copy_name, commands(source)?);
    let start = "#!/bin/sh\nset -e\nexport MALLOC_ARENA_MAX=2\ncd \"$(dirname \"$0\")\"";
    let verdict = "case $code in 0 | 42) exit 42 ;; *) exit 43 ;; esac";
    Ok([
        (format!("{FOLDER}/{name}"), source.text.clone()),
        (format!("{FOLDER}/build"), format!("{start}\n{build}\n")),
        (format!("{FOLDER}/run"), format!("{start}\ncode=0\n{run} || code=$?\n{verdict}\n")),
    ])
}

pub fn is_script(path: &str) -> bool {
    matches!(path.strip_prefix(FOLDER), Some("/build" | "/run"))
}

fn commands(source: &Source) -> Result<(String, String)> {
    let flags = source.language.flags.join(" ");
    let [name, class] = [&source.copy_name, &source.main_class].map(|word| shell::command(&[word]));
    let java = |path| format!("java {SMALL_JVM} -Xss64m -Dfile.encoding=UTF-8 -cp {path} {class}");
    let compiler_jvm = SMALL_JVM.replace("-X", "-J-X");
    let as_cpp = format!("g++ {} -x c++ {name} -o main", CPP.flags.join(" "));
    Ok(match source.language.kind {
        // C++ is often saved as `.c` or `.C`.
        Kind::Native if source.language.name == "c" => {
            (format!("gcc {flags} {name} -lm -o main || {as_cpp}"), "./main".into())
        }
        Kind::Native => (as_cpp, "./main".into()),
        Kind::Rust => (format!("rustc --edition=2021 {flags} {name} -o main"), "./main".into()),
        Kind::Java => (format!("javac {compiler_jvm} -encoding UTF-8 -d . ./{name}"), java(".")),
        Kind::Kotlin => (
            format!("kotlinc {compiler_jvm} {name} -include-runtime -d main.jar"),
            java("main.jar"),
        ),
        Kind::Python => (format!("python3 -m py_compile {name}"), format!("python3 {name}")),
        Kind::Node => (format!("node --check {name}"), format!("node {name}")),
        Kind::Executable => bail!(
            "a package carries the validator's source, and {} is an executable: name its source \
             file in problem.toml",
            source.name
        ),
    })
}
