#!/usr/bin/env python3
"""Cuts Inter down to the two embedded font files: subset.py FOLDER_WITH_INTER_OTF_FILES.

Needs fonttools, opentype-feature-freezer and uharfbuzz. fontdue reads no OpenType features, so tabular figures are
frozen in and the letter pairs are written to the old `kern` table.
"""

import string
import subprocess
import sys
import tempfile
from pathlib import Path

import uharfbuzz
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.tables._k_e_r_n import KernTable_format_0

UNICODES = "20-7e,a0-ff,2013,2014,2018,2019,201c,201d,2022,2026,2190-2193,2212,2248,2260"
KERNED = string.ascii_letters + "àèéìòù.,’"
SMALLEST_KERN = 0.008  # of an em; less is invisible at our sizes
COARSER = 4  # leaves 704 units to the em: no point moves by a seventh of a pixel at our largest size


def pairs(source: Path, font: TTFont) -> dict[tuple[str, str], int]:
    shaper = uharfbuzz.Font(uharfbuzz.Face(source.read_bytes()))
    names = font.getBestCmap()
    found = {}
    for left in KERNED:
        for right in KERNED:
            buffer = uharfbuzz.Buffer()
            buffer.add_str(left + right)
            buffer.guess_segment_properties()
            uharfbuzz.shape(shaper, buffer, {"liga": False, "calt": False})
            kern = buffer.glyph_positions[0].x_advance - shaper.get_glyph_h_advance(buffer.glyph_infos[0].codepoint)
            if abs(kern) >= SMALLEST_KERN * font["head"].unitsPerEm:
                found[names[ord(left)], names[ord(right)]] = kern
    return found


def compact(font: TTFont, kerns: dict[tuple[str, str], int]) -> TTFont:
    """The same letters as they pack best: on a coarser grid, with no subroutines, and with numbers for names."""
    glyphs, em = font.getGlyphSet(), font["head"].unitsPerEm // COARSER
    names = {name: str(number) if number else name for number, name in enumerate(font.getGlyphOrder())}
    outlines = {}
    for name, short in names.items():
        pen = T2CharStringPen(None, glyphs)
        glyphs[name].draw(TransformPen(pen, (1 / COARSER, 0, 0, 1 / COARSER, 0, 0)))
        outlines[short] = pen.getCharString()
    builder = FontBuilder(em, isTTF=False)
    builder.setupGlyphOrder(list(names.values()))
    builder.setupCharacterMap({code: names[name] for code, name in font.getBestCmap().items()})
    builder.setupCFF(font["name"].getDebugName(6), {}, outlines, {})
    builder.setupHorizontalMetrics({names[name]: [n // COARSER for n in font["hmtx"][name]] for name in names})
    builder.setupHorizontalHeader(ascent=font["hhea"].ascent // COARSER, descent=font["hhea"].descent // COARSER)
    builder.font["name"] = font["name"]
    builder.setupPost(keepGlyphNames=False)
    kerning = KernTable_format_0()
    kerning.coverage = 1
    kerning.kernTable = {(names[left], names[right]): kern // COARSER for (left, right), kern in kerns.items()}
    builder.font["kern"] = newTable("kern")
    builder.font["kern"].version, builder.font["kern"].kernTables = 0, [kerning]
    return builder.font


def cut(source: Path, target: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        frozen = Path(folder) / "frozen.otf"
        subprocess.run(["pyftfeatfreeze", "-f", "tnum", source, frozen], check=True)
        # The feature also widens spaces and punctuation, which prose must not have.
        font, plain = TTFont(frozen), TTFont(source).getBestCmap()
        for table in font["cmap"].tables:
            table.cmap.update({code: plain[code] for code in table.cmap if code in plain and not 48 <= code <= 57})
        font.save(frozen)
        options = [f"--unicodes={UNICODES}", "--layout-features=", "--no-hinting", f"--output-file={target}"]
        subprocess.run(["pyftsubset", frozen, *options], check=True)
    font = TTFont(target)
    compact(font, pairs(source, font)).save(target)


if __name__ == "__main__":
    for weight in ("Regular", "SemiBold"):
        cut(Path(sys.argv[1]) / f"Inter-{weight}.otf", Path(__file__).parent / f"Inter-{weight}.otf")
