/* cmocka, with the headers that it expects to come first. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

/* Opens a test function that needs no fixture. */
#define TEST(name) static void name(void **fixture __attribute__((unused)))

#define assert_contains(text, part)                                              \
    do {                                                                         \
        const char *whole_text = (text), *wanted_part = (part);                  \
        if (!strstr(whole_text, wanted_part))                                    \
            fail_msg("\"%s\" does not contain \"%s\"", whole_text, wanted_part); \
    } while (0)

/* For a call that explains its failure in an Error. */
#define assert_done(done, error)             \
    do {                                     \
        if (!(done))                         \
            fail_msg("%s", (error).message); \
    } while (0)

#define assert_refused(done, error, part)       \
    do {                                        \
        assert_false(done);                     \
        assert_contains((error).message, part); \
    } while (0)
