//! Captions and totals of real games.

use gridtick_draw::words;
use gridtick_messages::Locale;
use gridtick_problems::frame::Window;
use gridtick_problems::input;

fn captions(input: &str, times: impl IntoIterator<Item = u64>) -> Vec<String> {
    let reading = input::read_str(input, None).unwrap();
    let playback = reading.scenario.playback();
    let tell = |time| {
        let (frame, mut json) =
            (playback.frame(time, Window::following(&*playback, time, 1, 1)), Vec::new());
        playback.write_json(time, &mut json).unwrap();
        let caption = words::caption(playback.board_info(), &frame, Locale::ENGLISH);
        format!(
            "{caption} | {} | {}",
            words::totals(playback.board_info(), &frame, Locale::ENGLISH),
            String::from_utf8(json).unwrap()
        )
    };
    times.into_iter().map(tell).collect()
}

#[test]
fn captions_and_json_say_what_happened() {
    assert_eq!(
        captions("2 3 1 2 2 2 2 1 3 1 D 2 D 3 D", [0, 1, 4]),
        [
            r#"starts at (1,1), heading right | length 1, 3 apples left | {"time":0,"events":[],"head":[1,1],"length":1,"body":[[1,1]]}"#,
            r#"ate the apple at (1,2); turned right | length 2, 2 apples left | {"time":1,"events":[{"kind":"ate","cell":[1,2]},{"kind":"turned","side":"right"}],"head":[1,2],"length":2,"body":[[1,2],[1,1]]}"#,
            r#"hit its own tail at (1,1), which has not moved yet | length 4, 0 apples left | {"time":4,"events":[{"kind":"died","cause":"body","cell":[1,1]}],"head":[2,1],"length":4,"body":[[2,1],[2,2],[1,2],[1,1]]}"#,
        ]
    );
    assert_eq!(
        captions("1 3 999999999 O..", [2, 3, 7]),
        [
            r#"planted 2 bombs | 3 bombs | {"time":2,"events":[{"kind":"plant","bombs":2}],"grid":["OOO"]}"#,
            r#"1 bomb went off and cleared 2 cells | 1 bomb | {"time":3,"events":[{"kind":"blast","bombs":1}],"grid":["..O"]}"#,
            r#"1 bomb went off and cleared 2 cells; second 999999999 looks the same | 1 bomb | {"time":7,"events":[{"kind":"blast","bombs":1}],"grid":["..O"]}"#,
        ]
    );
}
