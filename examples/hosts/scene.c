#include "scene.h"

#include <stdio.h>

static helve_trs box = {{0, 0, 0}, {0, 0, 0, 1}, {1, 1, 1}};

void scene_print_error(void *user, helve_result code, const char *message) {
    (void)user;
    fprintf(stderr, "helve error %d: %s\n", (int)code, message);
}

const helve_draw_data *scene_frame(helve_context *ctx, helve_view *view) {
    view->view = helve_look_at(helve_v3(5, 4, 8), helve_v3(0, 0, 0), helve_v3(0, 1, 0));
    view->projection = helve_perspective(
        helve_radians(50), view->viewport_px.width / view->viewport_px.height, 0.1, 100);

    helve_begin(ctx, view);
    helve_gizmo_trs(ctx, helve_id_of("box"), &box, NULL);
    helve_draw_box(ctx, box.translation, box.rotation, helve_mul(box.scale, 0.5), HELVE_WIRE);
    helve_end(ctx);

    for (const helve_event *event; (event = helve_next_event(ctx));) {
        if (event->must_restore) {
            const helve_value before = helve_event_before(event);
            helve_store(ctx, &before, &box, sizeof box);
        }
        if (event->type == HELVE_EVENT_FINISHED) {
            printf("%f %f %f\n", box.translation.x, box.translation.y, box.translation.z);
            fflush(stdout);
        }
    }
    return helve_get_draw_data(ctx, view->id);
}
