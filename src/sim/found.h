/* Founding a game. */
#pragma once

#include "base/progress.h"
#include "model/setup.h"
#include "model/world.h"

/* A world at month 0, from a setup that setup_check() allows. It borrows the library. NULL if it
 * was stopped. */
World *world_found(const Library *library, const Setup *setup, Progress progress);
