use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::Child;

use crate::{run, spawn};

struct Server(Child);

impl Drop for Server {
    fn drop(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

#[test]
fn with_no_command_it_serves_the_app_from_any_folder() {
    let folder = tempfile::tempdir().unwrap();
    let mut server =
        Server(spawn(&["--port", "0", "--database", folder.path().join("new/ឈ្មោះ #1.db").to_str().unwrap()]));
    let greeting = BufReader::new(server.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
    let address = greeting.split('/').nth(2).unwrap();
    let get = |path: &str, headers: &str| {
        let (mut stream, mut response) = (TcpStream::connect(address).unwrap(), Vec::new());
        write!(stream, "GET {path} HTTP/1.0\r\n{headers}\r\n").unwrap();
        stream.read_to_end(&mut response).unwrap();
        String::from_utf8_lossy(&response).into_owned()
    };

    let page = get("/", "");
    assert!(page.contains("<title>Mekong</title>") && page.contains("content-security-policy"), "{page}");
    let from_ios =
        |version| get("/", &format!("User-Agent: Mozilla/5.0 (iPhone; CPU iPhone OS {version} like Mac OS X)\r\n"));
    assert!(from_ios("15_8").contains("'unsafe-eval'"));
    assert!(!from_ios("16_0").contains("'unsafe-eval'") && !page.contains("'unsafe-eval'"));
    let etag = page.lines().find_map(|line| line.strip_prefix("etag: ")).unwrap();
    assert!(get("/", &format!("If-None-Match: {etag}\r\n")).contains(" 304 "));
    assert!(get("/", "Accept-Encoding: gzip\r\n").contains("content-encoding: gzip"));
    assert!(get("/", "Accept-Encoding: gzip, deflate, br\r\n").contains("content-encoding: br"));
    assert!(get("/icon.svg", "Accept-Encoding: gzip, deflate, br\r\n").contains("content-encoding: gzip"));
    assert!(get("/index.html.br", "").contains(" 404 "));
    assert!(get("/healthz", "").contains(" 200 "));
    assert!(get("/api/v1/about", "").contains(&format!("\"engine\":{}", mekong_engine::ENGINE_VERSION)));
    assert!(get("/no/such/page", "").contains(" 404 "));
}

#[test]
fn a_busy_port_gets_a_clear_message() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let message = run(&["serve", "--port", &port], "").unwrap_err();
    assert!(message.contains(&format!("port {port} is already in use")) && message.contains("--port"), "{message}");
}

#[test]
fn in_a_classroom_it_gives_out_one_address_and_keeps_the_teacher_on_localhost() {
    let folder = tempfile::tempdir().unwrap();
    let database = folder.path().join("class.sqlite");
    let mut server = Server(spawn(&["--host", "0.0.0.0", "--port", "0", "--database", database.to_str().unwrap()]));
    let mut lines = BufReader::new(server.0.stdout.take().unwrap()).lines().map(Result::unwrap);
    let own = lines.next().unwrap().split('/').nth(2).unwrap().to_owned();
    assert!(own.starts_with("localhost:"), "{own}");
    let told = |headers: &str| {
        let (mut stream, mut response) = (TcpStream::connect(&own).unwrap(), String::new());
        write!(stream, "GET /api/v1/live/address HTTP/1.0\r\n{headers}\r\n").unwrap();
        stream.read_to_string(&mut response).unwrap();
        serde_json::from_str::<serde_json::Value>(response.lines().last().unwrap()).unwrap()["address"].take()
    };
    assert!(told("X-Forwarded-For: 203.0.113.9\r\n").is_null());

    let advice = lines.nth(3).unwrap();
    if let Some(address) = told("").as_str() {
        assert_eq!(advice, format!("Give the other devices {address}"));
        assert!(!address.contains("127.0.0.1") && lines.nth(2).unwrap().contains("█▀▀▀▀▀█"));
    } else {
        assert!(advice.contains("no network"), "{advice}");
    }
}
