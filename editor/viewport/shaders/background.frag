in vec2 place;
out vec4 result;

uniform vec3 bottom_color, top_color; /* sRGB */

void main() {
    result = vec4(mix(bottom_color, top_color, place.y), 1.0);
}
