// size.js MODULE fails if the WebAssembly module is more than a player should have to download.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const most = 250_000;
const { length } = gzipSync(readFileSync(process.argv[2]), { level: 9 });
console.log(`${length} bytes gzipped`);
assert.ok(length <= most, `the module may take at most ${most}`);
