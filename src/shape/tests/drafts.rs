use super::*;

fn table(rows: usize, columns: usize, values: &[i64]) -> Table {
    Table { rows, columns, values: values.into() }
}

fn fit(draft: Draft) -> Values {
    draft.fit(&mut Filler::new(Style::Plain, Scale::FULL, &mut random::stream(0, 0))).unwrap()
}

#[test]
fn check_takes_sizes_from_the_tables_and_repairs_nothing() {
    let shape = shape(PILES);
    let mut draft = shape.blank();
    draft.set_table("board", table(5, 5, &[2; 25]));
    assert_eq!(draft.clone().check(), None);
    *draft.table_mut("pieces") = table(4, 3, &[1, 1, 1, 2, 2, 2, 3, 3, 3, 5, 4, 4]);
    let values = draft.clone().check().unwrap();
    assert_eq!(["N", "K"].map(|name| shape.view(&values).number(name)), [5, 4]);

    draft.table_mut("pieces").values[3..5].fill(1);
    assert_eq!(draft.clone().check(), None);
    assert_eq!(
        shape.view(&fit(draft)).table("pieces").values,
        [1, 1, 1, 2, 1, 2, 3, 3, 3, 5, 4, 4]
    );

    let mut draft = shape.view(&values).draft();
    assert!(draft.clone().set_table("board", table(6, 6, &[0; 36])).clone().check().is_some());
    assert_eq!(draft.set("N", 6).clone().check(), None);
    assert_eq!(shape.view(&fit(draft)).table("board").row(0), [2, 2, 2, 2, 2, 0]);
}

#[test]
fn a_side_that_is_a_formula_is_solved() {
    let shape = shape(
        "line = 'N: 0..6, M: 1..9'\nname = 'a'; row = '2^N'; values = '0..1'\nname = 'b'; row = 'M-1'; values = '0..1'",
    );
    let mut draft = shape.blank();
    draft.set_table("a", table(1, 8, &[1; 8])).set_table("b", table(1, 0, &[]));
    assert_eq!(shape.write(&draft.check().unwrap()), "3 1\n1 1 1 1 1 1 1 1\n\n");
}

#[test]
fn each_case_has_its_own_values() {
    let shape = shape(CASES);
    let mut draft = shape.blank();
    draft.set("most", 3).set_table("moves", table(1, 1, &[5]));
    draft.case(1).set_table("moves", table(1, 2, &[1, 2]));
    let values = draft.check().unwrap();
    assert_eq!(shape.write(&values), "2 3\n1\nF-\n2\nU- D+\n");
    let seen =
        |case: &Input| (case.number("most"), case.number("n"), case.table("moves").values[0]);
    assert_eq!(
        shape.view(&values).cases().iter().map(seen).collect::<Vec<_>>(),
        [(3, 1, 5), (3, 2, 1)]
    );
}
