use super::*;

/// Every value that a one-value line allows, in the order of their indexes.
fn allowed(values: &str) -> String {
    let shape = shape(&format!("line = 'x: {values}'"));
    let field = &shape.sections[0].fields[0];
    field.domain.now(&[]).all().map(|value| field.show(value)).collect::<Vec<_>>().join(" ")
}

#[test]
fn sets_steps_and_words_mean_what_they_say() {
    for (values, expected) in [
        ("1, -1", "-1 1"),
        ("0..2, 9, 4..=5", "0 1 2 4 5 9"),
        ("3..10 step 2", "3 5 7 9"),
        ("0, 2..20 doubling", "0 2 4 8 16"),
        ("[0-3a-c]", "0 1 2 3 a b c"),
        ("[UD][+-]", "U+ U- D+ D-"),
        ("-0.02..0.01", "-0.02 -0.01 0.00 0.01"),
        ("0..1 step 0.5", "0.0 0.5 1.0"),
        ("1, 2.5 decimals 3", "1.000 2.500"),
        ("min(2, 2.5), 1 + 0.5 * 0.5", "1.25 2.00"),
        ("[-+]", "- +"),
        ("[+-*/]", "+ - * /"),
        ("[.-#]", ". - #"),
        ("[()[]]", "( ) [ ]"),
        ("[][]", "] ["),
        ("1 + 7 * 2 - 3 - 1", "11"),
        ("-7 / 2, 7 / 0, 7 % -4, 1 + min(1_000, 54) / 5", "-4 -1 0 11"),
        ("-2^2, 2^3^2, 2^-1, 5 + (1 < 2)", "-4 0 6 512"),
    ] {
        assert_eq!(allowed(values), expected, "{values}");
    }
}

#[test]
fn an_earlier_name_is_meant_before_a_later_one() {
    let shape = shape("line = 'N: 1..2'\nline = 'M: 1..N, N: 5..9, step: 1..N, K: 1.. step + 1'");
    assert_eq!(["M", "step", "K"].map(|name| shape.limits(name)), [1..=2, 1..=9, 1..=10]);
}

#[test]
fn what_is_not_understood_is_an_error_at_its_line() {
    for (tables, complaint) in [
        ("line = 'N: 1..Q'", "line 2: `Q` is not a number named earlier"),
        ("line = 'N: 1..5, M'", "line 2: expected NAME: VALUES"),
        ("line = 'N: 1..5 odd'", "line 2: expected an operator, found `odd`"),
        ("line = 'N: 5..1'", "line 2: no value lies in 5..1"),
        ("line = 'N: 1..5 step 0'", "line 2: a step must be"),
        ("line = 'N: 0..8 doubling'", "line 2: `doubling` needs"),
        ("line = 'N: 1..5, 3'", "line 2: `1..5, 3` holds a value twice"),
        ("line = 'N: 1..5, M: 0, 2..N'", "line 2: the values of a set with commas must be fixed"),
        ("line = 'A: 1..B, B: 1..A'", "line 2: the limits of `A` go round in a circle"),
        ("line = 'N: 1..'", "line 2: expected both limits"),
        ("line = 'x: 0..9.99 decimals 1'", "line 2: expected at most 1 decimals"),
        ("line = 'x: 0..10^9 decimals 10'", "line 2: a real number may have at most 18"),
        ("line = 'N: 1..10^9, x: 0..N decimals 10'", "line 2: a real number may have at most 18"),
        ("line = 'x: 0.0..9, y: 0..x/2'", "line 2: `/` takes integers only"),
        ("line = 'N: 0..x, x: 0.0..9'", "line 2: `x` is a real number, so only later"),
        ("line = 'x: 1.0..9'\nrow = 'x'; values = 1", "line 4: expected an integer, found a real"),
        ("line = 'x: 1.0..9, y: 1..9'; different = 'x, y'", "line 3: expected the names of two"),
        ("line = 'x: 1.0..9, y: 1..9'; position = 'x, y'", "line 3: `x` is not an integer"),
        (
            "row = '0..5'; values = 1",
            "line 2: the length of the row must be an integer of at least 1",
        ),
        ("row = '1..5'; values = 1; end = 0", "line 4: `end` goes with a `repeat` or `cases` that"),
        (
            "repeat = '1..5'; line = 'a: 1'\nline = 'b: 1'",
            "line 1: more input follows these records",
        ),
        ("cases = 'T: 1..5'\nline = 'a: 1..T'", "line 4: `T` is not a number named earlier"),
        ("grid = '3 by 1..5'; values = '[ab]'", "line 2: a grid's sides are formulas"),
        ("line = 'w: [ab]{1,999}'", "line 2: `w` may have a length from 0 to 200"),
        ("line = 'w: 0..9{1,5}'", "line 2: expected one set of characters"),
        ("line = 'a: 1..5 times k, k: 1..3'", "line 2: `times` takes the name"),
        ("line = 'k: 1..3, a: 1..5 times k'; require = 'a > 1'", "line 3: `a` is not a number"),
        ("repeat = 2; line = 'u: 1..3, v: u..3'; connected = 'u, v'", "line 4: both ends need"),
        (
            "grid = '2 by 3'; values = '0..1'; symmetric = true",
            "line 4: `symmetric` needs a square",
        ),
        ("line = 'w: [a-cb]'", "line 2: expected different characters"),
        ("line = 'a: 1..5'; require = 'a + 1'", "line 3: expected a comparison"),
        ("line = 'a: 1..5'; require = '1 < a < 3'", "line 3: join two comparisons"),
        ("line = 'a: 1..5'; require = 'a = 3'", "line 3: expected an operator, found `= 3`"),
        ("line = 'a: 1..5'\nline = 'b: 1..5'; require = 'a > 2'", "line 5: a condition must use"),
        ("line = 'a: 1..5'; distinct = true", "line 3: `distinct = true` needs a `position`"),
        ("line = 'a: 1..5'; distinct = 'b'", "line 3: `b` is not a value of this line"),
        ("line = 'a: 1..5'; different = 'a'", "line 3: expected the names of two or more"),
        ("line = 'a: 1..5'; sum = 3", "line 3: `sum` goes with `grid` or `row`"),
        ("line = 'a: 1..5'; per_line = 2", "line 3: `per_line` goes with `repeat`"),
        ("line = 'a: 1..5'; boarder = 2", "line 3: unknown field `boarder`"),
        ("line = 'r: 1..5, c: 1..5'; position = 'r, c'; on = 0", "line 4: `on` needs a grid"),
        ("row = 3; values = '0..1'; border = 2", "line 4: `2` is not one of the cells' values"),
        ("row = 3; values = '0..1'; count = { '1..2' = 1 }", "line 4: `2` is not one of"),
        ("row = 3; values = '0..1'; fixed = { middle = 1 }", "line 4: expected border, diagonal"),
        ("row = 3; values = '0..9'; distinct = 'rows'", "line 4: expected true or"),
        ("row = 3; values = '0..9'; distinct = true; sum = 5", "line 5: `sum` goes with no other"),
        ("row = 3; values = '0..10'; spaces = false", "line 4: numbers without spaces"),
        ("grid = '3 x 3'; values = '0..1'", "line 2: expected ROWS by COLUMNS"),
        ("name = 'a'; line = 'N: 1'\nname = 'a'; line = 'M: 1'", "line 5: another table is named"),
        ("line = 'T: 1..5'\ncases = 'T'", "line 3: `cases` comes once"),
        ("line = 'T: 1..3'\ncases = 'T'\nrow = 1000000; values = 1", "line 5: at its largest"),
    ] {
        let error = parse(tables).err().map(|error| error.to_string());
        assert!(
            error.as_ref().is_some_and(|error| error.starts_with(complaint)),
            "{tables}: {error:?}"
        );
    }
}

