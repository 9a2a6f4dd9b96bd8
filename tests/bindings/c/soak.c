/* soak COUNT makes that many floors, each with handles of its own. A leak checker judges it. */

#include <anagura.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char** argv) {
    const uint64_t count = argc > 1 ? strtoull(argv[1], NULL, 10) : 0;
    for (uint64_t seed = 0; seed < count; ++seed) {
        anagura_recipe* recipe = anagura_recipe_new();
        anagura_floor* level = anagura_floor_new();
        anagura_graph* graph = anagura_graph_new();
        if (anagura_recipe_set(recipe, "steps", "auto", NULL) < 0 ||
            anagura_recipe_set(recipe, "size", "bad", NULL) != ANAGURA_BAD_SETTING ||
            anagura_generate(level, recipe, seed, NULL) < 0 ||
            anagura_graph_compute(graph, level) < 0)
            return 1;
        anagura_graph_free(graph);
        anagura_floor_free(level);
        anagura_recipe_free(recipe);
    }
    printf("C: %llu floors\n", (unsigned long long)count);
    return 0;
}
