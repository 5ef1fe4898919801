/* Pieces of labels, already placed on the canvas: see `piece` in src/plan/text.c. */

AT(0) VARYING vec2 v_texel;
AT(1) flat VARYING vec4 v_color;
AT(2) flat VARYING vec4 v_anchor; /* x, y, depth and hidden opacity */
AT(3) flat VARYING vec4 v_ends;
AT(4) flat VARYING vec2 v_shape; /* the radius, and 1 for a box */

#ifdef VERTEX
void main() {
    int at = ELEMENTS + int(uint(VERTEX_INDEX) / 6u) * 18;
    vec4 corners = frame_vec4(at);
    v_ends = frame_vec4(at + 4);
    v_texel = mix(v_ends.xy, v_ends.zw, quad_corner());
    v_color = frame_vec4(at + 8);
    v_anchor = frame_vec4(at + 12);
    v_shape = uintBitsToFloat(uvec2(frame_word(at + 16), frame_word(at + 17)));
    gl_Position = clip_position(mix(corners.xy, corners.zw, quad_corner()), 0.0, 1.0);
}

#else
float built_in_coverage(vec2 p) {
    vec2 in_box = clamp(p, min(v_ends.xy, v_ends.zw), max(v_ends.xy, v_ends.zw));
    float away = v_shape.y > 0.0 ? distance(p, in_box) : distance_to(p, v_ends.xy, v_ends.zw);
    return band_coverage(away, v_shape.x);
}

void main() {
    float coverage = 0.0;
    if (ATLAS_SIZE.x > 0.0) {
        coverage = atlas_coverage(v_texel);
    } else {
        coverage = built_in_coverage(gl_FragCoord.xy);
    }
    /* Fonts are drawn for blending in encoded values. In linear light, bright text would look bold
     * and dark text thin; squaring the coverage, or what it leaves, undoes most of that. */
    float brightness = sqrt(clamp(dot(v_color.rgb, vec3(0.2126, 0.7152, 0.0722)), 0.0, 1.0));
    float alpha = v_color.a * coverage * (1.0 + (1.0 - coverage) * (0.7 - 1.4 * brightness));
    /* A label shows or hides as a whole, and one on a surface shows. */
    if (BUFFER_SIGN != 0.0 &&
        !is_before(pulled(v_anchor.z, STEEPEST_SLOPE), scene_depth(to_target(v_anchor.xy)))) {
        alpha *= v_anchor.w;
    }
    result = vec4(v_color.rgb, 1.0) * alpha;
}
#endif
