/* Averages the canvas (`picture`) and lays it over a copy of the target (`scene`) in linear light.
 * VARIANT is the curve; with a linear one the device blends, and there is no copy. */

#ifdef VERTEX
void main() {
    vec4 span = uintBitsToFloat(fetch_frame(FIRST_ELEMENT + VERTEX_INDEX / 6));
    gl_Position = clip_position(mix(span.xy, span.zw, quad_corner()), 0.0, 1.0);
}

#else
void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy - TARGET_ORIGIN);
    ivec2 low = pixel * int(SUPERSAMPLING);
    ivec2 high = low + int(SUPERSAMPLING) - 1;
    vec4 over = 0.25 * (texelFetch(picture, low, 0) + texelFetch(picture, high, 0) +
                        texelFetch(picture, ivec2(low.x, high.y), 0) +
                        texelFetch(picture, ivec2(high.x, low.y), 0));
    if (over.a <= 0.0) {
        discard;
    }
    result = vec4(to_light(over.rgb), over.a);
    if (VARIANT != CURVE_LINEAR) {
        vec4 under = texelFetch(scene, pixel, 0);
        result += vec4(decode(under.rgb), under.a) * (1.0 - over.a);
        result.rgb = encode(result.rgb);
    }
}
#endif
