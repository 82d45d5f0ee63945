#!/usr/bin/env bash
# Runs the Android library and Activity in a desktop JVM, and leaves screenshots in target/android-jvm.
# It needs x86-64 Linux, Rust's x86_64-linux-android target, gcc, xvfb, imagemagick, libegl1 and libgles2.
set -euo pipefail
cd "$(dirname "$0")/../.."
source scripts/toolchain.sh
source android/library.sh

target=x86_64-linux-android
need_target $target
work=$PWD/target/android-jvm
rm -rf "$work"
mkdir -p "$work/empty"
# Empty linker scripts leave every import to glibc and the shim.
for list in android/imports/*.txt; do : >"$work/empty/lib$(basename "$list" .txt).so"; done
cargo rustc --locked --lib --crate-type cdylib --target $target --config "target.$target.linker='rust-lld'" \
  --config "profile.dev.panic='abort'" --config "target.$target.rustflags=['-L', '$work/empty']" -- -C link-arg=-zlazy
cp "${CARGO_TARGET_DIR:-target}/$target/debug/libsalagiochi.so" "$work"
gcc -shared -fPIC android/jvm/shim.c -o "$work/shim.so" -Wl,--no-as-needed -l:libX11.so.6 -l:libgcc_s.so.1 -lm

mapfile -t sources < <(java_sources; find android/stand-ins android/jvm -name '*.java')
javac -encoding UTF-8 -d "$work/classes" "${sources[@]}"
cd "$work"
xvfb-run -a -s '-screen 0 540x1080x24' env LD_PRELOAD="$work/shim.so" \
  java -Xcheck:jni -Djava.awt.headless=true -Djava.library.path=. -cp classes games.salagiochi.Drive
