//! A solution's file as it was saved, and the copy of it that gets built.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use regex_lite::{Captures, Regex};

use super::language::{EXECUTABLE, Kind, Language};
use crate::{files, text};

/// The judge takes 512 KiB.
const MAX_SOURCE_BYTES: u64 = 4 << 20;

const RUNS_MAIN: &str = "the judge runs the class `Main`";

#[derive(Clone)]
pub struct Source {
    pub language: &'static Language,
    /// The user's name for the file.
    pub name: String,
    /// Where it was read from, if it was.
    pub path: Option<PathBuf>,
    /// The name of our copy.
    pub copy_name: String,
    /// What the compiler or interpreter is given.
    pub copy: Vec<u8>,
    pub text: String,
    /// For the JVM.
    pub main_class: String,
    /// Reasons why the judge would refuse the file, though we run it.
    pub notes: Vec<String>,
}

pub fn pattern(regex: &str) -> Regex {
    Regex::new(regex).expect("the patterns are fixed and tested")
}

/// The text without what matches, and with every line where it was.
fn blank_out(regex: &str, text: &str) -> String {
    let blank = |found: &Captures| format!(" {}", "\n".repeat(found[0].matches('\n').count()));
    pattern(regex).replace_all(text, blank).into_owned()
}

/// A Python file's declaration of its encoding (PEP 263): all before the name, and the name.
const DECLARATION: &str = r"\A((?:[ \t\f]*(?:#.*)?\r?\n)??[ \t\f]*#.*?coding[:=][ \t]*)([-\w.]+)";

/// Python decodes a file that declares an encoding of its own. Any other becomes UTF-8.
fn python_copy(bytes: &[u8], text: &str) -> Vec<u8> {
    let declaration = pattern(DECLARATION);
    match declaration.captures(&String::from_utf8_lossy(bytes)) {
        Some(found) if !found[2].to_lowercase().starts_with("utf") => bytes.into(),
        _ => declaration.replace(text, "${1}utf-8").as_bytes().into(),
    }
}

impl Source {
    /// A source whose `text` means the same when it is saved as UTF-8. For Python, that is the text
    /// in the encoding that the file declares, with the declaration changed.
    pub fn portable(path: &Path) -> Option<Self> {
        let (mut source, declaration) = (Self::read(path, None).ok()?, pattern(DECLARATION));
        if source.language.kind == Kind::Python
            && let Some(found) = declaration.captures(&String::from_utf8_lossy(&source.copy))
        {
            // Python spells `euc_kr`, `latin-1` and `cp949` otherwise than the web does.
            let name = found[2].to_lowercase().replace('_', "-");
            let spellings = [name.replace('-', ""), name.replace("cp", "windows-"), name];
            let encoding =
                spellings.iter().find_map(|name| encoding_rs::Encoding::for_label(name.as_bytes()));
            let text = encoding.map_or(source.text.as_str().into(), |it| it.decode(&source.copy).0);
            source.text = declaration.replace(&text, "${1}utf-8").into_owned();
        }
        Some(source)
    }

    pub fn read(path: &Path, preferred: Option<&'static Language>) -> Result<Self> {
        match Language::of(path, preferred) {
            Some(language) => Self::read_as(language, path),
            None if path.is_file() => Self::read_as(&EXECUTABLE, path),
            None => bail!("there is no file {}", path.display()),
        }
    }

