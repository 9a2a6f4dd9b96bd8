/* Runs the jobs of ../jobs.js from standard input. */

#include <anagura.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { most_items = 1 << 20, longest_text = 1 << 16 };

static const uint64_t fresh_hash = UINT64_C(0xCBF29CE484222325);
static uint64_t hash;
static anagura_error why;
static anagura_recipe* recipe;
static anagura_floor* level;
static uint8_t bytes[most_items];

static int32_t must(int32_t result) {
    if (result >= 0 && result <= most_items) return result;
    fprintf(stderr, "%d: %s; %s\n", (int)result, anagura_result_text(result), why.message);
    exit(2);
}

static void add_byte(int32_t byte) { hash = (hash ^ (uint8_t)byte) * UINT64_C(0x100000001B3); }

static void add_number(int32_t number) {
    for (int shift = 0; shift < 64; shift += 8)
        add_byte((int32_t)(((uint64_t)(uint32_t)number >> shift) & 0xFF));
}

static void add_name(int32_t name) {
    static char words[longest_text];
    const int32_t length = must(anagura_floor_text(level, name, words, longest_text));
    for (int32_t i = 0; i < length; ++i) add_byte(words[i]);
}

static void add_features(void) {
    static anagura_marker markers[most_items];
    static anagura_doorway doors[most_items];
    const int32_t marker_count = must(anagura_floor_markers(level, markers, most_items));
    for (const anagura_marker* marker = markers; marker < markers + marker_count; ++marker) {
        const int32_t parts[] = {marker->kind, marker->x, marker->y, marker->id};
        for (int i = 0; i < 4; ++i) add_number(parts[i]);
        add_name(marker->name);
    }
    const int32_t door_count = must(anagura_floor_doorways(level, doors, most_items));
    for (const anagura_doorway* door = doors; door < doors + door_count; ++door) {
        const int32_t parts[] = {door->x, door->y, door->dx, door->dy};
        for (int i = 0; i < 4 && door->kind >= ANAGURA_DOOR_SECRET; ++i) add_number(parts[i]);
    }
}

static void add_floor(int32_t result) {
    add_byte(result == ANAGURA_OK ? 0 : ANAGURA_NONE - result);
    const int32_t cells = must(anagura_floor_tiles(level, bytes, most_items));
    for (int32_t i = 0; i < cells; ++i) add_byte(bytes[i]);
    add_features();
    const int32_t width = anagura_floor_width(level);
    for (int32_t i = 0; i < cells; ++i) {
        anagura_zone zone = {0, 0, 0};
        anagura_terrain terrain = {0, 0};
        const int32_t no_zone = anagura_floor_zone_at(level, i % width, i / width, &zone);
        const int32_t no_terrain = anagura_floor_terrain_at(level, i % width, i / width, &terrain);
        if (no_zone && no_terrain) continue;
        add_number(i);
        add_name(zone.role);
        add_name(terrain.name);
    }
}

static uint64_t as_seed(const char* word) { return strtoull(word, NULL, 10); }
static int32_t as_int(const char* word) { return (int32_t)strtol(word, NULL, 10); }

static void run(char* words[4]) {
    if (strcmp(words[0], "recipe") == 0) {
        anagura_recipe_free(recipe);
        recipe = anagura_recipe_new();
        hash = fresh_hash;
    } else if (strcmp(words[0], "set") == 0) {
        for (char* at = strchr(words[2], '\x1F'); at != NULL; at = strchr(at, '\x1F')) *at = '\n';
        must(anagura_recipe_set(recipe, words[1], words[2], &why));
    } else if (strcmp(words[0], "mask") == 0) {
        for (int i = 0; words[2][i] != '\0'; ++i) bytes[i] = words[2][i] == '1';
        must(anagura_recipe_set_mask(recipe, bytes, as_int(words[1]), as_int(words[1]), &why));
    } else if (strcmp(words[0], "generate") == 0) {
        add_floor(anagura_generate(level, recipe, as_seed(words[1]), NULL));
    } else if (strcmp(words[0], "floor") == 0) {
        const uint64_t seed = anagura_floor_seed(as_seed(words[1]), strtoll(words[2], NULL, 10));
        add_floor(anagura_generate(level, recipe, seed, NULL));
    } else if (strcmp(words[0], "chunk") == 0) {
        add_floor(anagura_generate_chunk(level, recipe, as_seed(words[1]), as_int(words[2]),
                                         as_int(words[3]), NULL));
    } else {
        const int32_t count = must(anagura_floor_save(level, bytes, most_items));
        for (int32_t i = 0; i < count; ++i) add_number(bytes[i]);
        must(anagura_floor_reset(level, 1, 1, &why));
        add_floor(anagura_floor_load(level, bytes, count, NULL));
    }
}

int main(void) {
    static char line[longest_text];
    int same = 0;
    int changed = 0;
    level = anagura_floor_new();
    while (fgets(line, longest_text, stdin) != NULL) {
        char* words[4];
        char* rest = line;
        for (int i = 0; i < 4; ++i) {
            words[i] = rest;
            rest += strcspn(rest, "\t\n");
            if (*rest != '\0') *rest++ = '\0';
        }
        if (strcmp(words[0], "expect") != 0) {
            run(words);
        } else if (hash == strtoull(words[1], NULL, 16)) {
            ++same;
        } else {
            printf("%016" PRIx64 " %s\n", hash, words[2]);
            ++changed;
        }
    }
    anagura_recipe_free(recipe);
    anagura_floor_free(level);
    printf("%d lines of the catalogue are the same, and %d differ\n", same, changed);
    return same == 0 || changed > 0;
}
