#include frame.glsl
#include light.glsl

uniform vec4 field;

in vec3 offset;
in float height;
flat in vec3 normal;

out vec4 colour; // premultiplied

void main() {
    vec3 direction = normalize(offset);
    float toward = 0.5 + 0.5 * dot(direction, sun);
    float shade = normal.y < 0.0 ? 0.0 : 0.35 + 0.55 * height + 0.1 * abs(normal.z);
    vec3 cloud = daylight * mix(vec3(0.96, 0.99, 1.03), vec3(1.08), shade) * (1.0 - 0.25 * night);
    // A low sun lights them from the side and from beneath.
    float caught = 0.18 + 0.55 * toward * toward + 0.35 * dot(normal, sun);
    cloud = mix(cloud, glowColour * vec3(1.0, 1.08, 1.3) + 0.08, clamp(dusk * caught, 0.0, 1.0));
    float alpha = 0.88 * (1.0 - smoothstep(0.22 * field.w, 0.48 * field.w, length(offset.xz)));
    colour = vec4(cloud * alpha, alpha);
}
