#include "cosmos/names.h"

#include "base/unicode.h"

#include <string.h>

enum {
    SHORTEST = 4,
    LONGEST = 7,
    SHORT_TRIES = 6,   /* failures after which a name gets a middle */
    PATIENCE = 24,     /* failures after which it may be a letter longer */
    LAST_RESORT = 100, /* failures after which it is numbered, as only a tiny tongue needs */
};

bool namer_reserve(Namer *namer, const char *name)
{
    return lookup_add(&namer->taken, unicode_fold(&namer->arena, name), 1);
}

static const char *pick(Strings strings, Dice *dice)
{
    return strings.items[dice_index(dice, strings.count)];
}

/* "Lolol" and "Ararn" are hard to say. */
static bool stutters(const char *name)
{
    for (size_t i = 0; i + 4 <= strlen(name); i++)
        if (memcmp(name + i, name + i + 2, 2) == 0)
            return true;
    return false;
}

static const char *compose(Arena *arena, const Tongue *tongue, bool lengthened, Dice *dice)
{
    if (!lengthened && tongue->names.count && dice_chance(dice, PERCENT(40)))
        return pick(tongue->names, dice);
    const char *opening = pick(tongue->openings, dice);
    const char *middle = lengthened ? pick(tongue->middles, dice) : "";
    return arena_printf(arena, "%s%s%s", opening, middle, pick(tongue->endings, dice));
}

const char *namer_coin(Namer *namer, const Content *content, Dice dice)
{
    for (int attempt = 0;; attempt++) {
        TongueId tongue = {1 + dice_index(&dice, content_count(content, DEF_TONGUE))};
        bool lengthened = attempt >= SHORT_TRIES;
        const char *name = compose(&namer->arena, tongue_get(content, tongue), lengthened, &dice);
        int length = (int)strlen(name);
        if (attempt >= LAST_RESORT)
            name = arena_printf(&namer->arena, "%s %d", name, namer->taken.count);
        else if (length < SHORTEST || length > LONGEST + attempt / PATIENCE || stutters(name))
            continue;
        if (namer_reserve(namer, name))
            return name;
    }
}

void namer_free(Namer *namer)
{
    lookup_free(&namer->taken);
    arena_free(&namer->arena);
}
