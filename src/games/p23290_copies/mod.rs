//! 23290: fish that are copied every round, and a shark that eats as many as it can.

mod families;
mod fast;
mod mistakes;
mod rules;

use super::kit::*;
use rules::Sea;

pub static GAME: Game = Game {
    id: "23290",
    short_name: "copies",
    korean_title: "마법사 상어와 복제",
    rules: rules::rules,
    fast: fast::solve,
    unit: "round",
    legend: "A number with an arrow is so many fish facing that way, and @ is the shark. A ~ is a scent.",
    mistakes: mistakes::CATALOGUE,
    families: families::ALL,
    legal: Some(legal),
    mend: Some(mend),
    ..game!()
};

const MOST_FISH: i64 = 1_000_000;

/// The round after which there are too many fish. Their number peaks as each round ends.
fn crowded_round(input: Input) -> Option<i64> {
    let mut sea = Sea::read(input);
    (1..=input.number("S")).find(|&round| {
        sea.play(round, &mut Run::default());
        sea.count() > MOST_FISH
    })
}

fn legal(input: Input) -> Result<(), String> {
    crowded_round(input).map_or(Ok(()), |round| {
        Err(format!("there must never be more than {MOST_FISH} fish, but round {round} makes more"))
    })
}

/// Ends the game in time.
fn mend<'a>(input: Input<'a>, rng: &mut Rng) -> Draft<'a> {
    let mut draft = input.draft();
    if let Some(round) = crowded_round(input) {
        draft.set("S", rng.random_range(1..round));
    }
    draft
}
