//! From bytes to text with `\n` line ends, and from offsets to lines.

use anyhow::{Result, bail};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252, WINDOWS_1254};

/// How much the detector sees beyond the first byte that is not ASCII. It is slow on whole files.
const SAMPLE_BYTES: usize = 64 << 10;

/// What ı, ş, ğ, ü, ö and ç become when UTF-8 is read as a Windows encoding.
const GARBLED: [&str; 6] = ["Ä±", "ÅŸ", "ÄŸ", "Ã¼", "Ã¶", "Ã§"];

/// Every line of the result ends in `\n`. Bytes that might be misread are an error.
pub fn decode(bytes: &[u8]) -> Result<String> {
    let (text, encoding, is_damaged) = detect(bytes).decode(bytes);
    let text = with_unix_line_ends(text.into_owned())?;
    let (at, cause) = if let Some(at) = text.find('\0') {
        (at, "a NUL character, so this is not a text file".to_owned())
    } else if ![UTF_8, UTF_16LE, UTF_16BE, WINDOWS_1254].contains(&encoding) {
        let at = text.find(|c: char| !c.is_ascii()).unwrap_or(0);
        (at, "the encoding is not UTF-8, UTF-16 or Windows-1254, or is a mix of them".to_owned())
    } else if let Some(at) = text.find('\u{fffd}').filter(|_| is_damaged) {
        (at, format!("this is not valid {}, though the rest is", encoding.name()))
    } else if let Some(at) = GARBLED.iter().filter_map(|garbled| text.find(garbled)).min() {
        (at, "the Turkish letters were garbled by a change or a mix of encodings".to_owned())
    } else {
        return Ok(text);
    };
    bail!("line {}: {cause}; save the file as UTF-8", line_at(text.as_bytes(), at))
}

/// A byte-order mark overrides this when the bytes are decoded.
fn detect(bytes: &[u8]) -> &'static Encoding {
    // The detector does not know UTF-16 without a mark. Half of a Latin letter's bytes are 0 or 1.
    match bytes {
        [_, 0 | 1, _, 0 | 1, ..] => return UTF_16LE,
        [0 | 1, _, 0 | 1, _, ..] => return UTF_16BE,
        _ => {}
    }
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    let guess = detector.guess(Some(b"tr"), Utf8Detection::Allow);
    // A short Turkish text often passes for Western: the two differ only in ğ, ı and ş.
    if guess == WINDOWS_1252 { WINDOWS_1254 } else { guess }
}

/// In place, since the text may be most of the memory in use.
fn with_unix_line_ends(text: String) -> Result<String> {
    if !text.contains('\r') {
        return Ok(text);
    }
    let (mut bytes, mut previous) = (text.into_bytes(), 0);
    bytes.retain_mut(|byte| {
        let is_second_half = (std::mem::replace(&mut previous, *byte), *byte) == (b'\r', b'\n');
        if *byte == b'\r' {
            *byte = b'\n';
        }
        !is_second_half
    });
    Ok(String::from_utf8(bytes)?)
}

/// Counted from 1.
pub fn line_at(bytes: &[u8], offset: usize) -> usize {
    1 + bytes[..offset.min(bytes.len())].iter().filter(|&&byte| byte == b'\n').count()
}

/// Gives the lines of rising offsets without counting from the top each time.
pub struct LineCounter<'a> {
    text: &'a str,
    offset: usize,
    line: usize,
}

impl<'a> LineCounter<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, offset: 0, line: 1 }
    }

    pub fn line_at(&mut self, offset: usize) -> usize {
        let offset = offset.clamp(self.offset, self.text.len());
        self.line += line_at(&self.text.as_bytes()[self.offset..], offset - self.offset) - 1;
        self.offset = offset;
        self.line
    }

    /// The line of a slice of the text.
    pub fn line_of(&mut self, part: &str) -> usize {
        self.line_at(part.as_ptr().addr() - self.text.as_ptr().addr())
    }
}
