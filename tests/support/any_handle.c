#include "support/any_handle.h"

#include <string.h>

/* Those that are left out start at zero. */
const any_value any_starts[KIND_COUNT] = {
    [DISC].turn.w = 1,
    [FREE_ROTATE].turn.w = 1,
    [SCALE_SLIDER].number = -1,
    [RADIUS].number = 1,
    [ARC].arc = {360, 1},
    [CONE].cone = {0, 89.9, 2},
    [BOX].box.size = {1, 0, 2},
    [SPHERE].sphere.radius = 1,
    [CAPSULE].capsule = {.radius = 0.5, .height = 1},
    [RECTANGLE].rectangle.size = {2, 0},
    [JOINT].joint = {{-180, 0, -40}, {180, 0, 30}},
    [DIAL].number = -360,
    [DIRECTION].point = {0, 0, 2},
    [RULER].ruler.to = {0, 1, 0},
    [PROTRACTOR].protractor = {.from = {1, 0, 0}, .to = {-1, 0, 0}},
    [KEYFRAME].curve.count = 1,
    [CURVE].curve = {3, {{0, 0.2, 0, 0, 1, 1}, {0.4, 1, 0, 0, 2, 2}, {1, 0, 0, 0, 0, 0}}}};

#define UP_TO(high)                                                                                \
    { HELVE_END_BOTH, 0, high }

const helve_limits any_limits[KIND_COUNT] = {
    [SLIDER].distance = UP_TO(0.5),
    [DISTANCE].distance = UP_TO(0.5),
    [PLANE].position = {.x = UP_TO(0.5), .y = UP_TO(1.5)},
    [FREE_MOVE].position = {.x = UP_TO(0.5), .y = UP_TO(0)},
    [MOVE_2D].position = {.x = UP_TO(0.5), .y = UP_TO(1.5)},
    [DISC].angle_deg = UP_TO(0.5),
    [FREE_ROTATE].angle_deg = UP_TO(0.5),
    [SCALE_SLIDER].magnitude = UP_TO(0.5),
    [SCALE_VALUE].magnitude = UP_TO(0.5),
    [RADIUS].radius = UP_TO(0.5),
    [ARC] = {.angle_deg = UP_TO(0.5), .radius = UP_TO(1.5)},
    [CONE] = {.inner_deg = UP_TO(0.5), .outer_deg = UP_TO(1.5)},
    [BOX].size = {.x = UP_TO(0.5), .y = UP_TO(1.5)},
    [SPHERE].radius = UP_TO(0.5),
    [CAPSULE] = {.radius = UP_TO(0.5), .height = UP_TO(1.5)},
    [RECTANGLE].size = {.x = UP_TO(0.5), .y = UP_TO(1.5)},
    [JOINT].turn_deg = {.x = UP_TO(0.5), .y = UP_TO(1.5)},
    [DIAL].angle_deg = UP_TO(0.5),
    [COUNT].value = UP_TO(1.5),
    [RULER].position = {.x = UP_TO(0.5), .y = UP_TO(0)},
    [PROTRACTOR].position = {.x = UP_TO(0.5), .z = UP_TO(1.5)},
    [KEYFRAME] = {.time = UP_TO(0.5), .value = UP_TO(1.5)},
    [CURVE] = {.time = UP_TO(0.5), .value = UP_TO(1.5)}};

static helve_status show_keys(helve_context *ctx, any_kind kind, any_keys *k,
                              const helve_handle_options *handle) {
    const helve_keyframe_options options = {.handle = handle};
    return kind == CURVE
               ? helve_curve(ctx, ANY_HANDLE, helve_v3(-1, -1, 0), helve_v2(3, 2), k->keys,
                             &k->count, ANY_CAPACITY, &(helve_curve_options){.keys = &options})
               : helve_keyframe(ctx, ANY_HANDLE, k->keys, NULL, &options);
}

