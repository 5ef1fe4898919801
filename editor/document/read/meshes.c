/* Primitives, made ready to draw. */
#include "document/read/draco.h"
#include "document/read/reader.h"

/* A primitive while it is read. */
typedef struct part {
    reader *r;
    const json *source, *weights;
    const json *draco_ids;
    draco_mesh *draco;
    size_t vertex_count;
    int joints_needed;
} part;

/* Draco data may hold more than its accessors, which were measured, say. */
static void charge_undeclared(const part *p, size_t count, const accessor *declared, size_t size) {
    reader_charge(p->r, p->source, count - MIN(count, declared ? declared->count : 0), size);
}

static accessor *decode_draco_attribute(part *p, const accessor *declared, const json *id) {
    accessor *decoded = arena_alloc(&p->r->unfolded, 1, sizeof(accessor));
    *decoded = (accessor){.width = declared->width, .count = p->vertex_count};
    const size_t size = sizeof(float) * (size_t)decoded->width;
    charge_undeclared(p, decoded->count, declared, size);
    float *floats = reader_alloc(p->r, id, decoded->count, size);
    if (!floats || !draco_read_attribute(p->draco, (uint32_t)json_index(id), decoded->width,
                                         declared->normalized, floats)) {
        reader_fail(p->r, id, "is not an attribute of the Draco data");
        return NULL;
    }
    decoded->floats = floats;
    return decoded;
}

/* An accessor of `holder` with its floats decoded, or NULL. */
static accessor *read_vertex_data(part *p, const json *holder, const char *name, int narrowest,
                                  int widest) {
    accessor *found = read_accessor_reference(p->r, holder, name, narrowest, widest);
    if (found && p->draco && json_has_key(holder, "attributes") && json_get(p->draco_ids, name)) {
        return decode_draco_attribute(p, found, json_get(p->draco_ids, name));
    }
    if (found && found->count < p->vertex_count) {
        reader_fail(p->r, json_get(holder, name), "has %zu elements for %zu vertices", found->count,
                    p->vertex_count);
        return NULL;
    }
    return found && !found->unreadable && accessor_floats(p->r, found) ? found : NULL;
}

/* A copy with `width` floats a vertex; added ones are 1, as a colour's alpha is. */
static float *widened_copy(part *p, const accessor *from, size_t width) {
    float *copy = reader_alloc(p->r, p->source, p->vertex_count, sizeof(float) * width);
    for (size_t i = 0; copy && i < p->vertex_count * width; i++) {
        const size_t component = i % width;
        copy[i] = component < (size_t)from->width
                      ? from->floats[i / width * (size_t)from->width + component]
                      : 1;
    }
    return copy;
}

static void add_morph(part *p, const accessor *offsets, double weight, float *values, int width) {
    for (size_t vertex = 0; vertex < p->vertex_count; vertex++) {
        for (int i = 0; i < offsets->width; i++) {
            float *value = &values[vertex * (size_t)width + (size_t)i];
            const double sum =
                *value + weight * offsets->floats[vertex * (size_t)offsets->width + (size_t)i];
            *value = fits_float(sum) ? (float)sum : 0;
        }
    }
}

/* The attribute with the morph targets applied. `base` receives its accessor. */
static const float *read_attribute(part *p, const char *name, int width, accessor **base) {
    const int narrowest = MIN(width, 3);
    accessor *found =
        read_vertex_data(p, json_get(p->source, "attributes"), name, narrowest, width);
    if (!found) {
        return NULL;
    }
    if (base) {
        *base = found;
    }
    float *copy = found->width == width ? NULL : widened_copy(p, found, (size_t)width);
    const json *targets = json_get(p->source, "targets");
    for (int i = 0; i < json_count(targets) && !p->r->error; i++) {
        const double weight = json_number(json_at(p->weights, i), 0);
        const accessor *offsets =
            weight == 0 ? NULL : read_vertex_data(p, json_at(targets, i), name, narrowest, width);
        if (offsets && !copy) {
            copy = widened_copy(p, found, (size_t)width);
        }
        if (offsets && copy) {
            add_morph(p, offsets, weight, copy, width);
        }
    }
    return copy ? copy : found->floats;
}

static helve_bounds bounds_of(const float *positions, size_t count) {
    helve_bounds bounds = helve_bounds_empty();
    for (const float *v = positions; v < positions + 3 * count; v += 3) {
        bounds = helve_bounds_add_point(bounds, helve_v3(v[0], v[1], v[2]));
    }
    return bounds;
}

