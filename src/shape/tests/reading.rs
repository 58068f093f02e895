use super::*;

const PLAIN: &str = "line = 'A: 0..9, B: -5..5'\nline = 'C: 1..20'";
const GRID: &str =
    "line = 'N: 1..9, M: 1..9'\ngrid = 'N by M'; values = '0..5'\nline = 'x: 6..9, y: 6..9'";

fn complaint(tables: &str, text: &str, layout: Layout) -> String {
    shape(tables).read(text, layout).expect_err(text).to_string()
}

#[test]
fn pasted_forms_are_read_but_are_not_strict() {
    let shape = shape(PLAIN);
    for (text, expected) in [
        ("1 -2\r\n13\r\n", "line 1, column 5: expected the end of the line, found a Windows"),
        ("1 -2\r13", "Windows line ending"),
        ("\u{feff}1 -2\n13\n", "found a byte-order mark"),
        ("1\t-2\n13\n", "line 1, column 2: expected one space and then B, found a tab"),
        ("1\u{a0}-2\n13\n", "U+00A0"),
        ("1  -2\n13\n", "found a space"),
        ("1 -2 13\n", "line 1, column 5: expected the end of the line, found a space"),
        ("1\n-2 13\n", "line 1, column 2"),
        ("1 -2\n\n13\n", "line 2, column 1"),
        ("1 -2\n13", "found the end of the input"),
        ("1 -2\n13\n\n", "line 3, column 1: expected the end of the input"),
        ("01 -2\n13\n", "A written as `1`"),
        ("1 -2\n+13\n", "C written as `13`"),
    ] {
        assert_eq!(shape.write(&read(&shape, text)), "1 -2\n13\n");
        let error = complaint(PLAIN, text, Layout::Strict);
        assert!(error.contains(expected), "{text:?}: {error}");
    }
}

#[test]
fn line_breaks_may_be_anywhere() {
    let counts_lines = |tables: &&str| tables.contains("; end = ");
    for shape in SHAPES.into_iter().filter(|tables| !counts_lines(tables)).map(shape) {
        for values in inputs(&shape, 3) {
            let text = shape.write(&values);
            assert_eq!(read(&shape, &text.replace('\n', " ")), values);
            assert_eq!(read(&shape, &text.replace(' ', "\r\n")), values);
        }
    }
}

#[test]
fn a_key_is_not_confused_with_a_position() {
    let tables = "repeat = 1; line = 'z: 0..5'; distinct = 'z'
        repeat = 2; line = 'r: 0..5, c: 0..5'; position = 'r, c'; origin = 0; distinct = true";
    assert!(shape(tables).read("3  1 3  2 3", Layout::Relaxed).is_ok());
}

#[test]
fn errors_point_at_the_likely_cause() {
    let cell = "expected a cell (an integer from 0 to 5), found";
    for (text, expected) in [
        (
            "",
            "line 1, column 1: expected N (an integer from 1 to 9), found the end of the input"
                .into(),
        ),
        ("3 3\n0 0 0\n0 0\n0 0 0\n7 7\n", format!("line 3, column 4: {cell} the end of the line")),
        (
            "3 3\n0 0 0 1\n0 0 0\n0 0 0\n7 7\n",
            "line 2, column 7: expected the end of the line, found `1`".into(),
        ),
        ("2 2\r\n\r\n0 0\r\n 0 6\r\n7 7", format!("line 4, column 4: {cell} `6`")),
        ("2 2 0 0 0 9 7 7", format!("line 1, column 11: {cell} `9`")),
        ("2 2\n0 0 0 9 7 7", format!("line 2, column 7: {cell} `9`")),
        ("2 2\n0\n0\n9 0\n7 7", format!("line 4, column 1: {cell} `9`")),
        (
            "1 1\n0\n7 7\n\x1b[2J",
            "line 4, column 1: expected the end of the input, found `\\u{1b}[2J`".into(),
        ),
    ] {
        assert_eq!(complaint(GRID, text, Layout::Relaxed), expected);
    }
}

