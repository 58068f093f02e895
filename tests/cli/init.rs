//! `init`, from samples to a counterexample.

use crate::support::Desk;

/// Prints the greatest of N numbers, starting from `first`.
fn greatest(first: i32, format: &str) -> String {
    format!(
        "#include <stdio.h>\nint main(void) {{ int n, x; double best = {first}; scanf(\"%d\", &n);\n\
         while (n--) {{ scanf(\"%d\", &x); if (x > best) best = x; }} printf(\"{format}\\n\", best); }}\n"
    )
}

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("kept/input1.txt", "\u{feff}3\r\n-7 20 9 \r\n\r\n").write("kept/output1.txt", "20");
    desk.write("kept/input2.txt", "1\n4").write("kept/output2.txt", "4\n");
    desk.write("right.c", greatest(-99, "%.0f")).write("wrong.c", greatest(0, "%.0f"));
    desk
}

#[cfg(target_os = "linux")]
#[test]
fn two_commands_lead_from_samples_to_a_counterexample() {
    let desk = desk();
    desk.write("kept/3.txt", "1\n1\n").write("other/right.c", greatest(-50, "%.0f"));
    let init = "init most --reference right.c --reference other/right.c --samples kept";
    desk.run(init)
        .says(0, "row = \"N\", values = \"-7..20\"")
        .says(0, "3.txt is not used")
        .says(0, "Each reference gives the answer of 2 samples")
        .says(0, "boardfuzz hunt most/problem.toml");
    assert_eq!(
        desk.read("most/samples/1.in") + &desk.read("most/samples/2.ans"),
        "3\n-7 20 9\n4\n"
    );
    assert_eq!(desk.read("most/reference-2/right.c"), desk.read("other/right.c"));
    desk.run("hunt most wrong.c").says(1, "-1");

    let before = desk.files("most");
    desk.run(init).says(2, "in the way");
    assert_eq!(desk.files("most"), before);
}

#[cfg(target_os = "linux")]
#[test]
fn a_reference_is_checked_against_each_sample() {
    let desk = desk();
    desk.write("five.c", greatest(5, "%.0f")).write("broken.c", "int main( {");
    desk.run("init a --reference right.c --reference five.c --samples kept")
        .says(1, "five.c prints `5` for the sample kept/input2.txt, whose answer is `4`");
    assert!(desk.path("a/problem.toml").exists());
    desk.run("init b --reference broken.c --samples kept").says(2, "does not compile");
    desk.run("init b --reference right.c --samples right.c/none").says(2, "cannot read");
    assert!(!desk.path("b").exists());

    desk.write("real.c", greatest(-99, "%.3f"));
    desk.run("init c --reference real.c --samples kept").says(0, "`tolerance`");
    assert!(desk.read("c/problem.toml").contains("tolerance = 1e-6"));
    assert!(!desk.read("a/problem.toml").contains("tolerance"));
}

#[cfg(target_os = "linux")]
#[test]
fn files_that_are_already_in_the_folder_stay_as_they_are() {
    let desk = desk();
    desk.write("samples/a.in", "2\n8 9\n").write("samples/a.out", "9\n");
    desk.run("init . --reference right.c --samples kept").says(2, "samples is in the way");
    desk.run("init . --reference right.c --samples samples/a.in samples/a.out").says(0, "1 sample");
    assert_eq!(desk.files("samples").len(), 2);
    desk.run("init alone --reference right.c").says(0, "Describe the input");
}

#[test]
fn samples_alone_give_tables_or_the_line_that_has_none() {
    let desk = desk();
    desk.run("init a --samples kept").says(0, "Name an accepted solution");
    desk.write("stack.txt", "4\npush 1\npop\npush 7\ntop\n").write("empty/notes.md", "");
    desk.run("init b --samples stack.txt").says(1, "stack.txt, line 2").says(1, "`generator`");
    assert!(desk.read("b/problem.toml").contains("line = \"N: 4..4\""));
    desk.run("init c --samples empty").says(2, "there is no sample in empty");
}

#[test]
fn the_layout_of_a_built_in_problem_is_found_from_its_tests() {
    let desk = Desk::new();
    for (problem, table) in [
        ("17837", "position = \"r, c\""),
        ("13460", "border = \"#\""),
        ("19236", "per_line = 4"),
        ("20058", "grid = \"2^N by 2^N\""),
    ] {
        desk.run(&format!("gen {problem} --count 8 --out tests/{problem}")).says(0, "");
        desk.run(&format!("init p{problem} --samples tests/{problem}")).says(0, table);
    }
}
