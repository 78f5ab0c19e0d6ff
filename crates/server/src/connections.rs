//! Accepts HTTP connections, and closes those whose clients have gone quiet.

use std::borrow::BorrowMut;
use std::pin::pin;
use std::time::Duration;

use axum::Router;
use axum::extract::ConnectInfo;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tokio_rustls::TlsAcceptor;

trait Stream: AsyncRead + AsyncWrite + Send + Unpin {}
impl<T: AsyncRead + AsyncWrite + Send + Unpin> Stream for T {}

/// Shakes hands, if it is HTTPS. A client that fails at that, or takes too long, is dropped.
async fn open(stream: TcpStream, tls: Option<TlsAcceptor>, idle_limit: Duration) -> Option<Box<dyn Stream>> {
    match tls {
        Some(tls) => Some(Box::new(tokio::time::timeout(idle_limit, tls.accept(stream)).await.ok()?.ok()?)),
        None => Some(Box::new(stream)),
    }
}

fn set_options(stream: &TcpStream, #[allow(unused_variables)] idle_limit: Duration) {
    // A move must not wait for another packet to join it.
    _ = stream.set_nodelay(true);
    #[cfg(target_os = "linux")]
    {
        let socket = socket2::SockRef::from(stream);
        // Old positions must not queue up for a slow reader.
        _ = socket.set_tcp_notsent_lowat(16_384);
        // Closes the connection of a client that stops taking its answer.
        _ = socket.set_tcp_user_timeout(Some(idle_limit));
    }
}

/// Serves until `shutdown` is ready, and then until the requests under way are answered. If it is dropped instead,
/// each connection still closes after its request.
pub async fn serve(
    mut listener: impl BorrowMut<TcpListener>,
    tls: Option<TlsAcceptor>,
    router: Router,
    idle_limit: Duration,
    shutdown: impl Future<Output = ()>,
) {
    let (mut shutdown, stop) = (pin!(shutdown), watch::Sender::new(()));
    // When thousands connect at once, those past the usual backlog would wait a second to try again.
    #[cfg(target_os = "linux")]
    let _ = socket2::SockRef::from(&*listener.borrow_mut()).listen(4096);
    // Unlike `axum::serve`, this sets a timer. It also runs between the requests of a connection.
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(idle_limit);
    loop {
        let (stream, peer) = tokio::select! {
            accepted = Listener::accept(listener.borrow_mut()) => accepted,
            () = &mut shutdown => break,
        };
        set_options(&stream, idle_limit);
        let router = TowerToHyperService::new(router.clone());
        let service = service_fn(move |mut request: hyper::Request<_>| {
            request.extensions_mut().insert(ConnectInfo(peer));
            router.call(request)
        });
        let (http, opening, mut stopping) = (http.clone(), open(stream, tls.clone(), idle_limit), stop.subscribe());
        tokio::spawn(async move {
            let opened = tokio::select! {
                opened = opening => opened,
                _ = stopping.changed() => None,
            };
            let Some(stream) = opened else { return };
            let mut connection = pin!(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
            tokio::select! {
                _ = &mut connection => return,
                _ = stopping.changed() => connection.as_mut().graceful_shutdown(),
            }
            _ = connection.await;
        });
    }
    drop(listener);
    stop.send_replace(());
    stop.closed().await;
}
