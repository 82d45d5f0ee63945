import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import test from "node:test";

const source = readFileSync(new URL("../../web/unpack.js", import.meta.url));
const { unpack } = await import(`data:text/javascript;base64,${source.toString("base64")}`);
const pack = (input) => execFileSync("xz", ["--format=lzma", "--lzma1=lc=3,lp=0,pb=0"], { input, maxBuffer: 1 << 24 });
const font = readFileSync(new URL("../../assets/fonts/Inter-Regular.otf", import.meta.url));

test("What xz packs is unpacked byte for byte", () => {
  for (const bytes of [Buffer.alloc(0), Buffer.alloc(100_000, 7), source, Buffer.concat([font, source, font])]) {
    assert.deepEqual(Buffer.from(unpack(pack(bytes))), bytes);
  }
});

test("A cut download or a web page in the program's place is refused", () => {
  assert.throws(() => unpack(pack(font).subarray(0, 5000)), /cut short/);
  assert.throws(() => unpack(Buffer.from("<!doctype html><title>Sign in</title>")), /expected form/);
});
