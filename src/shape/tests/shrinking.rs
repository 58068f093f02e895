use super::*;
use crate::shape::shrink::runs;

fn shrunk(shape: &Shape, mut values: Values, fails: impl Fn(&[Table]) -> bool) -> Values {
    loop {
        let (size, edits) = (shape.size(&values), shape.edits(&values));
        let mut candidates = edits.iter().filter_map(|edit| shape.apply(&values, edit));
        match candidates.find(|next| shape.size(next) < size && fails(&next.0)) {
            Some(next) => values = next,
            None => return values,
        }
    }
}

/// Every input that fails shrinks to the same one.
fn assert_minimum(tables: &str, fails: impl Fn(&[Table]) -> bool, expected: &str) {
    let shape = shape(tables);
    let failing: Vec<_> =
        inputs(&shape, 45).filter(|values| fails(&values.0)).step_by(3).take(25).collect();
    assert!(failing.len() >= 5, "{tables}");
    for start in failing {
        let values = shrunk(&shape, start.clone(), &fails);
        assert_eq!(shape.write(&values), expected, "from {}", shape.write(&start));
    }
}

fn has(value: i64) -> impl Fn(&[Table]) -> bool {
    move |tables| tables[1].values.contains(&value)
}

#[test]
fn sizes_that_are_formulas_shrink() {
    for (size, side, expected) in [
        ("1..40", "2*N", "1\n0 7\n"),
        ("0..6", "2^N", "0\n7\n"),
        ("2..9", "N*N", "2\n0 0 0 7\n"),
        ("1..40", "N-1", "2\n7\n"),
        ("3..41 step 2", "N", "3\n0 0 7\n"),
    ] {
        assert_minimum(
            &format!("line = 'N: {size}'\nrow = '{side}'; values = '0..9'"),
            has(7),
            expected,
        );
    }
}

#[test]
fn a_square_grid_loses_any_row_with_any_column() {
    let grid =
        |size, side| format!("line = 'N: {size}'\ngrid = '{side} by {side}'; values = '0..30'");
    assert_minimum(&grid("1..20", "N"), has(7), "1\n7\n");
    assert_minimum(&grid("0..4", "2^N"), has(7), "0\n7\n");
    assert_minimum(&grid("1..21 step 2", "N"), has(7), "1\n7\n");
}

#[test]
fn a_permutation_is_renumbered() {
    let falls_twice = |tables: &[Table]| {
        tables[1].values.windows(3).any(|run| run[0] > run[1] && run[1] > run[2])
    };
    assert_minimum(PERMUTATION, falls_twice, "3\n3 2 1\n");
}

#[test]
fn cases_are_dropped_and_shrunk() {
    let after_first =
        |tables: &[Table]| tables.iter().skip(4).step_by(2).any(|moves| moves.values.contains(&5));
    assert_minimum(CASES, after_first, "2 1\n1\nU+\n1\nF-\n");
}

#[test]
fn the_two_cases_that_matter_are_kept() {
    let tables = "line = 'T: 1..30'\ncases = 'T'\nline = 'N: 1..6'\nrow = 'N'; values = '0..9'";
    // A 7 is left behind in an array, beyond the end of a later case.
    let is_stale = |tables: &[Table]| {
        let rows: Vec<_> = tables.iter().skip(2).step_by(2).map(|row| &row.values).collect();
        let later = |at: usize| rows[at + 1..].iter();
        (0..rows.len())
            .any(|at| later(at).any(|row| rows[at].iter().skip(row.len()).any(|&value| value == 7)))
    };
    assert_minimum(tables, is_stale, "2\n2\n0 7\n1\n0\n");
}

#[test]
fn sums_and_placed_cells_shrink() {
    assert_minimum(SUM, |tables| tables[1].values[1] >= 2, "3\n0 2 0 0\n0 0 2\n");
    assert_minimum(PURIFIER, |tables| tables[1].values.ends_with(&[3]), "4 1\n0\n-1\n-1\n3\n");
    assert_minimum(SHARKS, |_| true, &format!("2 2\n0 0\n1 2\n{}", "1 2 3\n".repeat(4)));
}

#[test]
fn equal_values_fall_together() {
    let pair = |tables: &[Table]| {
        tables[1].values.windows(2).any(|pair| pair[0] == pair[1] && pair[0] > 2)
    };
    assert_minimum("line = 'N: 1..30'\nrow = 'N'; values = '0..1000'", pair, "2\n3 3\n");
    let finds = |tables: &[Table]| {
        tables[0].values[1] > 4 && tables[1].values.contains(&tables[0].values[1])
    };
    assert_minimum("line = 'N: 1..30, K: 0..20'\nrow = 'N'; values = '0..20'", finds, "1 5\n5\n");
}

#[test]
fn positions_stay_on_their_cells() {
    let tables = "line = 'N: 1..12, K: 1..5'
        grid = 'N by N'; values = '0..2'
        repeat = 'K'; line = 'r: 1..N, c: 1..N'; position = 'r, c'";
    let on_two = |tables: &[Table]| {
        tables[2]
            .values
            .chunks(2)
            .any(|at| tables[1].row(at[0] as usize - 1)[at[1] as usize - 1] == 2)
    };
    assert_minimum(tables, on_two, "1 1\n2\n1 1\n");
}

#[test]
fn runs_go_from_halves_to_single_items() {
    assert_eq!(runs(3).collect::<Vec<_>>(), [2..3, 0..2, 2..3, 1..2, 0..1]);
    assert_eq!(runs(0).count(), 0);
}

#[test]
fn words_and_lists_lose_any_item() {
    assert_minimum(WORD, has(3), "d\n");
    let has_c =
        |tables: &[Table]| tables[1].values.chunks(7).any(|record| record[2..6].contains(&2));
    assert_minimum(NAMES, has_c, "1\n0 c +\n");
    let lists = "repeat = '1..4'; line = 'k: 0..6, a: 0..9 times k'; end = -1";
    assert_minimum(lists, has(7), "1 7\n-1\n");
}

#[test]
fn a_tree_loses_its_leaves() {
    let forks = |tables: &[Table]| {
        let ends = &tables[1].values;
        ends.iter().any(|node| ends.iter().filter(|&end| end == node).count() > 2)
    };
    let shape = shape(TREE);
    for values in inputs(&shape, 27).filter(|values| forks(&values.0)) {
        assert_eq!(shrunk(&shape, values, forks).0[0].values, [4]);
    }
}
