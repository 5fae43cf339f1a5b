#include "cli/show/values.h"

#include "prose/event.h"
#include "prose/figure.h"
#include "prose/names.h"
#include "prose/realm/policy.h"
#include "prose/realm/reign.h"
#include "prose/war/force.h"

#include <string.h>

/* Enumerations that are shown nowhere else. */
static const struct {
    const Choices *choices;
    const char *const *messages;
} own_names[] = {
    {&choices_Flag,
     (const char *const[Flag_COUNT]){
         [FLAG_NO] = N_("No"),
         [FLAG_YES] = N_("Yes"),
     }},
    {&choices_GiantClass,
     (const char *const[GiantClass_COUNT]){
         [GIANT_NONE] = NC_("kind of giant planet", "None"),
         [GIANT_AMMONIA] = NC_("kind of giant planet", "Ammonia"),
         [GIANT_WATER] = NC_("kind of giant planet", "Water"),
         [GIANT_CLEAR] = NC_("kind of giant planet", "Clear"),
         [GIANT_ALKALI] = NC_("kind of giant planet", "Alkali"),
         [GIANT_SILICATE] = NC_("kind of giant planet", "Silicate"),
         [GIANT_HOT_JUPITER] = NC_("kind of giant planet", "Hot Jupiter"),
         [GIANT_ICE] = NC_("kind of giant planet", "Ice giant"),
         [GIANT_WARM_NEPTUNE] = NC_("kind of giant planet", "Warm Neptune"),
     }},
    {&choices_Task,
     (const char *const[Task_COUNT]){
         [TASK_NONE] = NC_("viceroy's task", "None"),
         [TASK_GROW] = NC_("viceroy's task", "Grow"),
         [TASK_CONVERT] = NC_("viceroy's task", "Convert"),
         [TASK_STRUCTURE] = NC_("viceroy's task", "Structure"),
     }},
    {&choices_Grounds,
     (const char *const[Grounds_COUNT]){
         [GROUNDS_NEED] = NC_("viceroy's reason", "Need"),
         [GROUNDS_JOBS] = NC_("viceroy's reason", "Jobs"),
         [GROUNDS_DESIGNATION] = NC_("viceroy's reason", "Designation"),
         [GROUNDS_TEMPER] = NC_("viceroy's reason", "Temper"),
         [GROUNDS_PRICES] = NC_("viceroy's reason", "Prices"),
         [GROUNDS_TROUBLE] = NC_("viceroy's reason", "Trouble"),
         [GROUNDS_PROSPERITY] = NC_("viceroy's reason", "Prosperity"),
     }},
    {&choices_DesignationSlot,
     (const char *const[DesignationSlot_COUNT]){
         [DESIGNATION_PRIMARY] = NC_("designation", "Primary"),
         [DESIGNATION_SECOND] = NC_("designation", "Second"),
         [DESIGNATION_THIRD] = NC_("designation", "Third"),
         [DESIGNATION_FOURTH] = NC_("designation", "Fourth"),
         [DESIGNATION_FIFTH] = NC_("designation", "Fifth"),
     }},
    {&choices_TraitSlot,
     (const char *const[TraitSlot_COUNT]){
         [TRAIT_FIRST] = NC_("trait", "First"),
         [TRAIT_SECOND] = NC_("trait", "Second"),
         [TRAIT_THIRD] = NC_("trait", "Third"),
         [TRAIT_AMBITION] = NC_("trait", "Ambition"),
     }},
    {&choices_ProjectStatus,
     (const char *const[ProjectStatus_COUNT]){
         [PROJECT_RUNNING] = NC_("project", "Running"),
         [PROJECT_COMPLETED] = NC_("project", "Completed"),
         [PROJECT_ABANDONED] = NC_("project", "Abandoned"),
     }},
    {&choices_Offence,
     (const char *const[Offence_COUNT]){
         [OFFENCE_NONE] = NC_("offence", "None"),
         [OFFENCE_AGGRESSION] = NC_("offence", "War without cause"),
         [OFFENCE_BOMBARDMENT] = NC_("offence", "Bombardment"),
         [OFFENCE_FAITHLESSNESS] = NC_("offence", "A broken word"),
         [OFFENCE_TYRANNY] = NC_("offence", "Tyranny"),
         [OFFENCE_PLOTTING] = NC_("offence", "Plotting"),
         [OFFENCE_DEFIANCE] = NC_("offence", "Defiance"),
     }},
    {&choices_Mission,
     (const char *const[Mission_COUNT]){
         [MISSION_GUARD] = NC_("mission", "Guard"),
         [MISSION_HUNT] = NC_("mission", "Hunt"),
         [MISSION_PROWL] = NC_("mission", "Prowl"),
         [MISSION_HOST] = NC_("mission", "Host"),
     }},
    {&choices_Duty,
     (const char *const[Duty_COUNT]){
         [DUTY_NONE] = NC_("duty in a war", "None"),
         [DUTY_FOR] = NC_("duty in a war", "For"),
         [DUTY_AGAINST] = NC_("duty in a war", "Against"),
         [DUTY_MUSTER] = NC_("duty in a war", "Muster"),
     }},
    {&choices_Side,
     (const char *const[Side_COUNT]){
         [SIDE_ATTACK] = NC_("side in a battle", "Attack"),
         [SIDE_DEFENCE] = NC_("side in a battle", "Defence"),
     }},
};

