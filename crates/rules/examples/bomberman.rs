//! Bomberman second by second. Beside each grid are the seconds until each bomb goes off.
//!
//! ```sh
//! cargo run -p gridtick-rules --example bomberman
//! ```

use gridtick_rules::bomberman::Grid;
use gridtick_rules::{Cell, Error};

fn main() -> Result<(), Error> {
    let grid: Grid = "....... ...O... ....O.. ....... OO..... OO.....".parse()?;
    for second in 0..=5 {
        let view = grid.at(second);
        println!("second {second}: {} bombs", view.bombs());
        for (row, cells) in (0..).zip(view.to_string().lines()) {
            let fuse =
                |col| view.fuse(Cell::new(row, col)).map_or('.', |left| (b'0' + left).into());
            println!("{cells}  {}", (0..grid.cols() as i64).map(fuse).collect::<String>());
        }
        println!();
    }
    Ok(())
}
