/* Where the shapes of draw data land on the screen. For those who write a renderer of their own. */
#ifndef HELVE_EXTENT_H
#define HELVE_EXTENT_H

#include "output.h"

/* The camera of one layer. "Depth" is the distance along the view direction. */
typedef struct helve_layer_camera {
    /* Takes a position to {x * w, y * w, depth, w}, with x and y in the viewport's coordinates. */
    helve_mat4 screen_from_position;
    helve_rect viewport_px;
    double near_depth; /* nothing nearer is drawn; it can be minus infinity */
    double pixel_size; /* the length that a pixel spans where w is 1 */
    /* The host's depth buffer holds buffer_offset + buffer_scale * depth, or in a perspective view
     * buffer_offset + buffer_scale / depth. */
    double buffer_offset;
    double buffer_scale;
    /* Unit vectors for lit paint. With n a normal and e the direction to the eye, a colour is
     * multiplied by min(1, 0.38 + 0.62 * |n.e| + 0.3 * (n.e) * (n.light_side)). */
    helve_vec3 backward;
    helve_vec3 light_side;
    bool perspective;
} helve_layer_camera;

typedef struct helve_extent {
    helve_rect rect_px; /* holds all that shows in the viewport; its width is 0 if nothing does */
    double min_depth;
    double max_depth;
    double widest_px; /* of the lines and points that show; 0 if there are none */
} helve_extent;

/* `data` must not be NULL, and `layer` must be one of the three. */
HELVE_API helve_layer_camera helve_draw_data_get_camera(const helve_draw_data *data,
                                                        helve_layer layer);

/* Cuts a segment at the near depth and at `margin_px` around the viewport, and stores its ends as
 * {x_px, y_px, depth}. Returns false if nothing is left. Give a point as both ends. */
HELVE_API bool helve_layer_camera_project_segment(const helve_layer_camera *camera, helve_vec3 from,
                                                  helve_vec3 to, double margin_px,
                                                  helve_vec3 *ends HELVE_OUT HELVE_COUNT(2));

/* Stores the top left corner of a quad as {x, y, depth}, in whole physical pixels of the target.
 * Returns false if the quad is behind the camera or outside the viewport. */
HELVE_API bool helve_layer_camera_place_quad(const helve_layer_camera *camera, double display_scale,
                                             const helve_text_quad *quad,
                                             helve_vec3 *corner HELVE_OUT);

/* Measures a layer with its `text`; NULL stands for the built-in font. Where there are more than
 * 128 records of a kind, they are measured in groups, which gives a larger extent. It also checks
 * the layer: it returns HELVE_ERROR_INVALID_ARGUMENT if a record names a paint, mesh, vertex or
 * texel that is missing. */
HELVE_API helve_result helve_draw_data_get_extent(const helve_draw_data *data, helve_layer layer,
                                                  const helve_text_data *text HELVE_OPTIONAL,
                                                  helve_extent *extent HELVE_OUT);

#endif
