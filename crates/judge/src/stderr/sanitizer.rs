//! Cuts a sanitizer's report down to its message and the person's own frames.

use gridtick_explain::report::{DECLARED, FREED};

use super::COPY;

pub(super) fn shortened(text: &str) -> String {
    let starts_report = |line: &str| {
        line.contains("ERROR: AddressSanitizer") || line.contains("AddressSanitizer:DEADLYSIGNAL")
    };
    let lines: Vec<_> = text.lines().collect();
    let Some(start) = lines.iter().position(|line| starts_report(line)) else {
        return text.to_owned();
    };
    let (before, report) = lines.split_at(start);
    let mut kept: Vec<_> = before
        .iter()
        .filter(|line| !line.starts_with("====="))
        .map(|line| without_signature(line))
        .collect();
    let message = report.iter().find_map(|line| line.split_once("ERROR: "));
    kept.extend(message.map(|(_, message)| without_addresses(message)));

    // Later stacks tell where the memory was allocated, and would be taken for the crash's.
    let is_frame = |line: &&&str| line.trim_start().starts_with('#');
    let stack = report.iter().skip_while(|line| !is_frame(line)).take_while(is_frame);
    let own: Vec<_> = stack
        .filter_map(|line| line.split_once(" in "))
        .map(|(_, frame)| frame)
        .filter(|frame| frame.contains(COPY))
        .collect();
    kept.extend(own.iter().map(|frame| format!("    at {frame}")));
    kept.extend(origin(report));
    kept.join("\n")
}

/// For the use of an object that is no more: where it was declared, or where it was freed.
fn origin(report: &[&str]) -> Option<String> {
    let is_ended_local = report.iter().any(|line| line.contains("stack-use-after"));
    let local =
        report.iter().find(|line| line.contains("<== Memory access")).filter(|_| is_ended_local);
    if let Some(line) = local {
        return Some(format!("{DECLARED}{}", line.split_once("(line ")?.1.split_once(')')?.0));
    }
    let freeing = report
        .iter()
        .skip_while(|line| !line.contains("freed by thread"))
        .take_while(|line| !line.is_empty());
    let place = { freeing }.find_map(|line| line.split_once(COPY))?.1;
    Some(format!("{FREED}{}", place.split(':').nth(1)?))
}

/// libstdc++ puts a header's path and a template's whole signature before a failed assertion.
fn without_signature(line: &str) -> String {
    line.rfind(": Assertion '").map_or(line, |at| &line[at + 2..]).to_owned()
}

fn without_addresses(message: &str) -> String {
    let end = [" on address", " on unknown address", " on 0x"]
        .iter()
        .find_map(|phrase| message.find(phrase));
    message[..end.unwrap_or(message.len())].to_owned()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_message_and_the_persons_frames_are_left() {
        let report = "debug
/usr/include/c++/12/bits/stl_vector.h:1123: std::vector<_Tp>::operator[](size_type): Assertion '__n < this->size()' failed.
AddressSanitizer:DEADLYSIGNAL
=================================================================
==7==ERROR: AddressSanitizer: ABRT on unknown address 0x07 (pc 0x7f bp 0x7f sp 0x7f T0)
    #0 0x7f in abort stdlib/abort.c:79
    #1 0x40 in std::vector<int>::operator[](unsigned long) /usr/include/c++/12/bits/stl_vector.h:1123
    #2 0x40 in main /tmp/gridtick_solution.cpp:32

allocated by thread T0 here:
    #1 0x40 in main /tmp/gridtick_solution.cpp:12
SUMMARY: AddressSanitizer: ABRT";
        let short = "debug\nAssertion '__n < this->size()' failed.\nAddressSanitizer: ABRT
    at main /tmp/gridtick_solution.cpp:32";
        assert_eq!(super::shortened(report), short);
    }
}
