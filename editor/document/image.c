/* PNG, JPEG and WebP to RGBA. glTF says to ignore an image's own colour space. */
#include "document/model.h"

#include <setjmp.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

#include <jpeglib.h>
#include <png.h>
#include <webp/decode.h>

#define BYTES_PER_PIXEL 4

/* Pixels that wait to be drawn are held in addition to the document. */
#define MAX_BYTES_AHEAD ((size_t)1 << 30)

typedef struct decoder {
    byte_span input;
    document_pixels pixels;
    char cause[JMSG_LENGTH_MAX];
    jmp_buf on_error;
} decoder;

static bool fail(decoder *d, const char *cause) {
    g_strlcpy(d->cause, cause, sizeof d->cause);
    return false;
}

static bool allocate(decoder *d, uint32_t width, uint32_t height) {
    if (width > DOCUMENT_MAX_IMAGE_SIDE_PX || height > DOCUMENT_MAX_IMAGE_SIDE_PX) {
        return fail(
            d, "a side is over the limit of " G_STRINGIFY(DOCUMENT_MAX_IMAGE_SIDE_PX) " pixels");
    }
    d->pixels = (document_pixels){(int)width, (int)height,
                                  g_try_malloc0_n((size_t)width * height, BYTES_PER_PIXEL)};
    return d->pixels.rgba || fail(d, "there is not enough memory for it");
}

static uint8_t *row_at(const decoder *d, size_t y) {
    return d->pixels.rgba + y * (size_t)d->pixels.width * BYTES_PER_PIXEL;
}

static void on_png_error(png_structp png, const char *message) {
    decoder *d = png_get_error_ptr(png);
    fail(d, message);
    longjmp(d->on_error, 1);
}

static void on_png_warning(png_structp png G_GNUC_UNUSED, const char *message G_GNUC_UNUSED) {
}

static void on_png_read(png_structp png, png_bytep out, size_t size) {
    byte_span *input = png_get_io_ptr(png);
    if (size > input->size) {
        png_error(png, "the file is cut off");
    }
    memcpy(out, input->data, size);
    *input = (byte_span){input->data + size, input->size - size};
}

static bool read_png(decoder *d, png_structp png, png_infop info) {
    if (setjmp(d->on_error)) {
        return false;
    }
    png_set_read_fn(png, &d->input, on_png_read);
    png_read_info(png, info);
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xff, PNG_FILLER_AFTER);
    const int passes = png_set_interlace_handling(png);
    if (!allocate(d, png_get_image_width(png, info), png_get_image_height(png, info))) {
        return false;
    }
    png_read_update_info(png, info);
    for (int row = 0; row < passes * d->pixels.height; row++) {
        png_read_row(png, row_at(d, (size_t)(row % d->pixels.height)), NULL);
    }
    return true;
}

static bool decode_png(decoder *d) {
    png_structp png =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, d, on_png_error, on_png_warning);
    png_infop info = png_create_info_struct(png);
    const bool decoded = info ? read_png(d, png, info) : fail(d, "libpng could not start");
    png_destroy_read_struct(&png, &info, NULL);
    return decoded;
}

static void on_jpeg_error(j_common_ptr jpeg) {
    decoder *d = jpeg->client_data;
    jpeg->err->format_message(jpeg, d->cause);
    longjmp(d->on_error, 1);
}

static void on_jpeg_warning(j_common_ptr jpeg G_GNUC_UNUSED) {
}

static bool read_jpeg(decoder *d, struct jpeg_decompress_struct *jpeg) {
    if (setjmp(d->on_error)) {
        return false;
    }
    jpeg_create_decompress(jpeg);
    jpeg_mem_src(jpeg, d->input.data, d->input.size);
    jpeg_read_header(jpeg, TRUE);
    jpeg->out_color_space = JCS_EXT_RGBA;
    if (!allocate(d, jpeg->image_width, jpeg->image_height)) {
        return false;
    }
    jpeg_start_decompress(jpeg);
    while (jpeg->output_scanline < jpeg->output_height) {
        JSAMPROW row = row_at(d, jpeg->output_scanline);
        jpeg_read_scanlines(jpeg, &row, 1);
    }
    return true;
}

