//! Plays Light Cycles' champion over the protocol of the 2010 Google AI Challenge.
//!
//! Each turn it reads `WIDTH HEIGHT` and the rows of a walled board, and answers 1 for north, 2 for
//! east, 3 for south or 4 for west.

use std::io::{self, BufRead};
use std::time::{Duration, Instant};

use clap::Parser;
use upright::games::light_cycles::Champion;
use upright::kit::board::Cells;
use upright::kit::{Cell, Dir, cell};

/// Flood steps between looks at the clock.
const SLICE: u32 = 2000;
/// Time for a slice to run over, and for the answer to get through the pipe.
const MARGIN: Duration = Duration::from_micros(150);

#[derive(Parser)]
struct Options {
    /// Milliseconds to think about each move
    #[arg(long, default_value_t = 5.0)]
    ms: f64,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let allowed = Duration::try_from_secs_f64(Options::parse().ms / 1000.0)?;
    let (mut lines, mut champion) = (io::stdin().lock().lines(), Champion::new(0, 1 << 18));
    while let Some(header) = lines.next() {
        let start = Instant::now();
        let size: Vec<i32> = header?.split_whitespace().map(str::parse).collect::<Result<_, _>>()?;
        let &[..=66, height @ ..=52] = size.as_slice() else {
            return Err("the board must be at most 66 by 52".into());
        };
        let (mut free, mut heads) = (Cells::NONE, [Cell::ZERO; 2]);
        // The outer wall is left out.
        for y in -1..height - 1 {
            for (sign, x) in lines.next().ok_or("the board is cut short")??.chars().zip(-1..) {
                match sign {
                    ' ' => free.insert(cell(x, y)),
                    '1' | '2' => heads[usize::from(sign == '2')] = cell(x, y),
                    _ => {}
                }
            }
        }

        let mut way = champion.duel(&free, heads[0], heads[1], SLICE);
        let allowed = if champion.is_alone() { allowed / 3 } else { allowed };
        while start.elapsed() + MARGIN < allowed {
            way = champion.duel(&free, heads[0], heads[1], SLICE);
        }
        println!("{}", way.unwrap_or(Dir::Up) as usize + 1);
    }
    Ok(())
}
