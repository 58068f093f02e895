//! Draws frames in a terminal. Colour only repeats what the characters say.

use anstyle::{AnsiColor, Style};

use super::{BOLD, table, width};
use crate::model::trace::{Frame, Tile, Token, Trace};

const WIDEST_LINE: usize = 100;

pub fn legend(trace: &Trace) -> &'static str {
    match trace.frames[0].die {
        Some(_) if trace.frames[0].score.is_some() => {
            "[5→] is the die's cell and heading; * marks the region that is scored."
        }
        Some(_) => "[5→] is the die's cell and its last command.",
        None => "`.` is white, `r` red and `#` blue. Piles read from bottom to top.",
    }
}

/// Boards with titles, side by side if they fit.
pub fn side_by_side(boards: &[(&str, &Trace, &Frame)]) -> String {
    let drawn: Vec<_> = boards
        .iter()
        .map(|(title, trace, frame)| format!("{BOLD}{title}{BOLD:#}\n{}", draw(trace, frame)))
        .collect();
    let total: usize =
        drawn.iter().map(|board| board.lines().map(width).max().unwrap_or(0) + 4).sum();
    if total > WIDEST_LINE {
        return drawn.join("\n");
    }
    let height = drawn.iter().map(|board| board.lines().count()).max().unwrap_or(0);
    let row = |line| {
        drawn
            .iter()
            .map(|board| board.lines().nth(line).unwrap_or_default().to_owned())
            .collect::<Vec<_>>()
    };
    table(&(0..height).map(row).collect::<Vec<_>>(), 4)
}

pub fn draw(trace: &Trace, frame: &Frame) -> String {
    let cells: Vec<_> = (0..frame.tiles.len()).map(|tile| cell(frame, tile)).collect();
    let widest = |column| {
        cells
            .iter()
            .skip(column)
            .step_by(trace.columns)
            .map(|(text, _)| width(text))
            .max()
            .unwrap_or(0)
            .max(3)
    };
    let widths: Vec<_> = (0..trace.columns).map(widest).collect();
    let numbers: String = widths
        .iter()
        .zip(trace.origin..)
        .map(|(width, number)| format!(" {number:<width$}"))
        .collect();
    let mut lines = vec![format!("  {numbers}")];
    for (row, number) in cells.chunks(trace.columns).zip(trace.origin..) {
        let padded = row.iter().zip(&widths).map(|((text, style), column)| {
            format!(" {style}{text}{style:#}{}", " ".repeat(column - width(text)))
        });
        lines.push(format!("{number:>2}{}", padded.collect::<String>()));
    }
    if let Some([top, north, east, west, south, bottom]) = frame.die {
        lines.push(format!("top {top}, bottom {bottom}"));
        lines.push(format!("N {north}, E {east}, W {west}, S {south}"));
    }
    lines.extend(frame.score.map(|score| format!("total {score}")));
    lines.iter().map(|line| line.trim_end().to_owned() + "\n").collect()
}

fn cell(frame: &Frame, tile: usize) -> (String, Style) {
    let on = |colour: AnsiColor| AnsiColor::BrightWhite.on(colour).bold();
    let name = |token: &Token| {
        token
            .label
            .iter()
            .map(u8::to_string)
            .chain(token.arrow.map(String::from))
            .collect::<String>()
    };
    let pile: Vec<_> = frame.tokens.iter().filter(|token| token.tile == tile).map(name).collect();
    let with_pile = |ground: &str| format!("{ground}{}", pile.concat());
    match frame.tiles[tile] {
        Tile::White if pile.is_empty() => (".".into(), Style::new().dimmed()),
        Tile::White => (with_pile(""), BOLD),
        Tile::Red => (with_pile("r"), on(AnsiColor::Red)),
        Tile::Blue => (with_pile("#"), on(AnsiColor::Blue)),
        Tile::Number(value) if !pile.is_empty() => {
            (format!("[{value}{}]", pile.concat()), on(AnsiColor::Magenta))
        }
        Tile::Number(value) if frame.marked.contains(&tile) => {
            (format!("{value}*"), AnsiColor::Yellow.on_default().bold())
        }
        Tile::Number(value) => (value.to_string(), Style::new()),
    }
}
