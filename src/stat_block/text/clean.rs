//! Undoes what web pages, Markdown and PDFs do to text.

const LIGATURES: [&str; 5] = ["ff", "fi", "fl", "ffi", "ffl"];
const BLOCKS: [&str; 12] = ["p", "br", "div", "li", "tr", "section", "h1", "h2", "h3", "h4", "dt", "hr"];
const ENTITIES: [(&str, char); 12] = [
    ("amp", '&'),
    ("lt", '<'),
    ("gt", '>'),
    ("quot", '"'),
    ("rsquo", '\''),
    ("nbsp", ' '),
    ("emsp", ' '),
    ("ndash", '-'),
    ("mdash", '-'),
    ("minus", '-'),
    ("times", '×'),
    ("shy", '\u{ad}'),
];

/// What a piece of markup stands for, and the text after it.
pub(super) type Replacement<'a> = Option<(String, &'a str)>;

/// Replaces each piece of markup that starts with one of some ASCII marks.
pub(super) fn replace<'a>(text: &'a str, marks: &[u8], piece: &mut dyn FnMut(&'a str) -> Replacement<'a>) -> String {
    let (mut replaced, mut rest) = (String::with_capacity(text.len()), text);
    while let Some(at) = rest.bytes().position(|byte| marks.contains(&byte)) {
        let (stands_for, after) = piece(&rest[at..]).unwrap_or_else(|| (rest[at..=at].into(), &rest[at + 1..]));
        replaced.extend([&rest[..at], &stands_for]);
        rest = after;
    }
    replaced + rest
}

/// The text before and after a closing mark, unless another opening one comes first.
pub(super) fn enclosed(text: &str, open: char, close: char) -> Option<(&str, &str)> {
    let inner = text.strip_prefix(open)?;
    let (inner, rest) = inner.split_at(inner.find([open, close])?);
    Some((inner, rest.strip_prefix(close)?))
}

/// Without HTML, and without Markdown's escapes, which may hide an enricher's brackets.
pub(super) fn unescaped(text: &str) -> String {
    replace(text, b"<&\\", &mut |piece| tag(piece).or_else(|| entity(piece)).or_else(|| escape(piece)))
}

fn escape(text: &str) -> Replacement<'_> {
    let rest = text.strip_prefix('\\')?;
    rest.starts_with(|c: char| c.is_ascii_punctuation() || c.is_whitespace()).then(|| (String::new(), rest))
}

fn tag(text: &str) -> Replacement<'_> {
    let (inner, rest) = enclosed(text, '<', '>')?;
    let name = inner.trim_start_matches('/').split(|c: char| c.is_whitespace() || c == '/').next()?;
    let stands_for = match name.to_ascii_lowercase().as_str() {
        name if !name.starts_with(char::is_alphabetic) => return None,
        name if BLOCKS.contains(&name) => "\n",
        // A table's row is one line, with a bar after each cell.
        "td" | "th" => return Some((if inner.starts_with('/') { " | " } else { " " }.into(), rest.trim_start())),
        "dd" | "sup" => " ",
        _ => "",
    };
    Some((stands_for.into(), rest))
}

fn entity(text: &str) -> Replacement<'_> {
    let (name, rest) = enclosed(text, '&', ';')?;
    let letter = match name.strip_prefix('#') {
        Some(code) => {
            let (digits, radix) = code.strip_prefix('x').map_or((code, 10), |digits| (digits, 16));
            char::from_u32(u32::from_str_radix(digits, radix).ok()?)?
        }
        None => ENTITIES.iter().find(|(known, _)| *known == name)?.1,
    };
    Some((letter.into(), rest))
}

/// Plain letters and dashes, with no Markdown, and with words that were split across lines made whole.
pub(super) fn plain(text: &str) -> String {
    let (mut plain, mut letters, mut is_emphasised) = (String::with_capacity(text.len()), text.chars(), false);
    let last_star = text.rfind('*');
    while let Some(letter) = letters.next() {
        let rest = letters.as_str();
        match letter {
            '-' | '\u{ad}' | '\u{2010}' if splits_a_word(&plain, rest) => letters = rest.trim_start().chars(),
            '*' | '_' => {
                let after = rest.trim_start_matches(['*', '_']);
                let is_before_number = after.trim_start().starts_with(|c: char| c.is_ascii_digit() || c == '(');
                let is_between =
                    is_before_number && plain.trim_end().ends_with(|c: char| c.is_ascii_digit() || c == ')');
                let is_single = letter == '*' && after.len() == rest.len();
                if is_single && !is_emphasised && (is_between || last_star == Some(text.len() - rest.len() - 1)) {
                    plain.push('*');
                } else {
                    is_emphasised ^= is_single;
                    plain.extend(is_between.then_some(' '));
                    letters = after.chars();
                }
            }
            '[' => match link(&text[text.len() - rest.len() - 1..]) {
                Some((label, after)) => {
                    plain += label;
                    letters = after.chars();
                }
                None => plain.push('['),
            },
            '`' => letters = past_fence(rest).unwrap_or(rest).chars(),
            '\r' if rest.starts_with('\n') => {}
            '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => plain.push('\n'),
            '\0'..='\x7f' => plain.push(letter),
            '−' | '\u{2010}'..='\u{2014}' => plain.push('-'),
            _ if letter.is_whitespace() => plain.push(' '),
            '’' | '′' => plain.push('\''),
            '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => {}
            'ﬀ'..='ﬄ' => plain += LIGATURES[letter as usize - 'ﬀ' as usize],
            '！'..='～' => plain.extend(char::from_u32(letter as u32 - 0xfee0)),
            _ => plain.push(letter),
        }
    }
    plain
}

/// The text after the rest of a Markdown fence's line, which may name a language.
fn past_fence(text: &str) -> Option<&str> {
    let rest = text.strip_prefix("``")?.trim_start_matches(|c: char| c.is_alphanumeric() || c == '-');
    rest.starts_with(['\r', '\n']).then_some(rest)
}

fn splits_a_word(before: &str, after: &str) -> bool {
    before.ends_with(char::is_alphabetic)
        && after.trim_start_matches(' ').starts_with(['\r', '\n'])
        && after.trim_start().starts_with(char::is_alphabetic)
}

/// A Markdown link's label, and the text after the link. Its address tells it from `[+4/-1](agile)`.
fn link(text: &str) -> Option<(&str, &str)> {
    let (label, after) = enclosed(text, '[', ']')?;
    let (address, after) = enclosed(after, '(', ')')?;
    address.contains(['/', '.', '#']).then_some((label, after))
}
