#include "model/setup.h"

#include "base/hash.h"
#include "base/unicode.h"

#include <string.h>
#include <time.h>

DEFINE_CHOICES(Estate, ESTATE_CHOICES);

int64_t setup_fresh_seed(void)
{
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    return (int64_t)(hash_bytes(0, &now, sizeof now) % 1000000);
}

Setup setup_standard(int64_t seed)
{
    return (Setup){seed, .systems = 150, .rivals = USUAL_RIVALS, .seats = 1, .length = 240};
}

static bool read_name(Name *name, const char *whose, const char *typed, Error *error)
{
    Arena arena = {0};
    const char *tidy = unicode_tidy(&arena, typed);
    size_t length = strlen(tidy);
    bool printable = unicode_is_printable(tidy);
    if (printable && length <= HOUSE_NAME_LIMIT)
        *name = name_from(tidy);
    arena_free(&arena);
    if (!printable)
        return error_set(error, "%s name must be printable UTF-8 text", whose);
    return length <= HOUSE_NAME_LIMIT ||
           error_set(error, "%s name is at most %d bytes long, not %zu; shorten it", whose,
                     HOUSE_NAME_LIMIT, length);
}

bool ruler_name(Ruler *ruler, const char *typed, Error *error)
{
    return read_name(&ruler->name, "a ruler's", typed, error);
}

bool chair_name_house(Chair *chair, const char *typed, Error *error)
{
    return read_name(&chair->house, "a House's", typed, error);
}

static bool are_namesakes(const Chair *a, const Chair *b)
{
    Arena arena = {0};
    bool same = a->house.text[0] && strcmp(unicode_fold(&arena, a->house.text),
                                           unicode_fold(&arena, b->house.text)) == 0;
    arena_free(&arena);
    return same;
}

static bool check_chairs(const Setup *setup, Error *error)
{
    int wanted[Estate_COUNT] = {0};
    for (int i = 0; i < setup->seats; i++) {
        wanted[setup->chairs[i].estate]++;
        for (int other = 0; other < i; other++)
            if (are_namesakes(&setup->chairs[other], &setup->chairs[i]))
                return error_set(error, "seats %d and %d need different names", other + 1, i + 1);
    }
    if (wanted[ESTATE_THRONE] > 1)
        return error_set(error, "only one seat can begin on the throne");
    return wanted[ESTATE_RIVAL] <= setup_rivals(setup) ||
           error_set(error, "each seat that begins as a rival needs a rival realm: set at least %d",
                     wanted[ESTATE_RIVAL]);
}

bool setup_check(const Setup *setup, Error *error)
{
    if (setup->seed < 0)
        return error_set(error, "the seed must not be negative");
    if (setup->systems < FEWEST_SYSTEMS || setup->systems > MOST_SYSTEMS)
        return error_set(error, "a map has from %d to %d systems, not %d", FEWEST_SYSTEMS,
                         MOST_SYSTEMS, setup->systems);
    if (setup->rivals < USUAL_RIVALS || setup->rivals > setup->systems / SYSTEMS_FOR_A_RIVAL)
        return error_set(error, "a map of %d systems has room for 0 to %d rivals, not %d",
                         setup->systems, setup->systems / SYSTEMS_FOR_A_RIVAL, setup->rivals);
    if (setup->seats < 1 || setup->seats > SEAT_LIMIT)
        return error_set(error, "a game has from 1 to %d seats, not %d", SEAT_LIMIT, setup->seats);
    if (setup->length && (setup->length < SHORTEST_LENGTH || setup->length > LONGEST_LENGTH))
        return error_set(error, "a game lasts from %d to %d months, or 0 for endless, not %d",
                         SHORTEST_LENGTH, LONGEST_LENGTH, setup->length);
    return check_chairs(setup, error);
}

int setup_rivals(const Setup *setup)
{
    return setup->rivals == USUAL_RIVALS ? MAX(setup->systems / 50, 1) : setup->rivals;
}
