//! Finds, measures and kills the processes under a supervisor.
//!
//! Linux tells all of this through `/proc`. Without it only the first process's memory is known,
//! time is elapsed time, and a child that leaves its process group escapes.

use std::collections::HashMap;
use std::fs;
use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use gridtick_explain::runner::Usage;
use rustix::process::{Pid, Signal, WaitOptions, getpid, kill_process, wait};

const HAS_PROC: bool = cfg!(target_os = "linux");

/// Looking through every process is slow, so it is done only this often.
const SEARCH_EVERY: Duration = Duration::from_millis(100);

/// Makes this process the parent of any descendant whose own parent ends.
pub(super) fn adopt_orphans() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::set_child_subreaper(Some(getpid()));
}

/// Kills and reaps every descendant. Nearly always there is none, which costs one call to learn.
pub(super) fn kill_orphans() {
    let started = Instant::now();
    // Bounded, because a process that has changed its user cannot be killed.
    while started.elapsed() < Duration::from_secs(10) {
        match wait(WaitOptions::NOHANG) {
            Err(_) => return,
            Ok(Some(_)) => {}
            Ok(None) => {
                for pid in descendants() {
                    let _ = kill_process(pid, Signal::KILL);
                }
                thread::sleep(Duration::from_millis(1));
            }
        }
    }
}

/// Measures a running program from outside.
pub(super) struct Meter {
    first: Pid,
    others: Vec<Pid>,
    started: Instant,
    searched: Instant,
    peak_bytes: u64,
    /// By thread: the time that it has run, and the time that it has waited for a core.
    threads: HashMap<u32, [Duration; 2]>,
    /// The same, before the run began.
    earlier: HashMap<u32, [Duration; 2]>,
}

impl Meter {
    pub(super) fn new(first: Pid) -> Self {
        let (started, threads, earlier) = (Instant::now(), HashMap::new(), HashMap::new());
        Self {
            first,
            others: Vec::new(),
            started,
            searched: started,
            peak_bytes: 0,
            threads,
            earlier,
        }
    }

    /// A meter for a process that has run before. Its threads' time so far does not count.
    pub(super) fn from_now(first: Pid) -> Self {
        let mut meter = Self::new(first);
        meter.sample();
        Self { earlier: meter.threads, ..Self::new(first) }
    }

    pub(super) fn sample(&mut self) {
        if self.searched.elapsed() >= SEARCH_EVERY {
            if HAS_PROC {
                self.others = descendants();
                self.others.retain(|pid| *pid != self.first);
            } else {
                self.peak_bytes = self.peak_bytes.max(resident_by_ps(self.first).unwrap_or(0));
            }
            self.searched = Instant::now();
        }
        for &pid in self.others.iter().chain([&self.first]) {
            self.peak_bytes = self.peak_bytes.max(resident(pid).unwrap_or(0));
            let threads = numbered_entries(&format!("/proc/{pid}/task"));
            self.threads.extend(threads.filter_map(|id| {
                let (now, earlier) = (scheduled(pid, id)?, self.earlier.get(&id).copied());
                Some((id, [0, 1].map(|at| now[at].saturating_sub(earlier.unwrap_or_default()[at]))))
            }));
        }
    }

    pub(super) fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    /// The time that a busy machine has cost the program.
    pub(super) fn queued(&self) -> Duration {
        self.threads.values().map(|[_, queued]| queued).sum()
    }

    pub(super) fn peak_bytes(&self) -> u64 {
        self.peak_bytes
    }

    /// The usage so far. Many threads can queue for longer than has elapsed, so the time is never
    /// taken as less than they have run.
    pub(super) fn usage(&self) -> Usage {
        let (elapsed, ran) = (self.elapsed(), self.threads.values().map(|[ran, _]| ran).sum());
        let time = elapsed.saturating_sub(self.queued()).max(elapsed.min(ran));
        Usage { time, memory_bytes: self.peak_bytes }
    }
}

fn descendants() -> Vec<Pid> {
    let mut children: HashMap<u32, Vec<u32>> = HashMap::new();
    for pid in numbered_entries("/proc") {
        if let Some(parent) = parent(pid) {
            children.entry(parent).or_default().push(pid);
        }
    }
    let mut found = Vec::new();
    let mut unvisited = vec![getpid().as_raw_pid().cast_unsigned()];
    while let Some(parent) = unvisited.pop() {
        let next = children.remove(&parent).unwrap_or_default();
        found.extend(next.iter().filter_map(|pid| Pid::from_raw(pid.cast_signed())));
        unvisited.extend(next);
    }
    found
}

fn numbered_entries(folder: &str) -> impl Iterator<Item = u32> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok())
}

fn parent(pid: u32) -> Option<u32> {
    let stat = fs::read(format!("/proc/{pid}/stat")).ok()?;
    // The name before it is in brackets, and may hold anything.
    String::from_utf8_lossy(&stat).rsplit_once(')')?.1.split_whitespace().nth(1)?.parse().ok()
}

fn resident(pid: Pid) -> Option<u64> {
    let statm = fs::read_to_string(format!("/proc/{pid}/statm")).ok()?;
    let pages: u64 = statm.split_whitespace().nth(1)?.parse().ok()?;
    Some(pages * rustix::param::page_size() as u64)
}

fn resident_by_ps(pid: Pid) -> Option<u64> {
    let listed = Command::new("ps").args(["-o", "rss=", "-p", &pid.to_string()]).output().ok()?;
    Some(String::from_utf8_lossy(&listed.stdout).trim().parse::<u64>().ok()? << 10)
}

fn scheduled(pid: Pid, thread: u32) -> Option<[Duration; 2]> {
    let schedstat = fs::read_to_string(format!("/proc/{pid}/task/{thread}/schedstat")).ok()?;
    let mut times = schedstat.split_whitespace().map(|time| time.parse().map(Duration::from_nanos));
    Some([times.next()?.ok()?, times.next()?.ok()?])
}
