#include "prose/worlds/viceroy.h"

#include "prose/figure.h"
#include "prose/names.h"
#include "prose/worlds/trouble.h"
#include "rules/worlds/building.h"
#include "rules/worlds/edict.h"
#include "rules/worlds/trouble.h"
#include "rules/worlds/viceroy.h"

const char *task_name(Teller teller, PlanetId id)
{
    const State *state = &teller.snapshot->state;
    const Colony *colony = colony_at(state, id);
    Arena *arena = teller.arena;
    switch (colony->task) {
    case TASK_GROW:
        return MESSAGE(arena, "A level of {industry.lower}",
                       {"industry", industry_name(colony->growing)});
    case TASK_CONVERT:
        return MESSAGE(arena, "A level of {industry.lower} in place of {old_industry.lower}",
                       {"industry", industry_name(colony->growing)},
                       {"old_industry", industry_name(colony->shrinking)});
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
        [GROUNDS_NEED] = N_("The world cannot meet its own need."),
        [GROUNDS_JOBS] = N_("Its people will need the work."),
        [GROUNDS_DESIGNATION] = N_("Its designation calls for it."),
        [GROUNDS_TEMPER] = N_("It suits the viceroy\u2019s temper."),
        [GROUNDS_PRICES] = N_("Its goods sell well abroad."),
        [GROUNDS_TROUBLE] = N_("It will ease the world\u2019s troubles."),
        [GROUNDS_PROSPERITY] = N_("The world can afford it."),
    };
    return _(grounds[colony_at(&teller.snapshot->state, id)->grounds]);
}

static Placeholder with_viceroy(Teller teller, PlanetId id)
{
    return with_character(teller, "viceroy", planet_get(&teller.snapshot->state, id)->viceroy);
}

/* For a message with no other placeholder. */
static const char *of_viceroy(Teller teller, PlanetId id, const char *message)
{
    return MESSAGE(teller.arena, message, with_viceroy(teller, id));
}

/* Each of these gives whole sentences, or NULL if the viceroy is doing no such thing. */

static const char *on_task(Teller teller, PlanetId id)
{
    static const struct {
        const char *ready, *stalled;
    } tasks[Task_COUNT] = {
        /* Translators: here and below, "Its government" is that of a world with no viceroy. */
        [TASK_GROW] = {PLURAL("{viceroy?woman=She|man=He|Its government} is adding a level of "
                              "{industry.lower}, ready in {count} month.",
                              "{viceroy?woman=She|man=He|Its government} is adding a level of "
                              "{industry.lower}, ready in {count} months."),
                       N_("{viceroy?woman=She|man=He|Its government} is adding a level of "
                          "{industry.lower}, with no hands to spare.")},
        [TASK_CONVERT] =
            {PLURAL("{viceroy?woman=She|man=He|Its government} is adding a level of "
                    "{industry.lower} in place of {old_industry.lower}, ready in {count} month.",
                    "{viceroy?woman=She|man=He|Its government} is adding a level of "
                    "{industry.lower} in place of {old_industry.lower}, ready in {count} months."),
             N_("{viceroy?woman=She|man=He|Its government} is adding a level of {industry.lower} "
                "in place of {old_industry.lower}, with no hands to spare.")},
        [TASK_STRUCTURE] = {PLURAL("{viceroy?woman=She|man=He|Its government} is building the "
                                   "{structure.lower}, ready in {count} month.",
                                   "{viceroy?woman=She|man=He|Its government} is building the "
                                   "{structure.lower}, ready in {count} months."),
                            N_("{viceroy?woman=She|man=He|Its government} is building the "
                               "{structure.lower}, with no hands to spare.")},
    };
    const State *state = &teller.snapshot->state;
    const Colony *colony = colony_at(state, id);
    Task task = colony->task;
    if (!task)
        return NULL;
    int months = planet_task_months(state, id);
    const char *work = MESSAGE(teller.arena, months < 0 ? tasks[task].stalled : tasks[task].ready,
                               with_viceroy(teller, id), with_count(months),
                               {"industry", industry_name(colony->growing)},
                               {"old_industry", industry_name(colony->shrinking)},
                               {"structure", task == TASK_STRUCTURE ? task_name(teller, id) : ""});
    return SENTENCES(teller.arena, work, task_grounds(teller, id));
}

