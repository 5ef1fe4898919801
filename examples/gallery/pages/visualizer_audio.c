#include "component.h"

static void open_page(helve_context *ctx) {
    const helve_audio_value audio = {.inner_radius = 0.5, .outer_radius = 1.3};
    component_show(ctx, helve_audio_visualizer(), &audio, sizeof audio, helve_v3(0, 0.6, 0),
                   helve_v3(0, 0.6, -1));
}

const gallery_page visualizer_audio_page = {
    .title = "Audio source",
    .caption = "Drag either sphere. The inner one stops at the outer.",
    .order = 6,
    COMPONENT_PAGE,
};
