/* A glTF file in memory: what it shows, its edits and their history. This header includes the
 * whole interface; the other folders of the editor need no other.
 *
 * A document belongs to one thread at a time. Whatever it hands out is its own, unless the
 * function says otherwise. */
#ifndef DOCUMENT_DOCUMENT_H
#define DOCUMENT_DOCUMENT_H

#include "document/animation.h"
#include "document/assets.h"
#include "document/edit.h"
#include "document/file.h"
#include "document/markup.h"
#include "document/scene.h"

#endif
