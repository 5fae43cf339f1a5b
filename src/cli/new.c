#include "base/unicode.h"
#include "base/whole_number.h"
#include "campaign/scenario.h"
#include "cli/commands.h"
#include "cli/mod/patched.h"
#include "cosmos/place.h"
#include "prose/court/character.h"
#include "rules/orders/naming.h"
#include "rules/realm/ruler.h"

#include <stdio.h>
#include <string.h>

/* Takes the next item off a list that is parted by commas. */
static const char *take_item(Arena *arena, const char **list)
{
    size_t length = strcspn(*list, ",");
    const char *item = unicode_tidy(arena, arena_substring(arena, *list, length));
    *list += length + ((*list)[length] == ',');
    return item;
}

static bool read_skills(Call *call, const char *list, Ruler *ruler)
{
    EACH_CHOICE(Skill, skill) {
        int64_t level;
        if (!whole_number_parse(CHOICE_KEY_OF(Skill, skill), take_item(&call->arena, &list), 1,
                                HIGHEST_SKILL, &level, &call->error))
            return false;
        ruler->skill[skill] = (int)level;
    }
    return !*list || FAIL(&call->error, "--skills takes just {number} numbers",
                          with_number("number", Skill_COUNT));
}

static bool read_traits(Call *call, const Content *content, const char *list, Ruler *ruler)
{
    int plain = 0;
    while (*list) {
        TraitId id = {definition_find(content, DEF_TRAIT, "trait", take_item(&call->arena, &list),
                                      &call->error)};
        if (!id.n)
            return false;
        bool ambition = trait_get(content, id)->ambition;
        if (ambition ? ruler->trait[TRAIT_AMBITION].n : plain == TRAIT_AMBITION)
            return FAIL(&call->error, "a ruler has at most {limit} traits and one ambition",
                        with_number("limit", TRAIT_AMBITION));
        ruler->trait[ambition ? TRAIT_AMBITION : plain++] = id;
    }
    return true;
}

/* With none of these options, the ruler is dealt. */
static bool read_ruler(Call *call, const Content *content, Ruler *ruler)
{
    const char *name = call_text(call, "ruler"), *skills = call_text(call, "skills"),
               *traits = call_text(call, "traits");
    if (!name && !skills && !traits && !call_has(call, "age") && !call_has(call, "woman"))
        return true;
    *ruler = ruler_ordinary();
    ruler->woman = call_has(call, "woman");
    if (name && !ruler_name(ruler, name, &call->error))
        return false;

    int64_t age = ruler->age;
    if (!call_number(call, "age", content->founding.youngest_ruler, content->founding.oldest_ruler,
                     &age))
        return false;
    ruler->age = (int)age;
    return (!skills || read_skills(call, skills, ruler)) &&
           (!traits || read_traits(call, content, traits, ruler)) &&
           ruler_check(content, ruler, &call->error);
}

static bool read_estate(Call *call, const Content *content, const char *typed,
                        SeatChoice *seat_choice)
{
    (void)content;
    int estate = choices_find(&choices_Estate, unicode_fold(&call->arena, typed));
    seat_choice->estate = (Estate)MAX(estate, 0);
    return estate >= 0 ||
           /* Translators: the choices are typed, and stay English. */
           FAIL(&call->error, "a seat begins as throne, vassal, rival or any, not \"{typed}\"",
                {"typed", typed});
}

static bool read_name(Call *call, const Content *content, const char *typed,
                      SeatChoice *seat_choice)
{
    (void)content;
    return seat_choice_name_house(seat_choice, typed, &call->error);
}

static bool read_tradition(Call *call, const Content *content, const char *typed,
                           SeatChoice *seat_choice)
{
    return (seat_choice->tradition.n =
                definition_find(content, DEF_TRADITION, "tradition", typed, &call->error));
}

/* Each list has an item for each seat in turn, and an empty item chooses nothing. */
static bool read_seat_choices(Call *call, const Content *content, Setup *setup)
{
    static const struct {
        const char *option;
        bool (*read)(Call *call, const Content *content, const char *typed,
                     SeatChoice *seat_choice);
    } lists[] = {{"as", read_estate}, {"names", read_name}, {"tradition", read_tradition}};
    for (int i = 0; i < COUNT_OF(lists); i++) {
        const char *list = call_text(call, lists[i].option);
        for (int seat = 0; list && *list; seat++) {
            const char *item = take_item(&call->arena, &list);
            if (seat == setup->seats)
                return FAIL(&call->error,
                            "--{option} has more items than there are seats; give --seats too",
                            {"option", lists[i].option});
            if (*item && !lists[i].read(call, content, item, &setup->seat_choices[seat]))
                return false;
        }
    }
    if (call_has(call, "ironman") && call_has(call, "no-ironman"))
        return FAIL(&call->error, "give only one of --ironman and --no-ironman");
    setup->ironman =
        call_has(call, "ironman") || (setup->seats > 1 && !call_has(call, "no-ironman"));
    return setup_check(setup, &call->error);
}

