#include "support/eye.h"

eye eye_rolled(helve_vec3 position, helve_vec3 target, helve_vec3 up) {
    eye e = {.position = position,
             .forward = helve_normalize(helve_sub(target, position)),
             .angle_deg = 50,
             .viewport = {0, 0, 800, 600}};
    e.right = helve_normalize(helve_cross(e.forward, up));
    e.up = helve_cross(e.right, e.forward);
    return e;
}

eye eye_at(helve_vec3 position, helve_vec3 target) {
    return eye_rolled(position, target, helve_axis(1));
}

eye eye_front(void) {
    return eye_at(helve_v3(0, 0, 10), helve_v3(0, 0, 0));
}

eye eye_oblique(void) {
    return eye_at(helve_v3(5, 4, 8), helve_v3(0, 0, 0));
}

eye eye_flat(void) {
    eye e = eye_front();
    e.ortho_height = 6;
    return e;
}

eye eye_random(random_source *source, helve_vec3 pivot) {
    const double distance = random_between(source, 4, 40);
    const helve_vec3 target = helve_add_scaled(pivot, random_direction(source), 0.08 * distance);
    const helve_vec3 position = helve_add_scaled(target, random_direction(source), distance);
    eye e = eye_rolled(position, target, random_direction(source));
    e.angle_deg = random_between(source, 35, 70);
    e.ortho_height = random_chance(source, 0.3) ? distance : 0;
    return e;
}

double eye_depth(const eye *e, helve_vec3 point) {
    return helve_dot(helve_sub(point, e->position), e->forward);
}

static double pixel_at_depth(const eye *e, double depth) {
    return (e->ortho_height > 0 ? e->ortho_height
                                : 2 * depth * tan(helve_radians(e->angle_deg) / 2)) /
           e->viewport.height;
}

static helve_vec2 middle(const eye *e) {
    return helve_v2(e->viewport.x + e->viewport.width / 2, e->viewport.y + e->viewport.height / 2);
}

double eye_pixel(const eye *e, helve_vec3 point) {
    return pixel_at_depth(e, eye_depth(e, point));
}

helve_vec2 eye_project(const eye *e, helve_vec3 point) {
    const helve_vec3 offset = helve_sub(point, e->position);
    const double pixel = eye_pixel(e, point);
    return helve_vec2_add(middle(e), helve_v2(helve_dot(offset, e->right) / pixel,
                                              -helve_dot(offset, e->up) / pixel));
}

helve_vec3 eye_sight(const eye *e, helve_vec3 point) {
    return e->ortho_height > 0 ? e->forward : helve_normalize(helve_sub(point, e->position));
}

helve_vec3 eye_on_plane(const eye *e, helve_vec2 pixel, helve_vec3 point, helve_vec3 normal) {
    const helve_vec2 off = helve_vec2_mul(helve_vec2_sub(pixel, middle(e)), pixel_at_depth(e, 1));
    const helve_vec3 through =
        helve_add_scaled(helve_add_scaled(e->forward, e->right, off.x), e->up, -off.y);
    const helve_vec3 direction = e->ortho_height > 0 ? e->forward : through;
    const double distance = helve_dot(helve_sub(helve_sub(point, e->position), through), normal) /
                            helve_dot(direction, normal);
    return helve_add(e->position, helve_add_scaled(through, direction, distance));
}

helve_view eye_view(const eye *e) {
    const double aspect = e->viewport.width / e->viewport.height;
    const helve_vec3 back = helve_mul(e->forward, -1);
    return (helve_view){
        .struct_size = sizeof(helve_view),
        .viewport_px = e->viewport,
        .view = helve_mat4_from_columns(
            helve_v3(e->right.x, e->up.x, back.x), helve_v3(e->right.y, e->up.y, back.y),
            helve_v3(e->right.z, e->up.z, back.z),
            helve_v3(-helve_dot(e->right, e->position), -helve_dot(e->up, e->position),
                     -helve_dot(back, e->position))),
        .projection = e->ortho_height > 0
                          ? helve_orthographic(e->ortho_height, aspect, 0.1, 1000)
                          : helve_perspective(helve_radians(e->angle_deg), aspect, 0.1, 1000)};
}
