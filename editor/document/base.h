/* What every part of the document's interface shares. */
#ifndef DOCUMENT_BASE_H
#define DOCUMENT_BASE_H

#include <helve/math.h>

#include <glib.h>

typedef struct document document;

/* Nodes, lights, cameras, skins, animations and channels are known by an id: an int from 0 up. In
 * a file just opened it is the index in the file. It never changes, so it stays right across edits,
 * undo and saving. Only when the edit that made an id is undone may a later edit use it again.
 * DOCUMENT_NONE stands for no id. */
#define DOCUMENT_NONE (-1)

/* Every message is one sentence, fit to show as it is. */
#define DOCUMENT_ERROR (document_error_quark())
GQuark document_error_quark(void);

typedef enum document_error {
    DOCUMENT_ERROR_IO,              /* a file cannot be read or written */
    DOCUMENT_ERROR_BROKEN,          /* it is not valid glTF */
    DOCUMENT_ERROR_LIMIT,           /* it is beyond one of the limits below */
    DOCUMENT_ERROR_CANCELLED,       /* the progress callback said so */
    DOCUMENT_ERROR_CHANGED_ON_DISK, /* saving would overwrite another program's change */
    DOCUMENT_ERROR_REFUSED,         /* the edit would make the file invalid; nothing was changed */
    DOCUMENT_ERROR_NEEDS_CONSENT,   /* see document_ask_first */
} document_error;

#define DOCUMENT_MAX_FILE_BYTES 2000000000 /* each file; JSON offsets must fit an int */
#define DOCUMENT_MAX_JSON_VALUES 50000000
#define DOCUMENT_MAX_JSON_DEPTH 256
#define DOCUMENT_MAX_NODES 2000000
#define DOCUMENT_MAX_HIERARCHY_DEPTH 2048
#define DOCUMENT_MAX_INSTANCES 10000000         /* of all nodes together */
#define DOCUMENT_MAX_DECODED_BYTES 4000000000LL /* buffers, geometry and keys together */
#define DOCUMENT_MAX_IMAGE_SIDE_PX 16384

/* Beyond this the oldest undo steps are forgotten. The latest is always kept. */
#define DOCUMENT_HISTORY_BYTES 256000000

/* Whether so much more could be allocated now. GLib aborts when memory runs out, so work whose size
 * a file decides asks this first. */
bool memory_is_available(double bytes);

typedef struct document_ids {
    const int *ids;
    int count;
} document_ids;

/* The shortest decimal text that reads back as exactly `value`, which must be finite. It is valid
 * JSON in any locale. */
typedef struct document_number_text {
    char text[G_ASCII_DTOSTR_BUF_SIZE];
} document_number_text;
document_number_text document_format_number(double value);

/* For a hash table's key, say, which is not const though it is never written through. */
void *without_const(const void *address);

#endif
