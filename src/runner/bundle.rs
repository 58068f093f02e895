//! Finds the headers, modules and classes that a problem's own program uses.
//!
//! They are found by name and built as copies, so the compiler never sees the folder, and no other
//! file in it is read or bears on the cache.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::language::Kind;
use super::source::{Source, pattern};

const MOST_FILES: usize = 256;

impl Source {
    /// The program, and then each file that it uses from its own folder or the problem's. They
    /// build in an empty folder that holds each one's `copy` under its `copy_name`.
    pub fn bundle(&self, own_folder: Option<&Path>) -> Result<Vec<Source>> {
        let Some(own_folder) = own_folder else { return Ok(vec![self.clone()]) };
        let path = self.path.as_ref().and_then(|path| path.canonicalize().ok());
        let beside = self.path.as_ref().and_then(|path| path.parent());
        let roots = beside.into_iter().chain([own_folder]);
        let mut bundle = Bundle {
            roots: roots.filter_map(|root| Path::new(".").join(root).canonicalize().ok()).collect(),
            files: vec![Source { path, ..self.clone() }],
        };
        let mut next = 0;
        while next < bundle.files.len() {
            match self.language.kind {
                Kind::Native => bundle.add_headers(next)?,
                Kind::Python => bundle.add_modules(next)?,
                Kind::Java => bundle.add_classes(next)?,
                Kind::Rust | Kind::Kotlin | Kind::Node | Kind::Executable => {}
            }
            next += 1;
        }
        Ok(bundle.files)
    }
}

struct Bundle {
    roots: Vec<PathBuf>,
    files: Vec<Source>,
}

impl Bundle {
    /// Looks in `first`, and then in the roots. Neither `..` nor a link leads out of those.
    fn find(&self, first: Option<&Path>, name: &str) -> Option<PathBuf> {
        let folders = first.into_iter().chain(self.roots.iter().map(PathBuf::as_path));
        folders
            .map(|folder| folder.join(name))
            .filter(|path| path.is_file())
            .filter_map(|path| path.canonicalize().ok())
            .find(|path| self.roots.iter().any(|root| path.starts_with(root)))
    }

    fn at(&self, path: &Path) -> Option<&Source> {
        self.files.iter().find(|file| file.path.as_deref() == Some(path))
    }

    fn has_name(&self, name: &str) -> bool {
        self.files.iter().any(|file| file.copy_name.eq_ignore_ascii_case(name))
    }

    fn add(&mut self, file: Source, copy_name: String) -> Result<()> {
        ensure!(self.files.len() <= MOST_FILES, "it uses more than {MOST_FILES} files");
        ensure!(!self.has_name(&copy_name), "it cannot use a file named {copy_name}: rename that");
        self.files.push(Source { copy_name, ..file });
        Ok(())
    }

    fn read(&self, path: &Path) -> Result<Source> {
        Source::read_as(self.files[0].language, path)
    }

