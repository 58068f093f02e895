//! Rules on where a grid's symbols are, and how many there are of each.

use toml::Value;

use super::column::Column;
use super::formula::{Formula, Known};
use super::study::{Study, UNLIKELY};
use super::table::Rule;

/// With more kinds of cell than this, they are amounts, and not walls, floor and so on.
const MOST_SYMBOLS: usize = 8;

/// One sighting.
pub struct Grid<'a> {
    pub known: &'a Known,
    pub cells: &'a [&'a str],
    pub rows: usize,
    pub columns: usize,
}

struct Maps<'a> {
    /// No two are the same.
    grids: &'a [Grid<'a>],
    column: &'a Column<'a>,
    /// How often each symbol occurs, the commonest first.
    tally: Vec<(&'a str, usize)>,
    /// The earlier numbers that are not the grid's sides, with their names.
    amounts: Vec<(usize, &'a str)>,
}

pub fn rules(study: &Study, index: usize, grids: &[Grid], column: &Column) -> Vec<Rule> {
    let sides: Vec<_> = study.layout.blocks[index].formulas().collect();
    let mut slots = study.integers(study.layout.first_slot(index));
    slots.retain(|slot| !sides.iter().any(|side: &Formula| side.slots().contains(slot)));
    slots.retain(|&slot| {
        study.slots[slot].name != "T" && study.slots[slot].seen.is_some_and(|it| it.1 > 1)
    });
    let amounts = slots.into_iter().map(|slot| (slot, &*study.slots[slot].name)).collect();
    let maps = Maps { grids, column, tally: column.tally(), amounts };
    let mut rules = maps.regions(sides.iter().map(|&side| study.written(side, 0)).collect());
    rules.extend(maps.symmetry());
    match maps.numbered() {
        Some(rule) => rules.push(rule),
        None => {
            let is_free =
                |symbol: &str| rules.iter().all(|rule| rule.value.as_str() != Some(symbol));
            let symbols = maps.tally.iter().take(8 * MOST_SYMBOLS).filter(|it| is_free(it.0));
            let counts: Vec<_> = symbols.filter_map(|it| maps.count(study, it.0)).collect();
            rules.extend(counts.into_iter().chain(maps.crowd()));
        }
    }
    rules
}

impl Grid<'_> {
    fn places_of(&self, symbol: &str) -> Vec<usize> {
        (0..self.cells.len()).filter(|&at| self.cells[at] == symbol).collect()
    }
}

