//! A seccomp filter for what Landlock does not cover, or covers only on the newest kernels.

use std::collections::BTreeMap;
use std::{env, thread};

use seccompiler::SeccompCmpOp::{MaskedEq, Ne};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter,
    SeccompRule,
};

use super::Access;

/// The calls that change a file's mode, owner, times or access list.
const CHANGE_METADATA: &[i64] = &[
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    // fchmodat2, setxattrat, removexattrat and file_setattr, alike on every processor.
    452,
    463,
    466,
    469,
];

/// Older forms of the same.
#[cfg(target_arch = "x86_64")]
const OLD_FORMS: &[i64] = &[
    libc::SYS_chmod,
    libc::SYS_chown,
    libc::SYS_lchown,
    libc::SYS_utime,
    libc::SYS_utimes,
    libc::SYS_futimesat,
];
#[cfg(not(target_arch = "x86_64"))]
const OLD_FORMS: &[i64] = &[];

/// With this bit, x86-64 has a second number for each call.
const X32: i64 = 0x4000_0000;

/// The bits of a socket's type, without its flags.
const SOCKET_TYPE: u64 = 0xf;

/// Tries a filter on a thread of its own, which ends with it.
pub(super) fn can_filter() -> bool {
    let applies =
        || compile(BTreeMap::new()).is_ok_and(|filter| seccompiler::apply_filter(&filter).is_ok());
    thread::spawn(applies).join().unwrap_or(false)
}

pub(super) fn filter(access: &Access) -> Result<BpfProgram, BackendError> {
    let argument = |index, test, value: i32| {
        SeccompCondition::new(index, SeccompCmpArgLen::Dword, test, value.cast_unsigned().into())
    };
    // A call with no rules is always refused. io_uring makes calls that no filter sees.
    let mut refused =
        BTreeMap::from([libc::SYS_socket, libc::SYS_io_uring_setup].map(|call| (call, vec![])));
    if access.has_own_network {
        let other_family = vec![argument(0, Ne, libc::AF_INET)?, argument(0, Ne, libc::AF_INET6)?];
        refused.insert(libc::SYS_socket, vec![SeccompRule::new(other_family)?]);
    }
    // Runtimes talk to themselves through pairs. Only a datagram socket can then reach another.
    let datagrams = [libc::SOCK_DGRAM, libc::SOCK_RAW]
        .map(|kind| SeccompRule::new(vec![argument(1, MaskedEq(SOCKET_TYPE), kind)?]));
    refused.insert(libc::SYS_socketpair, datagrams.into_iter().collect::<Result<_, _>>()?);
    if !access.is_a_compiler {
        let calls = CHANGE_METADATA.iter().chain(OLD_FORMS).chain(&[libc::SYS_truncate]);
        refused.extend(calls.map(|&call| (call, vec![])));
    }
    refused.extend(refused.clone().into_iter().map(|(call, rules)| (call | X32, rules)));
    compile(refused)
}

fn compile(refused: BTreeMap<i64, Vec<SeccompRule>>) -> Result<BpfProgram, BackendError> {
    let refuse = SeccompAction::Errno(libc::EACCES.cast_unsigned());
    SeccompFilter::new(refused, SeccompAction::Allow, refuse, env::consts::ARCH.try_into()?)?
        .try_into()
}
