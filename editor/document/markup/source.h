/* Markup lives in the JSON of its entries alone, and is read from there when it is asked for. */
#ifndef DOCUMENT_MARKUP_SOURCE_H
#define DOCUMENT_MARKUP_SOURCE_H

#include "document/structure/hierarchy.h"

/* A node's JSON, to be changed and then given to set_node_source. */
json *open_node_source(arena *memory, const node_entry *node);
void set_node_source(document *doc, node_entry *node, const json *value);

/* Appends an entry, which is saved while something uses it. */
entry *add_entry_from(document *doc, table_id table, const json *value);

#endif
