/* Loops whose steps run on several threads. */
#pragma once

#include "model/world.h"

/* With fewer steps than this, waking a thread costs more than it saves. */
enum { STEPS_WORTH_THREADS = 200 };

#define OPENMP(...) _Pragma(#__VA_ARGS__)

/* Counts `i` from 0 up to `count`, in no order. A step adds no row and tells no event, and writes
 * nothing that another reads. So the result does not depend on the number of threads. */
// clang-format off
#define EACH_AT_ONCE(i, count, world)                                                      \
    OPENMP(omp parallel for schedule(guided, 8) num_threads(MAX((world)->threads, 1))      \
           if ((count) >= STEPS_WORTH_THREADS))                                            \
    for (int i = 0; i < (count); i++) /* NOLINT(bugprone-macro-parentheses): it declares i */
// clang-format on
