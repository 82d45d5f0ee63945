# shellcheck shell=bash
# Sourced after scripts/toolchain.sh: links the game as an Android library, with the NDK or without.

# Makes an empty library for each list in android/imports. The linker only needs to know which name lives where.
make_stubs() {
  local target=$1 folder=$2 list name trap=ud2 lld
  case $target in
    aarch64-*) trap='brk #1' ;;
    armv7-*) trap='udf #0' ;;
  esac
  lld=$(rustc --print sysroot)/lib/rustlib/$(rustc -vV | sed -n 's/^host: //p')/bin/rust-lld
  mkdir -p "$folder"
  for list in android/imports/*.txt; do
    name=$(basename "$list" .txt)
    {
      echo '#![no_std]'
      sed -E "/^(#|$)/d; s/.*/core::arch::global_asm!(\".globl &\", \"&: $trap\");/" "$list"
    } | rustc - --crate-type lib --target "$target" --emit obj -o "$folder/$name.o" || return
    if [ "$name" = unwind ]; then
      # Android has no shared unwinder. These traps are linked in, and never reached, since a panic aborts.
      cp "$folder/$name.o" "$folder/libunwind.a"
    else
      "$lld" -flavor gnu -shared -soname "lib$name.so" "$folder/$name.o" -o "$folder/lib$name.so" || return
    fi
  done
}

# build_library TARGET OUTPUT [NDK's clang]
build_library() {
  local target=$1 output=$2 linker=${3:-rust-lld} log stubs missing pass=-Wl, flags=() search=()
  local built=${CARGO_TARGET_DIR:-target}/$target
  if [ "$linker" = rust-lld ]; then
    make_stubs "$target" "$built/stubs" || return
    stubs=$(cd "$built/stubs" && pwd)
    # Every crate is told of them, since macroquad's Ogg decoder also links itself as a shared library.
    search=(--config "target.$target.rustflags=['-L', '$stubs']")
    # A changed list changes this flag, and so makes cargo link again.
    flags=(-C "metadata=$(tail -n +1 android/imports/*.txt | cksum | cut -d' ' -f1)") pass=
  fi
  log=$(mktemp)
  if ! cargo rustc --locked --lib --crate-type cdylib --release --target "$target" ${search[@]+"${search[@]}"} \
    --config "target.$target.linker='$linker'" --config "profile.release.panic='abort'" -- ${flags[@]+"${flags[@]}"} \
    -C "link-arg=$pass-zdefs" -C "link-arg=$pass-zmax-page-size=16384" -C "link-arg=$pass--error-limit=0" \
    -C "link-arg=$pass-soname=libsalagiochi.so" -C link-arg=-lOpenSLES 2>"$log"; then
    missing=$(sed -n 's/.*undefined symbol: //p' "$log" | sort -u | xargs)
    if [ -n "$missing" ] && [ "$linker" = rust-lld ]; then
      echo "For $target the game imports names that android/imports does not list: $missing" >&2
      echo "Add each to the list of the Android library that has it at API 24." >&2
    else
      cat "$log" >&2
    fi
    rm "$log"
    return 1
  fi
  rm "$log"
  mkdir -p "$(dirname "$output")"
  cp "$built/release/libsalagiochi.so" "$output"
}

# Our Java, and miniquad's declarations of its own native methods.
java_sources() {
  local manifest
  manifest=$(cargo metadata --locked --format-version 1 --filter-platform aarch64-linux-android |
    grep -o '"manifest_path":"[^"]*/miniquad-[0-9][^"]*"' | cut -d'"' -f4)
  printf '%s\n' android/java/games/salagiochi/*.java "$(dirname "$manifest")/java/QuadNative.java"
}
