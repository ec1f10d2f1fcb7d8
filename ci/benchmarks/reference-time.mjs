// Prints the microseconds that reference-js takes for a chunk: the median round over chunks -REACH..REACH-1 squared.
// Usage: node reference-time.mjs TERRAIN SECONDS REACH

const [terrain, seconds, side] = process.argv.slice(2);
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

for (const warm = performance.now() + 1000; performance.now() < warm; ) round(Number(side) >> 1);
const times = [];
for (const end = performance.now() + 1000 * Number(seconds); performance.now() < end; ) times.push(round(Number(side)));
console.log(times.sort((a, b) => a - b)[(times.length - 1) >> 1]);
