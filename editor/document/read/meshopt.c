/* Appendices A and B of KHR_meshopt_compression: version 1 of attributes, and the colour filter. */
#include "document/read/meshopt.h"

#include "document/glb.h"

#include <meshoptimizer.h>
#include <string.h>

#define VERSION_1_HEADER 0xa1
#define MIN_TAIL_BYTES 24
#define MAX_BLOCK_BYTES 8192
#define MAX_BLOCK_ELEMENTS 256
#define GROUP_ELEMENTS 16
#define CHANNEL_BYTES 4

enum {
    CONTROL_NARROW,
    CONTROL_WIDE,
    CONTROL_ZEROS,
    CONTROL_LITERAL
};

enum {
    CHANNEL_BYTE_DELTAS,
    CHANNEL_SHORT_DELTAS,
    CHANNEL_XOR
};

/* The next `size` bytes, or NULL from the time when there are too few. */
static const uint8_t *take(byte_span *stream, size_t size) {
    const uint8_t *start = stream->size >= size ? stream->data : NULL;
    *stream = start ? (byte_span){start + size, stream->size - size} : (byte_span){0};
    return start;
}

static unsigned two_bits_at(const uint8_t *bits, size_t index) {
    return ((unsigned)bits[index / 4] >> (index % 4 * 2)) & 3U;
}

/* A delta of all ones stands for a whole byte, which follows the packed ones. */
static void read_group(byte_span *stream, unsigned bits, uint8_t *deltas) {
    const uint8_t *packed = take(stream, (size_t)GROUP_ELEMENTS * bits / 8);
    const unsigned sentinel = (1U << bits) - 1;
    for (unsigned i = 0; packed && bits > 0 && i < GROUP_ELEMENTS; i++) {
        const unsigned shift = bits == 1 ? i % 8 : 8 - bits - i * bits % 8;
        deltas[i] = (uint8_t)(((unsigned)packed[i * bits / 8] >> shift) & sentinel);
        const uint8_t *whole = bits < 8 && deltas[i] == sentinel ? take(stream, 1) : NULL;
        deltas[i] = whole ? *whole : deltas[i];
    }
}

/* One byte of each element of a block. `deltas` is zeroed, and has room for whole groups. */
static void read_deltas(byte_span *stream, unsigned control, size_t count, uint8_t *deltas) {
    static const unsigned widths[] = {0, 1, 2, 4, 8};
    const size_t groups = (count + GROUP_ELEMENTS - 1) / GROUP_ELEMENTS;
    if (control == CONTROL_LITERAL) {
        const uint8_t *literal = take(stream, count);
        if (literal) {
            memcpy(deltas, literal, count);
        }
    } else if (control != CONTROL_ZEROS) {
        const uint8_t *header = take(stream, (groups + 3) / 4);
        for (size_t group = 0; header && group < groups; group++) {
            read_group(stream, widths[control + two_bits_at(header, group)],
                       deltas + group * GROUP_ELEMENTS);
        }
    }
}

static void write_little_endian(uint8_t *out, uint32_t value, size_t size) {
    for (size_t i = 0; i < size; i++) {
        out[i] = (uint8_t)(value >> (8 * i));
    }
}

static void apply_delta(unsigned mode, const uint8_t *previous, const uint8_t *delta,
                        uint8_t *out) {
    const size_t size = (size_t)1 << (mode & 3U);
    for (size_t at = 0; at < CHANNEL_BYTES; at += size) {
        const uint32_t before = read_little_endian(previous + at, size);
        const uint64_t coded = read_little_endian(delta + at, size);
        const uint64_t rotated = (coded | coded << 32U) >> (mode >> 4U);
        const uint64_t step = coded & 1U ? ~(coded >> 1U) : coded >> 1U;
        write_little_endian(
            out + at, (uint32_t)(size == CHANNEL_BYTES ? before ^ rotated : before + step), size);
    }
}

static bool read_block(byte_span *stream, const uint8_t *modes, const uint8_t *previous,
                       size_t count, size_t stride, uint8_t *out) {
    const uint8_t *controls = take(stream, stride / CHANNEL_BYTES);
    for (size_t at = 0; controls && at < stride; at += CHANNEL_BYTES) {
        const unsigned mode = modes[at / CHANNEL_BYTES];
        if (mode > CHANNEL_SHORT_DELTAS && (mode & 0x0fU) != CHANNEL_XOR) {
            return false;
        }
        uint8_t deltas[CHANNEL_BYTES][MAX_BLOCK_ELEMENTS] = {0};
        for (size_t byte = 0; byte < CHANNEL_BYTES; byte++) {
            read_deltas(stream, two_bits_at(controls, at + byte), count, deltas[byte]);
        }
        for (size_t i = 0; i < count; i++) {
            const uint8_t delta[] = {deltas[0][i], deltas[1][i], deltas[2][i], deltas[3][i]};
            apply_delta(mode, (i == 0 ? previous : out + (i - 1) * stride) + at, delta,
                        out + i * stride + at);
        }
    }
    return stream->data != NULL;
}

int decode_meshopt_attributes(void *out, size_t count, size_t stride, const unsigned char *packed,
                              size_t packed_size) {
    if (packed_size == 0 || packed[0] != VERSION_1_HEADER) {
        return meshopt_decodeVertexBuffer(out, count, stride, packed, packed_size);
    }
    const size_t tail_size = stride + stride / CHANNEL_BYTES;
    if (packed_size < 1 + MAX(tail_size, MIN_TAIL_BYTES)) {
        return -1;
    }
    byte_span stream = {packed + 1, packed_size - 1 - MAX(tail_size, MIN_TAIL_BYTES)};
    const uint8_t *baseline = packed + packed_size - tail_size;
    const size_t per_block =
        MIN(MAX_BLOCK_BYTES / stride / GROUP_ELEMENTS * GROUP_ELEMENTS, MAX_BLOCK_ELEMENTS);
    for (size_t done = 0; done < count; done += per_block) {
        uint8_t *block = (uint8_t *)out + done * stride;
        if (!read_block(&stream, baseline + stride, done == 0 ? baseline : block - stride,
                        MIN(per_block, count - done), stride, block)) {
            return -1;
        }
    }
    return stream.size == 0 ? 0 : -1;
}

void decode_meshopt_colors(void *data, size_t count, size_t stride) {
    const size_t size = stride / 4;
    const int full = (1 << (8 * size)) - 1;
    for (uint8_t *color = data; color < (uint8_t *)data + count * stride; color += stride) {
        int coded[4];
        for (size_t i = 0; i < 4; i++) {
            coded[i] = (int)read_little_endian(color + i * size, size);
        }
        const int orange = coded[1] > full / 2 ? coded[1] - full - 1 : coded[1];
        const int green = coded[2] > full / 2 ? coded[2] - full - 1 : coded[2];
        /* The highest bit of the alpha says how many bits all four have. */
        const int largest = (1 << g_bit_storage((gulong)coded[3])) - 1;
        const int alpha = coded[3] & (largest >> 1);
        const int plain[] = {coded[0] + orange - green, coded[0] + green, coded[0] - orange - green,
                             2 * alpha + (alpha & 1)};
        for (size_t i = 0; i < 4; i++) {
            const double scaled = (double)CLAMP(plain[i], 0, largest) * full / largest;
            write_little_endian(color + i * size, (uint32_t)lround(scaled), size);
        }
    }
}
