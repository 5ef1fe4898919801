#include "viewport/render/meshes.h"

#include "viewport/floats.h"
#include "viewport/render/geometry.h"
#include "viewport/scene_private.h"

#include <epoxy/gl.h>

/* An item in view. */
typedef struct instance {
    float columns[4][3];
    float tag; /* the shader reads it with the last column */
    const shape *form;
    int rank;    /* names the shape; sorting by its address would differ from run to run */
    float depth; /* grows away from the camera */
    bool mirrored;
} instance;

/* One primitive of consecutive instances. */
typedef struct draw_call {
    const document_primitive *primitive;
    uint32_t features;
    uint32_t first, count;
    bool blended;
    float depth;
} draw_call;

struct mesh_drawer {
    material_cache *materials;
    geometry_cache *geometry;
    int scene_serial;
    uint64_t shapes_freed;
    GLuint instance_buffer;

    const viewport_scene *scene;
    mesh_pass pass;
    GArray *instances;
    GArray *calls;
};

mesh_drawer *meshes_new(texture_link *link) {
    mesh_drawer *drawer = g_new0(mesh_drawer, 1);
    drawer->materials = material_cache_new(link);
    drawer->geometry = geometry_cache_new();
    drawer->instances = g_array_new(false, false, sizeof(instance));
    drawer->calls = g_array_new(false, false, sizeof(draw_call));
    glGenBuffers(1, &drawer->instance_buffer);
    return drawer;
}

void meshes_free(mesh_drawer *drawer) {
    material_cache_free(drawer->materials);
    geometry_cache_free(drawer->geometry);
    g_array_unref(drawer->instances);
    g_array_unref(drawer->calls);
    glDeleteBuffers(1, &drawer->instance_buffer);
    g_free(drawer);
}

void meshes_begin(mesh_drawer *drawer, const viewport_scene *scene, const mesh_pass *pass) {
    if (drawer->scene_serial != scene->serial) {
        material_cache_clear(drawer->materials);
        geometry_cache_clear(drawer->geometry);
    } else if (drawer->shapes_freed != scene->shapes_freed) {
        material_cache_drop_freed(drawer->materials, scene->doc);
        geometry_cache_clear(drawer->geometry);
    }
    drawer->scene_serial = scene->serial;
    drawer->shapes_freed = scene->shapes_freed;
    drawer->scene = scene;
    drawer->pass = *pass;
    g_array_set_size(drawer->instances, 0);
    g_array_set_size(drawer->calls, 0);
}

/* A pass's clip space is a beam whose depth is w, two units wide. An orthographic w is 1. */
static beam_space clip_space(const mesh_pass *pass) {
    beam_space space = {pass->clip_from_position, pass->origin};
    for (size_t column = 0; column < 4; column++) {
        space.matrix.m[4 * column + 2] = space.matrix.m[4 * column + 3];
    }
    return space;
}

static bool has_blending(const document_mesh *mesh) {
    for (int i = 0; i < mesh->primitive_count; i++) {
        if (material_is_blended(mesh->primitives[i].material)) {
            return true;
        }
    }
    return false;
}

uint64_t meshes_add(mesh_drawer *drawer, uint32_t first, uint32_t end, int tag) {
    uint64_t indices = 0;
    const beam frustum = {{1, 1}, 0, INFINITY, false};
    const beam_space space = clip_space(&drawer->pass);
    for (uint32_t i = first; i < end; i++) {
        const helve_bounds *box = scene_box_at(drawer->scene, i);
        double nearest;
        if (!beam_may_touch(&frustum, &space, box, &nearest)) {
            continue;
        }
        const scene_item *item = scene_item_at(drawer->scene, i);
        const shape_pose *pose = item->form->pose;
        const helve_mat4 model = relative_to(scene_item_matrix(drawer->scene, item), space.origin);
        const helve_vec3 centre = helve_sub(helve_lerp(box->min, box->max, 0.5), space.origin);
        instance added = {
            .tag = (float)tag,
            .form = item->form,
            .rank = pose ? -1 - pose->node : item->form->mesh.id,
            .depth = (float)helve_transform_vector(&drawer->pass.clip_from_position, centre).z,
            .mirrored = pose ? pose->mirrored : helve_mat4_determinant(&model) < 0,
        };
        for (int column = 0; column < 4; column++) {
            store_vec3(added.columns[column], helve_mat4_column(&model, column));
        }
        g_array_append_val(drawer->instances, added);
        for (int k = 0; k < item->form->mesh.primitive_count; k++) {
            indices += item->form->mesh.primitives[k].index_count;
        }
    }
    return indices;
}

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

/* Within a shape, opaque ones go near to far to save shading, and blended ones far to near. */
static int compare_instances(const void *first, const void *second) {
    const instance *a = first;
    const instance *b = second;
    if (a->rank != b->rank || a->mirrored != b->mirrored) {
        return a->rank != b->rank ? COMPARE(a->rank, b->rank) : COMPARE(a->mirrored, b->mirrored);
    }
    return has_blending(&a->form->mesh) ? COMPARE(b->depth, a->depth) : COMPARE(a->depth, b->depth);
}

