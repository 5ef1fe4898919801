#include "viewport/renderer.h"
#include "viewport/scene_private.h"

#include <png.h>

/* NULL if there is no memory for it. */
static GBytes *encode_png(const viewport_picture *picture) {
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)picture->width,
                       .height = (png_uint_32)picture->height,
                       .format = PNG_FORMAT_RGB};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    g_autofree void *data = g_try_malloc(size);
    return data && png_image_write_to_memory(&image, data, &size, false, picture->rgb, 0, NULL)
               ? g_bytes_new_take(g_steal_pointer(&data), size)
               : NULL;
}

bool viewport_renderer_write_png(viewport_renderer *renderer, const viewport_frame *frame,
                                 const char *path, GError **error) {
    viewport_picture picture;
    if (!viewport_renderer_capture(renderer, frame, &picture, error)) {
        return false;
    }
    g_autoptr(GBytes) png = encode_png(&picture);
    g_free(picture.rgb);
    if (!png) {
        g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_NOMEM,
                            "there is not enough memory for the picture");
    }
    return png && document_write_picture(frame->scene->doc, path, png, error);
}
