# Sourced by the other scripts: the Python package's tools, in an environment of their own in the target folder.
python_folder=$(mkdir -p "${CARGO_TARGET_DIR:-target}/python" && cd "${CARGO_TARGET_DIR:-target}/python" && pwd)
python_tools=$python_folder/tools

install_python_tools() {
  python3 -c 'import ensurepip' 2>/dev/null || install_package python3-venv "with Python 3.10 or later"
  [ -x "$python_tools/bin/pip" ] || python3 -m venv "$python_tools"
  "$python_tools/bin/pip" install --quiet --disable-pip-version-check --requirement crates/python/requirements-dev.txt
}

# install_wheel PROFILE: builds the wheel, and installs it beside the tools.
install_wheel() {
  rm -rf "$python_folder/wheel"
  "$python_tools/bin/maturin" build --quiet --profile "$1" --manifest-path crates/python/Cargo.toml \
    --interpreter "$python_tools/bin/python" --out "$python_folder/wheel" || return
  "$python_tools/bin/pip" install --quiet --disable-pip-version-check --force-reinstall --no-index \
    "$python_folder"/wheel/*.whl
}

# From an empty folder, so that only the installed package can be found.
test_wheel() {
  local tests=$PWD/crates/python/tests empty status=0
  empty=$(mktemp -d)
  (cd "$empty" && "$python_tools/bin/python" -B -m pytest --quiet -p no:cacheprovider "$tests" &&
    "$python_tools/bin/python" -m mypy.stubtest mekong --allowlist "$tests/unstubbed.txt") || status=1
  rm -r "$empty"
  return $status
}
