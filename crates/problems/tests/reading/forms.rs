//! Forms that give the clean file's answer.

use encoding_rs::{BIG5, EUC_JP, EUC_KR, GBK, KOI8_R, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
use gridtick_problems::input::{Reading, read_all};

use crate::{LEETCODE, SAMPLES, lines, read, refusal};

#[track_caller]
fn assert_reads_as(bytes: impl AsRef<[u8]>, (id, clean, answer): (&str, &str, &str)) -> Reading {
    let shown = String::from_utf8_lossy(bytes.as_ref());
    let reading = read(&bytes).unwrap_or_else(|error| panic!("{shown:?}:\n{error}"));
    let got = (reading.problem.id, &*reading.scenario.input(), &*reading.scenario.answer());
    assert_eq!(got, (id, clean, answer), "{shown:?}");
    assert_eq!(reading.warnings, [], "{shown:?}");
    reading
}

fn one_line(text: &str) -> String {
    text.trim_end().replace('\n', " ")
}

#[test]
fn spacing_case_and_fences_change_nothing() {
    let forms: &[fn(&str) -> String] = &[
        |text| text.to_owned(),
        |text| text.replace('\n', "\r\n"),
        |text| text.replace('\n', "\r"),
        |text| text.replace('\n', "\r\r\n"),
        |text| format!("\u{feff}{text}"),
        |text| format!("{text}\u{1a}"),
        |text| text.trim_end().to_owned(),
        |text| format!("\n\n{}", text.replace('\n', "\n\n \n")),
        |text| "\n".repeat(100_000) + text + &" \n".repeat(100_000),
        |text| format!("    {}", text.replace('\n', "\n    ")),
        |text| text.replace('\n', "  \t\n"),
        |text| text.replace(' ', "\t"),
        |text| text.replace(' ', "\u{a0}").replace('\n', "\u{a0}\n\u{3000}"),
        |text| text.replace(' ', " \u{200b}").replace('\n', "\u{200b}\n\u{2060}"),
        |text| text.chars().flat_map(|c| ['\u{200b}', c]).collect(),
        one_line,
        |text| text.to_lowercase(),
        |text| format!("```\n{text}```\n"),
        |text| format!("```text\n{text}```"),
        |text| format!("~~~\n{text}~~~\n"),
        |text| format!("`{}`", one_line(text)),
        |text| format!("\"{}\"", one_line(text)),
    ];
    for &sample in SAMPLES {
        for form in forms {
            assert_eq!(assert_reads_as(form(sample.1), sample).notes, []);
        }
    }
}

#[test]
fn utf_16_with_a_byte_order_mark_is_read_and_other_wide_encodings_are_refused() {
    for &sample in SAMPLES {
        let marked = format!("\u{feff}예제 입력 1\r\n{}", sample.1);
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let encode = |text: &str| text.encode_utf16().flat_map(to_bytes).collect::<Vec<_>>();
            assert_reads_as(encode(&marked), sample);
            assert!(refusal(encode(sample.1)).contains("save it as UTF-8"));
        }
        for to_bytes in [u32::to_le_bytes, u32::to_be_bytes] {
            let bytes: Vec<_> = marked.chars().map(u32::from).flat_map(to_bytes).collect();
            assert!(refusal(bytes).contains("save it as UTF-8"));
        }
    }
}

const LABELS: &[&str] = &[
    "Input",
    "Input:",
    "INPUT =",
    "Sample Input 0",
    "Sample Input 1:",
    "Example 2: Input:",
    "**Input:**",
    "### Input",
    "예제 입력 1",
    "예제 입력 1 복사",
    "입력:",
    "输入：",
    "入力例 1",
    "Пример:",
    "Entrée :",
    "مدخل",
    "[Input]",
    "Test #3",
    "Original input",
];

#[test]
fn a_label_above_or_before_the_data_is_skipped() {
    for &sample in SAMPLES {
        for label in LABELS {
            let above = assert_reads_as(format!("{label}\n{}", sample.1), sample);
            assert_eq!(above.notes, [], "{label}");
            assert_reads_as(format!("{label}\n\n```\n{}```\n", sample.1), sample);
            assert_reads_as(format!("{label} {}", sample.1), sample);
            assert_reads_as(format!("{label} {}", one_line(sample.1)), sample);
        }
        assert_reads_as(format!("Input:{}", sample.1), sample);
        assert_reads_as(format!("输入：{}", sample.1), sample);
    }
}

