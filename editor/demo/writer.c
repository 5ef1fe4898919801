#include "demo/writer.h"

#include "document/base.h"

#define GL_FLOAT_TYPE 5126
#define GL_VERTEX_TARGET 34962

enum {
    VIEWS,
    ACCESSORS,
    MATERIALS,
    MESHES,
    NODES,
    LIST_COUNT
};

struct glb_writer {
    GPtrArray *lists[LIST_COUNT]; /* a GString for each entry: the members of its object */
    GArray *parents;              /* int, for each node */
    GByteArray *binary;
};

static void free_string(void *string) {
    g_string_free(string, true);
}

glb_writer *writer_new(void) {
    glb_writer *writer = g_new(glb_writer, 1);
    for (int i = 0; i < LIST_COUNT; i++) {
        writer->lists[i] = g_ptr_array_new_with_free_func(free_string);
    }
    writer->parents = g_array_new(false, false, sizeof(int));
    writer->binary = g_byte_array_new();
    return writer;
}

static int add_entry(glb_writer *writer, int list, GString *members) {
    g_ptr_array_add(writer->lists[list], members);
    return (int)writer->lists[list]->len - 1;
}

void json_append_numbers(GString *json, const char *name, const double *values, int count) {
    g_string_append_printf(json, ",\"%s\":[", name);
    for (int i = 0; i < count; i++) {
        const document_number_text number = document_format_number(values[i]);
        g_string_append_printf(json, "%s%s", i > 0 ? "," : "", number.text);
    }
    g_string_append_c(json, ']');
}

int writer_add_bytes(glb_writer *writer, const void *bytes, size_t size, bool are_vertices) {
    GString *view = g_string_new(NULL);
    g_string_printf(view, "\"buffer\":0,\"byteOffset\":%u,\"byteLength\":%zu%s",
                    writer->binary->len, size,
                    are_vertices ? ",\"target\":" G_STRINGIFY(GL_VERTEX_TARGET) : "");
    const uint8_t padding[3] = {0};
    g_byte_array_append(writer->binary, bytes, (guint)size);
    g_byte_array_append(writer->binary, padding, (guint)(-size % 4));
    return add_entry(writer, VIEWS, view);
}

int writer_add_floats(glb_writer *writer, const float *values, size_t count, int components,
                      bool are_vertices) {
    static const char *const types[] = {"SCALAR", "VEC2", "VEC3"};
    double low[3] = {INFINITY, INFINITY, INFINITY};
    double high[3] = {-INFINITY, -INFINITY, -INFINITY};
    const size_t total = count * (size_t)components;
    for (size_t i = 0; i < total; i++) {
        const size_t component = i % (size_t)components;
        low[component] = fmin(low[component], values[i]);
        high[component] = fmax(high[component], values[i]);
    }
    GString *accessor = g_string_new(NULL);
    g_string_printf(accessor,
                    "\"bufferView\":%d,\"componentType\":%d,\"count\":%zu,\"type\":\"%s\"",
                    writer_add_bytes(writer, values, total * sizeof(float), are_vertices),
                    GL_FLOAT_TYPE, count, types[components - 1]);
    json_append_numbers(accessor, "min", low, components);
    json_append_numbers(accessor, "max", high, components);
    return add_entry(writer, ACCESSORS, accessor);
}

int writer_add_material(glb_writer *writer, const char *json) {
    return add_entry(writer, MATERIALS, g_string_new(json));
}

int writer_add_mesh(glb_writer *writer, const char *json) {
    return add_entry(writer, MESHES, g_string_new(json));
}

int writer_add_node(glb_writer *writer, int parent, const char *name, helve_trs place,
                    const char *members) {
    const helve_vec3 t = place.translation;
    const helve_quat r = place.rotation;
    const helve_vec3 s = place.scale;
    GString *node = g_string_new(NULL);
    g_string_printf(node, "\"name\":\"%s\"%s%s", name, members ? "," : "", members ? members : "");
    json_append_numbers(node, "translation", (const double[]){t.x, t.y, t.z}, 3);
    json_append_numbers(node, "rotation", (const double[]){r.x, r.y, r.z, r.w}, 4);
    json_append_numbers(node, "scale", (const double[]){s.x, s.y, s.z}, 3);
    g_array_append_val(writer->parents, parent);
    return add_entry(writer, NODES, node);
}

static void link_children(glb_writer *writer) {
    for (guint parent = 0; parent < writer->parents->len; parent++) {
        g_autoptr(GArray) children = g_array_new(false, false, sizeof(double));
        for (guint node = 0; node < writer->parents->len; node++) {
            if (g_array_index(writer->parents, int, node) == (int)parent) {
                const double index = node;
                g_array_append_val(children, index);
            }
        }
        if (children->len > 0) {
            json_append_numbers(writer->lists[NODES]->pdata[parent], "children",
                                (const void *)children->data, (int)children->len);
        }
    }
}

static GString *compose_json(const glb_writer *writer, const char *members) {
    static const char *const names[] = {"bufferViews", "accessors", "materials", "meshes", "nodes"};
    GString *json = g_string_new(NULL);
    g_string_printf(json,
                    "{\"asset\":{\"version\":\"2.0\",\"generator\":\"helve-edit\"},\n\"scene\":0,"
                    "\"scenes\":[{\"nodes\":[0]}],\"buffers\":[{\"byteLength\":%u}],\n%s",
                    writer->binary->len, members);
    for (int list = 0; list < LIST_COUNT; list++) {
        g_string_append_printf(json, ",\n\"%s\":[", names[list]);
        for (guint i = 0; i < writer->lists[list]->len; i++) {
            const GString *entry = writer->lists[list]->pdata[i];
            g_string_append_printf(json, "%s\n{%s}", i > 0 ? "," : "", entry->str);
        }
        g_string_append_c(json, ']');
    }
    g_string_append_c(json, '}');
    while (json->len % 4) {
        g_string_append_c(json, ' ');
    }
    return json;
}

static void append_words(GByteArray *file, const char tag[4], uint32_t before, uint32_t after) {
    const uint32_t words[2] = {GUINT32_TO_LE(before), GUINT32_TO_LE(after)};
    g_byte_array_append(file, (const guint8 *)tag, 4);
    g_byte_array_append(file, (const guint8 *)words, sizeof words);
}

static void append_chunk(GByteArray *file, const char type[4], const void *data, guint size) {
    const uint32_t length = GUINT32_TO_LE(size);
    g_byte_array_append(file, (const guint8 *)&length, sizeof length);
    g_byte_array_append(file, (const guint8 *)type, 4);
    g_byte_array_append(file, data, size);
}

GBytes *writer_finish(glb_writer *writer, const char *members) {
    const guint headers_size = 12 + 2 * 8;
    link_children(writer);
    g_autoptr(GString) json = compose_json(writer, members);
    GByteArray *file = g_byte_array_new();
    append_words(file, "glTF", 2, headers_size + (guint)json->len + writer->binary->len);
    append_chunk(file, "JSON", json->str, (guint)json->len);
    append_chunk(file, "BIN", writer->binary->data, writer->binary->len);

    for (int i = 0; i < LIST_COUNT; i++) {
        g_ptr_array_unref(writer->lists[i]);
    }
    g_array_unref(writer->parents);
    g_byte_array_unref(writer->binary);
    g_free(writer);
    return g_byte_array_free_to_bytes(file);
}
