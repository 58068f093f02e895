//! What makes a program behave on any system as it does on a judge's Linux.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::language::Kind;
use super::launch::Environment;
use super::source::{Source, pattern};
use super::system::IS_LINUX;
use super::{Limits, MEGABYTE};

/// What Windows and its toolchains need to find their own parts.
const WINDOWS_SETTINGS: [&str; 7] = [
    "SystemRoot",
    "SystemDrive",
    "ComSpec",
    "PATHEXT",
    "ProgramData",
    "ProgramFiles",
    "ProgramFiles(x86)",
];

/// Nothing of the user's environment is passed on, but for what says where the tools are.
pub fn environment(tools: Option<&Path>) -> Environment {
    let fixed = [
        ("LC_ALL", "C.UTF-8"),
        ("HOME", "/nonexistent"),
        ("PYTHONHASHSEED", "0"),
        ("OPENSSL_CONF", "/dev/null"),
    ];
    let mut environment = Environment::from(fixed.map(|(name, value)| (name, value.into())));
    let (path, passed_on): (OsString, &[_]) = match cfg!(windows) {
        // Libraries are found on the path there.
        true => (std::env::var_os("PATH").unwrap_or_default(), &WINDOWS_SETTINGS),
        false => ("/usr/local/bin:/usr/bin:/bin".into(), &["DEVELOPER_DIR", "SDKROOT"]),
    };
    let folders = tools.map(PathBuf::from).into_iter().chain(std::env::split_paths(&path));
    environment.insert("PATH", std::env::join_paths(folders).unwrap_or_else(|_| path.clone()));
    if !IS_LINUX {
        environment.insert("PYTHONUTF8", "1".into());
        environment
            .extend(passed_on.iter().filter_map(|&name| Some((name, std::env::var_os(name)?))));
    }
    environment
}

/// For a compiler that works in `folder`. MinGW fails on one that the code page cannot spell.
pub fn temporary_folder(folder: &Path) -> PathBuf {
    let shared = std::env::var_os("SystemRoot").map(|root| Path::new(&root).join("Temp"));
    let choices = [folder.into(), std::env::temp_dir()].into_iter().chain(shared);
    choices.filter(|_| cfg!(windows)).find(|it| it.as_os_str().is_ascii()).unwrap_or(folder.into())
}

/// Linux sets the stack's size as a program starts, and the others as it is linked.
pub fn stack_option(limits: Limits, is_microsofts_linker: bool) -> Option<String> {
    // The most that Apple's linker takes for Arm.
    let bytes = (limits.memory + 16 * MEGABYTE).min(512 * MEGABYTE);
    match std::env::consts::OS {
        "windows" if is_microsofts_linker => Some(format!("/STACK:{bytes}")),
        "windows" => Some(format!("-Wl,--stack,{bytes}")),
        "macos" => Some(format!("-Wl,-stack_size,{bytes:#x}")),
        _ => None,
    }
}

/// For MinGW: `%lld` that works, testlib's line ends as on Linux, and no libraries to find.
pub const NATIVE_FLAGS: &[&str] =
    if cfg!(windows) { &["-D__USE_MINGW_ANSI_STDIO=1", "-DFOR_LINUX", "-static"] } else { &[] };

/// Windows turns each line feed that a program prints into two bytes.
pub fn with_unix_lines(printed: Vec<u8>) -> Vec<u8> {
    if !cfg!(windows) {
        return printed;
    }
    let lines = printed.split_inclusive(|&byte| byte == b'\n');
    let parts =
        lines.flat_map(|line| line.strip_suffix(b"\r\n").map_or([line, b""], |it| [it, b"\n"]));
    parts.flatten().copied().collect()
}

/// A difference that no flag removes.
pub fn note(source: &Source) -> Option<String> {
    let has_plain_long = || {
        let (code, longs) = (source.code(), pattern(r"\blong\b(\s+(long|double)\b)?"));
        longs.captures_iter(&code).any(|found| found.get(1).is_none())
    };
    (cfg!(windows) && source.language.kind == Kind::Native && has_plain_long()).then(|| {
        "`long` has 32 bits on Windows and 64 on the judge, so it may overflow only here: write `long long`".into()
    })
}
