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

/* A disc or a square that faces the camera, and keeps its size on the screen. */
HELVE_API void helve_draw_point(helve_context *ctx, helve_vec3 position, double diameter_px);
HELVE_API void helve_draw_square_point(helve_context *ctx, helve_vec3 position, double side_px);

/* With `closed`, a polyline's last point is joined to its first. */
HELVE_API void helve_draw_line(helve_context *ctx, helve_vec3 from, helve_vec3 to);
HELVE_API void helve_draw_polyline(helve_context *ctx, const helve_vec3 *points, size_t count,
                                   bool closed);

/* A line of dashes and gaps of this length; zero is the style's. helve_set_dash dots any shape. */
HELVE_API void helve_draw_dotted_line(helve_context *ctx, helve_vec3 from, helve_vec3 to,
                                      double dash_px);

/* The cubic Bezier from points[0] to points[3]. */
HELVE_API void helve_draw_bezier(helve_context *ctx, const helve_vec3 *points HELVE_COUNT(4));

/* Its head has the style's size on the screen, and takes at most half of its length. */
HELVE_API void helve_draw_arrow(helve_context *ctx, helve_vec3 from, helve_vec3 to);

/* Three arrows, in the style's axis colours with the scope's opacity. */
HELVE_API void helve_draw_axes(helve_context *ctx, helve_vec3 origin, helve_quat rotation,
                               double length);

#define HELVE_MAX_GRID_CELLS 10000

/* Cells whose sides are `cell_u` and `cell_v`, `cells` of them from the centre to each edge. */
HELVE_API void helve_draw_grid(helve_context *ctx, helve_vec3 centre, helve_vec3 cell_u,
                               helve_vec3 cell_v, uint32_t cells);

/* The same grid as major lines, with fainter minor ones that split each side of a cell into
 * `subdivisions`. The limit then holds for the small cells. */
HELVE_API void helve_draw_subdivided_grid(helve_context *ctx, helve_vec3 centre, helve_vec3 cell_u,
                                          helve_vec3 cell_v, uint32_t cells, uint32_t subdivisions);

/* Flat shapes */

/* `normal` may have any length but zero. */
HELVE_API void helve_draw_circle(helve_context *ctx, helve_vec3 centre, helve_vec3 normal,
                                 double radius, helve_fill fill);

/* Starts at centre + `spoke` and turns about `normal`, by at most a full turn either way.
 * Filled, it is a sector. */
HELVE_API void helve_draw_arc(helve_context *ctx, helve_vec3 centre, helve_vec3 normal,
                              helve_vec3 spoke, double angle_rad, helve_fill fill);

/* Its corners are centre +/- half_u +/- half_v. */
HELVE_API void helve_draw_rectangle(helve_context *ctx, helve_vec3 centre, helve_vec3 half_u,
                                    helve_vec3 half_v, helve_fill fill);

/* A convex polygon. */
HELVE_API void helve_draw_polygon(helve_context *ctx, const helve_vec3 *corners, size_t count,
                                  helve_fill fill);

/* Solids */

/* `half_size` reaches from the centre to the faces, before the rotation. */
HELVE_API void helve_draw_box(helve_context *ctx, helve_vec3 centre, helve_quat rotation,
                              helve_vec3 half_size, helve_fill fill);

/* The scope's matrix can stretch it into an ellipsoid. */
HELVE_API void helve_draw_sphere(helve_context *ctx, helve_vec3 centre, double radius,
                                 helve_fill fill);

/* `from`, `to` and `base` are the centres of the flat ends. */
HELVE_API void helve_draw_cylinder(helve_context *ctx, helve_vec3 from, helve_vec3 to,
                                   double radius, helve_fill fill);
HELVE_API void helve_draw_cone(helve_context *ctx, helve_vec3 base, helve_vec3 apex, double radius,
                               helve_fill fill);

/* `from` and `to` are the centres of its round ends. */
HELVE_API void helve_draw_capsule(helve_context *ctx, helve_vec3 from, helve_vec3 to, double radius,
                                  helve_fill fill);

