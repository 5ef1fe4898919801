#include "component.h"

static void open_page(helve_context *ctx) {
    const helve_spline spline = {.closed = false};
    const helve_spline_point points[] = {
        {{-2, 0.2, 1}, {-0.4, 0, 0.2}, {0.4, 0, -0.2}, .mode = HELVE_SPLINE_SMOOTH},
        {{-0.6, 1, 0}, {-0.7, 0, 0.3}, {0.7, 0, -0.3}, .mode = HELVE_SPLINE_SMOOTH},
        {{1, 0.2, 0.4}, {-0.6, 0, 0}, {0.2, 0.6, -0.3}, .mode = HELVE_SPLINE_BROKEN},
        {{1.8, 0.8, -1}, .mode = HELVE_SPLINE_LINEAR}};
    component_show(ctx, helve_spline_visualizer(), &spline, sizeof spline, helve_v3(0, 0, 0),
                   helve_v3(0, 0, -1));
    component_set_items(points, 4, sizeof *points);
}

const gallery_page visualizer_spline_page = {
    .title = "Spline",
    .caption = "Alt+drag duplicates, a double click inserts, X deletes, A selects all. Try the "
               "right button.",
    .order = 1,
    .picture = {{.action = GALLERY_CLICK, .at_world = {-0.6, 1, 0}}},
    COMPONENT_PAGE,
};
