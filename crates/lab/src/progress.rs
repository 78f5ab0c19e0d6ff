use std::sync::Mutex;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

const LOG_INTERVAL: Duration = Duration::from_secs(20);

/// A bar on a terminal, and a line now and then in a log.
pub struct Progress {
    bar: ProgressBar,
    last_logged: Mutex<Instant>,
}

impl Progress {
    pub fn new(done: u64, total: Option<u64>) -> Progress {
        let template = if total.is_some() { "{bar:24} {pos}/{len} {eta} {msg}" } else { "{spinner} {pos} {msg}" };
        let style = ProgressStyle::with_template(template).expect("the templates are valid");
        let bar = total.map_or_else(ProgressBar::no_length, ProgressBar::new).with_style(style).with_position(done);
        Progress { bar, last_logged: Mutex::new(Instant::now()) }
    }

    pub fn advance(&self, message: String) {
        self.bar.inc(1);
        let mut last_logged = self.last_logged.lock().expect("no thread panics while logging");
        if self.bar.is_hidden() && last_logged.elapsed() >= LOG_INTERVAL {
            *last_logged = Instant::now();
            let total = self.bar.length().map_or(String::new(), |total| format!("/{total}"));
            eprintln!("{}{total} {message}", self.bar.position());
        }
        self.bar.set_message(message);
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
