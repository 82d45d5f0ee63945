import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { fileURLToPath } from "node:url";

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

test("The built program gets back the powers of five that the build took out", () => {
  const site = new URL("../../dist/web/", import.meta.url);
  const packed = readFileSync(new URL(`${readdirSync(site).find((name) => /^r[0-9a-f]+$/.test(name))}/program.lzma`, site));
  const at = execFileSync("xz", ["--format=lzma", "-d"], { input: packed, maxBuffer: 1 << 24 }).indexOf("<powers of five>");
  assert(at > 0, "the table was not taken out");
  const table = Buffer.from(unpack(packed)).subarray(at, at + 651 * 16);
  const folder = process.env.CARGO_TARGET_DIR ?? fileURLToPath(new URL("../../target", import.meta.url));
  const compiled = ["", "cross"].map((inner) => join(folder, inner, "wasm32-unknown-unknown/web/salagiochi.wasm"));
  assert(compiled.filter(existsSync).some((path) => readFileSync(path).includes(table)));
});
