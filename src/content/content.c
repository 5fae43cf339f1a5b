#include "content/content.h"

#include "content/definition_kind.h"

#include <string.h>

DEFINE_CHOICES(StarStage, STAR_STAGE_CHOICES);
DEFINE_CHOICES(PlanetForm, PLANET_FORM_CHOICES);
DEFINE_CHOICES(Tectonics, TECTONICS_CHOICES);
DEFINE_CHOICES(NativeLife, NATIVE_LIFE_CHOICES);
DEFINE_CHOICES(GiantClass, GIANT_CLASS_CHOICES);
DEFINE_CHOICES(InnerHeat, INNER_HEAT_CHOICES);
DEFINE_CHOICES(Good, GOOD_CHOICES);
DEFINE_CHOICES(Profession, PROFESSION_CHOICES);
DEFINE_CHOICES(Infrastructure, INFRASTRUCTURE_CHOICES);
DEFINE_CHOICES(Stance, STANCE_CHOICES);
DEFINE_CHOICES(Difficulty, DIFFICULTY_CHOICES);
DEFINE_CHOICES(Trouble, TROUBLE_CHOICES);
DEFINE_CHOICES(Reach, REACH_CHOICES);
DEFINE_CHOICES(Topic, TOPIC_CHOICES);
DEFINE_CHOICES(Branch, BRANCH_CHOICES);
DEFINE_CHOICES(MotionKind, MOTION_KIND_CHOICES);
DEFINE_CHOICES(AimSubject, AIM_SUBJECT_CHOICES);
DEFINE_CHOICES(Gauge, GAUGE_CHOICES);
DEFINE_CHOICES(Feat, FEAT_CHOICES);
DEFINE_CHOICES(Role, ROLE_CHOICES);
DEFINE_CHOICES(Stage, STAGE_CHOICES);
DEFINE_CHOICES(Skill, SKILL_CHOICES);
DEFINE_CHOICES(Boon, BOON_CHOICES);
DEFINE_CHOICES(Circle, CIRCLE_CHOICES);
DEFINE_CHOICES(Motive, MOTIVE_CHOICES);
DEFINE_KINDS(ClauseKind, CLAUSE_KINDS);
DEFINE_CHOICES(Aspect, ASPECT_CHOICES);
DEFINE_CHOICES(Venue, VENUE_CHOICES);
DEFINE_CHOICES(Stat, STAT_CHOICES);
DEFINE_CHOICES(Operation, OPERATION_CHOICES);

#define DEFINITION_FIELD_TYPE(Type, prefix, NAME, file) \
    const FieldType field_type_##Type##Id = {FIELD_DEFINITION, .target = DEF_##NAME};
DEFINITION_KINDS(DEFINITION_FIELD_TYPE)

Named content_named(const Content *content, DefinitionKind kind, int32_t n)
{
    Named named;
    memcpy(&named, content_definition(content, kind, n), sizeof named);
    return named;
}

const char *content_english_name(const Content *content, DefinitionKind kind, int32_t n)
{
    assert(n >= 1 && n <= content_count(content, kind));
    return content->definitions[kind].english_names[n - 1];
}

Lockable content_lockable(const Content *content, DefinitionRef definition)
{
    assert(kind_is_lockable(definition.kind));
    Lockable lockable;
    memcpy(&lockable, content_definition(content, definition.kind, definition.n), sizeof lockable);
    return lockable;
}

static int32_t find_exactly(const Content *content, DefinitionKind kind, const char *key)
{
    for (int32_t n = 1; n <= content_count(content, kind); n++)
        if (strcmp(content_named(content, kind, n).key, key) == 0)
            return n;
    return 0;
}

int32_t content_find(const Content *content, DefinitionKind kind, const char *key)
{
    int32_t n = find_exactly(content, kind, key);
    if (n || !content->renames.count)
        return n;
    Arena scratch = {0};
    const char *former = arena_printf(&scratch, "%s.%s", definition_kind_name(kind), key);
    const char *dot = strchr(nyan_renamed(content->renames, former, &scratch), '.');
    n = dot ? find_exactly(content, kind, dot + 1) : 0;
    arena_free(&scratch);
    return n;
}

const Scenario *content_scenario(const Content *content)
{
    int count = content_count(content, DEF_SCENARIO);
    return count ? scenario_get(content, (ScenarioId){count}) : NULL;
}

const ModuleKind *content_module(const Content *content, Letter letter)
{
    EACH_DEF(ModuleKindId, id, content, DEF_MODULE_KIND)
        if (module_kind_get(content, id)->letter == letter)
            return module_kind_get(content, id);
    return NULL;
}

bool grid_read(const char *text, Grid *grid)
{
    for (int deck = 0; deck < DECKS; deck++) {
        if (strcspn(text, " ") != DECK_LENGTH || (deck == DECKS - 1) != !text[DECK_LENGTH])
            return false;
        memcpy(&grid->cells[(ptrdiff_t)deck * DECK_LENGTH], text, DECK_LENGTH);
        text += DECK_LENGTH + 1;
    }
    return true;
}