    pub(super) fn read_as(language: &'static Language, path: &Path) -> Result<Self> {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let bytes = match language.kind {
            Kind::Executable => Vec::new(),
            _ => files::read(path, MAX_SOURCE_BYTES)?,
        };
        Ok(Self { path: Some(path.into()), ..Self::new(language, name, &bytes) })
    }

    /// The same file with another text, and with the same files around it.
    pub fn edited(&self, text: &str) -> Self {
        let text = match self.language.kind {
            Kind::Python => pattern(DECLARATION).replace(text, "${1}utf-8"),
            _ => text.into(),
        };
        let edited = Self::new(self.language, self.name.clone(), text.as_bytes());
        Self { path: self.path.clone(), ..edited }
    }

    pub fn new(language: &'static Language, name: String, bytes: &[u8]) -> Self {
        let text = text::decode(bytes).into_owned();
        let extension =
            if name.ends_with(".mjs") { "mjs" } else { language.extensions.first().unwrap_or(&"") };
        let copy_name = format!("main.{extension}");
        let copy = match language.kind {
            Kind::Python => python_copy(bytes, &text),
            _ => text.clone().into_bytes(),
        };
        let (path, main_class, notes) = Default::default();
        let mut source = Self { language, name, path, copy_name, copy, text, main_class, notes };
        match language.kind {
            Kind::Java => source.name_java_classes(),
            Kind::Kotlin => source.main_class = format!("{}MainKt", source.package_prefix()),
            _ => source.notes.extend(super::like_judge::note(&source)),
        }
        source
    }

    /// The notes that hold on any judge. Others than Baekjoon want other names for Java's class.
    pub fn general_notes(&self) -> Vec<String> {
        self.notes.iter().filter(|note| !note.starts_with(RUNS_MAIN)).cloned().collect()
    }

    /// The text without comments and literals.
    pub(super) fn code(&self) -> String {
        let comments = match self.language.kind {
            Kind::Python => r"#[^\n]*|'''.*?'''",
            _ => r"//[^\n]*|/\*.*?\*/",
        };
        let literals = r#"""".*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#;
        blank_out(&format!("(?s){comments}|{literals}"), &self.text)
    }

    /// A compiler's words, with the user's name for the file wherever they name our copy.
    pub(super) fn with_own_name(&self, said: &str) -> String {
        let name = regex_lite::escape(&self.copy_name);
        let place = pattern(&format!(r#"(?m)(^|[\s/"(]){name}(:|", line)"#));
        place.replace_all(said, |at: &Captures| [&at[1], &self.name, &at[2]].concat()).into_owned()
    }

    fn package_prefix(&mut self) -> String {
        let code = self.code();
        let Some(found) = pattern(r"\A\s*package\s+([^\s;]+)").captures(&code) else {
            return String::new();
        };
        self.notes.push("the judge refuses a `package` line: remove it before you submit".into());
        format!("{}.", &found[1])
    }

    fn name_java_classes(&mut self) {
        let landmarks = pattern(
            r"[{}]|\bvoid\s+main\s*\(|(\bpublic\s+(?:[a-z]+\s+)*?)?\b(?:class|interface|enum|record)\s+([^\s<>{}();,=/]+)",
        );
        let code = self.code();
        let (mut open, mut declared, mut mains) = (Vec::new(), None, Vec::new());
        for found in landmarks.captures_iter(&code) {
            match (&found[0], found.get(2).map(|name| name.as_str())) {
                (_, Some(name)) => {
                    declared = Some(name);
                    if open.is_empty() && found.get(1).is_some() {
                        self.copy_name = format!("{name}.java");
                    }
                }
                ("{", _) => open.push(declared.take()),
                ("}", _) => drop(open.pop()),
                _ => mains.push(open.iter().flatten().copied().collect::<Vec<_>>().join("$")),
            }
        }
        mains.retain(|name| !name.is_empty());
        let class = mains
            .iter()
            .find(|name| *name == "Main")
            .or(mains.first())
            .map_or("Main", String::as_str);
        if class != "Main" {
            self.notes.push(format!("{RUNS_MAIN}: rename `{class}` before you submit"));
        }
        if self.copy_name == "main.java" {
            self.copy_name = "Main.java".into();
        }
        self.main_class = format!("{}{class}", self.package_prefix());
    }

    pub(super) fn has_java_main(&self) -> bool {
        pattern(r"\bmain\s*\(").is_match(&self.code())
    }

    pub(super) fn looks_like_cpp(&self) -> bool {
        pattern(r"#\s*include\s*<(\w+>|bits/)|\busing\s+namespace\b|\bstd::").is_match(&self.code())
    }

    /// Whether C++ might read or print other than through its streams. A wrong "no" costs a few
    /// false leads.
    pub fn may_use_stdio(&self) -> bool {
        pattern(r"scanf|printf|(get|put)[csw]|std(in|out)|\b(read|write|syscall)")
            .is_match(&self.code())
    }

    /// The number of a line that opens a file by name, which no judge provides.
    pub fn line_that_opens_a_file(&self) -> Option<usize> {
        let opens = pattern(
            r#"\b(?:f(?:re)?open(?:_s)?|open|ifstream\s+\w+|File(?:InputStream|Reader)?|readFileSync)\s*\([^"'()]*["']"#,
        );
        let (writes, mut conditional_depth) = (pattern(r#",\s*["'][wa]"#), 0);
        let index = self.text.lines().map(str::trim).position(|line| {
            // Under `#ifndef ONLINE_JUDGE` and the like, the line is not compiled.
            conditional_depth +=
                i32::from(line.starts_with("#if")) - i32::from(line.starts_with("#endif"));
            let is_skipped = line.starts_with(['#', '/', '*'])
                || (self.language.kind == Kind::Native && conditional_depth > 0);
            let is_for_a_log = writes.is_match(line) && !line.contains("stdout");
            !is_skipped && !is_for_a_log && opens.is_match(line) && !line.contains("/dev/std")
        });
        index.map(|index| index + 1)
    }
}

#[cfg(test)]
mod tests {
    use super::super::language::JAVA;
    use super::*;

    #[test]
    fn java_classes_are_found_whatever_they_are_called() {
        for (text, file, class) in [
            ("class Main { static public void main(String[] a) {} }", "Main.java", "Main"),
            (
                "package a.b;\npublic final class 게임2 { void main() {} }",
                "게임2.java",
                "a.b.게임2",
            ),
            (
                "// public class X {\nclass P { char c = '{'; } class Q<T> { void main () {} }",
                "Main.java",
                "Q",
            ),
            ("public class A { public static class B { void main() {} } }", "A.java", "A$B"),
            (
                "class T { void main() {} } public class Main { void main() {} }",
                "Main.java",
                "Main",
            ),
        ] {
            let source = Source::new(&JAVA, "x.java".into(), text.as_bytes());
            assert_eq!((&*source.copy_name, &*source.main_class), (file, class), "{text}");
            assert_eq!(source.notes.is_empty(), class == "Main");
            assert_eq!(source.general_notes().len(), usize::from(text.starts_with("package")));
        }
    }

    #[test]
    fn only_the_files_name_is_replaced_in_a_compilers_words() {
        let source = Source::new(Language::named("c").unwrap(), "$sol.c".into(), b"");
        assert_eq!(
            source.with_own_name("main.c: In f\nmain.c:3:1: domain.count, main.count, domain.c: x"),
            "$sol.c: In f\n$sol.c:3:1: domain.count, main.count, domain.c: x"
        );
    }

    #[test]
    fn only_live_lines_that_open_a_file_are_blamed() {
        let cpp = Language::named("cpp").unwrap();
        let line =
            |text: &str| Source::new(cpp, "a.cpp".into(), text.as_bytes()).line_that_opens_a_file();
        assert_eq!(line("fopen(\"debug.txt\", \"w\");"), None);
        assert_eq!(line("int main() {\n  freopen(\"in.txt\", \"r\", stdin);"), Some(2));
        assert_eq!(line("#ifndef ONLINE_JUDGE\nfreopen(\"in.txt\", \"r\", stdin);\n#endif"), None);
        assert_eq!(line("// freopen(\"in.txt\");\nfopen(\"/dev/stdin\", \"r\");"), None);
    }
}
