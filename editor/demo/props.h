/* The demo's meshes. Each stands on its origin. */
#ifndef EDITOR_DEMO_PROPS_H
#define EDITOR_DEMO_PROPS_H

#include "demo/writer.h"

/* Each is also the index of its mesh. */
typedef enum prop {
    PROP_SEA,
    PROP_ISLAND,
    PROP_KNOLL,
    PROP_TOWER,
    PROP_LANTERN,
    PROP_COTTAGE,
    PROP_STEPS,
    PROP_PIER,
    PROP_LAMP_POST,
    PROP_CRATE,
    PROP_BARREL,
    PROP_PINE,
    PROP_ROCK,
    PROP_BOAT,
    PROP_BUOY,
    PROP_BALLOON,
    PROP_COUNT,
} prop;

void props_write(glb_writer *writer);

#endif
