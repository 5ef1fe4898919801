/* Turns the labels of draw data into quads and an atlas, with FreeType. Link helve::font.
 *
 * Each frame, lay out a view's labels and give the result to a backend as helve_output.text. */
#ifndef HELVE_FONT_H
#define HELVE_FONT_H

#include "output.h"

/* A set of fonts and their atlas. One thread uses it at a time. */
typedef struct helve_fonts helve_fonts;

typedef struct helve_fonts_options {
    uint32_t struct_size;
    /* Uses only the fonts that are added; the first of them then also serves as font 0. */
    bool no_system_fonts;
    helve_allocator allocator;
    helve_error_fn *on_error;
    void *error_user;
} helve_fonts_options;

/* Returns NULL on failure, which goes to `on_error`. Font 0 is the system's sans-serif, which is
 * looked up when a label first needs it. A character that a font lacks is taken from the other
 * fonts of the set, and then from the system's. */
HELVE_API helve_fonts *helve_fonts_create(const helve_fonts_options *options);

/* Accepts NULL. */
HELVE_API void helve_fonts_destroy(helve_fonts *fonts);

/* These add a scalable font and store its number, from 1, in `font`. The bytes are copied. */
HELVE_API helve_result helve_fonts_add_file(helve_fonts *fonts, const char *path,
                                            uint32_t *font HELVE_OUT);
HELVE_API helve_result helve_fonts_add_memory(helve_fonts *fonts, const void *bytes, size_t size,
                                              uint32_t *font HELVE_OUT);

/* Lays out every label at the view's display scale. The result stays valid until the next call on
 * `fonts`. Returns NULL, which backends take as "no text", for NULL `data` and after an error. */
HELVE_API const helve_text_data *helve_fonts_layout_text(helve_fonts *fonts,
                                                         const helve_draw_data *data HELVE_OPTIONAL)
    HELVE_OPTIONAL HELVE_LENT_BY(fonts);

#endif
