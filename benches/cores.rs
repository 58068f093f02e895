//! The cores and the library, on the tests of `gen --seed 1`. `cores.py` sets them beside a C++ solution.

use std::hint::black_box;

use boardfuzz::internal::sequence::Sequence;
use boardfuzz::internal::{Test, problem};
use criterion::{Criterion, Throughput, criterion_group, criterion_main};

const COUNT: usize = 2000;

type Filter = fn(&Test) -> bool;

fn cores(criterion: &mut Criterion) {
    let lasts_long: Filter = |test| {
        test.game().is_some_and(|game| game.fast().trim().parse().is_ok_and(|turn: i32| turn > 300))
    };
    let is_largest: Filter = |test| test.text().starts_with("20 20 1000\n");
    for (name, id, family, keep) in [
        ("17837-uniform", "17837", "uniform", (|_| true) as Filter),
        ("17837-long", "17837", "open", lasts_long),
        ("23288-largest", "23288", "most-moves", is_largest),
    ] {
        let problem = problem(id).unwrap();
        let sequence = Sequence::new(&problem, Some(family), 1).unwrap();
        let tests: Vec<_> = sequence.fresh().map(Result::unwrap).filter(keep).take(COUNT).collect();
        let games: Vec<_> = tests.iter().filter_map(|test| test.game()).collect();
        // For the other side of the comparison to read.
        let texts: String = tests.iter().map(|test| test.text()).collect();
        std::fs::write(format!("{}/{name}.in", env!("CARGO_TARGET_TMPDIR")), texts).unwrap();

        let mut group = criterion.benchmark_group(name);
        group.throughput(Throughput::Elements(COUNT as u64)).sample_size(10);
        group.bench_function("fast", |bencher| {
            bencher.iter(|| games.iter().for_each(|game| _ = black_box(game.fast())))
        });
        group.bench_function("naive", |bencher| {
            bencher.iter(|| games.iter().for_each(|game| _ = black_box(game.naive())))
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
