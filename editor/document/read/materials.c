/* Images, textures and materials. */
#include "document/read/reader.h"

enum {
    FILTER_NEAREST = 9728,
    FILTER_LINEAR = 9729,
    FILTER_NEAREST_MIPMAP_NEAREST = 9984,
    FILTER_LINEAR_MIPMAP_LINEAR = 9987,
    WRAP_REPEAT = 10497,
    WRAP_CLAMP_TO_EDGE = 33071,
    WRAP_MIRRORED_REPEAT = 33648,
};

#define NO_TEXTURE                                                                                 \
    {                                                                                              \
        NULL, 0, FILTER_LINEAR, FILTER_LINEAR_MIPMAP_LINEAR, WRAP_REPEAT, WRAP_REPEAT, {           \
            1, 0, 0, 0, 1, 0, 0, 0, 1                                                              \
        }                                                                                          \
    }

const document_material default_material = {
    .base_color = {1, 1, 1, 1},
    .metallic = 1,
    .roughness = 1,
    .normal_scale = 1,
    .occlusion_strength = 1,
    .alpha_cutoff = 0.5F,
    .base_color_texture = NO_TEXTURE,
    .metallic_roughness_texture = NO_TEXTURE,
    .normal_texture = NO_TEXTURE,
    .occlusion_texture = NO_TEXTURE,
    .emissive_texture = NO_TEXTURE,
    .sheen_color_texture = NO_TEXTURE,
    .clearcoat_texture = NO_TEXTURE,
};

static void check_format(document *doc, resource_entry *image, GError **cause) {
    g_autoptr(GBytes) signature = resource_read(&image->data, IMAGE_SIGNATURE_BYTES, cause);
    if (!signature) {
        return;
    }
    const char *type = media_type_by_signature(span_of_bytes(signature));
    image->can_be_shown = image_can_be_decoded(span_of_bytes(signature));
    /* One warning is enough for the extension and all its images. */
    if (g_strcmp0(type, "image/ktx2") == 0) {
        warn_unless_shown(doc, "KHR_texture_basisu");
    } else if (g_strcmp0(type, "image/avif") == 0) {
        warn_unless_shown(doc, "EXT_texture_avif");
    } else if (!image->can_be_shown) {
        model_warn(doc, "%s is not shown: it is not a PNG, JPEG or WebP image.", image->label);
    }
}

void read_image(reader *r, entry *item, json *source) {
    resource_entry *image = (resource_entry *)item;
    document *doc = r->doc;
    read_reference(r, source, "bufferView", TABLE_BUFFER_VIEWS);
    read_member(r, source, "uri", JSON_STRING);
    g_autoptr(GError) cause = NULL;
    read_data(r, image, source, &cause);
    image->image.id = item->id;
    g_ptr_array_add(doc->images, image);
    image->label = arena_adopt(
        &doc->memory, image->data.uri
                          ? g_strdup_printf("%s: the image \"%s\"", doc->name, image->data.uri)
                          : g_strdup_printf("%s: images[%d]", doc->name, item->id));
    if (!cause) {
        check_format(doc, image, &cause);
    }
    if (cause) {
        model_warn(doc, "%s is not shown: %s.", image->label, cause->message);
    }
}

static const document_image *read_source(reader *r, const json *holder) {
    const resource_entry *image =
        model_get(r->doc, TABLE_IMAGES, read_reference(r, holder, "source", TABLE_IMAGES));
    return image && image->can_be_shown ? &image->image : NULL;
}

static int wrap_mode(const json *value) {
    const int mode = json_index(value);
    return mode == WRAP_CLAMP_TO_EDGE || mode == WRAP_MIRRORED_REPEAT ? mode : WRAP_REPEAT;
}

void read_texture(reader *r, entry *item, json *source) {
    document_texture *texture = &r->textures[item->id];
    *texture = default_material.base_color_texture;
    const document_image *plain = read_source(r, source);
    resource_entry *core = model_get(r->doc, TABLE_IMAGES, json_index(json_get(source, "source")));
    if (core) {
        core->is_core_source = true;
    }
    const document_image *webp = read_source(r, json_find(source, "extensions/EXT_texture_webp"));
    texture->image = webp ? webp : plain;
    const entry *sampler =
        model_get(r->doc, TABLE_SAMPLERS, read_reference(r, source, "sampler", TABLE_SAMPLERS));
    if (!sampler) {
        return;
    }
    const json *filters = open_entry(&r->unfolded, sampler);
    const int min = json_index(json_get(filters, "minFilter"));
    if (min == FILTER_NEAREST || min == FILTER_LINEAR ||
        (min >= FILTER_NEAREST_MIPMAP_NEAREST && min <= FILTER_LINEAR_MIPMAP_LINEAR)) {
        texture->min_filter = min;
    }
    if (json_index(json_get(filters, "magFilter")) == FILTER_NEAREST) {
        texture->mag_filter = FILTER_NEAREST;
    }
    texture->wrap_s = wrap_mode(json_get(filters, "wrapS"));
    texture->wrap_t = wrap_mode(json_get(filters, "wrapT"));
}

