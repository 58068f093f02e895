//! Draws frames in a terminal. Colour only repeats what the characters say.

use std::ops::Range;

use anstyle::{Ansi256Color, AnsiColor, Style};

use super::{BOLD, table, width};
use crate::model::trace::{Face, Frame, Tile, Token, Tone, Trace};

const WIDEST_LINE: usize = 100;
const MOST_ROWS: usize = 50;
const MOST_TOKENS_IN_A_CELL: usize = 10;
/// Up to this many columns, there is room to space them out.
const FEW_COLUMNS: usize = 20;

/// The row and column to keep in view of a large board: where it differs from `other`, or else
/// what the move is about.
pub fn focus(frame: &Frame, other: &Frame) -> [usize; 2] {
    let middle = |tiles: &[usize]| tiles.get(tiles.len() / 2).copied();
    let tile = middle(&frame.differences(other))
        .or(middle(&frame.marked))
        .or(frame.tokens.first().map(|&(tile, _)| tile));
    frame.place(tile.unwrap_or(0))
}

/// Boards with titles, side by side if they fit.
pub fn side_by_side(boards: &[(&str, &Frame)], trace: &Trace, focus: [usize; 2]) -> String {
    let drawn: Vec<_> = boards
        .iter()
        .map(|(title, frame)| format!("{BOLD}{title}{BOLD:#}\n{}", draw(trace, frame, focus)))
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

pub fn draw(trace: &Trace, frame: &Frame, focus: [usize; 2]) -> String {
    let mut lines = if frame.tiles.is_empty() { vec![] } else { grid(trace.origin, frame, focus) };
    let room = lines.first().map_or(WIDEST_LINE, |numbers| width(numbers).max(28));
    lines.extend(values(frame, room));
    lines.iter().map(|line| line.trim_end().to_owned() + "\n").collect()
}

fn grid(origin: usize, frame: &Frame, [row, column]: [usize; 2]) -> Vec<String> {
    let piles = frame.piles();
    let cell_at = |row: usize, column: usize| {
        let at = row * frame.columns + column;
        let pile = piles.get(&at).map_or(&[][..], Vec::as_slice);
        let drawn = |&tile| cell(tile, pile, frame.marked.contains(&at));
        frame.tiles.get(at).map(drawn).unwrap_or_default()
    };
    let rows = window(&vec![1; frame.rows()], row, MOST_ROWS);
    let numbers = (0..frame.columns).map(|column| (column + origin).to_string()).collect();
    let cells = rows.clone().map(|row| (0..frame.columns).map(|at| cell_at(row, at)).collect());
    let cells: Vec<Vec<String>> = [numbers].into_iter().chain(cells).collect();

    let narrowest = if frame.columns <= FEW_COLUMNS { 3 } else { 1 };
    let widest = |at: usize| cells.iter().map(|row| width(&row[at])).fold(narrowest, usize::max);
    let widths: Vec<_> = (0..frame.columns).map(|at| widest(at) + 1).collect();
    let margin = (rows.end - 1 + origin).to_string().len().max(2);
    let columns = window(&widths, column, WIDEST_LINE - margin);

    let labels = rows.clone().map(|row| (row + origin).to_string());
    let line = |(label, row): (String, &Vec<String>)| {
        let padded = |at: usize| row[at].clone() + &" ".repeat(widths[at] - width(&row[at]));
        format!("{label:>margin$} {}", columns.clone().map(padded).collect::<String>())
    };
    let mut lines: Vec<_> =
        [String::new()].into_iter().chain(labels).zip(&cells).map(line).collect();
    for (noun, shown, all) in [("rows", &rows, frame.rows()), ("columns", &columns, frame.columns)]
    {
        if shown.len() < all {
            let (first, last) = (shown.start + origin, shown.end - 1 + origin);
            lines.push(format!("({noun} {first} to {last} of {all}; --html shows them all)"));
        }
    }
    lines
}

/// As many neighbours of `centre` as there is room for, given the size of each.
fn window(sizes: &[usize], centre: usize, room: usize) -> Range<usize> {
    let mut nearest: Vec<_> = (0..sizes.len()).collect();
    nearest.sort_by_key(|at| at.abs_diff(centre));
    let (mut shown, mut used) = (nearest[0]..nearest[0] + 1, 0);
    for at in nearest {
        used += sizes[at];
        if used <= room {
            shown = shown.start.min(at)..shown.end.max(at + 1);
        }
    }
    shown
}

fn cell(tile: Tile, pile: &[Token], is_marked: bool) -> String {
    let (ground, tokens) = (tile.text(), pile_text(pile));
    let (text, untoned) = match tile.face {
        _ if tile.tone == Tone::Absent => (tokens, BOLD),
        _ if pile.is_empty() && is_marked => (ground + "*", AnsiColor::Yellow.on_default().bold()),
        Face::Named { symbol: '.', .. } if pile.is_empty() => (ground, Style::new().dimmed()),
        _ if pile.is_empty() => (ground, Style::new()),
        Face::Named { symbol: '.', .. } => (tokens, BOLD),
        Face::Named { .. } => (ground + &tokens, BOLD),
        Face::Number(_) => {
            let gap = if pile[0].label.is_some() { ":" } else { "" };
            (
                format!("[{ground}{gap}{tokens}]"),
                AnsiColor::BrightWhite.on(AnsiColor::Magenta).bold(),
            )
        }
    };
    let style = match tile.tone {
        Tone::Plain | Tone::Absent => untoned,
        Tone::Red => AnsiColor::BrightWhite.on(AnsiColor::Red).bold(),
        Tone::Blue => AnsiColor::BrightWhite.on(AnsiColor::Blue).bold(),
        Tone::Dark => AnsiColor::BrightWhite.on(AnsiColor::BrightBlack).bold(),
        Tone::Green => AnsiColor::Black.on(AnsiColor::Green),
        Tone::Yellow => AnsiColor::Black.on(AnsiColor::BrightYellow),
        Tone::Orange => AnsiColor::Black.on(Ansi256Color(208)),
    };
    format!("{style}{text}{style:#}")
}

/// "1→2↑", or "1,2" where no arrow keeps the labels apart.
fn pile_text(pile: &[Token]) -> String {
    let (shown, rest) = pile.split_at(pile.len().min(MOST_TOKENS_IN_A_CELL));
    let mut text = String::new();
    for token in shown {
        if text.ends_with(|last: char| last.is_ascii_digit()) {
            text.push(',');
        }
        text += &token.text();
    }
    if rest.is_empty() { text } else { format!("{text}+{}", rest.len()) }
}

/// A line for each group of values, broken so that boards can still stand side by side.
fn values(frame: &Frame, room: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for group in frame.values.chunk_by(|a, b| a.group == b.group) {
        let mut line = group[0].group.map(|name| format!("{name}: ")).unwrap_or_default();
        for (index, named) in group.iter().enumerate() {
            let comma = if index + 1 < group.len() { ", " } else { "" };
            let item = format!("{} {}{comma}", named.name, named.value);
            if index > 0 && width(&line) + width(item.trim_end()) > room {
                lines.push(std::mem::replace(&mut line, "  ".into()));
            }
            line += &item;
        }
        lines.push(line);
    }
    lines
}
