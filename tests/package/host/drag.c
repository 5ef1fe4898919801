/* Drags the gizmo's X arrow 100 px. The camera is 10 units away and sees 90 degrees in 500 px, so a
 * unit takes 25 px, and the object must end at x = 4. */
#include <helve/helve.h>

#include <stdio.h>
#include <stdlib.h>

static void frame(helve_context *ctx, const helve_view *view, helve_trs *object) {
    do {
        helve_begin(ctx, view);
        helve_gizmo_trs(ctx, helve_id_of("object"), object, NULL);
        helve_end(ctx);
    } while (helve_needs_redraw(ctx));
}

int main(void) {
    helve_view view = {.struct_size = sizeof view, .viewport_px = {0, 0, 800, 500}};
    view.view = helve_look_at(helve_v3(0, 0, 10), helve_v3(0, 0, 0), helve_v3(0, 1, 0));
    view.projection = helve_perspective(helve_radians(90), 800.0 / 500, 0.1, 100);
    helve_context *ctx = helve_create(NULL);
    helve_trs object = helve_trs_identity();
    frame(ctx, &view, &object);
    helve_feed_press(ctx, 460, 250, HELVE_BUTTON_PRIMARY);
    helve_feed_move(ctx, 560, 250);
    helve_feed_release(ctx, 560, 250, HELVE_BUTTON_PRIMARY);
    frame(ctx, &view, &object);

    /* A host's -ffast-math must not reach the library's checks. */
    view.view.m[12] = strtod("nan", NULL);
    const helve_result refusal = helve_begin(ctx, &view);
    helve_destroy(ctx);

    const helve_vec3 at = object.translation;
    printf("helve %lu moved it to %g %g %g, and gave %d for a NaN\n",
           (unsigned long)helve_version(), at.x, at.y, at.z, (int)refusal);
    const bool is_right = helve_version() == HELVE_VERSION && refusal == HELVE_ERROR_NOT_FINITE &&
                          helve_length(helve_sub(at, helve_v3(4, 0, 0))) < 1e-9;
    return is_right ? EXIT_SUCCESS : EXIT_FAILURE;
}
