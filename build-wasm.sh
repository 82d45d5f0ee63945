#!/usr/bin/env bash
# Builds the browser version as a static site in dist/web. With --serve [PORT], also serves it on loopback.
set -euo pipefail
cd "$(dirname "$0")"
source scripts/toolchain.sh

budget=500000
target=wasm32-unknown-unknown
site=dist/web
usage="usage: build-wasm.sh [--serve [PORT]]"

port=
case "$#:${1-}" in
  0:) ;;
  1:-h | 1:--help) echo "$usage" && exit ;;
  [12]:--serve)
    port=${2-8080}
    [[ $port =~ ^[1-9][0-9]{0,4}$ && $port -lt 65536 ]] || fail "'$port' is not a port"
    ;;
  *) fail "$usage" ;;
esac
[ -z "$port" ] || command -v python3 >/dev/null || fail "--serve needs python3, which is missing"
command -v xz >/dev/null || fail "xz is missing: install xz-utils"

# wasm-opt saves a few per cent; it packs best with no inlining and with like functions side by side.
# Only conda-forge's is used, since older ones cannot read what rustc writes.
shrink() {
  local prefix=$tools/binaryen
  [ -d "$prefix/bin" ] || micromamba create -q -y -p "$prefix" -c conda-forge binaryen >/dev/null 2>&1 || return 0
  "$prefix/bin/wasm-opt" -Oz -ocimfs 0 -fimfs 0 --reorder-functions-by-name --strip-producers \
    --enable-{bulk-memory,nontrapping-float-to-int,sign-ext,reference-types,multivalue} "$1" -o "$1"
}

need_target $target
# Panic messages name source files, which must not give away the builder's home folder.
cargo build --locked --profile web --bin salagiochi --target $target \
  --config "target.$target.rustflags = ['--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo']"
miniquad=$(cargo metadata --locked --format-version 1 --filter-platform $target |
  grep -o '"manifest_path":"[^"]*miniquad-[0-9][^"]*"' | cut -d '"' -f 4)
miniquad=${miniquad%Cargo.toml}

rm -rf $site
mkdir -p $site/release
cp "${CARGO_TARGET_DIR:-target}/$target/web/salagiochi.wasm" "$miniquad/js/gl.js" web/*.js $site/release
mv $site/release/sw.js $site
# Indentation and whole-line comments are a third of the scripts' weight.
for script in "$site"/release/*.js; do
  text=$(sed -E 's/^[[:space:]]+//; \#^(//|/\*\*.*\*/$|$)#d' "$script")
  printf '%s\n' "$text" >"$script"
done
shrink $site/release/salagiochi.wasm
# web/unpack.js reads exactly these options.
xz --format=lzma --lzma1=preset=9e,dict=4MiB,nice=273,lc=3,lp=0,pb=0 <$site/release/salagiochi.wasm >$site/release/program.lzma
rm $site/release/salagiochi.wasm
cp web/index.html web/manifest.webmanifest assets/icon.svg assets/icon/{icon-192,icon-512,maskable-512}.png $site
{
  printf 'Salagiochi\n\n' && cat LICENSE
  printf '\n\nThe font, Inter\n\n' && cat assets/fonts/OFL.txt
  printf '\n\nminiquad, and its gl.js\n\n' && cat "$miniquad/LICENSE-MIT"
} >$site/licences.txt

cd $site
files() { find . -type f | cut -c 3- | LC_ALL=C sort; }
# The program's folder is named after the whole site's content, so no cache can pair files of two releases.
release=$(files | xargs cat | cksum | { read -r sum length && printf 'r%08x%x' "$sum" "$length"; })
mv release "$release"
list=$(files | grep -vx -e sw.js -e index.html | tr '\n' ' ')
bytes=$(($(wc -c <"$release/program.lzma")))
for file in index.html sw.js; do
  text=$(sed "s|@RELEASE@|$release|g; s|@FILES@|${list% }|; s|@BYTES@|$bytes|" $file)
  printf '%s\n' "$text" >$file
done

size=0
for file in $(files); do size=$((size + $(gzip -9 <"$file" | wc -c))); done
echo "$site: $((size / 1000)) KB gzipped, of a budget of $((budget / 1000)) KB"
((size <= budget)) || fail "the site is $((size - budget)) bytes over its budget"

[ -z "$port" ] || exec python3 -m http.server --bind 127.0.0.1 "$port"
