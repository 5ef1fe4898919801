/* Brings any host's view and projection matrices into the one form of helve_camera. */
#include "math/camera.h"
#include "math/options.h"

/* Clip rows whose unit vectors span less volume than this cannot be inverted usefully. */
#define SINGULAR_VOLUME 1e-12

/* An orthographic camera sees this part of its depth range before its near plane, so that a flat
 * scene that lies exactly in that plane is not behind it. */
#define NEAR_SLACK 1e-9

/* One clip coordinate of a position relative to the eye: dot(along, position) + constant. */
typedef struct clip_row {
    helve_vec3 along;
    double constant;
} clip_row;

enum {
    X,
    Y,
    Z,
    W
};

static void scale_row(clip_row *row, double factor) {
    *row = (clip_row){helve_mul(row->along, factor), row->constant * factor};
}

static void read_rows(const helve_view *view, clip_row rows[4]) {
    const double *m = view->projection.m;
    for (int i = 0; i < 4; i++) {
        const helve_vec3 row = {m[i], m[4 + i], m[8 + i]};
        rows[i].along = helve_v3(helve_dot(row, helve_mat4_column(&view->view, 0)),
                                 helve_dot(row, helve_mat4_column(&view->view, 1)),
                                 helve_dot(row, helve_mat4_column(&view->view, 2)));
        rows[i].constant = m[12 + i];
    }
    if (view->flip_y) {
        scale_row(&rows[Y], -1);
    }
}

/* Moves the eye to where clip x and y are zero, and in perspective clip w too. That finds the true
 * eye of a projection that holds a translation, as some stereo and all 2D projections do. */
static bool centre_eye(helve_camera *camera, clip_row rows[4]) {
    const helve_vec3 a = rows[X].along;
    const helve_vec3 b = rows[Y].along;
    const double volume = helve_dot(helve_cross(a, b), camera->forward);
    if (!(fabs(volume) > SINGULAR_VOLUME * helve_length(a) * helve_length(b))) {
        return false;
    }
    helve_vec3 shift = helve_mul(helve_cross(b, camera->forward), -rows[X].constant / volume);
    shift = helve_add_scaled(shift, helve_cross(camera->forward, a), -rows[Y].constant / volume);
    if (!camera->orthographic) {
        shift = helve_add_scaled(shift, helve_cross(a, b), -rows[W].constant / volume);
        rows[W].constant = 0;
    }
    camera->eye = helve_add(camera->eye, shift);
    rows[X].constant = rows[Y].constant = 0;
    rows[Z].constant += helve_dot(rows[Z].along, shift);
    return true;
}

/* An orthographic projection shows its direction only by the way its depth runs. */
static bool orient_orthographic(const helve_view *view, helve_camera *camera,
                                const clip_row rows[4]) {
    camera->forward = helve_normalize(helve_cross(rows[X].along, rows[Y].along));
    const double slope = helve_dot(rows[Z].along, camera->forward);
    if ((slope < 0) != view->reversed_depth) {
        camera->forward = helve_mul(camera->forward, -1);
    }
    return slope != 0;
}

static double orthographic_min_depth(const helve_view *view, const helve_camera *camera,
                                     clip_row z) {
    const double slope = helve_dot(z.along, camera->forward);
    const double near_clip = view->reversed_depth ? 1 : view->depth_zero_to_one ? 0 : -1;
    return fmin(0, (near_clip - z.constant) / slope) - NEAR_SLACK / fabs(slope);
}

/* Derives the rest from `forward`, `to_x` and `to_y`. */
static void complete(helve_camera *camera) {
    const helve_vec3 across_y = helve_cross(camera->to_y, camera->forward);
    const double volume = helve_dot(camera->to_x, across_y);
    camera->per_x = helve_mul(across_y, 1 / volume);
    camera->per_y = helve_mul(helve_cross(camera->forward, camera->to_x), 1 / volume);
    camera->pixel_size = helve_length(camera->per_y);
    camera->right = helve_normalize(camera->per_x);
    camera->up = helve_normalize(helve_mul(camera->to_y, -1));
}

static void map_to_pixels(helve_camera *camera, const clip_row rows[4]) {
    const helve_rect box = camera->viewport_px;
    const double off_x = helve_dot(rows[X].along, camera->forward);
    const double off_y = helve_dot(rows[Y].along, camera->forward);
    camera->to_x =
        helve_mul(helve_add_scaled(rows[X].along, camera->forward, -off_x), box.width / 2);
    camera->to_y =
        helve_mul(helve_add_scaled(rows[Y].along, camera->forward, -off_y), -box.height / 2);
    camera->centre_px = helve_v2(box.x + box.width / 2, box.y + box.height / 2);
    if (!camera->orthographic) {
        camera->centre_px.x += off_x * box.width / 2;
        camera->centre_px.y -= off_y * box.height / 2;
    }
    complete(camera);
}

