/* A host that uses only the gizmo, with all of its input and events. Its size is what is measured.
 */
#include <helve/helve.h>

int main(void) {
    helve_context *ctx = helve_create(NULL);
    if (!ctx) {
        return 1;
    }
    const helve_view view = {
        .struct_size = sizeof view,
        .viewport_px = {0, 0, 800, 600},
        .view = helve_look_at(helve_v3(5, 4, 8), helve_v3(0, 0, 0), helve_axis(1)),
        .projection = helve_perspective(helve_radians(60), 800.0 / 600, 0.1, 1000)};
    helve_trs pose = helve_trs_identity();
    bool finished = false;
    for (int frame = 0; frame < 5; frame++) {
        if (frame == 1) {
            helve_feed_press(ctx, 400, 300, HELVE_BUTTON_PRIMARY);
            helve_feed_move(ctx, 500, 300);
            helve_feed_release(ctx, 500, 300, HELVE_BUTTON_PRIMARY);
        }
        helve_begin(ctx, &view);
        helve_gizmo_trs(ctx, 1, &pose, NULL);
        helve_end(ctx);
        for (const helve_event *event; (event = helve_next_event(ctx));) {
            finished |= event->type == HELVE_EVENT_FINISHED;
        }
    }
    const bool worked = finished && !helve_is_zero(pose.translation) && helve_get_draw_data(ctx, 0);
    helve_destroy(ctx);
    return !worked;
}
