//! The fuzz targets' checks, on the corpus and on seeded noise.

use std::fs;

use boardfuzz::internal::reader::Layout;
use boardfuzz::internal::{bytes, checks, problem, problems, random};
use rand::RngExt;

#[test]
fn the_corpus_passes_the_fuzz_targets() {
    for problem in problems() {
        for (number, test) in problem.opening().iter().chain(&problem.rare_tests()).enumerate() {
            let encoded = bytes::encode(&problem, test).unwrap();
            assert_eq!(bytes::decode(&problem, &encoded).unwrap().text(), test.text());
            checks::reader(&problem, test.text().as_bytes()).unwrap();
            checks::cores(&problem, &encoded).unwrap();
            if number % 10 == 0 {
                checks::edits(&problem, &encoded).unwrap();
            }
        }
    }
}

#[test]
fn the_parsers_seeds_pass_their_fuzz_targets() {
    let files = |folder: &str| {
        let entries = fs::read_dir(format!("{}/{folder}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        entries.map(|entry| entry.unwrap().path()).collect::<Vec<_>>()
    };
    for folder in files("examples/problems") {
        checks::problem_file(&fs::read_to_string(folder.join("problem.toml")).unwrap()).unwrap();
    }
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
fn any_bytes_are_a_legal_game_even_when_they_run_out() {
    let rng = &mut random::stream(1, 0);
    for problem in problems() {
        for length in 0..60 {
            checks::cores(&problem, &vec![0; length]).unwrap();
            checks::cores(&problem, &(0..length * 4).map(|_| rng.random()).collect::<Vec<u8>>())
                .unwrap();
        }
    }
}

#[test]
fn damaged_files_are_refused_or_read_faithfully() {
    let rng = &mut random::stream(2, 0);
    for problem in problems() {
        let mut accepted = 0;
        for test in problem.opening().iter().cycle().take(1500) {
            let mut file = test.text().into_bytes();
            let at = rng.random_range(..file.len());
            let insert = random::pick(
                rng,
                &["", " ", "\n", "\r\n", "\t", "\u{a0}", "0", "7", "-", "+", "x", "\u{feff}"],
            );
            file.splice(at..at + rng.random_range(0..2usize), insert.bytes());
            checks::reader(&problem, &file).unwrap();
            accepted += usize::from(problem.parse(&file, Layout::Relaxed).is_ok());
        }
        assert!((100..1400).contains(&accepted), "{accepted}");
    }
}

#[test]
fn the_reader_check_fails_on_a_reader_that_misreads() {
    let (mut faulty, sound) = (problem("23288").unwrap(), problem("23288").unwrap());
    let fixed = sound.parse(b"2 2 1\n1 1\n1 1\n", Layout::Strict).unwrap();
    faulty.read = Box::new(move |fields| (sound.read)(fields).map(|_| fixed.clone()));
    assert_eq!(
        checks::reader(&faulty, b"2 2 5\n1 1\n1 1\n").unwrap_err().what,
        "its numbers were misread"
    );
}
