/* Files and scenes for the document's tests. In JSON given to these, ' stands for ". */
#ifndef TESTS_EDITOR_DOCUMENT_FIXTURE_H
#define TESTS_EDITOR_DOCUMENT_FIXTURE_H

#include "document/document.h"
#include "support/check.h"

#define ASSET "'asset':{'version':'2.0'}"

/* The nodes and animations of scenes/workshop.gltf. */
enum {
    BENCH,
    VICE,
    LAMP,
    CAMERA,
    CART,
    TWIN,
    PUPPET,
    HIP,
    KNEE,
    CLOTH,
    FLAG,
    PENNANT,
    NAILS,
    PLAN,
    WORKSHOP_NODES
};
enum {
    ROLL,
    SWOOP,
    WAVE,
    POINT
};

/* A test that runs in an empty working folder. What these functions return as const lasts until its
 * end. */
#define FILE_TEST(name) cmocka_unit_test_setup_teardown(name, enter_folder, leave_folder)
int enter_folder(void **state);
int leave_folder(void **state);

const char *format(const char *pattern, ...) G_GNUC_PRINTF(1, 2);
const char *quoted(const char *text);
const char *replaced(const char *text, const char *old, const char *replacement);
const char *data_uri(const void *data, size_t size);

/* Makes folders as needed. */
void write_bytes(const char *path, const void *data, size_t size);
void write_json(const char *path, const char *text);
GBytes *read_bytes(const char *path);
const char *read_text(const char *path);

document *open_file(const char *path);

/* Each writes scene.gltf and opens it. */
document *open_json(const char *text);
document *open_workshop(void);
const char *workshop_text(void);

void save_as(document *doc, const char *path);
const char *saved_text(document *doc);
document *saved_and_reopened(document *doc, const char *path);

void move_to(document *doc, int node, helve_vec3 translation);
bool delete_node(document *doc, int node);

/* How often `part` is in `text`. */
int count_of(const char *text, const char *part);

void assert_same_file(const char *path, const char *other);
void assert_contains(const char *text, const char *part);

/* Checks that scene.gltf with this JSON is refused in one sentence that holds `part`. */
void assert_refused(const char *text, document_error code, const char *part);

#endif
