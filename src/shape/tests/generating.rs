use std::cmp::Ordering;

use rand::RngExt;

use super::*;

#[test]
fn every_style_gives_inputs_that_are_read_back() {
    for tables in SHAPES {
        let shape = shape(tables);
        let made: Vec<_> = inputs(&shape, 18).collect();
        // A negative length is the only thing here that cannot be repaired.
        assert!(
            made.len() >= if tables.contains("K: -1") { 50 } else { 180 },
            "{}: {tables}",
            made.len()
        );
        for values in made {
            let text = shape.write(&values);
            assert!(text.len() as u64 <= shape.most_bytes(), "{text}");
            assert_eq!(shape.read(&text, Layout::Strict).as_ref(), Ok(&values));
            assert_eq!(shape.decode(&shape.encode(&values)), Some(values));
        }
    }
}

#[test]
fn every_extent_is_reached_at_both_ends_and_never_passed() {
    for tables in SHAPES {
        let shape = shape(tables);
        let spans: Vec<_> = inputs(&shape, 360).map(|values| shape.spans(&values)).collect();
        for (index, extent) in shape.extents().iter().enumerate() {
            let seen = spans.iter().filter_map(|spans| spans[index]);
            let seen = seen.reduce(|(a, b), (c, d)| (a.min(c), b.max(d)));
            assert_eq!(seen, Some((extent.least, extent.greatest)), "{} in {tables}", extent.name);
        }
    }
}

#[test]
fn extents_are_what_can_be_reached_and_have_different_names() {
    let listed = |tables| {
        let show = |Extent { name, least, greatest, is_size, .. }: &Extent| {
            format!("{name} {least}..{greatest}{}", if *is_size { "!" } else { "" })
        };
        shape(tables).extents().iter().map(show).collect::<Vec<_>>().join(", ")
    };
    assert_eq!(
        listed(ROBOT),
        "N 3..6!, M 3..6!, r 1..4, c 1..4, d 0..3, a value of the grid 0..1, the number of cells of the grid 9..36!"
    );
    assert_eq!(listed(LADDER), "N 2..7, M 0..15!, H 1..5, a 1..5, b 1..6");
    assert_eq!(listed("line = 'N: 1..2'\nline = 'N: N..5'"), "N of line 1 1..2, N of line 2 1..5");
    assert_eq!(["K", "board", "c"].map(|name| shape(PILES).limits(name)), [4..=10, 0..=2, 1..=12]);
}

#[test]
fn the_largest_inputs_take_each_size_to_its_limit_where_they_compete() {
    let shape = shape("line = 'N: 1..1000, M: 1..1000/N'\ngrid = 'N by M'; values = '0..1'");
    let sides =
        (0..20).map(|seed| generate(&shape, Style::Largest, seed).unwrap().0[0].values.clone());
    let sides: std::collections::BTreeSet<_> = sides.collect();
    assert_eq!(Vec::from_iter(sides), [[1, 1000], [1000, 1]]);
}

#[test]
fn full_tables_of_distinct_values_are_built() {
    let sorted = |values: &[i64], start, stride| {
        let mut column: Vec<_> = values.iter().copied().skip(start).step_by(stride).collect();
        column.sort_unstable();
        column
    };
    let order = shape("line = 'N: 1..50_000'\nrow = 'N'; values = '1..N'; distinct = true");
    let values = &generate(&order, Style::Largest, 0).unwrap().0[1].values;
    assert_eq!(sorted(values, 0, 1), Vec::from_iter(1..=50_000));
    assert!((24_000..26_000).contains(&values.windows(2).filter(|pair| pair[0] < pair[1]).count()));

    let sharks = shape(
        "line = 'N: 2..100, M: 0..N*N'
         repeat = 'M'; line = 'r: 1..N, c: 1..N, z: 1..10000'; distinct = ['r, c', 'z']",
    );
    let values = &generate(&sharks, Style::Largest, 0).unwrap().0[1].values;
    assert_eq!(sorted(values, 2, 3), Vec::from_iter(1..=10_000));
    assert_eq!(sorted(values, 0, 3), Vec::from_iter((0..10_000).map(|at| at / 100 + 1)));
}

#[test]
fn patches_and_narrow_make_ties_common() {
    let shape = shape("row = 200; values = '1..1_000_000'");
    let rows = |style| {
        (0..20)
            .map(|seed| generate(&shape, style, seed).unwrap().0.remove(0).values)
            .collect::<Vec<_>>()
    };
    let ties = |row: &Vec<i64>| row.windows(2).filter(|pair| pair[0] == pair[1]).count();
    assert!(rows(Style::Uniform).iter().all(|row| ties(row) < 2));
    assert!(rows(Style::Patches).iter().all(|row| ties(row) > 80));
    for row in rows(Style::Narrow) {
        assert!((2..=3).contains(&std::collections::BTreeSet::from_iter(row).len()));
    }
}

