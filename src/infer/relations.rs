//! Rules between the values of a record, and between records.

use super::column::{Numbers, all_differ, chance_of_distinct, chance_of_order};
use super::formula::Formula;
use super::pairs::Pair;
use super::study::{Study, UNLIKELY};
use super::table::{End, Rule};

struct Records<'a> {
    names: &'a [String],
    /// For each integer column, its values in each sighting that is no copy.
    columns: Vec<Option<Vec<&'a [i64]>>>,
    numbers: &'a [Option<Numbers<'a>>],
    pairs: &'a [Pair],
}

pub fn rules(
    study: &mut Study,
    index: usize,
    names: &[String],
    numbers: &[Option<Numbers>],
    pairs: &[Pair],
) -> Vec<Rule> {
    let (block, fresh) = (study.layout.blocks[index], study.fresh(index));
    let columns = numbers.iter().map(|numbers| {
        let groups = numbers.as_ref()?.groups.iter().zip(&fresh).filter(|(_, is_fresh)| **is_fresh);
        Some(groups.map(|((_, values), _)| &values[..]).collect())
    });
    let records = Records { names, columns: columns.collect(), numbers, pairs };
    if block.is_one_line() {
        return if pairs.is_empty() { Vec::new() } else { records.within(false) };
    }
    let mut rules = pairs.first().map_or(Vec::new(), |it| records.of_pair(study, block.rows, it));
    let is_simple = rules.iter().any(|rule| ["simple", "connected"].contains(&&*rule.key));
    rules.extend((0..names.len()).filter_map(|at| records.of_column(at, block.rows)));
    rules.extend(records.within(is_simple));
    rules
}