static document_texture read_texture_use(reader *r, const json *holder, const char *key) {
    const json *use = read_member(r, holder, key, JSON_OBJECT);
    const int index = read_reference(r, use, "index", TABLE_TEXTURES);
    if (index == DOCUMENT_NONE) {
        return default_material.base_color_texture;
    }
    document_texture texture = r->textures[index];
    const json *transform = json_find(use, "extensions/KHR_texture_transform");
    const size_t set = read_size(r, transform, "texCoord", read_size(r, use, "texCoord", 0));
    if (set < DOCUMENT_TEXCOORD_SETS) {
        texture.texcoord = (int)set;
    } else {
        texture.image = NULL;
        model_warn(r->doc, "%s: textures on a third set of coordinates are not shown.",
                   r->doc->name);
    }
    if (texture.image) {
        ((resource_entry *)model_at(r->doc, TABLE_IMAGES, texture.image->id))->is_drawn = true;
    }
    double offset[2] = {0, 0};
    double scale[2] = {1, 1};
    read_numbers(r, transform, "offset", offset, 2);
    read_numbers(r, transform, "scale", scale, 2);
    /* Counter-clockwise in the picture, where v points down. */
    const double angle_rad = read_number(r, transform, "rotation", 0);
    texture.uv_transform[0] = (float)(cos(angle_rad) * scale[0]);
    texture.uv_transform[1] = (float)(-sin(angle_rad) * scale[0]);
    texture.uv_transform[3] = (float)(sin(angle_rad) * scale[1]);
    texture.uv_transform[4] = (float)(cos(angle_rad) * scale[1]);
    texture.uv_transform[6] = (float)offset[0];
    texture.uv_transform[7] = (float)offset[1];
    return texture;
}

static void read_color(reader *r, const json *object, const char *key, float *color, int count) {
    double numbers[4] = {0};
    if (read_numbers(r, object, key, numbers, count)) {
        for (int i = 0; i < count; i++) {
            color[i] = (float)numbers[i];
        }
    }
}

static void read_surface(reader *r, const json *source, document_material *material) {
    const json *metal = read_member(r, source, "pbrMetallicRoughness", JSON_OBJECT);
    const json *glossy = json_find(source, "extensions/KHR_materials_pbrSpecularGlossiness");
    if (glossy && !json_get(metal, "baseColorTexture") && !json_get(metal, "baseColorFactor")) {
        read_color(r, glossy, "diffuseFactor", material->base_color, 4);
        material->base_color_texture = read_texture_use(r, glossy, "diffuseTexture");
        material->metallic = 0;
        material->roughness = 1 - (float)read_number(r, glossy, "glossinessFactor", 1);
        return;
    }
    read_color(r, metal, "baseColorFactor", material->base_color, 4);
    material->base_color_texture = read_texture_use(r, metal, "baseColorTexture");
    material->metallic = (float)read_number(r, metal, "metallicFactor", 1);
    material->roughness = (float)read_number(r, metal, "roughnessFactor", 1);
    material->metallic_roughness_texture = read_texture_use(r, metal, "metallicRoughnessTexture");
}

static void read_layers(reader *r, const json *extensions, document_material *material) {
    const json *sheen = json_get(extensions, "KHR_materials_sheen");
    read_color(r, sheen, "sheenColorFactor", material->sheen_color, 3);
    material->sheen_roughness = (float)read_number(r, sheen, "sheenRoughnessFactor", 0);
    material->sheen_color_texture = read_texture_use(r, sheen, "sheenColorTexture");
    const json *coat = json_get(extensions, "KHR_materials_clearcoat");
    material->clearcoat = (float)read_number(r, coat, "clearcoatFactor", 0);
    material->clearcoat_roughness = (float)read_number(r, coat, "clearcoatRoughnessFactor", 0);
    material->clearcoat_texture = read_texture_use(r, coat, "clearcoatTexture");
}

void read_material(reader *r, entry *item, json *source) {
    static const char *const alpha_modes[] = {"OPAQUE", "MASK", "BLEND", NULL};
    const json *extensions = json_get(source, "extensions");
    document_material *material = &((material_entry *)item)->material;
    *material = default_material;
    material->id = r->doc->material_count++;
    read_surface(r, source, material);
    read_layers(r, extensions, material);
    material->normal_texture = read_texture_use(r, source, "normalTexture");
    material->normal_scale = (float)read_number(r, json_get(source, "normalTexture"), "scale", 1);
    material->occlusion_texture = read_texture_use(r, source, "occlusionTexture");
    material->occlusion_strength =
        (float)read_number(r, json_get(source, "occlusionTexture"), "strength", 1);
    material->emissive_texture = read_texture_use(r, source, "emissiveTexture");
    read_color(r, source, "emissiveFactor", material->emissive, 3);
    const json *strength = json_get(extensions, "KHR_materials_emissive_strength");
    for (int i = 0; i < 3; i++) {
        material->emissive[i] *= (float)read_number(r, strength, "emissiveStrength", 1);
    }
    material->transmission = (float)read_number(
        r, json_get(extensions, "KHR_materials_transmission"), "transmissionFactor", 0);
    material->alpha_mode = (document_alpha_mode)read_choice(r, source, "alphaMode", alpha_modes);
    material->alpha_cutoff = (float)read_number(r, source, "alphaCutoff", material->alpha_cutoff);
    material->double_sided = json_is_true(json_get(source, "doubleSided"));
    material->unlit = json_get(extensions, "KHR_materials_unlit") != NULL;
}
