/* Saving when things go wrong. The program is linked so that the document's writes come here. */
#include "editor/document/support/fixture.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <sys/xattr.h>
#include <unistd.h>

#define NOBODY 65534

static size_t bytes_until_failure = G_MAXSIZE;
static bool failure_is_a_kill;

/* The linker's --wrap option dictates the two symbols. */
ssize_t real_write(int file, const void *data, size_t size) __asm__("__real_write");
ssize_t failing_write(int file, const void *data, size_t size) __asm__("__wrap_write");

ssize_t failing_write(int file, const void *data, size_t size) {
    if (bytes_until_failure == 0) {
        if (failure_is_a_kill) {
            raise(SIGKILL);
        }
        errno = ENOSPC;
        return -1;
    }
    size = MIN(size, bytes_until_failure);
    bytes_until_failure -= size;
    return real_write(file, data, size);
}

static document *open_edited(void) {
    document *doc = open_workshop();
    move_to(doc, CART, helve_v3(7, 0, 0));
    return doc;
}

static void assert_holds_the_edit(const char *path) {
    g_autoptr(document) doc = open_file(path);
    assert_near(document_world(doc, CART).m[12], 7, 0);
}

static int count_files(void) {
    g_autoptr(GDir) folder = g_dir_open(".", 0, NULL);
    int count = 0;
    while (g_dir_read_name(folder)) {
        count++;
    }
    return count;
}

TEST(a_full_disk_leaves_the_old_file_whole_and_the_edits_in_memory) {
    g_autoptr(document) doc = open_edited();
    g_autoptr(GError) error = NULL;
    bytes_until_failure = 1000;
    const bool saved = document_save(doc, NULL, NULL, &error);
    bytes_until_failure = G_MAXSIZE;
    assert_false(saved);
    assert_contains(error->message, "scene.gltf cannot be saved: no space left on device.");
    assert_same_file("scene.gltf", WORKSHOP_PATH);
    assert_int_equal(count_files(), 1);
    assert_true(document_is_modified(doc));
    save_as(doc, NULL);
    assert_holds_the_edit("scene.gltf");
}

static int status_of(pid_t child) {
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    return status;
}

TEST(a_kill_in_the_middle_of_a_save_loses_neither_the_file_nor_the_recovery_data) {
    g_autoptr(document) doc = open_edited();
    assert_true(document_write_recovery(doc, "recovery", NULL));
    for (size_t written = 0; written < 4000; written += 500) {
        const pid_t child = fork();
        if (child == 0) {
            bytes_until_failure = written;
            failure_is_a_kill = true;
            _exit(written % 1000 ? document_save(doc, NULL, NULL, NULL)
                                 : document_write_recovery(doc, "recovery", NULL));
        }
        const int status = status_of(child);
        assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
        assert_same_file("scene.gltf", WORKSHOP_PATH);
    }
    g_autoptr(document) recovered = document_open_recovery("recovery", NULL, NULL);
    save_as(recovered, NULL);
    assert_holds_the_edit("scene.gltf");
}

TEST(a_read_only_folder_or_file_is_not_written) {
    g_autoptr(document) doc = open_edited();
    static const mode_t modes[][2] = {{0555, 0666}, {0777, 0444}};
    for (size_t i = 0; i < G_N_ELEMENTS(modes); i++) {
        assert_int_equal(chmod("scene.gltf", modes[i][1]) | chmod(".", modes[i][0]), 0);
        const pid_t child = fork();
        if (child == 0) {
            /* Permissions do not bind root. */
            if (geteuid() == 0 && setuid(NOBODY) != 0) {
                _exit(EXIT_SKIPPED);
            }
            GError *error = NULL;
            _exit(document_save(doc, NULL, NULL, &error) ||
                  !g_str_has_suffix(error->message, "permission denied."));
        }
        const int status = status_of(child);
        assert_int_equal(chmod(".", 0700), 0);
        if (WIFEXITED(status) && WEXITSTATUS(status) == EXIT_SKIPPED) {
            document_free(g_steal_pointer(&doc));
            skip();
        }
        assert_int_equal(status, 0);
        assert_same_file("scene.gltf", WORKSHOP_PATH);
    }
}

TEST(saving_keeps_permissions_and_links) {
    g_autoptr(document) doc = open_edited();
    assert_int_equal(chmod("scene.gltf", 0640) | mkdir("links", 0755) |
                         symlink("../scene.gltf", "links/a.gltf") |
                         symlink("links/a.gltf", "b.gltf") | symlink("new.gltf", "dangling.gltf"),
                     0);
    save_as(doc, "b.gltf");
    save_as(doc, "dangling.gltf");
    struct stat status;
    assert_int_equal(stat("scene.gltf", &status), 0);
    assert_int_equal(status.st_mode & 0777, 0640);
    assert_true(g_file_test("b.gltf", G_FILE_TEST_IS_SYMLINK));
    assert_holds_the_edit("scene.gltf");
    assert_holds_the_edit("new.gltf");
}

TEST(what_is_not_a_regular_file_is_not_replaced) {
    g_autoptr(document) doc = open_edited();
    assert_int_equal(mkfifo("pipe.gltf", 0600), 0);
    assert_false(document_save(doc, "pipe.gltf", NULL, NULL));
    assert_false(document_save(doc, "missing/scene.gltf", NULL, NULL));
    assert_string_equal(document_name(doc), "scene.gltf");
}

