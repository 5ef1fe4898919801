/* Importing moves entries of another document to the ends of this one's tables, decoded data and
 * all. It takes what the other's shown scene needs, and shares what is here already. */
#ifndef DOCUMENT_IMPORT_IMPORT_H
#define DOCUMENT_IMPORT_IMPORT_H

#include "document/structure/hierarchy.h"

/* What becomes of an entry of the other document. */
typedef struct fate {
    int id; /* that it gets or shares here, or DOCUMENT_NONE */
    bool is_shared, is_taken;
    bool is_in_scene; /* of a root: it goes under the new node */
} fate;

typedef struct import {
    document *doc, *other;
    bool is_paste; /* it takes the nodes alone, and puts them under no new one */
    arena scratch;
    fate *fates[MAX_TABLES];
    json *root, *scene;         /* the other's extensions there, as in an import_entry */
    json *credit, *root_credit; /* for the new node and for those under it; may be NULL */
    GString *clashes; /* the extensions that are left out since the document has its own */
} import;

/* NULL for an index that is out of range. */
fate *fate_of(const import *im, table_id table, int id);

/* A walker's function that removes the extensions whose indices could not be kept right. */
bool drop_unknown_indices(void *user, const extension_use *use);

/* sharing.c: sets `is_shared` and `id` of the entries that have an equal in the document. */
void find_shared(import *im);

/* choosing.c: sets the rest, but for the ids of what is taken. */
void choose_entries(import *im);

/* moving.c: needs an open transaction. Returns the entry for the import, whose nodes are unplaced.
 */
import_entry *move_entries(import *im);

#endif
