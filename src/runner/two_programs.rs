//! Notices a file into which a second attempt was pasted below the first.

use super::language::Kind;
use super::source::{Source, pattern};

impl Source {
    /// The line at which a second program starts. Ask only once the file has failed to compile,
    /// or has read past the end of its input.
    pub fn holds_two_programs(&self) -> Option<usize> {
        let code = self.code();
        let twice = |regex| {
            let starts: Vec<_> = pattern(regex).find_iter(&code).map(|at| at.start()).collect();
            Some((*starts.first()?, *starts.get(1)?))
        };
        let (first, second) = match self.language.kind {
            Kind::Native => twice(r"\bmain\s*\([^(){};]*\)\s*\{").filter(|&(first, second)| {
                !pattern(r"#\s*(el|endif)").is_match(&code[first..second])
            }),
            Kind::Java => twice(r"\bclass\s+Main\b"),
            Kind::Kotlin | Kind::Rust => twice(r"(?m)^(fun|fn) main\s*\("),
            Kind::Python => repeated_first_read(&code).or_else(|| twice(r"(?m)^if __name__\b")),
            Kind::Node | Kind::Executable => None,
        }?;
        let heading = pattern(r"(?m)^(#\s*include|import|from|package|using|use)\b");
        let start = heading.find(&code[first..second]).map_or(second, |at| first + at.start());
        Some(code[..start].matches('\n').count() + 1)
    }
}

/// Where Python first prints, and where it then reads its first variables again at the top level.
fn repeated_first_read(code: &str) -> Option<(usize, usize)> {
    let read = pattern(r"(?m)^(\w[\w, ]*)=.*\b(?:input|readline)\(\)");
    let names = |read: &regex_lite::Captures| read[1].to_lowercase().replace(' ', "");
    let first = read.captures(code)?;
    let printed = pattern(r"\b(print|write)\(").find_at(code, first.get(0)?.end())?.start();
    let again = read.captures_iter(code).filter(|other| names(other) == names(&first));
    again.filter_map(|other| other.get(0)).map(|at| (printed, at.start())).find(|(a, b)| a < b)
}

#[cfg(test)]
mod tests {
    use super::super::language::Language;
    use super::*;

    #[test]
    fn a_second_program_is_found_at_its_first_line_and_lookalikes_are_not() {
        for (language, text, line) in [
            ("c", "/*\n*/\nint main() {}\n#include <stdio.h>\nint main(void)\n{}", Some(4)),
            ("c", "int main();\n// int main() {}\nint main() { main(); }", None),
            ("c", "#if A\nint main() {}\n#else\nint main() {}\n#endif", None),
            ("java", "class Main {}\n\npublic class Main {}", Some(3)),
            ("java", "class Main {}\nclass Main2 {}", None),
            ("python", "n = int(input())\nprint(n)\nimport sys\nN=int(input())\nprint(N)", Some(3)),
            ("python", "n = int(input())\nn = int(input())\nprint(n)", None),
            ("python", "n = int(input())\nprint(n)\nm = int(input())", None),
            ("python", "n = int(input())\nprint(n)\n'''\nn = int(input())\n'''", None),
        ] {
            let source =
                Source::new(Language::named(language).unwrap(), "a".into(), text.as_bytes());
            assert_eq!(source.holds_two_programs(), line, "{text}");
        }
    }
}
