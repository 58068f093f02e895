//! 15685: dragon curves on a lattice, and the squares whose corners they visit.

mod families;
mod fast;
mod mistakes;

use super::kit::*;
use mistakes::Switch::*;

pub static GAME: Game = Game {
    id: "15685",
    short_name: "dragon-curves",
    korean_title: "드래곤 커브",
    rules,
    fast: fast::solve,
    unit: "curve",
    origin: 0,
    legend: "Rows are y and columns are x. o is on a curve, and # is also the top left corner of a square that counts.",
    mistakes: mistakes::CATALOGUE,
    answers: &[0..=10_000],
    families: families::ALL,
    is_dull: |answer| answer.trim() == "0",
    legal: Some(legal),
    mend: Some(mend),
    ..game!()
};

const EDGE: i64 = 100;
const SIDE: usize = EDGE as usize + 1;
const WAYS: [Direction; 4] = [East, North, West, South];

/// x, y, the direction and the generation.
type Curve = [i64; 4];

/// For each point, a bit for each curve that visits it.
type Lattice = Grid<u32>;

fn rules(input: Input, run: &mut Run) {
    let mut lattice = Grid::from_values(SIDE, vec![0; SIDE * SIDE]);
    let (mut steps, mut farthest) = (Vec::new(), Cell::NORTH_WEST);
    run.frame(|| picture(&lattice, farthest, &[]).says("Nothing is drawn yet."));

    for (index, &[x, y, way, generation]) in input.records("curves").iter().enumerate() {
        if !run.slips(StepsKept) {
            steps.clear();
        }
        if run.slips(LatticeCleared) {
            lattice = lattice.map(|_, _| 0);
        }
        steps.push(way as usize);
        grow(&mut steps, generation, run);
        let start = if run.slips(StartSwapped) { [y, x] } else { [x, y] };
        let marked = points(start, &steps, run.slips(YGrowsUpward))
            .take(steps.len() + usize::from(!run.slips(EndNotMarked)))
            .skip(usize::from(run.slips(StartNotMarked)));
        for [x, y] in marked {
            let Some(cell) = lattice.shifted(Cell::NORTH_WEST, (y, x)) else { continue };
            lattice[cell] |= 1 << index;
            farthest =
                Cell { row: farthest.row.max(cell.row), column: farthest.column.max(cell.column) };
        }
        run.saw("curve", (way, generation));
        let counted = if run.is_filmed() { squares(&lattice, farthest, run) } else { Vec::new() };
        run.frame(|| {
            let way = WAYS[way as usize].word();
            picture(&lattice, farthest, &counted).says(format!(
                "A curve of generation {generation} starts at x = {x}, y = {y}, going {way}."
            ))
        });
    }

    let counted = squares(&lattice, farthest, run);
    for &Cell { row, column } in &counted {
        run.saw("square", (bucket(&[1, SIDE - 2], row), bucket(&[1, SIDE - 2], column)));
    }
    run.work(SIDE * SIDE);
    run.measured("squares", counted.len() as i64);
    let phantoms = match () {
        () if run.slips(ReadsPastRight) => squares_past_right(&lattice),
        () if run.slips(ReadsPastBottom) => squares_past_right(&lattice.transposed()),
        () => 0,
    };
    run.print(counted.len() + phantoms);
}

/// In a C array, the point after the end of a row is the first of the next row.
fn squares_past_right(lattice: &Lattice) -> usize {
    let from_each_end = lattice.values().windows(SIDE + 2).skip(SIDE - 1).step_by(SIDE);
    from_each_end.filter(|next| [0, 1, SIDE, SIDE + 1].iter().all(|&at| next[at] != 0)).count()
}

