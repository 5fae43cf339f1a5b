#include "rules/names.h"

#include "base/language/message.h"
#include "rules/court/character.h"
#include "rules/realm/house.h"

const char *row_stored_name(const State *state, TableId table, int32_t n)
{
    const Schema *schema = table_schema(table);
    const Field *first = schema->fields.items;
    return first->type->kind == FIELD_NAME
               ? field_name(first, state_row(state, table, schema->row_size, n))->text
               : "";
}

static const char *say(Language language, Arena *arena, Message message)
{
    return (language == IN_ENGLISH ? message_format_english : message_format)(arena, message);
}

/* The view `forces` of a save spells these too. */
static const char *force_name(Language language, Arena *arena, const State *state,
                              const Force *force)
{
    static const char *const ordinals[] = {
        N_("First Fleet of {house}"),   N_("Second Fleet of {house}"), N_("Third Fleet of {house}"),
        N_("Fourth Fleet of {house}"),  N_("Fifth Fleet of {house}"),  N_("Sixth Fleet of {house}"),
        N_("Seventh Fleet of {house}"), N_("Eighth Fleet of {house}"), N_("Ninth Fleet of {house}"),
        N_("Tenth Fleet of {house}"),
    };
    if (!force->founder.n)
        return force->name.text;
    const char *message = force->number <= COUNT_OF(ordinals) ? ordinals[force->number - 1]
                                                              : N_("Fleet {number} of {house}");
    return say(language, arena,
               MESSAGE_OF(message, with_number("number", force->number),
                          {"house", house_get(state, force->founder)->name.text}));
}

static const char *project_name(Language language, Arena *arena, const State *state,
                                const Project *project)
{
    const char *kind = language == IN_ENGLISH
                           ? content_english_name(state->content, DEF_PROJECT_KIND, project->kind.n)
                           : project_kind_get(state->content, project->kind)->name;
    return say(language, arena,
               MESSAGE_OF("{project} on {planet}", {"project", kind},
                          {"planet", planet_get(state, project->planet)->name.text}));
}

const char *motion_name_in(Language language, Arena *arena, const State *state,
                           const Motion *motion)
{
    static const char *const names[MotionKind_COUNT] = {
        [MOTION_REPEAL] = N_("Repeal of the {law}"),
        [MOTION_CENSURE] = N_("Censure of House {name}"),
        [MOTION_OUTLAWRY] = N_("Outlawry of House {name}"),
        [MOTION_CONFIRMATION] = N_("Award of {planet}"),
        [MOTION_WARDENSHIP] = N_("Wardenship of House {name}"),
    };
    const char *law = "";
    if (motion->law.n)
        law = language == IN_ENGLISH ? content_english_name(state->content, DEF_LAW, motion->law.n)
                                     : law_get(state->content, motion->law)->name;
    if (motion->kind == MOTION_ENACTMENT)
        return law;
    return say(
        language, arena,
        MESSAGE_OF(
            names[motion->kind], {"law", law},
            {"name", motion->subject.n ? house_get(state, motion->subject)->name.text : ""},
            {"planet", motion->planet.n ? planet_get(state, motion->planet)->name.text : ""}));
}

const char *row_name_in(Language language, Arena *arena, const State *state, TableId table,
                        int32_t n)
{
    if (table == TABLE_FORCE)
        return force_name(language, arena, state, force_get(state, (ForceId){n}));
    if (table == TABLE_PROJECT)
        return project_name(language, arena, state, project_get(state, (ProjectId){n}));
    if (table == TABLE_MOTION)
        return motion_name_in(language, arena, state, motion_get(state, (MotionId){n}));
    if (table != TABLE_CHARACTER)
        return row_stored_name(state, table, n);
    const Character *character = character_get(state, (CharacterId){n});
    return arena_printf(arena, "%s %s", character->name.text,
                        house_get(state, character->house)->name.text);
}

/* A message; NULL for one who has no title, or has it from a mandate. */
static const char *title_message(const State *state, CharacterId id)
{
    static const char *const ranks[][2] = {
        [RANK_LANDLESS] = {NC_("man", "Lord"), NC_("woman", "Lady")},
        [RANK_MINOR] = {NC_("man", "Count"), NC_("woman", "Countess")},
        [RANK_GREAT] = {NC_("man", "Duke"), NC_("woman", "Duchess")},
        [RANK_ROYAL] = {NC_("man", "King"), NC_("woman", "Queen")},
        [RANK_IMPERIAL] = {NC_("man", "Emperor"), NC_("woman", "Empress")},
    };
    static const char *const admirals[] = {NC_("man", "Admiral"), NC_("woman", "Admiral")};
    static const char *const viceroys[] = {NC_("man", "Viceroy"), NC_("woman", "Viceroy")};
    const Character *character = character_get(state, id);
    if (character_is_head(state, id))
        return ranks[house_rank(state, character->house)][character->woman];
    if (character->mandate.n)
        return NULL;
    if (character_force(state, id).n)
        return admirals[character->woman];
    return character_post(state, id).n ? viceroys[character->woman] : NULL;
}

const char *character_title(const State *state, CharacterId id)
{
    const char *message = title_message(state, id);
    MandateId mandate = character_get(state, id)->mandate;
    if (message)
        return _(message);
    return mandate.n ? mandate_get(state->content, mandate)->title : "";
}

const char *row_style_in(Language language, Arena *arena, const State *state, TableId table,
                         int32_t n)
{
    const char *name = row_name_in(language, arena, state, table, n);
    if (table == TABLE_HOUSE)
        return say(language, arena, MESSAGE_OF("House {name}", {"name", name}));
    if (table != TABLE_CHARACTER)
        return name;
    const char *message = title_message(state, (CharacterId){n});
    const char *title = message ? say(language, arena, MESSAGE_OF(message))
                                : character_title(state, (CharacterId){n});
    return title[0] ? say(language, arena,
                          /* Translators: a title before a name, as in "Duchess Imke Varga". */
                          MESSAGE_OF("{title} {name}", {"title", title}, {"name", name}))
                    : name;
}
