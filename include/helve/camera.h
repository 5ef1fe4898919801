/* A host's camera, and conversions between the world and the screen. Every function here is pure.
 */
#ifndef HELVE_CAMERA_H
#define HELVE_CAMERA_H

#include "math.h"

/* One viewport and its camera. The matrices may be left- or right-handed, with any up axis, an
 * off-axis frustum or an infinite far plane. Leave out any antialiasing jitter. */
typedef struct helve_view {
    uint32_t struct_size;
    bool depth_zero_to_one; /* clip depth runs from 0 to 1, not from -1 to 1 */
    bool reversed_depth;    /* nearer points have the larger clip depth */
    bool flip_y;            /* clip +Y is the bottom of the viewport, as in Vulkan */
    helve_id id;            /* tells viewports apart; zero suits a host that has one */
    helve_rect viewport_px; /* in the pointer's coordinates */
    double display_scale;   /* physical pixels per logical pixel; default 1 */
    helve_mat4 view;        /* from the world to the camera */
    helve_mat4 projection;  /* from the camera to clip space */
    /* For a UI that keeps its coordinates and draws larger: multiplies the style's sizes while the
     * view is open, those of the stock visualizers, and the click distance. Default 1. */
    double style_scale;
    bool see_through; /* its empty parts leave the pointer to the views under it */
} helve_view;

/* A view's camera in one form, whatever the host's conventions. Vectors are in the world. */
typedef struct helve_camera {
    helve_vec3 eye;
    helve_vec3 right, up, forward; /* of unit length, at right angles, as seen on the screen */
    helve_rect viewport_px;
    /* A point's pixel is centre_px + (dot(to_x, point - eye), dot(to_y, point - eye)) / w, where w
     * is the point's depth, or 1 in an orthographic view. */
    helve_vec2 centre_px;
    helve_vec3 to_x, to_y;
    helve_vec3 per_x, per_y; /* the step in the world for one pixel, where w is 1 */
    double pixel_size;       /* the length of per_y */
    double min_depth;        /* what is no deeper than this is behind the camera */
    bool orthographic;
} helve_camera;

/* Fills `camera`, or says why the view has none and writes nothing to it. `message`, if not NULL,
 * receives a static sentence on failure. */
HELVE_API helve_result helve_camera_from_view(const helve_view *view,
                                              helve_camera *camera HELVE_OUT, const char **message);

/* The distance of a point along the view direction. */
HELVE_API double helve_camera_depth(const helve_camera *camera, helve_vec3 point_world);

/* The unit direction in which the camera looks to see a point. */
HELVE_API helve_vec3 helve_camera_sight(const helve_camera *camera, helve_vec3 point_world);

/* The world size of one pixel at a point; zero behind the camera. Multiply by a size in pixels to
 * keep a handle's size constant on the screen. */
HELVE_API double helve_camera_pixel_size(const helve_camera *camera, helve_vec3 point_world);

/* Where a point appears. Returns false, and writes nothing, if it is behind the camera. */
HELVE_API bool helve_camera_project(const helve_camera *camera, helve_vec3 point_world,
                                    helve_vec2 *position_px HELVE_OUT);

/* How many pixels a point in front of the camera moves per unit of `direction_world`, at first. */
HELVE_API helve_vec2 helve_camera_project_direction(const helve_camera *camera,
                                                    helve_vec3 point_world,
                                                    helve_vec3 direction_world);

/* The ray through a pixel, with a unit direction. It starts in the plane of the eye. */
HELVE_API helve_ray helve_camera_ray(const helve_camera *camera, helve_vec2 position_px);

/* The angle between the top and bottom of the viewport; zero in an orthographic view. */
HELVE_API double helve_camera_fov_rad(const helve_camera *camera);

#endif