#[test]
fn titles_with_numbers_and_ornaments_are_skipped() {
    let titles = [
        "3190번 뱀",
        "353. Design Snake Game",
        "[BOJ] 3190",
        "#1",
        "1)",
        "Q1",
        "No. 4",
        "Too",
        "Problem: 3190",
        "Exported 2024-01-05 12:30",
        "2024-01-05 export",
        "Case 1 of 2",
        "Board 6 x 6",
        "Test case 1 2",
        "-----",
        "Input\n=====",
        "Example 1:\n\nInput",
        "// from the forum",
        "The snake's \"game\", again...",
        "🐍",
        "[Example 1](link)",
    ];
    for &sample in SAMPLES {
        for title in titles {
            assert_reads_as(format!("{title}\n{}", sample.1), sample);
        }
    }
}

#[test]
fn titles_in_older_encodings_are_skipped() {
    let titles = [
        (EUC_KR, "예제 입력 1\n"),
        (EUC_KR, "입력: "),
        (GBK, "输入："),
        (GBK, "样例输入\n"),
        (BIG5, "輸入："),
        (SHIFT_JIS, "入力："),
        (SHIFT_JIS, "サンプルデー\n"),
        (EUC_JP, "入力例 1\n"),
        (WINDOWS_1251, "Пример:\n"),
        (KOI8_R, "Ввод: "),
        (WINDOWS_1252, "Entrée\u{a0}:\u{a0}"),
    ];
    for &sample in SAMPLES {
        for (encoding, title) in titles {
            assert_reads_as(encoding.encode(&format!("{title}{}", sample.1)).0, sample);
        }
    }
}

#[test]
fn a_doubtful_number_in_a_title_gets_a_note() {
    let sample = SAMPLES[1];
    for (title, note) in [("Input ", "read as data"), ("Problem: 3190\n", "counts as a title's")] {
        let notes = assert_reads_as(format!("{title}{}", sample.1), sample).notes;
        assert!(notes[0].message.contains(note), "{notes:?}");
    }
}

#[test]
fn an_output_section_that_agrees_is_silent() {
    let labels = [
        "Output\n",
        "Output: ",
        "Expected\n",
        "\nSample Output 0\n\n",
        "예제 출력 1\n",
        "输出：",
        "```\n**Output**\n```\n",
    ];
    for &sample @ (_, input, answer) in SAMPLES {
        for label in labels {
            let spaced = answer.replace(',', ", ");
            for text in [
                format!("Input\n{input}{label}{answer}"),
                format!("{input}{label}{spaced}\nExplanation\nAfter 3 seconds:\n..O\nand so on"),
                format!("Input: {} {}", one_line(input), one_line(&format!("Output: {answer}"))),
            ] {
                assert_eq!(assert_reads_as(&text, sample).notes, [], "{text}");
            }
        }
    }
}

#[test]
fn an_output_section_that_differs_gets_a_note_with_the_place() {
    let cases = [
        (0, "Output/[null, 0, 0, 1, 2, 2, -1]", "4:17", "it has `2`, not `1`"),
        (0, "Output/[null,0,0]", "4:10", "it ends before `1`"),
        (0, "Output: [null,0,0,1,1,2,-1,-1]", "3:28", "it goes on with `-1`"),
        (1, "예제 출력 1/10", "11:1", "it has `10`, not `9`"),
        (3, "Expected/..OO/.OOO/O...", "7:3", "it has `.OOO`, not `.O.O`"),
    ];
    for (sample, section, place, difference) in cases {
        let sample = SAMPLES[sample];
        let notes = assert_reads_as(format!("{}{}", sample.1, lines(section)), sample).notes;
        let expected =
            format!("{place}: the output given here differs from gridtick's answer: {difference}");
        assert_eq!(notes.iter().map(ToString::to_string).collect::<Vec<_>>(), [expected]);
    }
}

