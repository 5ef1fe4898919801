/* Finds where an instance shows. Its centre is projected in doubles, and its axes in floats. */
#include "flatten.h"

/* An instance is placed if it reaches at most this far from its centre on the screen, and if its
 * depth differs from that of its centre by at most that share. */
static const double PLACED_REACH_PX = 2048;
static const double PLACED_RECESSION = 0.4;

static bool is_round_form(helve_mesh_form form) {
    return form != HELVE_MESH_ANY && form != HELVE_MESH_BOX;
}

/* The radius of a ball about the origin that holds the mesh. */
static double mesh_reach(const helve_mesh_record *mesh) {
    if (is_round_form(mesh->form)) {
        return 1;
    }
    double squared = 0;
    for (int i = 0; i < 3; i++) {
        const double farther = hv_max(-mesh->min[i], mesh->max[i]);
        squared += farther * farther;
    }
    return hv_max(sqrt(squared), 1e-15);
}

static inline hv_wide project_axis(const hv_wide columns[3], const float axis[3]) {
    return hv_wide_mix(columns, hv_wide_all(axis[0]), hv_wide_all(axis[1]), hv_wide_all(axis[2]));
}

/* Stores the axes in the space of the screen, over `w`. Returns false if floats cannot hold that.
 */
static bool project_axes(const helve_flattener *flattener, const helve_instance_record *instance,
                         bool is_flat, double w, hv_wide axes[3]) {
    static const float NONE[4] = {0};
    const float *third = is_flat ? NONE : instance->axes[2];
    const hv_wide sizes = hv_wide_max(hv_wide_max(hv_wide_abs(hv_wide_load(instance->axes[0])),
                                                  hv_wide_abs(hv_wide_load(instance->axes[1]))),
                                      hv_wide_abs(hv_wide_load(third)));
    if (!(flat_largest(sizes) < flattener->largest_placed * w)) {
        return false;
    }
    hv_wide columns[3];
    for (int i = 0; i < 3; i++) {
        columns[i] =
            hv_wide_mul(hv_wide_load(&flattener->screen_axes[i]), hv_wide_all((float)(1 / w)));
    }
    axes[0] = project_axis(columns, instance->axes[0]);
    axes[1] = project_axis(columns, instance->axes[1]);
    axes[2] = project_axis(columns, third);
    return true;
}

/* Divides by the depth. Returns how far a unit of the mesh reaches on the screen, at most. */
static float set_placement(const helve_flattener *flattener, helve_vec3 centre,
                           const hv_wide axes[3], flat_placement *placement) {
    const bool perspective = flattener->camera.perspective;
    const hv_wide on_screen = hv_wide_of(1, 1, 0, 0);
    const hv_wide kept = perspective ? on_screen : hv_wide_all(1);
    const flat_spot spot = flat_spot_of(flattener, centre);
    const hv_wide at = hv_wide_of(spot.x, spot.y, spot.z, spot.z);
    hv_wide squares = hv_wide_all(0);
    hv_wide_store(&placement->centre, 0, at);
    for (int i = 0; i < 3; i++) {
        const float recession = perspective ? flat_lane(axes[i], 2) : 0;
        const hv_wide axis =
            hv_wide_sub(hv_wide_mul(axes[i], kept), hv_wide_mul(at, hv_wide_all(recession)));
        hv_wide_store(&placement->axes[i], 0, axis);
        placement->recession[i] = recession;
        const hv_wide seen = hv_wide_mul(axis, on_screen);
        squares = hv_wide_add(squares, hv_wide_mul(seen, seen));
    }
    return sqrtf(flat_lane(squares, 0) + flat_lane(squares, 1)) *
           (float)(1 / (1 - PLACED_RECESSION));
}

/* The larger singular value of so many axes on the screen, and some more for perspective. */
static float largest_radius_px(const flat_spot *axes, int count, float nearness) {
    float xx = 0;
    float yy = 0;
    float xy = 0;
    for (int i = 0; i < count; i++) {
        xx += axes[i].x * axes[i].x;
        yy += axes[i].y * axes[i].y;
        xy += axes[i].x * axes[i].y;
    }
    const float difference = (xx - yy) / 2;
    return sqrtf((xx + yy) / 2 + sqrtf(difference * difference + xy * xy)) *
           (1 / (1 - 2 * nearness * nearness));
}

flat_sight hv_flat_place(const helve_flattener *flattener, const helve_instance_record *instance,
                         const helve_mesh_record *mesh, flat_placement *placement) {
    const helve_layer_camera *camera = &flattener->camera;
    const screen_point origin = to_screen(camera, vec3_of_floats(instance->origin));
    const double w = camera->perspective ? hv_max(fabs(origin.depth), camera->near_depth) : 1;
    const double reach = mesh_reach(mesh);
    const bool is_flat = mesh->form == HELVE_MESH_ARC || mesh->form == HELVE_MESH_SECTOR;
    hv_wide axes[3];
    if (reach > FLAT_LARGEST_FACTOR || !project_axes(flattener, instance, is_flat, w, axes)) {
        return FLAT_CLIPPED;
    }
    const double depth_reach =
        reach * sqrtf(flat_lane(hv_wide_mix(axes, axes[0], axes[1], axes[2]), 2));
    const double nearness = camera->perspective ? depth_reach : 0;
    if (origin.depth - depth_reach * w < camera->near_depth) {
        return origin.depth + depth_reach * w < camera->near_depth ? FLAT_UNSEEN : FLAT_CLIPPED;
    }
    if (nearness > PLACED_RECESSION) {
        return FLAT_CLIPPED;
    }
    const double x = origin.x * (1 / w);
    const double y = origin.y * (1 / w);
    const helve_vec3 centre = {hv_min(hv_max(x, -FLAT_LARGEST_FACTOR), FLAT_LARGEST_FACTOR),
                               hv_min(hv_max(y, -FLAT_LARGEST_FACTOR), FLAT_LARGEST_FACTOR),
                               origin.depth};
    const double margin_px = reach * set_placement(flattener, centre, axes, placement) +
                             flattener->data->paints[instance->paint].size_px +
                             flattener->data->edge_px + flattener->fringe_px;
    const helve_rect view = camera->viewport_px;
    if (fabs(centre.x - view.x - view.width / 2) > view.width / 2 + margin_px ||
        fabs(centre.y - view.y - view.height / 2) > view.height / 2 + margin_px) {
        return FLAT_UNSEEN;
    }
    if (!(margin_px <= PLACED_REACH_PX)) {
        return FLAT_CLIPPED;
    }
    placement->radius_px =
        is_round_form(mesh->form)
            ? largest_radius_px(placement->axes, mesh->form == HELVE_MESH_SPHERE ? 3 : 2,
                                (float)nearness)
            : 0;
    return FLAT_PLACED;
}
