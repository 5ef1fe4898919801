#include "viewport/renderer.h"

#include <errno.h>
#include <png.h>
#include <stdio.h>

/* Returns zero or an errno. */
static int write_png(const viewport_picture *picture, const char *path) {
    FILE *file = fopen(path, "wb");
    if (!file) {
        return errno;
    }
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)picture->width,
                       .height = (png_uint_32)picture->height,
                       .format = PNG_FORMAT_RGB};
    errno = 0;
    const bool written = png_image_write_to_stdio(&image, file, false, picture->rgb, 0, NULL);
    const int cause = written ? 0 : errno ? errno : EIO;
    return fclose(file) != 0 && written ? errno : cause;
}

bool viewport_renderer_write_png(viewport_renderer *renderer, const viewport_frame *frame,
                                 const char *path, GError **error) {
    viewport_picture picture;
    if (!viewport_renderer_capture(renderer, frame, &picture, error)) {
        return false;
    }
    const int cause = write_png(&picture, path);
    g_free(picture.rgb);
    if (cause) {
        g_autofree char *name = g_filename_display_name(path);
        g_set_error(error, G_FILE_ERROR, (int)g_file_error_from_errno(cause), "cannot write %s: %s",
                    name, g_strerror(cause));
    }
    return cause == 0;
}
