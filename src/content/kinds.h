/* The kinds of definition, their ids, and the macros that declare what each one holds.
 *
 * A definition is a list of MEMBER(Type, name, limits...), from which come both its struct and the
 * code that reads it from the nyan object with the same members. MEMBERS(Type, name, Choice) is a
 * dict with an enumeration's members as keys. Meanings and units are given in assets/base, where
 * the members are declared.
 */
#pragma once

#include "base/array.h"
#include "base/field.h"

#include <stdint.h>

/* X(Type, function prefix, CONSTANT, nyan file). Every descendant of that file's object
 * `Type` that has a key is one definition. */
#define DEFINITION_KINDS(X)                                                  \
    X(StarClass, star_class, STAR_CLASS, "base.cosmos.kinds")                \
    X(PlanetType, planet_type, PLANET_TYPE, "base.cosmos.kinds")             \
    X(Terrain, terrain, TERRAIN, "base.cosmos.kinds")                        \
    X(Lore, lore, LORE, "base.cosmos.kinds")                                 \
    X(Zone, zone, ZONE, "base.cosmos.kinds")                                 \
    X(StarTrait, star_trait, STAR_TRAIT, "base.cosmos.kinds")                \
    X(MoonTrait, moon_trait, MOON_TRAIT, "base.cosmos.kinds")                \
    X(ObservedSystem, observed_system, OBSERVED_SYSTEM, "base.cosmos.kinds") \
    X(Neighbourhood, neighbourhood, NEIGHBOURHOOD, "base.cosmos.kinds")      \
    X(Galaxy, galaxy, GALAXY, "base.cosmos.kinds")                           \
    X(Tongue, tongue, TONGUE, "base.cosmos.kinds")                           \
    X(Designation, designation, DESIGNATION, "base.kinds")                   \
    X(Structure, structure, STRUCTURE, "base.kinds")                         \
    X(EdictKind, edict_kind, EDICT_KIND, "base.kinds")                       \
    X(ProjectKind, project_kind, PROJECT_KIND, "base.kinds")                 \
    X(Action, action, ACTION, "base.kinds")                                  \
    X(ShipDesign, ship_design, SHIP_DESIGN, "base.kinds")                    \
    X(Mandate, mandate, MANDATE, "base.kinds")                               \
    X(MatterKind, matter_kind, MATTER_KIND, "base.kinds")                    \
    X(Trait, trait, TRAIT, "base.kinds")                                     \
    X(Emblem, emblem, EMBLEM, "base.kinds")                                  \
    X(Tradition, tradition, TRADITION, "base.kinds")                         \
    X(Discovery, discovery, DISCOVERY, "base.kinds")                         \
    X(AimKind, aim_kind, AIM_KIND, "base.kinds")                             \
    X(Law, law, LAW, "base.kinds")                                           \
    X(ModuleKind, module_kind, MODULE_KIND, "base.kinds")                    \
    X(Salvage, salvage, SALVAGE, "base.kinds")                               \
    X(Find, find, FIND, "base.kinds")                                        \
    X(Gale, gale, GALE, "base.kinds")                                        \
    X(Concept, concept, CONCEPT, "base.kinds")                               \
    X(Persona, persona, PERSONA, "base.scenarios")                           \
    X(Scenario, scenario, SCENARIO, "base.scenarios")

#define DEFINITION_CONSTANT(Type, prefix, NAME, file) DEF_##NAME,
typedef enum DefinitionKind { DEFINITION_KINDS(DEFINITION_CONSTANT) DEF_COUNT } DefinitionKind;

/* Ids count from 1, and 0 is none. They are the same in every House's ruleset. */
#define DEFINITION_ID(Type, prefix, NAME, file) \
    typedef struct Type##Id {                   \
        int32_t n;                              \
    } Type##Id;                                 \
    extern const FieldType field_type_##Type##Id;
DEFINITION_KINDS(DEFINITION_ID)

/* A definition of any kind. */
typedef struct DefinitionRef {
    DefinitionKind kind;
    int32_t n;
} DefinitionRef;

typedef const char *String; /* one line of printable text */
typedef String Translated;  /* one in the player's language, on which no game may depend */
typedef const char *Key;    /* letters, digits and underscores: what saves and orders use */
typedef uint32_t Rgb;       /* 0xRRGGBB, written "#rrggbb" */
typedef int32_t Patch;      /* a nyan patch, as the library knows it */

typedef SPAN(String) Strings;
typedef Strings TranslatedList;
typedef SPAN(Rgb) Rgbs;
typedef SPAN(Patch) Patches;

#define DECLARE_RECORD(Type, LIST)        \
    typedef struct Type {                 \
        LIST(FIELD_MEMBER, FIELDS_MEMBER) \
    } Type

/* Every definition starts with these. */
#define NAMED_MEMBERS(MEMBER, MEMBERS) MEMBER(Key, key, ) MEMBER(Translated, name, )
DECLARE_RECORD(Named, NAMED_MEMBERS);

/* Those that a House may have to earn start with these. A patch is what unlocks one. */
#define LOCKABLE_MEMBERS(MEMBER, MEMBERS) \
    NAMED_MEMBERS(MEMBER, MEMBERS) MEMBER(Translated, description, ) MEMBER(Flag, locked, )
DECLARE_RECORD(Lockable, LOCKABLE_MEMBERS);

static inline bool kind_is_lockable(DefinitionKind kind)
{
    return kind == DEF_DESIGNATION || kind == DEF_STRUCTURE || kind == DEF_EDICT_KIND ||
           kind == DEF_PROJECT_KIND || kind == DEF_ACTION || kind == DEF_SHIP_DESIGN ||
           kind == DEF_DISCOVERY;
}
