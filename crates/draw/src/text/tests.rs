use gridtick_messages::phrase;
use gridtick_problems::frame::{Collision, Content, Layer, Numbering, Window};
use gridtick_problems::snake::look::{FOOD, SNAKE};
use gridtick_rules::Cell;
use gridtick_rules::Direction::{self, Down, Left, Right, Up};
use insta::assert_snapshot;

use super::*;

fn board_info(rows: u64, cols: u64, numbering: Numbering) -> BoardInfo {
    let scenario = gridtick_problems::find("10875").unwrap().scenario("1 0").unwrap();
    BoardInfo { rows, cols, numbering, ..*scenario.playback().board_info() }
}

fn empty(window: Window) -> Frame {
    let (facts, totals) =
        (vec![phrase!("event-turned-left")], Some(phrase!("totals-length", length = 8)));
    Frame { time: 7, window, layers: Vec::new(), collision: None, facts, totals }
}

/// A snake with every kind of corner, and an apple.
fn coil() -> (BoardInfo, Frame) {
    let board_info = board_info(3, 4, Numbering::RowCol { first: 1 });
    let mut frame = empty(Window::around(&board_info, Cell::default(), 9, 9));
    let moves = [Up, Right, Down, Down, Right, Up, Right];
    let mut cells = vec![Cell::new(1, 0)];
    moves.into_iter().for_each(|way| cells.insert(0, cells[0].neighbour(way)));
    frame.layers = vec![
        Layer::new("snake", Content::Chain(cells), SNAKE.mark(0).facing(Right)),
        Layer::new("food", Content::Cell(Cell::new(0, 3)), FOOD.mark(0)),
    ];
    (board_info, frame)
}

#[test]
fn a_snake_shows_its_path_in_both_charsets_and_bare() {
    let (board_info, coil) = coil();
    assert_snapshot!(frame(&board_info, &coil, Charset::Unicode, Locale::ENGLISH), @r"
    second 7: turned left [length 8]
        1 2 3 4
      ┌─────────┐
    1 │ ┏━┓ · ◆ │
    2 │ ○ ┃ ┏━► │
    3 │ · ┗━┛ · │
      └─────────┘
    ");
    assert_snapshot!(frame(&board_info, &coil, Charset::Ascii, Locale::ENGLISH), @r"
    second 7: turned left [length 8]
        1 2 3 4
      +---------+
    1 | /-\ . * |
    2 | o | /-> |
    3 | . \-/ . |
      +---------+
    ");
    assert_snapshot!(bare(&coil), @r"
    ##.*
    ###H
    .##.
    ");
}

#[test]
fn marked_cells_stand_in_brackets() {
    let (board_info, coil) = coil();
    let marks = [(0, 3), (0, 2), (2, 0), (2, 0), (9, 9), (-1, 0)].map(|(r, c)| Cell::new(r, c));
    assert_snapshot!(board(&board_info, &coil, Charset::Unicode, &marks), @r"
        1 2 3 4
      ┌─────────┐
    1 │ ┏━┓[· ◆]│
    2 │ ○ ┃ ┏━► │
    3 │[·]┗━┛ · │
      └─────────┘
    ");
}

#[test]
fn a_crash_shows_on_each_wall_but_not_on_a_dotted_border() {
    let centre = Cell::new(1, 1);
    for heading in Direction::ALL {
        let crashed = |side: u64, cell: Cell| {
            let board_info = board_info(side, side, Numbering::RowCol { first: 0 });
            let mut frame = empty(Window::around(&board_info, cell, 1, 1));
            frame.collision = Some(Collision { cell: cell.neighbour(heading), heading });
            board(&board_info, &frame, Charset::Ascii, &[]).to_string()
        };
        let expected = match heading {
            Up => "    0\n  +-X-+\n0 | . |\n  +---+\n",
            Right => "    0\n  +---+\n0 | . X\n  +---+\n",
            Down => "    0\n  +---+\n0 | . |\n  +-X-+\n",
            Left => "    0\n  +---+\n0 X . |\n  +---+\n",
        };
        assert_eq!(crashed(1, Cell::default()), expected);
        assert!(!crashed(3, centre).contains('X'));
    }
}

#[test]
fn long_column_numbers_get_wider_cells_or_a_ruler() {
    let show = |radius: i64, centre: [i64; 2]| {
        let numbering = Numbering::Centred { radius };
        let board_info = board_info(2 * radius as u64 + 1, 2 * radius as u64 + 1, numbering);
        let frame = empty(Window::around(&board_info, numbering.cell(centre), 2, 25));
        board(&board_info, &frame, Charset::Unicode, &[])
    };
    assert_snapshot!(show(3, [0, 3]), @r"
       -3 -2 -1  0  1  2  3
      ┌─────────────────────┐
    3 │ ·  ·  ·  ·  ·  ·  · │
    2 │ ·  ·  ·  ·  ·  ·  · │
      └┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┘
    ");
    assert_snapshot!(show(1_000_000_000, [-4, 0]), @r"
        ╷-16        ╷-10                ╷0
        6 5 4 3 2 1 0 9 8 7 6 5 4 3 2 1 0 1 2 3 4 5 6 7 8
      ┌┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┐
    1 ┊ · · · · · · · · · · · · · · · · · · · · · · · · · ┊
    0 ┊ · · · · · · · · · · · · · · · · · · · · · · · · · ┊
      └┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┘
    ");
    assert_snapshot!(show(1_000_000_000, [-1_000_000_000, -1_000_000_000]), @r"
                  ╷-1000000000        ╷-999999990         ╷-999999980
                  0 9 8 7 6 5 4 3 2 1 0 9 8 7 6 5 4 3 2 1 0 9 8 7 6
                ┌┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┈┐
     -999999999 │ · · · · · · · · · · · · · · · · · · · · · · · · · ┊
    -1000000000 │ · · · · · · · · · · · · · · · · · · · · · · · · · ┊
                └───────────────────────────────────────────────────┘
    ");
}

#[test]
fn capacity_is_the_most_that_fits() {
    for (side, width) in [(9, 20), (20, 40), (20, 41), (100, 80), (1_000_000_000, 80)] {
        let board_info = board_info(side, side, Numbering::RowCol { first: 1 });
        let (rows, cols) = capacity(&board_info, width, 10);
        for centre in 0..30 {
            let size = |cols| {
                let centre = Cell::new(0, side as i64 - centre);
                let frame = empty(Window::around(&board_info, centre, rows, cols));
                let drawing = board(&board_info, &frame, Charset::Unicode, &[]);
                (drawing.width(), drawing.lines().len())
            };
            assert!(size(cols).0 <= width && size(cols + 1).0 > width, "{side} in {width}");
            assert_eq!(size(cols).1, 10);
        }
    }
}

#[test]
fn colour_adds_nothing_but_escapes() {
    let (board_info, coil) = coil();
    let mut drawing = headline(&board_info, &coil, Locale::ENGLISH);
    drawing.append(board(&board_info, &coil, Charset::Unicode, &[Cell::new(0, 0)]));
    let coloured = drawing.coloured();
    assert!(coloured.contains("\x1b[31m◆"));
    let stripped: String =
        coloured.split('\x1b').filter_map(|part| Some(part.split_once('m')?.1)).collect();
    assert_eq!(stripped, drawing.to_string());
}
