// What water does to light that passes through it.
#include frame.glsl
#include noise.glsl
#include atmosphere.glsl

const float WATER_INDEX = 1.333;
// For each block travelled. Red goes first.
const vec3 ABSORPTION = vec3(0.24, 0.062, 0.046);
// The share of the light from above that deep water sends back.
const vec3 WATER_ALBEDO = vec3(0.006, 0.058, 0.105);

vec3 transmitted(float blocks) {
    return exp(-ABSORPTION * blocks);
}

// How much brighter or darker the waves make the sun's light at a point that is some depth under them.
float caustics(vec3 offset, float depth) {
    vec3 world = worldPosition(offset);
    vec2 place = world.xz + keyDirection().xz * 0.75 * depth;
    float first = textureLod(noiseMap, (place + vec2(0.25, 0.125) * seconds) / 32.0, 0.0).r;
    float second = textureLod(noiseMap, (place.yx - vec2(0.125, 0.25) * seconds) / 32.0, 0.0).g;
    float net = 1.0 - min(abs(first - second) * 5.5, 1.0);
    float strength = smoothstep(0.0, 1.2, depth) / (1.0 + 0.06 * depth + 0.0006 * dot(offset, offset));
    return (2.2 * net * net * net - 0.5) * strength;
}

// The light that falls on level water.
vec3 lightOnWater(float sky, float sunShare) {
    return skyAmbient(vec3(0.0, 1.0, 0.0)) * sky * sky + keyRadiance() * max(keyDirection().y, 0.0) * sunShare;
}
