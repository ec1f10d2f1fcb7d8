#include frame.glsl
#include light.glsl
#include surface.glsl

in vec3 offset;
in vec2 uv;
in vec3 shades;
flat in vec4 sky;
flat in ivec3 material;

out vec4 colour;

void main() {
    vec4 texel = blockTexel(uv, material);
#ifdef CUT_OUT
    if (texel.a < 0.5) discard;
    float tinted = 1.0;
#else
    if ((material.x & 3072) == 2048) {
        // Far off, the turf takes over a grass block's side; otherwise every hill is a brown and green moire.
        vec4 turf = textureLod(tiles, vec3(0.5, 0.1, material.x & 1023), 2.0);
        texel = mix(texel, turf, 0.8 * smoothstep(16.0, 90.0, length(offset)));
    }
    float tinted = clamp((texel.a - 0.63) / 0.37, 0.0, 1.0);
#endif
    if ((material.x & 2048) != 0) texel.rgb *= mix(vec3(1.0), plantTint(worldPosition(offset).xz), tinted);

    // The curve draws the shadow back into the corner, where the straight ramp spreads it over the whole face.
    float dark = (1.0 - shades.z) / 0.6;
    float open = 1.0 - 0.6 * mix(dark, dark * (0.35 + dark * (1.75 - 1.1 * dark)), occlusionCurve);
    vec3 light = lightColour(shades.xy, sky.rgb, sky.a) * mix(vec3(0.14, 0.16, 0.22), vec3(1.0), open);
#ifdef CUT_OUT
    if ((material.x & 4096) != 0) light = uv.y < 0.5625 ? vec3(1.1) : max(light, 0.8 * sky.a);
#endif
    colour = vec4(fogged(texel.rgb * light, offset, shades.x), 1.0);
}
