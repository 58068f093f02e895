//! Shapes that between them use every feature, and what the tests of each job share.

mod changes;
mod drafts;
mod generating;
mod limits;
mod notation;
mod reading;
mod shrinking;
mod validator;

use super::*;
use crate::random::{self, Scale};

/// Tables are written on one line each, with `;` between their keys.
fn file(tables: &str) -> String {
    let table = |keys: &str| format!("[[input]]\n{}\n", keys.trim().replace("; ", "\n"));
    tables.lines().map(table).collect()
}

/// A subtask's limits may follow the tables, after `WITHIN`.
fn parse(tables: &str) -> anyhow::Result<Shape> {
    #[derive(serde::Deserialize)]
    struct File {
        limits: toml::Spanned<String>,
        input: Vec<toml::Spanned<Entry>>,
    }
    let Some((tables, limits)) = tables.split_once(" WITHIN ") else {
        return Shape::parse(&file(tables)).map_err(|flaw| flaw.locate(&file(tables)));
    };
    let file = format!("limits = '{limits}'\n{}", file(tables));
    let File { limits, input } = toml::from_str(&file)?;
    Shape::narrowed(&input, &limits).map_err(|flaw| flaw.locate(&file))
}

fn shape(tables: &str) -> Shape {
    parse(tables).unwrap_or_else(|error| panic!("{error}"))
}

const PILES: &str = "line = 'N: 4..12, K: 4..10'
    name = 'board'; grid = 'N by N'; values = '0..2'
    name = 'pieces'; repeat = 'K'; line = 'r: 1..N, c: 1..N, d: 1..4'; position = 'r, c'; distinct = true";
const MAZE: &str = "line = 'N: 3..7, M: 3..7'; require = '(N - 2) * (M - 2) >= 3'
    grid = 'N by M'; values = '[.#SE]'; border = '#'; count = { S = 1, E = 1 }";
const ROBOT: &str = "line = 'N: 3..6, M: 3..6'
    line = 'r: 0..N-1, c: 0..M-1, d: 0..3'; position = 'r, c'; origin = 0; on = 0
    grid = 'N by M'; values = '0..1'; border = 1";
const PERMUTATION: &str = "line = 'N: 1..12'
    name = 'order'; row = 'N'; values = '1..N'; distinct = true";
const CASES: &str = "line = 'T: 1..4, most: 1..6'
    cases = 'T'
    line = 'n: 1..most'
    name = 'moves'; row = 'n'; values = '[UDF][+-]'";
const LADDER: &str = "line = 'N: 2..7, M: 0..N/2*H, H: 1..5'
    repeat = 'M'; line = 'a: 1..H, b: 1..N-1'; position = 'a, b'; covers = '1 by 2'; distinct = true";
const SUM: &str = "line = 'N: 2..6'
    row = 4; values = '0..9'; sum = 'N - 1'
    row = 'N'; values = '-3..3'; sum = '2..'";
const SHARKS: &str = "line = 'N: 2..3, M: 2..N*N'
    grid = 'N by N'; values = '0..M'; once = '1..M'
    grid = '2*M by 3'; values = '1..3'; distinct = 'in each row'";
const PURIFIER: &str = "line = 'R: 4..6, C: 1..3'
    grid = 'R by C'; values = '-1..4'; block = { of = -1, size = '2 by 1', row = '2..R-2', column = 1 }";

const TREE: &str = "line = 'N: 1..9'
    repeat = 'N - 1'; line = 'u: 1..N, v: 1..N'; connected = 'u, v'";
const WORD: &str = "name = 's'; row = '1..12'; values = '[a-d]'";
const NAMES: &str = "line = 'N: 1..5'
    repeat = 'N'; line = 'age: 0..3, name: [a-c]{1,4}, mark: [+-]'; distinct = 'name'";
const LISTS: &str = "line = 'N: 1..4'
    repeat = 'N'; line = 'k: 0..3, to: 1..N times k, x: 0..2, by: 0..1 times k'";
const UNTIL: &str = "cases = '1..4'; end = '0 0'
    line = 'N: 0..2, M: 0..2'; require = 'N + M > 0'
    repeat = 'N'; line = 'x: 0..M'";

