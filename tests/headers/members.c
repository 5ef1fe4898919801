/* A host may give the address of a struct's first member for an array, and gets no warning. */
#include <helve/helve.h>

typedef struct vector {
    float x, y, z;
} vector;

typedef struct object {
    vector position, angles, scale;
    struct {
        float x, y, z, w;
    } rotation;
    float matrix[4][4];
    helve_vec3 from, out, in, to;
} object;

helve_vec3 edit(helve_context *ctx, object *o);

helve_vec3 edit(helve_context *ctx, object *o) {
    helve_gizmo_trs_f(ctx, 1, &o->position.x, &o->rotation.x, &o->scale.x, NULL);
    helve_gizmo_matrix_f(ctx, 2, o->matrix[0], NULL);
    helve_free_move(ctx, 3, helve_wrap_vec3(ctx, &o->position.x), NULL);
    helve_euler_compose_f(&o->position.x, &o->angles.x, &o->scale.x, HELVE_EULER_XYZ, o->matrix[0]);
    helve_draw_bezier(ctx, &o->from);
    return helve_rotate(helve_quat_from_floats(&o->rotation.x),
                        helve_vec3_from_floats(&o->position.x));
}
