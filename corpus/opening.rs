//! Chooses a game's opening set from its search, its families and the tests that it has stored.

use std::cmp::{Ordering, Reverse};
use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, ensure};
use boardfuzz::internal::features::{Coverage, Situation};
use boardfuzz::internal::mistake::Form;
use boardfuzz::internal::random::{self, Scale};
use boardfuzz::internal::shrink::Shrinker;
use boardfuzz::internal::stored::{self, Recipe};
use boardfuzz::internal::workers::Workers;
use boardfuzz::internal::{Problem, Search, Test, climb, judge};

/// The pool is drawn until it has this many tests, or this many steps in all.
const POOL: (usize, u64) = (30_000, 400_000_000);

/// A larger test is kept only as a recipe, and a costlier one only for what no other has.
const MOST_STORED_BYTES: usize = 3000;
const LIGHT: u64 = 100_000;

/// How many tests are added for their situations, and the steps spent on improving each.
const FOR_SITUATIONS: (usize, u64) = (48, 10_000_000);

struct Chooser<'a> {
    problem: &'a Problem,
    workers: &'a Workers,
    /// From the quickest.
    pool: Vec<Test>,
    recipes: HashMap<String, String>,
    chosen: Vec<Test>,
    gaps: Vec<String>,
}

/// Writes the file even if the set has gaps, and then fails with a list of them.
pub fn write(problem: &Problem, path: &Path, workers: &Workers) -> Result<()> {
    let (pool, recipes, chosen, gaps) = Default::default();
    let mut chooser = Chooser { problem, workers, pool, recipes, chosen, gaps };
    chooser.fill_pool()?;
    chooser.for_mistakes()?;
    chooser.for_limits_of_the_rules()?;
    let known = chooser.for_situations()?;
    chooser.for_extremes()?;

    let Chooser { mut chosen, recipes, gaps, .. } = chooser;
    chosen.sort_by_cached_key(|test| {
        (problem.cost(test).max(LIGHT), problem.inputs.size(test), test.text().to_owned())
    });
    chosen.dedup_by(|a, b| a.text() == b.text());
    let mut file =
        format!("# Chosen by: cargo run --release --example corpus -- opening {}\n", problem.id);
    file += &stored::situations_line(known);
    for test in &chosen {
        let recipe = recipes.get(test.text()).filter(|_| test.text().len() > MOST_STORED_BYTES);
        file +=
            &stored::entry(problem.confirmed(test)?, recipe.map_or(test.text(), String::as_str));
    }
    let heavy: Vec<_> =
        chosen.iter().map(|test| problem.cost(test)).filter(|&cost| cost > 10 * LIGHT).collect();
    println!(
        "{}: {} tests in {} bytes, {known} situations known; the costliest take {heavy:?} steps",
        problem.id,
        chosen.len(),
        file.len()
    );
    std::fs::write(path, file)?;
    ensure!(gaps.is_empty(), "{} has gaps:\n{}", problem.id, gaps.join("\n"));
    Ok(())
}

