/* Prints how much processor time generation takes. It judges nothing. */
#include "cosmos/sky.h"
#include "sim/chart.h"

#include <stdio.h>
#include <sys/resource.h>
#include <time.h>

static double milliseconds_since(clock_t start)
{
    return 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
}

static void time_sectors(Cosmos cosmos)
{
    clock_t start = clock();
    Sector sector = {0};
    int locations = 0;
    for (int i = 0; i < 27; i++) {
        sector_generate(&sector, cosmos, (SectorAt){259 + i % 3, i / 3 % 3 - 1, i / 9 - 1});
        locations += sector.locations.count;
    }
    sector_free(&sector);
    printf("27 sectors, %d locations: %.1f ms\n", locations, milliseconds_since(start));
}

static void time_chart(const Library *library, int systems)
{
    clock_t start = clock();
    World *world = world_new(library);
    game_add(world, (Game){.sky_seed = cosmos_sky_seed(1)});
    world_chart(world, systems, place_default(world->state.content), UNWATCHED);
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("%d systems, %d planets: %.1f ms, at most %ld MB\n", systems,
           state_count(&world->state, TABLE_PLANET), milliseconds_since(start),
           usage.ru_maxrss / 1024);
    world_free(world);
}

int main(void)
{
    void *library;
    if (sky_set_up(&library))
        return 1;
    time_sectors(sky_of(library, 1));
    time_chart(library, 150);
    time_chart(library, 5000);
    time_chart(library, MOST_SYSTEMS);
    return sky_tear_down(&library);
}
