/* Meshes, materials and images, ready to draw. They never change. Each has an `id`, from 0 within
 * its kind and never used again, by which to cache what is made of it. Those of an import are freed
 * once it has been undone and can no longer be redone. */
#ifndef DOCUMENT_ASSETS_H
#define DOCUMENT_ASSETS_H

#include "document/file.h"

typedef struct document_image {
    int id;
} document_image;

/* Rows from the top down, 4 bytes a pixel, alpha not premultiplied. */
typedef struct document_pixels {
    int width, height;
    uint8_t *rgba; /* the caller frees it with g_free */
} document_pixels;

/* Decodes a PNG, JPEG or WebP image, and keeps nothing. If it fails, show the message as a warning
 * and draw without the texture. */
bool document_decode_image(const document_image *image, document_pixels *pixels, GError **error);

/* Decodes the images that materials use, up to a gigabyte of pixels, so that the first
 * document_decode_image of each returns at once. `progress` may be NULL; if it cancels, the rest is
 * left for later. */
void document_decode_ahead(document *doc, const document_progress *progress);

#define DOCUMENT_TEXCOORD_SETS 2

typedef struct document_texture {
    const document_image *image; /* NULL: no texture, or one that cannot be shown */
    int texcoord;                /* below DOCUMENT_TEXCOORD_SETS; a primitive may lack the set */
    /* OpenGL's constants, always valid; linear, mipmapped and repeating by default. */
    int mag_filter, min_filter, wrap_s, wrap_t;
    float uv_transform[9]; /* column-major 3 x 3, for (u, v, 1) */
} document_texture;

typedef enum document_alpha_mode {
    DOCUMENT_ALPHA_OPAQUE,
    DOCUMENT_ALPHA_MASK,
    DOCUMENT_ALPHA_BLEND,
} document_alpha_mode;

/* Factors are linear. A specular-glossiness material appears as its diffuse part. */
typedef struct document_material {
    int id; /* 0 is glTF's default material */
    float base_color[4];
    float metallic, roughness;
    float emissive[3]; /* with KHR_materials_emissive_strength applied */
    float normal_scale, occlusion_strength;
    float transmission;                    /* the factor of KHR_materials_transmission, or 0 */
    float sheen_color[3], sheen_roughness; /* KHR_materials_sheen; black if there is none */
    float clearcoat, clearcoat_roughness;  /* KHR_materials_clearcoat, or 0 */
    document_alpha_mode alpha_mode;
    float alpha_cutoff;
    bool double_sided, unlit;
    document_texture base_color_texture, metallic_roughness_texture, normal_texture,
        occlusion_texture, emissive_texture, sheen_color_texture, clearcoat_texture;
} document_material;

/* Strips, fans and loops are unrolled into these. The value is the number of indices in one. */
typedef enum document_topology {
    DOCUMENT_POINTS = 1,
    DOCUMENT_LINES = 2,
    DOCUMENT_TRIANGLES = 3,
} document_topology;

/* Attributes are tightly packed and finite; all but the positions may be NULL. Morph targets are
 * applied at their default weights. Primitives that share an accessor share the pointer. */
typedef struct document_primitive {
    document_topology topology;
    uint32_t vertex_count, index_count;             /* neither is 0 */
    const uint32_t *indices;                        /* never NULL; each is below vertex_count */
    const float *positions;                         /* 3 a vertex */
    const float *normals;                           /* 3 */
    const float *tangents;                          /* 4 */
    const float *texcoords[DOCUMENT_TEXCOORD_SETS]; /* 2 */
    const float *colors;                            /* 4, linear */
    /* 4 each, both or neither. Joints are whole numbers that index the node's skin. Divide the
     * weights by their sum, since a file may have further sets. */
    const float *joints, *weights;
    const document_material *material; /* never NULL */
    helve_bounds bounds;               /* of the positions */
} document_primitive;

/* A node that overrides its mesh's morph weights has a mesh of its own here. */
typedef struct document_mesh {
    int id;
    int primitive_count; /* may be 0 */
    const document_primitive *primitives;
    helve_bounds bounds;
} document_mesh;

/* One more than the highest id of each kind. */
int document_mesh_count(const document *doc);
int document_material_count(const document *doc);
int document_image_count(const document *doc);

/* False once it has been freed. */
bool document_has_mesh(const document *doc, int mesh);
bool document_has_image(const document *doc, int image);

#endif
