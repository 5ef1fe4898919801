/* The demo's materials, and its one texture. */
#ifndef EDITOR_DEMO_PALETTE_H
#define EDITOR_DEMO_PALETTE_H

#include "demo/writer.h"

/* Each is also the index of its material. */
typedef enum paint {
    SLATE,
    DEEP_WATER,
    WATER,
    SHALLOWS,
    SAND,
    STONE,
    GRASS,
    PINE,
    CHALK,
    CORAL,
    OCHRE,
    TIMBER,
    PLANKS, /* textured */
    GLOW,
    PAINT_COUNT,
} paint;

/* Adds the materials. Returns the buffer view of the PNG image that texture 0 must show. */
int palette_write(glb_writer *writer);

#endif