const char *choice_name(const Choices *choices, int member)
{
    if (choices == &choices_Ending)
        return ending_title((Ending)member);
    if (choices == &choices_Entry)
        return entry_name((Entry)member);
    if (choices == &choices_Good)
        return good_name((Good)member);
    if (choices == &choices_InnerHeat)
        return inner_heat_name((InnerHeat)member);
    if (choices == &choices_Merit)
        return merit_name((Merit)member);
    if (choices == &choices_Policy)
        return policy_name((Policy)member);
    if (choices == &choices_NativeLife)
        return native_life_name((NativeLife)member);
    if (choices == &choices_Profession)
        return profession_name((Profession)member);
    if (choices == &choices_Skill)
        return skill_name((Skill)member);
    if (choices == &choices_Stage)
        return stage_name((Stage)member);
    if (choices == &choices_Stance)
        return stance_name((Stance)member);
    if (choices == &choices_Tectonics)
        return tectonics_name((Tectonics)member);
    for (int i = 0; i < COUNT_OF(own_names); i++)
        if (own_names[i].choices == choices && own_names[i].messages[member])
            return _(own_names[i].messages[member]);
    return choices->keys[member];
}

const char *amount_text(Arena *arena, Fixed amount, const char *unit)
{
    /* Any other unit is a symbol, which is the same in every language. */
    static const struct {
        const char *unit, *message;
    } units[] = {
        {"AU", PLURAL("{count} AU", "{count} AU")},
        {VERBATIM("billion years"), PLURAL("{count} billion years", "{count} billion years")},
        {"crowns", PLURAL("{count} crown", "{count} crowns")},
        {"days", PLURAL("{count} day", "{count} days")},
        {VERBATIM("Earths"), PLURAL("{count} Earth", "{count} Earths")},
        {"hours", PLURAL("{count} hour", "{count} hours")},
        {"ly", PLURAL("{count} ly", "{count} ly")},
        {"months", PLURAL("{count} month", "{count} months")},
        {VERBATIM("Suns"), PLURAL("{count} Sun", "{count} Suns")},
    };
    for (int i = 0; unit && i < COUNT_OF(units); i++)
        if (strcmp(unit, units[i].unit) == 0)
            return MESSAGE(arena, units[i].message, with_figure(arena, amount, UNIT_NUMBER));
    return JOINED(arena, " ", figure_text(arena, amount, UNIT_NUMBER), unit);
}
