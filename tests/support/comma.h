#ifndef TESTS_SUPPORT_COMMA_H
#define TESTS_SUPPORT_COMMA_H

/* Switches to a locale whose decimal mark is a comma, or skips the test if the build has none. */
void use_comma_locale(void);
void use_plain_locale(void);

#endif
