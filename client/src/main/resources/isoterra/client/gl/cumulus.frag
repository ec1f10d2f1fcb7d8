// Marches through the slab of clouds, into a picture smaller than the screen.
#include atmosphere.glsl
#include noise.glsl

uniform sampler3D cloudVolume; // CloudVolume.java
uniform vec2 pixelsEach;

out vec4 colour; // premultiplied

#ifdef ULTRA
const float STEP = 20.0;
#else
const float STEP = 44.0;
#endif

// The Henyey-Greenstein phase function, as a factor of even scattering.
float forward(float cosine, float bias) {
    float spread = 1.0 + bias * (bias - 2.0 * cosine);
    return (1.0 - bias * bias) * inversesqrt(spread) / spread;
}

void main() {
    vec3 direction = normalize(unproject(gl_FragCoord.xy * pixelsEach, 0.5));
    vec3 key = sun * cloudsBySun;
    vec3 sides = max(vec3(key.x, key.y, -key.x), 0.0);
    sides /= sides.x + sides.y + sides.z;
    float cosine = dot(direction, key);
    vec3 lit = cloudLight * (0.72 + 0.2 * forward(cosine, 0.45));
    vec3 lining = cloudLight * 0.16 * forward(cosine, 0.8);

    // Steps are a fixed part of the slab's depth, so that no seam shows where their number would change. A flat ray
    // therefore takes long ones, and stops short of the top, where nearer clouds hide it anyway.
    float rise = max(direction.y, 0.01);
    float stride = STEP * inversesqrt(rise);
    float range = cloudBase / rise + stride * fract(dot(floor(gl_FragCoord.xy), vec2(0.5, 0.25)) + 0.125);
    float end = direction.y > 0.025 ? (cloudBase + CLOUD_DEPTH) / rise : 0.0;
    vec3 sum = vec3(0.0);
    float clear = 1.0;
    for (; range < end && clear > 0.02; range += stride) {
        vec2 place = cloudOrigin + direction.xz * range / CLOUD_PERIOD;
        float height = (rise * range - cloudBase) / CLOUD_DEPTH;
        vec4 texel = textureLod(cloudVolume, vec3(place, height * 0.9375 + 0.03125), 0.0);
#ifdef ULTRA
        texel.a += 0.11 * (textureLod(noiseMap, place * 7.0 + height * 0.23, 0.0).r - 0.5);
#endif
        float density = smoothstep(0.46, 0.66, texel.a);
        float taken = clear - clear / (1.0 + density * stride * (0.022 + density * stride * 0.0003));
        float reached = dot(texel.rgb, sides);
        vec3 ambient = mix(0.6 * lightAbove + 0.5 * lightBelow, 1.25 * lightAbove, 0.5 * (height + texel.g));
        sum += taken * (ambient + reached * (lit + lining * reached * reached));
        clear -= taken;
    }
    colour = vec4(sum, 1.0 - clear) / max(1.0 - clear, 0.98);
}