impl Records<'_> {
    /// The values of two columns, in each sighting.
    fn both(&self, a: usize, b: usize) -> Vec<Vec<(i64, i64)>> {
        let groups = self.columns[a].iter().flatten().zip(self.columns[b].iter().flatten());
        groups.map(|(a, b)| a.iter().copied().zip(b.iter().copied()).collect()).collect()
    }

    fn of_pair(&self, study: &mut Study, count: Formula, pair: &Pair) -> Vec<Rule> {
        let (mut rules, both) = (Vec::new(), self.both(pair.at, pair.at + 1));
        let names = self.names[pair.at..pair.at + 2].join(", ");
        let [rows, columns] = pair.sides.map(|side| study.written(side, 0));
        let slots = pair.sides.map(Formula::slots).concat();
        let (first, second) = (&self.numbers[pair.at], &self.numbers[pair.at + 1]);
        let groups = first.iter().zip(second).flat_map(|(a, b)| a.groups.iter().zip(&b.groups));
        let mut graphs = groups.map(|((known, a), (_, b))| (pair.sides[0].value(known), a, b));
        if pair.may_be_edge()
            && graphs.all(|(nodes, a, b)| is_connected(nodes.unwrap_or(0), a, b, pair.origin))
        {
            rules.push(Rule::new("connected", &*names, "do these edges always join all the nodes"));
            if study.written(count, 1) == rows {
                return rules;
            }
            study.limit(count, &slots, End::Low, format!("{rows}-1"));
        }
        let is_simple = |edges: &Vec<(i64, i64)>| {
            edges.iter().all(|(a, b)| a != b)
                && all_differ(edges.iter().map(|&(a, b)| (a.min(b), a.max(b))))
        };
        if both.iter().all(|it| it.len() < 2) || !both.iter().all(all_differ) {
            return rules;
        }
        let (rule, room) = match pair.may_be_edge() && both.iter().all(is_simple) {
            true => (
                Rule::new("simple", names, "is no edge a loop, or there twice"),
                format!("{rows}*({rows}-1)/2"),
            ),
            false => (
                Rule::new("distinct", names, "do no two records share these"),
                format!("{rows}*{columns}"),
            ),
        };
        if pair.sides.iter().all(|side| side.plain().is_some()) {
            study.limit(count, &slots, End::High, room);
        }
        rules.push(rule);
        rules
    }

    fn of_column(&self, at: usize, count: Formula) -> Option<Rule> {
        let (groups, choices) = (self.columns[at].as_ref()?, self.numbers[at].as_ref()?.choices());
        let is_of_edge = self.pairs.iter().any(Pair::may_be_edge);
        // Of N*N records, a pair that is within N*N may rather be a number for each, and a friend's.
        if self.pairs.iter().any(|it| it.has(at)) && !matches!(count, Formula::Product(..)) {
            return None;
        }
        let chance =
            |of: &dyn Fn(usize) -> f64| groups.iter().map(|it| of(it.len())).product::<f64>();
        let (name, rises) =
            (&*self.names[at], groups.iter().all(|it| it.is_sorted_by(|a, b| a < b)));
        // Samples are often just 1, 2, 3, and weights are seldom in order by rule.
        if rises && (is_of_edge || (self.names.len() == 1 && choices == groups[0].len() as f64)) {
            None
        } else if rises && chance(&chance_of_order) < UNLIKELY / 5. {
            Some(Rule::new("increasing", name, "does it rise from record to record"))
        } else {
            let is_telling = chance(&|count| chance_of_distinct(count, choices)) < UNLIKELY / 2.;
            (is_telling && groups.iter().all(|it| all_differ(it.iter())))
                .then(|| Rule::new("distinct", name, "do no two records share these"))
        }
    }

    fn within(&self, is_simple: bool) -> Vec<Rule> {
        let (width, records) = (self.names.len(), |a, b| self.both(a, b).concat());
        let differ = |a, b| !records(a, b).is_empty() && records(a, b).iter().all(|(a, b)| a != b);
        let different =
            |names: &[String]| Rule::new("different", names.join(", "), "do these always differ");
        if width > 2 && (0..width).all(|b| (0..b).all(|a| differ(a, b))) {
            let choices = self.numbers.iter().flatten().map(Numbers::choices).fold(0., f64::max);
            if chance_of_distinct(width, choices).powf(records(0, 1).len() as f64) < UNLIKELY / 10.
            {
                return vec![different(self.names)];
            }
        }
        let require = |condition: String| Rule::new("require", condition, "is this always so");
        let order = |a: usize, b: usize, fewest: usize| {
            let (records, sign) = (records(a, b), if differ(a, b) { "<" } else { "<=" });
            (records.len() >= fewest && records.iter().all(|(a, b)| a <= b))
                .then(|| require(format!("{} {sign} {}", self.names[a], self.names[b])))
        };
        match self.pairs {
            // The corners of a rectangle, or the ends of a trip.
            [from, to, ..] => match (order(from.at, to.at, 3), order(from.at + 1, to.at + 1, 3)) {
                (Some(rows), Some(columns)) => vec![rows, columns],
                _ => {
                    let [a, b, c, d] =
                        [from.at, to.at, from.at + 1, to.at + 1].map(|it| &self.names[it]);
                    vec![require(format!("{a} != {b} or {c} != {d}"))]
                }
            },
            [pair] if pair.may_be_edge() => {
                let is_new = !is_simple && differ(pair.at, pair.at + 1);
                let differs = is_new.then(|| different(&self.names[pair.at..pair.at + 2]));
                Vec::from_iter(order(pair.at, pair.at + 1, 3).or(differs))
            }
            [_] => Vec::new(),
            [] => {
                // Two numbers of unlike sizes are in order with no rule to make them so.
                let overlap = |&at: &usize| match (&self.numbers[at - 1], &self.numbers[at]) {
                    (Some(a), Some(b)) => a.high > b.low && a.high >= b.high / 2,
                    _ => false,
                };
                (1..width).filter(overlap).filter_map(|at| order(at - 1, at, 5)).collect()
            }
        }
    }
}

fn is_connected(nodes: i64, starts: &[i64], ends: &[i64], origin: i64) -> bool {
    if nodes > starts.len() as i64 + 1 {
        return false;
    }
    let mut leaders: Vec<_> = (0..nodes.max(0) as usize).collect();
    let mut joins = 0;
    for (a, b) in starts.iter().zip(ends) {
        let [a, b] = [a, b].map(|node| {
            let mut at = (node - origin) as usize;
            while leaders[at] != at {
                leaders[at] = leaders[leaders[at]];
                at = leaders[at];
            }
            at
        });
        leaders[a] = b;
        joins += i64::from(a != b);
    }
    joins + 1 >= nodes
}
