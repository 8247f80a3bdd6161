//! Holds, measures and kills a program with all that it starts.

use std::collections::HashMap;
use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::time::Duration;
use std::{io, ptr};

use windows_sys::Win32::Foundation::{HANDLE, NTSTATUS, WAIT_OBJECT_0};
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_EXTENDED_LIMIT_INFORMATION,
    JobObjectBasicProcessIdList, JobObjectExtendedLimitInformation, QueryInformationJobObject,
    SetInformationJobObject, TerminateJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED, OpenProcess, PROCESS_QUERY_INFORMATION,
    PROCESS_SYNCHRONIZE, PROCESS_VM_READ, WaitForSingleObject,
};

/// More processes than this are killed with the rest, but not measured.
const MOST_PROCESSES: usize = 256;

/// How long a killed process may take to let go of its files.
const KILL_TIME: Duration = Duration::from_secs(5);

#[link(name = "ntdll")]
unsafe extern "system" {
    /// `Child` does not give the thread that `ResumeThread` would need.
    fn NtResumeProcess(process: HANDLE) -> NTSTATUS;
}

/// Dropping it kills its processes, and waits until they are gone.
pub(super) struct JobObject {
    handle: OwnedHandle,
    /// Every process that has been seen in it, by id. An ended one still tells its peak.
    processes: HashMap<usize, OwnedHandle>,
    peak_bytes: u64,
}

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for the list.
#[repr(C)]
struct ProcessIds {
    assigned: u32,
    listed: u32,
    ids: [usize; MOST_PROCESSES],
}

impl JobObject {
    /// Starts `command` in a new job object.
    pub(super) fn spawn(command: &mut Command) -> io::Result<(Self, Child)> {
        let mut job = Self::new()?;
        // SAFETY: it only sets flags. Programs inherit them, so a crash or a missing DLL gives an exit
        // code, and no dialog that waits for a click.
        unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
        // Suspended, so that it starts nothing before it is in the job. A group of its own is out of
        // reach of Ctrl-C: we decide when it stops.
        let mut child =
            command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP).spawn()?;
        job.adopt(&child).inspect_err(|_| drop(child.kill()))?;
        Ok((job, child))
    }

    fn new() -> io::Result<Self> {
        // SAFETY: both arguments are optional, and the new handle is ours alone.
        let handle = owned(unsafe { CreateJobObjectW(ptr::null(), ptr::null()) })?;
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        let (class, size) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
        // SAFETY: the handle is open, and `limits` has the type and size of its class.
        succeeded(unsafe {
            SetInformationJobObject(handle.as_raw_handle(), class, (&raw const limits).cast(), size)
        })?;
        Ok(Self { handle, processes: HashMap::new(), peak_bytes: 0 })
    }

    /// Takes in a suspended process, and lets it run.
    fn adopt(&mut self, child: &Child) -> io::Result<()> {
        let process = child.as_raw_handle();
        // SAFETY: both handles are open.
        succeeded(unsafe { AssignProcessToJobObject(self.handle.as_raw_handle(), process) })?;
        self.find_processes();
        // SAFETY: the handle is open.
        match unsafe { NtResumeProcess(process) } {
            0.. => Ok(()),
            status => Err(io::Error::other(format!("it cannot be resumed (status {status:#x})"))),
        }
    }

    /// The peak working set of its largest process so far. The job's own peak is of committed
    /// memory, which counts a large array that is never touched, as a judge does not.
    pub(super) fn peak_bytes(&mut self) -> u64 {
        self.find_processes();
        let peaks = self.processes.values().map(peak_working_set);
        self.peak_bytes = peaks.fold(self.peak_bytes, u64::max);
        self.peak_bytes
    }

    pub(super) fn kill(&mut self) {
        self.find_processes();
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.handle.as_raw_handle(), 1) };
        for process in self.processes.values() {
            ends_within(process, KILL_TIME);
        }
    }

    fn find_processes(&mut self) {
        let mut list = ProcessIds { assigned: 0, listed: 0, ids: [0; MOST_PROCESSES] };
        let (job, class) = (self.handle.as_raw_handle(), JobObjectBasicProcessIdList);
        let size = size_of_val(&list) as u32;
        // SAFETY: the handle is open, and `list` has the layout of its class and the stated size.
        unsafe {
            QueryInformationJobObject(job, class, (&raw mut list).cast(), size, ptr::null_mut())
        };
        for &id in list.ids.iter().take(list.listed as usize) {
            let rights = PROCESS_QUERY_INFORMATION | PROCESS_VM_READ | PROCESS_SYNCHRONIZE;
            if !self.processes.contains_key(&id)
                // SAFETY: any id is allowed, and the new handle is ours alone.
                && let Ok(process) = owned(unsafe { OpenProcess(rights, 0, id as u32) })
            {
                self.processes.insert(id, process);
            }
        }
    }
}

impl Drop for JobObject {
    fn drop(&mut self) {
        self.kill();
    }
}

/// Waits for a process to end, but no longer than `time`.
pub(super) fn ends_within(process: &impl AsRawHandle, time: Duration) -> bool {
    // SAFETY: the handle is open.
    unsafe {
        WaitForSingleObject(process.as_raw_handle(), time.as_millis() as u32) == WAIT_OBJECT_0
    }
}

fn peak_working_set(process: &OwnedHandle) -> u64 {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&counters) as u32;
    // SAFETY: the handle is open, and `counters` has the stated size. A failure leaves it zero.
    unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &mut counters, size) };
    counters.PeakWorkingSetSize as u64
}

/// Takes a handle that Windows has just returned, and that is null after a failure.
fn owned(handle: HANDLE) -> io::Result<OwnedHandle> {
    // SAFETY: nothing else has the handle.
    unsafe { HandleOrNull::from_raw_handle(handle) }
        .try_into()
        .map_err(|_| io::Error::last_os_error())
}

fn succeeded(result: i32) -> io::Result<()> {
    if result == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}
