//! Figures for Prometheus. They are served at an address of their own, so that the public does not see them.

use std::time::Duration;

use axum::Router;
use axum::extract::State;
use axum::http::header;
use axum::routing::get;
use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::{Registry, Unit};

use crate::Shared;

type Labels = [(&'static str, String); 3];

pub struct Metrics {
    registry: Registry,
    requests: Family<Labels, Histogram, fn() -> Histogram>,
    pub sockets: Gauge,
    pub changes: Counter,
    pub storing: Histogram,
    pub faults: Counter,
}

/// From a millisecond to 16 seconds.
fn durations() -> Histogram {
    Histogram::new(exponential_buckets(0.001, 2.0, 15))
}

impl Metrics {
    pub fn new() -> Metrics {
        let requests = Family::new_with_constructor(durations as fn() -> Histogram);
        let (sockets, changes, storing, faults) =
            (Gauge::default(), Counter::default(), durations(), Counter::default());
        let mut registry = Registry::with_prefix("mekong");
        registry.register_with_unit(
            "request",
            "The time to answer a request to the API",
            Unit::Seconds,
            requests.clone(),
        );
        registry.register("live_sockets", "Open WebSockets", sockets.clone());
        registry.register("live_changes", "Moves and other changes stored", changes.clone());
        registry.register_with_unit(
            "live_storing",
            "The time to store a batch of them",
            Unit::Seconds,
            storing.clone(),
        );
        registry.register("live_faults", "Times that the clocks were made to stand", faults.clone());
        Metrics { registry, requests, sockets, changes, storing, faults }
    }

    pub fn note_request(&self, method: &str, route: &str, status: u16, time: Duration) {
        // A client can make up methods, and each would be a series of its own.
        let method = if ["GET", "POST", "PUT", "DELETE"].contains(&method) { method } else { "other" };
        let labels = [("method", method.to_owned()), ("route", route.to_owned()), ("status", status.to_string())];
        self.requests.get_or_create(&labels).observe(time.as_secs_f64());
    }
}

pub fn router(server: Shared) -> Router {
    let show = async |State(server): State<Shared>| {
        let mut text = String::new();
        _ = encode(&mut text, &server.metrics.registry);
        ([(header::CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], text)
    };
    Router::new().route("/metrics", get(show)).with_state(server)
}
