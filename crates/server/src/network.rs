//! How other devices reach this server.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket};

use axum::Json;
use axum::extract::{ConnectInfo, State};
use axum::http::HeaderMap;
use serde::Serialize;
use utoipa::ToSchema;

use crate::Shared;

/// The address from which this computer would reach the internet, if it has a way there. Nothing is sent.
fn default_route() -> Option<IpAddr> {
    const RESERVED_FOR_EXAMPLES: Ipv4Addr = Ipv4Addr::new(192, 0, 2, 1);
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect((RESERVED_FOR_EXAMPLES, 9)).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

/// Lower for a network that a classroom is more likely to be on than a tunnel's or a virtual machine's.
fn unlikeliness(interface: &str, address: IpAddr, default_route: Option<IpAddr>) -> (bool, bool, bool) {
    const VIRTUAL: [&str; 10] =
        ["docker", "br-", "veth", "virbr", "vbox", "virtualbox", "vmnet", "vmware", "tun", "utun"];
    let is_virtual = VIRTUAL.iter().any(|prefix| interface.to_lowercase().starts_with(prefix));
    let is_private = matches!(address, IpAddr::V4(address) if address.is_private());
    (is_virtual, Some(address) != default_route, !is_private)
}

/// The app's addresses for other devices, the likeliest first, of a server that listens at `listening`.
pub fn addresses_to_share(listening: SocketAddr) -> Vec<String> {
    let mut addresses = vec![listening.ip()];
    if listening.ip().is_unspecified() {
        let (mut interfaces, route) = (if_addrs::get_if_addrs().unwrap_or_default(), default_route());
        interfaces
            .retain(|interface| interface.ip().is_ipv4() && (interface.is_oper_up() || Some(interface.ip()) == route));
        interfaces.sort_by_key(|interface| unlikeliness(&interface.name, interface.ip(), route));
        addresses = interfaces.iter().map(if_addrs::Interface::ip).collect();
    }
    let reachable = addresses.into_iter().filter(|address| !address.is_loopback());
    reachable.map(|address| format!("http://{}/", SocketAddr::new(address, listening.port()))).collect()
}

#[derive(Serialize, ToSchema)]
pub struct Address {
    #[serde(skip_serializing_if = "Option::is_none")]
    address: Option<String>,
}

/// The app's address for other devices. Only a browser on the server's own computer is told.
#[utoipa::path(get, path = "/api/v1/live/address", responses((status = 200, description = "If there is one", body = Address)))]
pub async fn show_address(
    State(server): State<Shared>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
) -> Json<Address> {
    let is_local = peer.ip().to_canonical().is_loopback() && !headers.contains_key("x-forwarded-for");
    // A certificate is for a name, so no other address would open.
    Json(Address {
        address: (is_local && !server.is_https)
            .then(|| addresses_to_share(server.listening).into_iter().next())
            .flatten(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_classroom_network_comes_before_virtual_ones_with_or_without_internet() {
        let [wifi, docker, tunnel] = ["192.168.1.7", "172.17.0.1", "10.8.0.2"].map(|text| text.parse().unwrap());
        for route in [None, Some(wifi), Some(tunnel)] {
            let mut found = [("docker0", docker), ("vEthernet (WSL)", docker), ("tun0", tunnel), ("Wi-Fi", wifi)];
            found.sort_by_key(|&(name, address)| unlikeliness(name, address, route));
            assert_eq!(found[0].1, wifi);
        }
    }

    #[test]
    fn a_server_on_loopback_has_nothing_to_share() {
        assert!(addresses_to_share("127.0.0.1:8064".parse().unwrap()).is_empty());
        assert_eq!(addresses_to_share("192.168.1.7:80".parse().unwrap()), ["http://192.168.1.7:80/"]);
    }
}
