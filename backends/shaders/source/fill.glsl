/* Triangles. ELEMENTS are a mesh's indices, or the first vertex of each loose triangle. */

AT(0) VARYING vec4 v_color;
AT(1) VARYING vec3 v_normal; /* zero if unlit */
AT(2) VARYING vec3 v_to_eye;
AT(3) VARYING vec3 v_surface; /* texture coordinates and depth */
AT(4) flat VARYING vec2 v_paint; /* hidden opacity and order */

#ifdef VERTEX
/* Normals go through the cofactors, which exist for a collapsed transform too. */
vec3 turn_normal(mat3 axes, vec3 normal) {
    vec3 sizes = abs(axes[0]) + abs(axes[1]) + abs(axes[2]);
    mat3 m = axes * (1.0 / max(sizes.x + sizes.y + sizes.z, 1e-30));
    vec3 turned = mat3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1])) * normal;
    return turned / max(length(turned), 1e-18);
}

/* Where a corner's vertex record starts. */
int find_vertex(int triangle, int corner) {
    if (SOURCE == SOURCE_LOOSE) {
        return VERTICES + (int(geometry_word(ELEMENTS + triangle)) + corner) * 10;
    }
    return VERTICES + int(geometry_word(ELEMENTS + triangle * 3 + corner)) * 6;
}

vec3 shortened(vec3 v) {
    return v / max(abs(v.x) + abs(v.y) + abs(v.z), 1e-30);
}

vec3 find_normal(int triangle, int at) {
    vec3 normal = vec3(0.0);
    if (SOURCE != SOURCE_LOOSE) {
        normal = geometry_vec3(at + 3);
    }
    if (dot(abs(normal), vec3(1.0)) == 0.0) {
        vec3 first = geometry_vec3(find_vertex(triangle, 0));
        normal = cross(shortened(geometry_vec3(find_vertex(triangle, 1)) - first),
                       shortened(geometry_vec3(find_vertex(triangle, 2)) - first));
    }
    return shortened(normal);
}

void main() {
    int triangle = int(uint(VERTEX_INDEX) / 3u);
    int corner = VERTEX_INDEX - triangle * 3;
    int at = find_vertex(triangle, corner);
    instance copy = fetch_instance();
    vec3 position = geometry_vec3(at);
    vec2 uv = vec2(0.0);
    vec4 tint = vec4(1.0);
    if (SOURCE == SOURCE_LOOSE) { /* they are in the frame's buffer */
        uv = frame_vec3(at + 3).xy;
        tint = frame_vec4(at + 5);
        copy.paint = frame_word(at + 9);
        copy.order = float(geometry_word(ELEMENTS + triangle)) * ORDER_STEP;
    }
    float rest = copy.share * float(ELEMENT_COUNT) - float(triangle);
    if (SOURCE == SOURCE_ROUND) {
        copy.axes = mat3(copy.axes[0], copy.axes[1], vec3(0.0));
        if (corner == 2 && rest < 1.0) {
            position = mix(geometry_vec3(find_vertex(triangle, 1)), position, rest);
        }
    }
    paint look = fetch_paint(copy.paint);
    vec4 p = to_canvas(copy, position);

    v_color = look.color * tint;
    v_normal = vec3(0.0);
    if ((look.flags & PAINT_LIT) != 0u) {
        v_normal = turn_normal(copy.axes, find_normal(triangle, at));
    }
    v_to_eye = IS_PERSPECTIVE ? -(copy.origin + copy.axes * position) : BACKWARD;
    v_surface = vec3(uv, p.z);
    v_paint = vec2(look.hidden_opacity, copy.order);
    /* Every API clips where z exceeds w, which makes a constant z the near plane. */
    vec4 clipped = clip_position(p.xy, IS_PERSPECTIVE ? NEAR_DEPTH : 0.0, p.w);
    bool is_culled = (SOURCE == SOURCE_ROUND && rest <= 0.0) ||
                     (SOURCE != SOURCE_LOOSE && (look.color.a > 0.9995) != (PASS == PASS_SOLID));
    gl_Position = is_culled ? CULLED : clipped;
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
    vec4 color = v_color;
#ifdef TEXTURED
    color *= texture(SAMPLED(image1), v_surface.xy);
#endif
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
