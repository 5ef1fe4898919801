/* The shader and the settings with which each primitive is drawn. */
#ifndef EDITOR_VIEWPORT_RENDER_MATERIALS_H
#define EDITOR_VIEWPORT_RENDER_MATERIALS_H

#include "viewport/render/textures.h"

/* The bindings that lighting.glsl expects. Materials use the texture units below this one. */
#define MATERIAL_SHADOW_UNIT 7
#define MATERIAL_LIGHTING_BINDING 0
#define MATERIAL_MAX_LIGHTS 32

typedef enum pass_kind {
    PASS_SHADED,
    PASS_SHADOW, /* the depth of what is opaque and lit */
    PASS_MASK,   /* each item's tag, from both sides */
} pass_kind;

/* One way to draw meshes. Positions are relative to `origin`. */
typedef struct mesh_pass {
    pass_kind kind;
    helve_vec3 origin;
    helve_mat4 clip_from_position;
    double point_size; /* in physical pixels */
} mesh_pass;

typedef struct material_cache material_cache;

material_cache *material_cache_new(texture_link *link);
void material_cache_free(material_cache *cache);

/* For another document. Shaders are kept. */
void material_cache_clear(material_cache *cache);

/* Forgets the images that the document has freed. */
void material_cache_drop_freed(material_cache *cache, const document *doc);

bool material_is_blended(const document_material *material);

/* Names the shader that a primitive needs in a pass. */
uint32_t material_features(material_cache *cache, const document_primitive *primitive,
                           pass_kind kind);

/* Between these two, material_bind skips what is already set. */
void materials_begin(material_cache *cache, const mesh_pass *pass);
void materials_end(material_cache *cache);

/* Returns false if the material cannot be drawn. */
bool material_bind(material_cache *cache, const document_material *material, uint32_t features);

#endif
