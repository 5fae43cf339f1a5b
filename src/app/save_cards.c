#include "app/save_cards.h"

#include "campaign/shelf.h"
#include "prose/figure.h"
#include "prose/reign.h"

static const char *describe(Arena *arena, const SaveSummary *summary)
{
    return arena_printf(arena, "House %s \u00B7 %s \u00B7 %s", summary->houses[0].text,
                        figure_date(arena, summary->month),
                        summary->ending      ? ending_title(summary->ending)
                        : summary->seats > 1 ? figure_count(arena, summary->seats, "seat")
                                             : figure_count(arena, summary->systems, "system"));
}

SaveCards save_cards_read(Arena *arena, const char *folder)
{
    Shelf shelf = shelf_list(arena, folder);
    SaveCard *cards = ARENA_NEW(arena, SaveCard, shelf.count);
    for (int i = 0; i < shelf.count; i++) {
        const Shelved *save = &shelf.items[i];
        cards[i] =
            (SaveCard){save->path, save->title,
                       save->damage ? save->damage : describe(arena, &save->summary), save->damage};
    }
    return (SaveCards){cards, shelf.count};
}