const SHAPES: [&str; 35] = [
    TREE, WORD, NAMES, LISTS, UNTIL,
    "line = 'N: 2..5, M: N-1..N*(N-1)/2'
     repeat = 'M'; line = 'w: 1..3, u: 0..N-1, v: 0..N-1'; connected = 'u, v'; simple = 'u, v'",
    "line = 'N: 2..6'
     repeat = 'N - 1'; line = 'u: 1..N, v: 1..N'; connected = 'u, v'; require = 'u < v'",
    "line = 'N: 1..4'
     grid = 'N by N'; values = '0..3'; symmetric = true; fixed = { diagonal = 0 }
     row = 'N + 1'; values = '-2..5'; sorted = true",
    "repeat = '0..3'; line = 'a: 1..3'; end = -1
     repeat = 'M: 1..4'; line = 'b: 1..M, c: 0..1'",
    "cases = '0..3'
     line = 'w: [01]{1..3}'
     row = '1..3'; values = '[UD][+-]'; spaces = false",
    "line = 'w: [a-z]{1,9}'
     name = 's'; row = '1..9'; values = '[a-z]' WITHIN w: [xy]{2,3}, s: {..4}",
    PILES,
    MAZE,
    ROBOT,
    PERMUTATION,
    CASES,
    LADDER,
    SUM,
    SHARKS,
    PURIFIER,
    "line = 'N: 1..5 step 2'
     grid = 'N by N'; values = '0, 2..16 doubling'; fixed = { centre = 0 }",
    "line = 'N: 2..6 step 2'
     grid = 'N by N'; values = '0..3'; spaces = false; fixed = { diagonal = 0, '1, N' = 3 }; count = { 0 = 'N' }",
    "line = 'N: 0..2, Q: 0..3'
     grid = '2^N by 2^N'; values = '0..4, 7'; count = { '1..3' = '0..2', 7 = '1..' }
     row = 'Q'; values = '0..N'",
    "line = 'N: 2..3'
     repeat = 'N*N'; line = 's: 1..N*N, a: 1..N*N, b: 1..N*N'; distinct = 's'; different = 's, a, b'",
    "repeat = 5; per_line = 2; line = 'fish: 1..5, way: 1, -1, mark: [a-c,]'; distinct = 'fish'
     row = 3; values = '[가나다]'; count = { '[나다]' = '0..1' }",
    "line = 'N: 2..3, M: 1..N*N'
     grid = 'N by N'; values = '[.#]'; spaces = true
     repeat = 'M'; line = 'r: 1..N, c: 1..N, y: 1..N, x: 1..N'; position = ['r, c', 'y, x']; on = '.'; distinct = 'r, c'; require = 'r != y or c != x'",
    "line = 'R: 2..3, C: 2..3, W: 0..R*C'
     repeat = 'W'; line = 'x: 2-t..R, y: 1..C-t, t: 0..1'; distinct = 'x, y, t'",
    "line = 'K: 1..6'
     repeat = 'K'; line = 't: 1..6, until: t..7, x: 0..3'; increasing = 't'; require = 'if t % 2 == 0 and t > 2 then x <= 2'",
    "line = 'A: 1..5, B: 1..6-A'
     grid = 'A by B'; values = '[0-2][xy]'; spaces = false; count = { 0x = '0..1' }",
    "line = 'K: -1..2'
     repeat = 'K'; line = 'a: 1..4, b: a+1..4, odd: 1..7 step 2'",
    "line = 'T: 0..2'
     cases = 'T'
     line = 'r: 1..2, c: 1..2'; position = 'r, c'; distinct = true
     repeat = 2; line = 'y: 1..2, x: 1..2'; position = 'y, x'; distinct = true",
    "line = 'A: -9_000_000_000_000_000_000..9_000_000_000_000_000_000, B: 0..3'
     line = 'C: 0..3'; require = '(A * A - 1) % 7 != C and A / (B - 1) ^ 3 != 0 or C == B'",
    "line = 'N: 1..3, x: -0.5..0.5, y: x..N'; require = 'x * y != 0.25'
     row = 'N'; values = '0..1 decimals 2'; sum = '0.5..'
     repeat = 2; line = 't: 0.0..2.0 step 0.5'; increasing = 't'",
    "line = 'N: 1..9 step 2, K: 1..N, x: 0..2, 5..7'
     name = 'a'; row = 'N'; values = '0..9'; count = { 9 = '0..1' } WITHIN N: 2..6, K: 1, 3, 4, x: K.., a: ..K",
    "line = 'N: 1..5, w: [a-c][xy]'
     name = 's'; row = 'N'; values = '[.#SE]' WITHIN s: [#E], w: [ac][y]",
];

const STYLES: [Style; 10] = {
    use Style::*;
    [Uniform, Varied, Skewed, Sparse, Extremes, Patches, Narrow, Smallest, Largest, Plain]
};

fn generate(shape: &Shape, style: Style, seed: u64) -> Option<Values> {
    let (scale, mut rng) =
        (Scale::step(seed as usize % Scale::STEPS), random::stream(seed, style as u64));
    shape.blank().fit(&mut Filler::new(style, scale, &mut rng))
}

/// Inputs of every style and scale.
fn inputs(shape: &Shape, seeds: u64) -> impl Iterator<Item = Values> {
    (0..seeds).flat_map(move |seed| {
        STYLES.into_iter().filter_map(move |style| generate(shape, style, seed))
    })
}

fn read(shape: &Shape, text: &str) -> Values {
    shape.read(text, Layout::Relaxed).unwrap_or_else(|error| panic!("{text:?}: {error}"))
}
