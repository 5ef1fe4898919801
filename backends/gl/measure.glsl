/* Writes the size of the scene's depth as one pixel, since OpenGL ES 3.0 has no query for it. */

#ifdef VERTEX
void main() {
    gl_Position = vec4(quad_corner() * 2.0 - 1.0, 0.0, 1.0);
}

#else
void main() {
    ivec2 size = textureSize(scene, 0).xy;
    result = vec4(size & 255, size >> 8) / 255.0;
}
#endif
