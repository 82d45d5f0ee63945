#!/usr/bin/env bash
# Builds the browser version as a static site in dist/web. With --serve [PORT], also serves it on loopback.
set -euo pipefail
cd "$(dirname "$0")"
source scripts/toolchain.sh

budget=1000000
target=wasm32-unknown-unknown
site=dist/web
usage="usage: build-wasm.sh [--serve [PORT]]"

port=
is_optimised=true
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

crate_folder() {
  cargo metadata --locked --format-version 1 --filter-platform $target |
    grep -o "\"manifest_path\":\"[^\"]*$1-[0-9][^\"]*\"" | cut -d '"' -f 4 | sed 's/.Cargo\.toml$//'
}

need_target $target
# Only conda-forge's wasm-opt is used, since older ones cannot read what rustc writes. It needs the functions' names.
use_conda_forge wasm-opt binaryen || is_optimised=false
! $is_optimised || export CARGO_PROFILE_WEB_STRIP=debuginfo
# Messages may name source files, which must not give away the builder's home folder.
cargo build --locked --profile web --bin salagiochi --target $target \
  --config "target.$target.rustflags = ['--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo']"

rm -rf $site
mkdir -p $site/release
program=$site/release/salagiochi.wasm
cp "${CARGO_TARGET_DIR:-target}/$target/web/salagiochi.wasm" $program
if $is_optimised; then
  features=(--enable-{bulk-memory,nontrapping-float-to-int,sign-ext,reference-types,multivalue})
  # Level z gives fewer bytes but more once gzipped. The lowest memory is the far end of the stack.
  wasm-opt -O2 --gufa -O2 --converge --low-memory-unused --one-caller-inline-max-function-size=20 --debuginfo \
    "${features[@]}" $program -o $program
  # Functions that are alike then stand together, which compresses better.
  wasm-opt --reorder-functions-by-name --strip-debug --strip-producers "${features[@]}" $program -o $program
else
  echo "Skipped wasm-opt, so the site is a little larger, and is not held to its budget: install micromamba."
fi
cp web/*.js $site/release
# gl.js reports its faults with alert, which blocks the page.
sed 's/alert(/console.error(/' "$(crate_folder miniquad)/js/gl.js" >$site/release/gl.js
if use_conda_forge esbuild esbuild; then
  find $site/release -name '*.js' ! -name gl.js -delete
  esbuild --minify --log-level=warning --bundle --format=esm --outdir=$site/release web/main.js
  esbuild --minify --log-level=warning --outdir=$site/release web/sw.js
  esbuild --minify --log-level=warning --outdir=$site/release --allow-overwrite $site/release/gl.js
else
  echo "Skipped esbuild, so the site is a little larger, and is not held to its budget: install micromamba."
  is_optimised=false
fi
mv $site/release/sw.js $site
cp web/index.html web/manifest.webmanifest assets/icon.svg assets/icon/{icon-192,maskable-512}.png $site
cp assets/licences/web.txt $site/licences.txt

cd $site
files() { find . -type f | cut -c 3- | LC_ALL=C sort; }
# The program's folder is named after the whole site's content, so no cache can pair files of two releases.
release=$(files | xargs cat | cksum | { read -r sum length && printf 'r%08x%x' "$sum" "$length"; })
mv release "$release"
list=$(files | grep -vx -e sw.js -e index.html | tr '\n' ' ')
bytes=$(($(wc -c <"$release/salagiochi.wasm")))
for file in index.html sw.js; do
  text=$(sed "s|@RELEASE@|$release|g; s|@FILES@|${list% }|; s|@BYTES@|$bytes|" $file)
  printf '%s\n' "$text" >$file
done

size=0
for file in $(files); do size=$((size + $(gzip -9 <"$file" | wc -c))); done
echo "$site: $((size / 1000)) KB gzipped, of a budget of $((budget / 1000)) KB"
((size <= budget)) || ! $is_optimised || fail "the site is $((size - budget)) bytes over its budget"

[ -z "$port" ] || exec python3 -m http.server --bind 127.0.0.1 "$port"
