#!/usr/bin/env bash
# Builds the browser version as a static site in dist/web. With --serve [PORT], also serves it on loopback.
set -euo pipefail
cd "$(dirname "$0")"
source scripts/toolchain.sh

budget=500000
optimised=true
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

# Trims the program, then runs wasm-opt if it can be had. Only conda-forge's is used: older ones cannot read what rustc writes.
shrink() {
  local program=$1 out=$2 trim=("$built/trim" "$(crate_folder macroquad)/src/ProggyClean.ttf")
  rustc --edition 2024 scripts/trim.rs -o "$built/trim"
  if ! use_conda_forge wasm-opt binaryen; then
    echo "Skipped wasm-opt, and so the check of the site's size: install micromamba."
    optimised=false
    "${trim[@]}" <"$program" >"$out"
    return
  fi
  "${trim[@]}" --keep-names <"$program" >"$out"
  # What packs best is not what is shortest: repeats are nearly free, so nothing is inlined, merged or shared, and like
  # functions go side by side. The data stays in one piece, which web/unpack.js relies on. The lowest memory is the far
  # end of the stack. --traps-never-happen is left out, since it would remove the bounds checks.
  wasm-opt -Oz -ocimfs 0 -fimfs 0 --reorder-functions-by-name --low-memory-unused \
    --skip-pass={memory-packing,merge-similar-functions,local-cse} \
    --enable-{bulk-memory,nontrapping-float-to-int,sign-ext,reference-types,multivalue} "$out" -o "$out"
}

# Prints gl.js without the bindings that the program does not import or that main.js replaces, and without the functions
# that nothing then names. A binding cut by mistake would stop the page from starting.
used_bindings() {
  local script=$1 program=$2 wanted
  # The imports are among the first things in a module.
  wanted=$(head -c 16384 "$program" | LC_ALL=C tr -cs 'A-Za-z0-9_' ' ')
  awk -v wanted="$wanted" -v replaced="$(sed -n '/^const IMPORTS/,/^}/p' web/main.js | tr '\n' ' ')" '
    { sub(/\r$/, "") }
    /^var importObject/ { bindings = 1 }
    /^}/ { bindings = 0 }
    bindings && /^        [A-Za-z0-9_]+: function.*\{ *$/ {
      name = $1; sub(/:/, "", name)
      cutting = !index(wanted, name) || replaced ~ ("  " name "[:(]")
    }
    /^(function|const) / { owner = $2; sub(/\(.*/, "", owner) }
    !cutting { lines[++count] = $0; owners[count] = owner; if ($1 !~ /^\/\//) text[owner] = text[owner] " " $0 }
    /^        },? *$/ { cutting = 0 }
    /^(}|const )/ { owner = "" }
    END {
      for (kept[""] = grown = 1; grown; ) {
        grown = 0
        for (name in text) for (user in text) {
          if (!kept[name] && kept[user] && text[user] ~ ("[^A-Za-z0-9_.]" name "[^A-Za-z0-9_]")) kept[name] = grown = 1
        }
      }
      for (line = 1; line <= count; line++) if (kept[owners[line]]) print lines[line]
    }' "$script"
}

crate_folder() {
  cargo metadata --locked --format-version 1 --filter-platform $target |
    grep -o "\"manifest_path\":\"[^\"]*$1-[0-9][^\"]*\"" | cut -d '"' -f 4 | sed 's/.Cargo\.toml$//'
}

need_target $target
# Messages may name source files, which must not give away the builder's home folder.
cargo build --locked --profile web --bin salagiochi --target $target \
  --config "target.$target.rustflags = ['--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo']"
built=${CARGO_TARGET_DIR:-target}/$target/web
miniquad=$(crate_folder miniquad)
shrink "$built/salagiochi.wasm" "$built/trimmed.wasm"

rm -rf $site
mkdir -p $site/release
cp web/*.js $site/release
used_bindings "$miniquad/js/gl.js" "$built/trimmed.wasm" >$site/release/gl.js
mv $site/release/sw.js $site
# Indentation and whole-line comments are a third of the scripts' weight.
for script in "$site"/release/*.js; do
  text=$(sed -E 's/^[[:space:]]+//; \#^(//|/\*\*.*\*/$|$)#d' "$script")
  printf '%s\n' "$text" >"$script"
done
# web/unpack.js reads exactly these options.
xz --format=lzma --lzma1=preset=9e,dict=4MiB,nice=273,lc=3,lp=0,pb=0 <"$built/trimmed.wasm" >$site/release/program.lzma
cp web/index.html web/manifest.webmanifest assets/icon.svg assets/icon/{icon-192,icon-512,maskable-512}.png $site
cp assets/licences/web.txt $site/licences.txt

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
((size <= budget)) || ! $optimised || fail "the site is $((size - budget)) bytes over its budget"

[ -z "$port" ] || exec python3 -m http.server --bind 127.0.0.1 "$port"
