/* A band around the outside of a mask, and along the borders within it. The mask's red is the
 * selection, its green the active node, and its blue tells the selected nodes apart. */
in vec2 place;
out vec4 result;

uniform sampler2D mask;
uniform vec2 reach; /* the band's width, in texture coordinates */
uniform vec3 selected_color, active_color; /* sRGB */

vec2 both_ways(vec2 direction) {
    return max(texture(mask, place + direction * reach).rg,
               texture(mask, place - direction * reach).rg);
}

/* As both_ways, where two selected nodes meet. The band lies half on each. */
vec2 border(vec2 direction) {
    vec3 one = texture(mask, place + 0.5 * direction * reach).rgb;
    vec3 other = texture(mask, place - 0.5 * direction * reach).rgb;
    float cover = step(0.999, min(one.r, other.r)) * saturate(abs(one.b - other.b) * 64.0);
    return vec2(cover, cover * max(one.g, other.g));
}

void main() {
    vec2 straight = max(both_ways(vec2(1.0, 0.0)), both_ways(vec2(0.0, 1.0)));
    vec2 slanted = max(both_ways(vec2(0.7071, 0.7071)), both_ways(vec2(0.7071, -0.7071)));
    vec2 band = max(max(straight, slanted) - texture(mask, place).rg, 0.0);
    band = max(band, max(border(vec2(1.0, 0.0)), border(vec2(0.0, 1.0))));
    float cover = max(band.r, band.g);
    result = vec4(mix(selected_color, active_color, band.g / max(cover, 1e-3)), cover);
}