    /// All copies lie side by side, as judges want them, so each `#include` is pointed at its copy.
    fn add_headers(&mut self, index: usize) -> Result<()> {
        let include = pattern(r#"^\s*#\s*include\s*("[^"]+"|<testlib\.h>)"#);
        let Source { text, path, .. } = self.files[index].clone();
        let mut copy = String::new();
        for line in text.split_inclusive('\n') {
            let written = line.contains("include").then(|| include.captures(line)).flatten();
            let header = written.and_then(|written| {
                let name = written[1].trim_matches(['"', '<', '>']).replace('\\', "/");
                Some((self.find(path.as_deref().and_then(Path::parent), &name)?, written))
            });
            copy += &match header {
                Some((header, written)) => {
                    line.replacen(&written[1], &format!("\"{}\"", self.header_name(&header)?), 1)
                }
                None => line.into(),
            };
        }
        self.files[index].copy = copy.into();
        Ok(())
    }

    /// A name that any compiler can open, and that no judge takes for a file to compile.
    fn header_name(&mut self, path: &Path) -> Result<String> {
        if let Some(known) = self.at(path) {
            return Ok(known.copy_name.clone());
        }
        let header = self.read(path)?;
        let mut name = pattern(r"[^\w.+-]").replace_all(&header.name, "_").into_owned();
        if !name.ends_with(".h") && !name.ends_with(".hpp") {
            name += ".h";
        }
        while self.has_name(&name) {
            name.insert(0, '_');
        }
        self.add(header, name.clone()).map(|()| name)
    }

    fn add_modules(&mut self, index: usize) -> Result<()> {
        for module in imported_modules(&self.files[index]) {
            let choices = [format!("{module}/__init__.py"), format!("{module}.py")];
            let found = choices.into_iter().find_map(|name| Some((self.find(None, &name)?, name)));
            if let Some((path, name)) = found.filter(|(path, _)| self.at(path).is_none()) {
                self.add(self.read(&path)?, name)?;
            }
        }
        Ok(())
    }

    fn add_classes(&mut self, index: usize) -> Result<()> {
        let user = self.files[index].clone();
        let (code, own_classes) = (user.code(), declared_classes(&user));
        let wildcards = pattern(r"\bimport\s+(\S+)\.\*");
        let packages = wildcards.captures_iter(&code).map(|found| found[1].replace('.', "/") + "/");
        let packages: Vec<_> = [String::new()].into_iter().chain(packages).collect();
        let words = code.split(|c: char| !c.is_alphanumeric() && !"_$.".contains(c));
        for class in words.flat_map(|word| prefixes(word.split('.'))).collect::<BTreeSet<_>>() {
            for package in packages.iter().filter(|_| !own_classes.contains(&class)) {
                let name = format!("{package}{class}.java");
                let found = self.find(user.path.as_deref().and_then(Path::parent), &name);
                if let Some(path) = found.filter(|path| self.at(path).is_none()) {
                    let file = self.read(&path)?;
                    // `gen.java` that holds a class `Main` is not what a variable `gen` means.
                    if declared_classes(&file).contains(file.name.trim_end_matches(".java")) {
                        self.add(file, name)?;
                    }
                }
            }
        }
        Ok(())
    }
}

/// `a`, `a/b` and `a/b/c`.
fn prefixes<'a>(parts: impl Iterator<Item = &'a str>) -> Vec<String> {
    let parts: Vec<_> = parts.filter(|part| !part.is_empty()).collect();
    (1..=parts.len()).map(|length| parts[..length].join("/")).collect()
}

/// All that its imports might name, as paths without an extension.
fn imported_modules(file: &Source) -> BTreeSet<String> {
    let code = file.code().replace("\\\r\n", " ").replace("\\\n", " ");
    let import =
        pattern(r"(?:\bfrom[ \t]*(\.*)[ \t]*(\S*)[ \t]+)?\bimport\b[ \t]*(\([^)]*|[^;\n]*)");
    let place: Vec<_> = file.copy_name.split('/').collect();
    let mut modules = BTreeSet::new();
    for found in import.captures_iter(&code) {
        let [dots, from, names] = [1, 2, 3].map(|i| found.get(i).map_or("", |part| part.as_str()));
        let package =
            &place[..if dots.is_empty() { 0 } else { place.len().saturating_sub(dots.len()) }];
        for name in names.trim_start_matches('(').split(',') {
            let name = name.split_whitespace().next().unwrap_or_default();
            let parts = package.iter().copied().chain(from.split('.')).chain(name.split('.'));
            modules.extend(prefixes(parts));
        }
    }
    modules
}

fn declared_classes(file: &Source) -> BTreeSet<String> {
    let declaration = pattern(r"\b(?:class|interface|enum|record)\s+([^\s<>{}();,=/]+)");
    declaration.captures_iter(&file.code()).map(|found| found[1].into()).collect()
}
