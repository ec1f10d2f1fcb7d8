// The patterns on water and lava, in the same sixteenths of a block as the tiles.
uniform sampler2D noiseMap;

in vec3 offset;
in vec2 shades;
flat in vec3 normal;
flat in vec2 flow;

// Where the fragment is on its face. A fall's pattern is drawn out into streaks.
vec2 placeOnFace() {
    vec3 world = worldPosition(offset);
    return normal.y != 0.0 ? world.xz : vec2(normal.x != 0.0 ? world.z : world.x, world.y);
}

// Noise that repeats every period blocks and moves by drift blocks a second. Both are powers of two or near it, so
// that nothing jumps when the position or the clock wraps.
vec4 drifting(vec2 place, vec2 period, vec2 drift) {
    vec2 snapped = (floor(place * 16.0) + 0.5) / 16.0;
    if (normal.y == 0.0) period *= vec2(0.25, 2.0);
    return textureGrad(noiseMap, (snapped - drift * seconds) / period, dFdx(place) / period, dFdy(place) / period);
}
