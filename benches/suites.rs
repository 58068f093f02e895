//! Do suites catch mistakes that they were not chosen for? Each third of a problem's catalogue is
//! hidden in turn, and tried on the suite that is chosen with the rest.
//!
//! Usage: cargo bench --bench suites -- [--seed S] [--parts N] [--opening with|without] [PROBLEM...]

use std::time::Instant;

use boardfuzz::internal::game::{Files, Game};
use boardfuzz::internal::mistake::Mistake;
use boardfuzz::internal::suite::formats::Format;
use boardfuzz::internal::workers::{self, Workers};
use boardfuzz::internal::{Problem, problem, problems, suite};
use clap::{Parser, ValueEnum};

#[derive(Parser)]
struct Args {
    problems: Vec<String>,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Into how many parts the catalogue is cut. With 1, all of it is hidden
    #[arg(long, default_value_t = 3)]
    parts: usize,
    #[arg(long, value_enum, default_values = ["with", "without"])]
    opening: Vec<Opening>,
    #[arg(long, default_value_t = workers::cores())]
    jobs: usize,
    /// Cargo passes it.
    #[arg(long, hide = true)]
    bench: bool,
}

/// Stored opening sets were chosen with the whole catalogue, so they give the hidden part away.
#[derive(Debug, Clone, Copy, PartialEq, ValueEnum)]
enum Opening {
    With,
    Without,
}

fn hiding(id: &str, hidden: &[Mistake], opening: Opening) -> Problem {
    let mut problem = problem(id).unwrap();
    let game = problem.inputs.game.unwrap();
    let harmless = hidden.iter().map(|mistake| mistake.slips).chain(game.harmless.iter().copied());
    let opening = if opening == Opening::With { game.files.opening } else { "" };
    problem.inputs.game = Some(Box::leak(Box::new(Game {
        harmless: Vec::leak(harmless.collect()),
        files: Files { opening, ..game.files },
        ..*game
    })));
    problem
}

fn survivors(id: &str, hidden: &[Mistake], opening: Opening, args: &Args) -> Vec<String> {
    let (problem, workers) = (hiding(id, hidden, opening), Workers::new(args.jobs).unwrap());
    let suite =
        suite::build(&problem, args.seed, suite::USUAL_COUNT, Format::Plain, &[], &[], &workers);
    let tests: Vec<_> =
        suite.unwrap().tests.iter().map(|test| problem.inputs.recall(&test.input)).collect();
    let survives = |mistake: &&Mistake| !tests.iter().any(|test| problem.catches(test, mistake));
    hidden.iter().filter(survives).map(Mistake::name).collect()
}

fn main() {
    let args = Args::parse();
    let mut problems = problems();
    problems.retain(|problem| args.problems.is_empty() || args.problems.contains(&problem.id));
    for &opening in &args.opening {
        let (mut all, mut missed, mut weak) = (0, 0, 0);
        for problem in &problems {
            let (mistakes, started) = (problem.exact_mistakes(), Instant::now());
            let of_part = |part| {
                let hidden: Vec<_> =
                    mistakes.iter().copied().skip(part).step_by(args.parts).collect();
                survivors(&problem.id, &hidden, opening, &args)
            };
            let names: Vec<_> = (0..args.parts).flat_map(of_part).collect();
            let (known, caught) = (mistakes.len(), mistakes.len() - names.len());
            let seconds = started.elapsed().as_secs_f64() / args.parts as f64;
            println!("{:>5}: {caught} of {known}, {seconds:.2} s  {}", problem.id, names.join(" "));
            (all, missed) = (all + known, missed + names.len());
            weak += usize::from(100 * caught < 95 * known);
        }
        let (caught, share) = (all - missed, 100.0 * (all - missed) as f64 / all as f64);
        println!(
            "{opening:?} opening sets: {caught} of {all} ({share:.1}%); {weak} problems under 95%\n"
        );
    }
}
