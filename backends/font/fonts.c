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
    const font_face *faces = fonts->added_faces.items;
    for (size_t i = 0; i < fonts->added_faces.count; i++) {
        hv_host_free(&host, faces[i].bytes);
    }
    hv_free_system_fonts(fonts);
    hv_host_free(&host, fonts->added_faces.items);
    hv_host_free(&host, fonts->system_faces.items);
    hv_host_free(&host, fonts->atlas.table);
    hv_host_free(&host, fonts->atlas.texels.items);
    hv_host_free(&host, fonts->quads.items);
    hv_host_free(&host, fonts);
}

/* Takes over the face. HELVE_ERROR_UNSUPPORTED is left for the caller to report. */
static helve_result keep_face(helve_fonts *fonts, backend_array *faces, font_face face) {
    const bool is_usable = FT_IS_SCALABLE(face.face) && face.face->units_per_EM > 0;
    font_face *slot = is_usable ? hv_host_append(&fonts->host, faces, sizeof face, 1) : NULL;
    if (!slot) {
        FT_Done_Face(face.face);
        return is_usable ? HELVE_ERROR_OUT_OF_MEMORY : HELVE_ERROR_UNSUPPORTED;
    }
    *slot = face;
    return HELVE_OK;
}

static helve_result refuse_font(const helve_fonts *fonts, helve_result code, const char *name,
                                const char *fault) {
    char message[512];
    snprintf(message, sizeof message, "%.400s %s.", name, fault);
    return hv_host_fail(&fonts->host, code, message);
}

/* Takes over the bytes. */
static helve_result add_font(helve_fonts *fonts, void *bytes, size_t size, const char *name,
                             uint32_t *font) {
    FT_Face face = NULL;
    const helve_result result =
        FT_New_Memory_Face(fonts->library, bytes, (FT_Long)size, 0, &face) != 0
            ? HELVE_ERROR_UNSUPPORTED
            : keep_face(fonts, &fonts->added_faces, (font_face){face, bytes, -1});
    if (result == HELVE_OK) {
        *font = (uint32_t)fonts->added_faces.count;
        /* The new font may have characters that others stood in for. */
        hv_atlas_clear(&fonts->atlas);
        return HELVE_OK;
    }
    hv_host_free(&fonts->host, bytes);
    return result == HELVE_ERROR_OUT_OF_MEMORY
               ? result
               : refuse_font(fonts, result, name, "is not a scalable font that FreeType reads");
}

static helve_result refuse_arguments(const helve_fonts *fonts) {
    return fonts ? hv_host_fail(&fonts->host, HELVE_ERROR_INVALID_ARGUMENT,
                                "Adding a font needs the font and a place for its number.")
                 : HELVE_ERROR_INVALID_ARGUMENT;
}

/* FreeType would go on reading from the file, which may change or shrink. */
helve_result helve_fonts_add_file(helve_fonts *fonts, const char *path, uint32_t *font) {
    if (!fonts || !path || !font) {
        return refuse_arguments(fonts);
    }
    FILE *file = fopen(path, "rb");
    const long size = file && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    const bool is_open = size > 0 && size <= INT32_MAX && fseek(file, 0, SEEK_SET) == 0;
    void *bytes = is_open ? hv_host_allocate(&fonts->host, (size_t)size) : NULL;
    const size_t count = bytes ? fread(bytes, 1, (size_t)size, file) : 0;
    if (file) {
        fclose(file);
    }
    if (!is_open) {
        return refuse_font(fonts, HELVE_ERROR_INVALID_ARGUMENT, path, "cannot be opened");
    }
    return bytes ? add_font(fonts, bytes, count, path, font) : HELVE_ERROR_OUT_OF_MEMORY;
}

helve_result helve_fonts_add_memory(helve_fonts *fonts, const void *bytes, size_t size,
                                    uint32_t *font) {
    if (!fonts || !bytes || !font || size == 0 || size > INT32_MAX) {
        return refuse_arguments(fonts);
    }
    void *copy = hv_host_allocate(&fonts->host, size);
    return copy ? add_font(fonts, memcpy(copy, bytes, size), size, "The block of memory", font)
                : HELVE_ERROR_OUT_OF_MEMORY;
}

static FT_Face open_system_font(helve_fonts *fonts, system_font font) {
    const font_face *faces = fonts->system_faces.items;
    for (size_t i = 0; i < fonts->system_faces.count; i++) {
        if (faces[i].system_rank == font.rank) {
            return faces[i].face;
        }
    }
    FT_Face face = NULL;
    const bool is_open =
        FT_New_Face(fonts->library, font.path, font.index, &face) == 0 &&
        keep_face(fonts, &fonts->system_faces, (font_face){face, NULL, font.rank}) == HELVE_OK;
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
    const font_face *faces = fonts->added_faces.items;
    return number > 0 && number <= fonts->added_faces.count ? faces[number - 1].face : NULL;
}

FT_Face hv_font_face(helve_fonts *fonts, uint32_t font) {
    FT_Face face = added_face(fonts, font);
    face = face ? face : system_face_with(fonts, 'a');
    return face ? face : added_face(fonts, 1);
}

FT_Face hv_font_face_with(helve_fonts *fonts, uint32_t font, uint32_t character) {
    FT_Face own = hv_font_face(fonts, font);
    for (uint32_t number = 0; own && number <= fonts->added_faces.count; number++) {
        FT_Face face = number == 0 ? own : added_face(fonts, number);
        if (FT_Get_Char_Index(face, character) != 0) {
            return face;
        }
    }
    FT_Face system = system_face_with(fonts, character);
    return system ? system : own;
}
