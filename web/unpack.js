// Unpacks the program, which is stored as LZMA: a fifth smaller than gzip, and small on a host that compresses nothing.
// It reads what `xz --format=lzma --lzma1=lc=3,lp=0,pb=0` writes to a pipe: a header, then data up to an end mark.

const HEADER = 13;
// scripts/trim.rs leaves this in the place of a table that would not pack at all.
const POWERS_MARK = "<powers of five>\0";
const PROPERTIES = 3;
const END_MARK = 0xffffffff;
// States below this one follow a literal byte.
const FIRST_MATCH_STATE = 7;

// Each bit is decoded with its own running estimate, out of 2048, that it is 0.
const model = (count) => new Uint16Array(count).fill(1024);
const lengthModel = () => ({ tier: model(2), short: model(8), middle: model(8), long: model(256) });

export function unpack(packed) {
  const program = expand(packed);
  const isMark = (at) => [...POWERS_MARK].every((letter, index) => program[at + index] === letter.charCodeAt(0));
  // The constants are last, so the search starts at the end.
  for (let at = program.length; at > 0; ) {
    at = program.lastIndexOf(POWERS_MARK.charCodeAt(0), at - 1);
    if (at >= 0 && isMark(at)) {
      writePowers(new DataView(program.buffer, at));
      break;
    }
  }
  return program;
}

// Rust reads decimals with the top 128 bits of each power from 5^-342 to 5^308. scripts/trim.rs checks the same sum.
function writePowers(table) {
  for (let power = -342, at = 0; power <= 308; power++, at += 16) {
    const whole = power < 0 ? (1n << 1024n) / 5n ** BigInt(-power) : (5n ** BigInt(power)) << 128n;
    const top = (whole >> BigInt(whole.toString(2).length - 128)) + BigInt(power < 0 && power >= -27);
    table.setBigUint64(at, top >> 64n, true);
    table.setBigUint64(at + 8, top, true);
  }
}

function expand(packed) {
  if (packed[0] !== PROPERTIES) throw new Error("the program is not in the expected form");
  // The range and the code are unsigned, and are kept in signed 32-bit integers, which are much faster.
  let [read, range, code] = [HEADER + 5, -1, new DataView(packed.buffer, packed.byteOffset).getInt32(HEADER + 1)];
  const below = (a, b) => (a ^ 0x80000000) < (b ^ 0x80000000);

  function refill() {
    if (range >>> 24) return;
    if (read >= packed.length) throw new Error("the program is cut short");
    range <<= 8;
    code = (code << 8) | packed[read++];
  }

  function bit(odds, index) {
    refill();
    const chance = odds[index];
    const bound = Math.imul(range >>> 11, chance);
    if (below(code, bound)) {
      range = bound;
      odds[index] = chance + ((2048 - chance) >> 5);
      return 0;
    }
    range = (range - bound) | 0;
    code = (code - bound) | 0;
    odds[index] = chance - (chance >> 5);
    return 1;
  }

  function evenBit() {
    refill();
    range >>>= 1;
    if (below(code, range)) return 0;
    code = (code - range) | 0;
    return 1;
  }

  function highFirst(odds, base, bits) {
    let node = 1;
    for (let count = 0; count < bits; count++) node = (node << 1) | bit(odds, base + node);
    return node - (1 << bits);
  }

  function lowFirst(odds, base, bits) {
    let value = 0;
    for (let count = 0, node = 1; count < bits; count++) {
      node = (node << 1) | bit(odds, base + node);
      value |= (node & 1) << count;
    }
    return value;
  }

  function matchLength({ tier, short, middle, long }) {
    if (!bit(tier, 0)) return 2 + highFirst(short, 0, 3);
    return bit(tier, 1) ? 18 + highFirst(long, 0, 8) : 10 + highFirst(middle, 0, 3);
  }

  const [slots, nearBits, alignBits] = [model(4 * 64), model(128), model(16)];
  function matchDistance(length) {
    const slot = highFirst(slots, Math.min(length - 2, 3) * 64, 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    let distance = 2 | (slot & 1);
    if (slot < 14) return (distance << bits) + lowFirst(nearBits, (distance << bits) - slot, bits);
    for (let count = 4; count < bits; count++) distance = (distance << 1) | evenBit();
    return ((distance << 4) | lowFirst(alignBits, 0, 4)) >>> 0;
  }

  // After a match, a literal is coded against the byte that would have continued it, for as long as their bits agree.
  const literals = model(8 * 0x300);
  function literal(previous, predicted) {
    const base = (previous >> 5) * 0x300;
    let node = 1;
    for (let shift = 7, agrees = predicted >= 0; shift >= 0; shift--) {
      const guess = (predicted >> shift) & 1;
      node = (node << 1) | bit(literals, base + node + (agrees ? (1 + guess) << 8 : 0));
      agrees &&= (node & 1) === guess;
    }
    return node & 255;
  }

  const [isMatch, isRepeat, isOlder, isThirdOn, isFourth, isLong] = Array.from({ length: 6 }, () => model(12));
  const [newLengths, repeatLengths, recent] = [lengthModel(), lengthModel(), [0, 0, 0, 0]];
  let [out, written, state] = [new Uint8Array(4 * packed.length + 1024), 0, 0];
  for (;;) {
    if (out.length - written < 512) {
      const larger = new Uint8Array(2 * out.length);
      larger.set(out);
      out = larger;
    }
    const afterLiteral = state < FIRST_MATCH_STATE;
    if (!bit(isMatch, state)) {
      out[written] = literal(written ? out[written - 1] : 0, afterLiteral ? -1 : out[written - recent[0] - 1]);
      written++;
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      continue;
    }
    let [length, age, distance] = [1, 3, 0];
    if (bit(isRepeat, state)) {
      age = bit(isOlder, state) && (bit(isThirdOn, state) ? 2 + bit(isFourth, state) : 1);
      distance = recent[age];
      if (age || bit(isLong, state)) length = matchLength(repeatLengths);
      state = afterLiteral ? (length === 1 ? 9 : 8) : 11;
    } else {
      length = matchLength(newLengths);
      distance = matchDistance(length);
      state = afterLiteral ? 7 : 10;
    }
    if (distance === END_MARK) return out.subarray(0, written);
    if (distance >= written) throw new Error("the program is damaged");
    for (; age > 0; age--) recent[age] = recent[age - 1];
    recent[0] = distance;
    for (const end = written + length; written < end; written++) out[written] = out[written - distance - 1];
  }
}
