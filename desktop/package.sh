#!/usr/bin/env bash
# Builds the program for this machine and packs it, with the licences, as dist/salagiochi-NAME.tar.gz or .zip.
# On Windows it needs 7-Zip.
set -euo pipefail
cd "$(dirname "$0")/.."
name=salagiochi-${1:?usage: package.sh NAME, such as linux-x86_64}
folder=dist/$name

cargo build --locked --release
rm -rf "$folder" "$folder.zip"
mkdir -p "$folder"
cp assets/licences/native.txt "$folder/LICENCES.txt"

if [ -f target/release/salagiochi.exe ]; then
  cp target/release/salagiochi.exe "$folder"
  (cd dist && 7z a "$name.zip" "$name")
else
  cp target/release/salagiochi "$folder"
  [ "$(uname)" != Linux ] || cp desktop/install.sh desktop/salagiochi.desktop assets/icon.svg "$folder"
  tar -C dist -czf "$folder.tar.gz" "$name"
fi
