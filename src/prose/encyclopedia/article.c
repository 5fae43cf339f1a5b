#include "prose/encyclopedia/article.h"

#include "base/collation.h"
#include "prose/encyclopedia/volumes.h"
#include "prose/stat.h"

#include <string.h>

/* An id is its volume, above the number of its definition or one more than its stat. */
enum { VOLUME_SHIFT = 20 };

static const struct {
    const char *name, *noun;
    DefinitionKind kind; /* DEF_COUNT for stats */
    void (*write)(ArticleWriter *writer, int32_t n);
} volumes[VOLUME_COUNT] = {
    [VOLUME_CONCEPTS] = {NC_("volume", "Concepts"), NC_("article", "Concept"), DEF_CONCEPT,
                         write_concept},
    [VOLUME_EDICTS] = {NC_("volume", "Edicts"), NC_("article", "Edict"), DEF_EDICT_KIND,
                       write_edict},
    [VOLUME_PROJECTS] = {NC_("volume", "Projects"), NC_("article", "Project"), DEF_PROJECT_KIND,
                         write_project},
    [VOLUME_ACTIONS] = {NC_("volume", "Actions"), NC_("article", "Action"), DEF_ACTION,
                        write_action},
    [VOLUME_MANDATES] = {NC_("volume", "Mandates"), NC_("article", "Mandate"), DEF_MANDATE,
                         write_mandate},
    [VOLUME_DESIGNATIONS] = {NC_("volume", "Designations"), NC_("article", "Designation"),
                             DEF_DESIGNATION, write_designation},
    [VOLUME_STRUCTURES] = {NC_("volume", "Structures"), NC_("article", "Structure"), DEF_STRUCTURE,
                           write_structure},
    [VOLUME_TRAITS] = {NC_("volume", "Traits"), NC_("article", "Trait"), DEF_TRAIT, write_trait},
    [VOLUME_DISCOVERIES] = {NC_("volume", "Discoveries"), NC_("article", "Discovery"),
                            DEF_DISCOVERY, write_discovery},
    [VOLUME_TRADITIONS] = {NC_("volume", "Traditions"), NC_("article", "Tradition"), DEF_TRADITION,
                           write_tradition},
    [VOLUME_LAWS] = {NC_("volume", "Laws"), NC_("article", "Law"), DEF_LAW, write_law},
    [VOLUME_AIMS] = {NC_("volume", "Aims"), NC_("article", "Aim"), DEF_AIM_KIND, write_aim},
    [VOLUME_SHIPS] = {NC_("volume", "Ship designs"), NC_("article", "Ship design"), DEF_SHIP_DESIGN,
                      write_ship},
    [VOLUME_MODULES] = {NC_("volume", "Modules"), NC_("article", "Module"), DEF_MODULE_KIND,
                        write_module},
    [VOLUME_GALES] = {NC_("volume", "Gales"), NC_("article", "Gale"), DEF_GALE, write_gale},
    [VOLUME_PLANETS] = {NC_("volume", "Planet types"), NC_("article", "Planet type"),
                        DEF_PLANET_TYPE, write_planet_type},
    [VOLUME_TERRAINS] = {NC_("volume", "Terrains"), NC_("article", "Terrain"), DEF_TERRAIN,
                         write_terrain},
    [VOLUME_STARS] = {NC_("volume", "Star classes"), NC_("article", "Star class"), DEF_STAR_CLASS,
                      write_star_class},
    [VOLUME_STAR_TRAITS] = {NC_("volume", "Star traits"), NC_("article", "Star trait"),
                            DEF_STAR_TRAIT, write_star_trait},
    [VOLUME_MOON_TRAITS] = {NC_("volume", "Moon traits"), NC_("article", "Moon trait"),
                            DEF_MOON_TRAIT, write_moon_trait},
    [VOLUME_FINDS] = {NC_("volume", "Finds"), NC_("article", "Find"), DEF_FIND, write_find},
    [VOLUME_STATS] = {NC_("volume", "Figures"), NC_("article", "Figure"), DEF_COUNT, write_stat},
};

/* Requirements test these as numbers, but no screen shows one. */
static const bool is_code[Stat_COUNT] = {
    [STAT_CAPITAL_RANK] = true, [STAT_HUB] = true,       [STAT_LIFE] = true,
    [STAT_PRESENCE] = true,     [STAT_SCAN] = true,      [STAT_OWN_STANCE] = true,
    [STAT_RANK] = true,         [STAT_MARRIED] = true,   [STAT_STANCE] = true,
    [STAT_PRISONER] = true,     [STAT_CAUSE] = true,     [STAT_FEUD] = true,
    [STAT_LANDS] = true,        [STAT_TECTONICS] = true, [STAT_OFFICES] = true,
    [STAT_STRENGTH] = true,     [STAT_HELD] = true,      [STAT_CLAIMED] = true,
    [STAT_SOVEREIGN] = true,    [STAT_HEIR] = true,      [STAT_SWORN] = true,
    [STAT_ALLIED] = true,       [STAT_IN_LAW] = true,    [STAT_AT_FEUD] = true,
};