fn grow(steps: &mut Vec<usize>, generation: i64, run: &mut Run) {
    let generations = match () {
        () if run.slips(GenerationShort) => generation - 1,
        () if run.slips(GenerationExtra) => generation + 1,
        () if run.slips(NineGenerations) => generation.min(9),
        () => generation,
    };
    let turn = if run.slips(TurnsWrongWay) { 3 } else { 1 };
    for _ in 0..generations {
        // Kept steps double with every generation of every curve, and must end before memory does.
        run.work(if steps.len() > 1 << 16 { 1 << 30 } else { 2 * steps.len() });
        let half = steps.len();
        steps.extend_from_within(..);
        steps[half..].iter_mut().for_each(|way| *way = (*way + turn) % 4);
        if !run.slips(CopyNotReversed) {
            steps[half..].reverse();
        }
    }
}

fn points(
    start: [i64; 2],
    steps: &[usize],
    is_upside_down: bool,
) -> impl Iterator<Item = [i64; 2]> {
    let after_start = steps.iter().scan(start, move |[x, y], &way| {
        let (down, right) = WAYS[way].step();
        (*x, *y) = (*x + right, if is_upside_down { *y - down } else { *y + down });
        Some([*x, *y])
    });
    std::iter::once(start).chain(after_start)
}

/// The top left corners of the squares that count. No curve goes beyond the `farthest` point.
fn squares(lattice: &Lattice, farthest: Cell, run: &mut Run) -> Vec<Cell> {
    let first = usize::from(run.slips(FirstLinesMissed));
    let end = |switch| SIDE - 1 - usize::from(run.slips(LastLinesMissed) || run.slips(switch));
    let (rows, columns) =
        (farthest.row.min(end(LastRowMissed)), farthest.column.min(end(LastColumnMissed)));
    let mut counted = Vec::new();
    for row in first..rows {
        for column in first..columns {
            let corners = [(0, 0), (0, 1), (1, 0), (1, 1)]
                .map(|(down, right)| lattice[Cell { row: row + down, column: column + right }]);
            if corners == [0; 4] {
                continue;
            }
            let [a, b, c, d] = corners;
            run.saw("corners", (a != 0, b != 0, c != 0, d != 0, a & b & c & d != 0));
            let counts = match () {
                () if run.slips(OneCurveOnly) => a & b & c & d != 0,
                () if run.slips(FarCornerUnchecked) => ![a, b, c].contains(&0),
                () if run.slips(VisitsSummed) => {
                    corners.map(u32::count_ones).iter().sum::<u32>() == 4
                }
                () => !corners.contains(&0),
            };
            counted.extend(counts.then_some(Cell { row, column }));
        }
    }
    counted
}

/// The same curve, moved no further than it takes to lie on the lattice.
fn moved_inside([x, y, way, generation]: Curve) -> Curve {
    let mut steps = vec![way as usize];
    grow(&mut steps, generation, &mut Run::default());
    let [x, y] = [(0, x), (1, y)].map(|(axis, start)| {
        let reach = points([0, 0], &steps, false).map(|point| point[axis]);
        let (least, greatest) = reach.fold((0, 0), |(low, high), at| (at.min(low), at.max(high)));
        start.clamp(-least, EDGE - greatest)
    });
    [x, y, way, generation]
}

fn legal(input: Input) -> Result<(), String> {
    match input.records("curves").iter().position(|&curve| moved_inside(curve) != curve) {
        Some(index) => Err(format!("curve {} must stay within 0 to {EDGE}", index + 1)),
        None => Ok(()),
    }
}

fn mend<'a>(input: Input<'a>, _: &mut Rng) -> Draft<'a> {
    let mut draft = input.draft();
    draft.set_table("curves", records(input.records("curves").iter().copied().map(moved_inside)));
    draft
}

fn picture(lattice: &Lattice, farthest: Cell, counted: &[Cell]) -> Frame {
    let shown = Grid::from_fn(farthest.row + 1, farthest.column + 1, |cell| match lattice[cell] {
        0 => Tile::named("empty", '.'),
        _ if counted.binary_search(&cell).is_ok() => Tile::named("square", '#').toned(Tone::Green),
        _ => Tile::named("on a curve", 'o').toned(Tone::Blue),
    });
    shown.frame(|&tile| tile).value("squares", counted.len() as i64)
}
