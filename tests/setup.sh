# shellcheck shell=bash
# What the tests need, each installed only if it is missing. Builds and tools are kept outside
# the clone, so that a fresh clone starts warm.

KARE_CACHE="${KARE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/kare}"
export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$KARE_CACHE/target}"

# No AWS client may look beyond this machine.
export AWS_EC2_METADATA_DISABLED=true AWS_ENDPOINT_URL=http://127.0.0.1:9 SAM_CLI_TELEMETRY=0
export AWS_ACCESS_KEY_ID=test AWS_SECRET_ACCESS_KEY=test AWS_REGION=eu-central-1 AWS_DEFAULT_REGION=eu-central-1
unset AWS_PROFILE AWS_SESSION_TOKEN DATABASE_URL

has() { command -v "$1" >/dev/null; }

install_packages() {
  if has apt-get; then
    local as_root=()
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
  elif has brew; then
    brew install "$@"
  else
    echo "Install these, then run this again: $*" >&2
    exit 1
  fi
}

# need_program PROGRAM [PACKAGE]
need_program() { has "$1" || install_packages "${2:-$1}"; }

# Cargo would take another clone's build of our own crates for this clone's.
claim_build_cache() {
  [ "$(cat "$CARGO_TARGET_DIR/clone" 2>/dev/null)" != "$1" ] || return 0
  mkdir -p "$CARGO_TARGET_DIR"
  find "$CARGO_TARGET_DIR" -maxdepth 4 -path '*/.fingerprint/kare*' -prune -exec rm -r {} +
  echo "$1" >"$CARGO_TARGET_DIR/clone"
}

need_rust() {
  has cargo || export PATH="$HOME/.cargo/bin:$PATH"
  has cargo || { echo "Install Rust 1.95 or later with rustup, then run this again." >&2; exit 1; }
  need_program cc build-essential
  cargo fmt --version >/dev/null 2>&1 || rustup component add rustfmt
  cargo clippy --version >/dev/null 2>&1 || rustup component add clippy
  claim_build_cache "$PWD"
}

need_postgres() {
  has initdb || compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null || install_packages postgresql
}

# once FOLDER INPUT COMMAND... runs the command unless it has made the folder from this input.
once() {
  local folder=$1 input=$2
  shift 2
  cmp -s "$input" "$folder/.made-from" || { rm -rf "$folder" && "$@" && cp "$input" "$folder/.made-from"; }
}

# make_venv FOLDER REQUIREMENTS [PIP OPTION...]
make_venv() {
  need_program python3
  python3 -c 'import ensurepip' 2>/dev/null || install_packages python3-venv
  python3 -m venv "$1"
  "$1/bin/pip" install --quiet --disable-pip-version-check --requirement "${@:2}"
}

need_venv() { once "$KARE_CACHE/$1" "$2" make_venv "$KARE_CACHE/$1" "${@:2}"; }

# moto, pytest, ruff, schemathesis, the template's linter and Cargo Lambda.
need_python_tools() {
  need_venv venv tests/system/requirements.txt
  export PATH="$KARE_CACHE/venv/bin:$PATH" PYTHONDONTWRITEBYTECODE=1 RUFF_NO_CACHE=true
}

need_browser() {
  need_program npm
  node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' ||
    { echo "Install Node.js 20 or later, then run this again." >&2; exit 1; }
  # The headless shell, where there is one, runs the tests in much less time.
  [ -n "${CHROMIUM:-}" ] || has chromium || need_program chromium-headless-shell || need_program chromium
  export CHROMIUM="${CHROMIUM:-$(command -v chromium-headless-shell || command -v chromium)}"
  once tests/browser/node_modules tests/browser/package-lock.json npm --prefix tests/browser ci --no-audit --no-fund
}

# AWS's runtime emulator comes inside the SAM command line.
need_lambda_emulator() {
  need_venv venv-sam tests/system/requirements-sam.txt --no-deps
  KARE_LAMBDA_EMULATOR=$(find "$KARE_CACHE/venv-sam" -name "aws-lambda-rie-$(uname -m | sed s/aarch64/arm64/)")
  chmod +x "$KARE_LAMBDA_EMULATOR"
  export KARE_LAMBDA_EMULATOR
}

need_postgres_18() {
  export KARE_POSTGRES_18_BIN="${KARE_POSTGRES_18_BIN:-$KARE_CACHE/postgres-18/bin}"
  [ ! -x "$KARE_POSTGRES_18_BIN/initdb" ] || return 0
  has micromamba || { echo "Install micromamba, or name Postgres 18's bin folder in KARE_POSTGRES_18_BIN." >&2; exit 1; }
  micromamba create --quiet --yes --prefix "$KARE_CACHE/postgres-18" --channel conda-forge postgresql=18
}

# unpacked_zips FOLDER builds the zips that a deploy would upload, and unpacks them there.
unpacked_zips() {
  need_program unzip
  local host=()
  [ "$(uname -m)" = x86_64 ] || host=(--arm64)
  infra/zips --compiler cargo --lambda-dir "$1" "${host[@]}" &&
    for zip in "$1"/*/bootstrap.zip; do unzip -qo "$zip" -d "$(dirname "$zip")" || return; done
}

build_functions() {
  export KARE_FUNCTIONS="$CARGO_TARGET_DIR/lambda"
  unpacked_zips "$KARE_FUNCTIONS"
}

need_release_commit() {
  RELEASE=$(cat tests/release/commit)
  git cat-file -e "$RELEASE^{commit}" 2>/dev/null && return 0
  echo "This clone lacks the released commit $RELEASE. Run 'git fetch --unshallow', then run this again." >&2
  exit 1
}

# build_commit FOLDER COMMIT [CARGO OPTION...] builds from nothing. It keeps the binary, the CPU seconds that
# this took, and the source, from which a debug build serves the console.
build_commit() {
  need_rust
  local TIMEFORMAT='%0U %0S'
  mkdir -p "$1/source" &&
    git archive "$2" | tar -xf - -C "$1/source" &&
    (cd "$1/source" && cargo fetch --locked &&
      { time CARGO_TARGET_DIR=../target cargo build --locked --package kare "${@:3}" 2>&3; } 3>&2 2>../cpu-seconds) &&
    mv "$1"/target/*/kare "$1/kare" &&
    rm -rf "$1/target"
}

# need_release NAME [CARGO OPTION...]
need_release() {
  need_release_commit
  once "$KARE_CACHE/$1" tests/release/commit build_commit "$KARE_CACHE/$1" "$RELEASE" "${@:2}"
}

build_baseline_functions() {
  (cd "$KARE_CACHE/baseline/source" && CARGO_TARGET_DIR="$PWD/target" unpacked_zips "$KARE_BASELINE_FUNCTIONS" && rm -rf target)
}

need_baseline_functions() {
  need_release baseline --release
  export KARE_BASELINE_FUNCTIONS="$KARE_CACHE/baseline/functions"
  once "$KARE_BASELINE_FUNCTIONS" tests/release/commit build_baseline_functions
}

need_released_binary() {
  [ -n "${KARE_RELEASED:-}" ] || need_release released
  export KARE_RELEASED="${KARE_RELEASED:-$KARE_CACHE/released/kare}"
}
