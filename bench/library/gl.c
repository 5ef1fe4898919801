/* Usage: bench-gl [--sizes | WORKLOAD...]
 * Measures the OpenGL backend's work on the processor, or one gizmo's overlay on two sizes of
 * target.
 */
#include "backends/support/egl.h"
#include "bench.h"

#include <stdio.h>
#include <string.h>

/* A backend may take this long, beside twice the time to copy the draw data. */
#define ALLOWANCE_US 10

/* The two sizes take turns, so that a change in the machine's load meets both. */
#define TURNS 3

typedef struct canvas {
    bench *bench;
    helve_gl *overlay;
    GLuint framebuffer;
    GLuint color;
} canvas;

static void skip_draw(GLenum mode, GLint first, GLsizei count, GLsizei instances) {
    (void)mode, (void)first, (void)count, (void)instances;
}

static void skip_clear(GLenum buffer, GLint index, const GLfloat *values) {
    (void)buffer, (void)index, (void)values;
}

static void skip_copy(GLenum kind, GLint level, GLint to_x, GLint to_y, GLint x, GLint y,
                      GLsizei width, GLsizei height) {
    (void)kind, (void)level, (void)to_x, (void)to_y, (void)x, (void)y, (void)width, (void)height;
}

/* Leaves out what a GPU would do. Planning, uploads and changes of state remain. */
static helve_gl_function load_without_rasterising(const char *name) {
    return strcmp(name, "glDrawArraysInstanced") == 0 ? (helve_gl_function)skip_draw
           : strcmp(name, "glClearBufferfv") == 0     ? (helve_gl_function)skip_clear
           : strcmp(name, "glCopyTexSubImage2D") == 0 ? (helve_gl_function)skip_copy
                                                      : egl_load(name);
}

static helve_gl *make_overlay(helve_gl_load_fn *load) {
    return helve_gl_create(load, &(helve_gl_options){.on_error = bench_stop_on_error});
}

static canvas open_canvas(const workload *w, helve_vec2 size_px) {
    canvas c = {.bench = bench_open(w, 1, size_px)};
    glGenRenderbuffers(1, &c.color);
    glBindRenderbuffer(GL_RENDERBUFFER, c.color);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, (GLsizei)size_px.x, (GLsizei)size_px.y);
    glGenFramebuffers(1, &c.framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, c.framebuffer);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, c.color);
    glClear(GL_COLOR_BUFFER_BIT);
    glFinish();
    return c;
}

static void close_canvas(const canvas *c) {
    glDeleteFramebuffers(1, &c->framebuffer);
    glDeleteRenderbuffers(1, &c->color);
    bench_close(c->bench);
}

static void draw_overlay(void *user) {
    const canvas *c = user;
    helve_gl_draw(c->overlay, helve_get_draw_data(c->bench->ctx, 0), NULL);
    glFinish();
}

static double least_ms(void (*work)(void *), canvas *c, helve_gl *overlay) {
    c->overlay = overlay;
    glBindFramebuffer(GL_FRAMEBUFFER, c->framebuffer);
    return bench_least_ns(work, c) / 1e6;
}

static void print_frame(const workload *w, helve_gl *dry) {
    canvas c = open_canvas(w, BENCH_SIZE_PX);
    const double backend_ms = least_ms(draw_overlay, &c, dry);
    const double goal_us = 2 * bench_copy_ns(bench_frame_size(c.bench)) / 1e3 + ALLOWANCE_US;
    draw_overlay(&c); /* a first draw also uploads the meshes */
    const helve_draw_stats stats = *helve_gl_get_stats(dry);
    printf("| `%s` | %.1f | %.1f | %.0f | %.1f |\n", w->name, backend_ms * 1e3, goal_us,
           (double)stats.draw_calls, (double)stats.uploaded_bytes / 1e3);
    fflush(stdout);
    close_canvas(&c);
}

/* Each size has its own overlay, since one keeps the canvas that its largest draw needed. */
static void print_sizes(const char *name) {
    canvas sizes[2] = {open_canvas(bench_find(name), helve_v2(1280, 720)),
                       open_canvas(bench_find(name), helve_v2(3840, 2160))};
    helve_gl *overlays[2] = {make_overlay(egl_load), make_overlay(egl_load)};
    double ms[2] = {INFINITY, INFINITY};
    for (int i = 0; i < 2 * TURNS; i++) {
        ms[i % 2] = fmin(ms[i % 2], least_ms(draw_overlay, &sizes[i % 2], overlays[i % 2]));
    }
    printf("| `%s` | %.3f | %.3f | %.2f |", name, ms[0], ms[1], ms[1] / ms[0]);
    for (int i = 0; i < 2; i++) {
        printf(" %.0f |", (double)helve_gl_get_stats(overlays[i])->rendered_pixels);
        helve_gl_destroy(overlays[i]);
        close_canvas(&sizes[i]);
    }
    puts("");
}

int main(int argc, char **argv) {
    if (!egl_open(false)) {
        return 1;
    }
    helve_gl *dry = make_overlay(load_without_rasterising);
    if (argc == 2 && strcmp(argv[1], "--sizes") == 0) {
        puts("| Workload | 1280 x 720, ms | 3840 x 2160, ms | Ratio | Pixels at 1280 | Pixels at "
             "3840 |\n|---|--:|--:|--:|--:|--:|");
        print_sizes("hover");
        print_sizes("rotate");
        print_sizes("drag");
    } else {
        printf("The driver is %s.\n\n| Workload | Microseconds | Goal | "
               "Draw calls | Uploaded, kB |\n|---|--:|--:|--:|--:|\n",
               (const char *)glGetString(GL_RENDERER));
        for (int i = 1; i < argc; i++) {
            const workload *w = bench_find(argv[i]);
            if (!w) {
                bench_fail(argv[i], "there is no such workload");
            }
            print_frame(w, dry);
        }
    }
    helve_gl_destroy(dry);
    egl_close();
    return 0;
}
