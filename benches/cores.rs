//! The cores and the library, on the tests of `gen --seed 1`. `cores.py` sets them beside a C++ solution.

use std::hint::black_box;

use boardfuzz::internal::{Problem, Search, Test, judge, problem};
use criterion::{Criterion, Throughput, criterion_group, criterion_main};

const COUNT: usize = 2000;

type Filter = fn(&Problem, &Test) -> bool;

fn cores(criterion: &mut Criterion) {
    let lasts_long: Filter =
        |problem, test| judge::number(problem.answer(test).unwrap()) > Some(300);
    let is_largest: Filter = |_, test| test.text().starts_with("20 20 1000\n");
    for (name, id, family, keep) in [
        ("17837-uniform", "17837", "uniform", (|_, _| true) as Filter),
        ("17837-long", "17837", "open", lasts_long),
        ("23288-largest", "23288", "most-moves", is_largest),
    ] {
        let problem = problem(id).unwrap();
        let drawn = Search::new(&problem, Some(family), 1).unwrap().tests().map(Result::unwrap);
        let tests: Vec<_> = drawn.filter(|test| keep(&problem, test)).take(COUNT).collect();
        let fast = problem.inputs.game.unwrap().fast;
        // For the other side of the comparison to read.
        let texts: String = tests.iter().map(|test| test.text()).collect();
        std::fs::write(format!("{}/{name}.in", env!("CARGO_TARGET_TMPDIR")), texts).unwrap();

        let mut group = criterion.benchmark_group(name);
        group.throughput(Throughput::Elements(COUNT as u64)).sample_size(10);
        group.bench_function("fast", |bencher| {
            bencher.iter(|| tests.iter().for_each(|test| _ = black_box(fast(test.text()))))
        });
        group.bench_function("naive", |bencher| {
            bencher.iter(|| tests.iter().for_each(|test| _ = black_box(problem.naive(test))))
        });
    }
}

fn library(criterion: &mut Criterion) {
    for id in ["17837", "23288", "17780", "14499"] {
        let problem = boardfuzz::Problem::named(id).unwrap();
        let solve = |input: &str| problem.parse(input).unwrap().answer();
        let mut group = criterion.benchmark_group(format!("library-{id}"));
        group.throughput(Throughput::Elements(10_000)).sample_size(10);
        group.bench_function("tests", |bencher| {
            bencher.iter(|| {
                problem
                    .tests(1)
                    .take(10_000)
                    .for_each(|test| _ = black_box((test.input(), test.answer())))
            });
        });
        group.bench_function("check", |bencher| {
            bencher.iter(|| assert!(problem.check(1, 10_000, solve).unwrap().is_none()))
        });
    }
}

criterion_group!(benches, cores, library);
criterion_main!(benches);
