//! The runner for macOS, the other Unix systems and Windows. It limits, and does not confine.
//!
//! Files on disk stand in for memory files, and threads for polling. What is left for each system
//! is a `Group`: a process, with all that it starts.

use std::fs::File;
use std::io::{self, PipeReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use tempfile::{NamedTempFile, TempDir, TempPath};

use super::{Channel, Exit, Usage, overwrite};
use crate::runner::Call;
use crate::runner::launch::Launch;

cfg_select! {
    windows => {
        #[allow(unsafe_code)]
        mod windows;
        use windows::Group;
    }
    _ => {
        #[allow(unsafe_code)]
        mod unix;
        use unix::Group;
    }
}

pub const IS_LINUX: bool = false;

/// A process counts as asleep for such a stretch if it got less than this of CPU time in it.
const STRETCH: Duration = Duration::from_secs(1);
const LEAST_TIME_AWAKE: Duration = Duration::from_millis(10);

#[derive(Clone)]
pub struct Sandbox;

impl Sandbox {
    pub fn new(_readable: &[PathBuf], _writable: Option<&Path>) -> Self {
        Self
    }
}

pub fn check_confinement() -> Result<()> {
    // Unit tests run only programs of their own.
    ensure!(cfg!(test), "the sandbox needs Linux");
    Ok(())
}

pub fn has_fork_servers() -> bool {
    false
}

pub fn filter_for_forks() -> String {
    String::new()
}

enum Event {
    Wrote(Vec<u8>),
    ClosedPipe,
    Ended,
}

pub struct Process {
    /// First, so that the process has gone when its files are removed.
    group: Group,
    pub output: File,
    events: Receiver<Event>,
    is_pipe_open: bool,
    /// When the present stretch began, and the time used by then.
    stretch: (Instant, Duration),
    asleep: Duration,
    call_files: Vec<TempPath>,
    host_files: Option<TempDir>,
}

impl Process {
    pub fn fresh(launch: &Launch, call: &Call) -> Result<Self> {
        let (stdin, stdout) = (tempfile::tempfile()?, tempfile::tempfile()?);
        overwrite(&stdin, call.input.as_bytes())?;
        let holding = |bytes| {
            let mut file = NamedTempFile::new_in(&launch.folder)?;
            file.write_all(bytes).map(|()| file.into_temp_path())
        };
        let files = call.files().map(holding).collect::<io::Result<Vec<_>>>()?;
        let paths: Vec<_> = files.iter().map(|file| name_of(file)).collect();
        let (words, their_stdout) = (call.words(&paths)?, stdout.try_clone()?);
        let mut process = Self::start(launch, stdout, |command| {
            let (errors, stderr) = io::pipe()?;
            command.args(words).stdin(stdin).stdout(their_stdout).stderr(stderr);
            Ok(errors)
        })?;
        process.call_files = files;
        Ok(process)
    }

    /// Its files are named by the descriptors that they have on Linux, in the folder that
    /// `BOARDFUZZ_FILES` names. Its standard streams are the two pipes.
    pub fn host(launch: &Launch) -> Result<(Self, Channel)> {
        let folder = TempDir::new_in(&launch.folder)?;
        let prefix = name_of(folder.path()) + "/";
        let create = |number: u8| File::create_new(folder.path().join(number.to_string()));
        let (requests, replies, output) = (create(3)?, create(4)?, create(8)?);
        let paths = [9, 10, 11].map(|number| format!("{prefix}{number}"));
        let mut go = None;
        let mut process = Self::start(launch, output, |command| {
            let ((their_go, our_go), (done, their_done)) = (io::pipe()?, io::pipe()?);
            command.env("BOARDFUZZ_FILES", prefix).stdin(their_go).stdout(their_done);
            go = Some(our_go);
            Ok(done)
        })?;
        process.host_files = Some(folder);
        Ok((process, Channel { requests, replies, go: go.context("it has no pipe")?, paths }))
    }

    /// `connect` gives the command its streams, and returns the pipe on which we hear from it.
    fn start(
        launch: &Launch,
        output: File,
        connect: impl FnOnce(&mut Command) -> io::Result<PipeReader>,
    ) -> Result<Self> {
        if launch.sandbox.is_some() {
            check_confinement()?;
        }
        // macOS makes a pipe and closes it to children in two steps. Another child could get it.
        static TURN: Mutex<()> = Mutex::new(());
        let turn = cfg!(unix).then(|| TURN.lock());
        let mut command = Command::new(&launch.arguments[0]);
        // Tools on Windows read their arguments in a code page that may not hold the user's name.
        let nearby = |word| relative_to(&launch.folder, Path::new(word));
        command.args(launch.arguments[1..].iter().map(nearby)).current_dir(&launch.folder);
        command.env_clear().envs(&launch.environment).stderr(Stdio::null());
        let pipe = connect(&mut command)?;
        let group = Group::spawn(command, launch)
            .with_context(|| format!("cannot run {}", launch.arguments[0].display()))?;
        drop(turn);

        let (sender, events) = mpsc::sync_channel(4);
        let (until_ended, ended) = (group.until_ended()?, sender.clone());
        thread::Builder::new().spawn(move || forward(pipe, &sender))?;
        thread::Builder::new().spawn(move || {
            until_ended();
            ended.send(Event::Ended)
        })?;
        Ok(Self {
            group,
            output,
            events,
            is_pipe_open: true,
            stretch: (Instant::now(), Duration::ZERO),
            asleep: Duration::ZERO,
            call_files: Vec::new(),
            host_files: None,
        })
    }

    /// Waits until it has written to its pipe, or has ended. Tells whether it has ended.
    pub fn wait(&mut self, longest: Duration, heard: &mut Vec<u8>) -> Result<bool> {
        match self.events.recv_timeout(longest) {
            Ok(Event::Wrote(bytes)) => heard.extend(bytes),
            Ok(Event::ClosedPipe) => self.is_pipe_open = false,
            Ok(Event::Ended) | Err(mpsc::RecvTimeoutError::Disconnected) => return Ok(true),
            Err(mpsc::RecvTimeoutError::Timeout) => {}
        }
        Ok(false)
    }

    pub fn look(&mut self) -> Usage {
        let (time, memory) = self.group.time_and_memory();
        if self.stretch.0.elapsed() >= STRETCH {
            if time < self.stretch.1 + LEAST_TIME_AWAKE {
                self.asleep += STRETCH;
            }
            self.stretch = (Instant::now(), time);
        }
        Usage { pid: 0, time, asleep: self.asleep, memory }
    }

    pub fn peak_memory(&mut self) -> u64 {
        self.group.time_and_memory().1
    }

    pub fn reap(&mut self, heard: &mut Vec<u8>) -> Result<Exit> {
        let exit = self.group.reap()?;
        // A process that has left the group can hold the pipe open for ever.
        let deadline = Instant::now() + STRETCH;
        while self.is_pipe_open && Instant::now() < deadline {
            self.wait(STRETCH, heard)?;
        }
        Ok(Exit { ending: Group::ending_given(exit.ending, heard), ..exit })
    }
}

fn forward(mut pipe: PipeReader, events: &SyncSender<Event>) -> Result<(), mpsc::SendError<Event>> {
    let mut buffer = [0; 16 << 10];
    loop {
        match pipe.read(&mut buffer) {
            Ok(length @ 1..) => events.send(Event::Wrote(buffer[..length].into()))?,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            _ => return events.send(Event::ClosedPipe),
        }
    }
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

/// A path in the cache, as seen from another folder in it. Any other word is left as it is.
fn relative_to(folder: &Path, word: &Path) -> PathBuf {
    let inside = folder.parent().and_then(|cache| word.strip_prefix(cache).ok());
    inside.map_or(word.into(), |inside| Path::new("..").join(inside))
}
