//! Classes: who may see one, signing in, homework and the report, and the teacher's board.

mod membership;
mod privacy;
mod report;
mod teaching;

use std::thread;

use serde_json::{Value, json};

use crate::harness::{Client, Reply, Server};

struct Class {
    teacher: Client,
    id: String,
}

impl Class {
    fn new(teacher: &Client, names: &[&str]) -> Class {
        let pupils: Vec<_> = names.iter().map(|name| json!({ "name": name })).collect();
        let reply = teacher.post("classes", &json!({ "name": "5A", "pupils": pupils }));
        assert_eq!(reply.status, 201, "{}", reply.body);
        Class { teacher: teacher.clone(), id: text(&reply.body["id"]).to_owned() }
    }

    fn path(&self, rest: &str) -> String {
        format!("classes/{}{rest}", self.id)
    }

    fn show(&self) -> Value {
        self.teacher.get(&self.path("")).body
    }

    fn pupil_path(&self, place: usize, rest: &str) -> String {
        self.path(&format!("/pupils/{}{rest}", text(&self.show()["pupils"][place]["id"])))
    }

    #[track_caller]
    fn change(&self, method: &str, path: &str, body: Value) {
        let reply = self.teacher.send(method, path, &body);
        assert_eq!(reply.status, 204, "{}", reply.body);
    }

    fn set(&self, id: &str, task: Value) {
        let assignment = json!({ "due": "2028-02-29", "family": "makruk", "task": task });
        self.change("PUT", &self.path(&format!("/homework/{id}")), assignment);
    }

    fn sign_in(&self, server: &Server, place: usize) -> Client {
        server.guest().with_cookie_of(&scan(server, &self.show()["pupils"][place]))
    }
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

fn scan(server: &Server, pupil: &Value) -> Reply {
    server.guest().post("pupil/sessions", &json!({ "card": pupil["card"] }))
}

/// What a request that waits at this path is given when `act` changes its answer.
fn after(client: &Client, path: &str, act: impl FnOnce()) -> Reply {
    let waiting_path = format!("{path}?tag={}", text(&client.get(path).body["tag"]));
    thread::scope(|scope| {
        let waiting = scope.spawn(|| client.get(&waiting_path));
        // Long enough for it to be waiting, as a rule. If it is not, it is answered at once.
        thread::sleep(std::time::Duration::from_millis(100));
        act();
        waiting.join().unwrap()
    })
}