impl Chooser<'_> {
    fn fill_pool(&mut self) -> Result<()> {
        let problem = self.problem;
        // Legal ones of the present set stay in the running, so that one can be added by hand.
        let entries =
            problem.inputs.game.iter().flat_map(|game| stored::entries(game.files.opening));
        self.pool.extend(entries.filter_map(|entry| {
            problem.parse(entry.input()?.as_bytes(), boardfuzz::internal::Layout::Relaxed).ok()
        }));
        self.pool.extend(problem.rare_tests());
        let mut spent = 0;
        for test in Search::mix(problem, 1).tests().take(POOL.0) {
            let test = test?;
            spent += problem.cost(&test);
            self.pool.extend((test.text().len() <= MOST_STORED_BYTES).then_some(test));
            if spent > POOL.1 {
                break;
            }
        }
        for family in &problem.families {
            let mut spent = 0;
            for number in 0..64 {
                let scale = if number % 2 == 0 {
                    Scale::FULL
                } else {
                    Scale::step(4 + number as usize / 2 % 4)
                };
                let recipe = Recipe { family: family.name, scale, number };
                let test = problem.follow(recipe)?;
                spent += problem.cost(&test);
                self.recipes.insert(test.text().into(), recipe.written());
                self.pool.push(test);
                if spent > POOL.1 / 16 && number >= 5 {
                    break;
                }
            }
        }
        self.pool
            .sort_by_cached_key(|test| (problem.cost(test).max(LIGHT), problem.inputs.size(test)));
        self.pool.dedup_by(|a, b| a.text() == b.text());
        Ok(())
    }

    /// Adds the first test of the pool that qualifies, shrunk if it is quick to play.
    fn add_smallest(&mut self, qualifies: impl Fn(&Test) -> bool + Sync) -> Result<bool> {
        let first = |tests: &[Test]| Ok(tests.iter().position(&qualifies).map(|index| (index, ())));
        let Some((index, ())) = self.workers.find(&self.pool, first)? else { return Ok(false) };
        let (problem, found) = (self.problem, self.pool[index as usize].clone());
        let shrinker = Shrinker {
            problem,
            workers: self.workers,
            time: Duration::from_secs(5),
            fresh_starts: 2000,
            detours: 2000,
        };
        let shrunk =
            if problem.cost(&found) <= 10 * LIGHT && found.text().len() <= 4 * MOST_STORED_BYTES {
                shrinker.shrink(found.clone(), (), first)?.test
            } else {
                found.clone()
            };
        self.chosen.push(if shrunk.text().len() <= MOST_STORED_BYTES { shrunk } else { found });
        Ok(true)
    }

    /// The smallest test that tells each mistake from the right game, then from each other mistake.
    fn for_mistakes(&mut self) -> Result<()> {
        let (problem, mistakes) = (self.problem, self.problem.exact_mistakes());
        let mut caught = Vec::new();
        for mistake in &mistakes {
            match self.add_smallest(|test| problem.catches(test, mistake))? {
                true => caught.push(mistake),
                false => self.gaps.push(format!("no test catches {}", mistake.name())),
            }
        }
        for (index, second) in caught.iter().enumerate() {
            for first in &caught[..index] {
                let tells_apart = |test: &Test| {
                    problem.mistaken(test, first.slips) != problem.mistaken(test, second.slips)
                };
                if !self.chosen.iter().any(tells_apart) && !self.add_smallest(tells_apart)? {
                    self.gaps.push(format!(
                        "no test tells {} from {}: merge them",
                        first.name(),
                        second.name()
                    ));
                }
            }
        }
        Ok(())
    }

    /// Games that end just before each limit, on it, and just after it.
    fn for_limits_of_the_rules(&mut self) -> Result<()> {
        let problem = self.problem;
        for limit in problem.mistakes() {
            let Form::Limit { right, most } = limit.form else { continue };
            let prints =
                |test: &Test, number| problem.mistaken(test, limit.with_number(number).slips);
            for number in (right - 1).max(2)..=(right + 2).min(most) {
                let turns_on_it = |test: &Test| prints(test, number) != prints(test, number - 1);
                if self.add_smallest(turns_on_it)? {
                    continue;
                }
                let starts = &self.pool[..self.pool.len().min(3000)];
                let found = climb::past_limit(problem, limit, (number, 0), starts, (0, 300_000))?;
                self.pool.splice(..0, found);
                if !self.add_smallest(turns_on_it)? && (right..=right + 1).contains(&number) {
                    self.gaps.push(format!(
                        "no test tells {} from one less",
                        limit.with_number(number).name()
                    ));
                }
            }
        }
        Ok(())
    }

    /// Every plain fact, and then many combinations, counted apart on the largest boards. Gives
    /// how many situations were seen on the way.
    fn for_situations(&mut self) -> Result<usize> {
        let problem = self.problem;
        let survey = |test: &Test| {
            let mut situations = problem.features(test).situations;
            situations.sort();
            situations.dedup();
            situations
        };
        let surveys = self.workers.map(&self.pool, survey);
        let mut known = Coverage::of(&surveys.concat());
        let (mut facts, mut reached) = (Coverage::default(), HashSet::new());
        let keys = |test: &Test, situations: &[Situation]| {
            let is_largest = problem.bulk(test) == Ordering::Greater;
            situations.iter().map(|&situation| (situation, is_largest)).collect::<Vec<_>>()
        };
        for test in &self.chosen {
            facts.absorb(&survey(test));
            reached.extend(keys(test, &survey(test)));
        }
        let is_light =
            |test: &Test| problem.cost(test) <= LIGHT && test.text().len() <= MOST_STORED_BYTES;
        for number in 0..FOR_SITUATIONS.0 as u64 {
            // A test is worth what it adds, less a little for being long.
            let worth = |test: &Test, situations: &[Situation]| {
                let new =
                    keys(test, situations).iter().filter(|key| !reached.contains(*key)).count()
                        as u64;
                (new * 1000 / (100 + problem.cost(test) / 200), Reverse(problem.cost(test)))
            };
            let light = self.pool.iter().zip(&surveys).filter(|(test, _)| is_light(test));
            let best = light
                .map(|(test, situations)| (worth(test, situations), test))
                .max_by_key(|&(worth, _)| worth);
            let Some((mut best_worth @ (1.., _), best)) = best else { break };
            let (mut best, mut spent, rng) = (best.clone(), 0, &mut random::stream(number, 0));
            while spent < FOR_SITUATIONS.1 {
                spent += 2000;
                let Some(mutant) = problem.inputs.mutate(&best, rng)? else { continue };
                let (situations, cost) = (survey(&mutant), problem.cost(&mutant));
                spent += cost;
                known.absorb(&situations);
                if is_light(&mutant) && worth(&mutant, &situations) >= best_worth {
                    (best_worth, best) = (worth(&mutant, &situations), mutant);
                }
            }
            facts.absorb(&survey(&best));
            reached.extend(keys(&best, &survey(&best)));
            self.chosen.push(best);
        }
        // Also every situation of the tests that are costly to find.
        let rare: HashSet<_> = problem
            .rare_tests()
            .iter()
            .filter(|test| problem.is_dull(test))
            .flat_map(survey)
            .collect();
        for (test, situations) in
            self.pool.iter().zip(&surveys).filter(|(test, _)| problem.cost(test) <= 10 * LIGHT)
        {
            let is_rare = situations
                .iter()
                .any(|situation| rare.contains(situation) && !facts.situations.contains(situation));
            if is_rare
                || situations
                    .iter()
                    .flat_map(|situation| situation.facts())
                    .any(|fact| !facts.facts.contains(&fact))
            {
                facts.absorb(situations);
                self.chosen.push(test.clone());
            }
        }
        self.count_situations(known)
    }

    /// Goes on searching until the latter half of the search has shown nothing new.
    fn count_situations(&self, mut known: Coverage) -> Result<usize> {
        let (mut last_new, mut spent) = (0, 0);
        for (number, test) in Search::mix(self.problem, 2).tests().take(50 * POOL.0).enumerate() {
            let (test, before) = (test?, known.situations.len());
            known.absorb(&self.problem.features(&test).situations);
            last_new = if known.situations.len() > before { number } else { last_new };
            spent += self.problem.cost(&test);
            if number > 2 * last_new + POOL.0 || spent > 10 * POOL.1 {
                break;
            }
        }
        Ok(known.situations.len())
    }

    /// The slowest test, both ends of each declared limit, the least and greatest of each measure
    /// and of the answer, and every value of the first size if it has few.
    fn for_extremes(&mut self) -> Result<()> {
        let problem = self.problem;
        self.chosen.extend(self.pool.iter().max_by_key(|test| problem.cost(test)).cloned());
        let spans = self.workers.map(&self.pool, |test| problem.spans(test));
        let mut extents: Vec<_> = problem.extents().collect();
        let first_size = extents.iter().find(|(_, extent)| extent.is_size).map(|&(place, _)| place);
        // The largest first, since such a test meets many other limits too.
        extents.sort_by_key(|(_, extent)| Reverse((extent.is_size, extent.greatest)));
        for (place, extent) in extents {
            let has_few = Some(place) == first_size && extent.greatest - extent.least <= 12;
            let between = (extent.least + 1..extent.greatest)
                .filter(|_| has_few)
                .take(12 * usize::from(has_few));
            for value in [extent.greatest, extent.least].into_iter().chain(between) {
                let meets = |spans: &[Option<(i64, i64)>]| {
                    spans[place].is_some_and(|(low, high)| low == value || high == value)
                };
                if self.chosen.iter().any(|test| meets(&problem.spans(test))) {
                    continue;
                }
                let meeting = self
                    .pool
                    .iter()
                    .zip(&spans)
                    .filter(|(_, spans)| meets(spans))
                    .map(|(test, _)| test);
                match meeting.min_by_key(|test| problem.is_dull(test)) {
                    Some(test) => self.chosen.push(test.clone()),
                    None if value == extent.least || value == extent.greatest => {
                        self.gaps.push(format!("no test has {} = {value}", extent.name))
                    }
                    None => {}
                }
            }
        }
        let mut records = BTreeMap::new();
        for test in self
            .chosen
            .iter()
            .chain(self.pool.iter().filter(|test| problem.cost(test) <= 10 * LIGHT))
        {
            let answers = judge::tokens(problem.answer(test)?)
                .filter_map(judge::number)
                .take(2)
                .zip(["answer", "second answer"]);
            let measures = problem
                .features(test)
                .measures
                .into_iter()
                .map(|measure| (measure.name, measure.least, measure.greatest));
            for (name, least, greatest) in
                measures.chain(answers.map(|(value, name)| (name, value, value)))
            {
                for (end, score) in [(0, -least), (1, greatest)] {
                    let record = records.entry((name, end)).or_insert((score, test));
                    *record = if score > record.0 { (score, test) } else { *record };
                }
            }
        }
        let holders: Vec<_> = records.into_values().map(|(_, test)| test.clone()).collect();
        self.chosen.extend(holders);
        Ok(())
    }
}
