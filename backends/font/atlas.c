/* Draws glyphs when they are first needed, and packs them on shelves. */
#include "fonts.h"

#include FT_OUTLINE_H

#include <string.h>

enum {
    FIRST_HEIGHT = 64,
    MOST_HEIGHT = 4096,
    GAP = 1, /* keeps neighbours apart under linear filtering */
    FIRST_TABLE_SIZE = 256
};

/* FNV-1a. */
static uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        hash = (hash ^ ((const uint8_t *)bytes)[i]) * 0x100000001B3U;
    }
    return hash;
}

static glyph *slot_of(const glyph_atlas *atlas, glyph_key key) {
    size_t at = (size_t)(hash_bytes(0xCBF29CE484222325U, &key, sizeof key) >> 16U);
    for (;; at++) {
        glyph *slot = &atlas->table[at & (atlas->table_size - 1)];
        if (slot->key.size == 0 || memcmp(&slot->key, &key, sizeof key) == 0) {
            return slot;
        }
    }
}

static bool make_room_in_table(const backend_host *host, glyph_atlas *atlas) {
    if (atlas->glyph_count < atlas->table_size / 2) {
        return true;
    }
    const glyph_atlas old = *atlas;
    const size_t size = old.table ? 2 * old.table_size : FIRST_TABLE_SIZE;
    glyph *table = hv_host_allocate(host, size * sizeof *table);
    if (!table) {
        return false;
    }
    atlas->table = table;
    atlas->table_size = size;
    for (size_t i = 0; old.table && i < old.table_size; i++) {
        if (old.table[i].key.size != 0) {
            *slot_of(atlas, old.table[i].key) = old.table[i];
        }
    }
    hv_host_free(host, old.table);
    return true;
}

/* Gives the glyph, whose size is set, a place. */
static helve_result place(const backend_host *host, glyph_atlas *atlas, glyph *g) {
    if (atlas->shelf_x + g->width + 2 * GAP > ATLAS_WIDTH) {
        atlas->shelf_y += atlas->shelf_height;
        atlas->shelf_x = atlas->shelf_height = 0;
    }
    const uint32_t bottom = atlas->shelf_y + g->height + 2 * GAP;
    if (bottom > MOST_HEIGHT) {
        return HELVE_ERROR_LIMIT;
    }
    while (atlas->texels.count < (size_t)bottom * ATLAS_WIDTH) {
        const size_t added =
            atlas->texels.count > 0 ? atlas->texels.count : (size_t)FIRST_HEIGHT * ATLAS_WIDTH;
        void *rows = hv_host_append(host, &atlas->texels, 1, added);
        if (!rows) {
            return HELVE_ERROR_OUT_OF_MEMORY;
        }
        memset(rows, 0, added);
        atlas->key = hash_bytes(atlas->key, &added, sizeof added);
    }
    g->x = (uint16_t)(atlas->shelf_x + GAP);
    g->y = (uint16_t)(atlas->shelf_y + GAP);
    atlas->shelf_x += g->width + (uint32_t)GAP;
    if (g->height + (uint32_t)GAP > atlas->shelf_height) {
        atlas->shelf_height = g->height + (uint32_t)GAP;
    }
    return HELVE_OK;
}

static uint8_t *row_of(const glyph_atlas *atlas, const glyph *g, size_t row) {
    return (uint8_t *)atlas->texels.items + (g->y + row) * ATLAS_WIDTH + g->x;
}

static helve_result draw_box(helve_fonts *fonts, glyph *g) {
    const double radius = g->key.size;
    g->width = g->height = (uint16_t)(2 * g->key.size + BOX_MIDDLE);
    const helve_result result = place(&fonts->host, &fonts->atlas, g);
    for (uint32_t y = 0; result == HELVE_OK && y < g->height; y++) {
        for (uint32_t x = 0; x < g->width; x++) {
            const double dx = fmax(fabs(x + 0.5 - g->width / 2.0) - BOX_MIDDLE / 2.0, 0);
            const double dy = fmax(fabs(y + 0.5 - g->height / 2.0) - BOX_MIDDLE / 2.0, 0);
            row_of(&fonts->atlas, g, y)[x] =
                (uint8_t)round(255 * helve_clamp(radius + 0.5 - hypot(dx, dy), 0, 1));
        }
    }
    return result;
}

/* Light hinting snaps only heights to pixels, so the spacing stays as designed. A glyph that
 * FreeType cannot draw, or that is absurdly large, is left blank. */
static helve_result draw_character(helve_fonts *fonts, glyph *g) {
    g->face = hv_font_face_with(fonts, g->key.font, g->key.character);
    g->index = FT_Get_Char_Index(g->face, g->key.character);
    if (FT_Set_Char_Size(g->face, 0, (FT_F26Dot6)g->key.size, 72, 72) != 0 ||
        FT_Load_Glyph(g->face, g->index, FT_LOAD_TARGET_LIGHT | FT_LOAD_NO_BITMAP) != 0) {
        return HELVE_OK;
    }
    FT_GlyphSlot slot = g->face->glyph;
    g->advance = (float)slot->linearHoriAdvance / 65536;
    FT_Outline_Translate(&slot->outline, (FT_Pos)(64 * g->key.phase / PHASE_COUNT), 0);
    const FT_Bitmap *bitmap = &slot->bitmap;
    if (bitmap->width > ATLAS_WIDTH - 4 || bitmap->rows > ATLAS_WIDTH ||
        FT_Render_Glyph(slot, FT_RENDER_MODE_LIGHT) != 0 || bitmap->width == 0 ||
        bitmap->pixel_mode != FT_PIXEL_MODE_GRAY || bitmap->pitch < 0) {
        return HELVE_OK;
    }
    g->left = slot->bitmap_left;
    g->top = -slot->bitmap_top;
    g->width = (uint16_t)bitmap->width;
    g->height = (uint16_t)bitmap->rows;
    const helve_result result = place(&fonts->host, &fonts->atlas, g);
    for (size_t y = 0; result == HELVE_OK && y < g->height; y++) {
        memcpy(row_of(&fonts->atlas, g, y), bitmap->buffer + y * (size_t)bitmap->pitch, g->width);
    }
    return result;
}

helve_result hv_atlas_get(helve_fonts *fonts, glyph_key key, glyph *found) {
    glyph_atlas *atlas = &fonts->atlas;
    if (!make_room_in_table(&fonts->host, atlas)) {
        return HELVE_ERROR_OUT_OF_MEMORY;
    }
    glyph *slot = slot_of(atlas, key);
    if (slot->key.size == 0) {
        glyph g = {.key = key};
        const helve_result result =
            key.font == BOX_FONT ? draw_box(fonts, &g) : draw_character(fonts, &g);
        if (result != HELVE_OK) {
            return result;
        }
        /* The key follows the content, so that atlases of different sets do not clash. */
        for (uint32_t y = 0; y < g.height; y++) {
            const uint16_t row[3] = {g.x, g.y, g.width};
            atlas->key =
                hash_bytes(hash_bytes(atlas->key, row, sizeof row), row_of(atlas, &g, y), g.width);
        }
        *slot = g;
        atlas->glyph_count++;
    }
    *found = *slot;
    return HELVE_OK;
}

void hv_atlas_clear(glyph_atlas *atlas) {
    if (atlas->table) {
        memset(atlas->table, 0, atlas->table_size * sizeof *atlas->table);
    }
    atlas->texels.count = 0;
    *atlas = (glyph_atlas){
        .table = atlas->table, .table_size = atlas->table_size, .texels = atlas->texels};
}
