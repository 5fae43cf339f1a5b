/* Scenarios on disk. Each is a mod that also says what game to found. */
#pragma once

#include "content/library.h"
#include "content/manifest.h"
#include "model/setup.h"

/* Those in the folder `saves`, which lies beside the one that holds the base game's, and then those
 * in the user's folder `scenarios`. Any that has a fault in its manifest, or is no mod at all,
 * comes last, so that choosing it gives the remedy. */
Manifests scenarios_installed(Arena *arena, const char *base);

/* Loads a scenario, by its name or its folder, and then other mods. Gives the setup that it asks
 * for, which passes setup_check(). */
Library *scenario_load(const char *base, const char *choice, Paths mods, Setup *setup,
                       Error *error);
