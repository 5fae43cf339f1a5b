#include "cosmos/sky.h"

Library *sky_library(const char *mod, Error *error)
{
    Mods mods = {0};
    if (mods_add_folder(&mods, SOURCE_DIR "/assets/base", error) &&
        (!mod || mods_add_file(&mods, "extra/mod.nyan", "extra/mod.nyan", (Bytes){mod, strlen(mod)},
                               error)))
        return library_open(&mods, error);
    mods_free(&mods);
    return NULL;
}

int sky_set_up(void **fixture)
{
    Error error;
    *fixture = sky_library(NULL, &error);
    if (!*fixture)
        print_error("%s\n", error.message);
    return !*fixture;
}

int sky_tear_down(void **fixture)
{
    library_free(*fixture);
    return 0;
}

Cosmos sky_of(const Library *library, uint64_t seed)
{
    return (Cosmos){library_content(library), cosmos_sky_seed(seed)};
}

Location sky_location(Cosmos cosmos, const char *star_class, const char *zone, int serial)
{
    return (Location){26000,
                      serial % 200,
                      serial / 200,
                      {content_find(cosmos.content, DEF_STAR_CLASS, star_class)},
                      {content_find(cosmos.content, DEF_ZONE, zone)}};
}

void sky_assert_between(double value, double low, double high, const char *what)
{
    if (!(value >= low && value <= high))
        fail_msg("%s is %g, not from %g to %g", what, value, low, high);
}