/* What a perspective camera sees that looks down its own -Z, with +Y up. `aspect` is width over
 * height. The angle is under half a turn, and 0 <= near_depth <= far_depth. */
HELVE_API void helve_draw_frustum(helve_context *ctx, helve_vec3 eye, helve_quat rotation,
                                  double fov_rad, double aspect, double near_depth,
                                  double far_depth, helve_fill fill);

/* Procedural geometry */

typedef struct helve_vertex {
    helve_vec3 position;
    helve_vec2 uv;
    helve_color color; /* multiplies the scope's */
} helve_vertex;

/* Three vertices to a triangle. `texture` may be zero. */
HELVE_API void helve_draw_triangles(helve_context *ctx, const helve_vertex *vertices, size_t count,
                                    helve_texture texture);

/* Four vertices to a quad, in their order around it. */
HELVE_API void helve_draw_quads(helve_context *ctx, const helve_vertex *vertices, size_t count,
                                helve_texture texture);

/* Sprites are tinted by the scope's colour. `uv` is the part of the texture to show; NULL is all of
 * it. The texture's first row is at the top. */

/* Faces the camera, and keeps its size on the screen. */
HELVE_API void helve_draw_sprite(helve_context *ctx, helve_vec3 centre, helve_vec2 size_px,
                                 helve_texture texture, const helve_rect *uv HELVE_OPTIONAL);

/* Lies in a plane: its corners are centre +/- half_right +/- half_up. */
HELVE_API void helve_draw_flat_sprite(helve_context *ctx, helve_vec3 centre, helve_vec3 half_right,
                                      helve_vec3 half_up, helve_texture texture,
                                      const helve_rect *uv HELVE_OPTIONAL);

/* Meshes: registered once, drawn many times */

/* Zero means none. The handle of a removed mesh never names another. */
typedef uint64_t helve_mesh;

typedef struct helve_mesh_options {
    uint32_t struct_size;
    bool lines;        /* two indices make a line, where three would make a triangle */
    bool pick_exactly; /* pick by the triangles or lines, not by their bounding box */
    const float *positions HELVE_COUNT(3 * vertex_count); /* x, y and z of each vertex */
    const float *normals HELVE_COUNT(3 * vertex_count);   /* likewise; NULL shades it flat */
    const uint32_t *indices;                              /* NULL: the vertices in their order */
    uint32_t vertex_count;
    uint32_t index_count;
} helve_mesh_options;

/* Copies the geometry. Returns zero on failure, which is reported. */
HELVE_API helve_mesh helve_add_mesh(helve_context *ctx, const helve_mesh_options *options);

/* Not inside a view. Shapes that were drawn with the mesh vanish. */
HELVE_API void helve_remove_mesh(helve_context *ctx, helve_mesh mesh);

/* Returns false if there is no such mesh. Either output may be NULL. */
HELVE_API bool helve_describe_mesh(const helve_context *ctx, helve_mesh mesh,
                                   helve_bounds *bounds HELVE_OUT HELVE_OPTIONAL,
                                   bool *pick_exactly HELVE_OUT HELVE_OPTIONAL);

/* `transform` is affine; NULL is the identity. */
HELVE_API void helve_draw_mesh(helve_context *ctx, helve_mesh mesh,
                               const helve_mat4 *transform HELVE_OPTIONAL);

/* Labels */

typedef struct helve_label_options {
    uint32_t struct_size;
    uint32_t font;          /* as the font module numbers them; 0 is the default */
    double size_px;         /* default the style's */
    helve_vec2 offset_px;   /* from where the position appears */
    helve_vec2 alignment;   /* the point that is placed: {0, 0} top left, {1, 1} bottom right */
    helve_color background; /* default none */
} helve_label_options;

/* Text that faces the camera, in the scope's colour. It cannot be picked. */
HELVE_API void helve_draw_label(helve_context *ctx, helve_vec3 position, const char *utf8,
                                const helve_label_options *options);

#endif
