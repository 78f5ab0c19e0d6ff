//! Clients that go quiet, as a phone does that leaves the Wi-Fi.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use serde_json::json;

use crate::harness::Database;
use crate::live::socket::Socket;

#[test]
fn silent_half_sent_and_idle_connections_are_closed_but_a_websocket_is_not() {
    let database = Database::sqlite();
    let server = database.serve(&["--idle-limit", "2"]);
    let mut socket = Socket::open(&server.guest()).unwrap();
    let post = "POST /api/v1/sessions HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\n";
    let streams = [
        ("", ""),
        (post, ""),
        (&format!("{post}Content-Length: 50\r\n\r\n{{"), r#""cause":"too-slow""#),
        ("GET /api/v1/about HTTP/1.1\r\nHost: x\r\nContent-Length: 50\r\n\r\n{", "200 OK"),
        ("GET /api/v1/about HTTP/1.1\r\nHost: x\r\n\r\n", "200 OK"),
    ]
    .map(|(sent, expected)| {
        let mut stream = TcpStream::connect(&server.address).unwrap();
        stream.write_all(sent.as_bytes()).unwrap();
        (stream, expected)
    });
    for (mut stream, expected) in streams {
        let mut answer = String::new();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        stream.read_to_string(&mut answer).expect("the server closes it");
        assert!(answer.contains(expected), "{answer}");
    }
    socket.send(r#"{"type": "ping"}"#);
    assert_eq!(socket.receive(), Some(json!({ "type": "pong" })));
}