static void read_positions(part *p, document_primitive *primitive) {
    accessor *base = NULL;
    primitive->positions = read_attribute(p, "POSITION", 3, &base);
    if (!base) {
        return;
    }
    if (primitive->positions != base->floats || base->count != p->vertex_count) {
        primitive->bounds = bounds_of(primitive->positions, p->vertex_count);
        return;
    }
    if (!base->has_bounds) {
        const bool is_all_zeros = !p->draco && !base->data && base->sparse_count == 0;
        base->bounds = bounds_of(base->floats, is_all_zeros ? 1 : base->count);
        base->has_bounds = true;
    }
    primitive->bounds = base->bounds;
}

static void read_skinning(part *p, document_primitive *primitive) {
    const json *attributes = json_get(p->source, "attributes");
    const accessor *joints = read_vertex_data(p, attributes, "JOINTS_0", 4, 4);
    const accessor *weights = read_vertex_data(p, attributes, "WEIGHTS_0", 4, 4);
    float *used = joints && weights ? widened_copy(p, joints, 4) : NULL;
    if (!used) {
        return;
    }
    for (size_t i = 0; i < p->vertex_count * 4; i++) {
        /* Writers leave any number in a slot that has no weight. */
        used[i] = weights->floats[i] == 0 ? 0 : floorf(fminf(fmaxf(used[i], 0), UINT16_MAX));
        p->joints_needed = MAX(p->joints_needed, (int)used[i] + 1);
    }
    primitive->joints = used;
    primitive->weights = weights->floats;
}

/* The file's indices, or NULL if it has none. */
static accessor *read_file_indices(part *p) {
    reader *r = p->r;
    accessor *found = read_accessor_reference(r, p->source, "indices", 1, 1);
    if (!p->draco) {
        return accessor_indices(r, found) ? found : NULL;
    }
    accessor *decoded = arena_alloc(&r->unfolded, 1, sizeof(accessor));
    decoded->count = draco_index_count(p->draco);
    charge_undeclared(p, decoded->count, found, sizeof(uint32_t));
    uint32_t *indices = reader_alloc(r, p->source, decoded->count, sizeof(uint32_t));
    if (!indices) {
        return NULL;
    }
    draco_read_indices(p->draco, indices);
    for (size_t i = 0; i < decoded->count; i++) {
        decoded->highest_index = MAX(decoded->highest_index, indices[i]);
    }
    decoded->indices = indices;
    return decoded;
}

/* The box that the file states for positions that cannot be read. */
static void make_stand_in(reader *r, const accessor *positions, document_primitive *primitive) {
    static const uint32_t faces[] = {0, 2, 1, 1, 2, 3, 4, 5, 6, 5, 7, 6, 0, 1, 4, 1, 5, 4,
                                     2, 6, 3, 3, 6, 7, 0, 4, 2, 2, 4, 6, 1, 3, 5, 3, 7, 5};
    enum {
        CORNERS = 8
    };
    double ends[2][3] = {{-1, -1, -1}, {1, 1, 1}};
    if (!positions->normalized) {
        const json *source = json_open(&r->unfolded, json_span_of(&positions->source));
        read_numbers(r, source, "min", ends[0], 3);
        read_numbers(r, source, "max", ends[1], 3);
    }
    float *corners = arena_alloc(&r->doc->memory, CORNERS, 3 * sizeof(float));
    for (int i = 0; i < CORNERS * 3; i++) {
        corners[i] = (float)ends[(i / 3 >> i % 3) & 1][i % 3];
    }
    *primitive = (document_primitive){.topology = DOCUMENT_TRIANGLES,
                                      .vertex_count = CORNERS,
                                      .index_count = G_N_ELEMENTS(faces),
                                      .indices = faces,
                                      .positions = corners,
                                      .material = &default_material,
                                      .bounds = bounds_of(corners, CORNERS)};
    model_warn(r->doc, "%s: meshes that are compressed in an unknown way are shown as boxes.",
               r->doc->name);
}

static void open_draco(part *p, const json *extension) {
    const int view = read_reference(p->r, extension, "bufferView", TABLE_BUFFER_VIEWS);
    if (!require(p->r, extension, "bufferView")) {
        return;
    }
    const byte_span packed =
        ((const view_entry *)model_at(p->r->doc, TABLE_BUFFER_VIEWS, view))->bytes;
    const uint64_t working_bytes = packed.data ? draco_working_bytes(packed.data, packed.size) : 0;
    if (!reader_has_room(p->r, extension, working_bytes, 1) ||
        !reader_has_memory(p->r, (double)working_bytes)) {
        return;
    }
    p->draco = packed.data ? draco_decode(packed.data, packed.size) : NULL;
    if (!p->draco) {
        reader_fail(p->r, extension, "has damaged Draco data");
        return;
    }
    p->draco_ids = json_get(extension, "attributes");
    p->vertex_count = draco_vertex_count(p->draco);
}

