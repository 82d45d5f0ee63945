# shellcheck shell=bash
# Sourced after scripts/toolchain.sh: finds Android's dx, as Debian builds it in the package dalvik-exchange.

# Debian 12 lacks the package. Debian 11's needs only Java, and is the same file on every architecture.
dexer_suite=bullseye
dexer_version=10.0.0+r36-1
dexer_sha256=8fc128db7c27253d963eb9b33de79b197162a4749d2ba69019b2fd0664cbd7fe

# Downloads Debian 11's package into the current folder, from the Debian mirror that apt is set to use.
# apt is given lists of its own, so this needs no root and leaves the system's sources as they are.
download_old_dexer() {
  local mirror apt=(apt-get -qq -o "Dir::Etc::sourcelist=$PWD/sources.list" -o "Dir::Etc::sourceparts=$PWD/parts"
    -o "Dir::State::lists=$PWD/lists" -o "Dir::Cache=$PWD/cache" -o Acquire::Languages=none)
  # shellcheck disable=SC2016 # apt fills in the field itself.
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' 'Identifier: Packages' | sed -n 1p)
  [ -n "$mirror" ] || fail "apt knows neither dalvik-exchange nor a Debian mirror: run 'apt-get update', or set ANDROID_HOME"
  mkdir -p parts lists/partial cache
  echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $dexer_suite main" >sources.list
  { "${apt[@]}" update && "${apt[@]}" download "dalvik-exchange=$dexer_version"; } ||
    fail "apt could not fetch dalvik-exchange from Debian's $dexer_suite: try again, or set ANDROID_HOME"
  [ "$(cat dalvik-exchange_*.deb | sha256sum)" = "$dexer_sha256  -" ] ||
    fail "the dalvik-exchange that apt fetched has the wrong checksum"
}

# unpack_dexer FOLDER: the folder appears only once the package has been checked and is whole.
unpack_dexer() (
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  cd "$scratch" || exit
  # Run by root, apt downloads as the user _apt, who must be able to write here.
  [ "$(id -u)" != 0 ] || chown _apt .
  echo "No Android SDK: fetching the package dalvik-exchange, once"
  if apt-cache show dalvik-exchange 2>/dev/null | grep '^Filename:' >/dev/null; then
    # apt holds the file against the checksum in the system's signed lists.
    apt-get -qq download dalvik-exchange || fail "apt could not fetch dalvik-exchange: run 'apt-get update'"
  else
    download_old_dexer
  fi
  mkdir -p "$(dirname "$1")"
  dpkg -x dalvik-exchange_*.deb "$1.part"
  mv "$1.part" "$1"
)

# Sets `dexer` to the jar: the installed one, or else a copy among the downloads.
find_dexer() {
  local jar=usr/share/java/com.android.dx.jar folder=${tools:?}/dalvik-exchange
  dexer=/$jar
  [ ! -f "$dexer" ] || return 0
  dexer=$folder/$jar
  command -v apt-get >/dev/null || fail "there is no dexer, and no apt to fetch Debian's: set ANDROID_HOME"
  [ -d "$folder" ] || unpack_dexer "$folder"
  [ -f "$dexer" ] || fail "$folder holds no dx: delete it and try again, or set ANDROID_HOME"
}
