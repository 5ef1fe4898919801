/* A square of the grid's plane, as a strip. */
uniform mat4 clip_from_place;
out vec2 place; /* -1 to 1; the grid has faded out at a length of 1 */

void main() {
    place = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    gl_Position = clip_from_place * vec4(place, 0.0, 1.0);
}
