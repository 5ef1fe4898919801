#include "support/any_form.h"

#include <stdlib.h>
#include <string.h>

enum {
    POSITION = KIND_COUNT,
    ROTATION,
    SCALE,
    TRS,
    MATRIX,
    CALL_COUNT
};

static bool has_keys(any_form form) {
    return form.call == KEYFRAME || form.call == CURVE;
}

any_form any_next_form(any_form form) {
    const bool in_floats = !form.in_floats && !has_keys(form);
    return (any_form){form.call + !in_floats, in_floats};
}

bool any_is_form(any_form form) {
    return form.call < CALL_COUNT;
}

bool any_stays_in_place(any_form form) {
    return form.call == ROTATION || form.call == SCALE;
}

size_t any_variable_size(any_form form) {
    static const size_t numbers[] = {3, 4, 3, 10, 16};
    const size_t size = form.call < KIND_COUNT ? any_size((any_kind)form.call)
                                               : numbers[form.call - POSITION] * sizeof(double);
    return form.in_floats ? size / 2 : size;
}

static any_variable start_of(any_form form, int variant) {
    const double more = 0.125 * variant;
    const helve_trs trs = {
        {more, 0.25, 0}, helve_quat_from_axis_angle(helve_axis(1), more), {1 + more, 1, 2}};
    any_variable v;
    memset(&v, 0, sizeof v);
    if (form.call == DISC || form.call == FREE_ROTATE || form.call == ROTATION) {
        v.value.turn = trs.rotation;
    } else if (form.call < KIND_COUNT) {
        v.value = any_starts[form.call];
        *(has_keys(form) ? &v.value.curve.keys[0].value : v.doubles) += more;
    } else if (form.call == MATRIX) {
        v.matrix = helve_mat4_from_trs(&trs);
    } else if (form.call == TRS) {
        v.trs = trs;
    } else {
        v.value.point = form.call == SCALE ? trs.scale : trs.translation;
    }
    return v;
}

void *any_new_variable(any_form form, int variant) {
    const any_variable start = start_of(form, variant);
    any_variable narrow = start;
    for (size_t i = 0; form.in_floats && i < 16; i++) {
        narrow.floats[i] = (float)start.doubles[i];
    }
    void *variable = malloc(any_variable_size(form));
    if (!variable) {
        abort();
    }
    return memcpy(variable, &narrow, any_variable_size(form));
}

bool any_same_variable(any_form form, const void *a, const void *b) {
    return has_keys(form) ? any_is_same((any_kind)form.call, a, b)
                          : memcmp(a, b, any_variable_size(form)) == 0;
}

helve_status any_show(helve_context *ctx, any_form form, void *variable, helve_id object) {
    const helve_gizmo_options options = {.object = object};
    float *floats = variable;
    if (form.call == MATRIX) {
        return form.in_floats ? helve_gizmo_matrix_f(ctx, ANY_HANDLE, floats, &options)
                              : helve_gizmo_matrix(ctx, ANY_HANDLE, variable, &options);
    }
    if (form.call == TRS) {
        return form.in_floats
                   ? helve_gizmo_trs_f(ctx, ANY_HANDLE, floats, floats + 3, floats + 7, &options)
                   : helve_gizmo_trs(ctx, ANY_HANDLE, variable, &options);
    }
    void *value = form.in_floats
                      ? helve_wrap_floats(ctx, floats, any_variable_size(form) / sizeof(float))
                      : variable;
    const helve_vec3 at = {0.1, 0.2, 0};
    switch (form.call) {
    case POSITION:
        return helve_gizmo_position(ctx, ANY_HANDLE, helve_quat_identity(), value, &options);
    case ROTATION:
        return helve_gizmo_rotation(ctx, ANY_HANDLE, at, value, &options);
    case SCALE:
        return helve_gizmo_scale(ctx, ANY_HANDLE, at, helve_quat_identity(), value, &options);
    default:
        return any_handle(ctx, (any_kind)form.call, at, helve_v3(0.3, 2, 0), value,
                          &(helve_handle_options){.object = object});
    }
}

helve_result any_put_back(helve_context *ctx, any_form form, const helve_value *value,
                          void *variable) {
    float *floats = variable;
    if (form.call == TRS && form.in_floats) {
        const helve_target target = {
            .translation_f = floats, .rotation_f = floats + 3, .scale_f = floats + 7};
        return helve_store_target(ctx, value, &target);
    }
    return has_keys(form) ? any_store(ctx, (any_kind)form.call, value, variable)
                          : helve_store(ctx, value, variable, any_variable_size(form));
}
