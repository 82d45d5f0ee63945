#!/bin/sh
# Draws every screen and dialog with no window, and tiles the pictures: one sheet for each size,
# which goes on in numbered pages past 128 pictures.
#
#     scripts/contact-sheet.sh [FOLDER]        the default is target/contact-sheet
#
# SHEET_SIZE, SHEET_LANG and SHEET_THEME choose the pictures; src/ui/picture.rs lists their values.
# It needs ImageMagick.
set -eu

command -v montage >/dev/null || { echo "contact-sheet: ImageMagick's montage is not installed" >&2; exit 1; }
root=$(cd "$(dirname "$0")/.." && pwd)
folder=${1:-$root/target/contact-sheet}
mkdir -p "$folder/screens"
cd "$folder"
folder=$PWD
rm -f screens/*_*_*_*.png sheet-*.png

# A screen with a fault is still drawn, so the sheets are made either way.
status=0
(cd "$root" && SHEET=$folder/screens cargo test --lib _every_screen) || status=$?

cd screens
set -- *_*_*_*.png
[ -e "$1" ] || { echo "contact-sheet: no screen was drawn; check SHEET_SIZE, SHEET_LANG and SHEET_THEME" >&2; exit 1; }
for size in $(printf '%s\n' "$@" | cut -d_ -f1 | sort -u); do
    # Each is shrunk as it is read, since many large pictures at once pass ImageMagick's memory limit.
    montage -font "$root/assets/fonts/Inter-Regular.otf" -pointsize 12 -background '#777' -fill white -label %t \
        "${size}_*.png[640x640>]" -tile 8x16 -geometry +8+8 -depth 8 "../sheet-$size.png"
done
ls "$folder"/sheet-*.png
exit $status
