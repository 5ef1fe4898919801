#include "support/plot.h"

#include "support/check.h"

static helve_status show_curve(host *h, void *user) {
    plot *p = user;
    helve_set_matrix(h->ctx, &p->scope);
    return helve_curve(h->ctx, PLOT_CURVE, helve_v3(-2, -1, 0), helve_v2(4, 2), p->keys, &p->count,
                       p->capacity, &p->options);
}

void plot_open(plot *p, int setting, helve_tangent_mode mode) {
    const helve_trs twisted = {
        {0.3, -0.2, 0.1}, helve_quat_from_axis_angle(helve_v3(0.2, 0.3, 1), 0.6), {-1.3, 1.6, 0.7}};
    *p = (plot){.eye = setting % 2 ? eye_oblique() : eye_flat(),
                .scope = setting < 2 ? helve_mat4_identity() : helve_mat4_from_trs(&twisted),
                .keys = {{0, 2, 0, 0, mode, mode},
                         {1, 6, 0, 0, mode, mode},
                         {2.5, 4, 0, 0, mode, mode},
                         {4, 7, 0, 0, mode, mode}},
                .count = 4,
                .capacity = PLOT_CAPACITY,
                .key_options.handle = &p->handle,
                .options = {.keys = &p->key_options, .max = {4, 10}}};
    p->host = host_open(p->eye, show_curve, p);
}

helve_vec2 plot_pixel(const plot *p, double time, double value) {
    return eye_project(&p->eye,
                       helve_transform_point(&p->scope, helve_v3(time - 2, value / 5 - 1, 0)));
}

void plot_pull(plot *p, size_t index, double time, double value) {
    assert_true(host_press(p->host, plot_pixel(p, p->keys[index].time, p->keys[index].value)));
    host_move(p->host, plot_pixel(p, time, value));
}

void plot_click(plot *p, double time) {
    host_press(p->host, plot_pixel(p, time, helve_evaluate_keys(p->keys, p->count, time)));
    host_release(p->host);
}
