#include "campaign/scenario.h"

#include "campaign/campaign.h"
#include "content/installed.h"

#include <libgen.h>

static Paths homes_of(Arena *arena, const char *base)
{
    const char *homes[] = {
        arena_printf(arena, "%s/saves", dirname(dirname(arena_string(arena, base)))),
        file_user_path(arena, "scenarios")};
    return (Paths){arena_copy(arena, homes, sizeof homes), COUNT_OF(homes)};
}

Manifests scenarios_installed(Arena *arena, const char *base)
{
    Paths folders = installed_mods(arena, homes_of(arena, base));
    Manifest *manifests = ARENA_NEW(arena, Manifest, folders.count);
    int count = 0;
    Error ignored;
    for (int is_sound = 1; is_sound >= 0; is_sound--) {
        EACH(folder, folders) {
            Manifest manifest;
            if (manifest_read(&manifest, *folder, arena, &ignored) == is_sound)
                manifests[count++] = manifest;
        }
    }
    return (Manifests){manifests, count};
}

static bool read_setup(const Library *library, const char *choice, Setup *setup, Error *error)
{
    const Scenario *scenario = content_scenario(library_content(library));
    if (!scenario)
        return FAIL(error, "\"{name}\" is a mod, but has no {object}", {"name", choice},
                    {"object", VERBATIM("Scenario")});
    *setup = setup_standard(scenario->seed);
    setup->systems = scenario->systems;
    setup->length = scenario->length;
    setup->difficulty = scenario->difficulty;
    return setup_check(setup, error);
}

Library *scenario_load(const char *base, const char *choice, Paths mods, Setup *setup, Error *error)
{
    Arena arena = {0};
    const char **chosen = ARENA_NEW(&arena, const char *, 1 + mods.count);
    chosen[0] = installed_choose(&arena, homes_of(&arena, base), choice, error);
    for (int i = 0; i < mods.count; i++)
        chosen[1 + i] = mods.items[i];
    Library *library =
        chosen[0] ? campaign_open_library(base, (Paths){chosen, 1 + mods.count}, error) : NULL;
    arena_free(&arena);
    if (!library || read_setup(library, choice, setup, error))
        return library;
    library_free(library);
    return NULL;
}
