//! 14889: two equal teams, as close in strength as they can be.

mod families;
mod fast;
mod mistakes;

use super::kit::*;
use mistakes::Switch::*;

pub static GAME: Game = Game {
    id: "14889",
    short_name: "teams",
    korean_title: "스타트와 링크",
    rules,
    fast: fast::solve,
    unit: "step",
    legend: "The best split is shown. Red entries count for player 1's team, and blue ones for the other.",
    mistakes: mistakes::CATALOGUE,
    families: families::ALL,
    is_dull: |answer| answer.trim() == "0",
    ..game!()
};

/// A bit for each player.
type Team = u32;

fn rules(input: Input, run: &mut Run) {
    let table = input.grid("board");
    let (players, splits) = (table.rows(), splits(table.rows(), run));
    let mut gaps = Vec::new();
    for &teams in &splits {
        run.work(players * players);
        gaps.push(gap(&table, teams, run));
    }
    let least = gaps.iter().copied().fold(i64::MAX, i64::min);
    run.print(least.min(match () {
        () if run.slips(StartsAt100) => 100,
        () if run.slips(StartsAt1000) => 1000,
        () => run.limit(StartsLow, i64::MAX),
    }));

    run.frame(|| table.frame(|&bonus| Tile::number(bonus)).says("No teams are chosen yet."));
    let Some(best) = gaps.iter().position(|&gap| gap == least) else { return };
    let teams = splits[best];
    let [ours, theirs] = teams.map(|team| strength(&table, team, run));
    let is_unique = gaps.iter().filter(|&&gap| gap == least).count() == 1;
    run.saw("best", (players.min(10), bucket(&[1, 2, 100], least), ours.cmp(&theirs), is_unique));
    if is_unique {
        run.saw("only best", (players.min(8), best == 0, best + 1 == splits.len()));
    }
    for shown in 1..=2 {
        run.frame(|| picture(&table, &teams[..shown], [ours, theirs][shown - 1]));
    }
}

/// Each split once, with player 1's team first.
fn splits(players: usize, run: &Run) -> Vec<[Team; 2]> {
    let everyone: Team = (1 << players) - 1;
    let is_allowed = |&[ours, theirs]: &[Team; 2]| {
        let is_in_a_row =
            (theirs >> theirs.trailing_zeros()).trailing_ones() == theirs.count_ones();
        (ours.count_ones() == theirs.count_ones() || run.slips(UnequalTeams))
            && (is_in_a_row || !run.slips(ConsecutivePlayers))
            && !(run.slips(SkipsFirstSplit) && ours == everyone >> (players / 2))
            && !(run.slips(FirstAndLastApart) && ours >> (players - 1) == 1)
            && !(run.slips(FirstTwoTogether) && theirs & 2 != 0)
    };
    (1..everyone).step_by(2).map(|ours| [ours, everyone ^ ours]).filter(is_allowed).collect()
}

fn gap(table: &Grid<i64>, teams: [Team; 2], run: &Run) -> i64 {
    let [ours, theirs] = teams.map(|team| strength(table, team, run));
    if run.slips(RestOfTheTable) {
        let total: i64 = table.values().iter().sum();
        return (total - 2 * ours).abs().min((total - 2 * theirs).abs());
    }
    // Most programs meet each split from both sides.
    if run.slips(SignedGap) { -(ours - theirs).abs() } else { (ours - theirs).abs() }
}

fn strength(table: &Grid<i64>, team: Team, run: &Run) -> i64 {
    let mut sum = 0;
    for row in members(team) {
        let later = members(team >> (row + 1) << (row + 1));
        for column in later.take(if run.slips(NeighboursOnly) { 1 } else { usize::MAX }) {
            let (above, below) =
                (table[Cell { row, column }], table[Cell { row: column, column: row }]);
            sum += match () {
                () if run.slips(UpperHalfOnly) => above,
                () if run.slips(AssumesSymmetry) => 2 * above,
                () if run.slips(PairsCountedTwice) => 2 * (above + below),
                () => above + below,
            };
        }
    }
    sum
}

fn members(mut team: Team) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (team != 0).then_some(team.trailing_zeros())?;
        team ^= 1 << first;
        Some(first as usize)
    })
}

/// Colours the teams, and tells of the last one.
fn picture(table: &Grid<i64>, teams: &[Team], strength: i64) -> Frame {
    let tiles = table.cells().map(|cell| {
        let pair: Team = 1 << cell.row | 1 << cell.column;
        let side = teams.iter().position(|team| team & pair == pair);
        Tile::number(table[cell])
            .toned(side.map_or(Tone::Plain, |side| [Tone::Red, Tone::Blue][side]))
    });
    let names =
        Vec::from_iter(members(teams[teams.len() - 1]).map(|player| (player + 1).to_string()));
    Frame::new(table.columns(), tiles)
        .value("strength", strength)
        .says(format!("Players {} have a strength of {strength}.", names.join(", ")))
}
