/* Loads nyan from strings, and gives every outcome as text that a test can compare. */
#pragma once

#include "support/test.h"

#include "nyan/nyan.h"

typedef struct Trial {
    Arena arena;
    NyanProblems problems;
    NyanDatabase *database; /* NULL if loading failed */
    NyanView *view;
} Trial;

/* A file that messages call by its path. */
NyanFile trial_file(const char *path, const char *text);

Trial trial_load_files(const NyanFile *files, int count);
Trial trial_load_path(const char *path);

/* One file, m.nyan. */
Trial trial_load(const char *text);

void trial_free(Trial *trial);

/* By full name, or by its name in m.nyan. The test fails if there is none. */
NyanObject trial_object(Trial *trial, const char *name);

/* The printed value, or the error. */
const char *trial_get(Trial *trial, const char *object, const char *member);

/* The error; empty if there is none. */
const char *trial_apply(Trial *trial, const char *patch);

/* The problems, a line each. */
const char *trial_problems(Trial *trial);

#define assert_value(trial, object, member, printed) \
    assert_string_equal(trial_get((trial), (object), (member)), (printed))
#define assert_applies(trial, patch) assert_string_equal(trial_apply((trial), (patch)), "")

/* Loading m.nyan gives exactly these problems, or none if they are empty. */
void assert_problems(const char *text, const char *problems);
