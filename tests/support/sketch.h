/* Draw data made by hand, for testing what consumes it. The camera looks down -Z. */
#ifndef TESTS_SUPPORT_SKETCH_H
#define TESTS_SUPPORT_SKETCH_H

#include "random.h"

#include <helve/output.h>

#define SKETCH_NEAR 0.5
#define SKETCH_FAR 100.0

/* Zeros give a perspective view of 64 x 48 pixels with a right vertical angle. In an orthographic
 * one a pixel is a tenth of a unit. */
typedef struct sketch_view {
    helve_rect viewport_px;
    double display_scale;
    bool orthographic;
    bool depth_zero_to_one;
    bool reversed_depth;
    bool flip_y;
} sketch_view;

/* Starts afresh in the foreground layer. The result follows the calls below. */
helve_draw_data *sketch_begin(sketch_view view);
void sketch_layer(helve_layer layer);

/* The paint of the shapes that follow. */
void sketch_paint(helve_paint paint);

/* The position that shows at a pixel of the viewport's coordinates, in the current layer. */
helve_vec3 sketch_at(double x_px, double y_px, double depth);

/* What the host's depth buffer holds for a surface at that depth. */
float sketch_buffer_depth(double depth);

void sketch_point(helve_vec3 position);
void sketch_line(helve_vec3 from, helve_vec3 to);
void sketch_polyline(const helve_vec3 *points, int count);
/* The corners go around, with the texture's first row between the first two. */
void sketch_quad(const helve_vec3 corners[4], helve_texture texture);
void sketch_rect(helve_rect rect_px, double depth);
helve_label_record *sketch_label(helve_vec3 position, const char *text);

/* Meshes from -1 to 1. The first two have no form; each of the others has that of its name. */
enum {
    SKETCH_CUBE,   /* with flat faces */
    SKETCH_CIRCLE, /* of lines about Z */
    SKETCH_ARC,
    SKETCH_SECTOR,
    SKETCH_CONE,
    SKETCH_SPHERE,
    SKETCH_BOX,
    SKETCH_MESH_COUNT
};

/* An arc or a sector is a whole turn. */
helve_instance_record *sketch_instance(uint32_t mesh, helve_vec3 origin, helve_quat rotation,
                                       double scale);

/* From X toward Y, over a share of a turn. */
void sketch_arc(helve_vec3 centre, helve_quat rotation, double radius, double share);
void sketch_sector(helve_vec3 centre, helve_quat rotation, double radius, double share);
void sketch_sphere(helve_vec3 centre, double radius);

/* Begins, and adds red shapes of every kind and of any size, degenerate ones included. */
const helve_draw_data *sketch_at_random(random_source *random);

#endif
