# Finds or installs what the scripts of this folder need. They source it, from web/.

cache="${XDG_CACHE_HOME:-$HOME/.cache}/minesweeper-web"
wasm=wasm32-unknown-unknown

fail() {
  echo "error: $*" >&2
  exit 1
}

# Installs Debian packages, where that is possible without asking.
debian() {
  command -v apt-get >/dev/null && [ "$(id -u)" = 0 ] && apt-get update && apt-get install -y "$@"
}

need_node() {
  command -v npm >/dev/null || fail "the site is built with Node.js 20 or later and npm: install them first"
  if ! cmp -s package-lock.json node_modules/.installed; then
    npm ci --ignore-scripts --no-audit --no-fund
    cp package-lock.json node_modules/.installed
  fi
  PATH="$PWD/node_modules/.bin:$PATH"
}

# Sets CHROMIUM to the browser's path, unless the caller has.
need_chromium() {
  [ -n "${CHROMIUM:-}" ] && return
  CHROMIUM=$(command -v chromium || command -v chromium-browser || command -v google-chrome) ||
    { debian chromium && CHROMIUM=$(command -v chromium); } ||
    fail "no Chromium: install it, or set CHROMIUM to its path"
  export CHROMIUM
}

# Sets FIREFOX and WEBKIT_DRIVER to their paths. WebKit has no headless mode, so it needs a virtual screen too.
need_other_browsers() {
  find_other_browsers || { debian firefox-esr webkit2gtk-driver xvfb && find_other_browsers; } ||
    fail "no Firefox or WebKit: install Debian's firefox-esr, webkit2gtk-driver and xvfb"
  export FIREFOX WEBKIT_DRIVER
}

find_other_browsers() {
  FIREFOX=$(command -v firefox-esr || command -v firefox) && WEBKIT_DRIVER=$(command -v WebKitWebDriver) &&
    command -v Xvfb >/dev/null
}

need_actionlint() {
  PATH="$PATH:$cache/actionlint/bin"
  command -v actionlint >/dev/null && return
  command -v micromamba >/dev/null || fail "no actionlint, and no micromamba to fetch it: install either"
  micromamba create -y -q -p "$cache/actionlint" -c conda-forge actionlint
}

# Sets wasm_path to a PATH whose Rust has the WebAssembly target: the usual one if it can, else conda-forge's.
need_wasm_rust() {
  local version=1.96.0
  local conda="$cache/rust-$version"
  wasm_path=$PATH
  [ -d "$(rustc --print target-libdir --target $wasm)" ] && return
  if [ ! -e "$conda/.installed" ]; then
    rustup target add $wasm 2>/dev/null && return
    command -v micromamba >/dev/null ||
      fail "Rust lacks the target $wasm: 'rustup target add $wasm' failed, and there is no micromamba to fetch it"
    micromamba create -y -q -p "$conda" -c conda-forge "rust=$version" "rust-std-$wasm=$version"
    touch "$conda/.installed"
  fi
  wasm_path="$conda/bin:$PATH"
}

# Runs a cargo command on the bindings.
wasm_cargo() {
  PATH=$wasm_path cargo "$1" --locked --target $wasm --target-dir target "${@:2}"
}

# Runs a cargo command on bindgen/, whose build every checkout shares.
bindgen_cargo() {
  cargo "$1" --locked --package bindgen --target-dir "$cache/bindgen" "${@:2}"
}

# Ends by running scripts/NAME.ts, which Node.js 20 cannot read by itself.
run_script() {
  local script="node_modules/.cache/$1.mjs"
  esbuild "scripts/$1.ts" --bundle --platform=node --format=esm --packages=external --log-level=warning --outfile="$script"
  exec node "$script" "${@:2}"
}
