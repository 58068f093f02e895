//! Samples are written with `|` between lines, and tables with ` | ` between them.

use super::*;

fn texts(samples: &[&str]) -> Vec<String> {
    samples.iter().map(|sample| sample.replace('|', "\n") + "\n").collect()
}

fn guessed(samples: &[&str]) -> Guess {
    guess(&texts(samples).iter().map(String::as_str).collect::<Vec<_>>())
}

/// The guess reads its samples, makes tests, and has these pieces in this order.
#[track_caller]
fn check(samples: &[&str], pieces: &[&str]) {
    let guess = guessed(samples);
    let outline = guess.outline().collect::<Vec<_>>().join(" | ").replace('"', "");
    assert!(guess.trouble.is_none(), "{outline}: {:?}", guess.trouble);
    let shape = Shape::parse(&guess.toml()).unwrap();
    assert!(shape.has_guesses() && makes_tests(&shape), "{outline}");
    assert!(texts(samples).iter().all(|text| shape.read(text, Layout::Relaxed).is_ok()));
    let mut rest = &*outline;
    for piece in pieces {
        rest = rest.split_once(piece).unwrap_or_else(|| panic!("no `{piece}` in: {outline}")).1;
    }
}

#[test]
fn sizes_are_earlier_numbers_or_simple_formulas() {
    check(&["3|7 20 9", "1|4"], &["line = N: 1..3 | row = N, values = 4..20"]);
    check(&["3 2|0 1 0|1 1 0", "1 3|0|1|1"], &["grid = M by N"]);
    check(&["2|5 9 9 7", "3|1 8 8 2 7 30"], &["row = 2*N"]);
    check(&["1|7 8", "3|7 7 8 9 9 8 7 7"], &["row = 2^N"]);
    check(&["3 2 2|0 1 0|1 1 0|0 0 0|1 0 1", "2 1 3|1 1|0 1|0 0"], &["grid = M*K by N"]);
    check(&["2 1 2|40|70|1 9 9|2 8 8|1 7 9"], &["repeat = N,", "repeat = M+K"]);
    check(&["3 2|0 0 0|1 0 0|0 1 0|9 5|7 7 8 9|8 9 7 7"], &["grid = N by N", "repeat = M"]);
    check(&["2 0|9 9", "1 2|8|30 L|50 R"], &["row = N", "repeat = M, line = a: 30..50, b: [LR]"]);
}

#[test]
fn characters_words_and_real_numbers() {
    let mazes = ["4 5|#####|#S..#|#.#E#|#####", "3 6|######|#E..S#|######"];
    check(&mazes, &["grid = N by M, values = [.#ES], border = #", "count.E = 1, count.S = 1"]);
    check(&["3|110|011|101"], &["grid = N by N, values = 0..1, spaces = false"]);
    check(&["3|110|250|101"], &["line = N: 3..3"]);
    check(&["4|120|250|101|999"], &["repeat = N, line = a: 101..999"]);
    check(&["level", "noon"], &["row = 4..5, values = [elnov]"]);
    check(&["3|to|bee|or"], &["repeat = N, line = a: [beort]{2,3}"]);
    check(&["2|a-]|\"\\["], &["repeat = N"]);
    check(&["3|0.5 1|2.25 3|-1 2"], &["a: -1.00..2.25"]);
    check(&["3|1 -1|9 1|4 -1"], &["b: -1, 1"]);
}

#[test]
fn positions_are_bounded_by_their_grid_and_have_room() {
    let rooms = ["2 1|0 1|1 0|2 2", "4 6|0 0 1 0|0 1 0 0|1 0 0 0|0 0 0 1|1 1|4 3|2 4|3 2|1 4|4 1"];
    let rules = "r: 1..N, c: 1..N, position = r, c, on = 0, distinct = r, c";
    check(&rooms, &["M: 1..min(6, N*N)", "grid = N by N", rules]);
    check(&["2 3|0 2|5 5 0|7 9 8", "3 2|2 0|6 7|9 9|0 8"], &["r: 0..N-1, c: 0..M-1", "origin = 0"]);
}

#[test]
fn graphs_permutations_and_ranges() {
    check(&["5|2 1|3 1|3 4|5 3"], &["repeat = N-1, line = u: 1..N, v: 1..N, connected = u, v"]);
    check(&["4 4|1 2|3 2|3 1|4 1"], &["repeat = M, line = u: 1..N, v: 1..N", "simple = u, v"]);
    check(&["3 3|1 2 7|2 3 9|3 1 8"], &["repeat = M, line = u: 1..N, v: 1..N, a: 7..9"]);
    check(&["6|4 1 6 2 5 3"], &["row = N, values = 1..N, distinct = true"]);
    check(&["6 3|9 8 9 20 8 7|1 3|2 6|4 4"], &["u: 1..N, v: 1..N", "require = u <= v"]);
    check(&["3|0 4 9|4 0 7|9 7 0"], &["fixed.diagonal = 0", "symmetric = true"]);
    check(&["5 3|2 1 5|3 2 3 4|1 2"], &["repeat = M", "a: 1..N times k"]);
}

