/* Reading objects in search of what to warn of, and finding the line of a mod that is to blame. */
#pragma once

#include "base/lookup.h"
#include "cli/mod/patched.h"
#include "content/vocabulary.h"

typedef struct Audit {
    const char *key; /* of the mod */
    const NyanDatabase *database;
    const NyanView *view;
    Arena *arena;   /* lasts as long as the view */
    Arena *lasting; /* as long as the audit */
    Lookup blamed;  /* places */
    int warnings;
} Audit;

/* Each takes a complete object that is no patch. */
void audit_amount(Audit *audit, NyanObject object);
void audit_effects(Audit *audit, NyanObject holder);
void audit_outcomes(Audit *audit, NyanObject holder);
void audit_names(Audit *audit, NyanObject object);
void audit_bounds(Audit *audit, NyanObject object);
void audit_requirements(Audit *audit, NyanObject holder);

/* `ancestor` is a full name. */
bool audit_is_a(const Audit *audit, NyanObject object, const char *ancestor);

/* A member that is not there reads as None, as 0, as no choice (-1), or as an empty list. */
NyanValue audit_value(const Audit *audit, NyanObject object, const char *member);
double audit_number(const Audit *audit, NyanObject object, const char *member);
NyanObject audit_object(const Audit *audit, NyanObject object, const char *member);
int audit_choice(const Audit *audit, NyanObject object, const char *member, const Choices *choices);
NyanObjects audit_list(const Audit *audit, NyanObject object, const char *member);

/* The last part of an object's name. */
const char *audit_name(const Audit *audit, NyanObject object);

/* Whether it is written in the mod. */
bool audit_is_own(const Audit *audit, NyanObject object);

void audit_warn(Audit *audit, NyanPlace place, const char *message);

/* A member that has a part in a fault; with an `element`, only by listing that. */
typedef struct Suspect {
    NyanObject object;
    const char *member;
    NyanObject element;
} Suspect;

typedef SPAN(Suspect) Suspects;

#define SUSPECTS(...) \
    ((Suspects){(const Suspect[]){__VA_ARGS__}, COUNT_OF(((const Suspect[]){__VA_ARGS__}))})

/* Warns at the mod's own line for the first suspect that has one, unless it has already. If none
 * has, the fault is another mod's. */
void audit_blame(Audit *audit, Suspects suspects, Message message);

/* A number as a modder would write it. */
Placeholder audit_figure(const Audit *audit, const char *name, double number);

/* Blames a share that is greater than this, as a percentage that was not made a fraction. */
void audit_share(Audit *audit, NyanObject object, const char *member, double greatest);

/* The most that anyone is likely to mean by a bound on a stat that is a share. */
double audit_greatest_share(Stat stat);
