#ifndef TESTS_EDITOR_DOCUMENT_FUZZ_TARGET_H
#define TESTS_EDITOR_DOCUMENT_FUZZ_TARGET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Opens any bytes as a scene. If that works, uses and edits it, and aborts unless it saves as it
 * should. Returns whether it opened. */
bool exercise_document(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#endif
