//! 23291: a row of bowls is rolled up and folded, until its fish are spread evenly.

mod families;
mod fast;
mod mistakes;

use super::kit::*;
use mistakes::Switch::*;

pub static GAME: Game = Game {
    id: "23291",
    short_name: "fishbowls",
    korean_title: "어항 정리",
    rules,
    fast: fast::solve,
    unit: "tidying",
    legend: "A number is a bowl with so many fish. The floor is at the bottom.",
    mistakes: mistakes::CATALOGUE,
    families: families::ALL,
    is_dull: |answer| answer.trim() == "1",
    // Bowls that are even from the start could take no tidying, or one.
    is_unclear: |input| difference(input.row("bowls")) <= input.number("K"),
    mend: Some(mend),
    ..game!()
};

/// Ten times as many tidyings as the longest game known takes.
const ENDLESS: usize = 200;

/// From left to right, each from bottom to top.
type Stacks = Vec<Vec<i64>>;

fn rules(input: Input, run: &mut Run) {
    let (mut bowls, mut turn) = (input.row("bowls").to_vec(), 0);
    let allowed = input.number("K") - i64::from(run.slips(NeedsLess));
    run.frame(|| picture(&on_floor(&bowls), 0).says("The bowls stand in a row."));
    while difference(&bowls) > allowed {
        turn += 1;
        assert!(turn < ENDLESS, "the mistaken game does not end");
        if turn == 1 || !run.slips(FedOnce) {
            feed(&mut bowls, run);
        }
        let stacks = rolled(on_floor(&bowls), run);
        run.frame(|| {
            picture(&stacks, turn).says("The emptiest gain a fish, and the row is rolled up.")
        });
        bowls = laid_out(&shared(&stacks, turn, run), run);
        run.saw("halfway", difference(&bowls) <= allowed);
        let stacks = folded(on_floor(&bowls), run);
        let stacks = if run.slips(FoldsOnce) { stacks } else { folded(stacks, run) };
        run.frame(|| picture(&stacks, turn).says("The bowls are laid out and folded."));
        bowls = laid_out(&shared(&stacks, turn, run), run);
        run.work(40 * bowls.len());
    }
    run.saw("size", bowls.len());
    run.saw("end", (difference(&bowls) == allowed, allowed == 0, bucket(&[2, 3, 10], turn)));
    run.measured("tidyings", turn as i64);
    run.measured("fullest", *bowls.iter().max().unwrap());
    run.print(turn);
}

fn difference(bowls: &[i64]) -> i64 {
    bowls.iter().max().unwrap() - bowls.iter().min().unwrap()
}

fn on_floor(bowls: &[i64]) -> Stacks {
    bowls.iter().map(|&fish| vec![fish]).collect()
}

fn feed(bowls: &mut [i64], run: &mut Run) {
    let (least, most_fed) =
        (*bowls.iter().min().unwrap(), if run.slips(OneBowlFed) { 1 } else { bowls.len() });
    run.saw("fed", bowls.iter().filter(|&&fish| fish == least).count().min(3));
    bowls.iter_mut().filter(|fish| **fish == least).take(most_fed).for_each(|fish| *fish += 1);
}

fn rolled(mut stacks: Stacks, run: &Run) -> Stacks {
    loop {
        let width = stacks.iter().take_while(|stack| stack.len() >= 2).count().max(1);
        if stacks[0].len() + usize::from(run.slips(ExactFitRefused)) > stacks.len() - width {
            return stacks;
        }
        let mut lifted = Vec::from_iter(stacks.drain(..width));
        if run.slips(Anticlockwise) {
            lifted.iter_mut().for_each(|stack| stack.reverse());
        } else if !run.slips(Transposed) {
            lifted.reverse();
        }
        for level in lifted {
            stacks.iter_mut().zip(level).for_each(|(stack, fish)| stack.push(fish));
        }
    }
}

fn folded(mut left: Stacks, run: &Run) -> Stacks {
    let mut right = left.split_off(left.len() / 2);
    if !run.slips(FoldNotMirrored) {
        left.reverse();
    }
    for (stack, mut lifted) in right.iter_mut().zip(left) {
        if !run.slips(FoldNotInverted) {
            lifted.reverse();
        }
        stack.extend(lifted);
    }
    right
}

fn shared(before: &Stacks, turn: usize, run: &mut Run) -> Stacks {
    let mut after = before.clone();
    for (x, stack) in before.iter().enumerate() {
        for y in 0..stack.len() {
            for (next_x, next_y) in [(x + 1, y), (x, y + 1)] {
                let height = before.get(next_x).map_or(0, Vec::len);
                if next_y >= height || (height == 1 && run.slips(TailIgnored)) {
                    continue;
                }
                let source = if run.slips(SharesInPlace) { &after } else { before };
                let gap = source[x][y] - source[next_x][next_y];
                let moved = if gap.abs() == 5 && run.slips(SharesFromSix) { 0 } else { gap / 5 };
                after[x][y] -= moved;
                after[next_x][next_y] += moved;
            }
        }
    }
    run.frame(|| {
        let words =
            format!("Neighbours share, leaving a difference of {}.", difference(&after.concat()));
        picture(&after, turn).says(words)
    });
    after
}

fn laid_out(stacks: &Stacks, run: &Run) -> Vec<i64> {
    let level = |y| stacks.iter().filter_map(move |stack: &Vec<i64>| stack.get(y).copied());
    match () {
        () if run.slips(FromTop) => {
            stacks.iter().flat_map(|stack| stack.iter().rev()).copied().collect()
        }
        () if run.slips(ByLevels) => (0..stacks[0].len()).flat_map(level).collect(),
        () => stacks.concat(),
    }
}

/// Makes one bowl differ from the others by more than K.
fn mend<'a>(input: Input<'a>, rng: &mut Rng) -> Draft<'a> {
    let (mut draft, gap) = (input.draft(), input.number("K") + 1);
    let bowls = &mut draft.table_mut("bowls").values;
    let (first, other) = (bowls[0], rng.random_range(1..bowls.len()));
    bowls[other] = if first > gap { first - gap } else { first + gap };
    draft
}

fn picture(stacks: &Stacks, turn: usize) -> Frame {
    let height = stacks[0].len();
    let tiles = Grid::from_fn(height, stacks.len(), |Cell { row, column }| {
        let bowl = stacks[column].get(height - 1 - row);
        bowl.map_or(Tile::named("air", ' ').toned(Tone::Absent), |&fish| Tile::number(fish))
    });
    tiles.frame(|&tile| tile).turn(turn)
}
