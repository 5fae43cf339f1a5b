#include "app/save_cards.h"

#include "base/text.h"
#include "campaign/shelf.h"
#include "content/art.h"
#include "prose/figure.h"
#include "prose/reign.h"

/* Only the newest are decoded, so that a long list opens at once. */
enum { PICTURES_SHOWN = 48 };

static const char *describe(Arena *arena, const SaveSummary *summary)
{
    return arena_printf(arena, "House %s \u00B7 %s \u00B7 %s", summary->houses[0].text,
                        figure_date(arena, summary->month),
                        summary->ending      ? ending_title(summary->ending)
                        : summary->seats > 1 ? figure_count(arena, summary->seats, "seat")
                                             : figure_count(arena, summary->systems, "system"));
}

static const char *provenance(Arena *arena, const Shelved *save)
{
    char stamp[32] = "";
    struct tm local;
    if (localtime_r(&save->written.tv_sec, &local))
        strftime(stamp, sizeof stamp, "%Y-%m-%d %H:%M", &local);
    Text text = {0};
    text_printf(&text, "Saved %s", stamp);
    for (int seat = 1; seat < save->summary.seats; seat++)
        text_printf(&text, "%s%s", seat > 1 ? ", " : " \u00B7 with ",
                    save->summary.houses[seat].text);
    return text_finish(&text, arena);
}

/* A picture that cannot be read is no reason to refuse the game. */
static Bitmap thumbnail_of(Arena *arena, Bytes png)
{
    Art art;
    Error ignored;
    return png.size && art_decode(arena, "thumbnail.png", png, &art, &ignored) ? art.bitmap
                                                                               : (Bitmap){0};
}

SaveCards save_cards_read(Arena *arena, const char *folder)
{
    Shelf shelf = shelf_list(arena, folder);
    SaveCard *cards = ARENA_NEW(arena, SaveCard, shelf.count);
    for (int i = 0; i < shelf.count; i++) {
        const Shelved *save = &shelf.items[i];
        cards[i] = (SaveCard){save->path,
                              save->title,
                              save->damage ? save->damage : describe(arena, &save->summary),
                              save->damage,
                              provenance(arena, save),
                              i < PICTURES_SHOWN ? thumbnail_of(arena, save->summary.thumbnail)
                                                 : (Bitmap){0}};
    }
    return (SaveCards){cards, shelf.count};
}
