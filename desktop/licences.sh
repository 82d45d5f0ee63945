#!/usr/bin/env bash
# Prints the licences of the crates in the program for a target. It needs jq.
set -euo pipefail
cd "$(dirname "$0")/.."
target=${1:?usage: licences.sh TARGET}

used=$(cargo tree --locked --target "$target" --edges normal,no-proc-macro --prefix none | cut -d ' ' -f 1,2)
cargo metadata --locked --format-version 1 --filter-platform "$target" |
  jq -r '.packages[] | select(.source) | "\(.name) v\(.version)|\(.license)|\(.manifest_path)"' | tr -d '\r' | tr '\134' / |
  while IFS='|' read -r crate licence manifest; do
    grep -qxF "$crate" <<<"$used" || continue
    printf '\n==== %s: %s ====\n\n' "$crate" "$licence"
    find "$(dirname "$manifest")" -maxdepth 1 -type f \( -iname 'licen[cs]e*' -o -iname 'copying*' \) -exec cat {} +
  done
