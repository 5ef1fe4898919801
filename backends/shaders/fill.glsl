/* Triangles, loose or in meshes. VARIANT is 1 where they have a texture. */

AT(0) VARYING vec4 v_color;
AT(1) VARYING vec3 v_normal; /* zero if unlit */
AT(2) VARYING vec3 v_to_eye;
AT(3) VARYING vec3 v_surface; /* texture coordinates and depth */
AT(4) flat VARYING vec2 v_paint; /* hidden opacity and order */

#ifdef VERTEX
vec3 unpack_normal(uint bits) {
    return vec3(uvec3(bits, bits >> 10u, bits >> 20u) & 1023u) - 512.0;
}

/* Normals go through the cofactors, which exist for a collapsed transform too. */
vec3 turn_normal(mat3 axes, vec3 normal) {
    vec3 sizes = abs(axes[0]) + abs(axes[1]) + abs(axes[2]);
    mat3 m = axes / max(sizes.x + sizes.y + sizes.z, 1e-30);
    vec3 turned = mat3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1])) * normal;
    return turned / max(length(turned), 1e-18);
}

void main() {
    instance copy = fetch_instance();
    bool is_loose = copy.paint == OWN_PAINT;
    int at = FIRST_ELEMENT + VERTEX_INDEX * (is_loose ? 3 : 1);
    uvec4 corner = fetch_geometry(at);
    uvec4 tint = fetch_geometry(is_loose ? at + 1 : at);
    uvec4 rest = fetch_geometry(is_loose ? at + 2 : at);
    paint look = fetch_paint(is_loose ? rest.z : copy.paint);
    vec4 p = to_canvas(copy, corner.xyz);

    v_color = is_loose ? look.color * uintBitsToFloat(tint) : look.color;
    v_normal = (look.flags & PAINT_LIT) != 0u ? turn_normal(copy.axes, unpack_normal(corner.w))
                                              : vec3(0.0);
    v_to_eye = IS_PERSPECTIVE ? -(copy.origin + copy.axes * uintBitsToFloat(corner.xyz)) : BACKWARD;
    v_surface = vec3(is_loose ? uintBitsToFloat(rest.xy) : vec2(0.0), p.z);
    v_paint = vec2(look.hidden_opacity, is_loose ? uintBitsToFloat(rest.w) : copy.order);
    /* Every API clips where z exceeds w, which makes a constant z the near plane. */
    vec4 position = clip_position(p.xy, IS_PERSPECTIVE ? NEAR_DEPTH : 0.0, p.w);
    bool is_culled = !is_loose && (look.color.a > 0.9995) != (PASS == PASS_SOLID);
    gl_Position = is_culled ? CULLED : position;
}

#else
/* As helve_layer_camera defines it. Turning the normal around changes nothing. */
float shade() {
    float size = length(v_normal);
    vec3 normal = v_normal / max(size, 1e-6);
    float facing = dot(normal, normalize(v_to_eye));
    float lit = 0.38 + 0.62 * abs(facing) + 0.3 * facing * dot(normal, LIGHT_SIDE);
    return size > 1e-6 ? min(lit, 1.0) : 1.0;
}

void main() {
    float depth = v_surface.z;
    float pixel_size = PIXEL_SIZE * (IS_PERSPECTIVE ? depth : 1.0);
    float slope = min(length(vec2(dFdx(depth), dFdy(depth))) * SAMPLES_PER_PX / pixel_size,
                      STEEPEST_SLOPE);
    vec4 color = VARIANT == 1 ? v_color * texture(picture, v_surface.xy) : v_color;
    if (!belongs_to_pass(color.a) || depth < NEAR_DEPTH) {
        discard;
    }
    /* The host sampled its depth up to a pixel away from here. */
    if (BUFFER_SIGN != 0.0 &&
        !is_before(pulled(depth, 1.0 + slope), scene_depth(to_target(gl_FragCoord.xy)))) {
        color.a *= v_paint.x;
    }
    result = vec4(color.rgb * shade(), 1.0) * color.a;
    /* Of fills in one plane, the translucent are in front, and then those submitted later. */
    float precedence_px = (PASS == PASS_BLEND ? 0.15 : 0.0) + 0.1 * v_paint.y;
    gl_FragDepth = pulled(depth, precedence_px - slope * PUSH_PX) * OWN_DEPTH_SCALE;
}
#endif
