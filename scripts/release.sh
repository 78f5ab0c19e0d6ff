#!/usr/bin/env bash
# release.sh [TARGET]: builds the release into target/dist, for this computer or for a Rust target.
# It makes an archive with the program and the app as static files, and on Debian and its kin a package too.
set -euo pipefail
cd "$(dirname "$0")/.."

host=$(rustc -vV | sed -n 's/^host: //p')
platform=${1:-$host}
version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
target=$(mkdir -p "${CARGO_TARGET_DIR:-target}" && cd "${CARGO_TARGET_DIR:-target}" && pwd)
build=$target${1:+/$1}
dist=$target/dist
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
umask 022
mkdir -p "$dist"

cargo build --locked --release --package mekong ${1:+--target "$1"}
program=$build/release/mekong
[[ $platform != *windows* ]] || program+=.exe

# The manual pages and completions come from the program, so it must run here.
describe_in() {
  "$program" man "$1/man/man1"
  mkdir -p "$1"/{bash-completion/completions,zsh/vendor-completions,fish/vendor_completions.d}
  "$program" completions bash >"$1/bash-completion/completions/mekong"
  "$program" completions zsh >"$1/zsh/vendor-completions/_mekong"
  "$program" completions fish >"$1/fish/vendor_completions.d/mekong.fish"
}

archive() {
  local name=mekong-$version-$platform
  mkdir "$work/$name"
  cp -R "$program" README.md CHANGELOG.md LICENSE docs "$work/$name"
  if [[ $platform == *windows* ]]; then
    cp packaging/windows/classroom.cmd "$work/$name"
    rm -f "$dist/$name.zip"
    (cd "$work" && if command -v zip >/dev/null; then zip -qr "$dist/$name.zip" "$name"; else 7z a "$dist/$name.zip" "$name"; fi)
  else
    [ "$platform" != "$host" ] || describe_in "$work/$name/share"
    tar -C "$work" -czf "$dist/$name.tar.gz" "$name"
  fi
}

static_app() {
  cp -R "${MEKONG_APP:-$build/app-build/web/dist}" "$work/mekong-$version-app"
  cp LICENSE "$work/mekong-$version-app"
  tar -C "$work" -czf "$dist/mekong-$version-app.tar.gz" "mekong-$version-app"
}

debian_package() {
  local root=$work/debian glibc
  install -D "$program" "$root/usr/bin/mekong"
  install -D -m 644 packaging/debian/mekong.service "$root/lib/systemd/system/mekong.service"
  # It may come to hold a database's password.
  install -D -m 600 packaging/debian/default "$root/etc/default/mekong"
  install -D -m 644 LICENSE "$root/usr/share/doc/mekong/copyright"
  cp -R README.md CHANGELOG.md docs "$root/usr/share/doc/mekong"
  describe_in "$root/usr/share"
  gzip -9n "$root"/usr/share/man/man1/*
  install -D -t "$root/DEBIAN" packaging/debian/{preinst,postinst,prerm,postrm}
  echo /etc/default/mekong >"$root/DEBIAN/conffiles"
  glibc=$(objdump -p "$program" | sed -n 's/.*GLIBC_\([0-9.]*\)$/\1/p' | sort -V | tail -1)
  cat >"$root/DEBIAN/control" <<CONTROL
Package: mekong
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: The Mekong developers
Installed-Size: $(du -sk "$root" | cut -f1)
Depends: libc6 (>= $glibc), libgcc-s1, passwd
Section: games
Priority: optional
Description: Ouk Chatrang and Makruk: the app, its server and the engine
 Play and learn Cambodian and Thai chess in a browser, in Khmer, Thai or English.
CONTROL
  dpkg-deb --root-owner-group --build "$root" "$dist" >/dev/null
}

archive
static_app
if [ "$platform" = "$host" ] && command -v dpkg-deb >/dev/null; then debian_package; fi
ls -d "$dist"/*