static const char *on_housing(Teller teller, PlanetId id)
{
    static const char *const works[Infrastructure_COUNT] = {
        [INFRASTRUCTURE_OUTPOST] =
            N_("{viceroy?woman=She|man=He|Its government} is building an outpost."),
        [INFRASTRUCTURE_TOWN] = N_("{viceroy?woman=She|man=He|Its government} is building a town."),
        [INFRASTRUCTURE_CITY] = N_("{viceroy?woman=She|man=He|Its government} is building a city."),
        [INFRASTRUCTURE_LARGE_CITY] =
            N_("{viceroy?woman=She|man=He|Its government} is building a large city."),
        [INFRASTRUCTURE_SUPER_CITY] =
            N_("{viceroy?woman=She|man=He|Its government} is building a super city."),
        [INFRASTRUCTURE_MEGALOPOLIS] =
            N_("{viceroy?woman=She|man=He|Its government} is building a megalopolis."),
    };
    const State *state = &teller.snapshot->state;
    Arena *arena = teller.arena;
    RegionId site = planet_building_site(state, id);
    if (!site.n || !planet_wants_room(state, id))
        return NULL;
    const District *district = region_district(state, site);
    Infrastructure next = district ? district->infrastructure + 1 : INFRASTRUCTURE_OUTPOST;
    int months = planet_site_months(state, id);
    const char *readiness =
        months < 0 ? N_("There are no hands to spare.")
                   : PLURAL("That will take {count} month.", "That will take {count} months.");
    return SENTENCES(arena, of_viceroy(teller, id, works[next]),
                     MESSAGE(arena, readiness, with_count(months)));
}

static const char *on_edict(Teller teller, PlanetId id, Trouble trouble)
{
    const State *state = &teller.snapshot->state;
    EACH(edict, planet_edicts(state, id)) {
        const EdictKind *kind = edict_kind_get(content_for(state, edict->house), edict->kind);
        if (SAME(edict->planet, id) && troubles_include(kind->remedies, trouble))
            return MESSAGE(teller.arena,
                           edict->by_viceroy ? N_("{viceroy?woman=She|man=He|Its government} has "
                                                  "decreed \u201C{edict}\u201D against it.")
                                             : N_("{viceroy?woman=She|man=He|Its government} is "
                                                  "carrying out \u201C{edict}\u201D against it."),
                           with_viceroy(teller, id), {"edict", kind->name});
    }
    return NULL;
}

/* `training` is the message for when the profession lacks {people}. */
static const char *on_staffing(Teller teller, PlanetId id, Profession profession,
                               const char *training)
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
        return MESSAGE(teller.arena, training, with_viceroy(teller, id),
                       {"people", figure_people(teller.arena, lacking)});
    return of_viceroy(teller, id,
                      planet_convoys_due(state, id).count
                          ? N_("{viceroy?woman=She|man=He|Its government} has sent for convoys, "
                               "and waits on them.")
                          : N_("{viceroy?woman=She|man=He|Its government} is seeking a world with "
                               "some to sell."));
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
        return on_staffing(
            teller, id, PROFESSION_FARMER,
            N_("{viceroy?woman=She|man=He|Its government} is training {people} more farmers."));
    case TROUBLE_BLACKOUTS:
        return on_staffing(
            teller, id, PROFESSION_TECHNICIAN,
            N_("{viceroy?woman=She|man=He|Its government} is training {people} more technicians."));
    case TROUBLE_DECAY:
        return on_staffing(
            teller, id, PROFESSION_MINER,
            N_("{viceroy?woman=She|man=He|Its government} is training {people} more miners."));
    case TROUBLE_CROWDING:
    case TROUBLE_RUIN:
        return on_housing(teller, id);
    case TROUBLE_UNEMPLOYMENT:
        return colony->task == TASK_GROW ? on_task(teller, id) : NULL;
    case TROUBLE_DEFICIT:
    case TROUBLE_BANKRUPTCY: {
        TaxChange change = viceroy_tax_change(state, id);
        return of_viceroy(
            teller, id,
            change.income + change.corporate > 0
                ? N_("{viceroy?woman=She|man=He|Its government} is raising taxes.")
                : N_("{viceroy?woman=She|man=He|Its government} begs for a subsidy."));
    }
    case TROUBLE_NONE:
    case TROUBLE_NEGLECT:
    case TROUBLE_POLLUTION:
    case TROUBLE_LABOUR:
    case TROUBLE_DISAFFECTION:
    case TROUBLE_EMBARGO:
    case TROUBLE_RIOTS:
    case TROUBLE_RISING:
        break;
    }
    return NULL;
}

