/* What the tests of the cosmos share. */
#pragma once

#include "content/library.h"
#include "cosmos/planetary.h"
#include "support/test.h"

#include <math.h>

/* The base game, and a mod called "extra" whose mod.nyan is `mod`, unless that is NULL. */
Library *sky_library(const char *mod, Error *error);

/* A group's fixture: the base game. SKY_TEST opens a test that has it as `library`. */
int sky_set_up(void **fixture);
int sky_tear_down(void **fixture);

#define SKY_TEST(name)                               \
    static void name##_with(const Library *library); \
    static void name(void **fixture)                 \
    {                                                \
        name##_with(*fixture);                       \
    }                                                \
    static void name##_with(const Library *library)

Cosmos sky_of(const Library *library, uint64_t seed);

/* A location that differs for each `serial`, with a class and a zone given by key. */
Location sky_location(Cosmos cosmos, const char *star_class, const char *zone, int serial);

void sky_assert_between(double value, double low, double high, const char *what);
#define assert_between(value, low, high) sky_assert_between((value), (low), (high), #value)

/* `tolerance` is a share of the expected value, which is above 0. */
#define assert_near(value, expected, tolerance) \
    assert_between(value, (expected) * (1 - (tolerance)), (expected) * (1 + (tolerance)))
