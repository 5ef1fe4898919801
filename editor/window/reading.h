/* Reads a file on another thread. */
#ifndef EDITOR_WINDOW_READING_H
#define EDITOR_WINDOW_READING_H

#include "viewport/scene.h"

/* What is read beside the document and its images. Each has what those before it have. */
typedef enum reading_depth {
    READ_DOCUMENT,
    READ_FOR_DRAWING,
    READ_FOR_PICKING
} reading_depth;

typedef struct reading {
    char *path; /* owned */
    bool is_recovery;
    reading_depth depth;
    GSourceFunc done; /* is called with `user` on the main thread, at this priority */
    void *user;
    int priority;

    /* The thread has these to itself until it is done. */
    document *doc;
    viewport_scene *scene;
    GError *error;
    int stage;

    int cancelled, permille; /* atomic */
    GThread *thread;
} reading;

/* Fill in the first group of fields, and leave the others zero. */
void reading_start(reading *job);

/* How far it has come, from 0 to 1. */
double reading_fraction(const reading *job);

/* Makes it end soon. `done` is still called. */
void reading_cancel(reading *job);

/* Waits for the thread, if it was started, and frees what the fields hold. `done` is not called
 * afterwards, provided that no other idle function has the same `user`. */
void reading_clear(reading *job);

#endif
