/* Which extensions are understood, and what follows from the others. */
#include "document/model.h"

static const char *const shown[] = {
    "EXT_mesh_gpu_instancing",
    "EXT_meshopt_compression",
    "EXT_texture_webp",
    "KHR_draco_mesh_compression",
    LIGHTS_EXTENSION,
    "KHR_materials_clearcoat",
    "KHR_materials_emissive_strength",
    "KHR_materials_pbrSpecularGlossiness",
    "KHR_materials_sheen",
    "KHR_materials_transmission",
    "KHR_materials_unlit",
    "KHR_mesh_quantization",
    "KHR_meshopt_compression",
    "KHR_texture_transform",
    NULL,
};

/* Not shown, but references.c knows every index in them. */
static const char *const understood[] = {
    "EXT_texture_avif",
    "KHR_animation_pointer",
    "KHR_materials_anisotropy",
    "KHR_materials_diffuse_transmission",
    "KHR_materials_dispersion",
    "KHR_materials_ior",
    "KHR_materials_iridescence",
    "KHR_materials_specular",
    "KHR_materials_variants",
    "KHR_materials_volume",
    "KHR_texture_basisu",
    "MSFT_texture_dds",
    NULL,
};

bool extension_is_known(const char *name) {
    return g_strv_contains(shown, name) || g_strv_contains(understood, name);
}

json *meshopt_of(const json *object) {
    json *found = json_find(object, "extensions/EXT_meshopt_compression");
    return found ? found : json_find(object, "extensions/KHR_meshopt_compression");
}

/* A whole number, or a JSON pointer, anywhere within. */
static bool might_hold_index(const json *value) {
    if (json_index(value) != DOCUMENT_NONE ||
        (value->kind == JSON_STRING && (value->text[1] == '/' || value->text[1] == '\\'))) {
        return true;
    }
    for (int i = 0; i < value->count; i++) {
        if (might_hold_index(value->items[i])) {
            return true;
        }
    }
    return false;
}

/* Returns false to have the extension removed. */
typedef bool extension_visitor(document *doc, const char *name, const json *extension);

static void visit_extensions(document *doc, json *value, extension_visitor *visit) {
    const bool holds_extensions = value->kind == JSON_OBJECT && json_has_key(value, "extensions");
    for (int i = 0; i < value->count; i++) {
        json *item = value->items[i];
        if (!holds_extensions && (!json_is_container(item) || json_has_key(item, "extras"))) {
            continue;
        }
        char *name = holds_extensions ? json_key(item) : NULL;
        if (name && !visit(doc, name, item)) {
            json_remove_at(value, i--);
        } else if (!name || extension_is_known(name)) {
            visit_extensions(doc, item, visit);
        }
        g_free(name);
    }
}

void warn_unless_shown(document *doc, const char *name) {
    if (name && !g_strv_contains(shown, name)) {
        model_warn(doc, "%s: the extension %.100s is not shown, but is kept when saving.",
                   doc->name, name);
    }
}

static bool survey_one(document *doc, const char *name, const json *extension) {
    warn_unless_shown(doc, name);
    if (!doc->keeps_indices && !extension_is_known(name)) {
        doc->keeps_indices = might_hold_index(extension);
    }
    return true;
}

void survey_extensions(document *doc) {
    const json *used = json_get(doc->root, "extensionsUsed");
    for (int i = 0; i < json_count(used); i++) {
        char *name = json_string(json_at(used, i));
        warn_unless_shown(doc, name);
        g_free(name);
    }
    visit_extensions(doc, doc->root, survey_one);
}

static bool can_be_imported(document *doc, const char *name, const json *extension) {
    if (extension_is_known(name) || !might_hold_index(extension)) {
        return true;
    }
    model_warn(doc, "%s: the extension %.100s was not imported, since it may hold indices.",
               doc->name, name);
    return false;
}

void drop_unknown_indices(document *doc, json *value) {
    visit_extensions(doc, value, can_be_imported);
}