#[test]
fn several_cases() {
    check(&["2|2 9|1 0|0 0|3 7|1 1 0|0 1 0|0 0 1"], &["T: 2..2 | cases = T |", "grid = N by N"]);
    check(&["1|3|7 8 20"], &["cases = T | line = N: 3..3 | row = N"]);
    check(&[&["2|7 9|1|8"; 5].join("|")], &["cases = 10 | line = N: 1..2 | row = N"]);
    check(&["2 1|0 1|1 2|1|1|0 0"], &["cases = 2..2, end = 0 0", "grid = M by N"]);
    check(&["7 8|9 20", "5 6|8 8|30 9|7 7"], &["cases = 2..4 | line = A"]);
}

#[test]
fn a_coincidence_is_admitted_and_a_second_sample_settles_it() {
    let square = "2 2|5 6|7 5";
    assert!(guessed(&[square]).doubts().any(|doubt| doubt.contains("N lines of M values, but")));
    check(&[square, "3 9|5 6 7|7 7 5|6 5 5"], &["grid = N by N"]);
    assert_eq!(guessed(&[square, "1 3|5 6 7"]).doubts().count(), 0);
}

#[test]
fn what_cannot_be_described_is_named_at_its_line() {
    for (samples, place, words) in [
        (&["4||push 1|pop|push 7|top"][..], (0, 3), "first value decides"),
        (&["4|7|3 8|8 1 0|2 7 4 4"], (0, 2), "1 value, 2 values"),
        (&["4|left 1|right 2|left 9|right 7"], (0, 2), "one of a few (left, right)"),
        (&["2 2|1 2|3 4", "3 3|1 2 3|4 5|7 8 9", "2 3|1 1 1|2 2 2"], (1, 3), "missing or spare"),
        (&["2 2|1 2|3 4", "4 3|1 2 3|4 5 6|7 8 9", "2 3|1 1 1|2 2 2"], (1, 4), "missing or spare"),
    ] {
        let guess = guessed(samples);
        let trouble = guess.trouble.as_ref().unwrap_or_else(|| panic!("{}", guess.toml()));
        assert!(
            (trouble.sample, trouble.line) == place && trouble.why.contains(words),
            "{trouble:?}"
        );
        assert!(guess.toml().contains("line = \"N: "));
    }
}

#[test]
fn a_loose_shape_reads_what_is_smaller_than_any_input() {
    let inputs =
        texts(&["3 2|7 8 9|9 7 7|8 8 8|1 3|3 2", "4 1|7 8 9 9|9 7 7 8|8 8 8 7|9 9 9 9|4 4"]);
    let shape = loose(&[&inputs[0], &inputs[1]]).unwrap();
    assert!(!shape.has_guesses() && shape.read("1 1\n1\n1 1\n", Layout::Strict).is_ok());
    assert!(shape.read("1 1\n1\n", Layout::Relaxed).is_err());
    assert!(loose(&["4\npush 1\npop\npush 7\ntop\n"]).is_none());
}

#[test]
fn any_text_gets_tables_that_read_it_or_a_reason() {
    let words =
        ["0", "1", "2", "2", "3", "-1", "9223372036854775807", "01", "1.5", "#", "a]", "가"];
    for seed in 0..40 {
        let rng = &mut random::stream(seed, 0);
        let mut sample = || {
            let mut word = || {
                [
                    *random::pick(rng, &words[..2 + seed as usize % 11]),
                    *random::pick(rng, &[" ", "\n"]),
                ]
            };
            (0..=seed % 7).flat_map(|_| word()).collect::<String>()
        };
        let samples: Vec<_> = (0..=seed % 3).map(|_| sample()).collect();
        let samples: Vec<_> = samples.iter().map(String::as_str).collect();
        let guess = guess(&samples);
        loose(&samples);
        match guess.trouble {
            Some(trouble) => assert!(trouble.line <= samples[trouble.sample].lines().count() + 1),
            None => assert!(
                shape_for(&guess.tables, &samples).is_ok_and(|it| makes_tests(&it)),
                "{samples:?}"
            ),
        }
    }
}
