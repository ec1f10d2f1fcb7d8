#include frame.glsl
#include light.glsl
#include quad.glsl

out vec3 offset;
out vec2 uv;
out vec3 shades; // sky, glow and occlusion
flat out vec4 sky; // its colour on this face, and the face's factor
flat out ivec3 material; // the look, and the x and z of the quad's first cell

const vec4 OCCLUSION = vec4(1.0, 0.82, 0.62, 0.4);

void main() {
    Vertex vertex = unpackVertex();
    vec3 local = vertex.local;
    bool torch = (vertex.look & 4096) != 0;
    if (torch) local = local * vec3(0.125, 0.625, 0.125) + vec3(0.4375, 0.0, 0.4375);

    uv = vec2(vertex.face < 2 ? local.z : local.x, vertex.normal.y == 0.0 ? 1.0 - local.y : local.z);
    if (vertex.normal.y == 0.0 && vertex.mirrored) uv.x = 1.0 - uv.x;
    if (torch && vertex.normal.y != 0.0) uv.y += vertex.normal.y > 0.0 ? -0.0625 : 0.4375;

    offset = vertex.origin + local - eyeFraction;
    shades = vec3(brightness(vertex.levels), mix(1.0, OCCLUSION[vertex.occlusion], occlusionOn));
    sky = vec4(daylightOn(vertex.normal), faceFactor(vertex.normal));
    material = ivec3(vertex.look, vertex.origin.xz + eyeCell.xz);

    // A merged quad's edge passes its neighbours' corners without sharing them. A hair of overlap closes the pinholes.
    gl_Position = viewProjection * vec4(offset + vertex.outward * (2e-5 * length(offset)), 1.0);
}
