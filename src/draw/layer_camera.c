#include "layer_camera.h"

#include "math/ratio.h"

/* A near plane that tilts less than this faces the camera, but for the rounding of floats. */
static const double SQUARE_ON = 1e-4;

/* Far nearer than any handle, and still far from dividing by zero in floats. */
static const double NEAREST_DEPTH = 1e-6;

static helve_vec3 clip_row(const helve_draw_list *list, int row) {
    const float *m = list->clip_from_position;
    return helve_v3(m[row], m[4 + row], m[8 + row]);
}

/* Clip z is `slope` * depth + `intercept`; the depth buffer holds it divided by w. */
static void find_depth_mapping(const helve_draw_data *data, helve_layer layer,
                               helve_layer_camera *camera) {
    const helve_draw_list *list = &data->layers[layer];
    const helve_vec3 forward = vec3_of_floats(list->depth_from_position);
    const double squared = helve_dot(forward, forward);
    const double slope = squared > 0 ? helve_dot(clip_row(list, 2), forward) / squared : 0;
    const double intercept = list->clip_from_position[14] - slope * list->depth_from_position[3];
    const double factor = data->depth_zero_to_one ? 1 : 0.5;
    camera->buffer_offset = (camera->perspective ? slope : intercept) * factor + (1 - factor);
    camera->buffer_scale = (camera->perspective ? intercept : slope) * factor;
    camera->near_depth = camera->perspective ? NEAREST_DEPTH : -INFINITY;
    /* An oblique near plane has no one depth, and any would cut off what the host shows. */
    const helve_vec3 aslant = helve_add_scaled(clip_row(list, 2), forward, -slope);
    if (layer == HELVE_LAYER_WORLD && helve_length(aslant) <= SQUARE_ON * fabs(slope)) {
        const double term =
            hv_ratio(data->reversed_depth - camera->buffer_offset, camera->buffer_scale, -INFINITY);
        const double host_near = camera->perspective ? hv_ratio(1, term, 0) : term;
        if (host_near > camera->near_depth) {
            camera->near_depth = host_near;
        }
    }
}

helve_layer_camera helve_draw_data_get_camera(const helve_draw_data *data, helve_layer layer) {
    const helve_draw_list *list = &data->layers[layer];
    const helve_rect view = data->viewport_px;
    helve_layer_camera camera = {.viewport_px = view,
                                 .perspective = !helve_is_zero(clip_row(list, 3))};
    for (size_t column = 0; column < 4; column++) {
        const float *clip = list->clip_from_position + 4 * column;
        double *screen = camera.screen_from_position.m + 4 * column;
        screen[0] = ((double)clip[3] + clip[0]) * view.width / 2 + clip[3] * view.x;
        screen[1] = ((double)clip[3] - clip[1]) * view.height / 2 + clip[3] * view.y;
        screen[2] = list->depth_from_position[column];
        screen[3] = clip[3];
    }
    camera.backward = helve_normalize(helve_mul(vec3_of_floats(list->depth_from_position), -1));
    /* The cross product leaves out the skew of an off-centre frustum. */
    const double pixels =
        helve_length(helve_cross(clip_row(list, 1), camera.backward)) * view.height / 2;
    camera.pixel_size = pixels > 0 ? 1 / pixels : 1;
    /* Above the camera and to its left, so that no two faces of a cube look alike. */
    camera.light_side = helve_normalize(helve_add_scaled(helve_normalize(clip_row(list, 1)),
                                                         helve_normalize(clip_row(list, 0)), -0.6));
    find_depth_mapping(data, layer, &camera);
    return camera;
}

/* Liang and Barsky, "A new concept and method for line clipping", 1984. */
static bool clip_segment(const helve_layer_camera *camera, screen_point *from, screen_point *to,
                         double margin_px) {
    const screen_point a = *from;
    const screen_point b = *to;
    double at_a[CLIP_PLANE_COUNT];
    double at_b[CLIP_PLANE_COUNT];
    const unsigned outside_a = clip_distances(camera, a, margin_px, at_a);
    const unsigned outside_b = clip_distances(camera, b, margin_px, at_b);
    if (outside_a & outside_b) {
        return false;
    }
    double cut_a = 0;
    double cut_b = 0;
    for (int i = 0; i < CLIP_PLANE_COUNT; i++) {
        if (at_a[i] < 0) {
            cut_a = fmax(cut_a, at_a[i] / (at_a[i] - at_b[i]));
        } else if (at_b[i] < 0) {
            cut_b = fmax(cut_b, at_b[i] / (at_b[i] - at_a[i]));
        }
    }
    *from = lerp_screen(a, b, cut_a);
    *to = lerp_screen(b, a, cut_b);
    return cut_a + cut_b <= 1;
}

bool helve_layer_camera_project_segment(const helve_layer_camera *camera, helve_vec3 from,
                                        helve_vec3 to, double margin_px, helve_vec3 *ends) {
    screen_point a = to_screen(camera, from);
    screen_point b = to_screen(camera, to);
    if (!(is_in_view(camera, a) && is_in_view(camera, b)) &&
        !clip_segment(camera, &a, &b, margin_px)) {
        return false;
    }
    ends[0] = divide_screen(camera, a);
    ends[1] = divide_screen(camera, b);
    return helve_is_finite(helve_add(ends[0], ends[1]));
}

bool helve_layer_camera_place_quad(const helve_layer_camera *camera, double display_scale,
                                   const helve_text_quad *quad, helve_vec3 *corner) {
    const screen_point anchor = to_screen(camera, vec3_of_floats(quad->position));
    if (!(anchor.depth >= camera->near_depth)) {
        return false;
    }
    const helve_vec3 at = divide_screen(camera, anchor);
    *corner = helve_v3(floor(at.x * display_scale + 0.5) + quad->x,
                       floor(at.y * display_scale + 0.5) + quad->y, at.z);
    const helve_rect view = camera->viewport_px;
    return corner->x + quad->width > view.x * display_scale &&
           corner->y + quad->height > view.y * display_scale &&
           corner->x < (view.x + view.width) * display_scale &&
           corner->y < (view.y + view.height) * display_scale;
}
