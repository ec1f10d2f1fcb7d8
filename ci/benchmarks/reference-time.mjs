// Prints the microseconds that reference-js takes for a chunk: the median round over chunks -32..31 squared.
// Usage: node reference-time.mjs TERRAIN SECONDS

const [terrain, seconds] = process.argv.slice(2);
/** @type {{chunk: (x: number, z: number) => import('../../reference-js/chunk.js').Chunk}} */
const { chunk } = await import(`../../reference-js/${terrain}.js`);

/** @param {number} reach */
function round(reach) {
  let floors = 0;
  const began = performance.now();
  for (let x = -reach; x < reach; x++) {
    for (let z = -reach; z < reach; z++) floors += chunk(x, z).blocks[0] ? 1 : 0;
  }
  return ((performance.now() - began) * 1000) / floors;
}

for (const warm = performance.now() + 1000; performance.now() < warm; ) round(16);
const times = [];
for (const end = performance.now() + 1000 * Number(seconds); performance.now() < end; ) times.push(round(32));
console.log(times.sort((a, b) => a - b)[(times.length - 1) >> 1]);
