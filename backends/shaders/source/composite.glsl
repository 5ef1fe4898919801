/* Averages the canvas, and lays it over a copy of the target in linear light. With IN_PLACE there
 * is no copy, and the device blends. */

#ifdef VERTEX
void main() {
    vec4 span = frame_vec4(ELEMENTS + int(uint(VERTEX_INDEX) / 6u) * 4);
    gl_Position = clip_position(mix(span.xy, span.zw, quad_corner()), 0.0, 1.0);
}

#else
void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy - TARGET_ORIGIN);
    ivec2 low = pixel * int(SUPERSAMPLING);
    ivec2 high = low + int(SUPERSAMPLING) - 1;
    vec4 over = 0.25 * (texelFetch(image0, low, 0) + texelFetch(image0, high, 0) +
                        texelFetch(image0, ivec2(low.x, high.y), 0) +
                        texelFetch(image0, ivec2(high.x, low.y), 0));
    if (over.a <= 0.0) {
        discard;
    }
#ifdef IN_PLACE
    result = vec4(encode(to_light(over.rgb / over.a)), 1.0) * over.a;
#else
    vec4 under = texelFetch(image1, pixel, 0);
    vec4 sum = vec4(to_light(over.rgb), over.a) + vec4(decode(under.rgb), under.a) * (1.0 - over.a);
    result = vec4(encode(sum.rgb), sum.a);
#endif
}
#endif
