//! A table of stats, whose numbers stand under their labels. Its cells are parted by tabs, bars or only spaces.

use std::cell::LazyCell;

use super::tokens::{Token, tokens};
use super::unread::quoted;
use crate::error::{Error, ErrorReason, Result, Warning, params};
use crate::stat_block::languages::Sense::*;

struct Table<'a> {
    headings: Vec<&'a str>,
    /// Only spaces part its cells, so a blank one leaves no trace.
    is_spaced: bool,
}

/// The text with each table's first row written out as labels and numbers. Further rows are quoted in `warnings`.
pub(crate) fn under_headings(text: &str, warnings: &mut Vec<Warning>) -> Result<String> {
    let lines: Vec<_> = text.lines().filter(|line| !is_rule(line)).collect();
    let (mut written, mut rest) = (String::new(), &lines[..]);
    let has_dice = LazyCell::new(|| tokens(text).iter().any(|token| token.sense == Dice));
    while let [line, below @ ..] = rest {
        rest = below;
        let table = Table::under(line);
        // A second line of headings, such as "Stuck" and "Locked", has no number.
        let rows = &below[usize::from(below.first().is_some_and(|line| !has_digit(line)))..];
        let count = table.as_ref().map_or(0, |table| rows.iter().take_while(|row| table.is_row(row)).count());
        let Some(table) = table.filter(|_| count > 0) else {
            written.extend([line, "\n"]);
            continue;
        };
        match table.columns(rows[0]) {
            Some(columns) => write_row(&columns, &mut written, warnings),
            // The attacks of a creature are of use without its stats.
            None if *has_dice => warnings.push(quoted(rows[0])),
            None => {
                return Err(Error::new(ErrorReason::UnevenRow).with(params![given = table.cells(rows[0]).join(", ")]));
            }
        }
        warnings.extend(rows[1..count].iter().map(|row| quoted(&table.cells(row).join(", "))));
        rest = &rows[count..];
    }
    // The end of the last line would move the place of an error there.
    written.pop();
    Ok(written)
}

/// A stat with no number is quoted, and so is a second number under one heading.
fn write_row(columns: &[(&str, String)], written: &mut String, warnings: &mut Vec<Warning>) {
    let mut last = "";
    for (index, &(heading, ref cell)) in columns.iter().enumerate() {
        let has_no_number = cell.contains(char::is_alphabetic) && !cell.starts_with(char::is_numeric);
        match is_stat(heading) {
            true if has_no_number => warnings.push(quoted(&[heading, " ", cell].concat())),
            false if index == 0 && !cell.starts_with(char::is_numeric) => written.extend([cell, ".\n"]),
            false if heading.is_empty() && is_stat(last) && has_digit(cell) => {
                warnings.push(quoted(&[last, " ", cell].concat()))
            }
            _ => written.extend([heading, " ", cell, ";\n"]),
        }
        last = heading;
    }
}

impl<'a> Table<'a> {
    /// The table that a line heads, if it has labels of stats and no number.
    fn under(line: &'a str) -> Option<Self> {
        if has_digit(line) {
            return None;
        }
        let (cells, words) = (parted_cells(line), tokens(line));
        let stats = words.iter().filter(|token| token.sense == Stat).count();
        if cells.len() > 1 {
            // "AC | varies" is a label and its value.
            let is_table = stats > usize::from(cells.len() == 2 && is_stat(cells[0]));
            return is_table.then_some(Self { headings: cells, is_spaced: false });
        }
        let headings = spaced_headings(line, &words).filter(|_| stats > 1)?;
        Some(Self { headings, is_spaced: true })
    }

    fn cells(&self, row: &str) -> Vec<String> {
        if self.is_spaced { spaced_cells(row) } else { parted_cells(row).into_iter().map(String::from).collect() }
    }

    fn is_row(&self, line: &str) -> bool {
        has_digit(line) && self.cells(line).len() > (self.headings.len() / 2).max(1)
    }

    /// Each cell with its heading. None if they can't be matched.
    fn columns(&self, row: &str) -> Option<Vec<(&'a str, String)>> {
        let (mut headings, cells) = (self.headings.clone(), self.cells(row));
        let is_named = |heading: &str, name| tokens(heading).iter().any(|token| token.name == name);
        // The column of names may have no heading.
        if (is_stat(headings[0]) || is_named(headings[0], "price"))
            && cells[0].starts_with(char::is_alphabetic)
            && cells.len() > headings.len()
        {
            headings.insert(0, "");
        }
        // A door has two Break DCs, for when it is stuck and when it is locked.
        if cells.len() == headings.len() + 1 && is_named(headings.last()?, "breakDC") {
            headings.push("");
        }
        let has_blank_end = !self.is_spaced && cells.len() < headings.len();
        (cells.len() == headings.len() || has_blank_end).then(|| headings.into_iter().zip(cells).collect())
    }
}

fn parted_cells(line: &str) -> Vec<&str> {
    let line = line.trim_matches(' ');
    let line = line.strip_prefix('|').unwrap_or(line);
    line.strip_suffix('|').unwrap_or(line).split(['|', '\t']).map(str::trim).collect()
}

/// Each word heads a column, but for such as "Climb DC", "Typical Thickness" and "Cargo (tons)". None for a sentence.
fn spaced_headings<'a>(line: &'a str, words: &[Token]) -> Option<Vec<&'a str>> {
    let (mut headings, mut start, mut last) = (Vec::new(), 0, None::<&Token>);
    for word in words {
        let is_note = word.sense != Stat && last.is_some_and(|last| last.sense == Open);
        let joins =
            word.sense == Dc || word.name == "heading suffix" || last.is_some_and(|last| last.name == "heading prefix");
        last = Some(word);
        if is_note || matches!(word.sense, Open | Close | Comma) {
            continue;
        } else if word.sense != Stat && !line[word.start..].starts_with(char::is_uppercase) {
            return None;
        } else if !joins || headings.pop().is_none() {
            start = word.start;
        }
        headings.push(&line[start..word.end]);
    }
    Some(headings)
}

/// A name, and then each number or dash with its unit.
fn spaced_cells(row: &str) -> Vec<String> {
    let mut cells: Vec<String> = Vec::new();
    for word in row.split_whitespace() {
        let bare = word.trim_matches(['(', ')', ',']);
        let is_number = bare.starts_with(|c: char| c.is_numeric() || matches!(c, '+' | '-'));
        let is_in_name = cells.len() == 1 && !has_digit(&cells[0]);
        let opens = match tokens(bare).first().map(|token| token.sense) {
            Some(Size) => true,
            Some(Stat) => false,
            _ => is_number || !is_in_name && bare.starts_with(char::is_uppercase),
        };
        match cells.last_mut().filter(|_| !opens) {
            Some(cell) => cell.extend([" ", word]),
            None => cells.push(bare.into()),
        }
    }
    cells
}

/// A blank line, or the dashes under Markdown's headings.
fn is_rule(line: &str) -> bool {
    line.chars().all(|c| "|-: \t".contains(c))
}

fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

fn is_stat(cell: &str) -> bool {
    tokens(cell).iter().any(|token| token.sense == Stat)
}
