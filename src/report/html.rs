//! One self-contained page that replays recorded games. The page knows no rule.

use serde_json::{Value, json};

use super::recording::{Numbering, recording};
use super::skipped::Skipped;
use super::{HuntReport, Solution, explanation, finding, in_brief, names, printed, verdict_words};
use crate::campaign::examine::Finding;
use crate::campaign::trial::Verdict;
use crate::model::mistake::Slips;
use crate::model::trace::Trace;
use crate::model::{Problem, Test};
use crate::text::{count, printable, printable_line};

pub fn trace(problem: &Problem, test: &Test, trace: &Trace) -> String {
    let replay = json!({
        "input": test.text(),
        "expected": trace.answer,
        "recording": recording(std::slice::from_ref(trace)),
        "parting": 0,
    });
    page(&title(problem), &json!({"solutions": [], "skipped": []}), &[replay.to_string()])
}

pub fn hunt(report: &HuntReport) -> String {
    // A class shares few counterexamples between many solutions.
    let (mut numbers, mut replays) = (Numbering::default(), Vec::new());
    let solutions = report.solutions.iter().map(|one| {
        let replay = finding(&one.hunted).map(|finding| {
            let mistakes = finding.diagnosis.as_ref().map(|found| names(&found.mistakes));
            let number = numbers.of((&one.problem.id, finding.test.text(), mistakes));
            replays.extend(
                (number == replays.len()).then(|| replay(one.problem, finding).to_string()),
            );
            number
        });
        solution(one, replay)
    });
    let hunt = json!({
        "solutions": Value::from_iter(solutions),
        "mistakes": report.labelled_mistake_counts(),
        "skipped": Value::from_iter(report.skipped.iter().map(Skipped::line)),
    });
    let several = || count(report.problems.len(), "problem");
    page(&report.sole_problem().map_or_else(several, title), &hunt, &replays)
}

fn solution(Solution { problem, hunted, saved, fix }: &Solution, replay: Option<usize>) -> Value {
    let details = finding(hunted).into_iter().flat_map(|found| [&found.detail, &found.cause]);
    let remarks = details.chain([&hunted.reason]).flatten().chain(&hunted.notes);
    json!({
        "path": printable_line(&hunted.path.to_string_lossy()),
        "problem": title(problem),
        "verdict": verdict_words(hunted.verdict),
        "passed": hunted.verdict == Verdict::Passed,
        "brief": printable_line(&in_brief(hunted)),
        "remarks": remarks.map(|remark| printable(remark)).collect::<Vec<_>>(),
        "fix": fix.as_ref().map(|fix| json!({"rows": super::fix::rows(fix), "outcome": super::fix::outcome(fix)})),
        "printed": finding(hunted).and_then(printed).map(printable),
        "command": saved.as_ref().map(|saved| &saved.replay),
        "replay": replay,
    })
}

fn replay(problem: &Problem, finding: &Finding) -> Value {
    let mistakes = finding.diagnosis.as_ref().map(|diagnosis| &diagnosis.mistakes[..]);
    let sets = [Slips::NONE].into_iter().chain(mistakes.map(Slips::of));
    let traces: Vec<_> = sets.filter_map(|set| problem.trace(&finding.test, set)).collect();
    json!({
        "input": finding.test.text(),
        "expected": finding.expected,
        "explanation": mistakes.map(explanation),
        "parting": if let [right, wrong] = &traces[..] { right.parting(wrong) } else { 0 },
        "recording": recording(&traces),
    })
}

fn title(problem: &Problem) -> String {
    format!("{} · {}", problem.id, problem.title)
}

fn page(title: &str, hunt: &Value, replays: &[String]) -> String {
    let title = json!(title);
    let data = format!(r#"{{"title":{title},"hunt":{hunt},"replays":[{}]}}"#, replays.join(","));
    include_str!("page/page.html")
        .replace("/* style */", include_str!("page/page.css"))
        .replace("/* script */", include_str!("page/page.js"))
        // Last, and with no `<` left in it, so that nothing in the data is taken for markup.
        .replace("/* data */", &data.replace('<', "\\u003c"))
}