#[test]
fn every_rule_is_put_in_words() {
    let words = |tables| shape(tables).limits_in_words().join("; ");
    assert_eq!(
        words(PILES),
        "N: 4 to 12; K: 4 to 10; board: N by N cells, each 0 to 2; pieces: K of (r,c,d); r: 1 to N; \
         c: 1 to N; d: 1 to 4; (r,c): no two positions are the same"
    );
    for (tables, rule) in [
        (
            MAZE,
            "(N - 2) * (M - 2) >= 3; the grid: N by M cells, each one of .#SE; the grid: # on the border",
        ),
        (MAZE, "the number of cells holding S is 1"),
        (ROBOT, "(r,c): on a cell of 0"),
        (
            CASES,
            "T cases, each with:; n: 1 to most; moves: n values, each a word of the form [UDF][+-]",
        ),
        (TREE, "(u,v): edges that connect all of 1 to N"),
        (WORD, "the length of s: 1 to 12, not written; s: that many values, each one of abcd"),
        (
            NAMES,
            "N of (age,name,mark); age: 0 to 3; the length of name: 1 to 4, not written; name: a word, each",
        ),
        (LISTS, "to: k values, each 1 to N; x: 0 to 2"),
        (UNTIL, "that many cases, up to a line `0 0`, each with:; N: 0 to 2"),
        (SUM, "row 2: the sum is at least 2"),
        (SHARKS, "each of 1 to M occurs once"),
        (PURIFIER, "-1 only in one block of 2 by 1 cells, whose top row is 2 to R-2"),
    ] {
        assert!(words(tables).contains(rule), "{}", words(tables));
    }
}

#[test]
fn the_manuals_examples_can_be_generated() {
    let manual = include_str!("../../../docs/notation.md").replace("\r\n", "\n");
    let examples: Vec<_> =
        manual.split("```toml\n").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    assert!(examples.len() > 5);
    for file in examples {
        let shape = Shape::parse(file).unwrap_or_else(|flaw| panic!("{}", flaw.locate(file)));
        assert!(generate(&shape, Style::Largest, 0).is_some(), "{file}");
    }
}
