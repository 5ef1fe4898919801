/* The font module's own state: faces, the atlas, and the quads of the last layout. */
#ifndef HELVE_BACKENDS_FONT_FONTS_H
#define HELVE_BACKENDS_FONT_FONTS_H

#include "shared/host.h"

#include <helve/font.h>

#include <ft2build.h>
#include FT_FREETYPE_H

typedef struct font_face {
    FT_Face face;
    void *bytes;     /* of a font that was added */
    int system_rank; /* its place in the system's list, or -1 */
} font_face;

/* What is drawn into the atlas. A `size` of zero marks a free slot of the table. */
typedef struct glyph_key {
    uint32_t font; /* BOX_FONT for the background of labels */
    uint32_t character;
    uint32_t size;  /* in 64ths of a physical pixel; for a box, the radius of its corners */
    uint32_t phase; /* how many PHASE_COUNT-ths of a pixel it is moved to the right */
} glyph_key;

#define BOX_FONT UINT32_MAX

enum {
    PHASE_COUNT = 4,
    /* Between a box's corners. Its middle texel can be stretched even with linear filtering. */
    BOX_MIDDLE = 3
};

typedef struct glyph {
    glyph_key key;
    FT_Face face;
    uint32_t index;
    float advance;
    int32_t left, top; /* from the pen to its top left corner */
    uint16_t x, y, width, height;
} glyph;

typedef struct glyph_atlas {
    glyph *table; /* open addressing, at most half full */
    size_t table_size;
    size_t glyph_count;
    backend_array texels; /* uint8_t, in whole rows */
    uint32_t shelf_x, shelf_y, shelf_height;
    uint64_t key;
} glyph_atlas;

enum {
    ATLAS_WIDTH = 1024
};

struct helve_fonts {
    backend_host host;
    FT_Library library;
    backend_array added_faces;  /* font_face; font 1 is the first */
    backend_array system_faces; /* font_face */
    bool no_system_fonts;
    struct system_fonts *system; /* NULL until it is needed */
    glyph_atlas atlas;
    backend_array quads; /* helve_text_quad */
    helve_text_data text;
};

/* The face that a font number stands for, or NULL. An unknown number stands for font 0. */
FT_Face hv_font_face(helve_fonts *fonts, uint32_t font);

/* The first face that has the character; if none has, the font's own, which shows a box. */
FT_Face hv_font_face_with(helve_fonts *fonts, uint32_t font, uint32_t character);

/* Finds or draws a glyph. HELVE_ERROR_LIMIT, which the host is not told, means a full atlas. */
helve_result hv_atlas_get(helve_fonts *fonts, glyph_key key, glyph *found);
void hv_atlas_clear(glyph_atlas *atlas);

/* The system's scalable fonts, from the best sans-serif down. */
typedef struct system_font {
    const char *path; /* NULL if there is none */
    int index;        /* within the file */
    int rank;
} system_font;

system_font hv_find_system_font(helve_fonts *fonts, uint32_t character, int first_rank);
void hv_free_system_fonts(helve_fonts *fonts);

#endif
