//! Text from programs that may not write UTF-8.

use encoding_rs::{EUC_KR, UTF_8};

/// What is not UTF-8 is taken for Korean Windows' code page, unless it has a byte order mark.
pub(crate) fn decoded(bytes: &[u8]) -> String {
    let encoding = if str::from_utf8(bytes).is_ok() { UTF_8 } else { EUC_KR };
    encoding.decode(bytes).0.into_owned()
}
