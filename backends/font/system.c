/* Asks fontconfig for the system's fonts. A build without it has none. */
#include "fonts.h"

#ifdef HELVE_HAS_FONTCONFIG
#include <fontconfig/fontconfig.h>

struct system_fonts {
    FcFontSet *sorted;
};

/* The process's own configuration is used, since a toolkit has usually loaded it already. */
static FcFontSet *sort_fonts(void) {
    FcPattern *pattern = FcNameParse((const FcChar8 *)"sans-serif:scalable=true");
    if (!pattern) {
        return NULL;
    }
    FcConfigSubstitute(NULL, pattern, FcMatchPattern);
    FcDefaultSubstitute(pattern);
    FcResult result = FcResultMatch;
    FcFontSet *sorted = FcFontSort(NULL, pattern, FcTrue, NULL, &result);
    FcPatternDestroy(pattern);
    return sorted;
}

system_font hv_find_system_font(helve_fonts *fonts, uint32_t character, int first_rank) {
    if (!fonts->system) {
        fonts->system = hv_host_allocate(&fonts->host, sizeof *fonts->system);
        if (fonts->system) {
            fonts->system->sorted = sort_fonts();
        }
    }
    const FcFontSet *sorted = fonts->system ? fonts->system->sorted : NULL;
    for (int rank = first_rank; sorted && rank < sorted->nfont; rank++) {
        const FcPattern *font = sorted->fonts[rank];
        FcCharSet *characters = NULL;
        FcChar8 *path = NULL;
        int index = 0;
        if (FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch &&
            FcCharSetHasChar(characters, character) &&
            FcPatternGetString(font, FC_FILE, 0, &path) == FcResultMatch) {
            FcPatternGetInteger(font, FC_INDEX, 0, &index);
            return (system_font){(const char *)path, index, rank};
        }
    }
    return (system_font){0};
}

void hv_free_system_fonts(helve_fonts *fonts) {
    if (fonts->system && fonts->system->sorted) {
        FcFontSetDestroy(fonts->system->sorted);
    }
    hv_host_free(&fonts->host, fonts->system);
}

#else
system_font hv_find_system_font(helve_fonts *fonts, uint32_t character, int first_rank) {
    (void)fonts, (void)character, (void)first_rank;
    return (system_font){0};
}

void hv_free_system_fonts(helve_fonts *fonts) {
    (void)fonts;
}
#endif
