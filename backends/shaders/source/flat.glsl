/* Flattened triangles, drawn straight into the target. ELEMENTS are their indices. */

AT(0) VARYING vec4 v_color;
AT(1) VARYING vec3 v_surface; /* texture coordinates and the value for the depth buffer */

#ifdef VERTEX
void main() {
    int at = VERTICES + int(frame_word(ELEMENTS + VERTEX_INDEX)) * 11;
    vec4 place = frame_vec4(at);
    vec2 depth = uintBitsToFloat(uvec2(frame_word(at + 9), frame_word(at + 10)));
    v_color = frame_vec4(at + 5) * vec4(1.0, 1.0, 1.0, PASS == PASS_HIDDEN ? depth.y : 1.0);
    v_surface = vec3(place.zw, depth.x);
    gl_Position = clip_position(place.xy * CANVAS_FROM_PX.xy + CANVAS_FROM_PX.zw, 0.0, 1.0);
#ifdef MULTIVIEW
    gl_Position = gl_ViewIndex == LAYER ? gl_Position : CULLED;
#endif
}

#else
void main() {
    vec4 color = v_color;
#ifdef TEXTURED
    color *= texture(SAMPLED(image0), v_surface.xy);
#else
    if (ATLAS_SIZE.x > 0.0) {
        color.a *= atlas_coverage(v_surface.xy * ATLAS_SIZE);
    }
#endif
    if (color.a <= 0.0) {
        discard;
    }
    result = vec4(encode(to_light(color.rgb)), 1.0) * color.a;
#ifdef WITH_DEPTH
    gl_FragDepth = clamp(v_surface.z, 0.0, 1.0);
#endif
}
#endif
