/* The files of the base game and its mods, held in memory in the order in which they load. */
#pragma once

#include "base/lookup.h"
#include "content/art.h"
#include "content/mod_files.h"
#include "nyan/nyan.h"

enum { MOD_TOTAL_SIZE_LIMIT = 64 << 20 };

/* A picture with a fault is refused only where nyan names it, and is otherwise no part of a game.
 */
typedef struct ArtFile {
    const char *path;  /* starts with its mod's name */
    const char *fault; /* or NULL */
    Bytes bytes;
    Art art;
} ArtFile;

/* A .po file, which is parsed only when its language is asked for. */
typedef struct CatalogFile {
    const char *path; /* starts with its mod's name */
    const char *shown;
    Bytes bytes;
} CatalogFile;

/* A file that seems meant for the game, but is not read. The player should be told. */
typedef struct LeftOut {
    const char *path; /* starts with its mod's name */
    const char *shown;
    const char *reason; /* with the remedy */
} LeftOut;

/* A zeroed one is empty and ready. The first mod added is the base game. */
typedef struct Mods {
    ARRAY(const char *) names;
    ARRAY(NyanFile) files; /* each path starts with its mod's name */
    ARRAY(ArtFile) art;
    ARRAY(CatalogFile) catalogs;
    ARRAY(LeftOut) left_out;
    bool has_loose;          /* sources, such as "x.nyan.txt" */
    const char *loose_fault; /* borrowed; if set, those are left out for this reason */
    NyanRenames renames;     /* the base game's: of names, of pictures and of keys */
    Lookup art_by_path;
    size_t size; /* of the files, and of their pixels */
    /* The files now being added are a save's, which nobody can mend. Their faulty pictures go
     * undrawn, and what they say of names that are gone is dropped. */
    bool is_saved;
    Arena arena;
} Mods;

/* Adds every .nyan, .svg, .png and .po file under a folder that has a mod.nyan. The folder's name
 * gives the mod's, which is its namespace. Links are not followed, so that a mod reads nothing
 * outside itself. */
bool mods_add_folder(Mods *mods, const char *folder, Error *error);

/* Adds one file, such as "mine/edicts.nyan" or "mine/art/ship.svg". The nyan files of one mod must
 * come together. */
bool mods_add_file(Mods *mods, const char *path, const char *shown, Bytes text, Error *error);

/* As nyan_load(), through the base game's renames. */
NyanDatabase *mods_load(const Mods *mods, NyanProblems *problems);

bool mods_path_is_in(const char *path, const char *mod);

/* By its path, or one that it once had. NULL if there is none. */
const ArtFile *mods_find_art(const Mods *mods, const char *path);

void mods_free(Mods *mods);
