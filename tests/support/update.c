#include "support/update.h"

#include "support/forger.h"
#include "support/games.h"

void update_rules_of(const char *path, Update update)
{
    Arena arena = {0};
    Bytes file;
    Error error;
    assert_done(file_read(&arena, path, 1 << 24, &file, &error), error);
    const char *sql = arena_printf(
        &arena,
        "INSERT INTO save_mod_file VALUES (1, 'extra/mod.nyan', '" MOD_OPENING(
            "Dearer") "Dearer<base.figures.finance.Finance>():\n    services *= %s\n')",
        update == UPDATE_TELLING ? "1.5" : "1.0");
    bool ran;
    file = forger_stamp(&arena, forger_edit(&arena, file, sql, &ran));
    assert_true(ran);
    assert_done(file_replace(path, file, &error), error);
    arena_free(&arena);
}
