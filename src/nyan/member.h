/* Finding members and their entries along an object's lineage. */
#pragma once

#include "nyan/view.h"

/* Where to look: the lineage alone, or those of a patch's targets too. */
typedef enum Reach { REACH_LINEAGE, REACH_TARGETS } Reach;

/* An entry for a member of some name, and one for a different member of that name; or NULL. */
typedef struct Match {
    const Entry *entry, *rival;
} Match;

int nyan_member_compare(Member a, Member b);

/* For sorting by member, and by where they are written. */
int nyan_entry_compare(const void *left, const void *right);
int nyan_entry_compare_places(const void *left, const void *right);

/* The entry for this member, or NULL. */
const Entry *nyan_entry_find(Entries entries, Member member);

Match nyan_member_match(const NyanView *view, NyanObject object, Reach reach, int name);

/* An entry for the one member that has this unqualified name. The error has no place. */
const Entry *nyan_member_find(const NyanView *view, NyanObject object, Reach reach,
                              const char *name, Error *error);

/* Whether a full name ends in these parts, after a dot. */
bool nyan_name_ends_with(const char *name, const char *parts);

/* The ancestor whose full name is `qualifier`, or else the only one whose name ends so. Otherwise
 * 0, and an error with no place. */
NyanObject nyan_member_qualifier(const NyanView *view, NyanObject object, Reach reach,
                                 const char *qualifier, Error *error);

bool nyan_member_is_assigned(const NyanView *view, NyanObject object, Reach reach, Member member);

/* An entry for a member that has no value; NULL if the object is concrete. */
const Entry *nyan_member_unassigned(const NyanView *view, NyanObject object);

/* Whether the object or one of its targets descends from the ancestor. */
bool nyan_reaches(const NyanView *view, NyanObject object, NyanObject ancestor);

/* Whether a member is the patch's own affair, which applying it leaves out: it has the member from
 * an ordinary parent, and the object at the end of its targets does not have it. */
bool nyan_member_describes_patch(const NyanView *view, NyanObject patch, Member member);
