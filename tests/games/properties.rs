//! The fuzz targets' checks on their seeds, and faults planted to show that they can fail.

use std::fs;

use boardfuzz::internal::{Layout, checks, problem, problems, random};
use rand::RngExt;

fn files(folder: &str) -> Vec<std::path::PathBuf> {
    let entries = fs::read_dir(format!("{}/{folder}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    entries.map(|entry| entry.unwrap().path()).collect()
}

#[test]
fn each_example_problem_generates_and_shrinks() {
    for folder in files("examples/problems") {
        let text = fs::read_to_string(folder.join("problem.toml")).unwrap();
        assert_eq!(checks::problem_file(&text).unwrap(), 3, "{folder:?}");
    }
}

#[test]
fn the_parsers_seeds_pass_their_fuzz_targets() {
    for file in files("corpus/parsers/problem_file") {
        checks::problem_file(&fs::read_to_string(file).unwrap()).unwrap();
    }
    for file in files("corpus/parsers/replies") {
        checks::replies(&fs::read(file).unwrap()).unwrap();
    }
    for file in files("corpus/parsers/comparison") {
        checks::comparison(&fs::read(file).unwrap()).unwrap();
    }
}

#[test]
fn random_bytes_stand_for_legal_games_of_every_problem() {
    let rng = &mut random::stream(1, 0);
    for problem in problems() {
        let mut decoded = (0..100).filter_map(|length| {
            checks::decode(
                &problem.inputs,
                &(0..length).map(|_| rng.random::<u8>()).collect::<Vec<_>>(),
            )
        });
        for _ in 0..3 {
            let test = decoded.next().unwrap_or_else(|| panic!("{}", problem.id));
            checks::is_legal(&problem.inputs, &test).unwrap();
        }
    }
}

#[test]
fn the_reader_check_fails_on_a_reader_that_misreads() {
    let problem = problem("23288").unwrap();
    let misread = |_: &[u8], _| problem.parse(b"2 2 1\n1 1\n1 1\n", Layout::Strict).ok();
    for moves in ["5", "10", "-1"] {
        let file = format!("2 2 {moves}\n1 1\n1 1\n");
        let violation = checks::reader(&problem.inputs, file.as_bytes(), misread).unwrap_err();
        assert_eq!(violation.what, "its values were misread");
    }
}
