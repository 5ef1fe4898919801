#include "math/options.h"

#include <helve/output.h>

#include <float.h>

static bool fits_floats(const helve_mat4 *matrix) {
    for (int i = 0; i < 16; i++) {
        if (!(fabs(matrix->m[i]) <= FLT_MAX)) {
            return false;
        }
    }
    return true;
}

static helve_vec3 row_of(const helve_mat4 *matrix, int row) {
    return helve_v3(matrix->m[row], matrix->m[4 + row], matrix->m[8 + row]);
}

helve_result helve_draw_data_for_eye(const helve_draw_data *data, const helve_mat4 *view,
                                     const helve_mat4 *projection, helve_rect viewport_px,
                                     helve_draw_data *eye) {
    if (!data || !view || !projection || !eye || !HV_AGREES(data) || !HV_AGREES(eye) ||
        viewport_px.width <= 0 || viewport_px.height <= 0) {
        return HELVE_ERROR_INVALID_ARGUMENT;
    }
    const helve_mat4 relative = helve_mat4_from_columns(
        helve_mat4_column(view, 0), helve_mat4_column(view, 1), helve_mat4_column(view, 2),
        helve_transform_point(view, data->origin));
    const helve_mat4 clip = helve_mat4_multiply(projection, &relative);
    if (!fits_floats(&clip) ||
        !isfinite(viewport_px.x + viewport_px.y + viewport_px.width + viewport_px.height)) {
        return HELVE_ERROR_NOT_FINITE;
    }
    const bool orthographic = helve_is_zero(row_of(&clip, 3));
    const int depth_row = orthographic ? 2 : 3;
    const double length = helve_length(row_of(&clip, depth_row));
    if (!(length > 0)) {
        return HELVE_ERROR_SINGULAR;
    }
    const double clip_scale = orthographic ? 1 : 1 / length;
    const double depth_scale = (orthographic && data->reversed_depth ? -1 : 1) / length;

    *eye = *data;
    eye->viewport_px = viewport_px;
    eye->orthographic = orthographic;
    for (int layer = HELVE_LAYER_WORLD; layer <= HELVE_LAYER_FOREGROUND; layer++) {
        helve_draw_list *list = &eye->layers[layer];
        for (int i = 0; i < 16; i++) {
            const double sign = data->flip_y && i % 4 == 1 ? -1 : 1;
            list->clip_from_position[i] = (float)(clip.m[i] * clip_scale * sign);
        }
        for (int i = 0; i < 4; i++) {
            list->depth_from_position[i] = (float)(clip.m[4 * i + depth_row] * depth_scale);
        }
    }
    return HELVE_OK;
}
