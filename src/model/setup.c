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

static bool read_name(Name *name, const char *typed, Error *error)
{
    Arena arena = {0};
    const char *tidy = unicode_tidy(&arena, typed);
    size_t length = strlen(tidy);
    bool printable = unicode_is_printable(tidy);
    if (printable && length <= HOUSE_NAME_LIMIT)
        *name = name_from(tidy);
    arena_free(&arena);
    if (!printable)
        return FAIL(error, "a name must be printable UTF-8 text");
    return length <= HOUSE_NAME_LIMIT ||
           FAIL(error, "a name is at most {limit} bytes long, not {length}; shorten it",
                with_number("limit", HOUSE_NAME_LIMIT), with_number("length", (int64_t)length));
}

bool ruler_name(Ruler *ruler, const char *typed, Error *error)
{
    return read_name(&ruler->name, typed, error);
}

bool seat_choice_name_house(SeatChoice *seat_choice, const char *typed, Error *error)
{
    return read_name(&seat_choice->house, typed, error);
}

static bool are_namesakes(const SeatChoice *a, const SeatChoice *b)
{
    Arena arena = {0};
    bool same = a->house.text[0] && strcmp(unicode_fold(&arena, a->house.text),
                                           unicode_fold(&arena, b->house.text)) == 0;
    arena_free(&arena);
    return same;
}

static bool check_seat_choices(const Setup *setup, Error *error)
{
    int wanted[Estate_COUNT] = {0};
    for (int i = 0; i < setup->seats; i++) {
        wanted[setup->seat_choices[i].estate]++;
        for (int other = 0; other < i; other++)
            if (are_namesakes(&setup->seat_choices[other], &setup->seat_choices[i]))
                return FAIL(error, "seats {seat} and {other_seat} need different names",
                            with_number("seat", other + 1), with_number("other_seat", i + 1));
    }
    if (wanted[ESTATE_THRONE] > 1)
        return FAIL(error, "only one seat can begin on the throne");
    return wanted[ESTATE_RIVAL] <= setup_rivals(setup) ||
           FAIL(error,
                "each seat that begins as a rival needs a rival realm: set at least {rivals}",
                with_number("rivals", wanted[ESTATE_RIVAL]));
}

bool setup_check(const Setup *setup, Error *error)
{
    if (setup->seed < 0)
        return FAIL(error, "the seed must not be negative");
    if (setup->systems < FEWEST_SYSTEMS || setup->systems > MOST_SYSTEMS)
        return FAIL(error, "a map has from {least} to {most} systems, not {systems}",
                    with_number("least", FEWEST_SYSTEMS), with_number("most", MOST_SYSTEMS),
                    with_number("systems", setup->systems));
    if (setup->rivals < USUAL_RIVALS || setup->rivals > setup->systems / SYSTEMS_FOR_A_RIVAL)
        return FAIL(error,
                    "a map of {systems} systems has room for 0 to {most} rivals, not {rivals}",
                    with_number("systems", setup->systems),
                    with_number("most", setup->systems / SYSTEMS_FOR_A_RIVAL),
                    with_number("rivals", setup->rivals));
    if (setup->seats < 1 || setup->seats > SEAT_LIMIT)
        return FAIL(error, "a game has from 1 to {most} seats, not {seats}",
                    with_number("most", SEAT_LIMIT), with_number("seats", setup->seats));
    if (setup->length && (setup->length < SHORTEST_LENGTH || setup->length > LONGEST_LENGTH))
        return FAIL(error,
                    "a game lasts from {least} to {most} months, or 0 for endless, not {length}",
                    with_number("least", SHORTEST_LENGTH), with_number("most", LONGEST_LENGTH),
                    with_number("length", setup->length));
    return check_seat_choices(setup, error);
}

int setup_rivals(const Setup *setup)
{
    return setup->rivals == USUAL_RIVALS ? MAX(setup->systems / 50, 1) : setup->rivals;
}
