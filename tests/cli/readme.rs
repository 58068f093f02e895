use std::fs;

use crate::support::{Desk, in_repository};

/// In a `console` block, each `$ boardfuzz` line must print what follows it, timings aside.
#[test]
fn the_manuals_sessions_are_real() {
    let timing = regex_lite::Regex::new(r"\d+\.\d s").unwrap();
    let mut checked = 0;
    for page in ["README.md", "docs/contestants.md", "docs/setters.md", "docs/problems.md"] {
        let (desk, text) = (Desk::new(), fs::read_to_string(in_repository(page)).unwrap());
        desk.write("examples/17837/wrong.c", crate::support::example("17837/wrong.c"));
        let blocks = text.split("```console").skip(1).map(|rest| rest.split("```").next().unwrap());
        for session in blocks.flat_map(|block| block.split("\n$ boardfuzz ").skip(1)) {
            let (line, shown) = session.split_once('\n').unwrap_or((session, ""));
            let printed = desk.run(line).out;
            assert_eq!(
                timing.replace_all(printed.trim_end(), ""),
                timing.replace_all(shown.trim_end(), ""),
                "{page}: {line}"
            );
            checked += 1;
        }
    }
    assert!(checked >= 3);
}
