//! The known mistakes.

crate::model::mistake::catalogue! {
    DeadlineEarly "deadline-a-day-early"
    "a job that ends exactly on day N is refused, though it fits.";
    DeadlineLate "deadline-a-day-late"
    "a job that ends on day N + 1 is paid, though the last day of work is N.";
    NoDeadline "no-deadline"
    "jobs that run past day N are paid too.";
    LongFirstJobPaid "first-job-not-checked"
    "until some job fits, each job's pay is taken as a possible answer, though it runs past day N.";
    LastOfferIgnored "last-offer-ignored"
    "the job of day N is never taken, though it fits if it takes one day.";
    StopsAtLongJob "stops-at-job-that-does-not-fit"
    "a job that runs past day N ends the search, though a later and shorter one may fit.";
    DayOfRest "day-of-rest"
    "the next job begins on day i + T + 1 at the earliest, though day i + T is free.";
    SharesLastDay "jobs-share-a-day"
    "the next job may begin on day i + T - 1, which is the last day of the one before.";
    NoGaps "no-idle-days"
    "each job must begin right after the one before, as when a table's best is not carried over to the next day.";
    SkipsOnlyLongJobs "greedy-after-first-job"
    "after the first job, the next one that fits is always taken, though waiting may pay more.";
    TakesEveryJob "greedy-from-first-day"
    "every job that fits is taken as it comes, though skipping it may pay more.";
    FirstJobForced "first-job-forced"
    "the job of day 1 is always taken if it fits, though it may be skipped.";
    MustEndOnLastDay "must-end-on-last-day"
    "only schedules whose last job ends exactly on day N are counted.";
}
