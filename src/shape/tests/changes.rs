use super::*;

#[test]
fn mutations_mostly_succeed_and_change_little() {
    for tables in SHAPES {
        let (shape, mut rng) = (shape(tables), random::stream(2, 0));
        let (mut tried, mut made, mut slight) = (0, 0, 0);
        for values in inputs(&shape, 27) {
            tried += 1;
            let Some(mutant) = shape.mutate(&values, &mut rng) else { continue };
            let [old, new] =
                [&values, &mutant].map(|input| input.0.iter().flat_map(|table| &table.values));
            let changed = old.zip(new).filter(|(old, new)| old != new).count();
            made += 1;
            slight += usize::from(values.count() != mutant.count() || (1..=4).contains(&changed));
        }
        assert!(made * 3 > tried && slight * 10 > made * 8, "{slight}, {made}, {tried}: {tables}");
    }
}

/// Grows while a validator accepts, and gives the size that it ends with.
fn grown(tables: &str, start: &str, accepts: impl Fn(&Table) -> bool) -> Vec<i64> {
    let (shape, mut rng) = (shape(tables), random::stream(3, 0));
    let mut values = read(&shape, start);
    for side in 0..600 {
        values = shape
            .grow(&values, side, 5, &mut rng)
            .filter(|grown| accepts(&grown.0[1]))
            .unwrap_or(values);
    }
    values.0.remove(0).values
}

#[test]
fn growth_reaches_the_limits_under_rules_that_the_shape_does_not_know() {
    let row = "line = 'N: 1..100'\nrow = 'N'; values = '1..N'";
    let is_permutation =
        |row: &Table| (1..=row.columns as i64).all(|value| row.values.contains(&value));
    assert_eq!(grown(row, "3 2 3 1", is_permutation), [100]);
    assert_eq!(grown(row, "3 2 2 3", |row| row.values.is_sorted() && row.values[0] == 2), [100]);
    let grid = "line = 'N: 1..60, M: 1..50'\ngrid = 'N by M'; values = '[.#]'";
    let has_wall = |grid: &Table| (0..grid.rows).any(|row| !grid.row(row).contains(&0));
    assert_eq!(grown(grid, "2 2 .. ##", has_wall), [60, 50]);
}

#[test]
fn growth_keeps_each_position_on_its_cell() {
    let shape = shape(
        "line = 'N: 2..9, r: 1..N, c: 1..N'; position = 'r, c'\ngrid = 'N by N'; values = '0..999'",
    );
    let values = read(&shape, "3 2 3  1 2 3  4 5 777  7 8 9");
    for seed in 0..40 {
        let grown = shape.grow(&values, 0, 2, &mut random::stream(seed, 0)).unwrap();
        let [n, r, c] = ["N", "r", "c"].map(|name| shape.view(&grown).number(name) as usize);
        assert_eq!((n, grown.0[1].row(r - 1)[c - 1]), (5, 777));
    }
}

#[test]
fn every_size_of_every_shape_can_grow() {
    for tables in SHAPES {
        let (shape, mut rng) = (shape(tables), random::stream(4, 0));
        let grows = |(side, values): (usize, Values)| {
            shape
                .grow(&values, side / 3, 2, &mut rng)
                .is_some_and(|grown| grown.count() > values.count())
        };
        let count = inputs(&shape, 9).enumerate().map(grows).filter(|&grew| grew).count();
        let has_size =
            shape.sections.iter().flat_map(|section| &section.fields).any(|field| field.is_size);
        assert_eq!(count > 10, has_size, "{count}: {tables}");
    }
}
