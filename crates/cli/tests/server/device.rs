//! A browser's cookies.

use serde_json::{Value, json};

use crate::harness::{Client, PASSWORD, Reply, Server};

#[derive(Clone)]
pub struct Device {
    guest: Client,
    /// By name and value, the oldest first.
    pub cookies: Vec<(String, String)>,
}

impl Device {
    pub fn new(server: &Server) -> Device {
        Device { guest: server.guest(), cookies: Vec::new() }
    }

    /// It sends the cookies that the device has now, and names no account.
    pub fn plain(&self) -> Client {
        let pairs: Vec<_> = self.cookies.iter().map(|(name, value)| format!("{name}={value}")).collect();
        self.guest.with("cookie", &pairs.join("; "))
    }

    pub fn named(&self, id: &str) -> Client {
        self.plain().with("mekong-account", id)
    }

    /// Takes in a reply's cookies, and returns its body.
    pub fn receive(&mut self, reply: &Reply) -> Value {
        for line in reply.cookies() {
            assert!(line.contains("HttpOnly") && line.contains("SameSite=Strict"), "{line}");
            let (name, value) = line.split(';').next().unwrap().split_once('=').unwrap();
            self.cookies.retain(|(other, _)| other != name);
            if !line.contains("Max-Age=0") {
                self.cookies.push((name.to_owned(), value.to_owned()));
            }
        }
        reply.body.clone()
    }

    /// By `accounts` or by `sessions`. Returns the account's id.
    pub fn enter(&mut self, route: &str, name: &str) -> String {
        let reply = self.plain().post(route, &json!({ "name": name, "password": PASSWORD }));
        self.receive(&reply)["id"].as_str().unwrap().to_owned()
    }

    /// The name of the account that a request which names this id acts as, or the code of its refusal.
    pub fn who_is(&mut self, id: &str) -> String {
        let body = self.receive(&self.named(id).get("account"));
        body["name"].as_str().or(body["code"].as_str()).unwrap().to_owned()
    }
}
