//! 14501: the best-paid choice of jobs that do not overlap and end in time.

mod fast;
mod mistakes;

use super::kit::*;
use mistakes::Switch::*;

pub static GAME: Game = Game {
    id: "14501",
    short_name: "last-jobs",
    korean_title: "퇴사",
    rules,
    fast: fast::solve,
    unit: "job",
    legend: "Each column is a day, with its job's length above its pay. Green days are worked.",
    mistakes: mistakes::CATALOGUE,
    answers: &[0..=15_000],
    is_dull: |answer| answer.trim() == "0",
    families: &[("short", 60, short, "jobs of a few days, so that there are many schedules")],
    ..game!()
};

/// A length in days, and a pay.
type Job = [i64; 2];

/// Some jobs, as a bit for each one's first day. Days are counted from 0.
#[derive(Clone, Copy, Default)]
struct Schedule {
    starts: u32,
    pay: i64,
    free_from: usize,
}

fn rules(input: Input, run: &mut Run) {
    let jobs = input.records("jobs");
    let best = best_from(0, Schedule::default(), jobs, run);
    let (mut earned, mut worked) = (0, 0..0);
    let mut is_worked = vec![false; jobs.len()];
    run.frame(|| picture(jobs, &is_worked, earned).says("No job is taken yet."));
    for (day, &[length, pay]) in jobs.iter().enumerate() {
        let end = day + length as usize;
        let is_taken = best.starts >> day & 1 == 1;
        run.saw("offer", (length, end.cmp(&jobs.len()), is_taken, day.cmp(&worked.end)));
        if is_taken {
            run.saw("wait", (day.saturating_sub(worked.end), earned == 0));
            (earned, worked) = (earned + pay, day..end.min(jobs.len()));
            is_worked[worked.clone()].fill(true);
            run.frame(|| {
                let words = format!("The job of days {} to {end} is taken for {pay}.", day + 1);
                picture(jobs, &is_worked, earned).marked(worked.clone()).says(words)
            });
        }
    }
    run.saw("days to spare", jobs.len() - worked.end);
    run.measured("pay", best.pay);
    let too_long =
        (0..).zip(jobs).take_while(|(day, [length, _])| day + length > jobs.len() as i64);
    let unearned = too_long.filter(|_| run.slips(LongFirstJobPaid)).map(|(_, &[_, pay])| pay);
    run.print(unearned.fold(best.pay, i64::max));
}

/// Tries both taking and skipping each job from this day on.
fn best_from(day: usize, so_far: Schedule, jobs: &[Job], run: &mut Run) -> Schedule {
    run.work(2);
    let Some(&[length, pay]) = jobs.get(day) else {
        let is_refused = run.slips(MustEndOnLastDay) && so_far.free_from != jobs.len();
        return if is_refused { Schedule::default() } else { so_far };
    };
    let end = day + length as usize;
    let fits = match () {
        () if run.slips(NoDeadline) => true,
        () if run.slips(DeadlineLate) => end <= jobs.len() + 1,
        () if run.slips(DeadlineEarly) => end < jobs.len(),
        () if run.slips(LastOfferIgnored) => end <= jobs.len() && day + 1 < jobs.len(),
        () => end <= jobs.len(),
    };
    let has_begun = so_far.starts != 0;
    if !fits {
        let gives_up = run.slips(StopsAtLongJob) || (run.slips(NoGaps) && has_begun);
        return best_from(if gives_up { jobs.len() } else { day + 1 }, so_far, jobs, run);
    }
    let next = match () {
        () if run.slips(DayOfRest) => end + 1,
        () if run.slips(SharesLastDay) => (end - 1).max(day + 1),
        () => end,
    };
    let with_job =
        Schedule { starts: so_far.starts | 1 << day, pay: so_far.pay + pay, free_from: end };
    let taken = best_from(next, with_job, jobs, run);
    if run.slips(TakesEveryJob)
        || (run.slips(FirstJobForced) && day == 0)
        || ((run.slips(NoGaps) || run.slips(SkipsOnlyLongJobs)) && has_begun)
    {
        return taken;
    }
    let skipped = best_from(day + 1, so_far, jobs, run);
    if skipped.pay > taken.pay { skipped } else { taken }
}

fn picture(jobs: &[Job], is_worked: &[bool], earned: i64) -> Frame {
    let cells = Grid::from_fn(2, jobs.len(), |Cell { row, column: day }| {
        Tile::number(jobs[day][row]).toned(if is_worked[day] { Tone::Green } else { Tone::Plain })
    });
    cells.frame(|&tile| tile).value("earned", earned)
}

fn short(sketch: &mut Sketch) {
    let (days, longest) = (sketch.size("N"), sketch.rng.random_range(1..=4));
    let best_pay = *pick(sketch.rng, &[9, 1000]);
    let job = |_| [longest, best_pay].map(|most| sketch.rng.random_range(1..=most));
    let jobs = records((0..days).map(job));
    sketch.table("jobs", jobs);
}
