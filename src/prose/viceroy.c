#include "prose/viceroy.h"

#include "base/text.h"
#include "prose/figure.h"
#include "prose/names.h"
#include "prose/trouble.h"
#include "rules/worlds/building.h"
#include "rules/worlds/edict.h"
#include "rules/worlds/trouble.h"
#include "rules/worlds/viceroy.h"

static const char *pronoun(const State *state, PlanetId id)
{
    CharacterId viceroy = planet_get(state, id)->viceroy;
    if (!viceroy.n)
        return "Its government";
    return character_get(state, viceroy)->woman ? "She" : "He";
}

static const char *industry_words(Arena *arena, Profession profession)
{
    return words_within(arena, industry_name(profession));
}

const char *task_name(Teller teller, PlanetId id)
{
    const State *state = &teller.snapshot->state;
    const Colony *colony = colony_at(state, id);
    Arena *arena = teller.arena;
    switch (colony->task) {
    case TASK_GROW:
        return arena_printf(arena, "A level of %s", industry_words(arena, colony->growing));
    case TASK_CONVERT:
        return arena_printf(arena, "A level of %s in place of %s",
                            industry_words(arena, colony->growing),
                            industry_words(arena, colony->shrinking));
    case TASK_STRUCTURE:
        return structure_get(state->content, colony->building)->name;
    case TASK_NONE:
        break;
    }
    return NULL;
}

const char *task_grounds(Teller teller, PlanetId id)
{
    static const char *const grounds[Grounds_COUNT] = {
        [GROUNDS_NEED] = "The world cannot meet its own need.",
        [GROUNDS_JOBS] = "Its people will need the work.",
        [GROUNDS_DESIGNATION] = "Its designation calls for it.",
        [GROUNDS_TEMPER] = "It suits the viceroy\u2019s temper.",
        [GROUNDS_TROUBLE] = "It will ease the world\u2019s troubles.",
        [GROUNDS_PROSPERITY] = "The world can afford it.",
    };
    return grounds[colony_at(&teller.snapshot->state, id)->grounds];
}

static const char *readiness(Arena *arena, int months)
{
    return months < 0 ? "with no hands to spare"
                      : arena_printf(arena, "ready in %s", figure_count(arena, months, "month"));
}

/* Each of these is a predicate, or NULL if the viceroy is doing no such thing. */

static const char *on_task(Teller teller, PlanetId id)
{
    const State *state = &teller.snapshot->state;
    Arena *arena = teller.arena;
    Task task = colony_at(state, id)->task;
    if (!task)
        return NULL;
    return arena_printf(
        arena, "is %s %s, %s, since %s", task == TASK_STRUCTURE ? "building the" : "adding",
        words_within(arena, task_name(teller, id)), readiness(arena, planet_task_months(state, id)),
        words_within(arena, task_grounds(teller, id)));
}

static const char *on_housing(Teller teller, PlanetId id)
{
    const State *state = &teller.snapshot->state;
    RegionId site = planet_building_site(state, id);
    if (!site.n || !planet_wants_room(state, id))
        return NULL;
    const District *district = region_district(state, site);
    Infrastructure next = district ? district->infrastructure + 1 : INFRASTRUCTURE_OUTPOST;
    return arena_printf(teller.arena, "is building %s, %s.",
                        infrastructure_words(teller.arena, next),
                        readiness(teller.arena, planet_site_months(state, id)));
}

static const char *on_edict(Teller teller, PlanetId id, Trouble trouble)
{
    const State *state = &teller.snapshot->state;
    EACH(edict, planet_edicts(state, id)) {
        const EdictKind *kind = edict_kind_get(content_for(state, edict->house), edict->kind);
        if (SAME(edict->planet, id) && troubles_include(kind->remedies, trouble))
            return arena_printf(teller.arena, "%s \u201C%s\u201D against it.",
                                edict->by_viceroy ? "has decreed" : "is carrying out", kind->name);
    }
    return NULL;
}

static const char *on_staffing(Teller teller, PlanetId id, Profession profession)
{
    const int64_t trifle = 30;
    const State *state = &teller.snapshot->state;
    const Colony *colony = colony_at(state, id);
    if ((colony->task == TASK_GROW || colony->task == TASK_CONVERT) &&
        colony->growing == profession)
        return on_task(teller, id);
    int64_t wanted[Profession_COUNT];
    viceroy_staffing(state, id, planet_get(state, id)->population, wanted);
    int64_t lacking = wanted[profession] - colony->workers[profession];
    if (lacking > wanted[profession] / trifle)
        return arena_printf(teller.arena, "is training %s more %ss.",
                            figure_people(teller.arena, lacking),
                            CHOICE_KEY_OF(Profession, profession));
    return planet_convoys_due(state, id).count ? "has sent for convoys, and waits on them."
                                               : "is seeking a world with some to sell.";
}

