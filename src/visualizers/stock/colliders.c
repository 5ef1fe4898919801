#include "visualizers/stock/common.h"

static const helve_color collider_color = {0.3F, 0.85F, 0.3F, 1};

static void draw_box(helve_visit *visit) {
    helve_set_color(visit->ctx, collider_color);
    helve_box_bounds(visit->ctx, helve_id_of("bounds"), visit->value, NULL);
}

static void draw_sphere(helve_visit *visit) {
    helve_set_color(visit->ctx, collider_color);
    helve_sphere_bounds(visit->ctx, helve_id_of("bounds"), visit->value, NULL);
}

static void draw_capsule(helve_visit *visit) {
    helve_set_color(visit->ctx, collider_color);
    helve_capsule_bounds(visit->ctx, helve_id_of("bounds"), visit->value, NULL);
}

#define COLLIDER_VISUALIZER(type, function)                                                        \
    {                                                                                              \
        .struct_size = sizeof(helve_visualizer), .value_size = sizeof(type),                       \
        .properties = properties, .property_count = HV_COUNT(properties), .draw = (function)       \
    }

const helve_visualizer *helve_box_collider_visualizer(void) {
    static const helve_property properties[] = {HV_PROPERTY(helve_box_value, centre),
                                                HV_PROPERTY(helve_box_value, size)};
    static const helve_visualizer visualizer = COLLIDER_VISUALIZER(helve_box_value, draw_box);
    return &visualizer;
}

const helve_visualizer *helve_sphere_collider_visualizer(void) {
    static const helve_property properties[] = {HV_PROPERTY(helve_sphere_value, centre),
                                                HV_PROPERTY(helve_sphere_value, radius)};
    static const helve_visualizer visualizer = COLLIDER_VISUALIZER(helve_sphere_value, draw_sphere);
    return &visualizer;
}

const helve_visualizer *helve_capsule_collider_visualizer(void) {
    static const helve_property properties[] = {HV_PROPERTY(helve_capsule_value, centre),
                                                HV_PROPERTY(helve_capsule_value, radius),
                                                HV_PROPERTY(helve_capsule_value, height)};
    static const helve_visualizer visualizer =
        COLLIDER_VISUALIZER(helve_capsule_value, draw_capsule);
    return &visualizer;
}