TEST(another_programs_change_is_noticed_before_it_is_overwritten) {
    g_autoptr(document) doc = open_edited();
    write_json("scene.gltf", workshop_text());
    assert_false(document_changed_on_disk(doc));
    const char *theirs = replaced(workshop_text(), "bench", "table");
    write_json("scene.gltf", theirs);
    g_autoptr(GError) error = NULL;
    assert_false(document_save(doc, "./scene.gltf", NULL, &error));
    assert_int_equal(error->code, DOCUMENT_ERROR_CHANGED_ON_DISK);
    assert_string_equal(read_text("scene.gltf"), theirs);
    assert_true(
        document_save(doc, NULL, &(document_save_options){.overwrite_changes = true}, NULL));
    assert_false(document_changed_on_disk(doc));
}

TEST(recovery_gives_back_the_edits_the_path_and_what_was_on_disk) {
    g_autoptr(document) doc = open_edited();
    save_as(doc, "odd\nname %.glb");
    document_rename(doc, CART, "wagon");
    assert_true(document_write_recovery(doc, "state/recovery", NULL));
    assert_true(document_is_modified(doc));
    struct stat status;
    assert_int_equal(stat("state/recovery", &status), 0);
    assert_int_equal(status.st_mode & 0077, 0);
    char *path = NULL;
    assert_true(document_peek_recovery("state/recovery", &path, NULL));
    assert_string_equal(path, document_file_path(doc));
    g_free(path);

    g_autoptr(document) recovered = document_open_recovery("state/recovery", NULL, NULL);
    assert_true(document_is_modified(recovered));
    assert_false(document_changed_on_disk(recovered));
    save_as(doc, NULL);
    assert_true(document_changed_on_disk(recovered));
    save_as(recovered, "recovered.glb");
    assert_same_file("recovered.glb", document_file_path(doc));
}

TEST(a_new_scene_has_no_path_until_it_is_saved_and_can_be_recovered) {
    g_autoptr(document) doc = document_new();
    document_add(doc, DOCUMENT_POINT_LIGHT, DOCUMENT_NONE, NULL);
    assert_false(document_save(doc, NULL, NULL, NULL));
    assert_true(document_write_recovery(doc, "recovery", NULL));
    g_autoptr(document) recovered = document_open_recovery("recovery", NULL, NULL);
    assert_null(document_file_path(recovered));
    assert_string_equal(saved_text(recovered), saved_text(doc));
    assert_true(g_path_is_absolute(document_file_path(doc)));
}

TEST(recovery_data_of_another_version_is_refused) {
    write_json("recovery", "helve-edit recovery 2\n\n0 0\n{" ASSET "}");
    g_autoptr(GError) error = NULL;
    assert_null(document_open_recovery("recovery", NULL, &error));
    assert_contains(error->message, "another version");
    write_json("recovery", "");
    assert_null(document_open_recovery("recovery", NULL, NULL));
}

TEST(saving_keeps_extended_attributes_such_as_an_access_list) {
    g_autoptr(document) doc = open_edited();
    if (setxattr("scene.gltf", "user.tag", "red", 3, 0) != 0) {
        document_free(g_steal_pointer(&doc));
        skip();
    }
    save_as(doc, NULL);
    char value[4] = "";
    assert_int_equal(getxattr("scene.gltf", "user.tag", value, 3), 3);
    assert_string_equal(value, "red");
}

TEST(an_edit_made_while_a_save_is_written_is_not_taken_for_saved) {
    g_autoptr(document) doc = open_edited();
    document_write *write = document_begin_save(doc, NULL, NULL, NULL);
    move_to(doc, CART, helve_v3(8, 0, 0));
    document_run_write(write);
    assert_true(document_end_write(doc, write, NULL));
    assert_holds_the_edit(document_file_path(doc));
    assert_true(document_is_modified(doc));
    document_undo(doc);
    assert_false(document_is_modified(doc));

    /* Here the new edit takes the saved one's place in the history. */
    write = document_begin_save(doc, NULL, NULL, NULL);
    document_undo(doc);
    move_to(doc, CART, helve_v3(9, 0, 0));
    document_run_write(write);
    assert_true(document_end_write(doc, write, NULL));
    assert_holds_the_edit(document_file_path(doc));
    assert_true(document_is_modified(doc));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FILE_TEST(a_full_disk_leaves_the_old_file_whole_and_the_edits_in_memory),
        FILE_TEST(a_kill_in_the_middle_of_a_save_loses_neither_the_file_nor_the_recovery_data),
        FILE_TEST(a_read_only_folder_or_file_is_not_written),
        FILE_TEST(saving_keeps_permissions_and_links),
        FILE_TEST(what_is_not_a_regular_file_is_not_replaced),
        FILE_TEST(another_programs_change_is_noticed_before_it_is_overwritten),
        FILE_TEST(recovery_gives_back_the_edits_the_path_and_what_was_on_disk),
        FILE_TEST(a_new_scene_has_no_path_until_it_is_saved_and_can_be_recovered),
        FILE_TEST(recovery_data_of_another_version_is_refused),
        FILE_TEST(saving_keeps_extended_attributes_such_as_an_access_list),
        FILE_TEST(an_edit_made_while_a_save_is_written_is_not_taken_for_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