helve_status any_handle(helve_context *ctx, any_kind kind, helve_vec3 at, helve_vec3 axis,
                        void *value, const helve_handle_options *options) {
    const helve_vec3 x = {1, 0, 0};
    switch (kind) {
    case SLIDER:
        return helve_slider(ctx, ANY_HANDLE, axis, value, options);
    case DISTANCE:
        return helve_distance_slider(ctx, ANY_HANDLE, at, axis, value, options);
    case PLANE:
        return helve_plane_slider(ctx, ANY_HANDLE, x, axis, value, options);
    case FREE_MOVE:
        return helve_free_move(ctx, ANY_HANDLE, value, options);
    case MOVE_2D:
        return helve_move_2d(ctx, ANY_HANDLE, at, x, axis, value, options);
    case DISC:
        return helve_disc(ctx, ANY_HANDLE, at, axis, value, options);
    case FREE_ROTATE:
        return helve_free_rotate(ctx, ANY_HANDLE, at, value, options);
    case SCALE_SLIDER:
        return helve_scale_slider(ctx, ANY_HANDLE, at, axis, value, options);
    case SCALE_VALUE:
        return helve_scale_value(ctx, ANY_HANDLE, at, value, options);
    case RADIUS:
        return helve_radius(ctx, ANY_HANDLE, at, value, options);
    case ARC:
        return helve_arc(ctx, ANY_HANDLE, at, axis, x, value, options);
    case CONE:
        return helve_cone(ctx, ANY_HANDLE, at, axis, value, options);
    case BOX:
        return helve_box_bounds(ctx, ANY_HANDLE, value, options);
    case SPHERE:
        return helve_sphere_bounds(ctx, ANY_HANDLE, value, options);
    case CAPSULE:
        return helve_capsule_bounds(ctx, ANY_HANDLE, value, options);
    case RECTANGLE:
        return helve_rectangle(ctx, ANY_HANDLE, value, options);
    case JOINT:
        return helve_joint_limits(ctx, ANY_HANDLE, at, NULL, value, options);
    case DIAL:
        return helve_dial(ctx, ANY_HANDLE, at, axis, x, value, options);
    case DIRECTION:
        return helve_direction(ctx, ANY_HANDLE, at, value, options);
    case COUNT:
        return helve_count_slider(ctx, ANY_HANDLE, at, helve_mul(axis, 0.1), value, options);
    case RULER:
        return helve_ruler(ctx, ANY_HANDLE, value, options);
    case PROTRACTOR:
        return helve_protractor(ctx, ANY_HANDLE, value, options);
    default:
        return show_keys(ctx, kind, value, options);
    }
}

size_t any_size(any_kind kind) {
    static const size_t numbers[KIND_COUNT] = {
        [SLIDER] = 3,    [DISTANCE] = 1,    [PLANE] = 3,        [FREE_MOVE] = 3,   [MOVE_2D] = 2,
        [DISC] = 4,      [FREE_ROTATE] = 4, [SCALE_SLIDER] = 1, [SCALE_VALUE] = 1, [RADIUS] = 1,
        [ARC] = 2,       [CONE] = 3,        [BOX] = 6,          [SPHERE] = 4,      [CAPSULE] = 5,
        [RECTANGLE] = 4, [JOINT] = 6,       [DIAL] = 1,         [DIRECTION] = 3,   [COUNT] = 1,
        [RULER] = 6,     [PROTRACTOR] = 9};
    return kind >= KEYFRAME ? sizeof(any_keys) : numbers[kind] * sizeof(double);
}

helve_result any_store(helve_context *ctx, any_kind kind, const helve_value *stored,
                       any_value *value) {
    return kind >= KEYFRAME
               ? helve_store_keys(ctx, stored, value->curve.keys, &value->curve.count, ANY_CAPACITY)
               : helve_store(ctx, stored, value, any_size(kind));
}

bool any_is_same(any_kind kind, const any_value *a, const any_value *b) {
    const size_t used = offsetof(any_keys, keys) + a->curve.count * sizeof(helve_key);
    return memcmp(a, b, kind >= KEYFRAME ? used : any_size(kind)) == 0;
}
