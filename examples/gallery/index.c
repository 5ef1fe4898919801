/* Usage: helve-gallery-index
 * Prints docs/gallery.md. */
#include "gallery.h"

#include <stdio.h>

#define COLUMNS 3

static void print_row(int first, int end) {
    for (int i = first; i < end; i++) {
        printf("| ![%s](images/gallery/%s.png) ", gallery_entries[i].page->title,
               gallery_entries[i].name);
    }
    puts("|");
    for (int i = first; i < end; i++) {
        const gallery_entry *entry = &gallery_entries[i];
        printf("| **[%s](../examples/gallery/pages/%s.c)**<br>%s ", entry->page->title, entry->name,
               entry->page->caption);
    }
    puts("|");
}

int main(void) {
    puts(
        "# The gallery\n\n"
        "Each page is one short source file to copy; its title links to it. `./gallery` opens "
        "them\n"
        "in a window, and `./gallery NAME` starts at the page whose file has that name. They also\n"
        "[run in a browser](integration.md#in-a-browser).\n\n"
        "To add a page, see [page.h](../examples/gallery/page.h). `scripts/make-pictures` writes\n"
        "this file and its pictures.");
    gallery_start(0);
    for (int first = 0, end = 0; first < gallery_entry_count; first = end) {
        const gallery_section section = gallery_entries[first].page->section;
        while (end < gallery_entry_count && end < first + COLUMNS &&
               gallery_entries[end].page->section == section) {
            end++;
        }
        if (first == 0 || gallery_entries[first - 1].page->section != section) {
            printf("\n## %s\n\n| | | |\n|---|---|---|\n", gallery_section_titles[section]);
        }
        print_row(first, end);
    }
    return 0;
}
