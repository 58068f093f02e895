//! The languages, with the judge's flags and bonuses.

use std::path::Path;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// C and C++.
    Native,
    Rust,
    Java,
    Kotlin,
    Python,
    Node,
    Executable,
}

pub struct Language {
    /// As `--language` takes it.
    pub name: &'static str,
    pub kind: Kind,
    /// The first is the usual one.
    pub extensions: &'static [&'static str],
    /// Compilers or interpreters to look for, in order.
    pub tools: &'static [&'static str],
    pub flags: &'static [&'static str],
    pub install: &'static str,
    /// A factor, and seconds to add.
    pub time_bonus: (u32, u64),
    /// A factor, and megabytes to add.
    pub memory_bonus: (u64, u64),
}

const fn by_system(
    linux: &'static str,
    macos: &'static str,
    windows: &'static str,
) -> &'static str {
    match (cfg!(windows), cfg!(target_os = "macos")) {
        (true, _) => windows,
        (_, true) => macos,
        _ => linux,
    }
}

const XCODE: &str = "Apple's compilers (xcode-select --install)";
const MINGW: &str = "MinGW-w64 (from msys2.org or winlibs.com), and put its `bin` folder on PATH";

pub static EXECUTABLE: Language = Language {
    name: "executable",
    kind: Kind::Executable,
    extensions: &[],
    tools: &[],
    flags: &[],
    install: "",
    time_bonus: (1, 0),
    memory_bonus: (1, 0),
};

pub static JAVA: Language = Language {
    name: "java",
    kind: Kind::Java,
    extensions: &["java"],
    tools: &["javac"],
    flags: &[],
    install: by_system(
        "a JDK (apt install default-jdk-headless)",
        "a JDK (from adoptium.net)",
        "a JDK (from adoptium.net)",
    ),
    time_bonus: (2, 1),
    memory_bonus: (2, 16),
};

static PYTHON: Language = Language {
    name: "python",
    kind: Kind::Python,
    extensions: &["py", "py3"],
    tools: if cfg!(windows) { &["python", "python3", "py"] } else { &["python3", "python"] },
    flags: &[],
    install: by_system(
        "Python 3 (apt install python3)",
        "Python 3 (from python.org)",
        "Python 3 (from python.org)",
    ),
    time_bonus: (3, 2),
    memory_bonus: (2, 32),
};

pub static PYPY: Language = Language {
    name: "pypy",
    tools: &["pypy3", "pypy"],
    install: by_system(
        "PyPy (apt install pypy3)",
        "PyPy (brew install pypy3)",
        "PyPy (from pypy.org)",
    ),
    memory_bonus: (2, 128),
    ..PYTHON
};

pub static CPP: Language = Language {
    name: "cpp",
    kind: Kind::Native,
    extensions: &["cpp", "cc", "cxx", "c++", "c"],
    tools: &["g++", "c++", "clang++"],
    flags: &["-O2", "-std=gnu++17", "-fsigned-char", "-DONLINE_JUDGE", "-DBOJ"],
    install: by_system("a C++ compiler (apt install g++)", XCODE, MINGW),
    ..EXECUTABLE
};

pub static LANGUAGES: [&Language; 8] = [
    &Language {
        name: "c",
        kind: Kind::Native,
        extensions: &["c"],
        tools: &["gcc", "cc", "clang"],
        flags: &["-O2", "-std=gnu11", "-fsigned-char", "-DONLINE_JUDGE", "-DBOJ"],
        install: by_system("a C compiler (apt install gcc)", XCODE, MINGW),
        ..EXECUTABLE
    },
    &CPP,
    &JAVA,
    &PYTHON,
    &PYPY,
    &Language {
        name: "javascript",
        kind: Kind::Node,
        extensions: &["js", "cjs", "mjs"],
        tools: &["node", "nodejs"],
        install: by_system(
            "Node.js (apt install nodejs)",
            "Node.js (from nodejs.org)",
            "Node.js (from nodejs.org)",
        ),
        memory_bonus: (2, 0),
        ..PYTHON
    },
    &Language {
        name: "rust",
        kind: Kind::Rust,
        extensions: &["rs"],
        tools: &["rustc"],
        flags: &["-Copt-level=2"],
        install: "Rust (with rustup)",
        ..EXECUTABLE
    },
    &Language {
        name: "kotlin",
        kind: Kind::Kotlin,
        extensions: &["kt"],
        tools: &["kotlinc"],
        install: "the Kotlin compiler (sdk install kotlin)",
        ..JAVA
    },
];

impl Language {
    pub fn named(name: &str) -> anyhow::Result<&'static Self> {
        let found = LANGUAGES.into_iter().find(|language| language.name == name);
        found.ok_or_else(|| {
            crate::text::unknown("language", name, &LANGUAGES.map(|language| language.name))
        })
    }

    /// By the file's extension. `preferred` wins where it fits, or where nothing else does.
    pub fn of(path: &Path, preferred: Option<&'static Self>) -> Option<&'static Self> {
        let extension = path.extension().unwrap_or_default();
        let fits = |language: &&Self| {
            language.extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
        };
        preferred.into_iter().chain(LANGUAGES).find(fits).or(preferred)
    }

    /// Whether a fresh process costs tens of milliseconds, and not one.
    pub fn starts_slowly(&self) -> bool {
        matches!(self.kind, Kind::Java | Kind::Kotlin | Kind::Python | Kind::Node)
    }
}
