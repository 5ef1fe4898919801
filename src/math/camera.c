/* Conversions between the world and the screen. */
#include "math/camera.h"

#include "math/ratio.h"

double helve_camera_depth(const helve_camera *camera, helve_vec3 point_world) {
    return helve_dot(helve_sub(point_world, camera->eye), camera->forward);
}

helve_vec3 helve_camera_sight(const helve_camera *camera, helve_vec3 point_world) {
    return hv_sight(camera, point_world);
}

double helve_camera_pixel_size(const helve_camera *camera, helve_vec3 point_world) {
    return hv_pixel_size(camera, point_world);
}

static helve_vec2 across(const helve_camera *camera, helve_vec3 v) {
    return helve_v2(helve_dot(camera->to_x, v), helve_dot(camera->to_y, v));
}

bool helve_camera_project(const helve_camera *camera, helve_vec3 point_world,
                          helve_vec2 *position_px) {
    const double depth = helve_camera_depth(camera, point_world);
    const double scale = camera->orthographic ? 1 : hv_ratio(1, depth, 0);
    const helve_vec2 offset =
        helve_vec2_mul(across(camera, helve_sub(point_world, camera->eye)), scale);
    if (!(depth > camera->min_depth) || scale == 0 || !isfinite(offset.x + offset.y)) {
        return false;
    }
    *position_px = helve_vec2_add(camera->centre_px, offset);
    return true;
}

helve_vec2 helve_camera_project_direction(const helve_camera *camera, helve_vec3 point_world,
                                          helve_vec3 direction_world) {
    if (camera->orthographic) {
        return across(camera, direction_world);
    }
    const double depth = helve_camera_depth(camera, point_world);
    if (!(depth > 0 && hv_can_divide(1, depth))) {
        return helve_v2(0, 0);
    }
    /* The derivative of across(point) / depth. */
    const double recession = helve_dot(direction_world, camera->forward) / depth;
    const helve_vec3 sideways =
        helve_add_scaled(direction_world, helve_sub(point_world, camera->eye), -recession);
    const helve_vec2 rate = helve_vec2_mul(across(camera, sideways), 1 / depth);
    return isfinite(rate.x + rate.y) ? rate : helve_v2(0, 0);
}

helve_ray helve_camera_ray(const helve_camera *camera, helve_vec2 position_px) {
    const helve_vec2 offset = helve_vec2_sub(position_px, camera->centre_px);
    const helve_vec3 sideways =
        helve_add_scaled(helve_mul(camera->per_x, offset.x), camera->per_y, offset.y);
    if (camera->orthographic) {
        return (helve_ray){helve_add(camera->eye, sideways), camera->forward};
    }
    return (helve_ray){camera->eye, helve_normalize(helve_add(camera->forward, sideways))};
}

double helve_camera_fov_rad(const helve_camera *camera) {
    if (camera->orthographic) {
        return 0;
    }
    const double above = camera->centre_px.y - camera->viewport_px.y;
    return atan(above * camera->pixel_size) +
           atan((camera->viewport_px.height - above) * camera->pixel_size);
}
