//! A table of words for each language, and the look-up that joins them.

mod english;
mod portuguese;
mod sense;

use std::sync::OnceLock;

pub(super) use sense::Sense;

/// The letters of a word or a phrase as one number, whatever their case, accents, spaces and hyphens.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Spelling(u64);

#[derive(Clone, Copy)]
pub(crate) struct Entry {
    spelling: Spelling,
    pub sense: Sense,
    pub name: &'static str,
    /// Whether a longer phrase starts this way.
    pub goes_on: bool,
}

fn unaccented(letter: char) -> Option<char> {
    Some(match letter {
        'A'..='Z' => letter.to_ascii_lowercase(),
        '\u{300}'..='\u{36f}' => return None,
        'à'..='ã' | 'À'..='Ã' => 'a',
        'ç' | 'Ç' => 'c',
        'é' | 'ê' | 'É' | 'Ê' => 'e',
        'í' | 'Í' => 'i',
        'ó'..='õ' | 'Ó'..='Õ' => 'o',
        'ú' | 'Ú' => 'u',
        _ => letter,
    })
}

impl Spelling {
    /// Spellings are FNV-1a hashes, since comparing text took most of a reading's time.
    pub const EMPTY: Self = Self(0xcbf2_9ce4_8422_2325);

    pub fn then(mut self, word: &str) -> Self {
        for letter in word.chars() {
            if let Some(letter) = unaccented(letter) {
                self.0 = (self.0 ^ letter as u64).wrapping_mul(0x100_0000_01b3);
            }
        }
        self
    }

    pub fn entry(self) -> Option<&'static Entry> {
        static ENTRIES: OnceLock<Vec<Entry>> = OnceLock::new();
        let entries = ENTRIES.get_or_init(entries);
        self.place(entries).ok().map(|place| &entries[place])
    }

    fn place(self, entries: &[Entry]) -> Result<usize, usize> {
        entries.binary_search_by(|entry| entry.spelling.cmp(&self))
    }
}

/// Every language at once, in order of spelling.
fn entries() -> Vec<Entry> {
    let mut entries = Vec::new();
    for &(sense, row) in english::WORDS.iter().chain(portuguese::WORDS) {
        let (name, phrases) = row.split_once(": ").unwrap_or((row.split('|').next().unwrap_or_default(), row));
        for phrase in phrases.split('|') {
            let (mut spelling, mut words) = (Spelling::EMPTY, phrase.split(' ').peekable());
            while let Some(word) = words.next() {
                spelling = spelling.then(word);
                let place = spelling.place(&entries).unwrap_or_else(|place| {
                    entries.insert(place, Entry { spelling, sense: Sense::Other, name: "", goes_on: false });
                    place
                });
                match words.peek() {
                    Some(_) => entries[place].goes_on = true,
                    None => entries[place] = Entry { sense, name, ..entries[place] },
                }
            }
        }
    }
    entries
}