impl Maps<'_> {
    fn share(&self, symbol: &str) -> f64 {
        let count = self.tally.iter().find(|it| it.0 == symbol).map_or(0, |it| it.1);
        count as f64 / self.tally.iter().map(|it| it.1).sum::<usize>() as f64
    }

    /// Whether its cells are a few kinds of thing, and not amounts.
    fn has_symbols(&self) -> bool {
        let is_number = |symbol: &str| symbol.parse::<f64>().is_ok();
        self.tally.len() <= MOST_SYMBOLS
            && (self.share("0") >= 0.4 || self.tally.iter().any(|it| !is_number(it.0)))
    }

    /// The symbol that fills a region of every grid, and the chance of that.
    fn filling(&self, is_in: fn(&Grid, usize, usize) -> bool) -> Option<(&str, f64)> {
        let mut all = Vec::new();
        for grid in self.grids {
            let before = all.len();
            let places = (0..grid.cells.len())
                .filter(|at| is_in(grid, at / grid.columns, at % grid.columns));
            all.extend(places.map(|at| grid.cells[at]));
            all.get(before)?;
        }
        let is_filled = all.len() > 1 && all.iter().all(|cell| *cell == all[0]);
        is_filled.then(|| (all[0], self.share(all[0]).powi(all.len() as i32)))
    }

    fn regions(&self, sides: Vec<String>) -> Vec<Rule> {
        let unlikely = |region| self.filling(region).filter(|it| it.1 < UNLIKELY).map(|it| it.0);
        let border = unlikely(|it, row, column| {
            row == 0 || column == 0 || row + 1 == it.rows || column + 1 == it.columns
        });
        if let Some(symbol) = border {
            return vec![Rule::new("border", symbol, "is every outermost cell this")];
        }
        if let Some(symbol) = unlikely(|it, row, column| it.rows == it.columns && row == column) {
            let is_only_there = self.grids.iter().all(|it| it.places_of(symbol).len() == it.rows);
            let only = Rule::new(count_key(symbol), &*sides[0], "and is no other cell");
            let diagonal = Rule::new("fixed.diagonal", symbol, "is the diagonal always this");
            return [diagonal].into_iter().chain(is_only_there.then_some(only)).collect();
        }
        let centre =
            unlikely(|it, row, column| 2 * row + 1 == it.rows && 2 * column + 1 == it.columns);
        if let Some(symbol) = centre.filter(|_| self.grids.len() > 2) {
            return vec![Rule::new("fixed.centre", symbol, "is the centre always this")];
        }
        // A way from corner to corner is so common a task that little evidence will do.
        let corners =
            self.filling(|it, row, column| [0, it.rows + it.columns - 2].contains(&(row + column)));
        let corners = corners.filter(|_| self.tally.len() == 2 && self.grids.len() > 1);
        let rules = corners.into_iter().flat_map(|(symbol, _)| {
            ["1, 1".into(), sides.join(", ")].map(|cell| {
                Rule::new(format!("fixed.\"{cell}\""), symbol, "is this corner always so")
            })
        });
        rules.collect()
    }

    fn symmetry(&self) -> Option<Rule> {
        let alike: f64 = self.tally.iter().map(|it| self.share(it.0).powi(2)).sum();
        let pairs: usize = self.grids.iter().map(|it| it.rows * (it.rows - 1) / 2).sum();
        let is_telling = alike.powf(pairs as f64) < UNLIKELY / 2.;
        is_telling.then(|| Rule::new("symmetric", true, "does row i always equal column i"))
    }

    /// Such as M sharks, each with its own number.
    fn numbered(&self) -> Option<Rule> {
        let has_each = |grid: &Grid, slot: usize| {
            let last = grid.known[slot].unwrap_or(0);
            (1..=last).all(|value| grid.places_of(&value.to_string()).len() == 1)
        };
        let (_, name) =
            self.amounts.iter().find(|it| self.grids.iter().all(|grid| has_each(grid, it.0)))?;
        Some(Rule::new("once", format!("1..{name}"), "does each of these occur exactly once"))
    }

    fn count(&self, study: &Study, symbol: &str) -> Option<Rule> {
        let counts = || self.grids.iter().map(|grid| grid.places_of(symbol).len());
        let (least, most) = (counts().min().filter(|&it| it > 0)?, counts().max()?);
        let is_marker =
            least == most && (self.has_symbols() || symbol == "-1" || self.grids.len() > 2);
        if let Some(rule) = (is_marker && most > 1).then(|| self.rectangle(symbol)).flatten() {
            return Some(rule);
        }
        // Such as M of the viruses on the map.
        let is_chosen = |&&(slot, _): &&(usize, &str)| {
            let is_enough = |(known, cells): &(&Known, Vec<&str>)| {
                known[slot] <= Some(cells.iter().filter(|cell| **cell == symbol).count() as i64)
            };
            let is_last = self.tally.iter().all(|it| it.0 <= symbol);
            is_last && !study.layout.is_size(slot) && self.column.groups.iter().all(is_enough)
        };
        let chosen = self.amounts.iter().find(is_chosen);
        let low = chosen.map_or(least.min(3).to_string(), |it| it.1.into());
        let times = match self.tally.len() {
            _ if is_marker && most == 1 => Value::from(1),
            _ if !self.has_symbols() => return None,
            ..=2 if symbol == self.tally[0].0 => return None,
            ..=2 => "1..".into(),
            _ if symbol != self.tally[0].0 && symbol != "." => format!("{low}..{most}").into(),
            _ => format!("{low}..").into(),
        };
        Some(Rule::new(count_key(symbol), times, "how many such cells may there be"))
    }

    /// A nearly empty map with many kinds of thing usually has a limit on them all.
    fn crowd(&self) -> Option<Rule> {
        let high = self.column.numbers().filter(|it| it.low == 0)?.high;
        let most = self.grids.iter().map(|it| it.cells.len() - it.places_of("0").len()).max()?;
        (self.has_symbols()
            && self.grids.len() > 1
            && self.tally.len() > 3
            && self.share("0") > 0.7)
            .then(|| {
                let key = count_key(&format!("1..{high}"));
                Rule::new(key, format!("0..{most}"), "how many such cells may there be")
            })
    }

    /// A symbol that fills a small rectangle in each grid.
    fn rectangle(&self, symbol: &str) -> Option<Rule> {
        let corners = |grid: &Grid| {
            let places = grid.places_of(symbol);
            let ends = [places[0], places[places.len() - 1]];
            let [first, last] = ends.map(|at| [at / grid.columns, at % grid.columns]);
            let size = [last[0] - first[0] + 1, last[1].checked_sub(first[1])? + 1];
            (size[0] * size[1] == places.len() && places.len() <= 4).then_some((first, size))
        };
        let all = self.grids.iter().map(corners).collect::<Option<Vec<_>>>()?;
        let span = |side: usize| {
            let places = || all.iter().map(|(first, _)| first[side] + 1);
            format!("{}..{}", places().min().unwrap_or(1), places().max().unwrap_or(1))
        };
        let size = format!("{} by {}", all[0].1[0], all[0].1[1]);
        let keys = [("of", symbol.into()), ("size", size), ("row", span(0)), ("column", span(1))];
        let value = toml::Table::from_iter(keys.map(|(key, text)| (key.into(), text.into())));
        let is_telling = all.len() > 1 || symbol == "-1";
        is_telling.then(|| Rule::new("block", value, "does it always fill one such rectangle"))
    }
}

fn count_key(symbol: &str) -> String {
    let is_bare = symbol.bytes().all(|byte| byte.is_ascii_alphanumeric());
    if is_bare { format!("count.{symbol}") } else { format!("count.{}", Value::from(symbol)) }
}