/* The choices that name something in the content. */
static bool read_choices(Call *call, const Content *content, Setup *setup)
{
    const char *place = call_text(call, "place");
    setup->placed = place;
    if (place && !place_parse(content, place, &setup->place, &call->error))
        return false;
    const char *emblem = call_text(call, "emblem");
    if (emblem)
        setup->emblem.n = definition_find(content, DEF_EMBLEM, "emblem", emblem, &call->error);
    return (!emblem || setup->emblem.n) && read_seat_choices(call, content, setup);
}

static Status found(Call *call, Library *library, Setup *setup)
{
    const Content *content = library_content(library);
    if (!read_choices(call, content, setup) || !read_ruler(call, content, &setup->ruler)) {
        library_free(library);
        return STATUS_MISUSED;
    }
    Campaign *campaign = campaign_found(library, setup, UNWATCHED);
    Status status =
        call_save_as(call, campaign, call->operands.items[0]) ? STATUS_DONE : STATUS_REFUSED;
    if (status == STATUS_DONE) {
        const Snapshot *snapshot = campaign_snapshot(campaign, 1);
        const State *state = &snapshot->state;
        Arena *arena = &call->arena;
        CharacterId head = house_get(state, snapshot->viewer)->head;
        Placeholder ruler = with_character((Teller){arena, snapshot}, "ruler", head);
        ruler.text = character_style(arena, state, head);
        printf("%s %s\n",
               MESSAGE(arena,
                       PLURAL("{ruler} rules {count} world among {systems}.",
                              "{ruler} rules {count} worlds among {systems}."),
                       ruler, with_count(house_domain(state, snapshot->viewer).count),
                       {"systems", MESSAGE(arena, PLURAL("{count} system", "{count} systems"),
                                           with_count(setup->systems))}),
               MESSAGE(arena, "The seed is {seed}.", with_number("seed", setup->seed)));
    }
    campaign_free(campaign);
    return status;
}

/* A scenario has its own map and one seat. The House and its ruler are still the player's to
 * choose. */
static Status found_scenario(Call *call)
{
    static const char *const fixed[] = {"seed",   "systems", "rivals", "seats",
                                        "length", "as",      "place"};
    for (int i = 0; i < COUNT_OF(fixed); i++)
        if (call_has(call, fixed[i])) {
            FAIL(&call->error, "a scenario settles --{option} itself; leave that out",
                 {"option", fixed[i]});
            return STATUS_MISUSED;
        }
    Setup setup;
    Library *library = scenario_load(call_base_folder(call), call_text(call, "scenario"),
                                     call_texts(call, "mod"), &setup, &call->error);
    if (library) {
        print_left_out(library_mods(library));
        print_notices(library);
    }
    if (library && call_setup(call, &setup))
        return found(call, library, &setup);
    library_free(library);
    return STATUS_REFUSED;
}

static Status run(Call *call)
{
    Setup setup = setup_standard(setup_fresh_seed());
    if (!call_setup(call, &setup))
        return STATUS_MISUSED;
    if (!call_may_write(call, call->operands.items[0]))
        return STATUS_REFUSED;
    if (call_has(call, "scenario"))
        return found_scenario(call);
    Library *library = call_open_library(call);
    return library ? found(call, library, &setup) : STATUS_REFUSED;
}

const Command command_new = {
    .name = "new",
    .operands = "SAVE",
    .least = 1,
    .most = 1,
    .summary = N_("Founds a game."),
    .example = VERBATIM("new reign.fealty --seed 7 --systems 60 --length 60 --name Corvane"),
    .options =
        {
            {"scenario", "NAME",
             N_("begins a scenario, such as first_reign, or the one in that folder")},
            {"seed", "N", N_("the same seed gives the same game (default: a fresh one)")},
            {"systems", "N", N_("from 20 to 20000 (default: 150)")},
            {"rivals", "N", N_("rival realms, up to one for 10 systems (default: one for 50)")},
            {"seats", "N", N_("people who take turns, from 1 to 8 (default: 1)")},
            {"length", "MONTHS", N_("from 36 to 12000, or 0 for endless (default: 240)")},
            DIFFICULTY_OPTION,
            {"name", "HOUSE", N_("the first seat's House")},
            {"as", "LIST",
             /* Translators: the choices are typed, and stay English. */
             N_("throne, vassal or rival, for each seat (default: the throne, then vassals)")},
            {"names", "LIST", N_("a House for each seat, parted by commas")},
            {"tradition", "LIST", N_("a tradition for each seat (default: they are dealt)")},
            {"ironman", NULL,
             N_("the window will not fork the game or show its secrets until it is over")},
            {"no-ironman", NULL, N_("it will, even with several seats")},
            {"emblem", "NAME",
             N_("what the first seat's shield bears, such as owl (default: sun)")},
            {"place", "WHERE",
             N_("a neighbourhood such as rim, or a sector X,Y,Z (default: orion_spur)")},
            {"ruler", "NAME",
             N_("the first seat's ruler; without this or the next four, one is dealt")},
            {"woman", NULL, N_("the ruler is a woman")},
            {"age", "N", N_("from 20 to 70 (default: 35)")},
            {"skills", "LIST",
             N_("intelligence, administration, command, intrigue, charm (default: 5,5,5,5,5)")},
            {"traits", "LIST", N_("up to three traits and an ambition, parted by commas")},
            MOD_OPTION,
            {"force", NULL, N_("overwrites SAVE")},
        },
    .run = run,
};
