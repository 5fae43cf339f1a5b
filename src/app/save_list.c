#include "app/save_list.h"

#include "base/unicode.h"
#include "campaign/opening.h"
#include "campaign/shelving.h"
#include "content/art.h"
#include "prose/figure.h"
#include "prose/realm/reign.h"

#include <string.h>

#define DOT " \u00B7 "

/* Only the newest of a list are decoded, so that a long one opens at once. */
enum { PICTURES_SHOWN = 48 };

/* A picture that cannot be read is no reason to refuse the game. */
static Bitmap thumbnail_of(Arena *arena, const Shelved *save, int place)
{
    Art art;
    Error ignored;
    Bytes png = save->summary.thumbnail;
    return place < PICTURES_SHOWN && png.size &&
                   art_decode(arena, "thumbnail.png", png, &art, &ignored)
               ? art.bitmap
               : (Bitmap){0};
}

static const char *house_title(Arena *arena, const Name *house)
{
    return MESSAGE(arena, "House {house}", {"house", house->text});
}

static const char *houses_of(Arena *arena, const SaveSummary *summary)
{
    if (summary->seats == 1)
        return house_title(arena, &summary->houses[0]);
    Text text = {0};
    for (int seat = 0; seat < summary->seats; seat++)
        text_printf(&text, "%s%s", seat ? ", " : "", summary->houses[seat].text);
    return text_finish(&text, arena);
}

static const char *standing_of(Arena *arena, const SaveSummary *summary)
{
    return arena_printf(
        arena, "%s" DOT "%s", figure_date(arena, summary->month),
        summary->ending ? ending_title(summary->ending)
        : summary->seats > 1
            ? MESSAGE(arena, PLURAL("{count} seat", "{count} seats"), with_count(summary->seats))
            : MESSAGE(arena, PLURAL("{count} system", "{count} systems"),
                      with_count(summary->systems)));
}

static const char *time_of(Arena *arena, const Shelved *save)
{
    char stamp[32] = "";
    struct tm local;
    if (localtime_r(&save->written, &local))
        strftime(stamp, sizeof stamp, "%Y-%m-%d %H:%M", &local);
    return arena_string(arena, stamp);
}

static const char *kind_name(SaveKind kind)
{
    static const char *const names[SAVE_KIND_COUNT] = {
        [SAVE_TITLED] = NC_("kind of save", "Saved"),
        [SAVE_QUICK] = NC_("kind of save", "Quicksave"),
        [SAVE_AUTO] = NC_("kind of save", "Autosave"),
        [SAVE_ASIDE] = NC_("kind of save", "Set aside when you went back"),
    };
    return _(names[kind]);
}

static SaveCard card_of_save(SaveList *list, Shelved *save, int place)
{
    Arena *arena = &list->arena;
    const SaveSummary *summary = &save->summary;
    bool is_titled = save->kind == SAVE_TITLED;
    SaveCard card = {
        .path = save->path,
        .title = is_titled ? save->title : kind_name(save->kind),
        .detail = _("Cannot be loaded. Point at it to see why."),
        .note = arena_printf(arena, "%s" DOT "%s", kind_name(save->kind), time_of(arena, save)),
        .is_damaged = !shelved_read(arena, save),
    };
    card.unloadable = save->damage;
    if (card.is_damaged)
        return card;

    const char *date = figure_date(arena, summary->month);
    card.title = is_titled ? save->title : date;
    const char *turn =
        MESSAGE(arena, "House {house} to move", {"house", summary->houses[summary->seat - 1].text});
    card.detail = is_titled ? arena_printf(arena, "%s" DOT "%s", date, turn) : turn;
    card.thumbnail = thumbnail_of(arena, save, place);
    if (ironman_substitute(arena, list->shelf, save)) {
        card.unloadable = _("Ironman goes on only from its latest save, until the game is over");
        card.note =
            arena_printf(arena, "%s" DOT "%s", kind_name(save->kind), _("closed by ironman"));
    } else if (summary->is_sealed) {
        card.undeletable = _("That would take an ironman game back a turn");
    }
    return card;
}

static bool is_in_play(const ShelfFolder *folder, const Campaign *in_play)
{
    return in_play && folder->is_campaign && folder->campaign == campaign_info(in_play).identity;
}

