//! Text that may not be in UTF-8.

use encoding_rs::EUC_KR;

/// A file's text, without a byte order mark.
pub(crate) fn decoded(bytes: &[u8]) -> String {
    let text = gridtick_explain::source::decoded(bytes);
    text.strip_prefix('\u{feff}').map(str::to_owned).unwrap_or(text)
}

/// A file's name is too short to tell its encoding, so what is not UTF-8 is taken for Korean Windows'.
pub(crate) fn decoded_name(bytes: &[u8]) -> String {
    str::from_utf8(bytes)
        .map_or_else(|_| EUC_KR.decode_without_bom_handling(bytes).0.into_owned(), str::to_owned)
}
