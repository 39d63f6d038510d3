//! A table of stats, whose numbers stand under their labels.

use super::tokens::tokens;
use super::unread::quoted;
use crate::error::Warning;
use crate::stat_block::languages::Sense::{Number, Stat};

/// The text with each table's first row written out as labels and numbers. Further rows are quoted in `warnings`.
pub(crate) fn under_headings(text: &str, warnings: &mut Vec<Warning>) -> String {
    let (mut written, mut lines) = (String::new(), text.lines().filter(|line| !is_rule(line)).peekable());
    while let Some(line) = lines.next() {
        let headings = cells(line);
        let fits = |row: &&str| cells(row).len() == headings.len();
        let Some(row) = lines.next_if(|row| are_headings(&headings) && fits(row)) else {
            written.extend([line, "\n"]);
            continue;
        };
        for (column, (heading, cell)) in headings.iter().zip(cells(row)).enumerate() {
            let has_no_number = cell.contains(char::is_alphabetic) && !cell.starts_with(char::is_numeric);
            match is_stat(heading) {
                true if has_no_number => warnings.push(quoted(&[heading, " ", cell].concat())),
                false if column == 0 => written.extend([cell, ".\n"]),
                _ => written.extend([heading, " ", cell, ";\n"]),
            }
        }
        while let Some(row) = lines.next_if(fits) {
            warnings.push(quoted(&cells(row).join(", ")));
        }
    }
    // The end of the last line would move the place of an error there.
    written.pop();
    written
}

/// A blank line, or the dashes under Markdown's headings.
fn is_rule(line: &str) -> bool {
    line.chars().all(|c| "|-: \t".contains(c))
}

fn cells(line: &str) -> Vec<&str> {
    let line = line.trim_matches(' ');
    let line = line.strip_prefix('|').unwrap_or(line);
    line.strip_suffix('|').unwrap_or(line).split(['|', '\t']).map(str::trim).collect()
}

fn is_stat(cell: &str) -> bool {
    tokens(cell).iter().any(|token| token.sense == Stat)
}

fn are_headings(cells: &[&str]) -> bool {
    cells.len() > 1
        && cells.iter().filter(|cell| is_stat(cell)).count() > usize::from(cells.len() == 2 && is_stat(cells[0]))
        && !cells.iter().flat_map(|cell| tokens(cell)).any(|token| token.sense == Number)
}
