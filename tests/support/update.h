/* Stands in for an update of the game, by slipping a mod into a save that has none. */
#pragma once

typedef enum Update {
    UPDATE_IDLE,    /* the rules have another fingerprint, but every month goes as it did */
    UPDATE_TELLING, /* every month goes otherwise */
} Update;

void update_rules_of(const char *path, Update update);
