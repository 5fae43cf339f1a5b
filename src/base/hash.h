/* XXH3. Chain calls by passing one result as the next seed. */
#pragma once

#include <stddef.h>
#include <stdint.h>

uint64_t hash_bytes(uint64_t seed, const void *bytes, size_t size);
uint64_t hash_string(uint64_t seed, const char *string);
uint64_t hash_number(uint64_t seed, int64_t number);