bool primitive_is_unreadable(reader *r, const json *primitive, const accessor *positions) {
    const accessor *indices = read_accessor_reference(r, primitive, "indices", 1, 1);
    const bool left_to_extension = !positions->data && positions->sparse_count == 0 &&
                                   json_get(primitive, "extensions") != NULL;
    return positions->unreadable || left_to_extension || (indices && indices->unreadable);
}

/* Leaves the primitive without indices if there is nothing to draw. */
static void read_primitive(part *p, document_primitive *primitive) {
    reader *r = p->r;
    const json *attributes = read_member(r, p->source, "attributes", JSON_OBJECT);
    const accessor *positions = read_accessor_reference(r, attributes, "POSITION", 3, 3);
    const material_entry *material = model_get(
        r->doc, TABLE_MATERIALS, read_reference(r, p->source, "material", TABLE_MATERIALS));
    if (!require(r, p->source, "attributes") || !positions || positions->count == 0) {
        return;
    }
    p->vertex_count = positions->count;
    const json *draco = json_find(p->source, "extensions/KHR_draco_mesh_compression");
    if (draco) {
        open_draco(p, draco);
    } else if (primitive_is_unreadable(r, p->source, positions)) {
        make_stand_in(r, positions, primitive);
        return;
    }
    read_positions(p, primitive);
    if (r->error || !primitive->positions) {
        return;
    }
    primitive->vertex_count = (uint32_t)p->vertex_count;
    primitive->material = material ? &material->material : &default_material;
    primitive->normals = read_attribute(p, "NORMAL", 3, NULL);
    primitive->tangents = read_attribute(p, "TANGENT", 4, NULL);
    primitive->texcoords[0] = read_attribute(p, "TEXCOORD_0", 2, NULL);
    primitive->texcoords[1] = read_attribute(p, "TEXCOORD_1", 2, NULL);
    primitive->colors = read_attribute(p, "COLOR_0", 4, NULL);
    read_skinning(p, primitive);
    const primitive_mode mode = read_mode(r, p->source);
    unroll_indices(r, p->source, p->draco ? MODE_TRIANGLES : mode, read_file_indices(p), primitive);
}

built_mesh *build_mesh(reader *r, const json *mesh, const json *weights) {
    const json *sources = read_member(r, mesh, "primitives", JSON_ARRAY);
    document_primitive *primitives =
        reader_alloc(r, mesh, (size_t)json_count(sources), sizeof(document_primitive));
    built_mesh *made = arena_alloc(&r->doc->memory, 1, sizeof(built_mesh));
    *made = (built_mesh){.primitives = primitives, .entry = DOCUMENT_NONE};
    document_mesh *built = &made->mesh;
    *built = (document_mesh){document_mesh_count(r->doc), 0, primitives, helve_bounds_empty()};
    g_ptr_array_add(r->doc->meshes, made);
    for (int i = 0; primitives && i < json_count(sources) && reader_proceed(r); i++) {
        part p = {.r = r, .source = json_at(sources, i), .weights = weights};
        document_primitive primitive = {0};
        if (check_kind(r, p.source, JSON_OBJECT)) {
            read_primitive(&p, &primitive);
        }
        draco_free(p.draco);
        if (primitive.index_count > 0) {
            primitives[built->primitive_count++] = primitive;
            built->bounds = helve_bounds_add_point(built->bounds, primitive.bounds.min);
            built->bounds = helve_bounds_add_point(built->bounds, primitive.bounds.max);
            made->joints_needed = MAX(made->joints_needed, p.joints_needed);
        }
    }
    return made;
}

void read_mesh(reader *r, entry *item, json *source) {
    built_mesh *made = build_mesh(r, source, json_get(source, "weights"));
    made->entry = item->id;
    ((mesh_entry *)item)->built = made;
}

const json *mesh_with_other_weights(reader *r, const json *node) {
    const json *weights = read_member(r, node, "weights", JSON_ARRAY);
    const int index = weights ? read_reference(r, node, "mesh", TABLE_MESHES) : DOCUMENT_NONE;
    if (index == DOCUMENT_NONE) {
        return NULL;
    }
    if (!r->meshes[index]) {
        r->meshes[index] = open_entry(&r->scratch, model_at(r->doc, TABLE_MESHES, index));
    }
    const json *others = json_get(r->meshes[index], "weights");
    for (int i = 0; i < MAX(json_count(weights), json_count(others)); i++) {
        if (json_number(json_at(weights, i), 0) != json_number(json_at(others, i), 0)) {
            return r->meshes[index];
        }
    }
    return NULL;
}
