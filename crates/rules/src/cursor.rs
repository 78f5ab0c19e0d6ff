//! Steps through a line, seeing each digit, dash and space as its plain form.

#[derive(Clone, Copy)]
pub struct Cursor<'a>(&'a str);

#[inline]
fn plain(letter: char) -> char {
    if matches!(letter, ' '..='~') { letter } else { folded(letter) }
}

fn folded(letter: char) -> char {
    let shifted = |from: char, to: char| char::from((letter as u32 - from as u32) as u8 + to as u8);
    match letter {
        '๐'..='๙' => shifted('๐', '0'),
        '០'..='៩' => shifted('០', '0'),
        '！'..='～' => shifted('！', '!'),
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{2e3a}' | '\u{fe58}' | '\u{fe63}' | '\u{ad}' => '-',
        '×' => 'x',
        '⁄' => '/',
        // Invisible marks that keyboards and chat apps leave behind, and the end-of-file mark of DOS.
        '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}' | '\u{1a}' => ' ',
        _ if letter.is_whitespace() => ' ',
        _ => letter,
    }
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Cursor<'a> {
        Cursor(text)
    }

    /// What is left, as it is written.
    pub fn rest(self) -> &'a str {
        self.0
    }

    /// What has been passed since `start`, as it is written.
    pub fn since(self, start: Cursor<'a>) -> &'a str {
        &start.0[..start.0.len() - self.0.len()]
    }

    pub fn peek(self) -> Option<char> {
        self.0.chars().next().map(plain)
    }

    /// Passes the next character if it means something to `meaning`.
    #[inline]
    pub fn take<T>(&mut self, meaning: impl FnOnce(char) -> Option<T>) -> Option<T> {
        let mut letters = self.0.chars();
        let meant = meaning(plain(letters.next()?))?;
        self.0 = letters.as_str();
        Some(meant)
    }

    /// Runs `read`, and stays in place if that finds nothing.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Cursor<'a>) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        let found = read(&mut ahead)?;
        *self = ahead;
        Some(found)
    }

    #[inline]
    pub fn eat(&mut self, text: &str) -> bool {
        // Nearly every call ends here: a character that is already plain must match as it stands.
        match self.0.as_bytes().first() {
            Some(next @ b' '..=b'~') if Some(next) != text.as_bytes().first() => false,
            _ => self.eat_folded(text),
        }
    }

    fn eat_folded(&mut self, text: &str) -> bool {
        self.attempt(|ahead| text.chars().try_for_each(|wanted| ahead.take(|next| (next == wanted).then_some(()))))
            .is_some()
    }

    #[inline]
    pub fn eat_any(&mut self, texts: &[&str]) -> bool {
        texts.iter().any(|text| self.eat(text))
    }

    pub fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let start = *self;
        while self.take(|next| wanted(next).then_some(())).is_some() {}
        self.since(start)
    }

    pub fn skip_spaces(&mut self) {
        self.take_while(|next| next == ' ');
    }

    pub fn number(&mut self) -> Option<u32> {
        let mut number = self.take(|next| next.to_digit(10))?;
        while let Some(digit) = self.take(|next| next.to_digit(10)) {
            number = number.saturating_mul(10).saturating_add(digit);
        }
        Some(number)
    }

    pub fn is_at_word_end(self) -> bool {
        !self.peek().is_some_and(char::is_alphanumeric)
    }

    /// Whether what follows sets one token apart from the next.
    pub fn is_at_gap(self) -> bool {
        self.peek().is_none_or(is_gap)
    }
}

fn is_gap(letter: char) -> bool {
    matches!(letter, ' ' | '(' | ')' | '{' | ';' | ',' | '$')
}
