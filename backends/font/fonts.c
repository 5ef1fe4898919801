#include "fonts.h"

#include <stdio.h>
#include <string.h>

helve_fonts *helve_fonts_create(const helve_fonts_options *options) {
    if (!HV_AGREES(options)) {
        return NULL;
    }
    const helve_fonts_options settings = *HV_OR_DEFAULTS(helve_fonts_options, options);
    const backend_host host = {settings.allocator, settings.on_error, settings.error_user};
    helve_fonts *made = hv_host_allocate(&host, sizeof *made);
    if (!made) {
        return NULL;
    }
    made->host = host;
    made->no_system_fonts = settings.no_system_fonts;
    if (FT_Init_FreeType(&made->library) != 0) {
        hv_host_free(&host, made);
        hv_host_fail(&host, HELVE_ERROR_OUT_OF_MEMORY, "FreeType could not start.");
        return NULL;
    }
    return made;
}

void helve_fonts_destroy(helve_fonts *fonts) {
    if (!fonts) {
        return;
    }
    const backend_host host = fonts->host;
    FT_Done_FreeType(fonts->library);
    const font_face *faces = fonts->faces.items;
    for (size_t i = 0; i < fonts->faces.count; i++) {
        hv_host_free(&host, faces[i].bytes);
    }
    hv_free_system_fonts(fonts);
    hv_host_free(&host, fonts->faces.items);
    hv_host_free(&host, fonts->atlas.table);
    hv_host_free(&host, fonts->atlas.texels.items);
    hv_host_free(&host, fonts->quads.items);
    hv_host_free(&host, fonts);
}

/* Takes over the face. HELVE_ERROR_UNSUPPORTED is left for the caller to report. */
static helve_result keep_face(helve_fonts *fonts, font_face face) {
    const bool is_usable = FT_IS_SCALABLE(face.face) && face.face->units_per_EM > 0;
    font_face *slot =
        is_usable ? hv_host_append(&fonts->host, &fonts->faces, sizeof face, 1) : NULL;
    if (!slot) {
        FT_Done_Face(face.face);
        return is_usable ? HELVE_ERROR_OUT_OF_MEMORY : HELVE_ERROR_UNSUPPORTED;
    }
    *slot = face;
    return HELVE_OK;
}

static helve_result add_font(helve_fonts *fonts, FT_Error error, FT_Face face, void *bytes,
                             const char *name, uint32_t *font) {
    const helve_result result =
        error ? HELVE_ERROR_UNSUPPORTED
              : keep_face(fonts, (font_face){face, bytes, fonts->added_count + 1, -1});
    if (result == HELVE_OK) {
        *font = ++fonts->added_count;
        /* The new font may have characters that others stood in for. */
        hv_atlas_clear(&fonts->atlas);
        return HELVE_OK;
    }
    hv_host_free(&fonts->host, bytes);
    if (result == HELVE_ERROR_OUT_OF_MEMORY) {
        return result;
    }
    const bool is_missing = error == FT_Err_Cannot_Open_Resource;
    char message[512];
    snprintf(message, sizeof message, "%.400s %s.", name,
             is_missing ? "cannot be opened" : "is not a scalable font that FreeType reads");
    return hv_host_fail(&fonts->host, is_missing ? HELVE_ERROR_INVALID_ARGUMENT : result, message);
}

static helve_result refuse_arguments(const helve_fonts *fonts) {
    return fonts ? hv_host_fail(&fonts->host, HELVE_ERROR_INVALID_ARGUMENT,
                                "Adding a font needs the font and a place for its number.")
                 : HELVE_ERROR_INVALID_ARGUMENT;
}

helve_result helve_fonts_add_file(helve_fonts *fonts, const char *path, uint32_t *font) {
    if (!fonts || !path || !font) {
        return refuse_arguments(fonts);
    }
    FT_Face face = NULL;
    const FT_Error error = FT_New_Face(fonts->library, path, 0, &face);
    return add_font(fonts, error, face, NULL, path, font);
}

helve_result helve_fonts_add_memory(helve_fonts *fonts, const void *bytes, size_t size,
                                    uint32_t *font) {
    if (!fonts || !bytes || !font || size == 0 || size > INT32_MAX) {
        return refuse_arguments(fonts);
    }
    void *copy = hv_host_allocate(&fonts->host, size);
    if (!copy) {
        return HELVE_ERROR_OUT_OF_MEMORY;
    }
    memcpy(copy, bytes, size);
    FT_Face face = NULL;
    const FT_Error error = FT_New_Memory_Face(fonts->library, copy, (FT_Long)size, 0, &face);
    return add_font(fonts, error, face, copy, "The block of memory", font);
}

static FT_Face open_system_font(helve_fonts *fonts, system_font font) {
    const font_face *faces = fonts->faces.items;
    for (size_t i = 0; i < fonts->faces.count; i++) {
        if (faces[i].system_rank == font.rank) {
            return faces[i].face;
        }
    }
    FT_Face face = NULL;
    const bool is_open = FT_New_Face(fonts->library, font.path, font.index, &face) == 0 &&
                         keep_face(fonts, (font_face){face, NULL, 0, font.rank}) == HELVE_OK;
    return is_open ? face : NULL;
}

static FT_Face system_face_with(helve_fonts *fonts, uint32_t character) {
    FT_Face face = NULL;
    for (int rank = 0; !face && !fonts->no_system_fonts; rank++) {
        const system_font font = hv_find_system_font(fonts, character, rank);
        if (!font.path) {
            break;
        }
        face = open_system_font(fonts, font);
        rank = font.rank;
    }
    return face;
}

static FT_Face added_face(const helve_fonts *fonts, uint32_t number) {
    const font_face *faces = fonts->faces.items;
    for (size_t i = 0; number != 0 && i < fonts->faces.count; i++) {
        if (faces[i].number == number) {
            return faces[i].face;
        }
    }
    return NULL;
}

FT_Face hv_font_face(helve_fonts *fonts, uint32_t font) {
    FT_Face face = added_face(fonts, font);
    face = face ? face : system_face_with(fonts, 'a');
    return face ? face : added_face(fonts, 1);
}

FT_Face hv_font_face_with(helve_fonts *fonts, uint32_t font, uint32_t character) {
    FT_Face own = hv_font_face(fonts, font);
    for (uint32_t number = 0; own && number <= fonts->added_count; number++) {
        FT_Face face = number == 0 ? own : added_face(fonts, number);
        if (FT_Get_Char_Index(face, character) != 0) {
            return face;
        }
    }
    FT_Face system = system_face_with(fonts, character);
    return system ? system : own;
}
