//! One self-contained page that replays recorded games. The page knows no rule.

use serde_json::{Value, json};

use super::recording::{Numbering, recording};
use super::{HuntReport, Saved, explanation, finding, in_brief, names, verdict_words};
use crate::campaign::examine::Finding;
use crate::campaign::hunt::Hunted;
use crate::campaign::trial::Verdict;
use crate::model::mistake::MistakeSet;
use crate::model::trace::Trace;
use crate::model::{Problem, Test};
use crate::text::{printable, printable_line};

pub fn trace(problem: &Problem, test: &Test, trace: &Trace) -> String {
    let replay = json!({
        "input": test.text(),
        "expected": trace.answer,
        "recording": recording(std::slice::from_ref(trace)),
        "parting": 0,
    });
    page(problem, &json!([]), &[replay.to_string()], &json!([]))
}

pub fn hunt(report: &HuntReport) -> String {
    // A class shares few counterexamples between many solutions.
    let (mut numbers, mut replays) = (Numbering::default(), Vec::new());
    let solutions = report.solutions.iter().map(|(hunted, saved)| {
        let replay = finding(hunted).map(|finding| {
            let mistakes = finding.diagnosis.as_ref().map(|found| names(&found.mistakes));
            let number = numbers.of((finding.test.text(), mistakes));
            replays.extend((number == replays.len()).then(|| replay(finding).to_string()));
            number
        });
        solution(hunted, saved.as_ref(), replay)
    });
    let solutions = Value::from_iter(solutions);
    page(report.problem, &solutions, &replays, &json!(report.mistake_counts()))
}

fn solution(hunted: &Hunted, saved: Option<&Saved>, replay: Option<usize>) -> Value {
    let details = finding(hunted).into_iter().flat_map(|found| [&found.detail, &found.cause]);
    let remarks = details.chain([&hunted.reason]).flatten().chain(&hunted.notes);
    json!({
        "path": printable_line(&hunted.path.to_string_lossy()),
        "verdict": verdict_words(hunted.verdict),
        "passed": hunted.verdict == Verdict::Passed,
        "brief": printable_line(&in_brief(hunted)),
        "remarks": remarks.map(|remark| printable(remark)).collect::<Vec<_>>(),
        "printed": finding(hunted).map(|finding| printable(&finding.actual)),
        "command": saved.map(|saved| &saved.replay),
        "replay": replay,
    })
}

fn replay(finding: &Finding) -> Value {
    let mistakes = finding.diagnosis.as_ref().map(|diagnosis| &diagnosis.mistakes[..]);
    let sets = [MistakeSet::NONE].into_iter().chain(mistakes.map(MistakeSet::of));
    let traces: Vec<_> = sets.filter_map(|set| Some(finding.test.game()?.trace(set))).collect();
    json!({
        "input": finding.test.text(),
        "expected": finding.expected,
        "explanation": mistakes.map(explanation),
        "parting": if let [right, wrong] = &traces[..] { right.parting(wrong) } else { 0 },
        "recording": recording(&traces),
    })
}

fn page(problem: &Problem, solutions: &Value, replays: &[String], mistakes: &Value) -> String {
    let title = json!(format!("{} · {}", problem.id, problem.title));
    let data = format!(
        r#"{{"title":{title},"solutions":{solutions},"mistakes":{mistakes},"replays":[{}]}}"#,
        replays.join(",")
    );
    include_str!("page/page.html")
        .replace("/* style */", include_str!("page/page.css"))
        .replace("/* script */", include_str!("page/page.js"))
        // Last, and with no `<` left in it, so that nothing in the data is taken for markup.
        .replace("/* data */", &data.replace('<', "\\u003c"))
}
