/* How many bytes reading will decode, by what the JSON declares. */
#include "document/read/reader.h"

/* With its unfolded JSON. For a few, asking for that much would take longer than reading them. */
#define BYTES_TO_READ_PRIMITIVE (double)(sizeof(document_primitive) + 4 * sizeof(json))
#define MANY_PRIMITIVES 10000

void measure_buffer(reader *r, json *source) {
    const json *uri = read_member(r, source, "uri", JSON_STRING);
    const bool is_side_file = uri && g_ascii_strncasecmp(uri->text, "\"data:", 6) != 0;
    if (is_side_file && !json_is_true(json_get(meshopt_of(source), "fallback"))) {
        reader_charge(r, uri, read_size(r, source, "byteLength", 0), 1);
    }
}

void measure_buffer_view(reader *r, json *source) {
    const json *packing = meshopt_of(source);
    if (packing) {
        reader_charge(r, packing, read_size(r, packing, "count", 0),
                      read_size(r, packing, "byteStride", 0));
    }
}

/* NULL if the member names none. Whether it fits is for reading to say. */
static accessor *named_accessor(const reader *r, const json *holder, const char *key) {
    const int index = json_index(json_get(holder, key));
    return index != DOCUMENT_NONE && index < r->counts[TABLE_ACCESSORS] ? &r->accessors[index]
                                                                        : NULL;
}

/* An accessor is decoded once, whatever uses it, so the charge is its own. */
static void measure_accessor(reader *r, accessor *from, bool as_indices) {
    bool *is_measured = !from        ? NULL
                        : as_indices ? &from->indices_measured
                                     : &from->floats_measured;
    if (!from || *is_measured || from->unreadable) {
        return;
    }
    *is_measured = true;
    entry *user = r->current;
    r->current = model_at(r->doc, TABLE_ACCESSORS, (int)(from - r->accessors));
    reader_charge(r, &from->source, from->count, sizeof(float) * (size_t)from->width);
    r->current = user;
}

typedef struct measured_part {
    const json *source, *weights;
    size_t vertex_count;
    bool is_draco;
} measured_part;

static void measure_attribute(reader *r, const measured_part *p, const char *name, int width) {
    accessor *base = named_accessor(r, json_get(p->source, "attributes"), name);
    if (!base) {
        return;
    }
    if (p->is_draco) {
        reader_charge(r, p->source, base->count, sizeof(float) * (size_t)base->width);
    } else {
        measure_accessor(r, base, false);
    }
    bool is_copied = base->width != width || g_str_has_prefix(name, "JOINTS");
    const json *targets = json_get(p->source, "targets");
    for (int i = 0; i < json_count(targets) && !r->error; i++) {
        const bool counts = json_number(json_at(p->weights, i), 0) != 0;
        accessor *offsets = counts ? named_accessor(r, json_at(targets, i), name) : NULL;
        if (offsets) {
            is_copied = true;
            measure_accessor(r, offsets, false);
            /* Applying a target takes no memory, but it does take time. */
            reader_charge(r, p->source, p->vertex_count, sizeof(float));
        }
    }
    reader_charge(r, p->source, is_copied ? p->vertex_count : 0, sizeof(float) * (size_t)width);
}

static void measure_primitive(reader *r, const json *source, const json *weights) {
    static const struct {
        const char *name;
        int width;
    } attributes[] = {{"POSITION", 3},   {"NORMAL", 3},  {"TANGENT", 4},  {"TEXCOORD_0", 2},
                      {"TEXCOORD_1", 2}, {"COLOR_0", 4}, {"JOINTS_0", 4}, {"WEIGHTS_0", 4}};
    const accessor *positions = named_accessor(r, json_get(source, "attributes"), "POSITION");
    const bool is_draco = json_find(source, "extensions/KHR_draco_mesh_compression") != NULL;
    if (!positions || (!is_draco && primitive_is_unreadable(r, source, positions))) {
        return;
    }
    const measured_part p = {source, weights, positions->count, is_draco};
    for (size_t i = 0; i < G_N_ELEMENTS(attributes); i++) {
        measure_attribute(r, &p, attributes[i].name, attributes[i].width);
    }
    accessor *listed = named_accessor(r, source, "indices");
    const size_t count = listed ? listed->count : p.vertex_count;
    measure_accessor(r, is_draco ? NULL : listed, true);
    reader_charge(r, source,
                  is_draco ? count : made_index_count(read_mode(r, source), count, listed),
                  sizeof(uint32_t));
}

static void measure_weighted(reader *r, const json *mesh, const json *weights) {
    const json *primitives = json_get(mesh, "primitives");
    const int count = json_count_quietly(primitives);
    reader_charge(r, mesh, (size_t)count, sizeof(document_primitive));
    if (count > MANY_PRIMITIVES && !reader_has_memory(r, (double)count * BYTES_TO_READ_PRIMITIVE)) {
        return;
    }
    for (int i = 0; !r->error && i < count; i++) {
        measure_primitive(r, json_at(primitives, i), weights);
    }
}

void measure_mesh(reader *r, json *source) {
    measure_weighted(r, source, json_get(source, "weights"));
}

void measure_skin(reader *r, json *source) {
    measure_accessor(r, named_accessor(r, source, "inverseBindMatrices"), false);
    reader_charge(r, source, (size_t)json_count_quietly(json_get(source, "joints")),
                  sizeof(int) + sizeof(helve_mat4));
}

static void measure_instances(reader *r, const json *attributes) {
    accessor *const parts[] = {named_accessor(r, attributes, "TRANSLATION"),
                               named_accessor(r, attributes, "ROTATION"),
                               named_accessor(r, attributes, "SCALE")};
    const accessor *first = parts[0] ? parts[0] : parts[1] ? parts[1] : parts[2];
    if (!first) {
        return;
    }
    r->instance_count += (int64_t)first->count;
    if (r->instance_count > DOCUMENT_MAX_INSTANCES) {
        reader_exceed(r, attributes, "instances", DOCUMENT_MAX_INSTANCES);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        measure_accessor(r, parts[i], false);
    }
    reader_charge(r, attributes, first->count, sizeof(helve_mat4));
}

void measure_node(reader *r, json *source) {
    const json_span text = json_span_of(source);
    if ((!json_may_mention(text, "weights") && !json_may_mention(text, "instancing")) ||
        !json_get(source, "mesh")) {
        return;
    }
    const json *reweighted = mesh_with_other_weights(r, source);
    if (reweighted) {
        measure_weighted(r, reweighted, json_get(source, "weights"));
    }
    measure_instances(r, json_find(source, "extensions/EXT_mesh_gpu_instancing/attributes"));
}

void measure_animation(reader *r, json *source) {
    const json *channels = json_get(source, "channels");
    const json *samplers = json_get(source, "samplers");
    for (int i = 0; i < json_count(channels) && !r->error; i++) {
        const json *channel = json_at(channels, i);
        const json *sampler = json_at(samplers, json_index(json_get(channel, "sampler")));
        if (!json_is_text(json_find(channel, "target/path"), "weights")) {
            measure_accessor(r, named_accessor(r, sampler, "input"), false);
            measure_accessor(r, named_accessor(r, sampler, "output"), false);
        }
    }
}