#[test]
fn a_mark_on_each_line_is_left_out_with_a_note() {
    for &sample @ (_, input, answer) in SAMPLES {
        for mark in ["> ", ">", "> > ", "# ", "#", "// ", "  * "] {
            let marked =
                |text: &str| text.lines().map(|line| format!("{mark}{line}\n")).collect::<String>();
            for text in [input.to_owned(), format!("Input:\n\n{input}\nOutput:\n{answer}")] {
                let notes = assert_reads_as(marked(&text), sample).notes;
                assert!(
                    matches!(&notes[..], [note] if note.message.contains("starts each line")),
                    "{mark}{text}{notes:?}"
                );
            }
        }
    }
}

#[test]
fn remarks_after_the_data_are_left_out_with_a_note_that_quotes_the_first() {
    for &sample in SAMPLES {
        for remark in ["# N", "<- N", "// 3 apples", "(size)", "보드 크기", "n = 3", "'...']"] {
            let first = sample.1.replacen('\n', &format!(" {remark}\n"), 1);
            let each = sample.1.replace('\n', &format!("\t{remark}\n"));
            // Between arrays, the end of an array is damaged data.
            for text in
                [first, each].iter().filter(|_| sample != SAMPLES[0] || !remark.ends_with(']'))
            {
                let notes = assert_reads_as(text, sample).notes;
                assert!(notes[0].message.contains(remark), "{text}{notes:?}");
            }
        }
    }
    let two_columns = "STDIN   Function/-----   --------/3 4 3   r = 3, c = 4, n = 3/\
                       O...    grid =['O...',\\/....           '....',/..O.           '..O.']";
    assert_reads_as(lines(two_columns), SAMPLES[3]);
    assert_reads_as(lines("12/# apples/0/# turns/1/10 D"), SAMPLES[2]);
}

#[test]
fn an_input_copied_out_of_a_string_is_read() {
    for &sample in SAMPLES {
        assert_reads_as(format!("{:?}", sample.1), sample);
        assert_reads_as(format!("{:?}", sample.1.replace('\n', "\r\n")), sample);
    }
}

#[test]
fn an_answer_without_a_label_is_compared_too() {
    for &sample @ (_, input, answer) in SAMPLES {
        let wrong = if answer.contains('O') {
            answer.replacen('O', ".", 1)
        } else {
            answer.replace(['1', '2', '7', '9'], "4")
        };
        for between in ["\n", "-> ", "=> ", "→ ", "---\n", "```\n\n```\n"] {
            let notes = |answer| assert_reads_as(format!("{input}{between}{answer}"), sample).notes;
            assert_eq!(notes(answer), [], "{input}{between}");
            assert!(notes(&wrong)[0].message.contains("differs"), "{input}{between}");
        }
        let notes = assert_reads_as(format!("{input}{answer}"), sample).notes;
        assert!(notes[0].message.contains("it is right"), "{notes:?}");
    }
}

#[test]
fn a_failure_panel_is_compared_with_its_expected_answer() {
    let panel = |expected| {
        let text = format!("Input\n{LEETCODE}Output\n[null,-1]\nExpected\n{expected}");
        assert_reads_as(text, SAMPLES[0]).notes
    };
    assert_eq!(panel(SAMPLES[0].2), []);
    assert_eq!(panel("[null,0,0,1,1,2,3]")[0].position.line, 7);
}

#[test]
fn every_input_in_a_text_is_read_and_a_second_is_refused_where_one_is_wanted() {
    for &(_, input, answer) in SAMPLES {
        for case in [
            input.to_owned(),
            format!("{input}\n"),
            format!("{input}{answer}\n"),
            format!("Input 1\n{input}"),
            format!("예제 입력 2\n{input}예제 출력 2\n{answer}"),
            format!(
                "Input: {}\nOutput: {}\nExplanation: it takes 3 moves\n",
                one_line(input),
                one_line(answer)
            ),
        ] {
            let text = case.repeat(3);
            let all =
                read_all(text.as_bytes(), None).unwrap_or_else(|error| panic!("{text}{error}"));
            assert_eq!(all.iter().map(|one| one.scenario.input()).collect::<Vec<_>>(), [input; 3]);
            assert!(
                !all.iter().flat_map(|one| &one.notes).any(|note| note.message.contains("differs")),
                "{text}"
            );
            assert_eq!(all[1].position.line, all[0].position.line + case.lines().count() as u64);
            assert!(refusal(&text).starts_with(&format!("{}: a second input", all[1].position)));
        }
    }
}

