#include deferred/viewpoint.glsl

void project(vec4 position) {
    gl_Position = projection * position;
#ifdef FORWARD
    gl_ClipDistance[0] = dot(plane, position);
#endif
}
