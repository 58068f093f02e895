use crate::games::kit::*;

pub const ALL: &[OwnFamily] = &[
    ("dense", 80, dense, "no zeros but the starting cell"),
    ("strip", 30, strip, "one row or one column"),
    ("edges", 60, edges, "long runs of one command, which press against the edges"),
    ("no-skips", 20, |sketch| walk(sketch, true), "commands that all stay on the board"),
    (
        "silent",
        10,
        |sketch| walk(sketch, false),
        "commands that are all skipped, so nothing is printed",
    ),
];

/// The smallest scale still leaves room for a number to reach the top.
fn sizes(sketch: &mut Sketch) -> [usize; 3] {
    let [rows, columns, count] = [("N", 3), ("M", 3), ("K", 8)]
        .map(|(name, least)| sketch.size(name).max(sketch.rng.random_range(1..=least)));
    // A few commands show most of what many would.
    [rows, columns, if sketch.rng.random_ratio(1, 8) { count } else { (count - 1) % 100 + 1 }]
}

fn paint(sketch: &mut Sketch, [rows, columns, count]: [usize; 3]) {
    let board = Grid::from_fn(rows, columns, |_| sketch.rng.random_range(1..=9));
    sketch.table("board", board);
    sketch.set("K", count as i64);
}

fn dense(sketch: &mut Sketch) {
    let sizes = sizes(sketch);
    paint(sketch, sizes);
}

fn strip(sketch: &mut Sketch) {
    let mut sizes = sizes(sketch);
    sizes[sketch.rng.random_range(..2usize)] = 1;
    paint(sketch, sizes);
}

fn edges(sketch: &mut Sketch) {
    let sizes @ [rows, columns, count] = sizes(sketch);
    paint(sketch, sizes);
    let (mut commands, run) = (vec![0; count], sketch.rng.random_range(1..=rows.max(columns) + 1));
    commands.chunks_mut(run).for_each(|run| run.fill(Direction::random(sketch.rng).code()));
    sketch.table("commands", row(commands));
}

fn walk(sketch: &mut Sketch, rolls: bool) {
    let [rows, columns, count] = sizes(sketch);
    let rows = if rolls { rows.max(2) } else { 1 };
    let mut board = Grid::from_fn(rows, columns, |_| sketch.rng.random_range(0..=9));
    let start = board.random_cell(sketch.rng);
    let (mut at, mut commands) = (start, Vec::new());
    while commands.len() < count {
        let way = Direction::random(sketch.rng);
        if board.neighbour(at, way).is_some() == rolls {
            at = board.neighbour(at, way).unwrap_or(at);
            commands.push(way.code());
        }
    }
    board[start] = 0;
    sketch.set("x", start.row as i64);
    sketch.set("y", start.column as i64);
    sketch.table("board", board);
    sketch.table("commands", row(commands));
}
