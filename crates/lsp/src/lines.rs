//! Between bytes of UTF-8 and the protocol's positions, which count UTF-16 units. Unlike those of C#, its lines end
//! only at `\n`, `\r\n` and `\r`.

use lsp_types::{Position, Range};

pub struct Lines<'a> {
    text: &'a str,
    starts: Vec<usize>,
}

impl<'a> Lines<'a> {
    pub fn of(text: &'a str) -> Lines<'a> {
        let ends = text.match_indices(['\n', '\r']).filter(|&(at, _)| !text[at..].starts_with("\r\n"));
        Lines { text, starts: [0].into_iter().chain(ends.map(|(at, _)| at + 1)).collect() }
    }

    pub fn range(&self, bytes: std::ops::Range<usize>) -> Range {
        Range::new(self.position(bytes.start), self.position(bytes.end))
    }

    fn position(&self, offset: usize) -> Position {
        let offset = self.text.floor_char_boundary(offset);
        let line = self.starts.partition_point(|&start| start <= offset) - 1;
        Position::new(line as u32, self.text[self.starts[line]..offset].encode_utf16().count() as u32)
    }

    /// A position beyond the end of its line, or of the text, means that end.
    pub fn offset(&self, position: Position) -> usize {
        let Some(&start) = self.starts.get(position.line as usize) else { return self.text.len() };
        let mut units = 0;
        let mut is_past = |character: char| {
            units += character.len_utf16();
            matches!(character, '\n' | '\r') || units > position.character as usize
        };
        self.text[start..].char_indices().find(|&(_, it)| is_past(it)).map_or(self.text.len(), |(at, _)| start + at)
    }

    pub fn bytes(&self, range: Range) -> std::ops::Range<usize> {
        let start = self.offset(range.start);
        start..self.offset(range.end).max(start)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn positions_count_utf16_and_stay_within_their_line() {
        let text = "a\r\n😀\u{2028}x\ry";
        let (lines, x) = (Lines::of(text), text.find('x').unwrap());
        assert_eq!(lines.position(x), Position::new(1, 3));
        assert_eq!(lines.offset(Position::new(1, 3)), x);
        assert_eq!(lines.offset(Position::new(1, 1)), 3);
        assert_eq!(lines.offset(Position::new(0, 99)), 1);
        assert_eq!(lines.position(text.len()), Position::new(2, 1));
        assert_eq!(lines.offset(Position::new(9, 0)), text.len());
    }
}
