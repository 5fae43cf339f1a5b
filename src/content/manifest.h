/* What a mod says of itself, in the `Mod` object of its mod.nyan. It is read before anything is
 * loaded, since it says what else must be. */
#pragma once

#include "content/mod_name.h"
#include "nyan/nyan.h"

enum { VERSION_PARTS = 4, MENTION_LIMIT = 64, LONGEST_MOD_NAME = 80 /* bytes */ };

typedef struct Version {
    const char *text;
    int parts[VERSION_PARTS]; /* 0 for those left out */
} Version;

int version_compare(Version a, Version b);

/* Another mod, as a manifest names it. */
typedef struct Mention {
    const char *key;
    Version least; /* zeroed if any will do */
    NyanPlace place;
} Mention;

typedef SPAN(Mention) Mentions;

typedef struct Manifest {
    const char *folder; /* in the words in which it was given, without a slash at its end */
    const char *real;   /* the same, with no link or dot in the path */
    const char *key;    /* from the folder's name: the mod's namespace, and what others call it */
    const char *name, *description; /* translated, and each one line; the second may be empty */
    Version version;
    Mentions dependencies, load_after, load_before;
} Manifest;

typedef SPAN(Manifest) Manifests;

/* Of the one mod at or below the path. What it reads lies in the arena. If it fails, the manifest
 * is still fit to show, with empty texts for what was not read. */
bool manifest_read(Manifest *manifest, const char *path, Arena *arena, Error *error);
