/* Shapes, in the scope's space and with its colour, line width and layer. They last for one frame.
 * A shape with a number that is not finite, or a negative size, is reported and left out. So is one
 * for which memory runs out. Curves get as many segments as their size on the screen needs. */
#ifndef HELVE_DRAW_H
#define HELVE_DRAW_H

#include "scope.h"

typedef enum helve_fill {
    HELVE_WIRE = 0,
    HELVE_SOLID = 1,
    HELVE_OUTLINED = 2 /* the wire, over an inside with the style's fill opacity */
} helve_fill;

/* Points and lines */

HELVE_API void helve_draw_point(helve_context *ctx, helve_vec3 position, double diameter_px);
HELVE_API void helve_draw_square_point(helve_context *ctx, helve_vec3 position, double side_px);
HELVE_API void helve_draw_line(helve_context *ctx, helve_vec3 from, helve_vec3 to);
HELVE_API void helve_draw_polyline(helve_context *ctx, const helve_vec3 *points, size_t count,
                                   bool closed);

/* Flat shapes */

HELVE_API void helve_draw_circle(helve_context *ctx, helve_vec3 centre, helve_vec3 normal,
                                 double radius, helve_fill fill);

/* Starts at centre + `spoke` and turns about `normal`, by at most a full turn either way.
 * Filled, it is a sector. */
HELVE_API void helve_draw_arc(helve_context *ctx, helve_vec3 centre, helve_vec3 normal,
                              helve_vec3 spoke, double angle_rad, helve_fill fill);

/* Its corners are centre ± half_u ± half_v. */
HELVE_API void helve_draw_rectangle(helve_context *ctx, helve_vec3 centre, helve_vec3 half_u,
                                    helve_vec3 half_v, helve_fill fill);

/* A convex polygon. */
HELVE_API void helve_draw_polygon(helve_context *ctx, const helve_vec3 *corners, size_t count,
                                  helve_fill fill);

/* Solids */

HELVE_API void helve_draw_box(helve_context *ctx, helve_vec3 centre, helve_quat rotation,
                              helve_vec3 half_size, helve_fill fill);
HELVE_API void helve_draw_sphere(helve_context *ctx, helve_vec3 centre, double radius,
                                 helve_fill fill);
HELVE_API void helve_draw_cylinder(helve_context *ctx, helve_vec3 from, helve_vec3 to,
                                   double radius, helve_fill fill);
HELVE_API void helve_draw_cone(helve_context *ctx, helve_vec3 base, helve_vec3 apex, double radius,
                               helve_fill fill);

/* Procedural geometry */

typedef struct helve_vertex {
    helve_vec3 position;
    helve_vec2 uv;
    helve_color color; /* multiplies the scope's */
} helve_vertex;

/* Three vertices to a triangle. `texture` may be zero. */
HELVE_API void helve_draw_triangles(helve_context *ctx, const helve_vertex *vertices, size_t count,
                                    helve_texture texture);

/* Meshes: registered once, drawn many times */

/* Zero means none. The handle of a removed mesh never names another. */
typedef uint64_t helve_mesh;

typedef struct helve_mesh_options {
    uint32_t struct_size;
    bool lines;              /* two indices make a line, where three would make a triangle */
    bool pick_exactly;       /* pick by the triangles or lines, not by their bounding box */
    const float *positions;  /* x, y and z of each vertex */
    const float *normals;    /* likewise; NULL shades it flat */
    const uint32_t *indices; /* NULL: the vertices in their order */
    uint32_t vertex_count;
    uint32_t index_count;
} helve_mesh_options;

/* Copies the geometry. Returns zero on failure, which is reported. */
HELVE_API helve_mesh helve_add_mesh(helve_context *ctx, const helve_mesh_options *options);

/* Not inside a view. Shapes that were drawn with the mesh vanish. */
HELVE_API void helve_remove_mesh(helve_context *ctx, helve_mesh mesh);

/* Returns false if there is no such mesh. Either output may be NULL. */
HELVE_API bool helve_describe_mesh(const helve_context *ctx, helve_mesh mesh, helve_bounds *bounds,
                                   bool *pick_exactly);

/* `transform` is affine; NULL is the identity. */
HELVE_API void helve_draw_mesh(helve_context *ctx, helve_mesh mesh, const helve_mat4 *transform);

/* Labels */

typedef struct helve_label_options {
    uint32_t struct_size;
    uint32_t font;          /* as the font module numbers them; 0 is the default */
    double size_px;         /* default the style's */
    helve_vec2 offset_px;   /* from where the position appears */
    helve_vec2 alignment;   /* the point of the text that is placed: {0, 0} is the top left, {0.5,
                               0.5} the middle */
    helve_color background; /* default none */
} helve_label_options;

/* Text that faces the camera, in the scope's colour. It cannot be picked. */
HELVE_API void helve_draw_label(helve_context *ctx, helve_vec3 position, const char *utf8,
                                const helve_label_options *options);

#endif