static const char *on_trouble(Teller teller, PlanetId id, Trouble trouble)
{
    const State *state = &teller.snapshot->state;
    const Colony *colony = colony_at(state, id);
    const char *edict = on_edict(teller, id, trouble);
    if (edict)
        return edict;
    if (colony->task == TASK_STRUCTURE &&
        troubles_include(structure_get(content_at(state, id), colony->building)->remedies, trouble))
        return on_task(teller, id);
    switch (trouble) {
    case TROUBLE_HUNGER:
    case TROUBLE_FOOD_FALLING:
        return on_staffing(teller, id, PROFESSION_FARMER);
    case TROUBLE_BLACKOUTS:
        return on_staffing(teller, id, PROFESSION_TECHNICIAN);
    case TROUBLE_DECAY:
        return on_staffing(teller, id, PROFESSION_MINER);
    case TROUBLE_CROWDING:
    case TROUBLE_RUIN:
        return on_housing(teller, id);
    case TROUBLE_UNEMPLOYMENT:
        return colony->task == TASK_GROW ? on_task(teller, id) : NULL;
    case TROUBLE_DEFICIT:
    case TROUBLE_BANKRUPTCY:
        return viceroy_tax_change(state, id) > 0 ? "is raising taxes." : "begs for a subsidy.";
    default:
        return NULL;
    }
}

const char *viceroy_doing(Teller teller, PlanetId id, Trouble trouble)
{
    const char *answer = trouble ? on_trouble(teller, id, trouble) : NULL;
    const char *work = on_task(teller, id);
    if (!work)
        work = on_housing(teller, id);
    if (!answer && trouble)
        answer = "has no answer to it, and looks to the throne.";
    if (!answer)
        answer = work ? work : "finds nothing that needs building.";
    return arena_printf(teller.arena, "%s %s", pronoun(&teller.snapshot->state, id), answer);
}

static void append_leanings(Text *text, Arena *arena, const Content *content, const Trait *trait)
{
    const char *joint = " favours ";
    EACH_CHOICE(Profession, profession)
        if (trait->favours[profession]) {
            text_printf(text, "%s%s", joint, industry_words(arena, profession));
            joint = " and ";
        }
    joint = text->length ? ", and is apt to decree" : " is apt to decree";
    EACH(kind, trait->edicts)
        if (kind->n) {
            text_printf(text, "%s \u201C%s\u201D", joint, edict_kind_get(content, *kind)->name);
            joint = " or";
        }
}

const char *viceroy_temper(Teller teller, PlanetId id)
{
    const State *state = &teller.snapshot->state;
    const Content *content = content_at(state, id);
    Arena *arena = teller.arena;
    CharacterId viceroy = planet_get(state, id)->viceroy;
    if (!viceroy.n)
        return "With no viceroy, its clerks govern by the book.";
    const char *subject = words_within(arena, pronoun(state, id));
    Text text = {0};
    EACH_CHOICE(TraitSlot, slot) {
        TraitId trait = character_get(state, viceroy)->trait[slot];
        Text leanings = {0};
        if (trait.n)
            append_leanings(&leanings, arena, content, trait_get(content, trait));
        if (leanings.length)
            text_printf(&text, "%sBeing %s, %s%s.", text.length ? " " : "",
                        words_within(arena, trait_get(content, trait)->name), subject,
                        text_string(&leanings));
        text_free(&leanings);
    }
    if (!text.length)
        text_printf(&text, "%s governs by the book.", pronoun(state, id));
    return text_finish(&text, arena);
}

const char *viceroy_greeting(Teller teller, PlanetId id)
{
    const State *state = &teller.snapshot->state;
    const Planet *planet = planet_get(state, id);
    const House *house = house_get(state, character_get(state, planet->viceroy)->house);
    Trouble trouble = planet_trouble(state, id);
    const char *manner = "I am at your service.";
    if (edict_defiance_chance(state, teller.snapshot->viewer, id))
        manner = "You are far away, and these people know me.";
    else if (house->liege.n && house->stance >= STANCE_COMPLAINING)
        manner = "I serve you, though my House has its grievances.";
    else if (house->liege.n && house->stance == STANCE_DEVOTED)
        manner = "My House and I are yours to command.";
    if (!trouble)
        return arena_printf(teller.arena, "\u201C%s All is well on %s.\u201D", manner,
                            planet->name.text);
    return arena_printf(teller.arena, "\u201C%s What keeps me awake on %s is %s.\u201D", manner,
                        planet->name.text, trouble_name(trouble));
}
