#include "adapters/knob.h"

helve_status knob_show(host *h, void *user) {
    helve_context *ctx = h->ctx;
    knob *k = user;
    if (helve_begin_control(ctx, helve_id_of("knob"), NULL) & HELVE_BEGAN) {
        k->press = *helve_get_press(ctx);
    }
    const helve_motion *motion = helve_drag(ctx, &(helve_drag_options){.origin = {k->x, 0, 0},
                                                                       .axes = {{1, 0, 0}},
                                                                       .value = &k->x,
                                                                       .value_size = sizeof k->x});
    if (motion) {
        k->x += motion->amount.x;
    }
    helve_set_cursor(ctx, HELVE_CURSOR_HAND);
    helve_set_color(ctx, helve_color_from_srgb(0x4080C0));
    helve_draw_square_point(ctx, helve_v3(k->x, 0, 0), 20);
    return helve_end_control(ctx);
}
