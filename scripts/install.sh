# shellcheck shell=bash
# install_package NAMES ADVICE: installs Debian packages, or says what to do where there is no apt.
install_package() {
  if ! command -v apt-get >/dev/null; then
    echo "Install $1, $2." >&2
    exit 1
  fi
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  [ "$(id -u)" = 0 ] || as_root=(sudo "${as_root[@]}")
  echo "Installing $1"
  "${as_root[@]}" apt-get update -qq
  # shellcheck disable=SC2086
  "${as_root[@]}" apt-get install -y -qq --no-install-recommends $1 >/dev/null
}

# The headless shell is Chromium without its own windows, and takes half the time.
find_chromium() {
  echo "${CHROMIUM:-$(command -v chromium-headless-shell chromium chromium-browser google-chrome | head -1)}" | grep .
}

install_chromium() {
  local advice="or set CHROMIUM to a Chromium or Chrome program"
  find_chromium >/dev/null || install_package chromium-headless-shell "$advice" || install_package chromium "$advice"
}