static bool decode_jpeg(decoder *d) {
    struct jpeg_error_mgr errors;
    struct jpeg_decompress_struct jpeg = {.err = jpeg_std_error(&errors), .client_data = d};
    errors.error_exit = on_jpeg_error;
    errors.output_message = on_jpeg_warning;
    const bool decoded = read_jpeg(d, &jpeg);
    jpeg_destroy_decompress(&jpeg);
    return decoded;
}

static bool decode_webp(decoder *d) {
    int width = 0;
    int height = 0;
    if (!WebPGetInfo(d->input.data, d->input.size, &width, &height)) {
        return fail(d, "its WebP header is damaged");
    }
    const size_t row_bytes = (size_t)width * BYTES_PER_PIXEL;
    return allocate(d, (uint32_t)width, (uint32_t)height) &&
           (WebPDecodeRGBAInto(d->input.data, d->input.size, d->pixels.rgba,
                               row_bytes * (size_t)height, (int)row_bytes) ||
            fail(d, "its WebP data is damaged"));
}

typedef bool image_decoder(decoder *d);

static image_decoder *decoder_for(byte_span bytes) {
    const char *type = media_type_by_signature(bytes);
    return g_strcmp0(type, "image/png") == 0    ? decode_png
           : g_strcmp0(type, "image/jpeg") == 0 ? decode_jpeg
           : g_strcmp0(type, "image/webp") == 0 ? decode_webp
                                                : NULL;
}

bool image_can_be_decoded(byte_span signature) {
    return decoder_for(signature) != NULL;
}

static const resource_entry *image_entry(const document_image *image) {
    return (const void *)((const char *)image - offsetof(resource_entry, image));
}

static bool take_pixels(const resource_entry *image, document_pixels *pixels) {
    document_pixels *ready = image->ahead ? atomic_exchange(image->ahead, NULL) : NULL;
    *pixels = ready ? *ready : (document_pixels){0};
    g_free(ready);
    return pixels->rgba != NULL;
}

void image_drop_pixels(resource_entry *image) {
    document_pixels pixels;
    take_pixels(image, &pixels);
    g_free(pixels.rgba);
}

void document_decode_ahead(document *doc, const document_progress *progress) {
    const int count = document_image_count(doc);
    size_t bytes = 0;
    for (int id = 0; id < count && bytes < MAX_BYTES_AHEAD; id++) {
        if (progress && !progress->report((double)id / count, progress->user_data)) {
            return;
        }
        resource_entry *image = model_at(doc, TABLE_IMAGES, id);
        document_pixels pixels;
        if (image->is_drawn && document_decode_image(&image->image, &pixels, NULL)) {
            bytes += (size_t)pixels.width * (size_t)pixels.height * BYTES_PER_PIXEL;
            image->ahead = arena_alloc(&doc->memory, 1, sizeof *image->ahead);
            *image->ahead = g_memdup2(&pixels, sizeof pixels);
        }
    }
}

bool document_decode_image(const document_image *image, document_pixels *pixels, GError **error) {
    const resource_entry *owner = image_entry(image);
    if (take_pixels(owner, pixels)) {
        return true;
    }
    g_autoptr(GError) unread = NULL;
    g_autoptr(GBytes) bytes = read_entry_data(owner, G_MAXSIZE, &unread);
    decoder d = {.input = bytes ? span_of_bytes(bytes) : (byte_span){0}};
    image_decoder *decode = decoder_for(d.input);
    if (decode ? decode(&d) : fail(&d, unread ? unread->message : "its format is unknown")) {
        *pixels = d.pixels;
        return true;
    }
    g_free(d.pixels.rgba);
    *pixels = (document_pixels){0};
    g_set_error(error, DOCUMENT_ERROR, DOCUMENT_ERROR_BROKEN, "%s cannot be shown: %s.",
                owner->label, d.cause);
    return false;
}