#[test]
fn each_rule_is_enforced_at_its_line() {
    for (tables, text, expected) in [
        (
            MAZE,
            "3 4\n####\n#SE#\n####",
            "line 1, column 1: expected `(N - 2) * (M - 2) >= 3` to hold, found (N,M) = (3,4)",
        ),
        (MAZE, "3 5\n#####\n#SE..\n#####", "line 3, column 1: expected # on the border, found ."),
        (MAZE, "3 5\n#####\n#SS.#\n#####", "line 2, column 1: expected exactly 1 of E, found 0"),
        (MAZE, "3 5\n#####\n#Sx.#\n#####", "line 3, column 3: expected a cell (one of `.#SE`)"),
        (
            ROBOT,
            "3 3\n0 1 0\n1 1 1\n1 0 1\n1 1 1",
            "line 2, column 1: expected a position on a cell of 0",
        ),
        (PERMUTATION, "3\n1 3 1", "line 2, column 1: expected a value not used before, found 1"),
        (
            CASES,
            "2 2\n1\nU+\n1\nU*",
            "line 5, column 1: expected a value of the row (a word of the form",
        ),
        (LADDER, "4 5 2", "line 1, column 3: expected M (an integer from 0 to 4), found `5`"),
        (
            LADDER,
            "4 2 2\n1 2\n1 1",
            "line 3, column 1: expected a position that overlaps none before",
        ),
        (
            TREE,
            "4\n1 2\n2 3\n3 1",
            "line 2, column 1: expected edges that connect all the nodes from 1 to 4",
        ),
        (
            WORD,
            "abcdabcdabcda",
            "line 1, column 1: expected the length of s (an integer from 1 to 12), found 13",
        ),
        (NAMES, "2\n1 ab +\n2 ab -", "line 3, column 1: expected name not used before, found ab"),
        (NAMES, "1\n1 abd +", "line 2, column 5: expected name (one of `abc`), found `d`"),
        (LISTS, "2\n2 1 3 0 0 0\n0 0", "line 2, column 5: expected to (an integer from 1 to 2)"),
        (
            UNTIL,
            "1 1\n0\n",
            "line 3, column 1: expected the line `0 0`, found the end of the input",
        ),
        (
            UNTIL,
            "0 0\n",
            "line 1, column 1: expected the number of cases (an integer from 1 to 4), found 0",
        ),
        (
            "row = 3; values = '0..9'; sorted = true",
            "1 3 2",
            "line 1, column 1: expected a sorted row",
        ),
        (
            "grid = '2 by 2'; values = '0..9'; symmetric = true",
            "1 3\n2 1",
            "line 2, column 1: expected 3 as across",
        ),
        (
            "repeat = 2; line = 'u: 1..3, v: 1..3'; simple = 'u, v'",
            "1 2\n2 1",
            "line 2, column 1: expected (u,v) not used before",
        ),
        (SUM, "2\n0 1 1 0\n1 1", "line 2, column 1: expected a sum of exactly 1, found 2"),
        (
            SHARKS,
            "2 2\n0 0\n1 0\n1 2 3 1 2 3 1 2 3 1 2 3",
            "line 2, column 1: expected exactly 1 of 2",
        ),
        (PURIFIER, "5 1\n0\n-1\n0\n-1\n0", "line 3, column 1: expected -1 only in one block"),
        (
            "line = 'N: 3..9 step 2'",
            "4",
            "line 1, column 1: expected N (an integer from 3 to 9 in steps of 2)",
        ),
        (
            "repeat = 2; line = 't: 1..9'; increasing = 't'",
            "5\n5",
            "line 2, column 1: expected t above 5",
        ),
    ] {
        let error = complaint(tables, text, Layout::Relaxed);
        assert!(error.starts_with(expected), "{error}");
    }
}

#[test]
fn real_numbers_are_exact_and_may_be_pasted_with_fewer_decimals() {
    const REALS: &str = "line = 'N: 0..9, x: -9.99..9.99'; require = 'x < N'";
    let shape = shape(REALS);
    for (pasted, proper) in
        [("2.5", "2.50"), ("-1", "-1.00"), ("-0.070", "-0.07"), ("-0.00", "0.00")]
    {
        let text = format!("3 {pasted}\n");
        assert_eq!(shape.write(&read(&shape, &text)), format!("3 {proper}\n"));
        assert!(
            complaint(REALS, &text, Layout::Strict).contains(&format!("written as `{proper}`"))
        );
    }
    for word in ["2.555", "10", ".", "-", "1.", "1.-5", "1.2.3", "1e0", "nan"] {
        let error = complaint(REALS, &format!("3 {word}"), Layout::Relaxed);
        assert!(error.contains("x (a number with 2 decimals from -9.99 to 9.99)"), "{error}");
    }
    assert!(complaint(REALS, "3 3", Layout::Relaxed).ends_with("found (N,x) = (3,3.00)"));
    assert_eq!(shape.extents()[1].show(shape.extents()[1].least), "-9.99");
}

#[test]
fn sizes_that_are_not_written_are_found_in_pasted_text() {
    let rows = "row = 'n: 1..5'; values = '1..n'\nrepeat = '0..3'; line = 'a: 0..9, b: 0..9'";
    for (tables, pasted, proper) in [
        (rows, "\u{feff}\r\n3  1\t2 \r\n\r\n4 5\r\n 6 7", "3 1 2\n4 5\n6 7\n"),
        (rows, "1", "1\n"),
        (UNTIL, "0 1\r\n\r\n1 2\r\n2\r\n 0  0 \r\n\r\n", "0 1\n1 2\n2\n0 0\n"),
    ] {
        let shape = shape(tables);
        assert_eq!(shape.write(&read(&shape, pasted)), proper);
        assert_eq!(shape.read(proper, Layout::Strict), Ok(read(&shape, pasted)));
    }
}
