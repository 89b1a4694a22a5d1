//! The `--events` stream. A thread does the writing, so a slow or absent reader stalls nothing.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::Duration;

/// Lines kept for a reader that has fallen behind. Later ones are dropped.
const BACKLOG: usize = 1024;
const PATIENCE_AT_EXIT: Duration = Duration::from_millis(250);

pub struct EventStream {
    lines: SyncSender<String>,
    finished: Receiver<()>,
}

impl EventStream {
    /// `-` is standard output. A file is added to, and a named pipe waits for each new reader.
    pub fn open(path: PathBuf) -> Self {
        let (lines, queue) = mpsc::sync_channel(BACKLOG);
        let (finish, finished) = mpsc::channel();
        thread::spawn(move || {
            let _finish_on_return = finish;
            if let Err(fault) = serve(&path, &queue) {
                log::warn!("no more events go to {}: {fault}", path.display());
            }
        });
        Self { lines, finished }
    }

    pub fn send(&self, event: &impl serde::Serialize) {
        let line = serde_json::to_string(event).expect("events are plain data") + "\n";
        // A full queue or a closed stream loses the line, by design.
        self.lines.try_send(line).ok();
    }

    /// Gives the last lines a moment to go out.
    pub fn close(self) {
        drop(self.lines);
        self.finished.recv_timeout(PATIENCE_AT_EXIT).ok();
    }
}

fn serve(path: &Path, queue: &Receiver<String>) -> io::Result<()> {
    if path == Path::new("-") {
        return copy(queue, io::stdout());
    }
    loop {
        match copy(queue, File::options().append(true).create(true).open(path)?) {
            Err(fault) if fault.kind() == io::ErrorKind::BrokenPipe => {}
            done => return done,
        }
    }
}

fn copy(queue: &Receiver<String>, mut sink: impl Write) -> io::Result<()> {
    queue.iter().try_for_each(|line| sink.write_all(line.as_bytes()))
}
