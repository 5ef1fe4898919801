/* A program that uses the gizmo, and with USE_VISUALIZERS a visualizer too. */
#include <helve/helve.h>

int main(void) {
    helve_context *ctx = helve_create(NULL);
    helve_trs pose = helve_trs_identity();
    if (ctx) {
        helve_gizmo_trs(ctx, 1, &pose, NULL);
#ifdef USE_VISUALIZERS
        helve_visualizers_destroy(helve_visualizers_create(ctx, NULL));
#endif
    }
    helve_destroy(ctx);
    return 0;
}
