#include frame.glsl
#include light.glsl
#include fluid.glsl

out vec4 colour;

void main() {
    vec2 place = placeOnFace();
    float slow = drifting(place, vec2(16.0), vec2(0.03125, 0.046875) + 0.25 * flow).r;
    float fast = drifting(place, vec2(8.0), vec2(-0.0625, 0.03125) + 0.25 * flow).g;
    // Veins of melt between plates of crust, in a few steps of heat like the ramps of the tiles.
    float heat = floor((1.0 - min(abs(0.65 * slow + 0.35 * fast - 0.5) * 4.6, 1.0)) * 6.0) / 5.0;
    vec3 melt = mix(vec3(0.68, 0.15, 0.04), vec3(1.0, 0.46, 0.06), heat);
    melt += vec3(0.0, 0.36, 0.22) * heat * heat * heat * heat;
    colour = vec4(fogged(melt, offset, shades.x), 1.0);
}
