#include "viewport/render/materials.h"

#include "viewport/render/program.h"

#include <string.h>

/* Each is a macro of surface.frag. A map's number is also its texture unit. */
typedef enum feature {
    BASE_MAP,
    METALLIC_ROUGHNESS_MAP,
    NORMAL_MAP,
    OCCLUSION_MAP,
    EMISSIVE_MAP,
    SHEEN_MAP,
    CLEARCOAT_MAP,
    SHEEN,
    CLEARCOAT,
    NORMALS,
    TANGENTS,
    COLORS,
    MASK,
    BLEND,
    IGNORE_ALPHA,
    UNLIT,
    SILHOUETTE,
    FEATURE_COUNT,
} feature;

#define MAP_COUNT (CLEARCOAT_MAP + 1)
#define BIT(feature) (1U << (unsigned)(feature))

static const char *const MACROS[FEATURE_COUNT] = {
    "BASE_MAP",      "METALLIC_ROUGHNESS_MAP",
    "NORMAL_MAP",    "OCCLUSION_MAP",
    "EMISSIVE_MAP",  "SHEEN_MAP",
    "CLEARCOAT_MAP", "SHEEN",
    "CLEARCOAT",     "NORMALS",
    "TANGENTS",      "COLORS",
    "MASK",          "BLEND",
    "IGNORE_ALPHA",  "UNLIT",
    "SILHOUETTE",
};

static const char *const SAMPLERS[] = {
    "base_map",  "metallic_roughness_map", "normal_map", "occlusion_map", "emissive_map",
    "sheen_map", "clearcoat_map",          "shadow_map"};

typedef struct shader {
    int features;
    GLuint program; /* zero if the driver refused it */
    GLint factors, uv_rows;
} shader;

struct material_cache {
    GHashTable *shaders; /* shader, by its features */
    texture_cache *textures;
    GQueue *warnings;
    mesh_pass pass;
    const shader *bound_shader;
    const document_material *bound_material;
};

static void delete_shader(void *data) {
    glDeleteProgram(((shader *)data)->program);
    g_free(data);
}

material_cache *material_cache_new(texture_link *link) {
    material_cache *cache = g_new0(material_cache, 1);
    cache->shaders = g_hash_table_new_full(g_int_hash, g_int_equal, NULL, delete_shader);
    cache->textures = texture_cache_new(link);
    cache->warnings = &link->warnings;
    return cache;
}

void material_cache_free(material_cache *cache) {
    g_hash_table_unref(cache->shaders);
    texture_cache_free(cache->textures);
    g_free(cache);
}

void material_cache_clear(material_cache *cache) {
    texture_cache_clear(cache->textures);
}

void material_cache_drop_freed(material_cache *cache, const document *doc) {
    texture_cache_drop_freed(cache->textures, doc);
}

static const document_texture *map_of(const document_material *material, unsigned map) {
    const document_texture *const maps[MAP_COUNT] = {
        &material->base_color_texture, &material->metallic_roughness_texture,
        &material->normal_texture,     &material->occlusion_texture,
        &material->emissive_texture,   &material->sheen_color_texture,
        &material->clearcoat_texture};
    return maps[map];
}

static bool is_color(unsigned map) {
    return map == BASE_MAP || map == EMISSIVE_MAP || map == SHEEN_MAP;
}

bool material_is_blended(const document_material *material) {
    return material->alpha_mode == DOCUMENT_ALPHA_BLEND ||
           (material->transmission > 0 && !material->unlit);
}

/* The features that count, of those that a primitive has. */
static uint32_t relevant_features(const document_primitive *primitive, pass_kind kind) {
    const document_material *material = primitive->material;
    const uint32_t base = BIT(BASE_MAP) | BIT(COLORS) | BIT(MASK);
    if (kind != PASS_SHADED) {
        return BIT(SILHOUETTE) | (material->alpha_mode == DOCUMENT_ALPHA_MASK ? base : 0);
    }
    if (material->unlit) {
        return base | BIT(BLEND) | BIT(UNLIT);
    }
    /* glTF asks that points and lines with no normals show their base colour and emission. */
    if (primitive->topology != DOCUMENT_TRIANGLES && !primitive->normals) {
        return base | BIT(BLEND) | BIT(UNLIT) | BIT(EMISSIVE_MAP);
    }
    return ~(BIT(UNLIT) | BIT(SILHOUETTE));
}

uint32_t material_features(material_cache *cache, const document_primitive *primitive,
                           pass_kind kind) {
    const document_material *material = primitive->material;
    const uint32_t relevant = relevant_features(primitive, kind);
    const bool blended = material_is_blended(material);
    uint32_t features = BIT(UNLIT) | BIT(SILHOUETTE);
    for (unsigned i = 0; i < MAP_COUNT; i++) {
        const document_texture *map = map_of(material, i);
        if (relevant & BIT(i) && map->image && primitive->texcoords[map->texcoord] &&
            texture_prepare(cache->textures, map, is_color(i))) {
            features |= BIT(i);
        }
    }
    features |= primitive->normals ? BIT(NORMALS) : 0;
    features |=
        primitive->normals && primitive->tangents && features & BIT(NORMAL_MAP) ? BIT(TANGENTS) : 0;
    const float *sheen = material->sheen_color;
    features |= sheen[0] + sheen[1] + sheen[2] > 0 ? BIT(SHEEN) : 0;
    features |= material->clearcoat > 0 ? BIT(CLEARCOAT) : 0;
    features |= primitive->colors ? BIT(COLORS) : 0;
    features |= material->alpha_mode == DOCUMENT_ALPHA_MASK ? BIT(MASK) : 0;
    features |= blended ? BIT(BLEND) : 0;
    features |= blended && material->alpha_mode == DOCUMENT_ALPHA_OPAQUE ? BIT(IGNORE_ALPHA) : 0;
    return features & relevant;
}

