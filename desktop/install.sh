#!/usr/bin/env bash
# Installs the program, its icon and its menu entry on Linux, under ~/.local or the folder given.
# It works from an unpacked release, and from a checkout after `cargo build --release`.
set -euo pipefail
prefix=$(realpath -m "${1:-$HOME/.local}")
cd "$(dirname "$0")"

program=salagiochi icon=icon.svg
[ -f "$program" ] || program=../target/release/salagiochi icon=../assets/icon.svg
fail() { echo "install.sh: $*" >&2; exit 1; }
[ -f "$program" ] || fail "there is no program yet: run 'cargo build --release'"
[[ $prefix != *[\"\`\$\\%\&\|]* ]] || fail "a menu entry cannot name the folder $prefix"

install -D -m 755 "$program" "$prefix/bin/salagiochi"
install -D -m 644 "$icon" "$prefix/share/icons/hicolor/scalable/apps/salagiochi.svg"
# The whole path, since a desktop's PATH often lacks ~/.local/bin.
sed "s|^Exec=salagiochi|Exec=\"$prefix/bin/salagiochi\"|" salagiochi.desktop |
  install -D -m 644 /dev/stdin "$prefix/share/applications/salagiochi.desktop"
echo "Installed $prefix/bin/salagiochi"
