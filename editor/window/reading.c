#include "window/reading.h"

/* Reading, decoding images and preparing to pick each count as an equal part. */
static const int STAGES = 3;

static bool report_progress(double fraction, void *user) {
    reading *job = user;
    g_atomic_int_set(&job->permille, (int)((job->stage + fraction) * 1000 / STAGES));
    return !g_atomic_int_get(&job->cancelled);
}

static void *read_file(void *user) {
    reading *job = user;
    const document_progress progress = {report_progress, job};
    job->doc = (job->is_recovery ? document_open_recovery : document_open)(job->path, &progress,
                                                                           &job->error);
    if (job->doc) {
        job->stage++;
        document_decode_ahead(job->doc, &progress);
    }
    if (job->doc && job->depth >= READ_FOR_DRAWING) {
        job->scene = viewport_scene_new(job->doc);
    }
    if (job->doc && job->depth >= READ_FOR_PICKING) {
        job->stage++;
        viewport_scene_prepare(job->scene, &progress);
    }
    g_idle_add_full(job->priority, job->done, job->user, NULL);
    return NULL;
}

void reading_start(reading *job) {
    job->thread = g_thread_new("reading", read_file, job);
}

double reading_fraction(const reading *job) {
    return g_atomic_int_get(&job->permille) / 1000.0;
}

void reading_cancel(reading *job) {
    g_atomic_int_set(&job->cancelled, TRUE);
}

void reading_clear(reading *job) {
    if (job->thread) {
        reading_cancel(job);
        g_thread_join(job->thread);
        g_idle_remove_by_data(job->user);
    }
    viewport_scene_free(job->scene);
    if (job->doc) {
        document_free(job->doc);
    }
    g_clear_error(&job->error);
    g_free(job->path);
    *job = (reading){0};
}
