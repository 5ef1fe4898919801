/* The host's meshes. A handle is the slot, with the slot's generation in the upper half. */
#include "core/meshes.h"
#include "core/options.h"
#include "core/pick.h"
#include "draw/records.h"

/* A mesh's coordinates stay below this, so that an instance of it stays finite in floats. */
#define MAX_MESH_COORDINATE 1e8F

static uint32_t corner_count(const helve_mesh_options *options) {
    return options->indices ? options->index_count : options->vertex_count;
}

static uint32_t corner(const helve_mesh_options *options, uint32_t index) {
    return options->indices ? options->indices[index] : index;
}

static bool all_within(const float *values, size_t count) {
    for (size_t i = 0; values && i < count; i++) {
        if (!(fabsf(values[i]) <= MAX_MESH_COORDINATE)) {
            return false;
        }
    }
    return true;
}

static helve_result check_mesh(helve_context *ctx, const helve_mesh_options *options) {
    const uint32_t corners = corner_count(options);
    if (!options->positions || corners == 0 || corners % (options->lines ? 2 : 3) != 0) {
        return helve_report(ctx, HELVE_ERROR_INVALID_ARGUMENT,
                            "A mesh needs positions, and a whole number of triangles or lines.");
    }
    for (uint32_t i = 0; i < corners; i++) {
        if (corner(options, i) >= options->vertex_count) {
            return helve_report(ctx, HELVE_ERROR_INVALID_ARGUMENT,
                                "A mesh has an index past its last vertex.");
        }
    }
    const size_t floats = (size_t)3 * options->vertex_count;
    if (!all_within(options->positions, floats) || !all_within(options->normals, floats)) {
        return helve_report(ctx, HELVE_ERROR_NOT_FINITE,
                            "A mesh holds a number that is not finite, or is over 1e8.");
    }
    return HELVE_OK;
}

static void copy_vector(float out[3], const float *vectors, uint32_t index) {
    if (vectors) {
        memcpy(out, vectors + (size_t)3 * index, 3 * sizeof *out);
    }
}

static void copy_geometry(const helve_mesh_options *options, const hv_geometry *geometry) {
    for (uint32_t i = 0; i < geometry->vertex_count; i++) {
        copy_vector(geometry->vertices[i].position, options->positions, i);
        copy_vector(geometry->vertices[i].normal, options->normals, i);
    }
    for (uint32_t i = 0; i < geometry->index_count; i++) {
        geometry->indices[i] = corner(options, i);
    }
    for (uint32_t i = 0; i < geometry->line_count; i++) {
        copy_vector(geometry->lines[i].from, options->positions, corner(options, 2 * i));
        copy_vector(geometry->lines[i].to, options->positions, corner(options, 2 * i + 1));
        if (i > 0 && corner(options, 2 * i) == corner(options, 2 * i - 1)) {
            geometry->lines[i - 1].paint |= HELVE_LINE_JOINS_NEXT;
            geometry->lines[i].paint = HELVE_LINE_JOINS_PREVIOUS;
        }
    }
}

helve_mesh helve_add_mesh(helve_context *ctx, const helve_mesh_options *options) {
    options = HV_OPTIONS(ctx, helve_mesh_options, options);
    hv_geometry geometry = {0};
    if (options->lines) {
        geometry.line_count = corner_count(options) / 2;
    } else {
        geometry.vertex_count = options->vertex_count;
        geometry.index_count = corner_count(options);
    }
    if (check_mesh(ctx, options) != HELVE_OK || !hv_allocate_geometry(ctx, &geometry)) {
        return 0;
    }
    copy_geometry(options, &geometry);
    const uint32_t slot = hv_add_mesh(ctx, &geometry, options->pick_exactly);
    return slot ? (helve_mesh)hv_mesh_slot_at(ctx, slot)->generation << 32U | slot : 0;
}

/* Zero if there is no such mesh. */
static uint32_t slot_of(const helve_context *ctx, helve_mesh mesh) {
    const uint32_t slot = (uint32_t)mesh;
    const hv_mesh_slot *found = slot < ctx->meshes.slots.count ? hv_mesh_slot_at(ctx, slot) : NULL;
    return found && found->block && found->generation == mesh >> 32U ? slot : 0;
}

uint32_t hv_require_mesh(helve_context *ctx, helve_mesh mesh) {
    const uint32_t slot = slot_of(ctx, mesh);
    if (slot == 0) {
        helve_report(ctx, HELVE_ERROR_INVALID_ARGUMENT,
                     "There is no such mesh; it may have been removed.");
    }
    return slot;
}

void helve_remove_mesh(helve_context *ctx, helve_mesh mesh) {
    if (ctx->view) {
        helve_report(ctx, HELVE_ERROR_OUT_OF_ORDER, "A mesh cannot be removed inside a view.");
    } else if (mesh != 0 && hv_require_mesh(ctx, mesh)) {
        hv_remove_mesh(ctx, (uint32_t)mesh);
    }
}

bool helve_describe_mesh(const helve_context *ctx, helve_mesh mesh, helve_bounds *bounds,
                         bool *pick_exactly) {
    const uint32_t slot = slot_of(ctx, mesh);
    if (slot && bounds) {
        *bounds = (helve_bounds){hv_widen(hv_mesh_at(ctx, slot)->min),
                                 hv_widen(hv_mesh_at(ctx, slot)->max)};
    }
    if (slot && pick_exactly) {
        *pick_exactly = hv_mesh_slot_at(ctx, slot)->pick_exactly;
    }
    return slot != 0;
}

void helve_draw_mesh(helve_context *ctx, helve_mesh mesh, const helve_mat4 *transform) {
    const uint32_t paint = hv_scope_paint(ctx);
    const uint32_t slot = paint != HV_NO_PAINT ? hv_require_mesh(ctx, mesh) : 0;
    helve_instance_record *instance =
        slot ? hv_draft(ctx, HV_INSTANCES, 1, sizeof *instance, paint) : NULL;
    if (!instance) {
        return;
    }
    static const helve_mat4 identity = {{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}};
    const helve_mat4 *matrix = transform ? transform : &identity;
    const helve_vec3 axes[3] = {helve_mat4_column(matrix, 0), helve_mat4_column(matrix, 1),
                                helve_mat4_column(matrix, 2)};
    const helve_vec3 origin = helve_mat4_column(matrix, 3);
    const hv_placement placed = hv_place_instance(ctx, axes, &origin);
    if (hv_check_placement(ctx, &placed)) {
        hv_write_instance(instance, &placed, slot, paint);
        hv_keep(ctx, HV_INSTANCES, 1);
    }
}
