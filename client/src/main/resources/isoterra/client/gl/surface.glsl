// What a block's face is made of, before any light: a deferred pipeline would write this to its buffers.
uniform sampler2DArray tiles;
uniform sampler2D noiseMap;
uniform sampler2D tintMap;

// The colour of plants at a place, as a factor around 1: the climate's, and drifts of dry and of lush growth.
vec3 plantTint(vec2 place) {
    float lush = textureLod(noiseMap, place / 512.0, 0.0).b;
    vec3 climate = textureLod(tintMap, place / 2048.0, 0.0).rgb * (255.0 / 128.0);
    return climate * mix(vec3(1.24, 1.04, 0.86), vec3(0.8, 0.98, 1.08), lush);
}

vec4 blockTexel(vec2 uv, ivec3 material) {
    int look = material.x;
    vec2 at = uv;
    if ((look & 1024) != 0) {
        // Turning each block's tile its own way hides the repeat on wide floors.
        uvec2 cell = uvec2(ivec2(floor(uv)) + material.yz) & 2047u;
        uint hash = cell.x * 0x85EBCA77u + cell.y * 0xC2B2AE3Du;
        hash = (hash ^ hash >> 15) * 0x2C1B3C6Du;
        at = (hash & 0x80000000u) != 0u ? at.yx : at;
        at *= vec2(hash >> 30 & 1u, hash >> 29 & 1u) * 2.0 - 1.0;
    }
    // The geometric mean of the two footprints keeps ground that is seen at a slant sharper than their greater would.
    vec2 dx = dFdx(uv) * 16.0;
    vec2 dy = dFdy(uv) * 16.0;
    float wide = max(dot(dx, dx), dot(dy, dy));
    float area = abs(dx.x * dy.y - dx.y * dy.x);
    return textureLod(tiles, vec3(at, look & 1023), 0.5 * log2(max(area, 0.25 * wide)));
}
