/* Writes a file on another thread, so that a large scene or a slow disk does not hold the window.
 */
#include "window/shell.h"

struct writing {
    document_write *write;
    void (*done)(document_write *write, void *user);
    void *user;
    GThread *thread;
};

void writing_wait(writing *job) {
    g_thread_join(job->thread);
    g_idle_remove_by_data(job);
    job->done(job->write, job->user);
    g_free(job);
}

static gboolean finish(void *job) {
    writing_wait(job);
    return G_SOURCE_REMOVE;
}

static void *run(void *user) {
    writing *job = user;
    document_run_write(job->write);
    shell_call_soon(finish, job);
    return NULL;
}

writing *writing_start(document_write *write, void (*done)(document_write *write, void *user),
                       void *user) {
    writing *job = g_new(writing, 1);
    *job = (writing){write, done, user, NULL};
    job->thread = g_thread_new("writing", run, job);
    return job;
}