const char *viceroy_doing(Teller teller, PlanetId id, Trouble trouble)
{
    const char *doing = trouble ? on_trouble(teller, id, trouble) : on_task(teller, id);
    if (!doing && !trouble)
        doing = on_housing(teller, id);
    if (doing)
        return doing;
    return of_viceroy(
        teller, id,
        trouble
            ? N_("{viceroy?woman=She|man=He|Its government} has no answer to it, and looks to the "
                 "throne.")
            : N_("{viceroy?woman=She|man=He|Its government} finds nothing that needs building."));
}

/* "farming and trade"; empty if the trait favours none. */
static const char *favoured_industries(Arena *arena, const Trait *trait)
{
    const char *names[Profession_COUNT] = {0};
    int count = 0;
    EACH_CHOICE(Profession, profession)
        if (trait->favours[profession])
            names[count++] =
                /* Translators: an item of a list within a sentence. */
                MESSAGE(arena, "{industry.lower}", {"industry", industry_name(profession)});
    return words_and(arena, names, count);
}

static const char *favoured_edicts(Arena *arena, const Content *content, const Trait *trait)
{
    const char **names = ARENA_NEW(arena, const char *, trait->edicts.count);
    int count = 0;
    EACH(kind, trait->edicts)
        if (kind->n)
            names[count++] = words_quoted(arena, edict_kind_get(content, *kind)->name);
    return words_or(arena, names, count);
}

/* NULL if the trait does not tell on the government. */
static const char *leaning_of(Teller teller, PlanetId id, TraitId trait_id)
{
    const Content *content = content_at(&teller.snapshot->state, id);
    const Trait *trait = trait_get(content, trait_id);
    const char *industries = favoured_industries(teller.arena, trait);
    const char *edicts = favoured_edicts(teller.arena, content, trait);
    if (!industries[0] && !edicts[0])
        return NULL;
    const char *message = N_("Being {trait.lower}, {viceroy?woman=she|he} favours {industries}, "
                             "and is apt to decree {edicts}.");
    if (!edicts[0])
        message = N_("Being {trait.lower}, {viceroy?woman=she|he} favours {industries}.");
    else if (!industries[0])
        message = N_("Being {trait.lower}, {viceroy?woman=she|he} is apt to decree {edicts}.");
    return MESSAGE(teller.arena, message, {"trait", trait->name}, with_viceroy(teller, id),
                   {"industries", industries}, {"edicts", edicts});
}

const char *viceroy_temper(Teller teller, PlanetId id)
{
    const State *state = &teller.snapshot->state;
    CharacterId viceroy = planet_get(state, id)->viceroy;
    if (!viceroy.n)
        return _("With no viceroy, its clerks govern by the book.");
    const char *temper = "";
    EACH_CHOICE(TraitSlot, slot) {
        TraitId trait = character_get(state, viceroy)->trait[slot];
        if (trait.n)
            temper = SENTENCES(teller.arena, temper, leaning_of(teller, id, trait));
    }
    return temper[0] ? temper
                     : of_viceroy(teller, id, N_("{viceroy?woman=She|He} governs by the book."));
}

const char *viceroy_greeting(Teller teller, PlanetId id)
{
    const State *state = &teller.snapshot->state;
    const Planet *planet = planet_get(state, id);
    const House *house = house_get(state, character_get(state, planet->viceroy)->house);
    Trouble trouble = planet_trouble(state, id);
    const char *manner = _("I am at your service.");
    if (edict_defiance_chance(state, teller.snapshot->viewer, id))
        manner = _("You are far away, and these people know me.");
    else if (house->liege.n && house->stance >= STANCE_COMPLAINING)
        manner = _("I serve you, though my House has its grievances.");
    else if (house->liege.n && house->stance == STANCE_DEVOTED)
        manner = _("My House and I are yours to command.");
    const char *news = MESSAGE(teller.arena,
                               trouble ? N_("What keeps me awake on {planet} is {trouble}.")
                                       : N_("All is well on {planet}."),
                               {"planet", planet->name.text}, {"trouble", trouble_name(trouble)});
    return words_quoted(teller.arena, SENTENCES(teller.arena, manner, news));
}
