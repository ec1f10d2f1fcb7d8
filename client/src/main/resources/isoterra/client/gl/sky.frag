#include frame.glsl
#include light.glsl

out vec4 colour;

float speck(ivec3 cell) {
    uvec3 bits = uvec3(cell);
    uint hash = bits.x * 0x9E3779B1u + bits.y * 0x85EBCA77u + bits.z * 0xC2B2AE3Du;
    hash = (hash ^ hash >> 15) * 0x2C1B3C6Du;
    hash = (hash ^ hash >> 12) * 0x297A2D39u;
    return float(hash >> 8) / 16777216.0;
}

// At most one star in each cell of a grid on the faces of a cube.
vec3 stars(vec3 direction) {
    vec3 size = abs(direction);
    vec3 grid = direction / max(size.x, max(size.y, size.z)) * 60.0 + 0.5;
    ivec3 cell = ivec3(floor(grid));
    float chance = speck(cell);
    if (chance > 0.075) return vec3(0.0);
    float magnitude = chance / 0.075;
    vec3 jitter = vec3(speck(cell + 200), speck(cell + 400), speck(cell + 600)) - 0.5;
    float miss = length(normalize(vec3(cell) + 0.5 * jitter) - direction);
    float radius = max(0.0011 + 0.0013 * magnitude * magnitude, 1.3 / viewport.y);
    float twinkle = 0.85 + 0.15 * sin(seconds * 2.4544 + 900.0 * chance);
    vec3 hue = mix(vec3(0.7, 0.8, 1.0), vec3(1.0, 0.92, 0.8), jitter.x + 0.5);
    return hue * twinkle * (0.35 + 0.75 * magnitude * magnitude) * (1.0 - smoothstep(0.4 * radius, radius, miss));
}

void main() {
    vec3 direction = normalize(unproject(gl_FragCoord.xy, 0.5));
    vec3 sky = skyColour(direction);

    // The heavens turn with the sun, which is at +z in these coordinates.
    vec3 east = normalize(vec3(-sun.y, sun.x, 0.0));
    vec3 heavens = vec3(dot(direction, east), dot(direction, cross(sun, east)), dot(direction, sun));
    vec2 disc = heavens.xy / max(abs(heavens.z), 1e-3);
    float square = max(abs(disc.x), abs(disc.y));
    float risen = smoothstep(-0.01, 0.035, direction.y) * skyOn;

    if (night > 0.0) sky += stars(heavens) * night * smoothstep(0.02, 0.25, direction.y) * skyOn;
    if (heavens.z > 0.0) {
        float halo = 0.36 * exp(-16.0 * max(0.5 * (square + length(disc)) - 0.05, 0.0));
        vec3 core = mix(vec3(1.0, 1.0, 0.94), vec3(1.0, 0.98, 0.82), dusk);
        sky += glowColour * halo * risen;
        sky = mix(sky, core, (0.55 * step(square, 0.046) + 0.45 * step(square, 0.058)) * risen);
    } else {
        ivec2 texel = ivec2(floor(disc / 0.011));
        float seas = speck(ivec3(texel + 9 >> 1, 5)) + 0.4 * speck(ivec3(texel, 2));
        vec3 moon = seas < 0.5 ? vec3(0.66, 0.71, 0.83) : seas < 0.75 ? vec3(0.81, 0.85, 0.92) : vec3(0.93, 0.95, 0.98);
        sky += vec3(0.16, 0.2, 0.3) * exp(-11.0 * length(disc)) * night * risen;
        sky = mix(sky, moon, step(square, 0.044) * risen * (0.4 + 0.6 * night));
    }
    colour = vec4(sky, 1.0);
}
