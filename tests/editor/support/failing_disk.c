/* Linked into helve-edit, this makes its writes stop halfway while the working folder has a file
 * named "disk-full" or "kill". The first leaves a file "disk-was-full" as a sign that it did.
 * While there is one named "disk-slow", writes wait, and leave "disk-was-slow". */
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <unistd.h>

/* The linker's --wrap option dictates the two symbols. */
ssize_t real_write(int file, const void *data, size_t size) __asm__("__real_write");
ssize_t failing_write(int file, const void *data, size_t size) __asm__("__wrap_write");

ssize_t failing_write(int file, const void *data, size_t size) {
    while (access("disk-slow", F_OK) == 0) {
        close(creat("disk-was-slow", 0600));
        poll(NULL, 0, 10);
    }
    const bool kills = access("kill", F_OK) == 0;
    if (!kills && access("disk-full", F_OK) != 0) {
        return real_write(file, data, size);
    }
    if (lseek(file, 0, SEEK_CUR) == 0) {
        return real_write(file, data, size / 2);
    }
    if (kills) {
        raise(SIGKILL);
    }
    close(creat("disk-was-full", 0600));
    errno = ENOSPC;
    return -1;
}
