//! The validators of input and output. A problem's own programs stay as they are, beside the
//! `build` and `run` scripts by which judges' tools start them and get their 42 or 43.

use anyhow::{Result, ensure};

use super::{Tree, Version};
use crate::model::Problem;
use crate::runner::language::{CPP, Kind};
use crate::runner::source::Source;
use crate::shell;
use crate::suite::formats::program::Carried;
use crate::suite::subtasks;

/// BAPCtools caps the address space, of which a JVM would reserve gigabytes.
const SMALL_JVM: &str = "-XX:+UseSerialGC -Xmx512m -XX:CompressedClassSpaceSize=128m";

const START: &str = "export MALLOC_ARENA_MAX=2\nhere=$(dirname \"$0\")";

const VALIDATE: &str = "PROGRAM || code=$?
case $code in 0 | 42) exit 42 ;; *) exit 43 ;; esac";

/// The judge passes the input, the answer and a folder for feedback. The output is on standard input.
const CHECK: &str = r#"cat > "$3/output"
PROGRAM "$1" "$3/output" "$2" < /dev/null > "$3/judgemessage.txt" 2>&1 || code=$?
rm "$3/output"
case $code in 0) exit 42 ;; 1 | 2) exit 43 ;; *) exit 1 ;; esac"#;

/// A group passes its name.
const VALIDATE_SUBTASK: &str = r#"case $1 in subtask*) exec python3 "$(dirname "$0")/$1.py" ;; esac
exit 42"#;

pub fn add(tree: &mut Tree, version: Version, problem: &Problem) -> Result<()> {
    let own = problem.own.as_ref().and_then(|own| own.validator.as_ref());
    ensure!(
        problem.inputs.shape.is_some() || own.is_some(),
        "a package needs an input validator: add [[input]] tables, or a `validator`"
    );
    let mut add_tables = |path: String, problem: &Problem| {
        problem.inputs.shape.iter().for_each(|shape| tree.add(&path, shape.python_validator()));
    };
    add_tables("input_validators/validate.py".into(), problem);
    for (place, subtask) in problem.subtasks.iter().enumerate() {
        let name = subtasks::folder(problem, place);
        add_tables(format!("input_validators/subtasks/{name}.py"), &subtask.problem);
    }
    if !problem.subtasks.is_empty() {
        tree.add_script("input_validators/subtasks/build".into(), "true");
        tree.add_script("input_validators/subtasks/run".into(), VALIDATE_SUBTASK);
    }
    if let Some(path) = own {
        let validator = Carried::own(problem, "validator", path)?;
        add_program(tree, "input_validators/own", &validator, VALIDATE);
    }
    if let Some(checker) = Carried::checker(problem)? {
        let folder = match version {
            Version::Legacy => "output_validators/checker",
            Version::Of2025 => "output_validator",
        };
        add_program(tree, folder, &checker, CHECK);
    }
    Ok(())
}

fn add_program(tree: &mut Tree, folder: &str, program: &Carried, script: &str) {
    program.files(folder).for_each(|(path, bytes)| tree.add(path, bytes));
    let (build, run) = commands(&program.source);
    tree.add_script(format!("{folder}/build"), &format!("{START}\ncd \"$here\"\n{build}"));
    let script = script.replace("PROGRAM", &run);
    tree.add_script(format!("{folder}/run"), &format!("{START}\ncode=0\n{script}"));
}

/// The first is run in the program's folder, and the second anywhere.
fn commands(source: &Source) -> (String, String) {
    let flags = source.language.flags.join(" ");
    let [name, class] = [&source.copy_name, &source.main_class].map(|word| shell::posix(&[word]));
    let java = |path| {
        format!("java {SMALL_JVM} -Xss64m -Dfile.encoding=UTF-8 -cp \"$here\"/{path} {class}")
    };
    let compiler_jvm = SMALL_JVM.replace("-X", "-J-X");
    let as_cpp = format!("g++ {} -x c++ {name} -o main", CPP.flags.join(" "));
    let built = "\"$here\"/main".into();
    match source.language.kind {
        // C++ is often saved as `.c` or `.C`.
        Kind::Native if source.language.name == "c" => {
            (format!("gcc {flags} {name} -lm -o main || {as_cpp}"), built)
        }
        Kind::Native | Kind::Executable => (as_cpp, built),
        Kind::Rust => (format!("rustc --edition=2021 {flags} {name} -o main"), built),
        Kind::Java => (format!("javac {compiler_jvm} -encoding UTF-8 -d . ./*.java"), java(".")),
        Kind::Kotlin => (
            format!("kotlinc {compiler_jvm} ./*.kt -include-runtime -d main.jar"),
            java("main.jar"),
        ),
        Kind::Python => {
            (format!("python3 -m py_compile {name}"), format!("python3 -B \"$here\"/{name}"))
        }
        Kind::Node => (format!("node --check {name}"), format!("node \"$here\"/{name}")),
    }
}
