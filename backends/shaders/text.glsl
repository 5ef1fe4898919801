/* Quads of the font atlas, already placed on the canvas. */

AT(0) VARYING vec2 v_texel;
AT(1) flat VARYING vec4 v_color;
AT(2) flat VARYING vec4 v_anchor; /* x, y, depth and hidden opacity */

#ifdef VERTEX
void main() {
    int at = FIRST_ELEMENT + VERTEX_INDEX / 6 * 4;
    vec4 corners = uintBitsToFloat(fetch_frame(at));
    vec4 texels = uintBitsToFloat(fetch_frame(at + 1));
    v_texel = mix(texels.xy, texels.zw, quad_corner());
    v_color = uintBitsToFloat(fetch_frame(at + 2));
    v_anchor = uintBitsToFloat(fetch_frame(at + 3));
    gl_Position = clip_position(mix(corners.xy, corners.zw, quad_corner()), 0.0, 1.0);
}

#else
void main() {
    /* Fonts are drawn for blending in encoded values. In linear light, bright text would look bold
     * and dark text thin; squaring the coverage, or what it leaves, undoes most of that. */
    float coverage = atlas_coverage(v_texel);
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
