#include "viewport/render/geometry.h"

#include <epoxy/gl.h>

/* Positions, normals and tangents come first. */
#define POSED_ATTRIBUTE_COUNT 3

typedef struct vertex_array {
    GLuint name;
    GLuint indices; /* not shared: two topologies may read different numbers of the same ones */
    uint64_t revision;
} vertex_array;

struct geometry_cache {
    GHashTable *arrays;  /* from a primitive to its vertex_array */
    GHashTable *buffers; /* from the address of data to its buffer, since primitives share data */
};

static void delete_array(void *data) {
    vertex_array *array = data;
    glDeleteVertexArrays(1, &array->name);
    glDeleteBuffers(1, &array->indices);
    g_free(array);
}

static void delete_buffer(void *data) {
    glDeleteBuffers(1, data);
    g_free(data);
}

geometry_cache *geometry_cache_new(void) {
    geometry_cache *cache = g_new(geometry_cache, 1);
    cache->arrays = g_hash_table_new_full(NULL, NULL, NULL, delete_array);
    cache->buffers = g_hash_table_new_full(NULL, NULL, NULL, delete_buffer);
    return cache;
}

void geometry_cache_free(geometry_cache *cache) {
    g_hash_table_unref(cache->arrays);
    g_hash_table_unref(cache->buffers);
    g_free(cache);
}

void geometry_cache_clear(geometry_cache *cache) {
    g_hash_table_remove_all(cache->arrays);
    g_hash_table_remove_all(cache->buffers);
}

static void bind_buffer(geometry_cache *cache, const void *data, size_t size, bool changed) {
    GLuint *buffer = g_hash_table_lookup(cache->buffers, data);
    if (!buffer) {
        buffer = g_new(GLuint, 1);
        glGenBuffers(1, buffer);
        g_hash_table_insert(cache->buffers, without_const(data), buffer);
        changed = true;
    }
    glBindBuffer(GL_ARRAY_BUFFER, *buffer);
    if (changed) {
        glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)size, data, GL_STATIC_DRAW);
    }
}

static void upload(geometry_cache *cache, const document_primitive *primitive, bool posed_anew) {
    const struct {
        const float *values;
        GLint size;
    } attributes[GEOMETRY_INSTANCE_LOCATION] = {
        {primitive->positions, 3},    {primitive->normals, 3},      {primitive->tangents, 4},
        {primitive->texcoords[0], 2}, {primitive->texcoords[1], 2}, {primitive->colors, 4},
    };
    for (GLuint i = 0; i < G_N_ELEMENTS(attributes); i++) {
        if (attributes[i].values) {
            bind_buffer(cache, attributes[i].values,
                        sizeof(float) * (size_t)attributes[i].size * primitive->vertex_count,
                        posed_anew && i < POSED_ATTRIBUTE_COUNT);
            glVertexAttribPointer(i, attributes[i].size, GL_FLOAT, GL_FALSE, 0, NULL);
            glEnableVertexAttribArray(i);
        }
    }
    for (GLuint i = 0; i < 4; i++) {
        glEnableVertexAttribArray(GEOMETRY_INSTANCE_LOCATION + i);
        glVertexAttribDivisor(GEOMETRY_INSTANCE_LOCATION + i, 1);
    }
}

void geometry_bind(geometry_cache *cache, const document_primitive *primitive, uint64_t revision) {
    vertex_array *array = g_hash_table_lookup(cache->arrays, primitive);
    const bool is_new = !array;
    if (is_new) {
        array = g_new0(vertex_array, 1);
        glGenVertexArrays(1, &array->name);
        g_hash_table_insert(cache->arrays, without_const(primitive), array);
    }
    glBindVertexArray(array->name);
    if (is_new) {
        glGenBuffers(1, &array->indices);
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, array->indices);
        glBufferData(GL_ELEMENT_ARRAY_BUFFER,
                     (GLsizeiptr)(sizeof(uint32_t) * primitive->index_count), primitive->indices,
                     GL_STATIC_DRAW);
    }
    if (is_new || array->revision != revision) {
        upload(cache, primitive, array->revision != revision);
        array->revision = revision;
    }
}
