/* The entries of a recording, and their bytes. docs/debugging.md describes the format. */
#ifndef HELVE_SRC_CORE_ENTRY_H
#define HELVE_SRC_CORE_ENTRY_H

#include "core/state.h"

typedef enum hv_entry_type {
    HV_ENTRY_INPUT = 1,
    HV_ENTRY_FRAME = 2,
    HV_ENTRY_SAME_FRAME = 3, /* with the view of the last HV_ENTRY_FRAME */
    HV_ENTRY_REMOVE_VIEW = 4,
    HV_ENTRY_FOCUS = 5,
    HV_ENTRY_SETTINGS = 6,
    HV_ENTRY_NOTE = 7
} hv_entry_type;

typedef struct hv_entry {
    hv_entry_type type;
    union {
        helve_input input;
        helve_view view;
        helve_id removed_view;
        hv_focus focus;
        helve_settings settings;
        uint32_t note_size; /* that many bytes follow the entry */
    };
} hv_entry;

/* Records an entry if a recording is running and no view is open. The call through a pointer keeps
 * the recorder out of programs that never start it. */
#define HV_RECORD(ctx, ...)                                                                        \
    ((ctx)->recording.add && !(ctx)->view ? (ctx)->recording.add(ctx, &(hv_entry){__VA_ARGS__})    \
                                          : (void)0)

#define HV_RECORDING_MAGIC "HELVEREC"
#define HV_MAGIC_SIZE 8
#define HV_HEADER_SIZE 24
#define HV_MAX_ENTRY_SIZE 320
#define HV_EMPTY_CHECKSUM 0xCBF29CE484222325U

/* What follows the magic. */
typedef struct hv_header {
    uint32_t version;
    uint32_t size; /* of the entries */
    uint64_t checksum;
} hv_header;

/* Reads or writes, so that the layout is stated once. */
typedef struct hv_codec {
    uint8_t *bytes;
    size_t size;
    size_t at;
    bool writing;
    uint32_t version;
    bool failed; /* it ran past the end, or met an unknown entry */
} hv_codec;

void hv_code_header(hv_codec *codec, hv_header *header);

/* To read, pass a zeroed entry. */
void hv_code_entry(hv_codec *codec, hv_entry *entry);

/* Continues a 64-bit FNV-1a hash. */
uint64_t hv_checksum(uint64_t checksum, const uint8_t *bytes, size_t size);

#endif