static void compile(material_cache *cache, shader *made) {
    g_autoptr(GString) macros =
        g_string_new("#define MAX_LIGHTS " G_STRINGIFY(MATERIAL_MAX_LIGHTS) "\n");
    for (int i = 0; i < FEATURE_COUNT; i++) {
        if ((uint32_t)made->features & BIT(i)) {
            g_string_append_printf(macros, "#define %s\n", MACROS[i]);
        }
    }
    g_autofree char *fragment = g_strconcat(shader_lighting_glsl, shader_surface_frag, NULL);
    g_autoptr(GError) error = NULL;
    made->program = program_new(macros->str, shader_surface_vert, fragment, &error);
    if (!made->program) {
        g_queue_push_tail(cache->warnings, g_strdup(error->message));
        return;
    }
    glUseProgram(made->program);
    for (GLint unit = 0; unit <= MATERIAL_SHADOW_UNIT; unit++) {
        glUniform1i(glGetUniformLocation(made->program, SAMPLERS[unit]), unit);
    }
    const GLuint block = glGetUniformBlockIndex(made->program, "lighting");
    if (block != GL_INVALID_INDEX) {
        glUniformBlockBinding(made->program, block, MATERIAL_LIGHTING_BINDING);
    }
    made->factors = glGetUniformLocation(made->program, "factors");
    made->uv_rows = glGetUniformLocation(made->program, "uv_rows");
}

static void bind_shader(material_cache *cache, int features) {
    shader *found = g_hash_table_lookup(cache->shaders, &features);
    if (!found) {
        found = g_new0(shader, 1);
        found->features = features;
        compile(cache, found);
        g_hash_table_insert(cache->shaders, &found->features, found);
    }
    cache->bound_shader = found;
    cache->bound_material = NULL;
    if (found->program) {
        glUseProgram(found->program);
        program_set_mat4(found->program, "clip_from_position", &cache->pass.clip_from_position);
        program_set_float(found->program, "point_size", cache->pass.point_size);
    }
}

static void bind_maps(material_cache *cache, const document_material *material, uint32_t features) {
    float rows[MAP_COUNT][8] = {{0}};
    for (unsigned i = 0; i < MAP_COUNT; i++) {
        if (features & BIT(i)) {
            const document_texture *map = map_of(material, i);
            const float *m = map->uv_transform;
            const float two_rows[8] = {m[0], m[3], m[6], (float)map->texcoord, m[1], m[4], m[7], 0};
            memcpy(rows[i], two_rows, sizeof two_rows);
            texture_bind(cache->textures, map, is_color(i), i);
        }
    }
    glUniform4fv(cache->bound_shader->uv_rows, 2 * MAP_COUNT, rows[0]);
}

static void bind_factors(const shader *bound, const document_material *material) {
    const float *base = material->base_color;
    const float *glow = material->unlit ? (const float[3]){0} : material->emissive;
    const float *sheen = material->sheen_color;
    const float factors[][4] = {
        {base[0], base[1], base[2], base[3]},
        {glow[0], glow[1], glow[2], material->alpha_cutoff},
        {material->metallic, material->roughness, material->normal_scale,
         material->occlusion_strength},
        {material->transmission, material->clearcoat, material->clearcoat_roughness, 0},
        {sheen[0], sheen[1], sheen[2], material->sheen_roughness},
    };
    glUniform4fv(bound->factors, G_N_ELEMENTS(factors), factors[0]);
}

bool material_bind(material_cache *cache, const document_material *material, uint32_t features) {
    if (!cache->bound_shader || cache->bound_shader->features != (int)features) {
        bind_shader(cache, (int)features);
    }
    if (!cache->bound_shader->program) {
        return false;
    }
    if (cache->bound_material != material) {
        cache->bound_material = material;
        bind_factors(cache->bound_shader, material);
        bind_maps(cache, material, features);
        const bool shaded = cache->pass.kind == PASS_SHADED;
        const bool blended = features & BIT(BLEND);
        (shaded && !material->double_sided ? glEnable : glDisable)(GL_CULL_FACE);
        (blended ? glEnable : glDisable)(GL_BLEND);
        glDepthMask(!blended);
    }
    return true;
}

void materials_begin(material_cache *cache, const mesh_pass *pass) {
    cache->pass = *pass;
    cache->bound_shader = NULL;
}

void materials_end(material_cache *cache) {
    cache->bound_shader = NULL;
    for (GLuint unit = 0; unit < MAP_COUNT; unit++) {
        glBindSampler(unit, 0);
    }
    glActiveTexture(GL_TEXTURE0);
    glDisable(GL_CULL_FACE);
    glDisable(GL_BLEND);
    glDepthMask(GL_TRUE);
}