#[test]
fn bulk_follows_the_grid_and_not_the_records() {
    let shape = shape(PILES);
    let bulk = |n, k| {
        let mut draft = shape.blank();
        draft.set("N", n).set("K", k);
        shape.bulk(
            &draft
                .fit(&mut Filler::new(Style::Varied, Scale::FULL, &mut random::stream(0, 0)))
                .unwrap(),
        )
    };
    let expected = [Ordering::Less, Ordering::Equal, Ordering::Equal, Ordering::Greater];
    assert_eq!([bulk(4, 4), bulk(4, 5), bulk(11, 10), bulk(12, 4)], expected);
}

#[test]
fn any_bytes_give_a_small_input_and_one_byte_changes_one_value() {
    let (large, mut rng) =
        (shape("line = 'N: 1..1000'\ngrid = 'N by N'; values = '0..9'"), random::stream(1, 0));
    for length in 0..60 {
        let bytes: Vec<u8> = (0..length).map(|_| rng.random::<u8>()).collect();
        assert!(large.decode(&bytes).unwrap().count() < 2200);
        for tables in [PILES, MAZE, CASES, LADDER, SHARKS] {
            assert!(shape(tables).decode(&bytes).is_some(), "{bytes:?} for {tables}");
        }
    }
    let text = |bytes: &[u8]| large.write(&large.decode(bytes).unwrap());
    assert_eq!(
        [text(&[1, 0, 5, 6, 7]), text(&[1, 0, 5, 12, 7])],
        ["2\n5 6\n7 0\n", "2\n5 2\n7 0\n"]
    );
}

#[test]
fn no_case_or_record_is_taken_for_the_end() {
    for tables in [
        "cases = '1..3'; end = 0\nrow = '1..2'; values = '0..1'",
        "repeat = '1..3'; end = 0; line = 'a: 0..2'",
    ] {
        let shape = shape(tables);
        assert!(inputs(&shape, 18).count() > 50);
        for values in inputs(&shape, 18) {
            assert_eq!(read(&shape, &shape.write(&values)), values);
        }
    }
}

#[test]
fn large_trees_include_paths_and_stars() {
    let shape = shape(&TREE.replace("1..9", "1..300"));
    let greatest_degree = |seed| {
        let ends = generate(&shape, Style::Largest, seed).unwrap().0.remove(1).values;
        (1..=300).map(|node| ends.iter().filter(|&&end| end == node).count()).max().unwrap()
    };
    let degrees: Vec<_> = (0..24).map(greatest_degree).collect();
    assert!([2, 3, 299].iter().all(|degree| degrees.contains(degree)), "{degrees:?}");
}

#[test]
fn corners_are_the_largest_inputs_with_flat_values() {
    let flat = shape("line = 'N: 1..3, K: 2..7'\nrow = 'N'; values = '-5..K'");
    let texts: Vec<_> = flat.corners().map(|values| flat.write(&values)).collect();
    assert_eq!(texts, ["3 7\n7 7 7\n", "3 2\n-5 -5 -5\n", "3 2\n2 2 2\n", "3 7\n-5 -5 -5\n"]);
    for tables in SHAPES {
        assert!((1..=16).contains(&shape(tables).corners().count()), "{tables}");
    }
}

#[test]
fn small_tests_hold_a_few_cases_and_often_a_larger_before_a_smaller() {
    let shape =
        shape("line = 'T: 1..50'\ncases = 'T'\nline = 'N: 3..100'\nrow = 'N'; values = '0..9'");
    for step in 0..3 {
        let sizes = |seed| {
            let rng = &mut random::stream(seed, 0);
            let values = shape.blank().fit(&mut Filler::new(Style::Varied, Scale::step(step), rng));
            let cases = shape.view(values.as_ref().unwrap()).cases();
            Vec::from_iter(cases.iter().map(|case| case.number("N")))
        };
        let tests: Vec<_> = (0..200).map(sizes).collect();
        let count = |is_it: fn(&&Vec<i64>) -> bool| tests.iter().filter(is_it).count();
        assert!(count(|sizes| (2..=3).contains(&sizes.len())) > 130);
        assert!(count(|sizes| !sizes.is_sorted()) > 90);
        assert!(count(|sizes| sizes.windows(2).any(|pair| pair[0] < pair[1])) > 20);
        assert!(count(|sizes| sizes.len() == 1) > 5);
    }
}
