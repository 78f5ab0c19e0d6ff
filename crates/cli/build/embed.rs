//! Writes the list of the app's files, as Rust, with compressed copies of each.

use std::fmt::Write as _;
use std::fs;
use std::io::Write as _;
use std::path::Path;

use anyhow::{Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::files;

pub fn write(app: &Path, out: &Path) -> Result<()> {
    ensure!(app.join("index.html").is_file(), "{} holds no built app: index.html is missing", app.display());
    let mut list = String::from("&[\n");
    let originals = files::under(app)?.into_iter().filter(|file| file.extension().is_none_or(|end| end != "br"));
    for (number, file) in originals.enumerate() {
        let path = file.strip_prefix(app)?.to_string_lossy().replace('\\', "/");
        let mime = mime_guess::from_path(&file).first_or_octet_stream();
        let content_type = if mime.type_() == "text" { format!("{mime}; charset=utf-8") } else { mime.to_string() };
        let bytes = fs::read(&file)?;
        let etag = format!("W/\"{}\"", files::hash(&bytes));

        let include = |extension: &str, bytes: &[u8]| {
            let copy = out.join(format!("{number}.{extension}"));
            fs::write(&copy, bytes).map(|()| format!("include_bytes!({copy:?})"))
        };
        let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
        encoder.write_all(&bytes)?;
        let gzipped = match encoder.finish()? {
            smaller if smaller.len() * 20 < bytes.len() * 19 => format!("Some({})", include("gz", &smaller)?),
            _ => "None".to_owned(),
        };
        let brotli = match fs::read(app.join(format!("{path}.br"))) {
            Ok(smaller) => format!("Some({})", include("br", &smaller)?),
            Err(_) => "None".to_owned(),
        };
        let bytes = include("raw", &bytes)?;
        writeln!(
            list,
            "AppFile {{ path: {path:?}, content_type: {content_type:?}, etag: {etag:?}, bytes: {bytes}, \
             gzipped: {gzipped}, brotli: {brotli} }},"
        )?;
    }
    Ok(fs::write(out.join("app_files.rs"), list + "]")?)
}
