/* Flattened triangles, drawn straight into the target. VARIANT is the curve. */

AT(0) VARYING vec4 v_color;
AT(1) VARYING vec3 v_surface; /* texture coordinates and the value for the depth buffer */

#ifdef VERTEX
void main() {
    int at = FIRST_ELEMENT + VERTEX_INDEX * 3;
    vec4 place = uintBitsToFloat(fetch_frame(at));
    v_color = uintBitsToFloat(fetch_frame(at + 1));
    v_color.a *= PASS == PASS_HIDDEN ? place.w : 1.0;
    v_surface = vec3(uintBitsToFloat(fetch_frame(at + 2).xy), place.z);
    gl_Position = clip_position(place.xy, 0.0, 1.0);
}

#else
void main() {
#ifdef TEXTURED
    vec4 color = v_color * texture(picture, v_surface.xy);
#else
    vec4 color = v_color;
    color.a *= ELEMENT_COUNT > 0.0 ? atlas_coverage(v_surface.xy) : 1.0;
#endif
    if (color.a <= 0.0) {
        discard;
    }
    result = vec4(encode(to_light(color.rgb)), 1.0) * color.a;
    gl_FragDepth = clamp(v_surface.z, 0.0, 1.0);
}
#endif