#[test]
fn data_after_the_answer_that_is_no_input_gets_a_note() {
    let text = format!("{}Output\n9\nInput 2\n6\n0\n1\n3 X\n", SAMPLES[1].1);
    let notes = assert_reads_as(text, SAMPLES[1]).notes;
    assert!(notes[0].to_string().starts_with("12:1: the text from here on"), "{notes:?}");
}

#[test]
fn leetcode_arrays_are_read_as_any_tool_writes_them() {
    let forms: &[fn(&str) -> String] = &[
        |text| text.replacen('\n', ",", 1),
        |text| text.replacen('\n', ",\n", 1),
        |text| text.replacen('\n', "", 1),
        |text| text.lines().nth(1).unwrap().to_owned(),
        |text| text.replace(',', ", "),
        |text| text.replace(',', ",\n  ").replace('[', "[\n  ").replace(']', "\n]"),
        |text| text.replace('"', "'"),
        |text| text.replace("[\"", "[“").replace(",\"", ",“").replace('"', "”"),
        |text| text.replace('"', "\\\""),
        |text| format!("{:?}", text.trim_end()),
        |text| text.replace('[', "\\[").replace(']', "\\]"),
        |text| text.replace(']', ",]"),
        |text| text.replace("move", "Move"),
        |text| format!("[{}]", text.replacen('\n', ",", 1)),
        |text| format!("calls = {}", text.replacen('\n', "\nargs = ", 1)),
        |text| text.replace('"', ""),
    ];
    for form in forms {
        assert_reads_as(form(LEETCODE), SAMPLES[0]);
    }
}

#[test]
fn cells_may_stand_apart() {
    assert_reads_as(lines("3 4 3/O . . ./. . . ./. . O ."), SAMPLES[3]);
}

#[test]
fn a_broken_promise_is_answered_with_one_warning_a_kind() {
    let cases: &[(&str, &str, &[&str])] = &[
        (
            r#"[[2,1,[[0,1]]],["U"],["R"],["R"]]"#,
            "[null,-1,-1,-1]",
            &["1:22: moves go on after move 1"],
        ),
        (
            r#"[[2,2,[[0,1],[1,1],[1,0],[0,0]]],["R"],["D"],["L"],["U"]]"#,
            "[null,1,2,3,4]",
            &["1:26: food 4 appears on the snake"],
        ),
        (
            r#"[[2,1,[[0,0],[0,0]]],["R"],["L"]]"#,
            "[null,0,1]",
            &["1:8: food 1 appears on the snake"],
        ),
        (r#"[[2,1,[[0,2],[9,9]]],["R"]]"#, "[null,0]", &["1:8: food 1, [0,2], is off the board"]),
        (r#"[[2,1,[]],["R"]]"#, "[null,0]", &[]),
        ("[[2,1,[]]]", "[null]", &[]),
        ("5/0/0", "5", &[]),
        ("5/0/1/2 R", "7", &[]),
        ("1000/0/1/20000 D", "1000", &[]),
        ("2/3/1 2/1 2/1 2/3/1 D/2 D/3 D", "5", &["4:1: the apple at (1,2) is repeated"]),
        (
            "2/3/1 1/1 2/2 2/7/1 D/2 D/3 D/4 D/5 D/6 D/7 D",
            "5",
            &["3:1: an apple is on the start cell"],
        ),
        ("1 2 0/O.", "O.", &[]),
        ("2 3 3/0../..0", ".../...", &["2:1: the digit 0"]),
        ("1 1 1/0", "O", &["2:1: the digit 0"]),
        ("2 2 1 00 .0", "OO/.O", &["1:7: the digit 0"]),
        ("1 2 1000000000000000000/..", "OO", &[]),
        ("3/2/1000000000000000000 L/1000000000000000000 L", "4", &[]),
    ];
    for &(input, answer, warnings) in cases {
        let reading = read(lines(input)).unwrap_or_else(|error| panic!("{input}: {error}"));
        assert_eq!(reading.scenario.answer(), lines(answer) + "\n", "{input}");
        assert_eq!(reading.warnings.len(), warnings.len(), "{input}: {:?}", reading.warnings);
        for (warning, start) in reading.warnings.iter().zip(warnings) {
            assert!(warning.to_string().starts_with(start), "{warning}");
        }
    }
}
