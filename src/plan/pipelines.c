#include "plan/planner.h"

#define ON_CANVAS(shader, color, images, textured)                                                 \
    {                                                                                              \
        HELVE_SHADER_##shader, HELVE_COLOR_##color, HELVE_DEPTH_LESS_OR_EQUAL, images, textured,   \
            HELVE_COLOR_##color != HELVE_COLOR_BLEND, true                                         \
    }

#define ON_TARGET(shader, test, textured)                                                          \
    {                                                                                              \
        HELVE_SHADER_##shader, HELVE_COLOR_BLEND, HELVE_DEPTH_##test, textured, textured, false,   \
            false                                                                                  \
    }

static const helve_pipeline pipelines[] = {
    ON_CANVAS(STROKE, REPLACE, 1, false),
    ON_CANVAS(STROKE, BLEND, 1, false),
    ON_CANVAS(FILL, REPLACE, 1, false),
    ON_CANVAS(FILL, KEEP, 1, false),
    ON_CANVAS(FILL, BLEND, 1, false),
    ON_CANVAS(FILL_TEXTURED, REPLACE, 2, true),
    ON_CANVAS(FILL_TEXTURED, KEEP, 2, true),
    ON_CANVAS(FILL_TEXTURED, BLEND, 2, true),
    {HELVE_SHADER_TEXT, HELVE_COLOR_BLEND, HELVE_DEPTH_ALWAYS, 1, false, false, true},
    {HELVE_SHADER_COMPOSITE, HELVE_COLOR_REPLACE, HELVE_DEPTH_ALWAYS, 2, false, false, false},
    {HELVE_SHADER_BLEND, HELVE_COLOR_BLEND, HELVE_DEPTH_ALWAYS, 1, false, false, false},
    ON_TARGET(FLAT, ALWAYS, false),
    ON_TARGET(FLAT_TEXTURED, ALWAYS, true),
    ON_TARGET(FLAT_DEPTH, LESS, false),
    ON_TARGET(FLAT_DEPTH, LESS_OR_EQUAL, false),
    ON_TARGET(FLAT_DEPTH, GREATER, false),
    ON_TARGET(FLAT_DEPTH, GREATER_OR_EQUAL, false),
    ON_TARGET(FLAT_TEXTURED_DEPTH, LESS, true),
    ON_TARGET(FLAT_TEXTURED_DEPTH, LESS_OR_EQUAL, true),
    ON_TARGET(FLAT_TEXTURED_DEPTH, GREATER, true),
    ON_TARGET(FLAT_TEXTURED_DEPTH, GREATER_OR_EQUAL, true)};

_Static_assert(sizeof pipelines / sizeof *pipelines == HELVE_PIPELINE_COUNT, "plan.h counts them");

const helve_pipeline *helve_pipeline_get(uint32_t index) {
    return index < HELVE_PIPELINE_COUNT ? &pipelines[index] : NULL;
}

uint32_t hv_find_pipeline(helve_shader shader, helve_color_write color, helve_depth_test test) {
    uint32_t index = 0;
    while (index + 1 < HELVE_PIPELINE_COUNT &&
           (pipelines[index].shader != shader || pipelines[index].color != color ||
            pipelines[index].depth_test != test)) {
        index++;
    }
    return index;
}
