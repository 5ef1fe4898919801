#include "demo/palette.h"

#include "document/base.h"

#include <png.h>

#define TEXTURE_SIDE 128
#define PLANK_WIDTH 32
#define SEAM_WIDTH 3

static const struct {
    const char *name;
    uint32_t srgb;
    double roughness;
} PAINTS[PAINT_COUNT] = {
    [SLATE] = {"Slate", 0x566078, 0.7},   [DEEP_WATER] = {"Deep water", 0x2C7394, 0.5},
    [WATER] = {"Water", 0x48A0B8, 0.55},  [SHALLOWS] = {"Shallows", 0x7CCFCB, 0.5},
    [SAND] = {"Sand", 0xEDD5A4, 1},       [STONE] = {"Stone", 0x9A94A0, 1},
    [GRASS] = {"Grass", 0x9DBF6B, 1},     [PINE] = {"Pine", 0x478A70, 1},
    [CHALK] = {"Chalk", 0xF8F1E4, 0.8},   [CORAL] = {"Coral", 0xE06C5A, 0.7},
    [OCHRE] = {"Ochre", 0xF0B85C, 0.8},   [TIMBER] = {"Timber", 0x82594A, 0.9},
    [PLANKS] = {"Planks", 0xFFFFFF, 0.9}, [GLOW] = {"Glow", 0xFFCB70, 0.4},
};

static int write_planks(glb_writer *writer) {
    static const double tones[TEXTURE_SIDE / PLANK_WIDTH] = {1, 0.9, 0.97, 0.86};
    static const uint8_t wood[3] = {0xD6, 0xA2, 0x70};
    uint8_t pixels[TEXTURE_SIDE][TEXTURE_SIDE][3];
    for (int y = 0; y < TEXTURE_SIDE; y++) {
        for (int x = 0; x < TEXTURE_SIDE; x++) {
            const int plank = x / PLANK_WIDTH;
            const double grain =
                sin(0.9 * x + 2 * sin(2 * HELVE_PI * y / TEXTURE_SIDE + 2 * plank));
            const double tone = x % PLANK_WIDTH < SEAM_WIDTH ? 0.55 : tones[plank] + 0.025 * grain;
            for (int i = 0; i < 3; i++) {
                pixels[y][x][i] = (uint8_t)(wood[i] * tone);
            }
        }
    }
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = TEXTURE_SIDE,
                       .height = TEXTURE_SIDE,
                       .format = PNG_FORMAT_RGB};
    png_alloc_size_t size = 2 * sizeof pixels; /* more than any encoding of them takes */
    g_autofree void *png = g_malloc(size);
    if (!png_image_write_to_memory(&image, png, &size, false, pixels, 0, NULL)) {
        g_error("cannot encode the demo's texture: %s", image.message);
    }
    return writer_add_bytes(writer, png, size, false);
}

int palette_write(glb_writer *writer) {
    for (int i = 0; i < PAINT_COUNT; i++) {
        const helve_color color = helve_color_from_srgb(PAINTS[i].srgb);
        const double factor[4] = {color.r, color.g, color.b, 1};
        const document_number_text roughness = document_format_number(PAINTS[i].roughness);
        g_autoptr(GString) json = g_string_new(NULL);
        g_string_printf(json, "\"name\":\"%s\"", PAINTS[i].name);
        if (i == GLOW) {
            json_append_numbers(json, "emissiveFactor", factor, 3);
        }
        g_string_append_printf(
            json, ",\"pbrMetallicRoughness\":{\"metallicFactor\":0,\"roughnessFactor\":%s%s",
            roughness.text, i == PLANKS ? ",\"baseColorTexture\":{\"index\":0}" : "");
        json_append_numbers(json, "baseColorFactor", factor, 4);
        g_string_append_c(json, '}');
        writer_add_material(writer, json->str);
    }
    return write_planks(writer);
}
