//! 15686: which chicken shops to keep, so that the houses are nearest to one.

mod families;
mod fast;
mod mistakes;

use super::kit::*;
use mistakes::Switch::*;

pub static GAME: Game = Game {
    id: "15686",
    short_name: "chicken",
    korean_title: "치킨 배달",
    rules,
    fast: fast::solve,
    unit: "step",
    legend: "H is a house, O an open shop and x a closed one.",
    mistakes: mistakes::CATALOGUE,
    answers: &[1..=9800],
    families: families::ALL,
    ..game!()
};

const HOUSE: i64 = 1;
const SHOP: i64 = 2;

struct City {
    board: Grid<i64>,
    houses: Vec<Cell>,
    shops: Vec<Cell>,
}

fn rules(input: Input, run: &mut Run) {
    let board = input.grid("board");
    let [houses, shops] =
        [HOUSE, SHOP].map(|kind| Vec::from_iter(board.cells().filter(|&cell| board[cell] == kind)));
    let city = City { board, houses, shops };
    let kept = match input.size("M") {
        _ if run.slips(AllKept) => city.shops.len(),
        kept if run.slips(OneTooFew) => (kept - 1).max(1),
        kept => kept,
    };
    let choices = city.choices(kept, run);
    run.work(city.board.values().len() + choices.len() * kept * city.houses.len());
    let best = choices.iter().min_by_key(|open| city.cost(open, run)).unwrap_or(&city.shops);
    let cost = city.cost(best, run);
    let start = if run.slips(BestStartsAt2500) { 2500 } else { run.limit(BestStartsLow, i64::MAX) };
    run.print(cost.min(start));

    run.saw("shops", (bucket(&[2, 3, 7, 13], kept), (city.shops.len() - kept).min(3)));
    run.saw("kept", (best.first() == city.shops.first(), best.last() == city.shops.last()));
    run.measured("cost", cost);
    run.measured("choices", choices.len() as i64);
    for &house in &city.houses {
        let nearest = city.nearest(house, best, run);
        let tied = best.iter().filter(|&&shop| distance(house, shop, run) == nearest).count();
        run.saw("house", (bucket(&[2, 10, 51], nearest), tied.min(3)));
        run.measured("distance", nearest);
    }
    run.frame(|| city.picture(&[]).says("The shops of the best choice open one by one."));
    for count in 1..=best.len() {
        let cost = if run.is_filmed() { city.cost(&best[..count], run) } else { 0 };
        run.frame(|| {
            let shop = best[count - 1];
            city.picture(&best[..count])
                .marked([city.board.offset(shop)])
                .value("cost", cost)
                .says(format!("With the shop on {shop} open, the distances add up to {cost}."))
        });
    }
}

fn distance(house: Cell, shop: Cell, run: &Run) -> i64 {
    let (down, right) =
        (house.row as i64 - shop.row as i64, house.column as i64 - shop.column as i64);
    match () {
        () if run.slips(DiagonalSteps) => down.abs().max(right.abs()),
        () if run.slips(AbsoluteOfSum) => (down + right).abs(),
        () => down.abs() + right.abs(),
    }
}

impl City {
    /// The sets of open shops that are tried.
    fn choices(&self, kept: usize, run: &Run) -> Vec<Vec<Cell>> {
        let mut shops = self.shops.clone();
        let without = |shops: &[Cell], at: usize| [&shops[..at], &shops[at + 1..]].concat();
        match () {
            () if run.slips(OnlyConsecutive) => {
                return shops.windows(kept).map(Vec::from).collect();
            }
            () if run.slips(LastShopMissed) && shops.len() > kept => {
                shops.truncate(shops.len() - 1)
            }
            () if run.slips(RankedByTotal) => {
                shops.sort_by_key(|&shop| self.cost(&[shop], run));
                shops.truncate(kept);
            }
            () if run.slips(OpensGreedily) => {
                for open in 0..kept {
                    let (chosen, rest) = shops.split_at_mut(open);
                    rest.sort_by_key(|&shop| {
                        (self.cost(&[chosen, &[shop][..]].concat(), run), shop)
                    });
                }
                shops.truncate(kept);
            }
            () if run.slips(ClosesGreedily) => {
                while shops.len() > kept {
                    let fewer = (0..shops.len()).map(|at| without(&shops, at));
                    shops = fewer.min_by_key(|open| self.cost(open, run)).unwrap_or_default();
                }
            }
            () => {}
        }
        let mut choices = combinations(&shops, kept);
        choices.retain(|open| open[0] == shops[0] || !run.slips(FirstShopKept));
        choices
    }

    fn cost(&self, open: &[Cell], run: &Run) -> i64 {
        let nearest = self.houses.iter().map(|&house| self.nearest(house, open, run));
        match () {
            () if run.slips(MeasuredFromShops) => {
                open.iter().map(|&shop| self.nearest(shop, &self.houses, run)).sum()
            }
            () if run.slips(NearestNotReset) => {
                let so_far = |least: &mut i64, next: i64| {
                    *least = next.min(*least);
                    Some(*least)
                };
                nearest.scan(i64::MAX, so_far).sum()
            }
            () => nearest.sum(),
        }
    }

    fn nearest(&self, from: Cell, among: &[Cell], run: &Run) -> i64 {
        let distances = among.iter().map(|&to| distance(from, to, run));
        match () {
            () if run.slips(AllDistancesAdded) => distances.sum(),
            () if run.slips(NearestStartsAtN) => distances.fold(self.board.rows() as i64, i64::min),
            () if run.slips(NearestStartsAtFifty) => distances.fold(50, i64::min),
            () => distances.fold(i64::MAX, i64::min),
        }
    }

    fn picture(&self, open: &[Cell]) -> Frame {
        let tile = |cell| match self.board[cell] {
            HOUSE => Tile::named("house", 'H').toned(Tone::Blue),
            SHOP if open.contains(&cell) => Tile::named("open shop", 'O').toned(Tone::Orange),
            SHOP => Tile::named("closed shop", 'x').toned(Tone::Dark),
            _ => Tile::named("empty", '.'),
        };
        Frame::new(self.board.columns(), self.board.cells().map(tile))
    }
}