static SaveCard card_of_folder(SaveList *list, const ShelfFolder *folder, int place,
                               const Campaign *in_play)
{
    Arena *arena = &list->arena;
    const Shelved *latest = shelf_folder_latest(arena, folder);
    const char *count =
        MESSAGE(arena, PLURAL("{count} save", "{count} saves"), with_count(folder->saves.count));
    SaveCard card = {
        .path = folder->path,
        .title = strcmp(folder->path, list->root)
                     ? unicode_printable(arena, file_name(folder->path))
                     : _("Other saves"),
        .detail = latest ? _("Of any campaign") : _("None can be loaded"),
        .note = count,
        .thumbnail = latest ? thumbnail_of(arena, latest, place) : (Bitmap){0},
        .is_damaged = !latest,
        .undeletable = !folder->is_campaign          ? _("These are not one campaign; delete each")
                       : is_in_play(folder, in_play) ? _("This campaign is being played")
                                                     : NULL,
    };
    if (!folder->is_campaign || !latest)
        return card;

    const SaveSummary *summary = &latest->summary;
    card.title = houses_of(arena, summary);
    card.detail = standing_of(arena, summary);
    card.note = summary->identity.forked == NOT_FORKED
                    ? arena_printf(arena, "%s" DOT "%s", count, time_of(arena, latest))
                    : MESSAGE(arena, "Forked in {date}",
                              {"date", figure_date(arena, summary->identity.forked)});
    return card;
}

static const char *caption_of(Arena *arena, const ShelfFolder *folder)
{
    const Shelved *latest = shelf_folder_latest(arena, folder);
    if (!folder->is_campaign)
        return _("Saves from version 1.0, and any that you have put here. Playing one gives its "
                 "campaign saves of its own.");
    const char *caption =
        latest && latest->summary.is_sealed
            ? _("Ironman. Its earlier saves are kept against damage, and open when it is over.")
            : _("Choose a save to load it. Autosaves keep the last few turns, and some earlier "
                "years.");
    SaveFile file = shelf_recall_file(arena, folder->path);
    if (file.path)
        caption = arena_printf(arena, "%s\n%s", caption,
                               MESSAGE(arena, "It is played from the file {file}.",
                                       {"file", unicode_printable(arena, file_name(file.path))}));
    save_file_free(&file);
    return caption;
}

static const SaveCard *find_latest(SaveList *list)
{
    Arena *arena = &list->arena;
    EACH(folder, list->shelf) {
        const Shelved *save = shelf_folder_latest(arena, folder);
        if (!save)
            continue;
        SaveCard card = {.path = save->path,
                         .detail = arena_printf(arena, "%s" DOT "%s",
                                                house_title(arena, &save->summary.houses[0]),
                                                standing_of(arena, &save->summary))};
        return arena_copy(arena, &card, sizeof card);
    }
    return NULL;
}

void save_list_read(SaveList *list, const char *root)
{
    arena_reset(&list->arena);
    list->root = root;
    list->shelf = shelf_list(&list->arena, root);
    list->latest = find_latest(list);
    list->menu = (SaveMenu){0};
}

void save_list_free(SaveList *list)
{
    arena_free(&list->arena);
}

static int place_of(Shelf shelf, const char *path, const Campaign *in_play)
{
    int place = 0;
    for (int i = 0; i < shelf.count; i++) {
        if (path && strcmp(shelf.items[i].path, path) == 0)
            return i;
        place = is_in_play(&shelf.items[i], in_play) ? i : place;
    }
    return place;
}

void save_list_choose(SaveList *list, const char *folder, const Campaign *in_play)
{
    Shelf shelf = list->shelf;
    SaveMenu *menu = &list->menu;
    if (!shelf.count)
        return;
    if (!menu->campaigns.count) {
        SaveCard *cards = ARENA_NEW(&list->arena, SaveCard, shelf.count);
        for (int i = 0; i < shelf.count; i++)
            cards[i] = card_of_folder(list, &shelf.items[i], i, in_play);
        menu->campaigns = (SaveCards){cards, shelf.count};
    }

    menu->chosen = place_of(shelf, folder, in_play);
    const ShelfFolder *chosen = &shelf.items[menu->chosen];
    SaveCard *cards = ARENA_NEW(&list->arena, SaveCard, chosen->saves.count);
    for (int i = 0; i < chosen->saves.count; i++)
        cards[i] = card_of_save(list, &chosen->saves.items[i], i);
    menu->saves = (SaveCards){cards, chosen->saves.count};
    menu->caption = caption_of(&list->arena, chosen);
}

void save_list_note_damage(SaveList *list, const char *path, const char *damage,
                           const Campaign *in_play)
{
    EACH(folder, list->shelf)
        EACH(save, folder->saves)
            if (strcmp(save->path, path) == 0)
                save->damage = unicode_printable(&list->arena, damage);
    const char *chosen = save_list_chosen(list);
    list->latest = find_latest(list);
    list->menu = (SaveMenu){0};
    if (chosen)
        save_list_choose(list, chosen, in_play);
}

const char *save_list_chosen(const SaveList *list)
{
    return list->menu.campaigns.count ? list->menu.campaigns.items[list->menu.chosen].path : NULL;
}

const SaveCard *save_list_card(const SaveList *list, const char *path)
{
    const SaveCards lists[] = {list->menu.saves, list->menu.campaigns};
    for (int i = 0; i < COUNT_OF(lists); i++)
        EACH(card, lists[i])
            if (strcmp(card->path, path) == 0)
                return card;
    return NULL;
}