static bool analyse_projection(const helve_view *view, helve_camera *camera, helve_mat4 *clip) {
    clip_row rows[4];
    read_rows(view, rows);
    camera->orthographic = helve_is_zero(rows[W].along);
    const double unit = camera->orthographic ? rows[W].constant : helve_length(rows[W].along);
    for (int i = 0; i < 4; i++) {
        scale_row(&rows[i], 1 / unit);
    }
    camera->forward = rows[W].along;
    if ((camera->orthographic && !orient_orthographic(view, camera, rows)) ||
        !centre_eye(camera, rows)) {
        return false;
    }
    if (camera->orthographic) {
        camera->min_depth = orthographic_min_depth(view, camera, rows[Z]);
    } else if (rows[Z].constant == 0) {
        return false;
    }
    map_to_pixels(camera, rows);
    for (int i = 0; i < 4; i++) {
        clip->m[i] = rows[i].along.x;
        clip->m[4 + i] = rows[i].along.y;
        clip->m[8 + i] = rows[i].along.z;
        clip->m[12 + i] = rows[i].constant;
    }
    bool fits_floats = true;
    for (int i = 0; i < 16; i++) {
        fits_floats = fits_floats && isfinite((float)clip->m[i]);
    }
    return fits_floats && helve_is_finite(camera->eye) && isfinite(camera->min_depth) &&
           !helve_is_zero(camera->right) && !helve_is_zero(camera->up) &&
           isfinite(camera->pixel_size) && camera->pixel_size > 0;
}

/* A perspective matrix has its 1 or -1 in the last row, and its depth term in the last column. An
 * orthographic one has its translation in the last column, and nothing but a 1 in the last row. */
static bool is_transposed(const helve_mat4 *projection) {
    const double *m = projection->m;
    if (m[15] == 1 && m[12] == 0 && m[13] == 0 && m[14] == 0) {
        return m[3] != 0 || m[7] != 0 || m[11] != 0;
    }
    return m[15] == 0 && fabs(m[14]) == 1 && m[3] == 0 && m[7] == 0 && fabs(m[11]) != 1;
}

static helve_result refuse(helve_result code, const char *sentence, const char **message) {
    if (message) {
        *message = sentence;
    }
    return code;
}

helve_result hv_analyse_view(const helve_view *view, helve_camera *camera, helve_mat4 *clip,
                             const char **message) {
    const helve_rect box = view->viewport_px;
    if (!helve_mat4_is_finite(&view->view) || !helve_mat4_is_finite(&view->projection)) {
        return refuse(HELVE_ERROR_NOT_FINITE,
                      "The view or projection matrix holds a number that is not finite.", message);
    }
    if (!isfinite(box.x + box.y + box.width + box.height + view->display_scale)) {
        return refuse(HELVE_ERROR_NOT_FINITE, "The viewport or display scale is not finite.",
                      message);
    }
    if (!((float)box.width >= 1 && (float)box.height >= 1) || view->display_scale < 0) {
        return refuse(HELVE_ERROR_INVALID_ARGUMENT,
                      "The viewport is smaller than a pixel, or the display scale is negative.",
                      message);
    }
    if (!isfinite(view->style_scale) || view->style_scale < 0) {
        return refuse(HELVE_ERROR_INVALID_ARGUMENT, "The style's scale is negative or not finite.",
                      message);
    }
    if (view->view.m[3] != 0 || view->view.m[7] != 0 || view->view.m[11] != 0) {
        return refuse(
            HELVE_ERROR_INVALID_ARGUMENT,
            "The view matrix is not affine; it may be transposed, or swapped with the projection.",
            message);
    }
    if (is_transposed(&view->projection)) {
        return refuse(HELVE_ERROR_INVALID_ARGUMENT,
                      "The projection matrix is transposed: its depth term must be element 14.",
                      message);
    }
    helve_mat4 pose;
    if (!helve_mat4_invert(&view->view, &pose)) {
        return refuse(HELVE_ERROR_SINGULAR, "The view matrix is singular.", message);
    }
    helve_camera result = {.eye = helve_mat4_column(&pose, 3), .viewport_px = box};
    if (!analyse_projection(view, &result, clip)) {
        return refuse(HELVE_ERROR_SINGULAR, "The projection matrix is singular.", message);
    }
    *camera = result;
    return HELVE_OK;
}

helve_result helve_camera_from_view(const helve_view *view, helve_camera *camera,
                                    const char **message) {
    if (!HV_AGREES(view)) {
        return refuse(HELVE_ERROR_INVALID_ARGUMENT, HV_WRONG_SIZE(helve_view), message);
    }
    helve_mat4 clip;
    return hv_analyse_view(HV_OR_DEFAULTS(helve_view, view), camera, &clip, message);
}

helve_camera hv_screen_camera(helve_rect viewport_px, helve_mat4 *clip) {
    *clip = helve_mat4_from_columns(helve_v3(2 / viewport_px.width, 0, 0),
                                    helve_v3(0, -2 / viewport_px.height, 0), helve_v3(0, 0, 0),
                                    helve_v3(-1, 1, 0));
    helve_camera camera = {.forward = {0, 0, 1},
                           .viewport_px = viewport_px,
                           .centre_px = {viewport_px.x, viewport_px.y},
                           .to_x = {1, 0, 0},
                           .to_y = {0, 1, 0},
                           .min_depth = -1e30, /* nothing that can be drawn is behind it */
                           .orthographic = true};
    complete(&camera);
    return camera;
}

helve_camera hv_ray_camera(helve_ray ray, helve_vec3 up, helve_vec3 right, double pixel_size) {
    helve_camera camera = {.eye = ray.origin, .forward = helve_normalize(ray.direction)};
    /* The shortest turn of the view's own axes keeps their handedness, whichever it is. */
    helve_vec3 facing = helve_cross(up, right);
    facing = helve_mul(facing, helve_dot(facing, camera.forward) < 0 ? -1 : 1);
    const helve_quat turn = helve_quat_between(facing, camera.forward);
    camera.to_x = helve_mul(helve_rotate(turn, right), 1 / pixel_size);
    camera.to_y = helve_mul(helve_rotate(turn, up), -1 / pixel_size);
    complete(&camera);
    return camera;
}
