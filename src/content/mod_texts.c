#include "content/mod_texts.h"

#include "base/unicode.h"
#include "content/definition_kind.h"
#include "content/translations.h"
#include "content/verb.h"
#include "nyan/messages.h"
#include "nyan/outline.h"
#include "nyan/survey.h"

#include <string.h>

typedef struct Gathering {
    const Mods *mods;
    const NyanView *view;
    Arena *arena;
    NyanNotes *notes; /* by file, each read when it is first needed */
    ARRAY(ModText) texts;
} Gathering;

static int file_of(const Mods *mods, NyanPlace place)
{
    int file = 0;
    while (strcmp(mods->files.items[file].shown, place.file) != 0)
        file++;
    return file;
}

static const char *meaning_of(Gathering *gathering, NyanPlace declaration)
{
    int file = file_of(gathering->mods, declaration);
    if (!gathering->notes[file].items)
        gathering->notes[file] =
            nyan_notes(gathering->mods->files.items[file].text, gathering->arena);
    NyanNote note = nyan_note_at(gathering->notes[file], declaration.line);
    return note.beside[0] ? note.beside : note.above;
}

static bool is_applied(const Gathering *gathering, const NyanMessage *message, NyanObject subject)
{
    EACH(origin, nyan_origins(gathering->view, subject, message->member, gathering->arena))
        if (origin->object == message->object)
            return true;
    return false;
}

/* The game looks up the whole text, and not what `+=` adds to it. A patch that is not applied yet
 * is one that a House earns. */
static const char *lengthened(const Gathering *gathering, const NyanMessage *message,
                              NyanObject subject)
{
    NyanView *view = nyan_view_copy(gathering->view);
    NyanValue value;
    Error ignored;
    if (!is_applied(gathering, message, subject))
        nyan_apply(view, message->object, &ignored);
    bool is_text = nyan_get(view, subject, message->member, gathering->arena, &value, &ignored) &&
                   value.kind == NYAN_TEXT;
    const char *whole = arena_string(gathering->arena, is_text ? value.text : "");
    nyan_view_free(view);
    return whole;
}

/* The object whose text it is: what a patch ends in, unless the text describes the patch. */
static NyanObject subject_of(const NyanView *view, const NyanMessage *message)
{
    const NyanDatabase *database = nyan_view_database(view);
    NyanObject subject = message->object;
    while (nyan_is_patch(database, subject))
        subject = nyan_patch_target(database, subject);
    return nyan_descends(view, subject, message->declarer) ? subject : message->object;
}

static void add(Gathering *gathering, const NyanMessage *message)
{
    const NyanView *view = gathering->view;
    Arena *arena = gathering->arena;
    NyanObject subject = subject_of(view, message);
    const char *english = unicode_tidy(
        arena, message->is_appended ? lengthened(gathering, message, subject) : message->text);
    TextOwner owner = {view, subject, definition_kind_of_object(view, subject), message->member};
    if (!english[0] || !unicode_is_printable(english) || translation_spares(arena, owner))
        return;
    ModText text = {
        .context = translation_context(arena, owner, message->declarer),
        .english = english,
        .member = arena_printf(arena, "%s.%s", nyan_object_name(nyan_view_database(view), subject),
                               message->member),
        .meaning = meaning_of(gathering, message->declaration),
        .place = message->place,
    };
    if (owner.kind != DEF_ACTION || strcmp(owner.member, "told") != 0) {
        ARRAY_PUSH(&gathering->texts, text);
        return;
    }
    for (Voice voice = 0; voice < VOICE_COUNT; voice++) {
        text.english = verb_sentence(arena, english, voice);
        ARRAY_PUSH(&gathering->texts, text);
    }
}

ModTexts mod_texts(const Mods *mods, const NyanView *view, const char *mod, Arena *arena)
{
    Gathering gathering = {mods, view, arena, ARENA_NEW(arena, NyanNotes, mods->files.count)};
    EACH(message, nyan_messages(nyan_view_database(view), arena))
        if (mods_path_is_in(mods->files.items[file_of(mods, message->place)].path, mod))
            add(&gathering, message);
    ModTexts texts = ARRAY_KEEP(ModTexts, arena, &gathering.texts);
    ARRAY_FREE(&gathering.texts);
    return texts;
}
