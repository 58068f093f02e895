use super::*;

#[test]
fn a_narrowed_value_is_legal_just_where_it_meets_both() {
    let sets = [
        "0..12",
        "N..9",
        "2..N*3",
        "1..11 step 2",
        "N..12 step 3",
        "3..11 step 4",
        "0..2, 5, 8..10",
        "1..8 doubling",
        "7",
    ];
    let accepts = |shape: &Shape, n, x| shape.read(&format!("{n} {x}\n"), Layout::Strict).is_ok();
    let line = |values: &str| format!("line = 'N: 1..4, x: {values}'");
    let open = [("..6", "-9..6"), ("N + 4..", "N + 4..99")];
    for own in sets {
        for (limit, closed) in sets.map(|set| (set, set)).into_iter().chain(open) {
            let narrowed = parse(&format!("{} WITHIN x: {limit}", line(own)));
            if narrowed.as_ref().is_err_and(|error| error.to_string().contains("other gaps")) {
                assert!([own, limit].contains(&"N..12 step 3"), "{own} within {limit}");
                continue;
            }
            let each = [own, closed].map(|values| shape(&line(values)));
            for (n, x) in (1..=4).flat_map(|n| (-1..=13).map(move |x| (n, x))) {
                assert_eq!(
                    narrowed.as_ref().is_ok_and(|narrowed| accepts(narrowed, n, x)),
                    each.iter().all(|shape| accepts(shape, n, x)),
                    "{n} {x} for {own} within {limit}"
                );
            }
        }
    }
}

#[test]
fn limits_show_in_the_extents_and_the_words() {
    let narrowed = shape(&format!("{PILES} WITHIN N: ..6, K: N.., board: 0..1, r: 2..5"));
    assert_eq!(
        ["N", "K", "board", "r"].map(|name| narrowed.limits(name)),
        [4..=6, 4..=10, 0..=1, 2..=5]
    );
    let words = narrowed.limits_in_words().join("; ");
    assert!(
        words.starts_with("N: 4 to 6; K: 4 to 10 and at least N; board: N by N cells, each 0 to 1"),
        "{words}"
    );
    assert_eq!(shape("line = 'x: 0.00..9' WITHIN x: 0.5..2").limits("x"), 50..=200);
}

#[test]
fn wrong_limits_are_errors_at_their_own_line() {
    for (tables, limits, complaint) in [
        (
            PILES,
            "M: 1..3",
            "`M` is not a line's value, nor the `name` of a row or grid. There are: N, K, board, r",
        ),
        (PILES, "pieces: 1..3", "`pieces` is not a line's value"),
        (PILES, "N <= 3", "expected NAME: VALUES"),
        (PILES, "N: ..3", "for `N`, no value lies in both 4..12 and ..3"),
        (PILES, "N: ..r", "for `N`, `r` is not a number named earlier"),
        (PILES, "N: 4.5..", "for `N`, expected an integer"),
        (PILES, "N: 4, r: 5..", "found no input"),
        (PERMUTATION, "N: 3.., order: 1..2", "found no input"),
        (CASES, "moves: [X][+]", "for `moves`, no value is left"),
        ("line = 'N: 1..2'\nline = 'N: 1..5'", "N: 1", "more than one value is named `N`"),
    ] {
        let error = parse(&format!("{tables} WITHIN {limits}")).err().expect(limits).to_string();
        assert!(error.starts_with(&format!("line 1: {complaint}")), "{error}");
    }
}
