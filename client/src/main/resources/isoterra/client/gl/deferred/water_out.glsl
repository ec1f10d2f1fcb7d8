// Writes a face of water to its geometry buffers. WaterBuffers.java draws their layout.
#include deferred/material.glsl
#include deferred/water.glsl

layout(location = 0) out vec4 albedoOut;
layout(location = 1) out vec4 normalOut;
layout(location = 2) out vec4 lightOut;

void writeWater(vec3 normal, float depth, float foam, int type, vec2 shades, float roughness, bool fromInside) {
    albedoOut = vec4(sqrt(mix(WATER_ALBEDO, vec3(0.5, 0.68, 0.78), foam)), float(type << 3) / 255.0);
    normalOut = vec4(normal, depth);
    lightOut = vec4(shades, roughness, fromInside ? 1.0 : 0.0);
}