static const Content *content_of(Teller teller)
{
    return content_for(&teller.snapshot->state, teller.snapshot->viewer);
}

static ArticleId article_at(Volume volume, int32_t n)
{
    return (ArticleId){n ? (int32_t)volume << VOLUME_SHIFT | n : 0};
}

static int32_t article_number(ArticleId id)
{
    return id.n & ((1 << VOLUME_SHIFT) - 1);
}

const char *volume_name(Volume volume)
{
    return _(volumes[volume].name);
}

const char *volume_noun(Volume volume)
{
    return _(volumes[volume].noun);
}

typedef struct Titled {
    const char *key; /* of its title, for sorting */
    ArticleId id;
} Titled;

static int by_title(const void *left, const void *right)
{
    const Titled *a = left, *b = right;
    int order = strcmp(a->key, b->key);
    return order ? order : COMPARE(a->id.n, b->id.n);
}

ArticleIds volume_articles(Teller teller, Volume volume)
{
    bool of_stats = volume == VOLUME_STATS;
    int most = of_stats ? Stat_COUNT : content_count(content_of(teller), volumes[volume].kind);
    Titled *all = ARENA_NEW(teller.arena, Titled, most);
    int count = 0;
    for (int32_t n = 1; n <= most; n++) {
        ArticleId id = article_at(volume, n);
        if (!of_stats || SAME(id, article_of_stat((Stat)(n - 1))))
            all[count++] = (Titled){collation_key(teller.arena, article_title(teller, id)), id};
    }
    if (volume != VOLUME_CONCEPTS && volume != VOLUME_GALES)
        array_sort(all, count, sizeof *all, by_title);
    ArticleId *ids = ARENA_NEW(teller.arena, ArticleId, count);
    for (int i = 0; i < count; i++)
        ids[i] = all[i].id;
    return (ArticleIds){ids, count};
}

ArticleId article_of(DefinitionKind kind, int32_t n)
{
    for (Volume volume = 0; volume < VOLUME_COUNT; volume++)
        if (volume != VOLUME_STATS && volumes[volume].kind == kind)
            return article_at(volume, n);
    return (ArticleId){0};
}

ArticleId article_of_stat(Stat stat)
{
    /* A reader knows a figure and the target that it moves toward by one name. */
    if (stat == STAT_SUPPORT || stat == STAT_UNREST)
        stat = stat == STAT_SUPPORT ? STAT_SUPPORT_TARGET : STAT_UNREST_TARGET;
    return article_at(VOLUME_STATS, is_code[stat] ? 0 : (int32_t)stat + 1);
}

ArticleId article_explaining(Teller teller, Stat stat)
{
    const Content *content = content_of(teller);
    EACH_DEF(ConceptId, id, content, DEF_CONCEPT)
        EACH(explained, concept_get(content, id)->stats)
            if (*explained == stat)
                return article_of(DEF_CONCEPT, id.n);
    return article_of_stat(stat);
}

Volume article_volume(ArticleId id)
{
    return (Volume)(id.n >> VOLUME_SHIFT);
}

DefinitionRef article_subject(ArticleId id)
{
    Volume volume = article_volume(id);
    return volume == VOLUME_STATS ? (DefinitionRef){0}
                                  : (DefinitionRef){volumes[volume].kind, article_number(id)};
}

const char *article_title(Teller teller, ArticleId id)
{
    DefinitionRef subject = article_subject(id);
    if (subject.n)
        return content_named(content_of(teller), subject.kind, subject.n).name;
    Stat stat = (Stat)(article_number(id) - 1);
    if (stat == STAT_POPULATION)
        return _("Population");
    return stat == STAT_INFLUENCE ? _("Personal Power") : stat_name(stat);
}

bool article_is_locked(Teller teller, ArticleId id)
{
    DefinitionRef subject = article_subject(id);
    return subject.n && subject.kind != DEF_DISCOVERY && kind_is_lockable(subject.kind) &&
           content_is_locked(content_of(teller), subject.kind, subject.n);
}

Article article_write(Teller teller, ArticleId id)
{
    ArticleWriter writer = writer_begin(teller, id);
    volumes[article_volume(id)].write(&writer, article_number(id));
    return writer_finish(&writer);
}