static int compare_calls(const void *first, const void *second) {
    const draw_call *a = first;
    const draw_call *b = second;
    if (a->blended != b->blended) {
        return COMPARE(a->blended, b->blended);
    }
    if (a->blended) {
        return COMPARE(b->depth, a->depth);
    }
    if (a->features != b->features) {
        return COMPARE(a->features, b->features);
    }
    return COMPARE(a->primitive->material->id, b->primitive->material->id);
}

static const instance *instance_at(const mesh_drawer *drawer, uint32_t index) {
    return &g_array_index(drawer->instances, instance, index);
}

static bool casts_shadow(const document_primitive *primitive) {
    return primitive->topology == DOCUMENT_TRIANGLES && !primitive->material->unlit &&
           !material_is_blended(primitive->material);
}

static void add_calls(mesh_drawer *drawer, uint32_t first, uint32_t end) {
    const document_mesh *mesh = &instance_at(drawer, first)->form->mesh;
    const pass_kind kind = drawer->pass.kind;
    for (int i = 0; i < mesh->primitive_count; i++) {
        const document_primitive *primitive = &mesh->primitives[i];
        if (kind == PASS_SHADOW && !casts_shadow(primitive)) {
            continue;
        }
        draw_call call = {
            .primitive = primitive,
            .features = material_features(drawer->materials, primitive, kind),
            .blended = kind == PASS_SHADED && material_is_blended(primitive->material),
        };
        /* Blended instances take their places among those of other meshes one by one. */
        call.count = call.blended ? 1 : end - first;
        for (call.first = first; call.first < end; call.first += call.count) {
            call.depth = instance_at(drawer, call.first)->depth;
            g_array_append_val(drawer->calls, call);
        }
    }
}

static void join_calls(mesh_drawer *drawer) {
    guint kept = 0;
    for (guint i = 0; i < drawer->calls->len; i++) {
        const draw_call call = g_array_index(drawer->calls, draw_call, i);
        draw_call *last = kept > 0 ? &g_array_index(drawer->calls, draw_call, kept - 1) : NULL;
        if (last && last->primitive == call.primitive && last->first + last->count == call.first &&
            instance_at(drawer, last->first)->mirrored ==
                instance_at(drawer, call.first)->mirrored) {
            last->count += call.count;
        } else {
            g_array_index(drawer->calls, draw_call, kept++) = call;
        }
    }
    g_array_set_size(drawer->calls, kept);
}

mesh_counts meshes_sort(mesh_drawer *drawer) {
    const uint32_t count = drawer->instances->len;
    g_array_sort(drawer->instances, compare_instances);
    for (uint32_t first = 0, end = 1; end <= count; end++) {
        if (end == count || instance_at(drawer, end)->rank != instance_at(drawer, first)->rank ||
            instance_at(drawer, end)->mirrored != instance_at(drawer, first)->mirrored) {
            add_calls(drawer, first, end);
            first = end;
        }
    }
    g_array_sort(drawer->calls, compare_calls);
    join_calls(drawer);
    glBindBuffer(GL_ARRAY_BUFFER, drawer->instance_buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(count * sizeof(instance)), drawer->instances->data,
                 GL_STREAM_DRAW);

    return (mesh_counts){(int)count, (int)drawer->calls->len};
}

static void draw(mesh_drawer *drawer, const draw_call *call) {
    static const GLenum modes[] = {[DOCUMENT_POINTS] = GL_POINTS,
                                   [DOCUMENT_LINES] = GL_LINES,
                                   [DOCUMENT_TRIANGLES] = GL_TRIANGLES};
    const instance *first = instance_at(drawer, call->first);
    const shape_pose *pose = first->form->pose;
    geometry_bind(drawer->geometry, call->primitive, pose ? pose->revision : 0);
    glBindBuffer(GL_ARRAY_BUFFER, drawer->instance_buffer);
    for (GLuint i = 0; i < 4; i++) {
        const size_t offset = call->first * sizeof(instance) + i * sizeof first->columns[0];
        /* NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer. */
        const void *pointer = (const void *)offset;
        glVertexAttribPointer(GEOMETRY_INSTANCE_LOCATION + i, i < 3 ? 3 : 4, GL_FLOAT, GL_FALSE,
                              sizeof(instance), pointer);
    }
    glFrontFace(first->mirrored ? GL_CW : GL_CCW);
    glDrawElementsInstanced(modes[call->primitive->topology], (GLsizei)call->primitive->index_count,
                            GL_UNSIGNED_INT, NULL, (GLsizei)call->count);
}

void meshes_draw(mesh_drawer *drawer, bool blended) {
    materials_begin(drawer->materials, &drawer->pass);
    for (guint i = 0; i < drawer->calls->len; i++) {
        const draw_call *call = &g_array_index(drawer->calls, draw_call, i);
        if (call->blended == blended &&
            material_bind(drawer->materials, call->primitive->material, call->features)) {
            draw(drawer, call);
        }
    }
    materials_end(drawer->materials);
}
