/* A band around the outside of a mask, whose red is the selection and whose green is the active
 * node. */
in vec2 place;
out vec4 result;

uniform sampler2D mask;
uniform vec2 reach; /* the band's width, in texture coordinates */
uniform vec3 selected_color, active_color; /* sRGB */

vec2 both_ways(vec2 direction) {
    return max(texture(mask, place + direction * reach).rg,
               texture(mask, place - direction * reach).rg);
}

void main() {
    vec2 straight = max(both_ways(vec2(1.0, 0.0)), both_ways(vec2(0.0, 1.0)));
    vec2 slanted = max(both_ways(vec2(0.7071, 0.7071)), both_ways(vec2(0.7071, -0.7071)));
    vec2 band = max(max(straight, slanted) - texture(mask, place).rg, 0.0);
    float cover = max(band.r, band.g);
    result = vec4(mix(selected_color, active_color, band.g / max(cover, 1e-3)), cover);
}
