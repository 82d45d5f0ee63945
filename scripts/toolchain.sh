# shellcheck shell=bash
# Shared by the build scripts, which source it: finds or fetches what a cross build needs.

# Downloads and the debug key live here, outside the checkout.
tools=${XDG_CACHE_HOME:-$HOME/.cache}/salagiochi
# The newest Rust for which conda-forge has every standard library that we need.
conda_rust=1.93.1

fail() {
  echo "$(basename "$0"): $*" >&2
  exit 1
}

# from_conda_forge PREFIX PACKAGE...: installs under PREFIX, or returns 1 if that fails or no client is at hand.
from_conda_forge() {
  local prefix=$1 verb=create client
  shift
  client=$(command -v micromamba || command -v conda) || return 1
  [ ! -d "$prefix/conda-meta" ] || verb=install
  "$client" "$verb" -q -y -p "$prefix" --override-channels -c conda-forge "$@" >/dev/null 2>&1
}

# use_conda_forge PROGRAM PACKAGE: puts conda-forge's build of a program first on the PATH, or returns 1.
use_conda_forge() {
  local prefix=$tools/${2%%=*}
  [ -x "$prefix/bin/$1" ] || from_conda_forge "$prefix" "$2" || return 1
  PATH=$prefix/bin:$PATH
}

has_target() {
  compgen -G "$(rustc --print sysroot 2>/dev/null)/lib/rustlib/$1/lib/libstd-*" >/dev/null
}

# Makes `cargo` able to build for a target, or returns 1: by rustup where that works, else with conda-forge's Rust.
try_target() {
  local target=$1 prefix=$tools/rust host
  has_target "$target" && return
  if [ ! -d "$prefix/lib/rustlib/$target" ]; then
    rustup target add "$target" >/dev/null 2>&1 && has_target "$target" && return
    host=$(rustc -vV | sed -n 's/^host: //p')
    from_conda_forge "$prefix" --no-deps \
      "rust=$conda_rust" "rust-std-$host=$conda_rust" "rust-std-$target=$conda_rust" || return 1
  fi
  export PATH=$prefix/bin:$PATH
  # Two compilers in one folder would rebuild everything in turn.
  export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target/cross}
  has_target "$target"
}

need_target() {
  command -v cargo >/dev/null || fail "Rust is missing: install it with rustup"
  try_target "$1" || fail "Rust's $1 target is missing: run 'rustup target add $1', or install micromamba"
}
