//! The exported validator against the strict reader, on inputs with one thing wrong or nearly so.

use std::process::Command;

use rand::RngExt;

use super::*;
use crate::random::Rng;

/// Runs each validator on each of its inputs, in one process.
const DRIVER: &str = "
import io, json, sys
for source, texts in json.load(open(sys.argv[1], encoding='utf-8')):
    code = compile(source, 'validator', 'exec')
    for text in texts:
        sys.stdin, sys.stderr = io.TextIOWrapper(io.BytesIO(text.encode())), io.StringIO()
        try:
            exec(code, {})
        except SystemExit as exit:
            print(exit.code)
        finally:
            sys.stderr = sys.__stderr__
";

fn damaged(text: &str, rng: &mut Rng) -> String {
    const PIECES: [&str; 18] = [
        "", " ", "\n", "\r\n", "\t", "0", "1", "2", "3", "7", "-1", "-0", "+1", "-", ".", "#", "S",
        "٣",
    ];
    let mut letters: Vec<_> = text.chars().map(String::from).collect();
    let shown: Vec<_> = (0..letters.len()).filter(|&at| !letters[at].trim().is_empty()).collect();
    let [at, other] = [(); 2].map(|()| *random::pick(rng, &shown));
    let (anywhere, piece) = (rng.random_range(..letters.len()), *random::pick(rng, &PIECES));
    match rng.random_range(0..8) {
        0 => letters[anywhere] = piece.into(),
        1 => letters[anywhere] += piece,
        2 => letters.swap(at, other),
        3 | 4 => letters[at] = letters[other].clone(),
        5 => letters[at] = piece.into(),
        _ => letters[at] = rng.random_range(0..5).to_string(),
    }
    letters.concat()
}

#[test]
fn the_python_validator_agrees_with_the_strict_reader() {
    let (shapes, mut rng) = (SHAPES.map(shape), random::stream(5, 0));
    let jobs = shapes.each_ref().map(|shape| {
        // The first has a negative length in the shape that allows one.
        let mut texts = vec!["-1\n".to_owned(), String::new()];
        for text in inputs(shape, 9).map(|values| shape.write(&values)) {
            texts.extend((0..4).filter(|_| !text.is_empty()).map(|_| damaged(&text, &mut rng)));
            texts.push(text);
        }
        (shape.python_validator(), texts)
    });
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, serde_json::to_string(&jobs[..]).unwrap()).unwrap();
    let Ok(output) = Command::new("python3").args(["-c", DRIVER]).arg(file.path()).output() else {
        return eprintln!("skipped: there is no python3");
    };
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let codes = String::from_utf8(output.stdout).unwrap();
    let mut codes = codes.lines();
    for ((shape, tables), (_, texts)) in shapes.iter().zip(SHAPES).zip(&jobs) {
        for text in texts {
            let ours = shape.read(text, Layout::Strict).map(drop);
            let expected = if ours.is_ok() { "42" } else { "43" };
            assert_eq!(codes.next(), Some(expected), "{text:?}: {ours:?} for {tables}");
        }
    }
}
