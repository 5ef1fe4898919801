in vec2 place;
out vec4 result;

/* Lengths are in cells of the finest level. */
uniform float radius;
uniform vec2 phase;       /* of the square's centre, from a crossing of the coarsest level */
uniform vec2 centre;      /* of the square, from the origin */
uniform vec3 strengths;   /* of the three levels, each ten times the last */
uniform float line_width; /* in physical pixels */
uniform vec3 line_color, u_axis_color, v_axis_color; /* sRGB */

vec2 coverage(vec2 distance_px, float width_px) {
    return clamp(0.5 * width_px + 0.5 - distance_px, 0.0, 1.0);
}

/* Lines fade out before they crowd into a moire. */
float level(vec2 at, vec2 per_pixel, float size) {
    vec2 cell_px = size / per_pixel;
    vec2 lines = coverage(abs(fract(at / size + 0.5) - 0.5) * cell_px, line_width);
    return max(lines.x, lines.y) * saturate((min(cell_px.x, cell_px.y) / line_width - 3.0) / 14.0);
}

void main() {
    vec2 offset = place * radius;
    vec2 step_x = dFdx(offset), step_y = dFdy(offset);
    vec2 per_pixel = max(sqrt(step_x * step_x + step_y * step_y), 1e-9);
    vec2 at = offset + phase;
    vec3 levels = strengths * vec3(level(at, per_pixel, 1.0), level(at, per_pixel, 10.0),
                                   level(at, per_pixel, 100.0));
    result = vec4(line_color, max(max(levels.x, levels.y), levels.z));

    vec2 axes = coverage(abs(offset + centre) / per_pixel, 1.3 * line_width);
    result = mix(result, vec4(v_axis_color, 0.8), axes.x);
    result = mix(result, vec4(u_axis_color, 0.8), axes.y);
    float fade = saturate(1.0 - length(place));
    result.a *= fade * fade;
}
