/* What a mod says of itself, in the `Mod` object of its mod.nyan. It is read before anything is
 * loaded, since it says what else must be. */
#pragma once

#include "nyan/nyan.h"

enum { VERSION_PARTS = 4, MENTION_LIMIT = 64 };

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
    const char *folder; /* as it was given, without a slash at its end */
    const char *key;    /* the folder's own name: the mod's namespace, and what others call it */
    const char *name, *description; /* each one line of printable text; the second may be empty */
    Version version;
    Mentions dependencies, load_after, load_before;
} Manifest;

typedef SPAN(Manifest) Manifests;

/* What it reads lies in the arena. If it fails, the manifest is still fit to show, with
 * empty texts for what was not read. */
bool manifest_read(Manifest *manifest, const char *folder, Arena *arena, Error *error);

/* Whether the folder has a mod.nyan. */
bool manifest_exists(const char *folder);

/* The key that a mod of this name should have: "my_mod" for "my-mod". A key gives itself. */
const char *mod_key_for(Arena *arena, const char *name);

/* Whether a name as someone wrote it means the mod in the folder called `key`. */
bool mod_is_called(const char *key, const char *name);
