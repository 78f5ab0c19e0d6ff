use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use sqlx::{Connection, Executor};
use tempfile::TempDir;

pub const PASSWORD: &str = "correct horse";

#[track_caller]
pub fn eventually(holds: impl Fn() -> bool) {
    for _ in 0..600 {
        if holds() {
            return;
        }
        std::thread::sleep(Duration::from_millis(100));
    }
    panic!("it never came to hold");
}

pub struct Database {
    pub url: String,
    pub folder: TempDir,
}

fn execute(url: &str, sql: &str) -> u64 {
    sqlx::any::install_default_drivers();
    let work = async { sqlx::AnyConnection::connect(url).await?.execute(sqlx::AssertSqlSafe(sql)).await };
    tokio::runtime::Runtime::new().unwrap().block_on(work).unwrap().rows_affected()
}

impl Database {
    pub fn sqlite() -> Database {
        let folder = TempDir::new().unwrap();
        Database { url: format!("sqlite://{}/test.sqlite", folder.path().display()), folder }
    }

    pub fn postgres() -> Database {
        let server = std::env::var("MEKONG_TEST_POSTGRES").expect("scripts/test.sh sets MEKONG_TEST_POSTGRES");
        let name = format!("test_{}", getrandom::u64().unwrap());
        execute(&format!("{server}/postgres"), &format!("CREATE DATABASE {name}"));
        Database { url: format!("{server}/{name}"), folder: TempDir::new().unwrap() }
    }

    /// Returns how many rows it changed.
    pub fn execute(&self, sql: &str) -> u64 {
        execute(&self.url, sql)
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_mekong"));
        command.args(arguments).args(["--database", &self.url]).current_dir(&self.folder);
        command
    }

    /// What a command printed, or its message if it refused.
    pub fn run(&self, arguments: &[&str]) -> Result<String, String> {
        let output = self.command(arguments).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
    }

    pub fn serve(&self, options: &[&str]) -> Server {
        self.start(self.command(&["serve", "--port", "0"]).args(options))
    }

    /// Serves from a shell that has first run this.
    pub fn serve_after(&self, script: &str) -> Server {
        let script = format!("{script}; exec \"$0\" serve --port 0 --database \"$1\"");
        self.start(Command::new("sh").args(["-c", &script, env!("CARGO_BIN_EXE_mekong"), &self.url]))
    }

    fn start(&self, command: &mut Command) -> Server {
        let log = File::options().create(true).append(true).open(self.folder.path().join("log")).unwrap();
        let mut process = command.stdout(Stdio::piped()).stderr(log).spawn().unwrap();
        let greeting = BufReader::new(process.stdout.take().unwrap()).lines().next().and_then(Result::ok);
        let address =
            greeting.and_then(|line| line.split('/').nth(2).map(|host| host.replace("localhost", "127.0.0.1")));
        Server { address: address.unwrap_or_else(|| self.log()), process }
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap()
    }
}

pub struct Server {
    pub process: Child,
    pub address: String,
}

impl Drop for Server {
    /// As by a power cut: it gets no chance to tidy up.
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

impl Server {
    pub fn signal(&self, name: &str) {
        Command::new("sh").args(["-c", &format!("kill -{name} {}", self.process.id())]).status().unwrap();
    }

    pub fn guest(&self) -> Client {
        Client { address: self.address.clone(), headers: Vec::new() }
    }

    pub fn sign_up(&self, name: &str) -> Client {
        let reply = self.guest().post("accounts", &json!({ "name": name, "password": PASSWORD }));
        assert_eq!(reply.status, 201, "{}", reply.body);
        self.guest().with_cookie_of(&reply)
    }

    pub fn sign_in(&self, name: &str, password: &str) -> Reply {
        self.guest().post("sessions", &json!({ "name": name, "password": password }))
    }
}

#[derive(Clone)]
pub struct Client {
    pub address: String,
    pub headers: Vec<(&'static str, String)>,
}

pub struct Reply {
    pub status: u16,
    pub body: Value,
    pub text: String,
    headers: ureq::http::HeaderMap,
}

impl Reply {
    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    pub fn cookies(&self) -> Vec<&str> {
        self.headers.get_all("set-cookie").iter().map(|line| line.to_str().unwrap()).collect()
    }

    /// The status and the code of a refusal, which must be a proper problem.
    pub fn problem(&self) -> (u16, &str) {
        assert_eq!(self.header("content-type"), "application/problem+json", "{} {}", self.status, self.body);
        assert_eq!(self.body["status"], self.status);
        (self.status, self.body["code"].as_str().unwrap())
    }

    pub fn cause(&self) -> &str {
        self.body["cause"].as_str().unwrap_or_default()
    }
}

impl Client {
    pub fn with(&self, header: &'static str, value: &str) -> Client {
        Client { headers: [&self.headers[..], &[(header, value.to_owned())]].concat(), ..self.clone() }
    }

    pub fn with_cookie_of(&self, reply: &Reply) -> Client {
        self.with("cookie", reply.header("set-cookie").split(';').next().unwrap())
    }

    /// The same person, at another server process.
    pub fn at(&self, server: &Server) -> Client {
        Client { address: server.address.clone(), ..self.clone() }
    }

    /// `path` is under `/api/v1/` unless it starts with a slash.
    pub fn try_send(&self, method: &str, path: &str, body: &str) -> Result<Reply, ureq::Error> {
        let url = format!("http://{}{}{path}", self.address, if path.starts_with('/') { "" } else { "/api/v1/" });
        let mut request =
            ureq::http::Request::builder().method(method).uri(url).header("content-type", "application/json");
        for (name, value) in &self.headers {
            request = request.header(*name, value);
        }
        let config = ureq::config::Config::builder().http_status_as_error(false).proxy(None);
        let agent = config.timeout_global(Some(Duration::from_secs(120))).build().new_agent();
        let (head, mut body) = agent.run(request.body(body)?)?.into_parts();
        let text = body.read_to_string()?;
        let body = serde_json::from_str(&text).unwrap_or_default();
        Ok(Reply { status: head.status.as_u16(), body, text, headers: head.headers })
    }

    pub fn send(&self, method: &str, path: &str, body: &Value) -> Reply {
        self.try_send(method, path, &body.to_string()).unwrap()
    }

    pub fn post(&self, path: &str, body: &Value) -> Reply {
        self.send("POST", path, body)
    }

    pub fn get(&self, path: &str) -> Reply {
        self.try_send("GET", path, "").unwrap()
    }

    /// Sends a win that must be accepted, and returns the account's total.
    pub fn score(&self, win: &Value) -> i64 {
        let reply = self.post("wins", win);
        assert_eq!(reply.status, 200, "{}", reply.body);
        reply.body["total"].as_i64().unwrap()
    }
}
