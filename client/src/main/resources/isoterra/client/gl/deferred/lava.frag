#include frame.glsl
#include fluid.glsl
#include deferred/surface_out.glsl

void main() {
    writeSurface(Surface(linear(lavaColour()), BLOCK, NO_FACE, normal, 0.24, shades.x, 0.0, 0.0, waterDepthAt(offset)), offset);
}
